"""The form that sets a challenge, and the cards of a class list."""

import re
from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from browser.boards import button, post, tap
from browser.challenges import expect_round
from browser.checks import DESKTOP, PHONE, assert_accessible
from browser.pages import (
    PASSWORD,
    assert_accessible_and_fits,
    choose_file,
    enter_credentials,
    give_role,
    link,
    listed,
    new_name,
    section,
    sign_up,
    title,
)
from support.api import ApiUser, ok


def choose(page, *names):
    for name in names:
        page.get_by_role("radio", name=name, exact=True).check()


def made(page):
    """The challenge that the form has led to."""
    expect(section(page, "The report")).to_be_visible()
    return page.request.get(f"/api/v1/challenges/{page.url.split('/')[-2]}").json()


def path_of(challenge):
    return f"/challenges/{challenge['id']}"


def cards(page):
    return page.get_by_role("list", name="Cards").get_by_role("listitem")


@pytest.mark.parametrize(
    ("game", "level", "field", "typed", "secret"),
    [
        ("Wheel of Fortune", "Hard", "Your phrase", "Tea for two", "Tea for two"),
        ("Mastermind", "Intermediate", "Your code", "rrrooo", ["red"] * 3 + ["orange"] * 3),
    ],
)
def test_the_secret_that_is_chosen_is_the_one_that_is_played(
    page, console, game, level, field, typed, secret
):
    console.allow_status(422)
    page.goto("/challenges")
    page.get_by_label("Your number").fill("37")
    page.get_by_role("radio", name=game).check()
    page.get_by_text("More options").click()
    page.get_by_role("radio", name=level).check()
    expect(page.get_by_label(field)).to_be_empty()
    page.get_by_label(field).fill(typed[0])
    tap(page, "Get the link")
    expect(page.get_by_role("alert")).to_be_visible()

    page.get_by_label(field).fill(typed)
    tap(page, "Get the link")
    challenge = made(page)
    expect(link(page, "Play it yourself")).to_have_attribute("href", path_of(challenge))
    assert (challenge["rounds"], challenge["private"], challenge["ends_at"]) == (1, False, None)
    session = post(page, f"{path_of(challenge)}/sessions")
    ended = post(page, f"/sessions/{session['id']}/forfeit")
    assert (ended["level"], ended["secret"]) == (level.lower(), secret)


def test_a_code_is_laid_by_tapping_as_many_pegs_as_its_level_takes(page):
    page.goto("/challenges")
    page.get_by_role("radio", name="Mastermind").check()
    tap(page, "red", "cyan", "Erase", "blue", "blue", "green", "yellow")
    expect(page.get_by_label("Your code")).to_have_value("rbbg")
    expect(button(page, "white")).to_have_count(0)

    page.get_by_text("More options").click()
    page.get_by_role("radio", name="Advanced").check()
    tap(page, "red", "blue", "blue", "green", "white")
    expect(page.get_by_label("Your code")).to_have_value("rbbgw")
    assert_accessible_and_fits(page)


