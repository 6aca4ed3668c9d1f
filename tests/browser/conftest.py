"""A real browser on a real server. Every test also checks that the console stayed clean."""

from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

from browser.checks import PHONE, ConsoleWatcher
from support import chromium
from support.nginx import running_nginx

# Generous, for a loaded machine. A passing test never waits this long.
TIMEOUT_MS = 20_000
expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def console() -> ConsoleWatcher:
    return ConsoleWatcher()


@pytest.fixture
def new_page(browser: Browser, server, console: ConsoleWatcher) -> Iterator[Callable[..., Page]]:
    """Opens a page for a new visitor. Options are those of Playwright's `new_context`."""
    contexts = []

    def open_page(viewport=PHONE, base_url=server.url, **options) -> Page:
        # With the slash, an address that has none in front stays under the server's path.
        options = {"base_url": f"{base_url}/", "reduced_motion": "reduce"} | options
        context = browser.new_context(viewport=viewport, **options)
        context.set_default_timeout(TIMEOUT_MS)
        if "service_workers" not in options:
            # As on plain HTTP. Starting a worker for every visitor would slow the tests.
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        console.follow(context, base_url)
        contexts.append(context)
        return context.new_page()

    yield open_page
    unexpected = console.unexpected()
    for context in contexts:
        context.close()
    assert unexpected == []


@pytest.fixture
def under_a_path(new_app) -> Iterator[str]:
    """The address of a Parlour at /games, behind nginx."""
    origin = new_app(root_path="/games").url.removesuffix("/games")
    with running_nginx([origin], root_path="/games") as front:
        yield front


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    """A new visitor on a phone."""
    return new_page()
