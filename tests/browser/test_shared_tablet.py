"""One tablet, handed from player to player. None of them can reach its owner, or lose a round."""

import random

import pytest
from playwright.sync_api import expect

from browser.boards import board, button, post, tap
from browser.challenges import (
    code_of,
    expect_round,
    homework,
    playing_as,
    spell,
    start_as,
    type_code,
)
from browser.pages import (
    PASSWORD,
    assert_accessible_and_fits,
    enter_credentials,
    link,
    new_name,
    section,
    title,
    whoami,
)
from support.api import ApiUser, ok, refused
from support.challenges import Challenge, column

WORDS = ["tea", "jam"]
PUPILS = ["Otter", "Heron", "Stoat"]


@pytest.fixture(autouse=True)
def reads_under_way_are_refused(console):
    """Whatever a page is asking for as the device changes hands must get no answer."""
    console.allow_status(401, 409)


def name_field(page):
    return page.get_by_label("What is your name?")


def kept_guest(page, name):
    return section(page, "Who is playing?").get_by_role("button", name=name)


def log_in_as(page, author):
    """Returns somebody with the very token that the browser has."""
    login = post(page, "/auth/login", username=author.user["username"], password=PASSWORD)
    return ApiUser(author.url, login["token"])


def history_of(page):
    session = page.context.new_cdp_session(page)
    return [entry["url"] for entry in session.send("Page.getNavigationHistory")["entries"]]


def expect_nothing_of_the_teacher(page):
    if page.url != "about:blank":
        expect(page.get_by_role("heading", level=1)).to_be_attached()
        expect(section(page, "The report")).to_have_count(0)
        expect(link(page, "Manage it")).to_have_count(0)
        expect(page.get_by_role("banner").get_by_role("link", name="Log in")).to_be_visible()


@pytest.mark.parametrize(
    ("by_roster", "seed"), [(True, 1), (False, 2)], ids=["personal codes", "an open code"]
)
def test_three_pupils_take_turns_on_the_teachers_tablet_in_any_order(
    page, server, console, by_roster, seed
):
    console.allow_status(404)  # Back finds the teacher's pages and the other pupils' boards.
    chance, who = random.Random(seed), {"roster": PUPILS} if by_roster else {"private": True}
    spelling = Challenge(ApiUser(server.url).sign_up(), secrets=WORDS, **who)
    teachers_login, report = log_in_as(page, spelling.author), page.context.new_page()
    for tab in (page, report):
        tab.goto(f"{spelling.path}/manage")
        expect(section(tab, "The report")).to_be_visible()
    page.goto(spelling.path)

    # Each pupil makes one move a turn: a letter, and then the rest of the word.
    moves = {
        name: [(n, part) for n, w in enumerate(WORDS, 1) for part in (w[0], w[1:])]
        for name in PUPILS
    }
    for name in chance.sample(PUPILS * 4, 12):
        number, letters = moves[name].pop(0)
        is_new, begins = len(moves[name]) == 3, len(letters) == 1
        if by_roster:
            page.goto(f"/join/{code_of(spelling, name)}")
        else:
            tap(page, "Not you?")
            if not is_new and chance.random() < 0.5:
                kept_guest(page, name).click()
            else:
                name_field(page).fill(name if is_new else name.lower())
                tap(page, "Start")
        expect(playing_as(page)).to_have_text(name)
        if by_roster or not is_new:
            tap(
                page,
                "Start"
                if is_new
                else "Play round 2"
                if begins
                else f"Carry on with round {number}",
            )
        expect_round(page, number)
        if begins:
            with page.expect_response("**/guesses"):
                tap(page, letters.upper())
        else:
            spell(page, letters)

        for wander in chance.choices(["go_back", "go_back", "go_forward", "reload"], k=3):
            getattr(page, wander)()
            expect_nothing_of_the_teacher(page)
        expect_nothing_of_the_teacher(report)
        if chance.random() < 0.4:
            page = page.context.new_page()
        page.goto(spelling.path)
        expect(playing_as(page)).to_have_text(name)
        refused(teachers_login.get("/users/me"), 401, "unauthenticated")

    assert sorted(column(spelling.standings(), "name", "points")) == [
        (n, 400) for n in sorted(PUPILS)
    ]
    assert sum(column(spelling.report(), "seen_before")) == 4
    report.goto(f"/login?next={spelling.path}/manage")
    if not by_roster:
        expect(report.get_by_role("checkbox", name=f"played as {name}")).not_to_be_checked()
    enter_credentials(report, spelling.author.user["username"])
    expect(section(report, "The report")).to_contain_text("Answer already shown on their device")


