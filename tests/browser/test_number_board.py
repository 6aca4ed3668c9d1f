from playwright.sync_api import expect

from browser.boards import (
    board,
    fetch_session,
    game_over,
    hint_button,
    host_line,
    open_new_game,
    tap,
)


def test_it_is_won_by_keyboard_alone_and_each_result_is_announced(page):
    open_new_game(page, "number", secret=68)
    expect(host_line(page)).to_contain_text("do take the hints")

    page.keyboard.type("50\n")
    expect(host_line(page)).to_have_text("50 is too low. It is from 51 to 100. Four guesses left.")
    page.keyboard.press("h")
    expect(host_line(page)).to_contain_text("Between ourselves, it is from 51 to 75.")
    expect(hint_button(page)).to_have_accessible_name("Hint 1 left")
    page.keyboard.type("69")
    page.keyboard.press("Backspace")
    page.keyboard.type("8\n")

    expect(host_line(page)).to_contain_text("68 is correct.")
    expect(page.get_by_role("heading", name="You win")).to_be_focused()
    expect(page.get_by_role("list", name="Guesses").get_by_role("listitem")).to_have_text(
        ["50 too low", "68 correct"]
    )


def test_it_is_lost_on_the_keypad_and_the_ending_shows_the_secret(page):
    open_new_game(page, "number", [1, 2, 3, 4], secret=68)
    tap(page, "9", "9", "Guess")

    expect(host_line(page)).to_contain_text("99 is too high.")
    expect(game_over(page, "The house wins")).to_contain_text("The secret was 68")


def test_the_host_passes_on_the_remark_about_a_useless_guess_even_on_the_last_try(page):
    open_new_game(page, "number", [50, 51, 52], secret=68)
    page.keyboard.type("25\n")

    expect(host_line(page)).to_contain_text("25 is too low.")
    expect(host_line(page)).to_contain_text(fetch_session(page)["turns"][3]["remark"]["text"])

    page.keyboard.type("50\n")
    expect(game_over(page, "The house wins")).to_be_visible()
    expect(host_line(page)).to_contain_text(fetch_session(page)["turns"][4]["remark"]["text"])


def test_a_guess_that_cannot_be_read_is_explained_and_left_in_the_field(page, console):
    console.allow_status(422)
    open_new_game(page, "number", secret=68)
    field = page.get_by_label("Your guess")
    field.fill("101")
    field.press("Enter")

    expect(host_line(page)).to_contain_text("a whole number from 1 to 100")
    expect(field).to_have_value("101")
    expect(board(page)).to_contain_text("5 guesses left")


def test_the_hard_level_neither_shows_nor_announces_the_range(page):
    open_new_game(page, "number", [50], level="hard", secret=68)

    expect(host_line(page)).to_have_text("50 is too low. Four guesses left.")
    expect(board(page)).not_to_contain_text("100")
    expect(hint_button(page)).to_have_count(0)


def test_the_keys_work_on_a_keyboard_of_another_script(page):
    open_new_game(page, "number", secret=68)
    for key, code in (("٥", "Digit5"), ("٠", "Digit0"), ("Enter", "Enter")):
        board(page).dispatch_event("keydown", {"key": key, "code": code})
    expect(host_line(page)).to_contain_text("50 is too low")
    board(page).dispatch_event("keydown", {"key": "р", "code": "KeyH"})
    expect(host_line(page)).to_contain_text("75")
