"""Playing a show."""

import json
from functools import partial

import pytest

from parlour.features.shows import moves
from support.api import ApiUser, at_once, ok, refused
from support.challenges import column
from support.servers import running_server
from support.shows import Show, Wheel

pytestmark = pytest.mark.both_databases

COG = {"name": "Cog", "computer": "hard"}


@pytest.fixture
def wheel(monkeypatch):
    monkeypatch.setattr(moves, "RANDOM", wheel := Wheel())
    return wheel


def test_a_show_is_played_from_its_lobby_to_its_bonus_round(app, guest, wheel):
    show = Show(guest, "Gran", secrets=[{"text": "Bubble bath", "category": "Thing"}, "Jam jar"])
    assert column([show.made], "status", "round", "rounds", "board") == [("lobby", 0, 1, None)]
    refused(guest.post(f"{show.path}/start"), 409, "wrong_move")
    refused(show.move("spin"), 409, "wrong_move")
    assert (
        ok(app.anonymous().post("/join", json={"code": show.made["code"]}))["show"]["id"] == show.id
    )
    otter = show.guest("Otter")
    refused(otter.post(f"{show.path}/start"), 403, "not_allowed")
    show.start()
    refused(show.move("spin", by=otter), 403, "not_allowed")
    wheel.stops = ["bankrupt", 600]
    assert ok(show.move("spin"))["wedge"] == {"kind": "bankrupt"}
    assert ok(show.move("spin", by=otter))["wedge"] == {"kind": "money", "value": 600}
    refused(show.move("vowel", "a", by=otter), 409, "wrong_move")
    after = ok(show.move("consonant", "b", by=otter))
    assert (after["board"]["template"], after["board"]["category"]) == ("B_bb__ b___", "Thing")
    assert column(after["seats"], "name", "mine", "purse") == [
        ("Gran", False, 0),
        ("Otter", True, 2400),
    ]
    bonus = ok(show.move("solve", "bubble bath"))  # The host may take anybody's turn.
    assert bonus["solved"] == [{"secret": "Bubble bath", "seat": 1, "money": 2400}]
    assert column([bonus], "status", "turn", "moves") == [("bonus", 1, ["letters"])]
    ok(show.move("letters", "bcda", by=otter))
    end = ok(show.move("solve", "jam jar", by=otter))
    assert (end["status"], column(end["seats"], "bank")) == ("over", [0, 7400])
    refused(show.move("spin"), 409, "game_over")


def test_twelve_spins_sent_at_once_make_one(guest):
    show = Show(guest, "Ann", "Ben").start()
    version = show.get()["version"]
    answers = at_once([partial(show.move, "spin", version=version)] * 12)
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 11
    assert {answer.json().get("code") for answer in answers if answer.is_error} == {"stale_move"}
    assert show.get()["version"] == version + 1


def test_a_move_or_a_show_whose_answer_was_lost_counts_once(guest):
    make = partial(guest.post, "/shows", json={}, headers={"Idempotency-Key": "one"})
    assert ok(make(), 201) == ok(make(), 201)
    show = Show(guest, "Ann", "Ben").start()
    spin = partial(show.move, "spin", version=show.get()["version"], key="once")
    assert ok(spin()) == ok(spin()) == show.get()


def test_no_answer_or_event_holds_a_secret_or_a_wrong_solve_before_its_round_ends(
    app, guest, wheel
):
    show = Show(guest, "Gran", secrets=["jukebox", "zephyr", "quiz"])
    otter = show.guest("Otter")

    def told():
        answers = [
            reader.get(path).text
            for reader in (guest, otter)
            for path in (show.path, "/shows", "/users/me/export", "/users/me/activity")
        ]
        answers.append(otter.post("/join", json={"code": show.made["code"]}).text)
        events.until("show", lambda each: each["version"] == show.get()["version"])
        text = json.dumps([answers, events.seen]).lower()
        return [word for word in ("jukebox", "jukebot", "zephyr", "quiz") if word in text]

    with show.watch(app.anonymous()) as events:
        show.start()
        ok(show.move("solve", "jukebot"))
        assert told() == []
        ok(show.move("solve", "jukebox", by=otter))
        assert told() == ["jukebox"]
        show.close()
        assert told() == ["jukebox", "zephyr"]


