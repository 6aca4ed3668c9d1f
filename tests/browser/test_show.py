"""The show, on a television and on phones."""

import re

import pytest
from playwright.sync_api import expect

from browser.boards import post
from browser.checks import SMALL_PHONE, assert_accessible, assert_no_sideways_scroll
from parlour.features.shows import moves, pacing
from support.api import PASSWORD
from support.groups import Group
from support.shows import Show, Wheel

TELEVISION = {"width": 1920, "height": 1080}


@pytest.fixture
def wheel(monkeypatch):
    """It stops where it is told, and the stage takes little time over anything."""
    for name, seconds in {"SPIN": 0.3, "SOLVE": 1, "THINKING": 0.2, "TILES": (0, 0, 0)}.items():
        monkeypatch.setattr(pacing, name, seconds)
    monkeypatch.setattr(moves, "RANDOM", wheel := Wheel())
    return wheel


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def says(page, text):
    expect(page.get_by_role("log")).to_contain_text(re.compile(text))


def seat(page, name):
    return page.get_by_role("list", name="Seats").get_by_role("listitem").filter(has_text=name)


def hosted(new_page, app, viewport=TELEVISION, **options):
    """The host's page of a show that has begun."""
    host, page = app.member(), new_page(viewport, app.url, **options.pop("page", {}))
    page.goto("rules")
    post(page, "/auth/login", username=host.user["username"], password=PASSWORD)
    show = Show(host, *options.pop("seats", ["Ann", "Ben"]), **options).start()
    page.goto(f"shows/{show.id}")
    return show, page


def test_an_evening_with_two_phones_two_people_without_and_a_computer(new_app, new_page, wheel):
    app = new_app()
    tv, otter, heron = (new_page(size, app.url) for size in (TELEVISION, SMALL_PHONE, SMALL_PHONE))
    tv.goto("")
    tv.get_by_role("link", name="Play together").click()
    tv.get_by_role("link", name="The show").click()
    tv.get_by_role("combobox", name="Phrases", exact=True).select_option("My own, typed here")
    tv.get_by_label("Your phrases").fill("Bubble bath\nRocking chair\nTea leaves\nPumpkin pie")
    expect(tv.get_by_role("status")).to_contain_text("phrases")
    press(tv, "Open the lobby")
    for name in ("Gran", "Tim"):
        tv.get_by_label("Somebody with no phone").fill(name)
        press(tv, "Add")
        expect(tv.get_by_text(name)).to_be_visible()
    press(tv, "Add a computer")
    code = re.sub(r"\W", "", tv.get_by_role("img", name="The code").inner_text())
    for phone, name in ((otter, "Otter"), (heron, "Heron")):
        phone.goto(f"join/{code}")
        phone.get_by_label("What is your name?").fill(name)
        press(phone, "Take a seat")
        expect(phone.get_by_role("heading", name=name)).to_be_visible()
    press(tv, "Change Tim’s seat")
    tv.get_by_label("Free vowels").check()
    press(tv, "Save")
    for page in (tv, otter):
        assert_accessible(page)
    press(tv, "Start the show")

    # Gran plays by the laptop's keyboard, and Tim by its mouse.
    wheel.stops = [600, "bankrupt", "lose_turn"]
    says(tv, "Round 1 opens with Gran")
    tv.keyboard.press("Space")
    says(tv, "600 for each tile")
    tv.keyboard.press("b")
    expect(seat(otter, "Gran")).to_contain_text("2,400")
    says(tv, "Go on")
    tv.keyboard.press("Space")
    says(heron, "Bankrupt! Gran loses 2,400")
    press(tv, "Free vowel")
    press(tv, "O")
    says(tv, "Cog loses a turn")

    # Otter flicks the wheel, reloads, and fills in the tiles.
    says(otter, "Over to Otter")
    expect(heron.get_by_role("button", name="Spin")).to_have_count(0)
    box = otter.locator(".deck").bounding_box()
    otter.mouse.move(box["x"] + 100, box["y"] + 70)
    otter.mouse.down()
    otter.mouse.move(box["x"] + 220, box["y"] + 70)
    otter.mouse.up()
    says(otter, "500 for each tile")
    otter.reload()
    press(otter, "L")
    press(otter, "Solve")
    for key in "UEATH":
        press(otter, key)
    for page in (tv, otter):
        assert_accessible(page)
    assert_no_sideways_scroll(otter)
    press(otter, "That’s it!")

    # Tim says it aloud, and somebody types.
    says(tv, "Round 2 opens with Tim")
    press(tv, "Solve")
    tv.keyboard.type("rocking chair\n")
    wheel.stops = ["lose_turn"]
    press(otter, "Pass")
    press(tv, "Play for Heron")
    expect(heron.get_by_role("button", name="Pass")).to_be_enabled()
    press(tv, "Spin")
    for name in ("V", "Spin", "L", "Spin", "T"):
        press(heron, name)
    press(heron, "Solve")
    heron.keyboard.type("eaeaes\n")

    says(tv, "The bonus round is yours, Heron")
    for key in ("P", "M", "K", "I", "Turn the tiles"):
        press(heron, key)
    for key, said in (("O", "That is not it"), ("U", "The winner, with 6,500: Heron")):
        press(heron, key)
        press(heron, "That’s it!")
        says(tv, said)
    assert_accessible(tv)
    tv.get_by_role("link", name="Play again").click()
    tv.get_by_label("Your phrases").fill("Hot dog\nIce cream")
    expect(tv.get_by_role("status")).to_contain_text("phrases")
    press(tv, "Open the lobby")
    expect(tv.get_by_role("heading", name="Seats taken: 5 of 8")).to_be_visible()
    expect(otter.get_by_role("heading", name="Otter")).to_be_visible()


