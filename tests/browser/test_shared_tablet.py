"""One tablet, handed from player to player. None of them can act as another, or as its owner."""

import pytest
from playwright.sync_api import expect

from browser.boards import board, button, post, tap
from browser.challenges import code_of, homework, playing_as, spell, start_as, type_code
from browser.pages import PASSWORD, assert_accessible_and_fits, link, title, whoami
from support.api import ApiUser, ok, refused
from support.challenges import Challenge, column


def name_field(page):
    return page.get_by_label("What is your name?")


def token_of(page):
    return page.evaluate("JSON.parse(sessionStorage['parlour:tab']).token")


def hand_over(page, server):
    """The token that the tab held has ended afterwards."""
    before = ApiUser(server.url, token_of(page))
    ok(before.get("/users/me"))
    with page.expect_response("**/auth/logout"):
        tap(page, "Not you?")
    refused(before.get("/users/me"), 401, "unauthenticated")


def log_in_as(page, author):
    post(page, "/auth/login", username=author.user["username"], password=PASSWORD)
    return author.user["username"]


def history_of(page):
    session = page.context.new_cdp_session(page)
    return [entry["url"] for entry in session.send("Page.getNavigationHistory")["entries"]]


def test_seats_take_turns_on_the_teachers_tablet_whose_cookie_is_never_sent(page, server, console):
    console.allow_status(403)
    spelling = homework(server, roster=["Otter", "Heron"], private=True)
    teacher = log_in_as(page, spelling.author)
    cookie, code = page.context.cookies()[0]["value"], code_of(spelling, "Otter")
    page.goto(f"/join/{code}")
    expect(playing_as(page)).to_have_text("Otter")
    sent = []
    page.on("requestfinished", lambda request: sent.append(request))
    tap(page, "Start")
    spell(page, "tea")

    hand_over(page, server)
    expect(page.get_by_label("Your code")).to_be_focused()
    assert not any(code in address for address in history_of(page))
    for move in (page.go_back, page.go_forward, page.reload):
        move()
        expect(page.get_by_label("Your code")).to_be_visible()
        expect(link(page, "Manage it")).to_have_count(0)
    type_code(page, code_of(spelling, "Heron"))
    tap(page, "Start", "Give up", "Yes, give up")
    link(page, "Review").click()
    expect(link(page, "Back to the board")).to_be_visible()
    expect(button(page, "Another game")).to_have_count(0)
    assert column(spelling.report(), "name", "status") == [("Otter", "won"), ("Heron", "forfeited")]
    assert {each.header_value("cookie") for each in sent if "/api/" in each.url} == {None}

    page.goto(homework(server).path)
    expect(page.get_by_text("Your code is for another challenge")).to_be_visible()
    for path in ("/signup", "/packs", "/"):
        page.goto(path)
        expect(link(page, "Spelling 1 of 3 rounds done")).to_be_visible()
    assert_accessible_and_fits(page)
    tap(page, "Leave this seat")
    expect(link(page, teacher)).to_be_visible()
    assert page.context.cookies()[0]["value"] == cookie


def test_pupils_with_an_open_code_see_that_they_would_play_as_the_teacher(page, server, console):
    console.allow_status(404)
    spelling = Challenge(ApiUser(server.url).sign_up(), secrets=["Tea", "Jam"], private=True)
    teacher = log_in_as(page, spelling.author)
    page.goto(f"/join/{spelling.made['code']}")
    expect(playing_as(page)).to_have_text(teacher)
    expect(button(page, f"Start as {teacher}")).to_be_visible()
    expect(link(page, "Manage it")).to_have_attribute("href", f"{spelling.path}/manage")
    expect(name_field(page)).to_have_count(0)

    tap(page, "Not you?")
    expect(name_field(page)).to_be_focused()
    start_as(page, "Otter")
    spell(page, "tea")
    link(page, "All your rounds").click()
    expect(button(page, "Play round 2")).to_be_visible()
    hand_over(page, server)
    start_as(page, "Heron")

    page.go_back()
    with page.expect_response(lambda response: response.status == 404):
        page.go_back()  # To Otter's board.
    expect(button(page, "Carry on with round 1")).to_be_visible()
    expect(playing_as(page)).to_have_text("Heron")
    assert column(spelling.report(), "name", "status") == [("Otter", "won"), ("Heron", "playing")]

    link(page, "Leave").click()
    tap(page, f"Hand back to {teacher}", "Hand it back")
    expect(link(page, teacher)).to_be_visible()
    assert whoami(page)["username"] == teacher


def test_no_tab_falls_back_to_a_first_pupil_who_was_the_cookies_guest(page, server, console):
    console.allow_status(404)
    spelling = homework(server)
    page.goto(spelling.path)
    start_as(page, "Otter")
    otter, second = whoami(page), page.context.new_page()
    second.goto(f"/join/{spelling.made['code']}")
    expect(playing_as(second)).to_have_text("Otter")

    tap(second, "Not you?")
    start_as(second, "Heron")
    expect(name_field(page)).to_be_visible()
    expect(board(page)).to_have_count(0)
    third = page.context.new_page()
    third.goto(spelling.path)
    expect(name_field(third)).to_be_visible()

    link(third, "Leave").click()
    tap(third, "Hand back to Otter", "Hand it back")
    expect(link(third, "Spelling 0 of 3 rounds done")).to_be_visible()
    assert whoami(page) == otter
    second.reload()
    expect(playing_as(second)).to_have_text("Heron")


@pytest.mark.parametrize("change", ["handed over", "deleted"])
def test_a_board_that_wakes_after_its_seat_has_gone_is_not_shown(page, server, console, change):
    console.allow_status(401, 404)
    spelling = homework(server, roster=["Otter"])
    page.goto(f"/join/{code_of(spelling, 'Otter')}")
    tap(page, "Start")
    expect(board(page)).to_be_visible()

    if change == "deleted":
        ok(spelling.author.delete(spelling.path), 204)
        page.keyboard.press("t")
        expect(title(page)).to_have_text("This challenge has gone")
    else:
        # Playwright turns the back-forward cache off, so this is what a page kept there would find.
        wake = """(challenge) => {
            sessionStorage['parlour:tab'] = JSON.stringify({challenge});
            dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}));
        }"""
        page.evaluate(wake, spelling.id)
        expect(page.get_by_label("Your code")).to_be_visible()
