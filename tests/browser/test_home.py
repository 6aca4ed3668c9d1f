import gzip
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from browser.boards import (
    board,
    button,
    fetch_session,
    game_over,
    hint_button,
    host_line,
    open_new_game,
    post,
    start_game,
    tap,
)
from browser.checks import SMALL_PHONE
from browser.pages import (
    assert_accessible_and_fits,
    choose_for_new_games,
    daily_card,
    link,
    new_game_button,
    section,
)

WEIGHT_LIMIT = 60_000


def test_one_tap_starts_a_game_which_opens_with_its_rule(page):
    page.goto("/")
    for game in page.request.get("/api/v1/games").json()["items"]:
        new_game_button(page, game["title"]).click()
        expect(host_line(page)).to_contain_text(game["rules"])
        assert fetch_session(page)["game"] == game["game"]
        page.go_back()


def test_a_visitor_who_plays_becomes_a_guest_whose_token_no_script_can_read(page):
    methods = set()
    page.on("request", lambda request: methods.add(request.method))
    page.goto("/")
    expect(page.get_by_text("New ones in")).to_be_visible()
    link(page, "The rules").click()
    expect(page.get_by_text("Say this is my code")).to_be_visible()
    assert methods == {"GET"}

    page.go_back()
    with page.expect_response("**/auth/guest") as answer:
        new_game_button(page, "Mastermind").click()
    expect(board(page)).to_be_visible()

    assert page.request.get("/api/v1/users/me").json() == answer.value.json()["user"]
    readable = page.evaluate("JSON.stringify([document.cookie, localStorage, sessionStorage])")
    assert answer.value.json()["token"] not in readable


def test_a_visitor_whose_cookie_has_gone_is_let_in_again(page, console):
    console.allow_status(401)
    post(page, "/auth/guest")
    with page.expect_response("**/users/me/activity"):
        page.goto("/")
    expect(page.get_by_text("New ones in")).to_be_visible()
    page.context.clear_cookies()
    new_game_button(page, "Mastermind").click()

    expect(board(page)).to_be_visible()


def test_the_chosen_level_mode_and_theme_are_remembered(page):
    page.goto("/")
    tap(page, "Levels & mode")
    page.get_by_role("radio", name="Advanced").check()
    page.get_by_role("radio", name="nightmare").check()
    expect(page.get_by_role("dialog")).to_contain_text(
        "8 pegs of 8 colours · Five hints · 400 points"
    )
    assert_accessible_and_fits(page)
    tap(page, "Done")
    assert_accessible_and_fits(page)
    tap(page, "Dark theme")
    page.reload()
    expect(new_game_button(page, "Mastermind")).to_contain_text("Nightmare")
    new_game_button(page, "Mastermind").press("Enter")

    expect(board(page)).to_be_focused()
    session = fetch_session(page)
    assert (session["level"], session["mode"]) == ("advanced", "nightmare")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_the_games_play_where_storage_is_blocked(page):
    page.add_init_script("""
        for (const name of ['localStorage', 'sessionStorage'])
            Object.defineProperty(window, name, {get() { throw new DOMException('Blocked'); }});
    """)
    open_new_game(page, "number", secret=7)
    page.keyboard.type("7\n")

    expect(game_over(page, "You win")).to_be_visible()


def test_a_game_left_for_the_menu_can_be_resumed(page):
    start_game(page, "wheel", "ah", secret="Ah")
    open_new_game(page, "number", [50], secret=68)
    page.get_by_role("link", name="Menu").click()

    unfinished = page.get_by_role("region", name="Where were we?").get_by_role("link")
    expect(unfinished).to_have_count(1)
    unfinished.click()
    expect(host_line(page)).to_contain_text("50 is too low.")


def test_giving_up_is_confirmed_and_another_game_is_like_the_last(page):
    open_new_game(page, "mastermind", level="intermediate")
    tap(page, "Give up", "Play on")
    first = fetch_session(page)
    assert first["status"] == "playing"

    tap(page, "Give up", "Yes, give up")
    expect(game_over(page, "You gave up")).to_contain_text("0 points")
    tap(page, "Another game")

    expect(hint_button(page)).to_be_visible()
    second = fetch_session(page)
    assert second["id"] != first["id"]
    assert (second["game"], second["level"]) == ("mastermind", "intermediate")


