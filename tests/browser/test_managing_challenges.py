"""The author's page of a challenge: its report, and what can be done to it."""

import pytest
from playwright.sync_api import expect

from browser.boards import button, post, tap
from browser.challenges import download
from browser.checks import DESKTOP, assert_accessible
from browser.pages import PASSWORD, assert_accessible_and_fits, link, section, title
from support.api import ApiUser, ok, refused
from support.challenges import Challenge, column

WORDS = ["necessary", "rhythm", "yacht", "queue"]
A_POLL_MS = 6000


@pytest.fixture
def teacher(server):
    return ApiUser(server.url).sign_up()


def manage(page, challenge):
    post(page, "/auth/login", username=challenge.author.user["username"], password=PASSWORD)
    page.goto(f"{challenge.path}/manage")
    expect(section(page, "The report")).to_be_visible()


def names(page):
    return page.locator("tbody th button")


def cells(page):
    return page.locator("tbody td button")


def expect_marks(page, marks):
    expect(cells(page)).to_have_count(len(marks))
    assert cells(page).evaluate_all("cells => cells.map((cell) => cell.ariaLabel)") == marks


def test_the_report_of_a_live_game_shows_who_ran_out_of_time(page, teacher):
    night = Challenge(teacher, secrets=WORDS[:2], pace="live")
    ada, dev = night.guest("Ada"), night.guest("Dev")
    for number, word in enumerate(WORDS[:2], start=1):
        ok(night.open_round(number))
        night.play(ada, word)
        night.play(dev)
    ok(night.close_round(2))
    manage(page, night)
    for number in (1, 2):
        expect(button(page, f"Dev, round {number}: Out of time")).to_be_visible()
    expect(page.get_by_text("Missed 2 of 2")).to_be_visible()
    expect(page.get_by_role("list", name="Hardest")).to_contain_text("1 of 2 missed it")
    expect(page.get_by_text("Two rounds. Played to the end.")).to_be_visible()


def test_the_grid_and_its_downloads_agree_with_the_games_that_were_played(page, teacher, console):
    roster = ["Ada", "=1+1", "<b>x</b>", "Dev"]
    challenge = Challenge(teacher, secrets=WORDS, roster=roster, private=True)
    ada, stuck, late = (challenge.pupil(name) for name in roster[:3])
    challenge.play(ada, "e", "z", "necessary")
    challenge.play(ada, "rhymed")
    challenge.play(ada, "yacht")
    challenge.play(ada, "queue")
    challenge.play(stuck, "necessary")
    challenge.give_up(stuck)
    challenge.play(stuck, *"zxqjk")
    unfinished = challenge.play(late)
    challenge.close()
    late.play(unfinished, "necessary")
    manage(page, challenge)

    marks = ["Solved", "Missed", *["Solved"] * 3, "Gave up", "Out of time", "Solved, late"]
    games = zip(challenge.report(), marks, strict=True)
    expect_marks(page, [f"{game['name']}, round {game['round']}: {mark}" for game, mark in games])
    points = dict(column(challenge.standings(), "name", "points"))
    expect(page.locator("tbody td:last-child")).to_have_text([str(points[n]) for n in roster])
    hardest = page.get_by_role("list", name="Hardest").get_by_role("listitem")
    expect(hardest).to_have_text(["Round 2 2 of 2 missed it", "Round 3 1 of 2 missed it"])
    assert not any(word in page.content() for word in WORDS)
    assert_accessible_and_fits(page)

    for tally, name in zip(("Finished", "Stuck", "Late", "Not begun"), roster, strict=True):
        tap(page, f"1 {tally}")
        expect(names(page)).to_have_text([name])
    tap(page, "4 Players", "Show the secrets")
    expect(hardest).to_contain_text(["rhythm", "yacht"])
    expect(page.get_by_role("columnheader", name="yacht Round 3")).to_be_visible()

    button(page, "=1+1").press("ArrowRight")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    guesses = page.get_by_role("dialog", name="Ada, round 1").get_by_role("listitem")
    expect(guesses).to_have_text(["E", "Z", "necessary"])
    assert_accessible(page)
    tap(page, "Close")

    assert download(page, "Every game as CSV") == challenge.csv("report")
    assert download(page, "Each player’s totals as CSV") == challenge.csv("standings")
    codes = download(page, "Personal codes as CSV")
    assert column(codes, "code") == column(challenge.players(), "code")
    console.allow_lost_requests()
    page.route("**/report.csv", lambda route: route.abort())
    tap(page, "Every game as CSV")
    expect(page.get_by_role("alert")).to_contain_text("not answering")


def test_the_report_follows_the_games_but_asks_nothing_while_its_tab_is_hidden(page, teacher):
    challenge = Challenge(teacher, secrets=WORDS)
    page.clock.install()
    manage(page, challenge)
    expect(page.get_by_text("Nobody has joined yet")).to_be_visible()

    otter = challenge.guest("Otter")
    game = challenge.play(otter, "e")
    page.clock.fast_forward(A_POLL_MS)
    expect_marks(page, ["Otter, round 1: Under way"])

    page.evaluate("""() => {
        Object.defineProperty(document, 'hidden', {value: true, configurable: true});
        const fetchBefore = fetch;
        window.asked = 0;
        window.fetch = (request) => (asked++, fetchBefore(request));
    }""")
    otter.play(game, "necessary")
    page.clock.run_for(3 * A_POLL_MS)
    assert page.evaluate("asked") == 0

    page.evaluate("delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))")
    expect(button(page, "Otter, round 1: Solved")).to_be_visible()


