import json
import re

import httpx
from playwright.sync_api import expect

from browser.boards import (
    board,
    button,
    fetch_session,
    game_over,
    guesses_made,
    post,
    start_game,
    tap,
)
from browser.pages import (
    PASSWORD,
    assert_accessible_and_fits,
    enter_credentials,
    guess_number,
    link,
    middle_of,
    new_game_button,
    new_name,
    section,
    sign_up,
    title,
)
from support.servers import running_server


def visit(page, name):
    """Follows a link in the footer, and waits until the house has noted it."""
    with page.expect_response("**/users/me/activity"):
        page.get_by_role("contentinfo").get_by_role("link", name=name, exact=True).click()


def win_at_the_board(page):
    """With both hints taken, halving never fails."""
    expect(board(page)).to_be_visible()
    for _ in range(fetch_session(page)["hints_left"]):
        post(page, f"/sessions/{fetch_session(page)['id']}/hints")
    page.reload()
    while (session := fetch_session(page))["status"] == "playing":
        guess_number(page, middle_of(session))
    expect(game_over(page, "You win")).to_be_visible()


def status_with(server, token):
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.get(f"{server.url}/api/v1/users/me", headers=headers, timeout=60).status_code


def make_token(page, name):
    page.get_by_label("What it is for").fill(name)
    tap(page, "Make a token")
    token = page.get_by_label("Your new token").input_value()
    tap(page, "I have it")
    return token


def test_a_guest_plays_signs_up_logs_out_and_in_and_finds_the_game_and_the_visits(page):
    post(page, "/auth/guest")
    with page.expect_response("**/users/me/activity"):
        page.goto("/")
    visit(page, "Rules")
    visit(page, "Credits")
    visit(page, "Play")
    new_game_button(page, "The number game").click()
    win_at_the_board(page)
    game_url, guesses = page.url, guesses_made(page)

    name = new_name()
    link(page, "Log in").click()
    expect(page.get_by_label("Bring this guest’s games")).to_be_checked()
    assert_accessible_and_fits(page)
    link(page, "Sign up").click()
    expect(page.get_by_text("comes with you")).to_be_visible()
    with page.expect_response("**/users/me/activity"):
        enter_credentials(page, name)
    link(page, name).click()
    tap(page, "Log out")
    expect(button(page, "Log in")).to_be_visible()
    assert [cookie["name"] for cookie in page.context.cookies()] == ["parlour_device"]
    with page.expect_response("**/users/me/activity"):
        enter_credentials(page, name)
    visit(page, "Analysis")

    page.get_by_role("radio", name="From the beginning").check()
    lines = ["hall", "rules", "credits", "hall", "one number", "hall", "hall", "checked up"]
    expect(section(page, "The house’s log").get_by_role("listitem")).to_contain_text(lines)
    chart = page.get_by_role("table", name="Wins, by the tries")
    expect(chart.get_by_role("row", name=f"{len(guesses)} 1", exact=True)).to_be_visible()
    section(page, "Past games").get_by_role("link", name=re.compile("number game.*Won")).click()
    expect(page).to_have_url(game_url)
    expect(game_over(page, "You win")).to_be_visible()


def test_signup_points_out_a_bad_name_and_a_taken_one_and_keeps_what_was_typed(new_page, console):
    console.allow_status(409, 422)
    taken = sign_up(new_page())
    page = new_page()
    page.goto("/signup?next=//elsewhere.example")

    enter_credentials(page, "a!")
    expect(page.get_by_role("alert")).to_have_text("A username is 3 to 24 letters, digits, _ or -.")
    expect(page.get_by_label("Username")).to_be_focused()
    expect(page.get_by_label("Username")).to_have_attribute("aria-invalid", "true")
    assert_accessible_and_fits(page)

    page.get_by_label("Username").fill(taken.lower())
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Try another name")

    page.get_by_label("Username").fill(new_name())
    page.keyboard.press("Enter")
    expect(page).to_have_url("/")


def test_where_signup_is_closed_nobody_is_invited_to_it(new_page, tmp_path):
    database = f"sqlite:///{tmp_path}/closed.db"
    with running_server(database, env={"PARLOUR_SIGNUP": "false"}) as closed:
        page = new_page(base_url=closed.url)
        page.goto("/signup")
        expect(page.get_by_text("takes no new accounts")).to_be_visible()
        expect(page.get_by_label("Username")).to_have_count(0)

        link(page, "Your phrases").click()
        expect(page.get_by_text("whoever runs the server")).to_be_visible()
        expect(link(page, "Sign up")).to_have_count(0)
        page.close()


def test_a_token_works_until_it_is_revoked_and_is_shown_only_once(page, server):
    sign_up(page)
    page.goto("/account")
    name = "<b>" + "W" * 77
    token = make_token(page, name)

    expect(section(page, "API tokens").get_by_role("listitem")).to_contain_text([name])
    assert token not in page.content()
    assert status_with(server, token) == 200
    assert_accessible_and_fits(page)

    tap(page, f"Revoke {name}", "Revoke it")
    expect(page.get_by_text("No tokens.")).to_be_visible()
    expect(page.get_by_role("heading", name="API tokens")).to_be_focused()
    assert status_with(server, token) == 401


def test_a_new_password_ends_the_tokens_and_is_the_one_that_logs_in(page, console):
    console.allow_status(401)
    name = sign_up(page)
    page.goto("/account")
    make_token(page, "A bot")
    expect(button(page, "Revoke A bot")).to_be_visible()

    page.get_by_label("Current password", exact=True).fill(PASSWORD)
    page.get_by_label("New password", exact=True).fill("walnut 🎩 ivory")
    tap(page, "Change the password")
    expect(section(page, "Password").get_by_role("status")).to_contain_text("Changed.")
    expect(page.get_by_text("No tokens.")).to_be_visible()

    tap(page, "Log out")
    enter_credentials(page, name)
    expect(page.get_by_role("alert")).to_contain_text("do not go together")
    enter_credentials(page, name, "walnut 🎩 ivory")
    expect(link(page, name)).to_be_visible()


def test_an_account_is_downloaded_and_then_deleted_but_only_with_its_password(page, console):
    console.allow_status(401)
    name = sign_up(page)
    session = start_game(page, "number", [7], secret=7)
    page.goto("/account")

    with page.expect_download() as download:
        tap(page, "Download everything")
    everything = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert everything["user"]["username"] == name
    assert [game["id"] for game in everything["sessions"]] == [session["id"]]

    tap(page, "Delete my account")
    page.get_by_label("Your password", exact=True).fill("not my password")
    tap(page, "Delete it all, for good")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_have_text(
        "That is not your current password."
    )
    assert_accessible_and_fits(page)
    page.get_by_label("Your password", exact=True).fill(PASSWORD)
    tap(page, "Delete it all, for good")

    expect(title(page)).to_have_text("It is done")
    expect(link(page, "Log in")).to_be_visible()
    assert page.request.get(f"/api/v1/users/{name}/scores").status == 404


def test_a_guest_is_offered_an_account_and_can_be_forgotten_without_one(page, server):
    start_game(page, "number")
    token = page.context.cookies()[0]["value"]
    page.goto("/account")
    expect(link(page, "Sign up")).to_be_visible()
    assert_accessible_and_fits(page)

    tap(page, "Delete my games", "Delete it all, for good")
    expect(title(page)).to_have_text("It is done")
    expect(title(page)).to_be_focused()
    assert status_with(server, token) == 401
