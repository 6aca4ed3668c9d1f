"""A class over several weeks, with one set of cards, through the screens alone."""

import re

import pytest
from playwright.sync_api import expect

from browser.boards import board, button, game_over, post, tap
from browser.challenges import download, expect_round, spell, type_code
from browser.checks import DESKTOP
from browser.live import SKIP_PAUSES, move_on, play
from browser.pages import PASSWORD, assert_accessible_and_fits, link, new_name, section, title
from support.api import ApiUser
from support.challenges import column
from support.groups import Group


def log_in(page, server):
    token = post(page, "/auth/signup", username=new_name(), password=PASSWORD)["token"]
    return ApiUser(server.url, token)


def codes_on(page, count):
    codes = page.get_by_role("list", name="Cards").locator("code")
    expect(codes).to_have_count(count)
    return codes.all_inner_texts()


def set_homework(teacher, words):
    """Four taps and a paste."""
    teacher.goto("/")
    teacher.get_by_role("link", name="Year 4 Your class").click()
    link(teacher, "Set homework").click()
    teacher.get_by_label("Your words").click()
    teacher.keyboard.insert_text(words)
    tap(teacher, "Set it for the class")
    expect(section(teacher, "The report")).to_be_visible()


def do_homework(pupil, number, *rounds):
    pupil.goto("/")
    pupil.get_by_role("button", name=f"Start Homework {number}").click()
    for round, guesses in enumerate(rounds, 1):
        play(pupil, round, *guesses.split())
        if round < len(rounds):
            tap(pupil, "Next round")