@pytest.mark.parametrize("way", ["the open code", "Lend this device"])
def test_a_teachers_tablet_is_lent_by_her_own_open_code_or_by_one_button(page, server, way):
    spelling = Challenge(ApiUser(server.url).sign_up(), secrets=WORDS)
    teachers_login = log_in_as(page, spelling.author)
    if way == "the open code":
        page.goto("/")
        page.get_by_label("Have a code?").fill(spelling.made["code"])
        tap(page, "Join")
    else:
        page.goto(f"{spelling.path}/manage")
        tap(page, way)
    start_as(page, "Otter")
    refused(teachers_login.get("/users/me"), 401, "unauthenticated")
    assert column(spelling.players(), "name") == ["Otter"]


def test_a_card_has_a_home_of_its_own_and_leaving_it_leads_to_nobody(page, server, console):
    console.allow_status(403)
    spelling = homework(server, roster=["Otter", "Heron"])
    log_in_as(page, spelling.author)
    code = code_of(spelling, "Otter")
    page.goto(f"/join/{code}")
    tap(page, "Start", "Give up", "Yes, give up")
    link(page, "Review").click()
    expect(link(page, "Back to the board")).to_be_visible()
    assert not any(code in address for address in history_of(page))

    page.goto(homework(server, roster=["Otter"]).path)
    expect(page.get_by_text("Everybody here has a code of their own")).to_be_visible()
    for path in ("/signup", "/"):
        page.goto(path)
        expect(section(page, "To do")).to_contain_text("1 of 3 done")
    assert_accessible_and_fits(page)
    tap(page, "Not you?")
    type_code(page, code_of(spelling, "Heron"))
    expect(playing_as(page)).to_have_text("Heron")
    page.goto("/")
    tap(page, "Not you?")
    expect(title(page)).not_to_have_text("Where were we?")
    assert whoami(page) is None


def test_a_guest_who_lent_their_phone_to_a_code_is_offered_on_the_home_page(page, server):
    post(page, "/auth/guest")
    post(page, "/sessions", game="number")
    page.goto(f"/join/{code_of(homework(server, roster=['Otter']), 'Otter')}")
    expect(playing_as(page)).to_have_text("Otter")
    page.goto("/")
    tap(page, "Not you?")
    expect(kept_guest(page, "A guest")).to_be_visible()
    assert_accessible_and_fits(page)
    kept_guest(page, "A guest").click()
    expect(section(page, "Where were we?")).to_contain_text("Resume your game")


def test_signing_up_names_the_last_pupil_and_can_leave_them_their_homework(page, server):
    spelling = homework(server)
    page.goto(spelling.path)
    start_as(page, "Otter")
    page.goto("/signup")
    expect(page.get_by_text("You have been playing as Otter")).to_be_visible()
    assert_accessible_and_fits(page)
    tap(page, "Not you?")
    expect(page.get_by_text("comes with you")).to_have_count(0)
    enter_credentials(page, name := new_name())
    link(page, name).click()
    tap(page, "Log out")
    expect(kept_guest(page, "Otter")).to_be_visible()


def test_a_name_typed_in_a_second_tab_does_not_rename_the_pupil_of_the_first(page, server):
    spelling, second = homework(server), page.context.new_page()
    for tab in (page, second):
        tab.goto(spelling.path)
    name_field(second).fill("Heron")
    start_as(page, "Otter")
    tap(second, "Start")
    expect(playing_as(second)).to_have_text("Otter")
    assert column(spelling.players(), "name") == ["Otter"]