def test_each_stream_says_which_seats_are_its_readers(app, guest):
    show = Show(guest, "Gran")
    otter = show.guest("Otter")
    with show.watch(guest) as host, show.watch(otter) as phone, show.watch(app.anonymous()) as tv:
        show.start()
        heard = [each.until("show", lambda s: s["board"]) for each in (host, phone, tv)]
        assert heard == [show.get(reader) for reader in (guest, otter, app.anonymous())]
        assert [column(each["seats"], "mine") for each in heard] == [
            [True, False],
            [False, True],
            [False, False],
        ]
        ok(guest.delete(show.path), 204)
        assert list(tv) == []


def test_whoever_reads_or_watches_makes_the_computer_move_once_it_is_due(new_app, wheel):
    app = new_app()
    show = Show(app.guest(), COG, "Ann", secrets=["Better late than never"], bonus=False).start()
    version = show.get()["version"]
    refused(show.move("spin"), 403, "not_allowed")
    app.clock.advance(hours=1)
    reads = at_once([partial(show.get, app.anonymous())] * 8)
    assert set(column(reads, "version")) == {version + 1}
    with show.watch(app.anonymous()) as events:
        app.clock.advance(seconds=10)
        assert events.until("show", lambda each: each["version"] > version + 1)["board"]["tried"]


def test_a_hurried_computer_moves_sooner_and_a_persons_spin_takes_as_long(new_app, wheel):
    app = new_app()
    show = Show(app.guest(), "Ann", COG).start()
    ok(show.host.patch(show.path, json={"hurry": True}))
    wheel.stops = ["lose_turn"]
    spun = ok(show.move("spin"))
    app.clock.advance(seconds=3)
    assert show.get()["version"] == spun["version"]
    for moves_made in (1, 2):
        app.clock.advance(seconds=2)
        assert show.get()["version"] == spun["version"] + moves_made


def test_there_is_no_clock_unless_the_host_sets_one_and_it_takes_one_turn_at_a_time(new_app):
    app = new_app()
    host = app.guest()
    untimed, timed = (Show(host, *"ABC", seconds=seconds).start() for seconds in (None, 20))
    version = timed.get()["version"]
    app.clock.advance(hours=1)
    refused(timed.move("spin", version=version), 409, "stale_move")
    assert column([untimed.get(), timed.get(), timed.get()], "turn") == [0, 1, 1]
    assert timed.get()["last"]["move"] == "timeout"


@pytest.mark.slow
def test_a_kill_between_any_two_moves_loses_none(new_database):
    database, token, path, latest = new_database(), None, None, None
    for move in (None, "spin", "next", "solve", "letters", "solve", "end"):
        with running_server(database) as server:
            host = ApiUser(server.url, token) if token else ApiUser(server.url).as_guest()
            if move is None:
                show = Show(host, "Ann", "Ben", secrets=["Jam jar", "Jam jug"]).start()
                token, path, latest = host.token, show.path, show.get()
                continue
            assert ok(host.get(path)) == latest
            if move != "end":
                move = latest["moves"][0].replace("spin", "pass") if move == "next" else move
                secret = ["Jam jar", "Jam jug"][latest["round"] - 1]
                guess = {"consonant": "j", "letters": "bcda", "solve": secret}.get(move)
                body = {"version": latest["version"], "move": move, "guess": guess}
                latest = ok(host.post(f"{path}/moves", json=body))
    assert (latest["status"], max(column(latest["seats"], "bank")) >= 6000) == ("over", True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"secrets": ["Jam jar"]}, "one for any bonus round"),
        ({"secrets": ["Jam", "Tea"], "rounds": 3}, "for each of"),
        ({"secrets": ["Jam", "7"]}, "Secret 2"),
        ({"secrets": ["Jam", "Tea"], "pack": "house-animals"}, "not both"),
        ({"secrets": ["Мир", "Дом"], "seats": [COG]}, "Latin alphabet"),
        ({"seats": [{"name": "Ann"}, {"name": "ANN"}]}, "Another seat has that name"),
        ({"seats": [{"name": "A" * 25}]}, "24 characters"),
    ],
)
def test_a_show_that_cannot_be_played_is_refused_with_the_cause(guest, options, cause):
    answer = guest.post("/shows", json=options)
    assert (answer.status_code, cause in answer.text) == (422, True), answer.text
    assert guest.all_of("/shows") == []
