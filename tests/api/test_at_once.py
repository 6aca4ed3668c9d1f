"""Requests that arrive together, or more than once."""

import asyncio
from collections import Counter
from functools import partial

import httpx
import pytest

from support.api import ApiUser, at_once, ok, refused, run_async
from support.servers import running_server

pytestmark = pytest.mark.both_databases


def start_with_key(player, key, **body):
    return player.post("/sessions", json=body, headers={"Idempotency-Key": key})


def test_forty_guesses_sent_at_once_never_buy_an_extra_try(guest):
    game = guest.start("number", secret=100)
    answers = at_once([partial(guest.guess, game, number) for number in range(1, 41)])
    assert Counter(answer.status_code for answer in answers) == {200: 5, 409: 35}
    assert [turn["number"] for turn in guest.reload(game)["turns"]] == [1, 2, 3, 4, 5]


def test_a_guess_sent_again_with_its_key_counts_once_and_gets_the_game_as_it_stands(guest):
    game = guest.start("number", secret=73)
    for answer in at_once([partial(guest.guess, game, 50, key="first")] * 8):
        assert len(ok(answer)["turns"]) == 1
    won = guest.play(game, 73)
    assert ok(guest.guess(game, 50, key="first")) == won


def test_hints_and_forfeits_take_keys_too(guest):
    game = guest.start("number")
    assert ok(guest.move(game, "hints", "a")) == ok(guest.move(game, "hints", "a"))
    assert ok(guest.move(game, "forfeit", "b")) == ok(guest.move(game, "forfeit", "b"))


def test_a_key_goes_with_one_request_and_one_game(guest):
    game = guest.start("number", secret=73)
    ok(guest.guess(game, 50, key="key"))
    refused(guest.guess(game, 51, key="key"), 422, "key_reused")
    refused(guest.move(game, "hints", "key"), 422, "key_reused")
    ok(guest.guess(guest.start("number"), 51, key="key"))


def test_a_refused_request_does_not_use_up_its_key(guest):
    refused(start_with_key(guest, "key", game="number", secret=0), 422, "invalid_secret")
    game = ok(start_with_key(guest, "key", game="number"), 201)
    refused(guest.guess(game, 0, key="key"), 422, "invalid_guess")
    assert len(ok(guest.guess(game, 1, key="key"))["turns"]) == 1


def test_a_start_sent_again_with_its_key_makes_one_game_for_each_user(app, guest):
    answers = at_once([partial(start_with_key, guest, "key", game="wheel")] * 8)
    (game,) = guest.all_of("/sessions")
    assert [ok(answer, 201) for answer in answers] == [game] * 8
    assert len(guest.all_of("/users/me/activity")) == 1
    refused(start_with_key(guest, "key", game="number"), 422, "key_reused")
    assert ok(start_with_key(app.guest(), "key", game="wheel"), 201)["id"] != game["id"]


def test_a_game_counts_once_when_its_last_move_races_a_forfeit(guest):
    games = [guest.start("number", secret=73) for _ in range(10)]
    wins = [partial(guest.guess, game, 73) for game in games]
    forfeits = [partial(guest.move, game, "forfeit") for game in games]
    assert Counter(answer.status_code for answer in at_once(wins + forfeits)) == {200: 10, 409: 10}
    won = len(guest.all_of("/sessions", status="won"))
    totals = ok(guest.get("/users/me/scores"))["totals"]
    assert totals == {"played": 10, "won": won, "lost": 10 - won, "points": 0, "unfinished": 0}


def test_starts_that_race_the_deletion_of_their_user_are_answered_cleanly(guest):
    guest.start("wheel")  # Each later start locks the row that remembers this phrase.
    start = partial(guest.post, "/sessions", json={"game": "wheel"})
    *starts, deletion = at_once([*[start] * 8, partial(guest.post, "/users/me/delete", json={})])
    assert deletion.status_code == 204
    assert {answer.status_code for answer in starts} <= {201, 401}


@pytest.mark.slow
def test_256_connections_playing_at_once_all_get_answers(new_database):
    async def play(player, tls):
        options = {"headers": player.headers, "timeout": 90, "verify": tls}
        async with httpx.AsyncClient(base_url=player.base_url, **options) as connection:
            game = ok(await connection.post("/sessions", json={"game": "number", "secret": 7}), 201)
            won = await connection.post(f"/sessions/{game['id']}/guesses", json={"guess": 7})
            return ok(won)["status"]

    async def crowd(players):
        tls = httpx.create_ssl_context()
        return await asyncio.gather(*(play(players[n % 16], tls) for n in range(256)))

    with running_server(new_database()) as server:
        players = [ApiUser(server.url).as_guest() for _ in range(16)]
        assert run_async(crowd(players)) == ["won"] * 256
