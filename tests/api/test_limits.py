from dataclasses import replace
from functools import partial
from itertools import count, product
from random import Random
from string import ascii_lowercase

import pytest

from parlour.features.accounts import limits
from support.api import at_once, ok, refused
from support.apps import rows_by_table, running_app
from support.challenges import Challenge


def from_address(app, address):
    """As a trusted proxy would say it. The address is only a label: nothing is sent there."""
    return app.anonymous(headers={"X-Forwarded-For": address})


def browser(app):
    """As the app's first request leaves it."""
    client = app.anonymous()
    ok(client.get("/auth/whoami"))
    return client


def count_until_refused(ask):
    for accepted in range(1000):
        if (answer := ask()).status_code == 429:
            return accepted
        assert answer.status_code in (201, 404), answer.text
    pytest.fail("It was never refused.")


def wrong_codes(length):
    return ({"code": f"{n:0{length}b}".translate({48: "C", 49: "D"})} for n in count())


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


def test_ten_wrong_passwords_from_a_pupil_do_not_bar_a_browser_that_has_logged_in(new_app, allow):
    allow("WRONG_PASSWORDS_ANYWHERE", 5)
    app = new_app()
    app.member("teacher")
    laptop, old_laptop, pupil = browser(app), browser(app), browser(app)
    ok(laptop.log_in("teacher"))
    old_laptop.cookies.set("parlour_token", ok(app.anonymous().log_in("teacher"))["token"])
    ok(old_laptop.post("/auth/logout"), 204)
    ok(pupil.log_in(app.member().user["username"]))
    assert [pupil.log_in("teacher", "wrong").status_code for _ in range(11)][-1] == 429
    refused(pupil.log_in("teacher"), 429, "rate_limited")
    assert [laptop.log_in("teacher", "slip").status_code for _ in range(3)] == [401] * 3
    ok(laptop.log_in("teacher"))
    ok(old_laptop.log_in("teacher"))
    assert [laptop.log_in("teacher", "wrong").status_code for _ in range(11)][-2:] == [401, 429]


def test_a_script_or_a_browser_that_makes_guests_without_end_stops_only_itself(new_app, allow):
    allow("ARRIVALS", 44)
    app = new_app()
    greedy = browser(app)
    assert count_until_refused(lambda: greedy.post("/auth/guest")) == 4
    refused(greedy.log_in("anybody"), 429, "rate_limited")
    assert count_until_refused(lambda: app.anonymous().post("/auth/guest")) == 20
    refused(app.anonymous().log_in("anybody"), 429, "rate_limited")
    browser(app).sign_up()
    from_address(app, "198.51.100.1").as_guest()


@pytest.mark.slow
def test_a_class_of_100_behind_one_address_meets_no_limit(new_app):
    app = new_app()
    homework, slips = Challenge(app.member(), rounds=12), wrong_codes(10)
    for _ in range(100):
        pupil = app.guest()
        refused(pupil.post("/join", json=next(slips)), 404, "not_found")
        ok(pupil.post("/join", json={"code": homework.made["code"]}))
        homework.play(pupil)
        pupil.sign_up()
        ok(pupil.log_in(pupil.user["username"]))
        pupil.start("number")


@pytest.mark.both_databases
def test_only_distinct_wrong_codes_that_could_be_codes_are_counted(new_app, allow):
    allow("WRONG_CODES", 22)
    app = new_app()
    right, pupil = Challenge(app.guest()).made["code"], browser(app)
    for code in ["x", "hello", "OOOOOO", "CDCDCDCDC", "CCCCCC", "ccc-ccc"] * 5:
        refused(pupil.post("/join", json={"code": code}), 404, "not_found")
        ok(pupil.post("/join", json={"code": right}))
    refused(pupil.post("/join", json={"code": "DDDDDD"}), 404, "not_found")
    refused(pupil.post("/join", json={"code": right}), 429, "rate_limited")
    app.clock.advance(minutes=10)
    ok(pupil.post("/join", json={"code": right}))


