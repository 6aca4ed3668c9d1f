"""A challenge of several rounds, from its code to its summary."""

from playwright.sync_api import expect

from browser.boards import board, button, game_over, hint_button, host_line, tap
from browser.challenges import (
    code_of,
    expect_round,
    homework,
    playing_as,
    spell,
    start_as,
    type_code,
)
from browser.checks import PHONE
from browser.pages import assert_accessible_and_fits, link, section, title
from support.api import ApiUser, ok
from support.challenges import column

MARKUP = "<b>x</b>"


def test_a_pupil_goes_from_a_code_through_every_round_to_the_summary(page, server, console):
    console.allow_status(404)
    tea = {"text": "Tea", "category": "Drinks", "clue": f"{MARKUP} " + "hot and brown " * 13}
    spelling = homework(server, title=f"Week {MARKUP}", secrets=[tea, "Jam", "Bun", "Fig"])
    rival = spelling.guest("<i>Rival</i>")
    spelling.play(rival, "Tea")
    code = spelling.made["code"]

    page.goto("/")
    type_code(page, "000000")
    expect(page.get_by_role("alert")).to_contain_text("No game or group has that code")
    type_code(page, f" {code[:3].lower()} - {code[3:]} ")
    expect(title(page)).to_have_text(f"Week {MARKUP}")
    tap(page, "Start")
    expect(page.get_by_label("What is your name?")).to_be_focused()
    assert_accessible_and_fits(page)

    start_as(page, MARKUP)
    expect(title(page)).to_have_text(f"Week {MARKUP}")
    expect(playing_as(page)).to_have_text(MARKUP)
    expect(board(page)).to_contain_text(f"Clue: {tea['clue'].strip()}")
    assert page.evaluate("document.documentElement.scrollHeight") <= PHONE["height"]
    assert_accessible_and_fits(page)
    spell(page, "tea")
    expect(game_over(page, "You win")).to_contain_text(f"{spelling.report()[-1]['points']} points")
    assert_accessible_and_fits(page)
    tap(page, "Next round")
    expect_round(page, 2)
    tap(page, "Give up", "Yes, give up")
    expect(button(page, "Next round")).to_be_visible()

    link(page, "Menu").click()
    unfinished = section(page, "Where were we?").get_by_role("link")
    expect(unfinished).to_have_accessible_name(f"Week {MARKUP} 2 of 4 rounds done")
    unfinished.click()
    expect(link(page, "Round 2: given up")).to_be_visible()
    assert_accessible_and_fits(page)
    tap(page, "Play round 3")
    spell(page, "xyzbun")
    tap(page, "Next round")
    hint_button(page).click()
    expect(host_line(page)).to_contain_text("With my compliments")
    page.get_by_label("A letter, or the whole phrase").fill("Fig")
    tap(page, "Guess", "Risk it")
    link(page, "See how you did").click()

    points = spelling.standings()[0]["points"]
    totals = section(page, "All done!").get_by_role("list").first.get_by_role("listitem")
    expect(totals).to_have_text([f"{points} points", "3 of 4 won", "1st place"])
    expect(section(page, "Words to practise").get_by_role("link")).to_have_text(
        ["Jam You gave up", "Bun Won after three misses", "Fig Won with one hint"]
    )
    names = section(page, "The standings").get_by_role("rowheader")
    expect(names).to_have_text([f"{MARKUP} you", "<i>Rival</i>"])
    assert_accessible_and_fits(page)


def test_a_personal_code_resumes_on_a_second_device_and_in_a_reopened_browser(new_page, server):
    spelling = homework(server, roster=["Otter", "Heron"], private=True)
    code, tablet, phone = code_of(spelling, "Otter"), new_page(), new_page()
    tablet.goto("/join")
    expect(tablet.get_by_label("Your code")).to_be_focused()
    type_code(tablet, code.lower())
    tap(tablet, "Start")
    spell(tablet, "tea")

    phone.goto(f"/join/{code}")
    tap(phone, "Play round 2")
    expect_round(phone, 2)
    phone.keyboard.press("j")
    expect(host_line(phone)).to_contain_text("J appears once")

    reopened = phone.context.new_page()
    reopened.goto(phone.url)
    expect_round(reopened, 2)
    spell(reopened, "am")
    tap(reopened, "Next round")
    expect_round(reopened, 3)
    spell(reopened, "bun")

    tap(tablet, "Next round")
    expect(section(tablet, "All done!")).to_contain_text("3 of 3 won")
    expect(tablet.get_by_text("place")).to_have_count(0)
    expect(tablet.get_by_text("Heron")).to_have_count(0)
    expect(button(tablet, "Change your name")).to_have_count(0)


