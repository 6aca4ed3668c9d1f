"""A live game says what is true, and goes on, when a phone, a stream or the host is away."""

from playwright.sync_api import expect

from browser.boards import tap
from browser.challenges import expect_round
from browser.live import TELEVISION, heading, host, join, play, rows
from support.api import ApiUser, ok
from support.challenges import Challenge

# A browser that shows the page each event only when the next one comes.
HOLD_BACK_EVENTS = """{
    const listen = EventSource.prototype.addEventListener;
    EventSource.prototype.addEventListener = function (type, handle) {
        let held, isFirst = true;
        listen.call(this, type, (event) => {
            if (isFirst) handle(event);
            else if (held) handle(held);
            [held, isFirst] = [isFirst ? undefined : event, false];
        });
    };
}"""


def scripted(server, **options):
    return Challenge(
        ApiUser(server.url).as_guest(), "number", pace="live", secrets=[68, 12], **options
    )


def test_a_start_that_was_lost_is_not_sent_again_after_its_round(server, page, console):
    console.allow_lost_requests()
    game = scripted(server)
    join(page, game.made["code"], "Ann")
    # Cut off as the round opens: the phone has heard of it, and cannot start its game.
    page.route("**/api/**", lambda route: route.abort())
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/sessions")):
        ok(game.open_round(1))
    ok(game.close_round(1))
    expect(heading(page, "The round is over")).to_be_visible()
    starts = []
    page.on("request", lambda request: request.method == "POST" and starts.append(request))
    page.unroute("**/api/**")
    expect(heading(page, "You missed this one")).to_be_visible()
    expect(page.get_by_text("Bad connection")).to_have_count(0)
    assert starts == []


def test_a_phone_whose_stream_is_held_back_still_sees_the_round_open(server, page):
    page.add_init_script(HOLD_BACK_EVENTS)
    game = scripted(server)
    with page.expect_response("**/events*"):
        join(page, game.made["code"], "Ann")
    expect(heading(page, "You are in, Ann")).to_be_visible()
    ok(game.open_round(1))
    expect_round(page, 1)


def test_a_right_guess_that_an_outage_made_late_is_called_that(server, page, console):
    console.allow_lost_requests()
    game = scripted(server, seconds=600)
    ok(game.open_round(1))
    expect_round(join(page, game.made["code"], "Ann"), 1)
    page.context.set_offline(True)
    page.get_by_label("Your guess").fill("68")
    tap(page, "Guess")
    expect(page.get_by_text("Bad connection")).to_be_visible()
    expect(page.get_by_text("Nothing is lost")).to_have_count(0)
    ok(game.close_round(1))
    page.context.set_offline(False)
    expect(heading(page, "Right, but it reached me too late")).to_be_visible()


def test_a_pupil_removed_in_the_middle_of_a_round_is_told_of_no_points(server, page, console):
    console.allow_status(403)
    game = scripted(server)
    ok(game.open_round(1))
    expect_round(join(page, game.made["code"], "Rude"), 1)
    ok(game.author.delete(game.path_of("Rude")), 204)
    page.get_by_label("Your guess").fill("68")
    tap(page, "Guess")
    expect(page.get_by_text("has taken your name off it")).to_be_visible()
    expect(page.get_by_text("180")).to_have_count(0)


def test_a_round_ends_while_the_hosts_page_is_closed(server, new_page):
    screen = new_page(TELEVISION)
    game = host(screen, server.url, "number", secrets=[68, 12])
    phone = join(new_page(), game.made["code"], "Ann")
    tap(screen, "Start")
    expect_round(phone, 1)
    screen.close()
    play(phone, 1, 68)
    expect(heading(phone, "+180 points")).to_be_visible()


def test_a_television_can_watch_through_a_locked_door(server, new_page):
    game = scripted(server)
    game.guest("Ann")
    ok(game.change(locked=True))
    television = new_page(TELEVISION)
    television.goto(f"/join/{game.made['code']}")
    expect(television.get_by_text("The door is locked")).to_be_visible()
    television.get_by_role("link", name="Only watch").click()
    expect(rows(television, "Players")).to_have_text(["Ann"])


def test_a_rename_on_the_podium_reaches_the_other_phones(server, page):
    game = scripted(server)
    rude = game.guest("Rude")
    ok(game.open_round(1))
    game.play(rude, 68)
    play(join(page, game.made["code"], "Ann"), 1, 1, 68)
    game.close()
    tap(page, "See how it ended")
    expect(rows(page, "The podium").first).to_contain_text("Rude")
    ok(game.author.patch(game.path_of("Rude"), json={"name": "Otter"}))
    expect(rows(page, "The podium").first).to_contain_text("Otter")


def test_the_guess_that_ends_a_round_may_be_answered_after_its_board_has_gone(server, page):
    author, held = ApiUser(server.url).as_guest(), []
    game = Challenge(author, "mastermind", pace="live", auto_close=True, secrets=["rgby"] * 2)
    ok(game.open_round(1))
    expect_round(join(page, game.made["code"], "Ann"), 1)
    page.route("**/guesses", lambda route: held.append((route, route.fetch())))
    page.get_by_role("textbox").fill("rgby")
    tap(page, "Guess")
    expect(page.get_by_role("textbox")).to_have_count(0)
    ((route, answer),) = held
    route.fulfill(response=answer)
    expect(heading(page, "+191 points")).to_be_visible()
    ok(game.open_round(2))
    expect_round(page, 2)
