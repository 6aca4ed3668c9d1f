from playwright.sync_api import expect

from browser.boards import (
    SHARE_SHEET,
    board,
    button,
    fetch_session,
    game_over,
    host_line,
    open_board,
    post,
    start_game,
    tap,
)
from browser.checks import assert_accessible
from browser.pages import choose_for_new_games, new_game_button


def start_from_home(page, game_title):
    page.goto("/")
    choose_for_new_games(page, "nightmare")
    new_game_button(page, game_title).click()


def answer(page, name):
    """Taps an answer, and waits for the server to take it."""
    with page.expect_response("**/answers") as response:
        tap(page, name)
    assert response.value.ok


def tap_contradiction(page, name):
    """Taps a lie, and checks that the host gives the server's reason."""
    with page.expect_response(lambda response: response.status == 409) as response:
        tap(page, name)
    problem = response.value.json()
    assert problem["code"] == "contradiction"
    expect(host_line(page)).to_contain_text(problem["detail"])
    return problem


def conflicting_turns(page):
    return board(page).get_by_role("listitem").filter(has_text="(clashes)")


def take_back(page, turn):
    page.get_by_role("button", name=f"Take back turn {turn}:").click()


def number_game_asking_its_lowest(page):
    """A game whose question is the lowest number left, just above an earlier guess."""
    for _ in range(200):
        session = start_game(page, "number", mode="nightmare")
        feedback = {"result": "too_low"}
        while question := session["question"]:
            if session["turns"] and question == session["board"]["low"]:
                return session
            if question == session["board"]["high"]:
                break
            session = post(page, f"/sessions/{session['id']}/answers", feedback=feedback)
            feedback = {"result": "too_high"}
    raise AssertionError("The computer never asks about the edge of the range.")


def test_a_lie_about_a_number_is_caught_at_once_and_can_be_answered_again(page, console):
    console.allow_status(409)
    session = number_game_asking_its_lowest(page)
    open_board(page, session)
    expect(host_line(page)).to_contain_text(f"Is it {session['question']}?")

    tap_contradiction(page, "Too high")
    expect(conflicting_turns(page)).to_have_text(
        [f"{session['turns'][0]['guess']} too low (clashes)"]
    )
    assert_accessible(page)

    tap(page, "Correct")
    expect(game_over(page, "The house wins")).to_contain_text(f"secret was {session['question']}")
    expect(conflicting_turns(page)).to_have_count(0)


def test_a_number_that_the_computer_misses_is_revealed_and_checked(page, console):
    console.allow_status(409)
    start_from_home(page, "The number game")
    expect(host_line(page)).to_contain_text("Think of a number")
    # The wider side always leaves a number that it has not asked about.
    while question := (session := fetch_session(page))["question"]:
        wider_above = question * 2 < sum(session["board"].values())
        answer(page, "Too low" if wider_above else "Too high")

    field = page.get_by_label("Your secret")
    field.fill(str(session["turns"][-1]["guess"]))
    assert tap_contradiction(page, "Reveal")["conflicts"] == [5]
    expect(conflicting_turns(page)).to_have_count(1)

    field.fill(str(session["board"]["low"]))
    tap(page, "Reveal")
    expect(host_line(page)).to_contain_text("Every answer was true.")
    expect(page.get_by_role("heading", name="You win")).to_be_focused()
    expect(button(page, "Take back")).to_have_count(0)


def test_a_lie_about_pegs_is_caught_and_the_clashing_turn_can_be_taken_back(page, console):
    console.allow_status(409)
    start_from_home(page, "Mastermind")
    expect(host_line(page)).to_contain_text("My guess is")
    opening = fetch_session(page)["question"]
    # The opening and the guess after it use every colour between them, so one must score.
    answer(page, "Answer")
    assert tap_contradiction(page, "Answer")["conflicts"] == [1, 2]
    expect(conflicting_turns(page).get_by_role("img")).to_have_accessible_name(", ".join(opening))

    page.keyboard.type("3")
    take_back(page, 1)
    expect(host_line(page)).to_contain_text(f"My guess is {', '.join(opening)}")
    expect(board(page)).to_be_focused()
    in_place = page.get_by_role("radiogroup", name="In place")
    expect(in_place.get_by_label("0")).to_be_checked()
    page.keyboard.type("4")
    expect(in_place.get_by_label("4")).to_be_checked()
    tap(page, "Answer")
    expect(game_over(page, "The house wins")).to_be_visible()


def test_pins_are_counted_by_keyboard_and_the_players_note_is_never_sent(page):
    open_board(page, start_game(page, "mastermind", mode="nightmare"))
    button(page, "Note of peg 1: empty").dblclick()
    expect(button(page, "Note of peg 1: green")).to_be_visible()
    with page.expect_request("**/answers") as request:
        page.keyboard.type("12\n")

    assert request.value.post_data_json == {"feedback": {"exact": 1, "partial": 2}, "version": 0}
    expect(host_line(page)).to_contain_text("1 in place, 2 misplaced.")


