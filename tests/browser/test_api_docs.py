import json

from playwright.sync_api import expect

from browser.boards import post
from browser.pages import assert_accessible_and_fits, middle_of


def try_out(page, summary):
    # Asking by role is slow on a page of this size.
    operation = page.locator(".opblock", has_text=summary).first
    operation.locator("button", has_text=summary).click()
    operation.locator("button", has_text="Try it out").click()
    return operation


def execute(operation):
    """Sends the request, and gives the answer once the page shows it."""
    with operation.page.expect_response("**/api/v1/**") as sent:
        operation.locator("button", has_text="Execute").click()
    answer = sent.value.json()
    assert sent.value.ok, answer
    shown = operation.locator(".live-responses-table .highlight-code pre")
    expect(shown).to_have_text(json.dumps(answer, indent=2, ensure_ascii=False))
    return answer


def test_a_newcomer_on_a_phone_follows_the_guide_from_the_first_request_to_a_win(page):
    page.goto("/docs")
    expect(page.get_by_role("heading", name="Play a game from this page")).to_be_visible()

    assert execute(try_out(page, "Come in as a guest"))["user"]["guest"]
    session = execute(try_out(page, "Start a game"))
    hints = try_out(page, "Take a hint")
    hints.get_by_placeholder("id", exact=True).fill(session["id"])
    while session["hints_left"]:
        session = execute(hints)
    guesses = try_out(page, "Make a guess")
    guesses.get_by_placeholder("id", exact=True).fill(session["id"])
    while session["status"] == "playing":
        guesses.locator("textarea").fill(json.dumps({"guess": middle_of(session)}))
        session = execute(guesses)

    assert session["status"] == "won"


def test_the_docs_are_fit_for_everybody_with_a_request_sent(page):
    post(page, "/auth/guest")
    page.goto("/docs")
    execute(try_out(page, "Start a game"))

    assert_accessible_and_fits(page)
