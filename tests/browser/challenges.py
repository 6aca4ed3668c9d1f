"""Playing a challenge in the browser, as a pupil does."""

import csv
from pathlib import Path

from playwright.sync_api import Locator, Page, expect

from browser.boards import board, button, game_over, tap
from support.api import ApiUser
from support.challenges import Challenge


def homework(server, **options) -> Challenge:
    """Set by a guest, or by an account where it takes one."""
    author = ApiUser(server.url)
    author = author.sign_up() if "roster" in options else author.as_guest()
    return Challenge(author, **{"title": "Spelling", "secrets": ["Tea", "Jam", "Bun"], **options})


def code_of(challenge: Challenge, name: str) -> str:
    return next(player["code"] for player in challenge.players() if player["name"] == name)


def type_code(page: Page, code: str) -> None:
    page.get_by_role("textbox", name="code").fill(code)
    page.keyboard.press("Enter")


def start_as(page: Page, name: str) -> None:
    page.get_by_label("What is your name?").fill(name)
    tap(page, "Start")
    expect_round(page, 1)


def expect_round(page: Page, number: int) -> None:
    expect(board(page)).to_contain_text(f"Round {number} of")


def spell(page: Page, letters: str) -> None:
    """Presses these keys at the board, and wins by them."""
    expect(button(page, "Give up")).to_be_visible()
    board(page).press_sequentially(letters)
    expect(game_over(page, "You win")).to_be_visible()


def playing_as(page: Page) -> Locator:
    return page.locator("p", has_text="Playing as").locator("bdi")


def download(page: Page, name: str) -> list[dict[str, str]]:
    with page.expect_download() as started:
        tap(page, name)
    text = Path(started.value.path()).read_text(encoding="utf-8-sig")
    return list(csv.DictReader(text.splitlines()))
