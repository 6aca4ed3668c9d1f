import re

from playwright.sync_api import expect

from browser.boards import button, post, start_game, tap
from browser.checks import SMALL_PHONE
from browser.pages import assert_accessible_and_fits, link, section, sign_up, title, win_number_game


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def test_the_analysis_charts_wins_by_tries_and_pages_through_past_games(page):
    for misses in ("", "zq", "zq", "zq"):
        start_game(page, "wheel", [*misses, "tea"], secret="Tea")
    start_game(page, "wheel", ["pot"], secret="Tea")
    post(page, f"/sessions/{start_game(page, 'mastermind', level='intermediate')['id']}/forfeit")
    for _ in range(3):
        start_game(page, "number", mode="nightmare")
    page.goto("/analysis")

    card = section(page, "Scoreboard").get_by_role("listitem").filter(has_text="Wheel of Fortune")
    expect(card.get_by_role("term")).to_have_text(
        ["Won", "Lost", "Points", "Wins in a row", "Most in a row"]
    )
    expect(card.get_by_role("definition")).to_have_text(["4", "1", "0", "0", "4"])
    expect(card.get_by_role("columnheader")).to_have_text(["Misses", "Wins"])
    expect(card.get_by_role("rowheader")).to_have_text(["0", "1", "2"])
    expect(card.get_by_role("cell")).to_have_text(["1", "0", "3"])
    one, none, three = (bar.bounding_box()["width"] for bar in card.locator("td span").all())
    assert (none, round(three / one)) == (0, 3)

    games = section(page, "Past games").get_by_role("link")
    expect(games).to_have_count(8)
    tap(page, "Older games")
    expect(games).to_have_count(9)
    expect(button(page, "Older games")).to_have_count(0)
    expect(page.get_by_text("You checked up on yourself")).to_be_visible()
    assert_accessible_and_fits(page)


def test_leaderboards_part_people_from_bots_and_lead_to_a_players_ranked_scores(new_page):
    page, bots_page = new_page(), new_page()
    person, bot = sign_up(page), sign_up(bots_page, bot=True)
    points = win_number_game(page)["score"]
    win_number_game(bots_page)
    start_game(page, "wheel", ["tea"], secret="Tea")
    start_game(page, "number")
    page.goto("/leaderboards")
    expect(page.get_by_text("You need nine more games at this level.")).to_be_visible()
    choose(page, "Points")

    mine = page.get_by_role("row", name=f"{person} you 1 of 1 {points}")
    theirs = page.get_by_role("row", name=bot)
    expect(mine).to_be_visible()
    expect(theirs).to_have_count(0)
    assert_accessible_and_fits(page)

    choose(page, "Bots")
    expect(theirs).to_be_visible()
    expect(mine).to_have_count(0)
    choose(page, "Hard")
    expect(theirs).to_have_count(0)
    with page.expect_request(re.compile(r"/leaderboards/mastermind\?period=week&bots=true$")):
        choose(page, "Mastermind")
        choose(page, "This week")
    page.reload()
    checked = page.locator("label:has(input:checked)")
    expect(checked).to_have_text(["Mastermind", "Points", "All levels", "This week", "Bots"])

    link(page, "Leaderboards").click()
    choose(page, "Points")
    mine.get_by_role("link").click()
    expect(title(page)).to_have_text(person)
    expect(page.get_by_role("heading", level=3)).to_have_text(
        ["The number game Normal, 1 unfinished"]
    )
    expect(section(page, "Scoreboard")).to_contain_text("One ranked game unfinished")
    assert_accessible_and_fits(page)


def test_a_player_a_pack_or_a_challenge_that_is_not_there_gets_a_proper_page(page, console):
    console.allow_status(404)
    for kind, heading in (
        ("players", "No such room"),
        ("packs", "No such room"),
        ("challenges", "This challenge has gone"),
    ):
        page.goto(f"/{kind}/nobody-at-all")
        expect(title(page)).to_have_text(heading)


def test_large_scores_fit_a_small_phone_and_do_not_stay_under_another_filter(new_page):
    page = new_page(viewport=SMALL_PHONE)
    row = {"rank": 1234, "username": "W" * 24, "won": 12345, "played": 23456, "points": 1234567}
    rows = {"items": [row], "next_cursor": "more"}
    page.route("**/leaderboards/number?*", lambda route: route.fulfill(json=rows))
    page.route("**/leaderboards/wheel?*", lambda route: None)
    page.goto("/leaderboards?by=points")

    table = page.get_by_role("table")
    expect(table).to_contain_text("1,234,567")
    page.evaluate("document.fonts.ready")
    assert table.evaluate("(table) => table.offsetWidth <= table.parentElement.clientWidth")

    choose(page, "Wheel of Fortune")
    expect(page.get_by_text("One moment")).to_be_visible()
    expect(table).to_have_count(0)
    expect(button(page, "Further down")).to_have_count(0)

    choose(page, "Mastermind")
    levels = page.get_by_role("radiogroup", name="Level")
    expect(levels).to_contain_text("Advanced")
    assert levels.evaluate("(picker) => picker.scrollWidth <= picker.clientWidth")