def test_a_spins_result_shows_nowhere_until_the_wheel_stops_even_after_a_reload(
    new_app, new_page, wheel, monkeypatch
):
    app = new_app()
    show, tv = hosted(new_page, app, secrets=["Bubble bath", "Jam"])
    wheel.stops = [600, "bankrupt"]
    show.move("spin")
    show.move("consonant", "b")
    monkeypatch.setattr(pacing, "SPIN", 3600)
    show.move("spin")
    for _ in range(2):
        says(tv, "Ann spins")
        expect(seat(tv, "Ann")).to_contain_text("2,400")
        expect(seat(tv, "Ann")).to_have_attribute("aria-current", "true")
        assert "Bankrupt" not in tv.locator("body").inner_text()
        tv.reload()
    app.clock.advance(hours=1)
    tv.reload()
    says(tv, "Bankrupt")


def test_the_wheel_turns_and_stops_on_the_wedge_that_was_drawn(new_app, new_page, wheel):
    wheel.stops = [850, 250]
    _, tv = hosted(
        new_page,
        new_app(),
        secrets=["Bubble bath", "Jam"],
        page={"reduced_motion": "no-preference"},
    )
    under_the_pointer = """() => {
        const { x, y, width } = document.querySelector('.wheel .fixed').getBoundingClientRect();
        const all = document.elementsFromPoint(x + width / 2, y + width / 6);
        return all.find((each) => each.closest('.face g')).closest('g').textContent;
    }"""
    for value, key in (("850", "B"), ("250", "L")):
        press(tv, "Spin")
        says(tv, f"{value} for each tile")
        assert tv.evaluate(under_the_pointer).strip() == value
        press(tv, key)


def test_one_tap_starts_a_show_against_two_computers_and_it_can_be_left(new_app, new_page, wheel):
    phone = new_page(SMALL_PHONE, new_app().url)
    phone.goto("")
    phone.get_by_role("link", name="The show Spin").click()
    expect(phone.get_by_role("list", name="Seats").get_by_role("listitem")).to_have_count(3)
    expect(phone.get_by_role("button", name="Spin")).to_be_in_viewport(ratio=1)
    address, wheel.stops = phone.url, ["lose_turn"] * 2
    press(phone, "Pass")
    says(phone, "Sprocket loses a turn")
    phone.go_back()
    phone.get_by_role("link", name="Back to the wheel").click()
    expect(phone).to_have_url(address)
    for name in ("Options", "End the show", "End it", "Play again"):
        press(phone, name)
    says(phone, "Cog|Sprocket|Guest")
    expect(phone.get_by_role("heading", name="Round 1 of 3")).to_be_visible()


def test_a_class_plays_in_teams_that_are_drawn_in_one_tap(new_app, new_page, wheel):
    app = new_app()
    teacher = app.member()
    year = Group(teacher, "Ann", "Ben", "Cy", "Di")
    board, pupil = new_page(TELEVISION, app.url), new_page(SMALL_PHONE, app.url)
    board.goto("rules")
    post(board, "/auth/login", username=teacher.user["username"], password=PASSWORD)
    board.goto(f"groups/{year.id}")
    board.get_by_role("link", name="Put on a show").click()
    packs = board.get_by_role("combobox", name="Phrases", exact=True)
    expect(packs).to_have_value("house-for-children")
    press(board, "Open the lobby")
    press(board, "Draw 2 teams")
    expect(board.get_by_role("heading", name="Seats taken: 2 of 8")).to_be_visible()
    otter = teacher.all_of("/shows")[0]["seats"][0]["members"][0]
    pupil.goto(f"join/{year.member(otter)['code']}")
    pupil.get_by_role("link", name="Join the show").click()
    expect(pupil.get_by_role("heading", name="Otters")).to_be_visible()
    press(board, "Start the show")
    press(pupil, "Spin")
    says(board, "A consonant, please, Otters")


@pytest.mark.parametrize(
    ("secret", "key"),
    [("صباح الخير", "ب"), ("안녕 친구", "ㄴ"), ("नमस्ते दुनिया", "न"), ("你好世界", None)],
)
def test_it_is_played_in_any_alphabet(new_app, new_page, wheel, secret, key):
    _, phone = hosted(new_page, new_app(), SMALL_PHONE, secrets=[secret], bonus=False)
    press(phone, "Spin")
    press(phone, key) if key else phone.get_by_label("A letter").fill(secret[0])
    if not key:
        press(phone, "Turn the tiles")
    press(phone, "Solve")
    phone.get_by_label("The missing letters").fill(secret)
    press(phone, "That’s it!")
    says(phone, "The winner")
