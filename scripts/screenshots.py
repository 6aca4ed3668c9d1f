"""Take the README's pictures, on a server of its own: `python scripts/screenshots.py`.

Build the browser app first.
"""

import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from browser.boards import button, host_line, open_board, open_new_game, post, start_game  # noqa: E402
from browser.live import host, lane, rows  # noqa: E402
from browser.pages import listed  # noqa: E402
from parlour.features.shows import moves  # noqa: E402
from support import chromium  # noqa: E402
from support.api import PASSWORD, ApiUser, ok  # noqa: E402
from support.apps import RunningApp, rows_by_table, running_app  # noqa: E402
from support.challenges import Challenge  # noqa: E402
from support.shows import Wheel  # noqa: E402

PICTURES = ROOT / "docs/screenshots"
PHONE = {"viewport": {"width": 360, "height": 680}, "device_scale_factor": 1.5}
DESKTOP = {"viewport": {"width": 1100, "height": 700}}
TELEVISION = {"viewport": {"width": 1280, "height": 720}}
PLAYERS = ["Otter", "Heron", "Badger", "Wren", "Hedgehog", "Magpie", "Vole", "Newt"]
PHRASES = [
    {"text": "Better late than never", "category": "Proverb"},
    {"text": "Northern lights", "category": "Nature", "clue": "Best seen on a cold, dark night"},
    {"text": "A storm in a teacup", "category": "Saying"},
]
ROWS = ["rrgg", "bbyy", "gcmb", "ymgc"]
CODE = "gmyc"
COLOURS = ["red", "green", "blue", "yellow", "cyan", "magenta"]


def home(page: Page) -> None:
    """With one of today's puzzles begun, and another game under way."""
    start_game(page, "mastermind", ROWS[:2], secret=CODE)
    post(page, f"/challenges/{listed(page, '/dailies')[1]['id']}/sessions")
    page.clock.set_fixed_time(datetime.now(UTC).replace(hour=20))
    page.goto("/")
    expect(page.get_by_text("New ones in")).to_be_attached()


def number(page: Page) -> None:
    open_new_game(page, "number", [50, 75, 25], secret=68)


def wheel(page: Page) -> None:
    open_new_game(page, "wheel", "etrsolin", secret="A stitch in time saves nine")


def mastermind(page: Page) -> None:
    open_new_game(page, "mastermind", ROWS, secret=CODE)
    page.keyboard.type("gm2")


def nightmare(page: Page) -> None:
    session = start_game(page, "mastermind", mode="nightmare")
    nothing = {"exact": 0, "partial": 0}
    open_board(page, post(page, f"/sessions/{session['id']}/answers", feedback=nothing))
    page.keyboard.press("Enter")
    expect(host_line(page)).to_contain_text("You said")


def review(page: Page) -> None:
    session = start_game(page, "mastermind", [*ROWS, CODE], secret=CODE)
    page.goto(f"/games/{session['id']}/review")
    expect(page.get_by_text("Turn by turn")).to_be_attached()


def daily(page: Page, app: RunningApp) -> None:
    """The ending of Mastermind's, after a week of them. It leaves the server's clock a week on."""

    def win(player: ApiUser, rows: int) -> dict:
        today = next(each for each in player.all_of("/dailies") if each["game"] == "mastermind")
        rounds = rows_by_table(app.database_url)["challenge_rounds"]
        code = next(json.loads(row.secret) for row in rounds if row.challenge_id == today["id"])
        wrong = [row for row in ([colour] * 2 + COLOURS[:2] for colour in COLOURS) if row != code]
        session = player.post(f"/challenges/{today['id']}/sessions").json()
        player.play(session, *wrong[: rows - 1], code)
        return session

    login = post(page, "/auth/signup", username="Otter", password=PASSWORD)
    me = ApiUser(app.url, login["token"])
    for count in (5, 6, 5, 3, 5, 6, 4):
        app.clock.advance(days=1)
        session = win(me, count)
    for count in (3, 5, 5, 6, 6):
        win(app.guest(), count)
    open_board(page, session)
    expect(page.get_by_text("New puzzles in")).to_be_attached()


