"""Dailies over several days: the home page, the calendar, the lasting links and the analysis."""

import pytest
from playwright.sync_api import expect

from browser.boards import board, button, fetch_session, post, start_game, tap
from browser.pages import (
    assert_accessible_and_fits,
    daily_card,
    link,
    listed,
    new_game_button,
    section,
    title,
    whoami,
)
from support.apps import rows_by_table

FIRST_SCREEN = {"width": 390, "height": 720}


@pytest.fixture
def app(new_app):
    app = new_app()
    app.clock.set("2026-02-27T12:00Z")
    return app


@pytest.fixture
def page(app, new_page):
    page = new_page(FIRST_SCREEN, base_url=app.url)
    yield page
    page.close()


def play_number_daily(app, page, *, win):
    daily = listed(page, "/dailies")[0]["id"]
    path = f"/sessions/{post(page, f'/challenges/{daily}/sessions')['id']}"
    if win:
        rounds = rows_by_table(app.database_url)["challenge_rounds"]
        (secret,) = (row.secret for row in rounds if row.challenge_id == daily)
        post(page, f"{path}/guesses", guess=secret)
    else:
        post(page, f"{path}/forfeit")


def come_back(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_the_first_screen_holds_everything_and_follows_the_days(app, page):
    post(page, "/auth/guest")
    play_number_daily(app, page, win=True)
    post(page, f"/challenges/{listed(page, '/dailies')[1]['id']}/sessions")
    for game in ("number", "wheel", "mastermind"):
        start_game(page, game)
    app.clock.advance(days=1)
    play_number_daily(app, page, win=True)
    page.goto("/")

    number, under_way = daily_card(page, "number"), section(page, "Where were we?")
    expect(number).to_contain_text("Solved 2-day streak")
    expect(page.locator("time")).to_have_text("28 Feb")
    expect(under_way.get_by_role("link").last).to_contain_text("daily of 27 Feb")
    for part in (
        section(page, "Today’s puzzles"),
        under_way.get_by_role("link").first,
        new_game_button(page, "Mastermind"),
        link(page, "Play together"),
        page.get_by_label("Have a code?"),
    ):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert_accessible_and_fits(page)

    app.clock.advance(days=1)
    come_back(page)
    expect(page.locator("time")).to_have_text("1 Mar")
    expect(number).to_contain_text("Play 2-day streak")
    app.clock.advance(days=1)
    come_back(page)
    expect(number).not_to_contain_text("streak")


def test_the_calendar_tells_the_days_apart_and_one_tap_catches_up(app, page):
    post(page, "/auth/guest")
    play_number_daily(app, page, win=False)
    app.clock.advance(days=2)
    play_number_daily(app, page, win=True)
    app.clock.advance(days=1)
    page.goto("/")
    link(page, "Calendar").click()

    march = section(page, "March 2026")
    expect(march.get_by_role("definition")).to_have_text(["2", "1", "1", "1"])
    expect(link(page, "1 March: won")).to_be_visible()
    expect(march.get_by_role("list").get_by_role("button")).to_have_accessible_name(
        "2 March: today. Play"
    )
    expect(button(page, "Later month")).to_be_disabled()
    assert_accessible_and_fits(page)

    tap(page, "Earlier month")
    expect(link(page, "27 February: lost")).to_be_visible()
    expect(button(page, "Earlier month")).to_be_disabled()
    tap(page, "28 February: missed. Catch up")
    expect(board(page)).to_be_visible()
    session = fetch_session(page)
    assert (session["game"], session["daily"], session["late"]) == ("number", "2026-02-28", True)

    post(page, f"/sessions/{session['id']}/forfeit")
    page.go_back()
    caught_up = link(page, "28 February: lost, caught up")
    expect(caught_up).to_have_attribute("href", f"/games/{session['id']}")
    assert_accessible_and_fits(page)
    page.get_by_role("radio", name="Mastermind").check()
    expect(button(page, "27 February: missed. Catch up")).to_be_visible()

    link(page, "Analysis").click()
    figures = section(page, "Daily puzzles").get_by_role("definition")
    expect(figures).to_have_text(["2", "1", "1", "1"])
    expect(section(page, "Scoreboard").get_by_role("listitem")).to_have_count(0)
    expect(section(page, "Past games").get_by_role("link")).to_contain_text(
        ["Daily of 28 February 2026, caught up", "Daily of 1 March", "Daily of 27 February"]
    )
    assert_accessible_and_fits(page)


def test_a_dailys_link_spends_nothing_until_its_button_and_warns_of_a_late_game(app, page, console):
    console.allow_status(404, 409)
    page.goto("/dailies")
    expect(button(page, "Play a past one")).to_be_visible()
    page.goto("/daily/wheel/2026-02-27")
    expect(title(page)).to_have_text("Today’s puzzle")
    assert whoami(page) is None

    app.clock.advance(days=1)
    tap(page, "Play")
    expect(title(page)).to_have_text("The puzzle of 27 February 2026")
    expect(page.get_by_role("main")).to_contain_text("will not count")
    assert listed(page, "/sessions") == []
    assert_accessible_and_fits(page)
    tap(page, "Catch up")
    expect(board(page)).to_be_visible()
    late = fetch_session(page)
    assert (late["game"], late["daily"], late["late"]) == ("wheel", "2026-02-27", True)

    page.go_back()
    expect(link(page, "Resume your game")).to_have_attribute("href", f"/games/{late['id']}")
    link(page, "Go to today’s puzzle").click()
    tap(page, "Play")
    expect(board(page)).to_be_visible()
    todays = fetch_session(page)
    assert (todays["daily"], todays["late"]) == ("2026-02-28", False)

    for path, heading in (
        ("wheel/2026-03-01", "Not yet"),
        ("wheel/2026-02-26", "Before my time"),
        ("wheel/2026-02-30", "No such room"),
        ("chess", "No such room"),
    ):
        page.goto(f"/daily/{path}")
        expect(title(page)).to_have_text(heading)
