"""Accounts for tests that share one server, and what every page of theirs must be."""

from uuid import uuid4

from playwright.sync_api import Locator, Page, expect

from browser.boards import post, tap
from browser.checks import assert_accessible, assert_no_sideways_scroll

PASSWORD = "green baize and brass"


def new_name() -> str:
    """As long as a username may be, and mostly of the widest letter."""
    return uuid4().hex[:8].rjust(24, "W")


def sign_up(page: Page, **options) -> str:
    name = new_name()
    post(page, "/auth/signup", username=name, password=PASSWORD, **options)
    return name


def whoami(page: Page) -> dict | None:
    """The user that the browser's cookie belongs to."""
    return page.request.get("api/v1/auth/whoami").json()["user"]


def listed(page: Page, path: str) -> list[dict]:
    return page.request.get(f"api/v1{path}").json()["items"]


def enter_credentials(page: Page, name: str, password: str = PASSWORD) -> None:
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password", exact=True).fill(password)
    page.keyboard.press("Enter")


def win_number_game(page: Page) -> dict:
    """A ranked win over the API: two hints and halving never fail."""
    session = post(page, "/sessions", game="number")
    path = f"/sessions/{session['id']}"
    while session["hints_left"]:
        session = post(page, f"{path}/hints")
    while session["status"] == "playing":
        session = post(page, f"{path}/guesses", guess=middle_of(session))
    assert session["status"] == "won"
    return session


def guess_number(page: Page, number: int) -> None:
    """Plays it at the board, which clears or removes its field once the answer is in."""
    field = page.get_by_label("Your guess", exact=True)
    field.fill(str(number))
    tap(page, "Guess")
    expect(field.and_(page.locator(":not(:placeholder-shown)"))).to_have_count(0)


def middle_of(session: dict) -> int:
    return (session["board"]["low"] + session["board"]["high"]) // 2


def link(page: Page, name: str) -> Locator:
    return page.get_by_role("link", name=name, exact=True)


def section(page: Page, title: str) -> Locator:
    return page.get_by_role("region", name=title, exact=True)


def daily_card(page: Page, game_title: str) -> Locator:
    return section(page, "Today’s puzzles").get_by_role("button", name=game_title)


def new_game_button(page: Page, game_title: str) -> Locator:
    new_games = page.get_by_role("region", name="Deal me a new game")
    return new_games.get_by_role("button", name=game_title)


def choose_for_new_games(page: Page, option: str) -> None:
    """Picks a mode, or a level that only one game has, on the home page."""
    tap(page, "Levels & mode")
    page.get_by_role("radio", name=option).check()
    tap(page, "Done")


def title(page: Page) -> Locator:
    return page.get_by_role("heading", level=1)


def phrase_field(page: Page, number: int, name: str = "Phrase") -> Locator:
    return page.get_by_role("textbox", name=f"{name} {number}", exact=True)


def expect_phrases(page: Page, *texts: str) -> None:
    """The rows of a pack's editor."""
    for number, text in enumerate(texts, 1):
        expect(phrase_field(page, number)).to_have_value(text)
    expect(phrase_field(page, len(texts) + 1)).to_have_count(0)


def assert_accessible_and_fits(page: Page) -> None:
    assert_accessible(page)
    assert_no_sideways_scroll(page)


def choose_file(scope, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    scope.get_by_label("Choose a file").set_input_files(file)


def give_role(page, line_or_column, role):
    group = page.get_by_role("radiogroup", name=line_or_column, exact=True)
    group.get_by_role("radio", name=role, exact=True).click()
