"""Lost requests, hasty fingers, second tabs and reloads."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from browser.boards import (
    board,
    button,
    fetch_session,
    game_over,
    guesses_made,
    hint_button,
    host_line,
    open_board,
    open_new_game,
    post,
    start_game,
    tap,
)
from browser.checks import DESKTOP, SMALL_PHONE
from browser.pages import new_game_button
from support.servers import wait_until

BAD_CONNECTION = "Bad connection"


def test_a_move_whose_answer_was_lost_is_sent_again_with_its_key_and_counts_once(page, console):
    console.allow_lost_requests()
    open_new_game(page, "number", secret=68)
    held = []
    page.route("**/guesses", lambda route: held.append(route))

    def attempt(number):
        # Playwright runs route handlers only while it is being called.
        wait_until(lambda: page.title() and len(held) >= number, f"attempt {number}")
        return held[number - 1]

    page.keyboard.type("50\n")
    expect(page.get_by_label("Your guess")).to_have_value("50")
    assert attempt(1).fetch().ok
    attempt(1).abort()
    expect(page.get_by_text(BAD_CONNECTION)).to_be_visible()
    page.keyboard.type("75")
    attempt(2).continue_()

    expect(host_line(page)).to_contain_text("50 is too low.")
    expect(page.get_by_text(BAD_CONNECTION)).to_be_hidden()
    expect(page.get_by_label("Your guess")).to_have_value("75")
    assert len({route.request.headers["idempotency-key"] for route in held}) == 1
    assert guesses_made(page) == [50]


def test_letters_pressed_while_offline_are_played_in_order_when_the_line_is_back(page, console):
    console.allow_lost_requests()
    open_new_game(page, "wheel", secret="Lamp")
    page.context.set_offline(True)
    page.keyboard.type("lzm")
    expect(page.get_by_text(BAD_CONNECTION)).to_be_visible()
    page.context.set_offline(False)

    expect(host_line(page)).to_contain_text("M appears once.")
    assert guesses_made(page) == ["L", "Z", "M"]


def test_a_new_game_is_asked_for_again_after_a_proxys_error_and_starts_once(page, console):
    console.allow_status(502)

    def lose_the_answer(route):
        route.fetch()
        route.fulfill(status=502, body="<h1>Bad Gateway</h1>")

    page.goto("/")
    page.route("**/sessions", lose_the_answer, times=1)
    new_game_button(page, "Mastermind").click()

    expect(board(page)).to_be_visible()
    assert len(page.request.get("/api/v1/sessions").json()["items"]) == 1


def test_a_double_tap_makes_one_move_even_if_the_first_is_answered_in_between(page):
    page.clock.install(time=datetime.fromisoformat("2030-01-01T00:00Z"))
    open_new_game(page, "number", secret=68)
    page.clock.pause_at(datetime.fromisoformat("2030-01-02T00:00Z"))

    hint_button(page).click()
    expect(hint_button(page)).to_have_accessible_name("Hint 1 left")
    hint_button(page).click(force=True)
    tap(page, "6", "0")
    button(page, "Guess").dblclick()

    expect(host_line(page)).to_contain_text("60 is too low.")
    session = fetch_session(page)
    assert (len(session["hints"]), len(session["turns"])) == (1, 1)


def test_the_second_half_of_a_double_tap_does_not_land_on_the_next_page(page):
    open_new_game(page, "wheel", "ah", secret="Ah")
    tap(page, "Another game")
    key = button(page, "Q").bounding_box()
    page.mouse.move(key["x"] + 5, key["y"] + 5)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    tap(page, "E")

    expect(page.get_by_role("list", name="Letters tried")).to_contain_text("E")
    assert guesses_made(page) == ["E"]


def test_enter_on_a_focused_button_does_that_buttons_work_and_no_more(page):
    open_new_game(page, "mastermind", secret="rgby")
    page.keyboard.type("rrgg")
    hint_button(page).press("Enter")
    expect(host_line(page)).to_contain_text("I lift a corner")
    assert guesses_made(page) == []

    button(page, "Guess").press("Enter")
    expect(host_line(page)).to_contain_text("1 in place")
    assert len(guesses_made(page)) == 1


def test_a_second_tab_catches_up(page):
    session = start_game(page, "number", secret=68)
    other = page.context.new_page()
    open_board(other, session)
    open_board(page, session)

    page.keyboard.type("50\n")
    expect(host_line(other)).to_contain_text("50 is too low.")
    board(other).press_sequentially("68\n")
    expect(game_over(page, "You win")).to_be_visible()


@pytest.mark.parametrize("prompt", ["coming back to the tab", "a move"])
def test_a_board_catches_up_with_a_game_finished_on_another_device(page, console, prompt):
    console.allow_status(409)
    open_new_game(page, "number", secret=68)
    post(page, f"/sessions/{fetch_session(page)['id']}/guesses", guess=68)

    if prompt == "a move":
        page.keyboard.type("50\n")
    else:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(game_over(page, "You win")).to_be_visible()


def test_a_reload_and_the_back_button_lose_nothing_not_even_a_half_laid_row(page):
    open_new_game(page, "mastermind", ["rrgg"], secret="rgby")
    page.keyboard.type("rg")
    page.reload()
    expect(button(page, "Peg 2: green")).to_be_visible()

    page.get_by_role("link", name="Menu").click()
    expect(page.get_by_text("Deal me a new game")).to_be_visible()
    page.go_back()
    expect(host_line(page)).to_contain_text("1 in place, 1 misplaced.")
    page.keyboard.type("by\n")
    expect(game_over(page, "You win")).to_be_visible()


def test_a_page_that_fails_to_arrive_can_be_asked_for_again(page, console):
    console.allow_lost_requests()
    page.route("**/assets/about-*.js", lambda route: route.abort())
    page.goto("/credits")
    expect(page).to_have_title("The door is stuck · Parlour")
    page.unroute_all()
    tap(page, "Try again")

    expect(page.get_by_text("Below stairs")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "secret", "label", "typed"),
    [
        ("number", 68, "Your guess", "050"),
        ("wheel", "Lamp", "A letter, or the whole phrase", "é"),
        ("mastermind", "rgby", "Or type the initials", "rrgg"),
    ],
)
def test_after_a_reload_a_guess_is_in_the_field_only_if_it_never_arrived(
    page, console, game, secret, label, typed
):
    console.allow_lost_requests()
    open_new_game(page, game, secret=secret)
    field = page.get_by_label(label)
    field.fill(typed)
    page.route("**/guesses", lambda route: route.abort())
    with page.expect_request("**/guesses") as request:
        field.press("Enter")
    page.reload()
    expect(field).to_have_value(typed)

    assert page.request.fetch(request.value).ok
    page.reload()
    expect(field).to_be_empty()


def test_feedback_after_a_stale_move_names_the_guess_that_it_belongs_to(page, console):
    console.allow_status(409)
    open_new_game(page, "mastermind", secret="rgby")
    path = f"/sessions/{fetch_session(page)['id']}/guesses"
    post(page, path, guess="rrrr")
    page.keyboard.type("ggbb\n")
    expect(host_line(page)).to_contain_text(
        "did not play green green blue blue. The last guess played was red red red red. 1 in place"
    )

    post(page, path, guess="rgby")
    hint_button(page).click()
    expect(host_line(page)).to_contain_text(
        "did not count that. The last guess played was red green blue yellow. 4 in place"
    )


def test_queued_letters_are_stale_only_after_a_move_from_elsewhere(page, console):
    console.allow_status(409)
    console.allow_lost_requests()
    held = []  # Routed before the page loads, so that no request can come before the route.
    page.route("**/guesses", lambda route: held.append(route), times=1)
    open_new_game(page, "wheel", secret="Lampshade")
    expect(board(page)).to_be_focused()

    post(page, f"/sessions/{fetch_session(page)['id']}/guesses", guess="a")
    page.keyboard.type("zx")
    wait_until(lambda: page.title() and held, "the first letter")
    held[0].continue_()
    expect(host_line(page)).to_contain_text(
        "so I did not play Z, X. The last guess played was A. A appears twice."
    )
    assert guesses_made(page) == ["A"]

    # Neither a refused letter nor a hint puts the letters behind it out of step.
    page.context.set_offline(True)
    page.keyboard.type("qa?jk")
    page.context.set_offline(False)
    expect(page.get_by_text("Mistakes: 3 of 6")).to_be_visible()
    assert guesses_made(page) == ["A", "Q", "J", "K"]
    assert len(fetch_session(page)["hints"]) == 1


@pytest.mark.parametrize("viewport", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_notice_of_a_bad_connection_neither_covers_the_board_nor_moves_it(
    new_page, console, viewport
):
    console.allow_lost_requests()
    page = new_page(viewport)
    open_new_game(page, "number", secret=68)
    top = board(page).bounding_box()["y"]
    page.route("**/guesses", lambda route: route.abort())
    page.keyboard.type("50\n")

    notice = page.locator("p", has_text=BAD_CONNECTION)
    box = notice.bounding_box()
    assert box["y"] + box["height"] <= top == board(page).bounding_box()["y"]
    assert notice.evaluate("(notice) => notice.scrollHeight <= notice.clientHeight")
    tap(page, "Mute")
