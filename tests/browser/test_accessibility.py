import re

import pytest
from playwright.sync_api import expect

from browser.boards import (
    board,
    button,
    guesses_made,
    hint_button,
    host_line,
    open_new_game,
    start_game,
    tap,
)
from browser.checks import DESKTOP, PHONE, assert_accessible, assert_no_sideways_scroll

LONGEST_PHRASE = "Без труда не выловишь и рыбку из пруда, " * 2 + "говорят рыбаки нам"
ELEVEN_ROWS = ["rrggbbyy", "ccmmooww", "rgbycmwo"] * 3 + ["wwwwwwww", "rgbycomw"]

# Each board at its most crowded: how it is dealt, the keys of a move, and what the host answers.
FULLEST_BOARDS = {
    "number": ({"guesses": [50, 75, 75], "secret": 68}, "10\n", "10 is too low"),
    "wheel": ({"guesses": "аоежз", "secret": LONGEST_PHRASE}, "?", "With my compliments"),
    "mastermind": (
        {"guesses": ELEVEN_ROWS[:-1], "secret": "rgbycmow", "level": "advanced"},
        f"{ELEVEN_ROWS[-1]}\n",
        "6 in place",
    ),
}


def assert_all_in_view(page):
    assert page.evaluate("document.documentElement.scrollHeight") <= PHONE["height"]
    expect(host_line(page)).to_be_in_viewport(ratio=1)
    expect(button(page, "Give up")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("path", "last_to_load"),
    [
        ("/", "New ones in"),
        ("/rules", "Say this is my code"),
        ("/credits", "Below stairs"),
        ("/nightmare/wheel", "Add a tile"),
        ("/challenges", "sleep soundly"),
        ("/join", "on a card with your name"),
        ("/no/such/room", "No such room"),
    ],
)
def test_a_page_passes_axe_and_fits_a_small_phone(page, path, last_to_load):
    start_game(page, "number")
    page.goto(path)
    expect(page.get_by_text(last_to_load)).to_be_visible()

    assert_accessible(page)
    assert_no_sideways_scroll(page)


@pytest.mark.parametrize("game", FULLEST_BOARDS)
def test_a_crowded_board_and_its_ending_pass_axe_and_need_no_scrolling(page, game):
    options, keys, answer = FULLEST_BOARDS[game]
    open_new_game(page, game, **options)
    page.keyboard.type(keys)
    expect(host_line(page)).to_contain_text(answer)

    assert_all_in_view(page)
    expect(board(page).get_by_role("listitem").last).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)
    assert_no_sideways_scroll(page)

    tap(page, "Give up", "Yes, give up")
    expect(button(page, "Another game")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    assert_no_sideways_scroll(page)


@pytest.mark.parametrize(
    "options",
    [
        {"game": "number"},
        {"game": "wheel", "template": "_" * 20},
        {"game": "mastermind", "level": "advanced"},
    ],
    ids=lambda options: options["game"],
)
def test_a_nightmare_board_passes_axe_and_needs_no_scrolling(page, options):
    open_new_game(page, mode="nightmare", **options)

    assert_all_in_view(page)
    assert_accessible(page)
    assert_no_sideways_scroll(page)


def test_a_board_and_its_dialog_pass_axe_on_a_desktop(new_page):
    page = new_page(DESKTOP)
    open_new_game(page, "mastermind", ["rrgg"], secret="rgby")
    assert_accessible(page)

    tap(page, "Give up")
    expect(button(page, "Play on")).to_be_focused()
    assert_accessible(page)


def luminance(colour):
    channels = [int(channel) / 255 for channel in re.findall(r"\d+", colour)]
    red, green, blue = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    ]
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_text_stands_out_on_the_baize_whose_gradient_axe_cannot_judge(page):
    open_new_game(page, "number")

    def token(name):
        paint = """(table, name) => {
            table.style.color = `var(--${name})`;
            return getComputedStyle(table).color;
        }"""
        return luminance(board(page).evaluate(paint, name))

    for text in ("ink", "ink-soft", "accent", "good", "bad"):
        for ground in ("green", "brown"):
            assert (token(text) + 0.05) / (token(ground) + 0.05) >= 4.5, (text, ground)


def test_every_tile_of_a_twenty_letter_word_shows_on_a_small_phone(new_page):
    page = new_page({"width": 320, "height": 568})
    open_new_game(page, "wheel", "in", secret="Internationalisation")

    tiles = page.locator(".cell")
    expect(tiles).to_have_count(20)
    for tile in tiles.all():
        expect(tile).to_be_in_viewport(ratio=0.99)
    assert_no_sideways_scroll(page)


def test_playing_by_touch_never_focuses_a_field_which_would_open_the_phones_keyboard(new_page):
    page = new_page(has_touch=True, is_mobile=True)
    page.add_init_script("""
        window.focused = [];
        addEventListener('focusin', (event) => focused.push(event.target.tagName));
    """)
    open_new_game(page, "number", secret=68)
    for name in ("5", "0", "Guess"):
        button(page, name).tap()

    expect(host_line(page)).to_contain_text("50 is too low")
    assert set(page.evaluate("focused")) == {"MAIN", "BUTTON"}


def test_the_focus_survives_a_move(page):
    open_new_game(page, "mastermind", secret="rgby")
    field = page.get_by_label("Or type the initials")
    field.press_sequentially("rrgg\n")
    expect(host_line(page)).to_contain_text("1 in place")
    expect(field).to_be_focused()

    hint_button(page).press("Enter")
    expect(hint_button(page)).to_have_accessible_name("Hint 0 left")
    expect(hint_button(page)).to_be_focused()


def test_single_keys_act_only_on_the_board_and_combinations_are_the_browsers(page):
    open_new_game(page, "wheel", secret="Lamp")
    for combination in ("Control+a", "Alt+b", "Meta+c"):
        page.keyboard.press(combination)
    button(page, "Mute").press("d")
    page.get_by_label("A letter, or the whole phrase").press("e")

    board(page).press("l")
    expect(host_line(page)).to_contain_text("L appears once")
    assert guesses_made(page) == ["L"]


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion_is_honoured(new_page, motion, moves):
    page = new_page(reduced_motion=motion)
    page.add_init_script("""
        window.moved = false;
        for (const type of ['animationstart', 'transitionrun'])
            addEventListener(type, () => (moved = true));
    """)
    open_new_game(page, "wheel", "a", secret="Ah")
    page.keyboard.press("h")
    expect(page.get_by_role("heading", name="You win")).to_be_visible()

    two_frames = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
    assert page.evaluate(f"{two_frames}.then(() => moved)") is moves
