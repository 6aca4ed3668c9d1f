"""Friends in different zones, a second device, and the ladder."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from browser.boards import board, button, fetch_session, post, tap
from browser.challenges import type_code
from browser.pages import assert_accessible_and_fits, daily_card, link, section, whoami
from browser.qr_codes import assert_encodes
from support.api import PASSWORD, ApiUser
from support.dailies import daily_of, move_to, secret_of, win
from support.groups import Group

LOS_ANGELES, AUCKLAND = "America/Los_Angeles", "Pacific/Auckland"


@pytest.fixture
def app(new_app):
    app = new_app()
    app.clock.set("2027-01-05T00:00Z")  # Monday in Los Angeles, and Tuesday in Auckland
    return app


@pytest.fixture
def visitor(app, new_page):
    """A guest's browser in a zone, and the same guest over HTTP."""
    pages = []

    def visitor(zone="UTC"):
        pages.append(page := new_page(base_url=app.url, timezone_id=zone))
        return page, move_to(ApiUser(app.url, post(page, "/auth/guest")["token"]), zone)

    yield visitor
    for page in pages:
        page.close()


def play_todays_number(app, page, player, misses):
    secret = secret_of(app, daily_of(player))
    page.goto("/")
    daily_card(page, "number").click()
    wrong = [1, 2] if secret > 50 else [100, 99]
    for turn, guess in enumerate([*wrong[:misses], secret]):
        expect(board(page)).to_contain_text(f"{5 - turn} guesses left")
        board(page).get_by_role("textbox").fill(str(guess))
        page.keyboard.press("Enter")


def test_two_friends_a_day_apart_see_the_same_right_table(app, visitor):
    (kiwi, otter), (angeleno, heron) = visitor(AUCKLAND), visitor(LOS_ANGELES)
    friends = Group(otter, kind="friends", name="Cousins", nickname="Otter")
    friends.join(heron, "Heron")
    for page, player, misses in ((kiwi, otter, 1), (angeleno, heron, 2)):
        play_todays_number(app, page, player, misses)
        link(page, "See how Cousins did").click()
    kiwi.reload()
    for page, today in ((kiwi, "Tuesday 5 January"), (angeleno, "Monday 4 January")):
        table = section(page, "This week")
        expect(table.get_by_role("rowheader")).to_have_text(["1. Otter", "2. Heron"])
        cells = ["", "160", *[""] * 5, "160", "140", *[""] * 6, "140"]
        expect(table.get_by_role("cell")).to_have_text(cells)
        expect(section(page, f"Today, {today}")).to_be_visible()
        assert_accessible_and_fits(page)

    app.clock.advance(hours=12)
    angeleno.goto("/")
    angeleno.get_by_role("link", name="Cousins You are 2nd of 2 this week").click()
    results = section(angeleno, "The number game").get_by_role("listitem")
    expect(results).to_have_text(["Otter Solved"])
    play_todays_number(app, angeleno, heron, 0)
    link(angeleno, "See how Cousins did").click()
    expect(results).to_have_text(["Heron 180 points", "Otter 160 points"])
    expect(results.last.get_by_role("img")).to_have_accessible_name("🟥🟩⬜⬜⬜")
    tap(angeleno, "Share")
    expect(angeleno.get_by_role("dialog").get_by_role("textbox")).to_have_value(
        "Parlour: Cousins, the week of 4 January\n"
        "🟩🟩⬜⬜⬜⬜⬜ 1. Heron: 320\n⬜🟩⬜⬜⬜⬜⬜ 2. Otter: 160"
    )
    kiwi.reload()
    tap(kiwi, "The day before")
    squares = section(kiwi, "Tuesday 5 January").get_by_role("listitem").get_by_role("img")
    expect(squares).to_have_count(2)
    tap(kiwi, "The day after")
    app.clock.advance(days=5)
    kiwi.reload()
    expect(section(kiwi, "This week")).to_contain_text("It is still Sunday somewhere.")
    app.clock.advance(days=2)
    kiwi.reload()
    expect(section(kiwi, "This week")).to_contain_text("Last week went to Heron, with 320 points.")


def test_a_link_from_a_friend_who_is_a_day_ahead_says_not_yet(visitor):
    (page, _), (_, ahead) = visitor(LOS_ANGELES), visitor(AUCKLAND)
    page.goto(f"/challenges/{daily_of(ahead)['id']}")
    expect(page.get_by_role("heading", level=1)).to_have_text("Not yet")