def second_round(page: Page) -> Challenge:
    """The big screen in the middle of a game, as on a home network."""
    server = page.request.get("/api/v1/server")
    url = server.url.removesuffix("/api/v1/server")
    answer = server.json() | {"addresses": ["http://192.168.1.20:8000"]}
    page.route("**/api/v1/server", lambda route: route.fulfill(json=answer))
    game = host(page, url, "wheel", secrets=PHRASES, seconds=120)
    players = [game.guest(name) for name in PLAYERS]
    ok(game.open_round(1))
    for player, misses in zip(players, [3, 0, 5, 1, 2, 4, 1, 3], strict=True):
        game.play(player, *"qzxjk"[:misses], PHRASES[0]["text"])
    ok(game.open_round(2))
    for index, (player, misses) in enumerate(zip(players, [1, 3, 2, 0, 6, 1, 4, 2], strict=True)):
        game.play(
            player,
            *"tnhers"[: index % 6],
            *"qzxjkv"[:misses],
            *[PHRASES[1]["text"]] * (index in (0, 3, 7)),
        )
    expect(lane(page, "Newt")).to_contain_text("3rd")
    return game


def live_round(page: Page) -> None:
    second_round(page)
    page.clock.set_system_time(datetime.now(UTC) + timedelta(seconds=42))
    expect(page.get_by_role("timer")).to_contain_text("1:1")
    expect(button(page, "End the round")).to_be_enabled()


def live_standings(page: Page) -> None:
    ok(second_round(page).close_round(2))
    expect(rows(page, "The standings")).to_have_count(len(PLAYERS))
    expect(button(page, "Next round")).to_be_enabled()


def show(page: Page) -> None:
    """A spin has just stopped on money."""
    seats = [{"name": "Gran"}, {"name": "The twins"}, {"name": "Dad"}]
    seats.append({"name": "Cog", "computer": "normal"})
    secrets = [*PHRASES[1:], {"text": "Full moon landing", "category": "Before and After"}]
    post(page, "/auth/guest")
    made = post(page, "/shows", seats=seats, secrets=[*secrets, "Jam jar"])
    state = post(page, f"/shows/{made['id']}/start")
    moves.RANDOM = Wheel(600, 800, 450, 300, 650, 900)
    for played in [
        "spin",
        "consonant r",
        "solve northern lights",
        "spin",
        "consonant t",
        "solve a storm in a teacup",
        "spin",
        "consonant l",
        "spin",
        "consonant n",
        "vowel o",
        "spin",
    ]:
        move, _, guess = played.partition(" ")
        body = {"version": state["version"], "move": move, "guess": guess or None}
        state = post(page, f"/shows/{made['id']}/moves", **body)
    page.goto(f"/shows/{made['id']}")
    expect(page.get_by_role("log")).to_contain_text("for each tile", timeout=10_000)


SCENES = [
    (show, TELEVISION, "dark"),
    (live_round, TELEVISION, "dark"),
    (live_standings, TELEVISION, "dark"),
    (home, DESKTOP, "light"),
    (number, PHONE, "light"),
    (wheel, PHONE, "dark"),
    (mastermind, PHONE, "light"),
    (nightmare, PHONE, "dark"),
    (review, PHONE, "light"),
]


@contextmanager
def picture(browser: Browser, url: str, name: str, device: dict, theme: str) -> Iterator[Page]:
    page = browser.new_page(
        base_url=url, color_scheme=theme, reduced_motion="reduce", timezone_id="UTC", **device
    )
    yield page
    if device is not TELEVISION:  # Its stream is never idle.
        page.wait_for_load_state("networkidle")
    path = PICTURES / f"{name}.jpg"
    page.screenshot(path=path, quality=85)
    page.close()
    print(path.relative_to(ROOT))


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_app(f"sqlite:///{folder}/parlour.db") as app,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        for scene, device, theme in SCENES:
            with picture(browser, app.url, scene.__name__, device, theme) as page:
                scene(page)
        with picture(browser, app.url, "daily", PHONE, "light") as page:
            daily(page, app)


if __name__ == "__main__":
    main()
