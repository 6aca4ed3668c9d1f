"""What must hold on every page."""

from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, ConsoleMessage, Frame, Page, Request, expect

SMALL_PHONE = {"width": 320, "height": 568}
PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}

AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
AXE_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# A theme changes only colours, so the other rules need not run in both.
AXE_COLOUR_RULES = ["color-contrast", "link-in-text-block"]


class ConsoleWatcher:
    """Collects console errors and warnings, uncaught errors, and requests that leave the site."""

    def __init__(self) -> None:
        self._seen: list[str] = []
        self._allowed: list[str] = []

    def follow(self, context: BrowserContext, site: str) -> None:
        def on_message(message: ConsoleMessage) -> None:
            if message.type in ("error", "warning"):
                self._seen.append(f"{message.text} ({message.location['url']})")

        def on_request(request: Request | Frame) -> None:
            if not request.url.startswith(
                (f"{site}/", "blob:", "data:", "about:", "chrome-error:")
            ):
                self._seen.append(f"A request left the site: {request.url}")

        context.on("console", on_message)
        # Following every request is slow. At a site with no path, the content security policy
        # reports in the console all that leave, except for a page itself.
        if urlsplit(site).path:
            context.on("request", on_request)
        context.on("page", lambda page: page.on("framenavigated", on_request))
        context.on("weberror", lambda error: self._seen.append(f"Uncaught: {error.error}"))

    def allow_status(self, *statuses: int) -> None:
        """Chromium logs every refusal as an error, so a test names those that it asks for."""
        self._allowed += [f"responded with a status of {status}" for status in statuses]

    def allow_lost_requests(self) -> None:
        self._allowed.append("net::ERR_")

    def unexpected(self) -> list[str]:
        return [line for line in self._seen if not any(text in line for text in self._allowed)]


@cache
def axe_source() -> str:
    return AXE.read_text(encoding="utf-8")


def assert_accessible(page: Page) -> None:
    """axe-core finds nothing on the page as it stands, in either theme."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe_source())
    for theme, rules in (("dark", AXE_COLOUR_RULES), ("light", AXE_RULES)):
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        violations = page.evaluate(
            "async (runOnly) => (await axe.run({runOnly, resultTypes: ['violations']})).violations",
            rules,
        )
        found = [
            f"{violation['id']}: {node['html']} {node['failureSummary']}"
            for violation in violations
            for node in violation["nodes"]
        ]
        assert not found, f"{page.url} in the {theme} theme:\n" + "\n".join(found)


def assert_no_sideways_scroll(page: Page) -> None:
    """The page fits the smallest phone."""
    size = page.viewport_size
    page.set_viewport_size(SMALL_PHONE)
    width = page.evaluate("document.fonts.ready.then(() => document.documentElement.scrollWidth)")
    page.set_viewport_size(size)
    assert width <= SMALL_PHONE["width"], f"{page.url} is {width} px wide"