def test_a_long_challenge_is_read_a_page_of_rounds_at_a_time(new_page, teacher):
    challenge = Challenge(teacher, "number", rounds=2000, separate=True, roster=["Bot"])
    bot = challenge.pupil("Bot")
    for number in (1, 21, 2000):
        challenge.give_up(bot, round=number)
    page = new_page(DESKTOP)
    manage(page, challenge)

    expect_marks(page, ["Bot, round 1: Gave up"])
    tap(page, "Later rounds")
    expect(cells(page)).to_have_accessible_name("Bot, round 21: Gave up")
    page.get_by_label("Rounds shown").select_option(label="Rounds 1,981 to 2,000")
    expect(cells(page)).to_have_accessible_name("Bot, round 2,000: Gave up")
    assert_accessible_and_fits(page)


def test_an_author_renames_and_removes_players_and_locks_the_door(page, teacher):
    challenge = Challenge(teacher, "number", rounds=2)
    secret = str(challenge.give_up(challenge.guest("Rude name"))["secret"])
    challenge.guest("<b>x</b>")
    manage(page, challenge)

    # This author could still play, and so is asked, once.
    tap(page, "Show the secrets")
    expect(page.locator("thead bdi")).to_have_count(0)
    tap(page, "Show the answers")
    expect(page.locator("thead bdi")).to_have_text([secret])
    tap(page, "Rude name, round 1: Gave up")
    expect(page.get_by_role("dialog", name="Rude name, round 1")).to_contain_text(secret)
    tap(page, "Close")

    tap(page, "Rude name")
    page.get_by_role("textbox", name="Name").fill("=1+1")
    tap(page, "Rename")
    expect(names(page)).to_have_text(["=1+1", "<b>x</b>"])
    tap(page, "<b>x</b>", "Remove")
    expect(page.get_by_role("dialog", name="Remove <b>x</b>?")).to_be_visible()
    tap(page, "Remove them")
    expect(names(page)).to_have_text(["=1+1"])
    assert column(challenge.players(), "name") == ["=1+1"]

    newcomer = ApiUser(teacher.url).as_guest()
    tap(page, "Lock the door")
    expect(page.get_by_text("The door is locked")).to_be_visible()
    assert_accessible_and_fits(page)
    refused(challenge.enter(newcomer), 403, "not_allowed")
    tap(page, "Unlock the door")
    expect(button(page, "Lock the door")).to_be_visible()
    ok(challenge.enter(newcomer), 201)

    for now, then, private in (("Hide", "Show", True), ("Show", "Hide", False)):
        tap(page, f"{now} standings")
        expect(button(page, f"{then} standings")).to_be_visible()
        assert ok(teacher.get(challenge.path))["private"] == private


def test_an_author_retitles_closes_reopens_sets_again_and_deletes(new_page, teacher, console):
    console.allow_status(422)
    challenge = Challenge(teacher, secrets=WORDS)
    page = new_page(timezone_id="Asia/Tokyo")
    manage(page, challenge)

    tap(page, "Change the title")
    page.get_by_role("textbox", name="Title").fill("<b>Week</b> 12")
    tap(page, "Save")
    expect(title(page)).to_have_text("<b>Week</b> 12")

    tap(page, "Close it now", "Close it")
    expect(section(page, "How to join")).to_have_count(0)
    assert ok(teacher.get(challenge.path))["status"] == "closed"

    tap(page, "Open it again")
    page.get_by_role("radio", name="A date").check()
    page.get_by_label("Date and time").fill("2020-01-05T09:00")
    tap(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("has passed already")
    page.get_by_label("Date and time").fill("2090-01-05T09:00")
    tap(page, "Save")
    expect(section(page, "How to join")).to_be_visible()
    assert ok(teacher.get(challenge.path))["ends_at"].startswith("2090-01-05T00:00:00")

    tap(page, "Set it again")
    page.get_by_role("radio", name="A class list").check()
    page.get_by_label("Their names").fill("Otter\nHeron")
    assert_accessible(page)
    tap(page, "Set it")
    expect(names(page)).to_have_text(["Otter", "Heron"])
    copy, _ = teacher.all_of("/challenges")
    assert (copy["title"], copy["private"], copy["ends_at"]) == ("<b>Week</b> 12", True, None)
    tap(page, "See your secrets")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(WORDS)

    tap(page, "Hide them", "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("and so does a class list")
    tap(page, "Delete it")
    expect(section(page, "Your challenges").get_by_role("link")).to_have_count(1)
    assert column(teacher.all_of("/challenges"), "id") == [challenge.id]


def test_anybody_else_is_told_that_the_pages_are_the_authors(page, teacher):
    challenge = Challenge(teacher, secrets=WORDS, roster=["Otter"])

    for part in ("manage",):
        page.goto(f"{challenge.path}/{part}")
        expect(title(page)).to_have_text("For its author only")
    expect(link(page, "Go to the challenge")).to_have_attribute("href", challenge.path)
    assert_accessible_and_fits(page)
