from dataclasses import replace
from functools import partial

import pytest

from parlour.accounts import limits
from support.api import at_once, ok, refused
from support.apps import rows_by_table, running_app
from support.challenges import Challenge


def from_address(app, address):
    """As a trusted proxy would say it. The address is only a label: nothing is sent there."""
    return app.anonymous(headers={"X-Forwarded-For": address})


@pytest.fixture
def allow(monkeypatch):
    def lower(name, most):
        monkeypatch.setattr(limits, name, replace(getattr(limits, name), max_uses=most))

    return lower


@pytest.mark.both_databases
def test_wrong_passwords_bar_one_address_for_a_while_on_every_worker(new_app):
    app = new_app()
    app.member("owner")
    with running_app(app.database_url) as other_worker:
        guessers = [from_address(worker, "203.0.113.9") for worker in (app, other_worker)]
        answers = at_once([partial(guesser.log_in, "Owner", "wrong") for guesser in guessers * 6])
    assert sorted(answer.status_code for answer in answers) == [401] * 10 + [429] * 2
    barred = guessers[0].log_in("owner")
    assert "15 minutes" in refused(barred, 429, "rate_limited")["detail"]
    assert 0 < int(barred.headers["retry-after"]) <= 900
    ok(from_address(app, "198.51.100.1").log_in("owner"))
    app.clock.advance(minutes=15)
    ok(guessers[0].log_in("owner"))


@pytest.mark.both_databases
def test_wrong_passwords_from_everywhere_get_fewer_tries_and_the_owner_still_gets_in(
    new_app, allow
):
    allow("WRONG_PASSWORDS_ANYWHERE", 2)
    app = new_app()
    app.member("owner")
    guesser = from_address(app, "203.0.113.9")
    assert [guesser.log_in("owner", "wrong").status_code for _ in range(3)] == [401, 401, 429]
    ok(from_address(app, "198.51.100.1").log_in("owner"))


@pytest.mark.both_databases
def test_right_passwords_are_never_held_against_anybody(new_app, allow):
    allow("WRONG_PASSWORDS", 1)
    member = new_app().member("owner")
    assert [member.log_in("owner").status_code for _ in range(3)] == [200] * 3


def test_an_unknown_name_is_throttled_like_a_known_one(new_app, allow):
    allow("WRONG_PASSWORDS", 1)
    guesser = new_app().anonymous()
    assert [guesser.log_in("nobody").status_code for _ in range(2)] == [401, 429]


def test_guests_signups_and_new_games_have_limits(new_app, allow):
    for name in ("GUESTS", "SIGNUPS", "GAMES"):
        allow(name, 1)
    app = new_app()
    player = app.guest().sign_up()
    game = player.start("number")
    refused(player.post("/auth/guest"), 429, "rate_limited")
    signup = {"username": "second", "password": "long enough"}
    refused(player.post("/auth/signup", json=signup), 429, "rate_limited")
    refused(player.post("/sessions", json={"game": "number"}), 429, "rate_limited")
    refused(player.post("/challenges", json={"game": "number"}), 429, "rate_limited")
    ok(player.guess(game, 50))
    from_address(app, "198.51.100.1").as_guest()


@pytest.mark.slow
def test_a_class_of_100_behind_one_address_meets_no_limit(new_app):
    app = new_app()
    homework = Challenge(app.member(), rounds=12)
    for _ in range(100):
        pupil = app.guest()
        refused(pupil.post("/join", json={"code": "typo"}), 404, "not_found")
        ok(pupil.post("/join", json={"code": homework.made["code"]}))
        homework.play(pupil)
        pupil.sign_up()
        ok(pupil.log_in(pupil.user["username"]))
        pupil.start("number")


@pytest.mark.both_databases
def test_wrong_codes_bar_an_address_for_a_while_and_right_ones_never_do(new_app, allow):
    allow("WRONG_CODES", 2)
    app = new_app()
    right, wrong = {"code": Challenge(app.guest()).made["code"]}, {"code": "typo"}
    pupil = app.anonymous()
    answers = [
        pupil.post("/join", json=code) for code in (*[right] * 3, wrong, wrong, wrong, right)
    ]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 404, 404, 429, 429]
    ok(from_address(app, "198.51.100.1").post("/join", json=right))
    app.clock.advance(minutes=10)
    ok(pupil.post("/join", json=right))


@pytest.mark.both_databases
def test_a_guests_rounds_count_as_games_and_a_seats_have_a_limit_of_their_own(new_app, allow):
    allow("GAMES", 3)
    allow("ROUNDS", 10)
    app = new_app()
    author, player = app.guest(), app.guest()
    refused(author.post("/challenges", json={"game": "number", "rounds": 4}), 429, "rate_limited")
    challenge = Challenge(author, "number", rounds=3)
    ok(challenge.enter(player), 201)
    assert [challenge.start(player, round=n).status_code for n in (1, 2, 3)] == [201, 201, 429]

    exam = Challenge(app.member(), "number", rounds=10, separate=True, roster=["Otter"])
    seat = exam.seat("Otter")
    assert [exam.start(seat, round=n).status_code for n in range(1, 11)] == [201] * 9 + [429]


def test_the_limit_on_rounds_leaves_room_for_a_course_of_40_to_play_2000_each():
    assert limits.ROUNDS.max_uses >= 2000 + 40 + 40 * 2000


def test_forwarding_headers_count_only_from_a_trusted_proxy(new_app, allow):
    allow("GUESTS", 1)
    app = new_app(trusted_proxies="192.0.2.1")
    from_address(app, "198.51.100.1").as_guest()
    refused(from_address(app, "198.51.100.2").post("/auth/guest"), 429, "rate_limited")


@pytest.mark.parametrize(
    "headers", [{"X-Forwarded-Proto": "https"}, {"Origin": "https://a.example"}]
)
def test_behind_https_the_cookie_is_secure(app, headers):
    answer = app.anonymous().post(
        "/auth/guest", headers=headers | {"Sec-Fetch-Site": "same-origin"}
    )
    assert "Secure" in answer.headers["set-cookie"].split("; ")
    assert ("strict-transport-security" in answer.headers) == ("X-Forwarded-Proto" in headers)


def test_an_ipv6_network_counts_as_one_address():
    assert limits.network_of("2001:db8::1") == limits.network_of("2001:db8::ffff:2")
    assert limits.network_of("2001:db8::1") != limits.network_of("2001:db8:0:1::1")
    assert limits.network_of("::ffff:192.0.2.1") == "192.0.2.1"


@pytest.mark.both_databases
def test_old_counters_are_cleared_away(new_app):
    app = new_app()
    from_address(app, "198.51.100.1").as_guest()
    app.clock.advance(hours=3)
    from_address(app, "198.51.100.2").as_guest()
    assert len(rows_by_table(app.database_url)["counters"]) == 1
