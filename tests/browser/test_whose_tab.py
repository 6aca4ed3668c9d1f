"""Tabs share one cookie, and logins end. A tab acts only for the user that it shows."""

from playwright.sync_api import expect

from browser.boards import board, button, guesses_made, open_board, post, start_game, tap
from browser.pages import (
    PASSWORD,
    assert_accessible_and_fits,
    enter_credentials,
    guess_number,
    link,
    listed,
    new_game_button,
    section,
    sign_up,
    title,
    whoami,
)

ENDED = "Your login has ended"


def notice(page):
    return page.get_by_role("banner").get_by_role("alert")


def requests_for_guests(page):
    sent = []
    page.on("request", lambda request: request.url.endswith("/auth/guest") and sent.append(request))
    return sent


def test_deleting_an_account_never_deletes_the_guest_who_has_the_cookie_by_now(page, console):
    console.allow_status(409)
    name = sign_up(page)
    page.goto("/account")
    tap(page, "Delete my account")
    page.get_by_label("Your password", exact=True).fill(PASSWORD)
    # Over the API, so that this tab is not told.
    page.request.post("/api/v1/auth/logout")
    game = start_game(page, "number")
    tap(page, "Delete it all, for good")

    expect(notice(page)).to_contain_text("you are now a guest")
    expect(button(page, "Delete my games")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert listed(page, "/sessions") == [game]
    assert page.request.get(f"/api/v1/users/{name}/scores").ok


def test_a_stale_account_page_neither_downloads_nor_makes_tokens_for_the_next_user(page, console):
    console.allow_status(409)
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    first = sign_up(page)
    page.goto("/account")
    expect(page.get_by_text("No tokens.")).to_be_visible()

    second = sign_up(page)
    tap(page, "Download everything")
    expect(notice(page)).to_contain_text(f"you are now {second}")
    expect(page.get_by_role("heading", name=second)).to_be_visible()
    expect(page.get_by_text("No tokens.")).to_be_visible()
    assert_accessible_and_fits(page)
    tap(page, "OK")
    expect(notice(page)).to_have_count(0)

    post(page, "/auth/login", username=first, password=PASSWORD)
    page.get_by_label("What it is for").fill("A bot")
    tap(page, "Make a token")
    expect(notice(page)).to_contain_text(f"you are now {first}")
    assert listed(page, "/users/me/tokens") == []
    assert downloads == []


def test_a_tab_follows_a_logout_and_a_login_in_another_without_being_touched(page):
    second, first = sign_up(page), sign_up(page)
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto("/account")
        expect(tab.get_by_text("No tokens.")).to_be_visible()

    tap(other, "Log out")
    expect(title(page)).to_have_text(ENDED)
    expect(link(page, first)).to_have_count(0)
    enter_credentials(other, second)
    expect(notice(page)).to_contain_text(f"you are now {second}")
    expect(page.get_by_role("heading", name=second)).to_be_visible()
    expect(notice(other)).to_have_count(0)


def test_a_request_being_sent_again_is_not_made_for_whoever_logs_in_meanwhile(page, console):
    console.allow_status(409)
    console.allow_lost_requests()
    sign_up(page)
    page.goto("/challenges")
    page.route("**/api/v1/challenges", lambda route: route.abort())
    page.get_by_label("Your number").fill("37")
    tap(page, "Get the link")
    expect(page.get_by_text("Bad connection")).to_be_visible()

    name = sign_up(page)
    page.context.new_page().goto("/credits")
    expect(notice(page)).to_contain_text(name)
    page.unroute("**/api/v1/challenges")
    expect(page.get_by_text("Bad connection")).to_be_hidden()
    assert listed(page, "/challenges") == []


def test_a_login_ended_by_another_device_says_so_and_leads_back_to_the_game(new_page, console):
    console.allow_status(401)
    page, laptop = new_page(), new_page()
    guests, name = requests_for_guests(page), sign_up(page)
    open_board(page, start_game(page, "number", secret=68))
    game_url = page.url
    post(laptop, "/auth/login", username=name, password=PASSWORD)
    change = {"current_password": PASSWORD, "new_password": "walnut and ivory"}
    assert laptop.request.put("/api/v1/users/me/password", data=change).ok

    page.keyboard.type("50\n")
    expect(title(page)).to_have_text(ENDED)
    expect(link(page, name)).to_have_count(0)
    assert_accessible_and_fits(page)
    page.reload()
    link(page, "Log in again").click()
    expect(notice(page)).to_contain_text(ENDED)
    expect(page.get_by_label("Username")).to_have_value(name)
    enter_credentials(page, name, "walnut and ivory")

    expect(board(page)).to_be_visible()
    expect(link(page, name)).to_be_visible()
    guess_number(page, 60)
    assert (page.url, guesses_made(page), guests) == (game_url, [60], [])


def test_after_a_login_has_ended_a_guest_is_made_only_by_choice(page):
    guests, name = requests_for_guests(page), sign_up(page)
    page.goto("/leaderboards")
    expect(link(page, name)).to_be_visible()
    page.context.clear_cookies()

    page.goto("/rules")
    expect(notice(page)).to_contain_text(ENDED)
    link(page, "Play").click()
    expect(title(page)).to_have_text(ENDED)
    assert guests == []

    tap(page, "Go on as a guest")
    expect(title(page)).to_have_text("Today’s puzzles")
    page.reload()
    new_game_button(page, "Mastermind").click()
    expect(board(page)).to_be_visible()
    expect(notice(page)).to_have_count(0)
    assert whoami(page)["guest"]


NO_STORAGE = """for (const name of ['localStorage', 'sessionStorage'])
  Object.defineProperty(window, name, {get() { throw new DOMException('', 'SecurityError') }})"""
NO_COOKIES = """const send = fetch;
  window.fetch = (request) => send(request, {credentials: 'omit'})"""


def test_with_cookies_blocked_the_page_says_so_and_makes_one_guest_at_most(new_page):
    name, page = sign_up(new_page()), new_page()
    page.add_init_script(f"{NO_STORAGE}; {NO_COOKIES}")
    guests = requests_for_guests(page)
    page.goto("/")
    new_game_button(page, "Mastermind").click()
    expect(title(page)).to_have_text("Cookies are blocked")

    link(page, "Rules").click()
    expect(notice(page)).to_contain_text("Cookies are blocked")
    link(page, "Analysis").click()
    expect(title(page)).to_have_text("Cookies are blocked")
    link(page, "Log in").click()
    enter_credentials(page, name)
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("Allow cookies")
    assert len(guests) == 1


def test_a_refusal_is_never_shown_in_the_apis_words(page, console):
    console.allow_status(401)
    sign_up(page)
    page.goto("/account")
    # The login is back by the time that the tab asks, so the page stays and has to say something.
    refusal = page.request.get("/api/v1/users/me", headers={"Authorization": "Bearer ended"})
    assert "POST" in refusal.json()["detail"]
    page.route("**/export", lambda route: route.fulfill(response=refusal))
    tap(page, "Download everything")
    expect(section(page, "Your data").get_by_role("alert")).to_contain_text("Your login changed")
