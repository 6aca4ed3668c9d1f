"""A live game in real browsers: the host's screen, and the phones in the room."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, Page, expect

from browser.boards import board, button, post, tap
from browser.challenges import expect_round
from support.api import ApiUser
from support.challenges import Challenge

TELEVISION = {"width": 1280, "height": 720}

# The host's page waits 1.5 s after a round before it takes a key.
SKIP_PAUSES = """{
    const later = setTimeout;
    window.setTimeout = (act, ms, ...rest) => later(act, ms === 1500 ? 50 : ms, ...rest);
}"""


def host(screen: Page, server_url: str, game: str, *, pauses: bool = False, **options) -> Challenge:
    """Sets a live challenge as this page's guest, and opens its lobby."""
    if not pauses:
        screen.add_init_script(SKIP_PAUSES)
    author = ApiUser(server_url, post(screen, "/auth/guest")["token"])
    challenge = Challenge(author, game, pace="live", auto_close=True, **options)
    screen.goto(f"live/{challenge.id}")
    expect(heading(screen, "No players")).to_be_visible()
    return challenge


def join(phone: Page, code: str, name: str) -> Page:
    phone.goto(f"join/{code}")
    phone.get_by_label("What is your name?").fill(name)
    tap(phone, "Join the game")
    expect(button(phone, "Join the game")).to_have_count(0)
    return phone


def move_on(screen: Page, step: str, key: str = "Space") -> None:
    expect(button(screen, step)).to_be_enabled()
    screen.keyboard.press(key)


def play(phone: Page, number: int, *guesses) -> None:
    """Types these guesses at the board of that round."""
    expect_round(phone, number)
    field = board(phone).get_by_role("textbox")
    for guess in map(str, guesses):
        field.fill(guess)
        field.press("Enter")
        expect(field.and_(phone.locator(":not(:placeholder-shown)"))).to_have_count(0)


@contextmanager
def clock_ahead(page: Page, seconds: int) -> Iterator[None]:
    """Unlike Playwright's clock, it leaves alone the timers that watch the connection."""
    page.evaluate(
        "ms => { window.trueNow = Date.now; Date.now = () => trueNow() + ms }", seconds * 1000
    )
    yield
    page.evaluate("() => { Date.now = trueNow }")


def heading(page: Page, name: str) -> Locator:
    return page.get_by_role("heading", name=name, exact=True)


def rows(page: Page, name: str) -> Locator:
    return page.get_by_role("list", name=name).get_by_role("listitem")


def lane(screen: Page, name: str) -> Locator:
    return rows(screen, "Lanes").filter(has_text=name)


def announcements(page: Page) -> Locator:
    """The live region in which a screen reader hears the rounds."""
    return page.get_by_role("log", name="Announcements")
