"""Opening a board, and reading it."""

from playwright.sync_api import Locator, Page, expect

SHARE_SHEET = "navigator.share = async ({text}) => { window.shared = text; }"


def post(page: Page, path: str, **body) -> dict:
    """Calls the API with the page's own cookie."""
    response = page.request.post(f"api/v1{path}", data=body or None)
    assert response.ok, response.text()
    return response.json()


def start_game(page: Page, game: str, guesses=(), **options) -> dict:
    """Starts a game over the API and makes these guesses. A `secret` makes it a practice game."""
    if not any(each["name"].startswith("parlour_token") for each in page.context.cookies()):
        post(page, "/auth/guest")
    session = post(page, "/sessions", game=game, **options)
    for guess in guesses:
        session = post(page, f"/sessions/{session['id']}/guesses", guess=guess)
    return session


def open_board(page: Page, session: dict) -> None:
    page.goto(f"games/{session['id']}")
    expect(board(page)).to_be_visible()


def open_new_game(page: Page, game: str, guesses=(), **options) -> None:
    open_board(page, start_game(page, game, guesses, **options))


def fetch_session(page: Page) -> dict:
    """The game that the page shows, as the server has it."""
    return page.request.get(f"api/v1/sessions/{page.url.rpartition('/')[2]}").json()


def guesses_made(page: Page) -> list:
    return [turn["guess"] for turn in fetch_session(page)["turns"]]


def board(page: Page) -> Locator:
    return page.get_by_role("main", name="the board")


def host_line(page: Page) -> Locator:
    """The live region: what the host says, and what a screen reader hears."""
    return board(page).get_by_role("status").first


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


def hint_button(page: Page) -> Locator:
    return page.get_by_role("button", name="Hint")


def tap(page: Page, *names: str) -> None:
    for name in names:
        button(page, name).click()


def game_over(page: Page, headline: str) -> Locator:
    return page.get_by_role("region", name=headline)
