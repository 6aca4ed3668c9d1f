import json

from playwright.sync_api import expect

from browser.boards import start_game
from browser.pages import PASSWORD, assert_accessible_and_fits, middle_of, new_name, whoami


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

    welcome = execute(try_out(page, "Come in as a guest"))
    session = execute(try_out(page, "Start a game"))
    assert_accessible_and_fits(page)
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
    expect(guesses.locator(".curl")).to_contain_text(f"Bearer {welcome['token']}")
    assert page.context.cookies() == []


def test_the_docs_act_with_their_own_token_and_leave_the_sites_guest_alone(page):
    start_game(page, "number")
    visitor, cookies = whoami(page), page.context.cookies()
    page.goto("/docs")
    assert execute(try_out(page, "See whether you are known"))["user"] is None

    signup = try_out(page, "Make an account")
    body = {"username": new_name(), "password": PASSWORD, "bot": True}
    signup.locator("textarea").fill(json.dumps(body))
    bot = execute(signup)["user"]
    assert bot["id"] != visitor["id"]
    assert page.context.cookies() == cookies

    page.goto("/docs")
    assert execute(try_out(page, "See whether you are known"))["user"] == bot
    try_out(page, "Log out").locator("button", has_text="Execute").click()
    expect(page.locator(".btn.authorize.unlocked")).to_be_visible()
    assert whoami(page) == visitor