def test_a_ranked_win_shows_its_score(page):
    session = start_game(page, "number")
    path = f"/sessions/{session['id']}"
    # Two hints leave 25 numbers, and halving always finds one of those in five guesses.
    post(page, f"{path}/hints")
    session = post(page, f"{path}/hints")
    while session["status"] == "playing":
        session = post(page, f"{path}/guesses", guess=sum(session["board"].values()) // 2)
    page.goto(f"/games/{session['id']}")

    assert session["score"] > 0
    expect(game_over(page, "You win")).to_contain_text(f"{session['score']} points")


def test_the_rules_and_credits_are_asked_of_the_host_and_log_their_visits(page):
    post(page, "/auth/guest")
    with page.expect_response("**/users/me/activity"):
        page.goto("/")
    with page.expect_response("**/users/me/activity"):
        page.get_by_role("link", name="Remind me of the rules").click()
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    expect(page.get_by_role("img", name="red, red, green, green")).to_be_visible()
    with page.expect_response("**/users/me/activity"):
        page.get_by_role("link", name="Credits").click()
    expect(page.get_by_text("Mordecai Meirowitz")).to_be_visible()

    log = page.request.get("/api/v1/users/me/activity?order=oldest").json()["items"]
    assert [entry["kind"] for entry in log] == ["home", "rules", "credits"]


def test_a_daily_is_played_once_and_its_card_follows_it(page):
    page.goto("/")
    daily = daily_card(page, "Wheel of Fortune")
    expect(daily).to_have_accessible_name("Wheel of Fortune Hangman, with whole phrases. Play")
    daily.click()
    expect(board(page)).to_be_visible()
    session = fetch_session(page)

    page.go_back()
    expect(daily).to_contain_text("Resume")
    expect(section(page, "Where were we?")).to_have_count(0)
    post(page, f"/sessions/{session['id']}/forfeit")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(daily).to_contain_text("Given up")
    daily.click()
    expect(page).to_have_url(f"/games/{session['id']}")


def test_the_countdown_ignores_a_wrong_clock_and_ends_by_fetching_the_new_dailies(page):
    ends_at = page.request.get("/api/v1/dailies").json()["items"][0]["ends_at"]
    midnight = datetime.fromisoformat(ends_at)
    now = {"now": (midnight - timedelta(minutes=90)).isoformat(), "addresses": []}
    page.route("**/api/v1/server", lambda route: route.fulfill(json=now))
    page.clock.install(time=midnight - timedelta(days=40))
    page.goto("/")
    expect(section(page, "Today’s puzzles")).to_contain_text("New ones in 1 h 30 min")

    page.clock.fast_forward("01:00:30")
    expect(section(page, "Today’s puzzles")).to_contain_text(re.compile("in (30|29) min"))
    with page.expect_request("**/dailies?*"):
        page.clock.fast_forward("31:00")


@pytest.mark.parametrize("path", ["/no/such/room", "/nightmare/chess", "/games/unknown"])
def test_an_unknown_address_gets_a_proper_page(page, console, path):
    console.allow_status(404)
    page.goto(path)

    expect(page).to_have_title("No such room · Parlour")
    page.get_by_role("link", name="Back to the parlour").click()
    expect(new_game_button(page, "Mastermind")).to_be_visible()


def test_the_home_page_is_light_compressed_and_cached_for_good(page):
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto("/")
    expect(page.get_by_text("New ones in")).to_be_visible()

    code = [response for response in responses if re.search(r"\.(js|css)$", response.url)]
    weight = sum(len(gzip.compress(response.body())) for response in code)
    print(f"{weight:,} bytes of gzipped JavaScript and CSS in {len(code)} files")
    assert 0 < weight <= WEIGHT_LIMIT
    for response in code:
        assert response.headers["content-encoding"] == "gzip"
        assert "immutable" in response.headers["cache-control"]


def test_a_game_that_the_app_cannot_draw_is_left_out_and_a_link_to_it_says_so(page):
    session = start_game(page, "number")
    games = page.request.get("/api/v1/games").json()
    games["items"].insert(0, games["items"][0] | {"game": "chess", "title": "Chess"})
    page.route("**/api/v1/games", lambda route: route.fulfill(json=games))
    chess = session | {"game": "chess"}
    page.route(f"**/sessions/{session['id']}", lambda route: route.fulfill(json=chess))

    page.goto(f"/games/{session['id']}")
    expect(page).to_have_title("No board for this one · Parlour")
    page.get_by_role("link", name="Back to the parlour").click()
    expect(new_game_button(page, "Mastermind")).to_be_visible()
    expect(new_game_button(page, "Chess")).to_have_count(0)


def test_a_game_is_offered_only_with_what_the_server_says_it_has(page):
    session = start_game(page, "wheel", ["tea"], secret="Tea")
    games = page.request.get("/api/v1/games").json()
    wheel = next(game for game in games["items"] if game["game"] == "wheel")
    wheel |= {"nightmare": False, "review": False, "packs": False}
    page.route("**/api/v1/games", lambda route: route.fulfill(json=games))

    page.goto(f"/games/{session['id']}")
    expect(button(page, "Share")).to_be_visible()
    expect(page.get_by_role("link", name="Review")).to_have_count(0)
    page.get_by_role("link", name="Menu").click()
    expect(new_game_button(page, "Wheel of Fortune")).to_be_visible()
    expect(page.get_by_role("link", name="I brought my own phrases")).to_have_count(0)
    choose_for_new_games(page, "nightmare")
    expect(new_game_button(page, "Mastermind")).to_contain_text("Nightmare")
    expect(new_game_button(page, "Wheel of Fortune")).to_contain_text("Normal")


def test_the_levels_fit_their_picker_on_one_line_at_any_width(page):
    page.goto("/")
    tap(page, "Levels & mode")
    picker = page.get_by_role("radiogroup", name="Level of Mastermind")
    for width in (SMALL_PHONE["width"], 1280):
        page.set_viewport_size({"width": width, "height": 800})
        lines, overflow = picker.evaluate("""async (picker) => {
            await document.fonts.ready;
            const lines = [...picker.querySelectorAll('span')].map((span) => {
                const range = new Range();
                range.selectNodeContents(span);
                return range.getClientRects().length;
            });
            return [lines, picker.scrollWidth - picker.clientWidth];
        }""")
        assert (lines, overflow) == ([1, 1, 1], 0), width