def test_the_house_draws_and_the_authors_list_shows_progress_and_deletes(page, server):
    page.goto("/challenges")
    choose(page, "At random")
    page.get_by_label("How many rounds").fill("3")
    page.get_by_text("More options").click()
    page.get_by_label("Separate secrets").check()
    expect(page.get_by_text("nobody can pass the answers on")).to_be_visible()
    tap(page, "Get the code")
    challenge = made(page)
    assert (challenge["rounds"], challenge["separate"], challenge["private"]) == (3, True, False)

    tap(page, "Show on the big screen")
    code = page.get_by_role("dialog").get_by_role("img", name="The code")
    expect(code).to_have_text(challenge["code"])
    expect(code).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    tap(page, "Close")

    expect(page.get_by_text("live only in this browser until you sign up")).to_be_visible()
    expect(button(page, "See your secrets")).to_have_count(0)

    friend = ApiUser(server.url).as_guest()
    friend.forfeit(ok(friend.post(f"{path_of(challenge)}/sessions", json={"nickname": "Jo"}), 201))
    page.reload()
    tap(page, "Every game as CSV", "Cancel", "Jo, round 1: Gave up")
    expect(page.get_by_role("dialog")).to_have_accessible_name("This shows the answers")
    assert_accessible(page)
    link(page, "Play first").click()
    page.get_by_label("What is your name?").fill("Host")
    tap(page, "Play it yourself")
    expect_round(page, 1)
    assert {p["name"] for p in listed(page, f"{path_of(challenge)}/standings")} == {"Jo", "Host"}
    page.goto(f"{path_of(challenge)}/manage")
    tap(page, "Jo, round 1: Gave up")
    expect(page.get_by_role("dialog")).to_contain_text("you take no place if you play")
    tap(page, "Cancel")

    link(page, "All your challenges").click()
    expect(section(page, "Your challenges")).to_contain_text("0 of 2 finished")
    expect(page.get_by_label("Your number")).to_be_empty()
    tap(page, "Delete The number game, Normal", "Delete it")
    expect(page.get_by_text("Your friends sleep soundly")).to_be_visible()
    assert page.request.get(f"/api/v1{path_of(challenge)}").status == 404


@pytest.mark.parametrize(
    "settle",
    [lambda page: give_role(page, "Column 1", "Play"), lambda page: tap(page, "Play every column")],
    ids=["radio", "button"],
)
def test_a_refusal_of_a_list_goes_once_its_cause_is_settled(page, settle):
    page.goto("/challenges?source=list")
    page.get_by_label("Your words").fill("perro\tdog\ngato\tcat\npez\tfish")
    tap(page, "Get the code")
    refusal = page.get_by_text("Choose which column is played first.")
    expect(refusal).to_be_visible()
    settle(page)
    expect(refusal).to_be_hidden()
    expect(page.get_by_label("Your words")).not_to_have_attribute("aria-invalid", "true")


def test_a_pasted_list_shows_what_was_skipped_before_it_is_set(new_page):
    zone = ZoneInfo("Pacific/Auckland")
    page = new_page(timezone_id=zone.key)
    page.clock.install(time=datetime(2090, 3, 1, 20, tzinfo=UTC))  # There it is the 2nd already.
    page.goto("/challenges")
    choose(page, "A list", "Tomorrow")
    words = page.get_by_label("Your words")
    words.fill("perro\tdog\ngato\tcat\npez\tfish")
    give_role(page, "Column 1", "Play")
    expect(page.get_by_role("list", name="Three rounds")).to_contain_text("perro dog")

    page.clock.pause_at(datetime(2090, 3, 1, 21, tzinfo=UTC))  # The press beats the preview.
    words.fill("word\thint\n1. necessary\tNeeded\n2. 1984\n3. Ready, steady, go")
    tap(page, "Get the code")
    expect(page.get_by_role("alert")).to_contain_text("Look over how I read the list")
    to_check = page.get_by_role("list", name="Lines to check").get_by_role("listitem")
    expect(to_check).to_have_text(["2. 1984 Line 3. It has no letters."])
    assert listed(page, "/challenges") == []

    tap(page, "Get the code")
    challenge = made(page)
    secrets = [item["secret"] for item in listed(page, f"{path_of(challenge)}/secrets")]
    assert secrets == ["necessary", "Ready, steady, go"]
    assert post(page, f"{path_of(challenge)}/sessions")["board"]["clue"] == "Needed"
    assert challenge["private"]
    ends_at = datetime.fromisoformat(challenge["ends_at"]).astimezone(zone)
    assert (ends_at.day, ends_at.time()) == (3, time(23, 59))


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_home_page_leads_a_teacher_to_a_word_list_and_a_friend_to_one_secret(
    new_page, viewport
):
    page = new_page(viewport)
    page.goto("/")
    page.get_by_role("link", name="Set homework").click()
    expect(page.get_by_label("Your words")).to_be_visible()
    choose(page, "At random")
    page.reload()
    expect(page.get_by_label("How many rounds")).to_be_visible()

    link(page, "Parlour").click()
    page.get_by_role("link", name="Challenge a friend").click()
    expect(page.get_by_label("Your number")).to_be_visible()