def test_tiles_are_laid_out_without_sending_the_phrase_and_answered_by_tapping(page):
    start_from_home(page, "Wheel of Fortune")
    expect(page.get_by_text("No peeking: only the blank tiles leave this page.")).to_be_visible()
    page.get_by_label("Or type it").fill("it's")
    expect(page.get_by_label("Or type it")).to_have_attribute("autocorrect", "off")
    tap(page, "New word", "New word", "Erase")
    expect(page.get_by_label("Or type it")).to_have_value("it's")
    tap(page, "New word", "Add a tile", "Add a tile", "Add a tile", "Erase")
    expect(page.get_by_label("Or type it")).to_have_value("it's □□")
    with page.expect_request("**/sessions") as request:
        tap(page, "Do your worst")
    assert request.value.post_data_json == {
        "game": "wheel",
        "language": "en",
        "level": "normal",
        "mode": "nightmare",
        "template": "__'_ __",
    }

    tap(page, "Word 1, letter 1", "Word 1, letter 2", "Word 1, letter 1", "Word 2, letter 2")
    answer(page, "On two tiles")
    assert fetch_session(page)["turns"][0]["feedback"]["positions"] == [1, 6]
    expect(host_line(page)).to_contain_text("appears twice")

    tap(page, "Take back")
    expect(host_line(page)).to_contain_text("Keep your phrase in mind")


def test_a_denied_letter_is_caught_when_the_phrase_is_revealed(page, console):
    console.allow_status(409)
    open_board(page, start_game(page, "wheel", mode="nightmare", template="____"))
    while letter := (session := fetch_session(page))["question"]:
        answer(page, f"There is no {letter}")

    denied = session["turns"][1]["guess"]
    page.get_by_label("Your secret").fill(denied * 4)
    tap_contradiction(page, "Reveal")
    expect(conflicting_turns(page)).to_have_text([f"{denied} missed (clashes)"])
    assert_accessible(page)

    take_back(page, 2)
    expect(host_line(page)).to_contain_text(f"Is there any {denied}?")
    expect(board(page)).to_be_focused()


def test_a_caught_lie_is_shown_shared_and_listed_as_a_loss_until_the_secret_is_corrected(
    page, console
):
    console.allow_status(409)
    page.add_init_script(SHARE_SHEET)
    session = start_game(page, "wheel", mode="nightmare", template="___")
    while session["question"]:
        session = post(page, f"/sessions/{session['id']}/answers", feedback={"positions": []})
    denied = session["turns"][1]["guess"]
    open_board(page, session)
    page.get_by_label("Your secret").fill(denied * 3)
    tap_contradiction(page, "Reveal")
    expect(game_over(page, "Caught out")).to_contain_text(f"You said it was {denied * 3}")

    page.goto("/analysis")
    page.get_by_role("link", name="nightmare").filter(has_text="Lost").click()
    expect(game_over(page, "Caught out")).to_contain_text("The house wins")
    expect(host_line(page)).to_contain_text("not every answer was true")
    expect(conflicting_turns(page)).to_have_text([f"{denied} missed (clashes)"])
    expect(page.get_by_role("img", name="six strokes")).to_be_visible()
    tap(page, "Share")
    assert "The house caught me in an untrue answer after six guesses." in page.evaluate("shared")

    page.get_by_label("Your secret").fill("qzq")
    tap(page, "Reveal")
    expect(game_over(page, "You win")).to_contain_text("Your secret was qzq")
    expect(conflicting_turns(page)).to_have_count(0)
    tap(page, "Share")
    assert "The house missed my secret" in page.evaluate("shared")


def test_an_answer_or_a_take_back_meant_for_an_older_question_is_not_counted(page, console):
    console.allow_status(409)
    session = start_game(page, "number", mode="nightmare")
    open_board(page, session)

    def answer_elsewhere(session):
        wider_above = session["question"] * 2 < sum(session["board"].values())
        feedback = {"result": "too_low" if wider_above else "too_high"}
        return post(page, f"/sessions/{session['id']}/answers", feedback=feedback)

    for move in ("Correct", "Take back"):
        session = answer_elsewhere(session)
        tap(page, move)
        expect(host_line(page)).to_contain_text(f"Is it {session['question']}?")
        answered = session["turns"][-1]["guess"]
        expect(host_line(page)).to_contain_text(
            f"so I did not count that. The last guess answered was {answered}."
        )
        assert fetch_session(page) == session

    tap(page, "Correct")
    expect(game_over(page, "The house wins")).to_contain_text(f"secret was {session['question']}")