def test_a_teacher_runs_three_weeks_and_a_lesson_and_the_markbook_agrees(new_page, server, console):
    console.allow_status(404)
    teacher, otter, heron, wren = new_page(DESKTOP), new_page(), new_page(), new_page()
    teacher.add_init_script(SKIP_PAUSES)
    api = log_in(teacher, server)
    teacher.goto("/groups")
    teacher.get_by_label("Name of the class").fill("Year 4")
    teacher.get_by_label("Their names").fill("Otter\nHeron")
    tap(teacher, "Make the class")
    link(teacher, "Print the cards").click()
    codes = codes_on(teacher, 2)
    for pupil, code, name in zip((otter, heron), codes, ("Otter", "Heron"), strict=True):
        pupil.goto("/")
        type_code(pupil, code)
        expect(title(pupil)).to_have_text(f"Hello, {name}")

    # The first week has a typing mistake, which marks down a pupil who can spell.
    set_homework(teacher, "tee\njam")
    do_homework(otter, 1, "tea t e", "jam")
    expect(otter.get_by_role("img", name="balloons")).to_be_visible()
    tap(teacher, "Put a round right")
    expect(teacher.get_by_role("dialog")).to_contain_text("they get a fresh go: Otter.")
    teacher.get_by_label("As it should be").fill("tea")
    assert_accessible_and_fits(teacher)
    tap(teacher, "Correct it")
    expect(teacher.get_by_role("dialog")).to_have_count(0)
    otter.goto("/")
    otter.get_by_role("button", name="Carry on Homework 1").click()
    play(otter, 1, "tea")
    link(otter, "See how you did").click()
    expect(section(otter, "All done!")).to_contain_text("2 of 2")
    tap(teacher, "Close it now", "Close it")

    # In the second a pupil comes, and another loses a card.
    set_homework(teacher, "bun\negg")
    link(teacher, "The class").click()
    tap(teacher, "Add pupils, or paste the list again")
    teacher.get_by_label("Their names").fill("Otter\nHeron\nWren")
    tap(teacher, "Add them")
    link(teacher, "Print their cards").click()
    wren.goto(f"/join/{codes_on(teacher, 1)[0]}")
    expect(section(wren, "To do").get_by_role("heading")).to_have_text([re.compile("Homework 2")])
    link(teacher, "Back to Year 4").click()
    section(teacher, "Pupils").get_by_role("button", name="Heron").click()
    tap(teacher, "Replace a lost card", "Replace it")
    (new_code,) = codes_on(teacher, 1)
    heron.goto(f"/join/{codes[1]}")
    expect(heron.get_by_role("alert")).to_contain_text("That card has been replaced.")
    type_code(heron, new_code)
    expect(title(heron)).to_have_text("Hello, Heron")
    do_homework(wren, 2, "bun", "egg")
    do_homework(heron, 2, "bun", "ege")
    tap(heron, "Give up", "Yes, give up")

    # The lesson's button comes by itself to a page that is open.
    otter.goto("/")
    link(teacher, "Back to Year 4").click()
    link(teacher, "Start a live lesson").click()
    teacher.get_by_role("radiogroup", name="Rounds").get_by_role(
        "radio", name="1", exact=True
    ).check()
    tap(teacher, "Open the lobby")
    link(otter, "Join the lesson").click()
    expect(teacher.get_by_role("list", name="Players")).to_have_text(
        re.compile(r"^\W*\w?\W*Otter\W*$")
    )
    move_on(teacher, "Start")
    expect_round(otter, 1)
    tap(otter, "Give up", "Yes, give up")
    expect(button(teacher, "To the podium").or_(button(teacher, "Play again"))).to_be_visible()

    set_homework(teacher, "pie\nfig")
    do_homework(otter, 3, "pie", "fig")
    expect(game_over(otter, "You win")).to_be_visible()
    link(teacher, "The class").click()
    rows = section(teacher, "The markbook").locator("tbody tr")
    expected = [
        ["0% Missed", "50%", "–Not marked", "To do", "25%"],
        ["100%", "To do", "0%", "100%", "80%"],
        ["–Not marked", "100%", "–Not marked", "To do", "100%"],
    ]
    expect(rows.get_by_role("rowheader")).to_have_text(["Heron", "Otter", "Wren"])
    expect(rows.get_by_role("cell")).to_have_text([cell for row in expected for cell in row])
    expect(section(teacher, "The markbook")).to_contain_text("Falling behind: Heron.")
    assert_accessible_and_fits(teacher)
    (group,) = api.all_of("/groups")
    marks = column(api.all_of(f"/groups/{group['id']}/marks"), "name", "term_percent")
    sheet = download(teacher, "The markbook as CSV")
    assert [(row["name"], int(row["term_percent"])) for row in sheet] == marks
    assert marks == [("Heron", 25), ("Otter", 80), ("Wren", 100)]
    assert len(re.findall(rb"/Type /Page\b", teacher.pdf(format="A4"))) == 1


def test_a_misspelt_word_is_marked_practised_and_set_again(new_page, server):
    teacher, pupil = new_page(), new_page()
    year = Group(log_in(teacher, server), "Otter")
    week = year.set("tea", "jam", title="Homework 1")
    pupil.goto(f"/join/{year.member('Otter')['code']}")
    expect(title(pupil)).to_have_text("Hello, Otter")
    do_homework(pupil, 1, "tee tea", "jam")
    link(pupil, "See how you did").click()
    expect(section(pupil, "Words to practise")).to_contain_text("tea You typed “tee”")

    teacher.goto(year.path)
    section(teacher, "The markbook").get_by_role("link", name="100%").click()
    expect(teacher.get_by_role("list", name="Their games").get_by_role("button")).to_have_text(
        ["Round 1 Solved after a hint or a misspelling", "Round 2 Solved"]
    )
    teacher.go_back()
    expect(section(teacher, "The hardest words")).to_contain_text("tea 1 of 1 need practice")
    assert_accessible_and_fits(teacher)
    tap(teacher, "Set these as homework, for a week")
    expect(title(teacher)).to_contain_text("Tricky words")

    link(pupil, "Back to my page").click()
    expect(section(pupil, "Your tricky words")).to_contain_text("tea not tee")
    assert_accessible_and_fits(pupil)
    tap(pupil, "Practise my words")
    spell(pupil, "tea")
    tap(pupil, "Next word")
    expect(section(pupil, "How you did")).to_contain_text("2 of 2")
    assert year.practice(year.pupil("Otter")) == []
    assert column(week.standings(), "won", "clean") == [(2, 1)]