def test_a_clean_list_costs_no_extra_tap_and_its_accents_count(page):
    page.goto("/challenges?source=list")
    page.get_by_label("Your words").fill("niño - a young boy\nisland\nwell-known")
    page.reload()
    expect(page.get_by_role("figure")).to_contain_text("a young boy")
    expect(page.get_by_role("list", name="Lines to check")).to_have_count(0)
    assert_accessible_and_fits(page)
    tap(page, "Get the code")
    challenge = made(page)
    secrets = [item["secret"] for item in listed(page, f"{path_of(challenge)}/secrets")]
    assert secrets == ["niño", "island", "well-known"]
    session = post(page, f"{path_of(challenge)}/sessions")
    assert post(page, f"/sessions/{session['id']}/guesses", guess="nino")["status"] == "playing"


def test_a_messy_list_and_a_class_export_are_each_put_right_in_two_taps_and_set(page):
    sign_up(page)
    page.goto("/challenges?source=list")
    page.get_by_label("Your words").fill(
        "Year 4 Spellings\nWeek 1\nknife\nthumb\nTricky ones\ncastle\nwrist\n\nHappy birthday!"
    )
    give_role(page, "Tricky ones", "Leave out")
    give_role(page, "Happy birthday!", "Play")
    expect(page.get_by_role("list", name="Five rounds")).to_contain_text("Happy birthday!")

    choose(page, "A class list")
    export = "Osoite,Huoltaja,Oppilas\n" + "".join(
        f"{name}@example.org,Eve {name},{first} {name}\n"
        for first, name in (("Ada", "Otter"), ("Bo", "Heron"), ("Cy", "Vole"))
    )
    names = page.get_by_role("group", name="The names")
    choose_file(names, "Class 4.csv", export.encode("utf-8-sig"))
    expect(names).to_contain_text("I am not sure where the names are")
    give_role(page, "Oppilas", "Name")
    expect(names.get_by_role("list", name="Six names")).to_be_visible()
    give_role(page, "Huoltaja", "Leave out")
    expect(names.get_by_role("figure").get_by_role("heading")).to_have_text("Ada Otter")
    assert_accessible_and_fits(page)
    tap(page, "Set it for the class")

    path = path_of(made(page))
    secrets = [item["secret"] for item in listed(page, f"{path}/secrets")]
    assert secrets == ["knife", "thumb", "castle", "wrist", "Happy birthday!"]
    players = [player["name"] for player in listed(page, f"{path}/players")]
    assert players == ["Ada Otter", "Bo Heron", "Cy Vole"]


def test_a_pack_leads_to_the_form_with_all_its_rounds_or_as_many_as_a_guest_may_set(new_page):
    owner, guest = new_page(), new_page()
    sign_up(owner)
    owner.goto("/packs")
    words = [f"{first}{second}" for first in "bcdfgh" for second in "aeiouylmnr"]
    owner.get_by_label("Your list").fill("\n".join(words))
    owner.get_by_label("Name of the pack").fill("Week 12")
    tap(owner, "Make the pack")
    pack_page = link(owner, "Get the link").get_attribute("href")
    guest.goto(pack_page)

    for page, rounds in ((owner, 60), (guest, 50)):
        link(page, "Set it as a challenge").click()
        expect(page.get_by_label("How many rounds")).to_have_value(str(rounds))
        page.get_by_text("More options").click()
        expect(page.get_by_text("everybody meets the same phrases")).to_be_visible()
        tap(page, "Get the code")
        challenge = made(page)
        assert (challenge["title"], challenge["rounds"]) == ("Week 12", rounds)
        assert challenge["private"]
        expect(page.get_by_text("only in this browser")).to_have_count(int(page is guest))
        expect(page.get_by_text("but not with a typed code")).to_be_visible()

    session = post(guest, f"{path_of(challenge)}/sessions")
    assert post(guest, f"/sessions/{session['id']}/forfeit")["secret"] in words


