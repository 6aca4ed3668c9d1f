"""How a game ends, and how a first game begins."""

import json

import pytest
from playwright.sync_api import expect

from browser.boards import (
    SHARE_SHEET,
    board,
    button,
    game_over,
    host_line,
    open_board,
    open_new_game,
    post,
    start_game,
    tap,
)
from browser.pages import assert_accessible_and_fits, link
from support.api import ApiUser
from support.apps import rows_by_table

TALL_PHONE = {"width": 390, "height": 720}


def tip(page):
    return page.get_by_role("note", name="How to play")


def assert_in_view(*locators):
    for locator in locators:
        expect(locator).to_be_in_viewport(ratio=1)


def test_the_result_the_secret_and_the_way_on_fit_a_phone_with_no_empty_row(new_page):
    page = new_page(TALL_PHONE)
    open_new_game(page, "mastermind", ["w" * 8] * 12, secret="rgbycmow", level="advanced")
    assert_in_view(game_over(page, "The house wins"))
    expect(game_over(page, "The house wins")).to_contain_text("After twelve rows")

    open_new_game(page, "wheel", ["z", "a" * 80], secret=" ".join(["a" * 8] * 10))
    assert_in_view(game_over(page, "You win"))
    expect(game_over(page, "You win")).to_contain_text("Solved with one miss")

    open_new_game(page, "mastermind", ["rrgg", "rgby"], secret="rgby")
    expect(page.get_by_role("list", name="Rows").locator("li")).to_have_count(2)
    assert_accessible_and_fits(page)


def test_the_winning_move_has_the_board_to_itself_before_the_ending(new_page):
    page = new_page(reduced_motion="no-preference")
    page.clock.install()
    open_new_game(page, "number", secret=68)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.keyboard.type("68\n")
    expect(host_line(page)).to_contain_text("68 is correct")
    expect(game_over(page, "You win")).to_have_count(0)

    page.clock.run_for(1000)
    expect(page.get_by_role("heading", name="You win")).to_be_focused()


@pytest.mark.parametrize(
    ("game", "secret", "opening", "keys", "lesson"),
    [
        ("number", 68, "Tap a number", "50\n", "So it is higher than 50"),
        ("wheel", "Lamp", "Tap a letter", "z", "The game ends after five more"),
        ("mastermind", "rgby", "Tap four colours", "rbgg\n", "2 misplaced: right colour, wrong"),
    ],
)
def test_a_first_game_explains_itself_and_a_second_does_not(
    page, game, secret, opening, keys, lesson
):
    open_new_game(page, game, secret=secret)
    expect(tip(page)).to_contain_text(opening)
    page.keyboard.type(keys)
    expect(tip(page)).to_contain_text(lesson)
    assert_in_view(tip(page), button(page, "Give up"))
    tap(page, "Give up", "Yes, give up", "Another game")

    expect(button(page, "Give up")).to_be_visible()
    expect(tip(page)).to_have_count(0)


def test_somebody_who_has_played_on_another_device_gets_no_tips(page):
    start_game(page, "number", [68], secret=68)
    open_new_game(page, "number")

    page.wait_for_function("() => localStorage['parlour:learned']")
    expect(tip(page)).to_have_count(0)


def play_daily(app, player, game, misses=None, date=None):
    """Wins after so many wrong guesses, or without `misses` gives up."""
    dailies = player.all_of("/dailies", **({"date": date} if date else {}))
    daily = next(daily["id"] for daily in dailies if daily["game"] == game)
    session = player.post(f"/challenges/{daily}/sessions", json={"late": True}).json()
    if misses is None:
        player.forfeit(session)
        return session
    rounds = rows_by_table(app.database_url)["challenge_rounds"]
    secret = next(json.loads(str(row.secret)) for row in rounds if row.challenge_id == daily)
    return player.play(session, *[1 if secret > 1 else 2] * misses, secret)


def test_a_dailys_ending_is_right_on_its_day_on_later_days_and_for_a_catch_up(new_page, new_app):
    app = new_app()
    app.clock.set("2026-03-01T12:00Z")
    page = new_page(TALL_PHONE, base_url=app.url)
    page.add_init_script(SHARE_SHEET)
    me = ApiUser(app.url, post(page, "/auth/guest")["token"])
    ending = game_over(page, "You win")
    figures, spread = ending.get_by_role("definition"), ending.get_by_role("listitem")

    open_board(page, play_daily(app, me, "number", misses=1))
    expect(ending).to_contain_text("You are the first to finish today")

    app.clock.set("2026-03-02T20:29:01Z")
    for misses in (0, 2, 3, None):
        play_daily(app, app.guest(), "number", misses)
    play_daily(app, me, "wheel")
    open_board(page, play_daily(app, me, "number", misses=2))
    expect(board(page)).to_contain_text("2 March 2026")
    expect(figures).to_have_text(["2", "2", "2", "2"])
    expect(spread).to_contain_text(
        ["Two guesses: one day", "Three guesses: one day, with this one"]
    )
    expect(ending).to_contain_text("You did better than 2 of 4 other players.")
    expect(ending).to_contain_text("New puzzles in 3 h 3")
    expect(ending).to_contain_text("140 points")
    assert_in_view(ending, button(page, "Next: Mastermind"), link(page, "Calendar"))
    assert_accessible_and_fits(page)
    tap(page, "Share")
    assert page.evaluate("shared").splitlines() == [
        "Parlour daily: The number game, 2 March 2026",
        "Solved in three guesses.",
        "🟥🟥🟩⬜⬜",
        f"{app.url}/daily/number/2026-03-02",
    ]

    app.clock.set("2026-03-04T23:14:01Z")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(figures).to_have_text(["0", "2", "2", "2"])
    expect(ending).not_to_contain_text("New puzzles in")
    tap(page, "Today’s puzzle")
    expect(button(page, "Give up")).to_be_visible()
    expect(board(page)).to_contain_text("4 March 2026")

    open_board(page, play_daily(app, me, "number", misses=0, date="2026-03-03"))
    expect(board(page)).to_contain_text("Catch-up: it does not count")
    expect(figures).to_have_text(["0", "2", "2", "2"])
    expect(ending).not_to_contain_text("with this one")
    expect(ending).to_contain_text("Nobody else finished this one on its day.")
    page.close()


def test_a_guest_is_told_what_would_end_a_streak_and_how_to_keep_it(new_page, new_app):
    app = new_app()
    app.clock.set("2026-03-01T12:00Z")
    page = new_page(TALL_PHONE, base_url=app.url)
    me = ApiUser(app.url, post(page, "/auth/guest")["token"])
    for _ in range(3):
        app.clock.advance(days=1)
        session = play_daily(app, me, "number", misses=1)

    open_board(page, session)
    ending = game_over(page, "You win")
    expect(ending).to_contain_text("to keep your streak safe")
    assert_in_view(ending, link(page, "Sign up"))
    assert_accessible_and_fits(page)
    tap(page, "Next: Wheel of Fortune", "Give up")
    expect(page.get_by_role("dialog")).to_contain_text("That ends a streak")
    page.close()
