from playwright.sync_api import expect

from browser.boards import button, fetch_session, open_board, open_new_game, post, start_game, tap
from browser.checks import assert_accessible, assert_no_sideways_scroll


def chart_rows(page):
    return page.get_by_role("table").locator("tbody tr")


def test_the_review_opens_from_the_ending_and_shows_every_grade(page):
    session = start_game(page, "mastermind", ["rrggbbyy", "rgbycmow"], secret="rgbycmow", level="a")
    open_board(page, session)
    with page.expect_response("**/api/v1/sessions/*/review") as response:
        page.get_by_role("link", name="Review").click()
    review = response.value.json()
    first = review["turns"][0]

    expect(page.get_by_role("img", name=f"Skill: {review['skill']} out of 100")).to_be_visible()
    expect(page.get_by_role("img", name=f"Luck: {review['luck']} out of 100")).to_be_visible()
    left = f"{first['candidates_after']:,}"
    expect(chart_rows(page)).to_have_text(["Start 16,777,216", f"Turn 1 {left}", "Turn 2 1"])
    card = page.get_by_role("listitem").filter(has_text="Turn 1")
    expect(card).to_contain_text(f"16,777,216 before, {left} after")
    expect(card).to_contain_text(first["comment"])
    expect(card.get_by_role("img").last).to_have_accessible_name(", ".join(first["best_guess"]))
    # The feedback stands with the guess that earned it, and not under the best one.
    played = card.locator("dl > div").filter(has_text="You played")
    expect(played).to_contain_text("in place")
    assert_accessible(page)
    assert_no_sideways_scroll(page)


def test_the_chart_narrows_and_gives_each_hint_its_own_step(page):
    session = start_game(page, "number", secret=68)
    for _ in range(2):
        post(page, f"/sessions/{session['id']}/hints")
    post(page, f"/sessions/{session['id']}/guesses", guess=68)
    page.goto(f"/games/{session['id']}/review")

    expect(chart_rows(page)).to_have_text(["Start 100", "Hint 50", "Hint 25", "Turn 1 1"])
    widths = [bar.bounding_box()["width"] for bar in chart_rows(page).locator("i").all()]
    assert widths[0] > widths[1] > widths[2] > widths[3]

    session = start_game(page, "number", [50], secret=68)
    for move in ("hints", "forfeit"):
        post(page, f"/sessions/{session['id']}/{move}")
    page.goto(f"/games/{session['id']}/review")
    expect(chart_rows(page)).to_have_text(["Start 100", "Turn 1 50", "Hint 25"])


def test_a_lost_game_gets_its_verdict_and_is_told_of_its_unused_hints(page):
    session = start_game(page, "number", [50, 25, 12, 6, 3], secret=4)
    page.goto(f"/games/{session['id']}/review")
    expect(page.locator(".summary .host")).to_contain_text("too proud to ask for help")
    expect(page.get_by_text("You left two hints unused.")).to_be_visible()


def test_a_phrase_that_cannot_be_graded_still_has_its_chart_of_hidden_letters(page):
    open_new_game(page, "wheel", ["а", "ж", "папа"], secret="Мама")
    page.get_by_role("link", name="Review").click()

    expect(chart_rows(page)).to_have_text(["Start 4", "Turn 1 2", "Turn 2 2", "Turn 3 2"])
    expect(page.get_by_text("beyond my grading")).to_be_visible()
    expect(page.get_by_text("You left two hints unused.")).to_be_visible()


def test_a_game_under_way_is_not_reviewed_and_one_given_up_at_once_has_nothing_to_grade(
    page, console
):
    console.allow_status(409)
    session = start_game(page, "number")
    page.goto(f"/games/{session['id']}/review")
    refusal = page.request.get(f"/api/v1/sessions/{session['id']}/review").json()
    expect(page.get_by_role("alert")).to_have_text(refusal["detail"])

    post(page, f"/sessions/{session['id']}/forfeit")
    page.reload()
    expect(page.get_by_text("There is nothing to grade")).to_be_visible()


def test_another_game_is_dealt_from_the_review_on_the_same_level(page):
    session = start_game(page, "number", [68], secret=68, level="hard")
    page.goto(f"/games/{session['id']}/review")
    tap(page, "Another game")

    expect(button(page, "Give up")).to_be_visible()
    assert fetch_session(page)["level"] == "hard"


def test_the_review_calls_a_daily_a_daily(page):
    start_game(page, "number")
    daily = page.request.get("/api/v1/dailies").json()["items"][0]
    session = post(page, f"/challenges/{daily['id']}/sessions")
    post(page, f"/sessions/{session['id']}/forfeit")
    page.goto(f"/games/{session['id']}/review")
    expect(
        page.get_by_text(f"The number game, the daily of {int(daily['date'][8:])} ")
    ).to_be_visible()
