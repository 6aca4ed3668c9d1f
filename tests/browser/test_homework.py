"""Homework from the pack to the marks, through the screens alone."""

from datetime import UTC, datetime, timedelta
from functools import partial

from playwright.sync_api import expect

from browser.boards import button, fetch_session, game_over, post, tap
from browser.challenges import download, expect_round, playing_as, spell, type_code
from browser.checks import DESKTOP
from browser.pages import assert_accessible_and_fits, enter_credentials, link, new_name, section
from support.api import ApiUser
from support.challenges import Challenge, column

TABLET = {"width": 820, "height": 1180}
# They are dealt in any order, and each is won by its own letters.
WORDS = {3: "tea", 4: "milk"}


def word_on(page):
    return WORDS[len(fetch_session(page)["board"]["template"])]


def test_a_pack_is_set_as_homework_and_the_report_agrees_with_what_three_pupils_did(
    new_page, under_a_path
):
    new_page = partial(new_page, base_url=under_a_path)
    teacher = new_page(DESKTOP)
    teacher.goto("packs")
    link(teacher, "Sign up").click()
    enter_credentials(teacher, new_name())
    teacher.get_by_label("Your list").fill("1. tea\n2. milk")
    teacher.get_by_label("Name of the pack").fill("Week 12")
    tap(teacher, "Make the pack")
    link(teacher, "Set it as a challenge").click()
    teacher.get_by_role("radio", name="A class list").check()
    teacher.get_by_label("Their names").fill("Otter\n=Sum\nHeron\nMole")
    tap(teacher, "Set it for the class")
    link(teacher, "Print the cards").click()
    cards = teacher.get_by_role("list", name="Cards").locator("code")
    expect(cards).to_have_count(4)
    otter, sums, heron, _ = cards.all_inner_texts()
    address = f"{under_a_path.removeprefix('http://')}/join"
    expect(teacher.get_by_role("list", name="Cards")).to_contain_text(address)
    teacher.go_back()

    tablet = new_page(TABLET)
    tablet.goto("./")
    type_code(tablet, otter)
    tap(tablet, "Start")
    expect_round(tablet, 1)
    first = word_on(tablet)
    (second,) = set(WORDS.values()) - {first}
    spell(tablet, first)
    tap(tablet, "Next round")
    expect_round(tablet, 2)
    spell(tablet, "z" + second)
    tap(tablet, "Not you?")
    type_code(tablet, sums)
    expect(playing_as(tablet)).to_have_text("=Sum")
    tap(tablet, "Start", "Give up", "Yes, give up")
    expect(button(tablet, "Next round")).to_be_visible()

    phone, laptop = new_page(), new_page(DESKTOP)
    phone.goto("./")
    type_code(phone, heron)
    tap(phone, "Start")
    spell(phone, first)
    tap(phone, "Next round")
    expect_round(phone, 2)
    with phone.expect_response("**/guesses"):
        tap(phone, "Q")
    laptop.goto("./")
    type_code(laptop, heron)
    tap(laptop, "Carry on with round 2")
    spell(laptop, "x" + second)
    expect(game_over(laptop, "You win")).to_contain_text("166 points")
    link(laptop, "See how you did").click()
    expect(section(laptop, "All done!")).to_contain_text("366")

    teacher.reload()
    cells = teacher.locator("tbody td button")
    expect(cells).to_have_count(5)
    assert cells.evaluate_all("cells => cells.map((cell) => cell.ariaLabel)") == [
        "Otter, round 1: Solved",
        "Otter, round 2: Solved",
        "=Sum, round 1: Gave up",
        "Heron, round 1: Solved",
        "Heron, round 2: Solved",
    ]
    expect(teacher.locator("tbody td:last-child")).to_have_text(["383", "0", "366", "0"])
    games = download(teacher, "Every game as CSV")
    assert column(games, "name", "secret", "status", "points", "guesses") == [
        ("Otter", first, "won", "200", " | ".join(first.upper())),
        ("Otter", second, "won", "183", " | ".join(f"Z{second.upper()}")),
        ("'=Sum", first, "forfeited", "0", ""),
        ("Heron", first, "won", "200", " | ".join(first.upper())),
        ("Heron", second, "won", "166", " | ".join(f"QX{second.upper()}")),
    ]


def test_the_home_page_leads_to_the_report_of_homework_until_it_is_two_weeks_past(page, server):
    teacher = ApiUser(server.url, post(page, "/auth/guest")["token"])
    today = datetime.now(UTC)
    due = (today + timedelta(days=7)).isoformat()
    Challenge(teacher, title="No deadline", secrets=["Tea", "Jam"])
    week = Challenge(teacher, title="Week 3", secrets=["Tea"], private=True, ends_at=due)
    Challenge(teacher, title="For a friend", secret="Bun")
    week.play(week.guest("Otter"), "tea")
    week.guest("Heron")

    page.goto("/")
    cards = section(page, "Where were we?").get_by_role("link")
    expect(cards).to_contain_text(
        ["Week 3 Your report: 1 of 2 finished", "No deadline Your report: nobody has joined"]
    )
    expect(cards).to_have_count(2)
    assert_accessible_and_fits(page)
    cards.first.click()
    expect(section(page, "The report")).to_contain_text("Otter")

    post(page, "/sessions", game="number")  # Its card shows that the row has loaded.
    clock = {"addresses": []}
    page.route("**/api/v1/server", lambda route: route.fulfill(json=clock))
    for days, left in ((20, 1), (22, 0)):
        clock["now"] = (today + timedelta(days=days)).isoformat()
        page.goto("/")
        expect(cards.last).to_contain_text("Resume your game")
        expect(cards.filter(has_text="Your report")).to_have_count(left)
