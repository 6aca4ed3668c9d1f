"""Installing, losing the network, an upgrade under an open tab, and a browser that is too old."""

import re
import shutil
import struct

import pytest
from playwright.sync_api import expect

from browser.boards import board, open_new_game, start_game
from browser.checks import assert_no_sideways_scroll
from parlour.kit.web import frontend


def test_it_installs_and_says_when_there_is_no_network_and_stores_nothing(new_page, console):
    console.allow_lost_requests()
    page = new_page(service_workers="allow")
    open_new_game(page, "number")
    devtools = page.context.new_cdp_session(page)
    found = devtools.send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["display"]) == ([], "kStandalone")
    icons = {icon["src"]: icon["sizes"] for icon in page.request.get(found["url"]).json()["icons"]}
    icons[page.locator("[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
    for address, size in icons.items():
        assert size == "{}x{}".format(
            *struct.unpack(">2I", page.request.get(address).body()[16:24])
        )

    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "left": 30}})
    name = page.get_by_role("banner").get_by_role("link", name="Parlour").bounding_box()
    assert (name["y"] >= 47, name["x"] >= 30, board(page).bounding_box()["x"] >= 30) == (True,) * 3

    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.context.route("**/*", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("The line is down")
    assert_no_sideways_scroll(page)

    page.context.unroute_all()
    with page.expect_response(lambda answer: "/api/v1/sessions/" in answer.url) as answer:
        page.evaluate("dispatchEvent(new Event('online'))")
    expect(board(page)).to_be_visible()
    assert not answer.value.from_service_worker
    assert page.evaluate("caches.keys()") == []
    assert not page.goto("/api/v1/health").from_service_worker


@pytest.fixture
def release(tmp_path, monkeypatch, new_app):
    """A server with a copy of the app, which `upgrade` replaces as a new build would."""
    build = tmp_path / "static"
    shutil.copytree(frontend.BUILD, build, ignore=shutil.ignore_patterns("*.gz", "docs*"))
    monkeypatch.setattr(frontend, "BUILD", build)

    def upgrade():
        scripts = list(build.glob("assets/*.js"))
        for file in [*scripts, build / "index.html"]:
            file.write_bytes(re.sub(rb"(-[\w-]{8})\.js\b", rb"\1.new.js", file.read_bytes()))
        for file in scripts:
            file.rename(file.with_suffix(".new.js"))

    return new_app().url, upgrade


def test_a_tab_left_open_through_an_upgrade_goes_on_with_what_was_typed(new_page, release, console):
    console.allow_status(404)
    url, upgrade = release
    page = new_page(base_url=url, service_workers="allow")
    open_new_game(page, "number")
    page.get_by_label("Your guess").fill("42")
    other = page.context.new_page()
    other.goto("/login")
    other.get_by_label("Username").fill("half_typed")
    upgrade()

    # As when a script that was fetched ahead of need has gone.
    with other.expect_response(f"{url}/"):
        other.evaluate("window.old = true; dispatchEvent(new Event('vite:preloadError'))")

    page.get_by_role("link", name="Log in").click()
    expect(page.get_by_label("Username")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Your guess")).to_have_value("42")

    expect(other.get_by_label("Username")).to_have_value("half_typed")
    with other.expect_event("load"):
        other.get_by_label("Username").clear()
    assert other.evaluate("window.old") is None


def test_a_reload_that_does_not_bring_the_new_release_is_not_repeated(page, console):
    console.allow_status(404)
    loads = []
    page.on("domcontentloaded", lambda _: loads.append(page.url))
    page.context.route("**/assets/about-*.js", lambda route: route.fulfill(status=404))
    page.context.route("/", lambda route: route.fulfill(body="Another release"))
    page.goto("/credits", wait_until="commit")
    expect(page).to_have_title("The door is stuck · Parlour")
    assert len(loads) == 2


def test_a_browser_that_is_too_old_gets_one_line(page):
    def without_containers(route):
        route.fulfill(response=(css := route.fetch()), body=css.text().replace("container", "x"))

    session = start_game(page, "number")
    page.route("**/assets/*.css", without_containers)
    page.goto(f"/games/{session['id']}")
    assert re.fullmatch(
        r"This browser is too old .* Safari 16, .*", page.inner_text("body").strip()
    )