def test_a_guest_signs_up_for_a_class_list_and_comes_back_to_all_that_they_typed(page):
    page.goto("/challenges")
    choose(page, "A list", "A class list", "A date")
    page.get_by_label("Your words").fill("rhythm\nyacht")
    page.get_by_label("Title").fill("<i>Spelling</i>")
    page.get_by_label("Date and time").fill("2090-01-05T09:00")
    link(page, "Sign up").click()
    enter_credentials(page, new_name())

    names = page.get_by_label("Their names")
    names.fill(f"Ada\n{'Long' * 21}")
    to_check = page.get_by_role("list", name="Lines to check")
    expect(to_check).to_contain_text("It is longer than 80 characters.")
    names.fill("First name\tSurname\r\nAda\tByron\r\n\t\r\n=SUM(A)\t\r\n<q>x</q>\r\nada byron\r\n")
    expect(to_check).to_contain_text("ada byron Line 6. Another line has the same name.")
    give_role(page, "=SUM(A)", "Keep")
    expect(page.get_by_role("list", name="Four names")).to_contain_text("<q>x</q>")
    assert_accessible_and_fits(page)
    tap(page, "Set it for the class")

    challenge = made(page)
    expect(title(page)).to_have_text("<i>Spelling</i>")
    assert (challenge["rounds"], challenge["private"]) == (2, True)
    assert challenge["ends_at"].startswith("2090-01-0")
    players = listed(page, f"{path_of(challenge)}/players")
    assert [p["name"] for p in players] == ["Ada Byron", "=SUM(A)", "<q>x</q>", "ada byron (2)"]


def test_an_accounts_unsent_form_is_not_shown_to_the_next_user_of_the_tab(page):
    name = sign_up(page)
    page.goto("/challenges")
    page.get_by_label("Your number").fill("37")
    page.reload()
    expect(page.get_by_label("Your number")).to_have_value("37")

    page.request.post("/api/v1/auth/logout")
    post(page, "/auth/signup", username=name[1:], password=PASSWORD)
    page.reload()
    expect(page.get_by_label("Your number")).to_be_empty()


def test_cards_print_whole_and_one_can_be_looked_up_or_added(page, server):
    sign_up(page)
    names = ["=1+1", "<b>x</b>", "Chloé", *(f"Pupil {number}" for number in range(27))]
    challenge = post(page, "/challenges", game="number", title="Week 12", roster=names)
    codes = [player["code"] for player in listed(page, f"{path_of(challenge)}/players")]
    page.goto(f"{path_of(challenge)}/manage")
    expect(button(page, "Chloé")).to_be_visible()
    assert not any(code in page.content().replace("-", "") for code in codes)

    link(page, "Print the cards").click()
    expect(cards(page).get_by_role("heading")).to_have_text(names)
    printed = cards(page).locator("code").all_inner_texts()
    assert [code.replace("-", "") for code in printed] == codes
    expect(cards(page).first).to_contain_text("Week 12")
    expect(cards(page).first).to_contain_text(f"{server.url.removeprefix('http://')}/join")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 3
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.get_by_role("link")).to_have_count(0)
    page.emulate_media(media="screen")

    page.get_by_label("Find a name").fill("chloe")
    expect(cards(page).locator("code")).to_have_text([printed[2]])
    assert_accessible_and_fits(page)

    tap(page, "Add latecomers")
    page.get_by_label("Their names").fill("• Otter\n- Heron")
    expect(page.get_by_role("list", name="Two names").get_by_role("listitem")).to_have_text(
        ["Otter", "Heron"]
    )
    tap(page, "Add them")
    expect(cards(page).get_by_role("heading")).to_have_text(["Otter", "Heron"])

    link(page, "Back to the report").click()
    tap(page, "<b>x</b>")
    link(page, "See their card").click()
    expect(cards(page).locator("code")).to_have_text([printed[1]])