def test_lost_answers_make_one_player_and_skip_no_round(page, server, console):
    console.allow_lost_requests()
    spelling = homework(server)

    def lose_next_answer(path):
        def lose(route):
            assert route.fetch().ok
            route.abort()

        page.route(f"**/api/v1{path}", lose, times=1)

    for path in ("/join", f"{spelling.path}/players", f"{spelling.path}/sessions"):
        lose_next_answer(path)
    page.goto(f"/join/{spelling.made['code']}")
    start_as(page, "Otter")
    spell(page, "tea")
    lose_next_answer(f"{spelling.path}/sessions")
    tap(page, "Next round")

    expect_round(page, 2)
    assert column(spelling.report(), "name", "round") == [("Otter", 1), ("Otter", 2)]


def test_a_game_finished_after_the_end_is_late_and_a_newcomer_is_told_it_has_closed(page, server):
    spelling = homework(server)
    page.goto(spelling.path)
    start_as(page, "Otter")
    spelling.close()
    spell(page, "tea")
    expect(game_over(page, "You win")).to_contain_text("Late, so no points")
    link(page, "See how you did").click()
    expect(section(page, "Time is up")).to_contain_text("One game ended late")
    expect(link(page, "Round 1: won, late")).to_have_text("late")

    tap(page, "Not you?")
    expect(page.get_by_text("This challenge has closed")).to_be_visible()
    expect(button(page, "Start")).to_have_count(0)


def test_a_locked_door_a_removal_and_a_deletion_are_each_explained(page, server, console):
    console.allow_status(403, 404)
    spelling = homework(server)
    page.goto(spelling.path)
    page.get_by_label("What is your name?").fill("Otter")
    ok(spelling.change(locked=True))
    tap(page, "Start")
    expect(page.get_by_text("The door is locked")).to_be_visible()

    ok(spelling.change(locked=False))
    tap(page, "Try again")
    start_as(page, "Otter")
    spell(page, "tea")
    ok(spelling.author.delete(spelling.path_of("Otter")), 204)
    tap(page, "Next round")
    expect(page.get_by_text("has taken your name off it")).to_be_visible()
    assert_accessible_and_fits(page)

    ok(spelling.author.delete(spelling.path), 204)
    page.reload()
    expect(title(page)).to_have_text("This challenge has gone")


def show_pages_of_one_row(page):
    page.route(
        lambda url: url.endswith(("/results", "/standings")),
        lambda route: route.continue_(url=f"{route.request.url}?limit=1"),
    )


def test_a_dailys_own_row_is_marked_beyond_the_first_page_and_takes_a_nickname(page, server):
    show_pages_of_one_row(page)
    rival = ApiUser(server.url).as_guest()
    daily = next(each for each in rival.all_of("/dailies") if each["game"] == "number")
    rival.win_ranked(ok(rival.post(f"/challenges/{daily['id']}/sessions"), 201))
    page.goto(f"/challenges/{daily['id']}")
    tap(page, "Accept the challenge", "Give up", "Yes, give up")
    link(page, "How the others did").click()

    tap(page, "Choose a nickname")
    page.get_by_label("Your name here").fill(MARKUP)
    assert_accessible_and_fits(page)
    tap(page, "Use this name")
    rows = section(page, "How everybody did").locator("tbody tr")
    expect(rows.last).to_have_accessible_name(f"{MARKUP} guest you Gave up 0 0")
    expect(rows).to_have_count(2)


def test_the_own_standing_is_shown_once_wherever_its_page_is(page, server):
    show_pages_of_one_row(page)
    spelling = homework(server)
    spelling.play(spelling.guest("Heron"), "Tea")
    page.goto(spelling.path)
    start_as(page, "Otter")
    tap(page, "Give up", "Yes, give up")
    link(page, "All your rounds").click()

    rows = section(page, "The standings").locator("tbody tr")
    expect(rows.last).to_have_accessible_name("2 Otter you 0 of 1 0")
    tap(page, "Further down")
    expect(button(page, "Further down")).to_have_count(0)
    expect(rows).to_have_count(2)
