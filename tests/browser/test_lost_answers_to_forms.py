"""The server did what a form asked, and the browser never heard."""

import httpx
import pytest
from playwright.sync_api import expect

from browser.boards import post, start_game, tap
from browser.pages import (
    PASSWORD,
    enter_credentials,
    expect_phrases,
    link,
    listed,
    new_name,
    section,
    sign_up,
    title,
    whoami,
)


@pytest.fixture(autouse=True)
def allow_failures(console):
    console.allow_lost_requests()
    console.allow_status(500)


def lose_next_answer(page, path, status=None):
    """The line drops, or else a proxy answers with this status, which is not sent again unasked."""

    def lose(route):
        # Not `route.fetch`, which would keep the answer's cookie.
        sent = route.request
        headers, content = sent.all_headers(), sent.post_data_buffer
        answer = httpx.request(sent.method, sent.url, headers=headers, content=content, timeout=60)
        answer.raise_for_status()
        route.fulfill(status=status) if status else route.abort()

    page.route(f"**/api/v1{path}", lose, times=1)


def test_a_guests_signup_is_sent_again_and_their_games_come_too(page):
    game, name = start_game(page, "number"), new_name()
    page.goto("/signup")
    expect(page.get_by_label("Username")).to_have_attribute("autocorrect", "off")
    lose_next_answer(page, "/auth/signup")
    enter_credentials(page, name)

    expect(link(page, name)).to_be_visible()
    assert listed(page, "/sessions") == [game]


@pytest.mark.parametrize("guest", [True, False])
def test_a_signup_is_finished_after_a_reload_with_no_new_guest_between(page, console, guest):
    console.allow_status(409)
    games, name = [start_game(page, "number")] if guest else [], new_name()
    page.goto("/signup")
    lose_next_answer(page, "/auth/signup", 500)
    enter_credentials(page, name)
    expect(page.get_by_role("alert")).to_be_visible()

    page.goto("/analysis")
    expect(title(page)).to_have_text("Your signup was cut off")
    link(page, "Finish signing up").click()
    expect(page.get_by_label("Username")).to_have_value(name)
    if guest:
        enter_credentials(page, new_name())
        expect(page.get_by_text(f"You have signed up as {name} already")).to_be_visible()
    enter_credentials(page, name)

    expect(page).to_have_url("/analysis")
    assert (whoami(page)["username"], listed(page, "/sessions")) == (name, games)


def test_a_pack_is_made_once_and_pasted_text_is_never_taken_for_a_picture(page):
    sign_up(page)
    page.goto("/packs")
    expect(page.get_by_label("Name of the pack")).to_have_attribute("autocorrect", "off")
    page.get_by_label("Your list").fill("BMX\nCafé racer")
    # A route is not shown an upload's file, so this answer is lost inside the page.
    page.evaluate("""() => {
      const send = fetch;
      window.fetch = async (request) => {
        window.fetch = send;
        await send(request);
        throw new TypeError('The line dropped.');
      };
    }""")
    tap(page, "Make the pack")

    expect_phrases(page, "BMX", "Café racer")
    assert sum(not pack["house"] for pack in listed(page, "/packs")) == 1


def test_a_challenge_asked_for_again_is_set_once_but_another_secret_is_another(page, console):
    console.allow_status(422)

    def ask_for(secret, lost=False):
        page.goto("/challenges")
        if lost:
            lose_next_answer(page, "/challenges", 500)
        page.get_by_label("Your number").fill(secret)
        tap(page, "Get the link")
        expect(page.get_by_role("alert") if lost else section(page, "The report")).to_be_visible()
        return len(listed(page, "/challenges"))

    assert (ask_for("37", lost=True), ask_for("37")) == (1, 1)
    assert (ask_for("37", lost=True), ask_for("38")) == (2, 3)


def test_the_account_page_tells_the_truth_about_a_token_a_password_and_a_deletion(page, console):
    console.allow_status(401, 404)
    sign_up(page)
    page.goto("/account")
    expect(page.get_by_text("No tokens.")).to_be_visible()

    lose_next_answer(page, "/users/me/tokens")
    page.get_by_label("What it is for").fill("A bot")
    tap(page, "Make a token")
    expect(section(page, "API tokens").get_by_role("alert")).to_contain_text("may have been made")
    tap(page, "Revoke A bot", "Revoke it")
    expect(page.get_by_text("No tokens.")).to_be_visible()

    form = section(page, "Password")
    form.get_by_label("Current password", exact=True).fill("not my password")
    form.get_by_label("New password", exact=True).fill("walnut and ivory")
    tap(page, "Change the password")
    expect(form.get_by_role("alert")).to_have_text("That is not your current password.")
    form.get_by_label("Current password", exact=True).fill(PASSWORD)
    lose_next_answer(page, "/users/me/password")
    tap(page, "Change the password")
    expect(form.get_by_role("alert")).to_contain_text("may have changed")
    tap(page, "Change the password")
    expect(form.get_by_role("status")).to_contain_text("Changed.")

    tap(page, "Delete my account")
    page.get_by_label("Your password", exact=True).fill("walnut and ivory")
    lose_next_answer(page, "/users/me/delete")
    tap(page, "Delete it all, for good")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("may have been deleted")
    tap(page, "Delete it all, for good")
    expect(title(page)).to_have_text("Your account has been deleted")
    page.reload()
    expect(title(page)).to_have_text("Your account has been deleted")
    expect(link(page, "Log in again")).to_have_count(0)
    tap(page, "Go on as a guest")
    expect(title(page)).to_have_text("Your account")


def test_deleting_what_has_gone_closes_the_dialog_and_a_failed_download_says_so(page, console):
    console.allow_status(404)
    sign_up(page)
    file = {"name": "Tea.txt", "mimeType": "text/plain", "buffer": b"tea"}
    pack = page.request.post("/api/v1/packs", multipart={"file": file}).json()
    challenge = post(page, "/challenges", game="number")
    token = post(page, "/users/me/tokens", name="A bot")

    for address, path, verb, empty in (
        ("/packs", f"packs/{pack['id']}", "Delete", "The shelf is bare"),
        ("/challenges", f"challenges/{challenge['id']}", "Delete", "sleep soundly"),
        ("/account", f"users/me/tokens/{token['id']}", "Revoke", "No tokens."),
    ):
        page.goto(address)
        page.get_by_role("listitem").get_by_role("button", name=verb).click()
        assert page.request.delete(f"/api/v1/{path}").ok
        tap(page, f"{verb} it")
        expect(page.get_by_text(empty)).to_be_visible()
        expect(page.get_by_role("dialog")).to_have_count(0)

    page.route("**/export", lambda route: route.abort())
    tap(page, "Download everything")
    expect(section(page, "Your data").get_by_role("alert")).to_contain_text("not answering")