def test_a_calendar_that_was_left_open_turns_at_midnight(app, visitor, console):
    console.allow_status(409)
    page, guest = visitor(LOS_ANGELES)
    daily_of(guest)
    page.clock.install(time=datetime.fromisoformat("2027-01-05T00:00Z"))
    page.goto("/dailies")
    expect(button(page, "4 January: today. Play")).to_be_visible()
    app.clock.advance(hours=8)
    page.clock.fast_forward("08:01:00")
    expect(button(page, "4 January: missed. Catch up")).to_be_visible()

    app.clock.advance(days=1)  # This time the tap comes before the page has noticed.
    tap(page, "5 January: today. Play")
    tap(page, "5 January: missed. Catch up")
    expect(board(page)).to_be_visible()
    assert (fetch_session(page)["daily"], fetch_session(page)["late"]) == ("2027-01-05", True)
    tap(page, "Give up", "Yes, give up")
    page.goto("/analysis")
    expect(page.get_by_text("Catching up on a daily does not count.")).to_be_visible()


def test_a_profile_and_todays_leaderboard_turn_at_midnight(app, visitor):
    member, (profile, _) = app.member(), visitor()
    name, table = member.user["username"], profile.context.new_page()
    member.win_ranked()
    win(app, member)
    profile.clock.install(time=datetime.fromisoformat("2027-01-05T00:00Z"))
    with profile.expect_response("**/server"):
        profile.goto(f"/players/{name}")
    with table.expect_response("**/server"):
        table.goto("/leaderboards?by=points&period=day")
    figures = section(profile, "Daily puzzles").get_by_role("definition")
    expect(figures).to_have_text(["1", "1", "1", "1"])
    expect(table.get_by_role("row", name=name)).to_be_visible()
    app.clock.advance(days=2)
    profile.clock.fast_forward("48:01:00")
    expect(figures).to_have_text(["1", "1", "0", "1"])
    expect(table.get_by_text("Nobody yet")).to_be_visible()
    table.close()


def test_a_browser_whose_zone_the_server_does_not_know_still_plays(visitor, console):
    console.allow_status(422)
    page, _ = visitor()
    page.add_init_script("Intl.DateTimeFormat.prototype.resolvedOptions = () => ({timeZone: 'X'})")
    page.goto("/")
    daily_card(page, "number").click()
    expect(board(page)).to_be_visible()


def test_a_guest_carries_on_from_a_second_device_by_a_code(app, visitor, console):
    console.allow_status(404)
    (first, guest), (second, _), (third, _) = visitor(), visitor(), visitor()
    win(app, guest)
    first.goto("/account")
    tap(first, "Show a code")
    code = section(first, "Carry on somewhere else").locator("code").first.inner_text()
    scanned = f"{app.url}/join/{code.replace('-', '')}"
    assert_encodes(first.get_by_role("img", name="QR code"), scanned)
    assert_accessible_and_fits(first)
    second.goto("/")
    type_code(second, code)
    expect(daily_card(second, "number")).to_contain_text("Solved 1-day streak")
    assert whoami(second) == whoami(first)
    third.goto(scanned)
    expect(third.get_by_role("alert")).to_contain_text("Make a new one")


def test_the_ladder_opens_on_skill_and_a_players_pages_show_it_and_their_streak(app, visitor):
    page, _ = visitor()
    member = app.member()
    name = member.user["username"]
    for _ in range(12):
        member.forfeit(member.start("number"))
    win(app, member)
    post(page, "/auth/login", username=name, password=PASSWORD)
    page.goto("/leaderboards")
    expect(page.locator("tbody").get_by_role("rowheader")).to_have_text(["Parlour’s solver", name])
    expect(page.get_by_text("Your skill here is 0.0 ± 0.0.")).to_be_visible()
    assert_accessible_and_fits(page)
    page.locator("tbody").get_by_role("link").click()
    expect(section(page, "Daily puzzles").get_by_role("definition")).to_have_text(["1"] * 4)
    link(page, "Analysis").click()
    expect(page.get_by_role("img", name="Your skill went from 0.0 to 0.0")).to_be_visible()
    assert_accessible_and_fits(page)