def test_guessers_of_room_codes_bar_neither_their_classmates_nor_personal_codes(new_app):
    app = new_app()
    room, guesses = Challenge(app.guest()).made["code"], wrong_codes(6)
    (seat,) = Challenge(app.member(), roster=["Otter"]).players()
    typist, script = browser(app), app.anonymous()
    assert count_until_refused(lambda: typist.post("/join", json=next(guesses))) == 45
    guesses = ({"code": "".join(each)} for each in product("FHJ", repeat=6))
    assert count_until_refused(lambda: script.post("/join", json=next(guesses))) == 227
    ok(browser(app).post("/join", json={"code": room}))
    ok(typist.post("/join", json={"code": seat["code"]}))
    ok(script.post("/join", json={"code": seat["code"]}))


@pytest.mark.both_databases
def test_a_right_personal_code_spends_nothing_and_stores_only_so_many_tokens(new_app, allow):
    app = new_app()
    (seat,) = Challenge(app.member(), roster=["Otter"]).players()
    before = rows_by_table(app.database_url)
    tokens = [ok(app.anonymous().post("/join", json={"code": seat["code"]})) for _ in range(60)]
    after = rows_by_table(app.database_url)
    assert after["counters"] == before["counters"]
    assert len(after["tokens"]) - len(before["tokens"]) == 50
    ok(app.anonymous(token=tokens[-50]["token"]).get("/users/me"))


@pytest.mark.both_databases
def test_an_account_that_copies_2000_rounds_without_end_stops_nobody_else(new_app):
    app = new_app()
    greedy, teacher = app.member(), app.member()
    long, homework = Challenge(greedy, "number", rounds=2000), Challenge(teacher, roster=["Otter"])
    assert count_until_refused(lambda: greedy.post(f"{long.path}/copies", json={})) == 44
    assert "24 hours" in greedy.post(f"{long.path}/copies", json={}).json()["detail"]
    homework.play(homework.pupil("Otter"))
    Challenge(teacher, "number", rounds=2000, roster=[f"Pupil {n}" for n in range(30)])


def test_seven_guests_who_store_all_that_they_can_stop_nobody_else(new_app, allow):
    allow("STORED_KB", 5000)
    app, rounds = new_app(), {"game": "number", "rounds": 50}
    guests = [app.guest() for _ in range(7)]
    made = [count_until_refused(partial(g.post, "/challenges", json=rounds)) for g in guests]
    assert made == [9, 8, 7, 6, 6, 5, 5]
    homework = Challenge(app.member(), "number", rounds=20, roster=list(map(str, range(30))))
    homework.play(homework.pupil("1"))
    app.guest().start("number")


@pytest.mark.both_databases
def test_signups_store_only_so_much_in_a_day_and_correcting_a_pack_costs_nothing(new_app, allow):
    allow("STORED_KB", 300)
    app, rng = new_app(), Random(1)
    words = "\n".join("".join(rng.choices(ascii_lowercase, k=12)) for _ in range(1200)).encode()
    teacher = app.member()
    pack = ok(teacher.upload(words), 201)
    for _ in range(5):
        ok(teacher.put(f"/packs/{pack['id']}", files={"file": words}))
    while count_until_refused(partial(app.member().upload, words)):
        pass
    blocks = rows_by_table(app.database_url)["phrase_blocks"]
    assert 150_000 < sum(len(block.lines) for block in blocks) < 300_000
    app.guest().start("number")
    app.clock.advance(days=1)
    ok(app.member().upload(words), 201)


def test_the_days_storage_leaves_room_for_200_players_to_play_2000_rounds_twice():
    each = 2 * 2000
    assert each * limits.SHARES <= limits.STORED_KB.max_uses - 201 * each


def test_forwarding_headers_count_only_from_a_trusted_proxy(new_app, allow):
    allow("ARRIVALS", 2)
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
    assert len(rows_by_table(app.database_url)["counters"]) == 2
