"""Playing together: starting, the big screen, a phone, and finding the way back."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from browser.boards import board, button, tap
from browser.challenges import expect_round
from browser.checks import PHONE, assert_accessible
from browser.live import TELEVISION, announcements, heading, host, join, lane, move_on, play, rows
from browser.pages import (
    assert_accessible_and_fits,
    enter_credentials,
    link,
    listed,
    new_name,
    section,
)
from support.api import ApiUser, ok
from support.challenges import Challenge


def scripted(server, game="number", **options):
    """Hosted by a script, for the tests of a phone alone."""
    return Challenge(ApiUser(server.url).as_guest(), game, pace="live", **options)


def shown_code(screen):
    label = screen.get_by_role("img", name="The code:").get_attribute("aria-label")
    return label.removeprefix("The code:").replace(" ", "")


def clipped_names(screen):
    return screen.locator("li bdi").evaluate_all(
        "names => names.filter(n => n.scrollWidth > n.clientWidth).map(n => n.textContent)"
    )


def give_up(page):
    tap(page, "Give up", "Yes, give up")


def test_every_screen_is_accessible_is_announced_and_keeps_the_secret(server, new_page):
    screen, phone = new_page(TELEVISION), new_page()
    game = host(screen, server.url, "wheel", secrets=["Quartz", "Jam"], seconds=600)
    phone.goto(f"/challenges/{game.id}")
    expect(heading(phone, "Do come in")).to_be_visible()
    assert_accessible_and_fits(phone)
    join(phone, game.made["code"], "W" * 24)
    others = [game.guest(name) for name in ("Bob", "Cyd", "Dee")]
    expect(rows(screen, "Players")).to_have_count(4)
    expect(screen.get_by_text("This address works only on this computer")).to_be_visible()
    assert_accessible(screen)
    assert_accessible_and_fits(phone)

    move_on(screen, "Start")
    play(phone, 1, "q", "x")
    games = [game.play(other) for other in others]
    others[0].play(games[0], "Quartz")
    for page in (screen, phone):
        expect(announcements(page)).to_have_text("Round 1 of 2 is open. You have 600 seconds.")
    assert_accessible_and_fits(phone)
    expect(lane(screen, "WWW").get_by_role("img")).to_have_accessible_name("One try spent of 6")
    give_up(phone)
    expect(heading(phone, "You gave up")).to_be_focused()
    expect(lane(screen, "WWW")).to_contain_text("out")
    expect(section(screen, "The puzzle").get_by_role("img")).to_have_accessible_name(
        ", ".join(["blank"] * 6)
    )
    expect(board(phone).get_by_role("img", name="Q, blank, blank, blank")).to_be_visible()
    assert_accessible(screen)
    assert_accessible(phone)

    move_on(screen, "End the round")
    for page in (screen, phone):
        expect(announcements(page)).to_have_text("Round 1 is over. The secret was Quartz.")
        expect(section(page, "The secret").get_by_role("img", name="Q, U, A, R")).to_be_visible()
        expect(rows(page, "The standings").first).to_contain_text("Bob")
    assert_accessible(screen)
    assert_accessible_and_fits(phone)

    tap(screen, "Options")
    assert_accessible(screen)
    tap(screen, "End the game", "End it")
    for page in (screen, phone):
        expect(rows(page, "The podium")).to_contain_text(["Bob"])
    assert_accessible(screen)
    assert_accessible_and_fits(phone)
    link(screen, "Report").click()
    link(screen, "Back to the podium").click()
    expect(heading(screen, "The podium")).to_be_visible()


def test_a_host_with_only_a_phone_starts_in_two_taps_plays_and_plays_again(page, new_page):
    page.goto("/")
    link(page, "Play together").click()
    expect(button(page, "Open the lobby")).to_be_visible()
    assert_accessible_and_fits(page)
    tap(page, "Open the lobby")
    friend = join(new_page(), shown_code(page), "Bob")
    tap(page, "Play too")
    page.get_by_label("What is your name?").fill("Ann")
    tap(page, "Play on this screen")
    expect(rows(page, "Players")).to_have_text(["Bob", "Ann"])
    assert_accessible_and_fits(page)
    tap(page, "Start")
    expect_round(friend, 1)
    expect_round(page, 1)
    page.reload()
    tap(page, "The room")
    assert_accessible_and_fits(page)
    tap(page, "My board")
    give_up(page)
    latecomer = join(
        new_page(), listed(page, "/users/me/challenges")[0]["challenge"]["code"], "Cyd"
    )
    give_up(latecomer)
    give_up(friend)
    expect(button(page, "Next round")).to_be_visible()

    tap(page, "Options", "End the game", "End it", "Play again")
    page.get_by_role("radio", name="Mastermind").check()
    assert_accessible(page)
    tap(page, "Open the lobby")
    expect(rows(page, "Players")).to_have_text(["Bob", "Ann", "Cyd"])
    tap(page, "Start")
    for phone in (page, friend, latecomer):
        expect(phone.get_by_role("main", name="Mastermind: the board")).to_be_visible()


def test_a_player_keeps_their_counter_when_the_room_plays_again(server, new_page):
    def counter(place):
        return place.locator("svg:has(.rim)").evaluate(
            "(svg) => [svg.style.cssText, svg.querySelector('path').outerHTML]"
        )

    screen = new_page(TELEVISION)
    game = host(screen, server.url, "number", rounds=1)
    phone = join(new_page(), game.made["code"], "Ann")
    game.guest("Bob")
    ann, bob = (rows(screen, "Players").filter(has_text=name) for name in ("Ann", "Bob"))
    before = counter(ann), counter(bob)
    assert counter(phone) == before[0] != before[1]

    sequel = Challenge(game.author, "mastermind", pace="live", follows=game.id)
    for page in (screen, phone):
        expect(page).to_have_url(f"/live/{sequel.id}")
        expect(heading(page, "Mastermind")).to_be_visible()
    assert (counter(ann), counter(bob)) == before
    assert counter(phone) == before[0]


def test_a_pack_is_played_live_from_its_page_for_no_more_rounds_than_it_has(server, page):
    pack = ok(ApiUser(server.url).sign_up().upload(b"Tea\nJam\n", name="Larder"), 201)
    page.goto(f"/packs/{pack['id']}")
    link(page, "Play it together, live").click()
    tap(page, "Open the lobby")
    expect(heading(page, "Larder")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("Two rounds")


def test_a_double_space_skips_neither_a_round_nor_its_reveal(server, new_page):
    screen = new_page(TELEVISION)
    game = host(screen, server.url, "number", rounds=3, pauses=True)
    game.guest("Ann")
    screen.clock.install()
    for step, after, state in [
        ("Start", "End the round", (1, True)),
        ("End the round", "Next round", (1, False)),
        ("Next round", "End the round", (2, True)),
    ]:
        expect(button(screen, step)).to_be_enabled()
        screen.clock.pause_at(screen.evaluate("Date.now()") / 1000 + 1)
        # One press before the answer, and one after it.
        screen.keyboard.type("  ")
        expect(button(screen, after)).to_be_visible()
        screen.clock.run_for(500)
        screen.keyboard.press("Space")
        screen.clock.run_for(1000)
        screen.clock.resume()
        expect(button(screen, after)).to_be_enabled()
        latest = game.get()["round"]
        assert (latest["number"], latest["open"]) == state


def test_a_television_shows_the_hosts_board_only_after_a_warning(server, new_page):
    screen = new_page(TELEVISION)
    game = host(screen, server.url, "number", rounds=2)
    # The same host has entered from another device.
    ok(game.enter(game.author, "Ann"), 201)
    move_on(screen, "Start")
    expect(lane(screen, "Ann")).to_be_visible()
    tap(screen, "Play too")
    expect(screen.get_by_role("dialog")).to_contain_text("would see your guesses")
    tap(screen, "Play on this screen")
    expect_round(screen, 1)


def test_the_host_removes_a_player_and_locks_the_door_and_space_still_moves_on(
    server, new_page, console
):
    console.allow_status(403)
    screen = new_page(TELEVISION)
    game = host(screen, server.url, "number", rounds=2)
    phone = join(new_page(), game.made["code"], "Rude")
    game.guest("Ann")
    tap(screen, "Remove or rename Rude", "Remove them", "Mute")
    expect(rows(screen, "Players")).to_have_text(["Ann"])
    phone.reload()
    expect(phone.get_by_text("has taken your name off it")).to_be_visible()
    move_on(screen, "Start")
    expect(lane(screen, "Ann")).to_be_visible()
    tap(screen, "Options", "Lock the door")
    expect(button(screen, "Unlock the door")).to_be_visible()
    phone.context.clear_cookies()
    phone.reload()
    expect(phone.get_by_text("The door is locked")).to_be_visible()


def test_the_host_renames_a_player_and_a_notice_leaves_the_big_screen_whole(server, new_page):
    screen = new_page(TELEVISION)
    game = host(screen, server.url, "number", secrets=[68, 12])
    rude, *_ = (game.guest(name) for name in ("Rude", "Bob", "Cyd", "Dee"))
    tap(screen, "Remove or rename Rude", "Rename them instead")
    screen.get_by_label("Their new name").fill("Grandpa Bartholomew")
    tap(screen, "Rename them")
    ok(game.open_round(1))
    game.play(rude, 68)
    ok(game.close_round(1))
    expect(rows(screen, "The standings").first).to_contain_text("Grandpa Bartholomew")
    assert clipped_names(screen) == []

    # The host signs up on a narrow second tab, and is led back to the game.
    other_tab = screen.context.new_page()
    other_tab.set_viewport_size(PHONE)
    other_tab.goto(screen.url)
    link(other_tab, "Log in").click()
    link(other_tab, "Sign up").click()
    expect(button(other_tab, "Sign up")).to_be_visible()
    enter_credentials(other_tab, new_name())
    expect(button(other_tab, "Next round")).to_be_visible()
    expect(screen.get_by_role("alert")).to_contain_text("Another tab")
    expect(button(screen, "Next round")).to_be_in_viewport(ratio=1)


def test_a_class_of_thirty_can_read_their_names(server, new_page):
    screen = new_page(TELEVISION)
    game = host(screen, server.url, "number", secrets=[68, 12])
    pupils = [game.guest(name) for name in ("Muhammad", "Christopher", *map(str, range(28)))]
    expect(rows(screen, "Players")).to_have_count(30)
    assert clipped_names(screen) == []
    ok(game.open_round(1))
    game.play(pupils[0], 68)
    game.play(pupils[1], 68)
    expect(lane(screen, "Christopher")).to_contain_text("2nd")
    assert clipped_names(screen) == []


def test_a_round_with_no_limit_says_so_and_a_lone_winner_beats_nobody(server, new_page):
    screen = new_page(TELEVISION)
    game = host(screen, server.url, "number", secrets=[68, 12, 40])
    phone = join(new_page(), game.made["code"], "Ann")
    ok(game.open_round(1))
    for page in (screen, phone):
        expect(page.get_by_text("no limit")).to_be_visible()
    ok(game.close_round(1))
    expect(heading(phone, "Not this time")).to_be_visible()
    ok(game.open_round(2))
    play(phone, 2, 12)
    expect(screen.get_by_role("main")).to_contain_text(re.compile(r"Ann.? found it in"))


def test_the_pages_ask_when_a_proxy_swallows_the_stream(server, new_page, console):
    console.allow_lost_requests()
    screen, phone = new_page(TELEVISION), new_page()
    swallowed = []
    for page in (screen, phone):
        page.route("**/events*", lambda route: swallowed.append(route))
    game = host(screen, server.url, "number", secrets=[68, 12])
    join(phone, game.made["code"], "Ann")
    move_on(screen, "Start")
    play(phone, 1, 68)
    expect(heading(phone, "+180 points")).to_be_visible()
    expect(rows(screen, "The standings")).to_contain_text(["180"])
    assert len(swallowed) > 2, "They keep trying the stream."
    for route in swallowed:
        route.abort()


def test_the_clock_is_the_servers_on_a_device_that_is_a_day_fast(server, page):
    game = scripted(server, rounds=2, seconds=600)
    page.clock.set_system_time(datetime.now(UTC) + timedelta(days=1))
    ok(game.open_round(1))
    join(page, game.made["code"], "Ann")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^\s*9:[3-5]\d\s*$"))
    page.goto("/")
    expect(page.get_by_role("link", name="Back to the game")).to_be_visible()


def test_a_hidden_phone_drops_its_stream_and_wakes_in_the_right_round(server, page):
    game = scripted(server, secrets=[68, 12, 40, 7])
    ok(game.open_round(1))
    with page.expect_response("**/events*") as stream:
        join(page, game.made["code"], "Ann")
    assert "standings=true" not in stream.value.url
    play(page, 1, 68)
    set_hidden = """hidden => {
        Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
        document.dispatchEvent(new Event('visibilitychange'));
    }"""
    with page.expect_event("requestfailed", lambda request: "/events" in request.url):
        page.evaluate(set_hidden, True)
    for number in (2, 3, 4):
        ok(game.open_round(number))
    page.evaluate(set_hidden, False)
    play(page, 4, 7)
    ok(game.close_round(4))
    tap(page, "See how it ended")
    expect(page.get_by_role("main")).to_contain_text("You found 2 of 4, for 360 points")


def test_every_link_leads_back_to_the_game_under_way(server, new_page):
    screen, phone = new_page(TELEVISION), new_page()
    game = host(screen, server.url, "number", rounds=3, title="Quiz night")
    ok(game.open_round(1))
    play(join(phone, game.made["code"], "Ann"), 1)
    phone.get_by_label("Your guess").fill("42")
    (unfinished,) = listed(phone, "/sessions")
    ok(game.open_round(2))
    expect_round(phone, 2)
    expect(phone.get_by_label("Your guess")).to_be_empty()

    for page in (screen, phone):
        page.goto("/")
        expect(page.get_by_role("link", name="Back to the game")).to_be_visible()
        expect(section(page, "Where were we?").get_by_role("link")).to_have_count(1)
        page.get_by_role("link", name="Back to the game").click()
        expect(page.get_by_role("main")).to_contain_text("Round 2 of 3")
    for ending in ("", "/review"):
        phone.goto(f"/games/{unfinished['id']}{ending}")
        expect_round(phone, 2)
    screen.goto("/challenges")
    screen.get_by_role("link", name="Quiz night").click()
    expect(lane(screen, "Ann")).to_be_visible()

    # The old code leads to the game that followed.
    following = Challenge(game.author, "wheel", pace="live", follows=game.id)
    phone.goto(f"/join/{game.made['code']}")
    expect(phone).to_have_url(re.compile(f"/live/{following.id}$"))
    expect(heading(phone, "You are in, Ann")).to_be_visible()


def test_standings_move_to_their_new_order_unless_motion_is_reduced(server, new_page):
    still = new_page(TELEVISION)
    game = host(still, server.url, "number", secrets=[68, 12, 40])
    moving = new_page(TELEVISION, reduced_motion="no-preference")
    moving.clock.install()
    moving.goto(f"/live/{game.id}?watch")
    ann, bob = game.guest("Ann"), game.guest("Bob")
    ok(game.open_round(1))
    game.play(ann, 1, 68)
    ok(game.open_round(2))
    game.play(bob, 12)
    expect(lane(moving, "Bob")).to_contain_text("1st")
    moving.clock.pause_at(moving.evaluate("Date.now()") / 1000 + 1)
    ok(game.close_round(2))

    expect(rows(still, "The standings")).to_contain_text(["Bob", "Ann"])
    assert still.evaluate("document.getAnimations().length") == 0
    expect(rows(moving, "The standings")).to_contain_text(["Ann", "Bob"])
    # Bob has his points before he has moved, and no place to show with them yet.
    moving.clock.run_for(1500)
    expect(rows(moving, "The standings").last).to_contain_text(re.compile(r"^\W+Bob"))
    moving.clock.run_for(1500)
    expect(rows(moving, "The standings")).to_contain_text(["Bob", "Ann"])
    expect(rows(moving, "The standings").first.get_by_role("img")).to_have_accessible_name(
        "up one place"
    )


def test_a_page_on_localhost_hands_out_the_address_that_phones_can_reach(server, new_page):
    screen = new_page(TELEVISION)
    addresses = ["http://192.168.1.20:8000", "http://10.0.0.7:8000"]
    answer = screen.request.get("/api/v1/server").json() | {"addresses": addresses}
    screen.route("**/api/v1/server", lambda route: route.fulfill(json=answer))
    game = host(screen, server.url, "number")
    expect(section(screen, "How to join")).to_contain_text("Go to 192.168.1.20:8000/join")
    screen.get_by_label("Try another address").select_option(addresses[1])
    tap(screen, "Options")
    expect(screen.get_by_label("The link to join")).to_have_value(
        f"{addresses[1]}/join/{game.made['code']}"
    )