def test_after_the_deadline_one_pupil_gets_another_go_with_the_time_for_it(new_page, server):
    teacher, pupil = new_page(), new_page()
    year = Group(log_in(teacher, server), "Otter", "Heron")
    week = year.set("tea", "jam", title="Homework 1", level="normal")
    week.give_up(year.pupil("Otter"))
    week.close()

    teacher.goto(year.path)
    teacher.get_by_role("checkbox", name="Balloons").uncheck()
    teacher.goto(f"{week.path}/manage")
    tap(teacher, "Otter, round 1: Gave up", "Give another go")
    expect(teacher.get_by_role("dialog")).to_contain_text("Nobody else is affected.")
    tap(teacher, "Give another go")
    expect(button(teacher, "Otter, round 1: Given another go")).to_be_visible()
    tap(teacher, "Put a round right")
    teacher.get_by_label("Which round").select_option(index=1)
    teacher.get_by_role("radio", name="Void the round").check()
    tap(teacher, "Void it")
    expect(teacher.get_by_role("dialog")).to_have_count(0)

    pupil.goto(f"/join/{year.member('Otter')['code']}")
    expect(section(pupil, "To do")).to_contain_text("0 of 1 done")
    do_homework(pupil, 1, "t e a")
    expect(link(pupil, "See how you did")).to_be_visible()
    expect(board(pupil).get_by_role("img", name="walks free")).to_be_visible()
    assert column(year.marks(), "name", "percent") == [("Heron", 0), ("Otter", 100)]


def test_a_pupil_whose_word_is_corrected_in_mid_game_is_not_taught_the_mistake(page, server):
    year = Group(ApiUser(server.url).sign_up(), "Otter")
    week = year.set("freind", title="Homework 1")
    page.goto(f"/join/{year.member('Otter')['code']}")
    tap(page, "Start Homework 1")
    expect(button(page, "Give up")).to_be_visible()
    year.owner.patch(f"{week.path}/rounds/1", json={"secret": "friend"})
    page.keyboard.press("f")
    expect(page.get_by_role("alert")).to_contain_text("has been put right")
    assert_accessible_and_fits(page)
    tap(page, "Start it afresh")
    expect(button(page, "Start it afresh")).to_have_count(0)
    spell(page, "friend")
    assert column(year.marks(), "percent") == [100]


def test_a_game_outlasts_its_class_and_the_old_card_says_that_it_has_gone(
    new_page, server, console
):
    console.allow_status(404)
    teacher, pupil = new_page(), new_page()
    year = Group(log_in(teacher, server), "Otter")
    year.set("tea", title="Homework 1")
    code = year.member("Otter")["code"]
    pupil.goto(f"/join/{code}")
    tap(pupil, "Start Homework 1")
    expect(button(pupil, "Give up")).to_be_visible()

    teacher.goto(year.path)
    tap(teacher, "Delete the class", "Delete it")
    expect(title(teacher)).to_have_text("Groups")
    spell(pupil, "tea")
    pupil.goto(f"/join/{code}")
    expect(pupil.get_by_role("alert")).to_contain_text("class has gone")


@pytest.mark.parametrize("pace", ["own", "live"])
def test_a_round_whose_class_is_deleted_goes_on_as_an_ordinary_game(page, server, console, pace):
    console.allow_status(404)
    year = Group(ApiUser(server.url).sign_up(), "Otter")
    week = year.set("tea", "jam", title="Homework 1", pace=pace)
    week.open_round(1)
    page.goto(f"/join/{year.member('Otter')['code']}")
    page.get_by_text(re.compile("Start|Join the lesson")).click()
    expect_round(page, 1)
    year.owner.delete(year.path)
    expect(page).to_have_url(re.compile("/games/"))
    spell(page, "tea")
    expect(button(page, "Another game")).to_be_visible()
    expect(board(page)).not_to_contain_text("Round")