@pytest.mark.parametrize("answer", ["a password", "Hand over without one", "Not now"])
def test_a_guest_who_has_set_a_challenge_is_asked_for_a_password_before_lending(
    page, server, answer
):
    teacher = ApiUser(server.url, post(page, "/auth/guest")["token"])
    spelling, name = Challenge(teacher, secrets=WORDS), new_name()
    page.goto(spelling.path)
    tap(page, "Not you?")
    dialog = page.get_by_role("dialog", name="Choose a password first")
    expect(dialog.get_by_label("Username")).to_be_visible()
    assert_accessible_and_fits(page)
    if answer == "a password":
        enter_credentials(page, name)
    else:
        tap(page, answer)
    expect(dialog).to_have_count(0)
    expect(name_field(page)).to_have_count(int(answer != "Not now"))
    expect(kept_guest(page, "A guest")).to_have_count(int(answer == "Hand over without one"))
    if answer == "a password":
        assert whoami(page) is None
        teacher.use_login(teacher.log_in(name), 200)
    assert column(teacher.all_of("/challenges"), "id") == [spelling.id]


@pytest.mark.parametrize("brings", [True, False])
def test_logging_in_offers_to_bring_the_guest_who_can_otherwise_be_picked_again(
    page, server, brings
):
    member = ApiUser(server.url).sign_up()
    spelling = Challenge(ApiUser(server.url, post(page, "/auth/guest")["token"]), secrets=WORDS)
    page.goto("/login?next=/account")
    offer = page.get_by_role("checkbox", name="Bring this guest")
    expect(offer).to_be_checked()
    assert_accessible_and_fits(page)
    offer.set_checked(brings)
    enter_credentials(page, member.user["username"])
    expect(button(page, "Log out")).to_be_visible()
    assert column(member.all_of("/challenges"), "id") == [spelling.id] * brings
    if not brings:
        tap(page, "Log out")
        expect(link(page, "Log in").first).to_be_visible()
        page.goto("/")
        kept_guest(page, "A guest").click()
        expect(section(page, "Where were we?")).to_contain_text("Your report")


def test_a_report_that_wakes_offline_on_a_lent_tablet_is_not_shown(page, server, console):
    console.allow_lost_requests()
    spelling = homework(server, roster=["Otter"])
    log_in_as(page, spelling.author)
    page.goto(f"{spelling.path}/manage")
    expect(section(page, "The report")).to_contain_text("Otter")
    page.context.set_offline(True)
    # Playwright turns the back-forward cache off, so this is what a page kept there would find.
    page.evaluate("""() => {
        localStorage.removeItem('parlour:user');
        dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}));
    }""")
    expect(page.get_by_text("Otter")).to_have_count(0)


def test_a_board_whose_card_has_been_replaced_is_not_shown(page, server, console):
    console.allow_status(401, 404)
    spelling = homework(server, roster=["Otter"])
    page.goto(f"/join/{code_of(spelling, 'Otter')}")
    tap(page, "Start")
    expect(board(page)).to_be_visible()
    otter = spelling.players()[0]["player"]
    ok(spelling.author.post(f"/groups/{spelling.id}/members/{otter}/code"))
    page.keyboard.press("t")
    expect(board(page)).to_have_count(0)


def test_a_pupil_in_a_tab_that_1_1_0_lent_plays_on_and_the_teacher_is_logged_out(page, server):
    spelling = Challenge(ApiUser(server.url).sign_up(), secrets=WORDS)
    teachers_login, pupil = log_in_as(page, spelling.author), spelling.guest("Otter")
    page.goto("/rules")
    lend = "(tab) => { sessionStorage['parlour:tab'] = JSON.stringify(tab) }"
    page.evaluate(lend, {"challenge": spelling.id, "token": pupil.token})
    page.goto(spelling.path)
    expect(playing_as(page)).to_have_text("Otter")
    refused(teachers_login.get("/users/me"), 401, "unauthenticated")
