from playwright.sync_api import expect

from browser.boards import (
    button,
    fetch_session,
    game_over,
    guesses_made,
    host_line,
    open_new_game,
    tap,
)


def test_it_is_won_by_keyboard_alone_and_each_result_is_announced(page):
    open_new_game(page, "mastermind", secret="rgby")

    page.keyboard.type("rrgg\n")
    expect(host_line(page)).to_have_text(
        "1 in place, 1 misplaced. You played red, red, green, green. Eleven rows left."
    )
    row = page.get_by_role("list", name="Rows").get_by_role("listitem")
    expect(row.get_by_role("img")).to_have_accessible_name("red, red, green, green")
    expect(row).to_contain_text("1 in place, 1 misplaced")
    page.keyboard.type("rgbc")
    page.keyboard.press("Backspace")
    page.keyboard.type("y\n")

    expect(page.get_by_role("heading", name="You win")).to_be_focused()


def test_it_is_lost_by_tapping_pegs_and_the_code_comes_out(page):
    open_new_game(page, "mastermind", ["cccc"] * 11, secret="rgby")
    tap(page, "red", "green", "yellow", "blue", "Guess")

    expect(host_line(page)).to_contain_text("2 in place, 2 misplaced.")
    secret = game_over(page, "The house wins").get_by_role("img")
    expect(secret).to_have_accessible_name("red, green, blue, yellow")


def test_a_held_peg_stays_for_the_next_row(page):
    open_new_game(page, "mastermind", secret="rgby")
    tap(page, "cyan", "green", "cyan", "cyan", "Hold peg 2", "Guess")
    expect(button(page, "Peg 1: empty")).to_be_visible()
    expect(button(page, "Peg 2: green")).to_be_visible()

    tap(page, "red", "blue", "yellow", "Guess")
    expect(game_over(page, "You win")).to_be_visible()


def test_h_takes_a_hint_which_stays_in_view(page):
    open_new_game(page, "mastermind", secret="rgby")
    page.keyboard.press("h")
    expect(host_line(page)).to_contain_text("I lift a corner")
    hint = fetch_session(page)["hints"][0]
    code = ["hidden"] * 4
    code[hint["position"]] = hint["colour"]

    page.keyboard.type("cccc\n")
    expect(host_line(page)).to_contain_text("0 in place")
    expect(page.get_by_role("img", name=f"The code: {', '.join(code)}")).to_be_in_viewport()


def test_the_field_and_the_pegs_are_one_row_which_is_sent_only_when_it_is_whole(page):
    open_new_game(page, "mastermind", secret="rgby")
    field = page.get_by_label("Or type the initials")
    field.fill("ccccc")
    tap(page, "Guess")
    expect(host_line(page)).to_contain_text("Give 4 pegs")
    field.fill("cyan, cyan")
    expect(button(page, "Peg 2: cyan")).to_be_visible()
    tap(page, "Erase", "Guess")
    expect(host_line(page)).to_contain_text("Three more pegs")

    tap(page, "green", "red", "red", "Peg 1: cyan")
    expect(field).to_have_value("_grr")
    tap(page, "red", "Hold peg 2", "Guess")
    expect(field).to_be_empty()
    assert guesses_made(page) == [["red", "green", "red", "red"]]

    field.press_sequentially("rby\n")
    expect(game_over(page, "You win")).to_be_visible()


def test_a_new_challenge_drops_a_code_that_was_chosen_for_another_board(page):
    page.goto("/challenges")
    page.get_by_text("More options").click()
    page.get_by_role("radio", name="Mastermind").check()
    page.get_by_role("radio", name="Intermediate").check()
    field = page.get_by_label("Your code")
    field.fill("rgbyco")
    expect(field).to_have_attribute("autocorrect", "off")
    page.get_by_role("radio", name="Beginner").check()
    expect(field).to_be_empty()

    page.get_by_role("radio", name="Wheel of Fortune").check()
    page.get_by_label("Your phrase").fill("Tea for two")
    page.get_by_role("radio", name="Hard").check()
    expect(page.get_by_label("Your phrase")).to_have_value("Tea for two")
    expect(page.get_by_label("Your phrase")).to_have_attribute("autocorrect", "off")
