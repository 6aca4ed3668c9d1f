"""Crashes, signals, and a database that goes away."""

import resource
import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

import httpx
import pytest
from sqlalchemy import text

from support.api import ApiUser, ok, refused
from support.apps import connected, running_app
from support.challenges import Challenge, column
from support.postgresql import running_cluster
from support.servers import is_up, running_server, wait_until

pytestmark = pytest.mark.both_databases

KILLS = 4


def play_until_cut_off(player, answered):
    try:
        while True:
            game = player.start("number")
            while game["status"] == "playing":
                answered.append(game)
                game = player.play(game, (game["board"]["low"] + game["board"]["high"]) // 2)
            answered.append(game)
    except httpx.TransportError:
        return


def send_batches_until_cut_off(player, answered):
    try:
        while True:
            games = [player.start("number") for _ in range(2)]
            exam = Challenge(player, "number", secrets=[50, 25, 75, 12, 1] * 2)
            games += ok(exam.start_many(player, 1, 10))["items"]
            while playing := [game for game in games if game["status"] == "playing"]:
                halves = [(g, (g["board"]["low"] + g["board"]["high"]) // 2) for g in playing]
                games = column(ok(player.guess_many(halves))["items"], "session")
                answered += games
    except httpx.TransportError:
        return


def kill_in_the_middle_of_play(server, tokens, answered):
    before = len(answered)

    def is_heavy():
        # A ranked game has no points in a challenge, so these were ended by batches.
        batched = sum(game["points"] is not None for game in answered[before:])
        return len(answered) > before + 80 and batched >= 4

    with ThreadPoolExecutor(12) as threads:
        players = [ApiUser(server.url, token) for token in tokens * 4]
        ways = cycle([play_until_cut_off, send_batches_until_cut_off])
        games = [threads.submit(next(ways), player, answered) for player in players]
        try:
            wait_until(is_heavy, "heavy play")
        finally:
            server.kill()
    for game in games:
        game.result()


def check_totals(counted, games, points):
    recount = len(games), column(games, "status").count("won"), sum(column(games, points))
    assert (counted["played"], counted["won"], counted["points"]) == recount


def test_after_many_kills_every_answered_move_is_there_and_the_scores_add_up(new_database):
    database, answered = new_database(), []
    with running_app(database) as app:
        tokens = {name: app.member(name).token for name in ("one", "two", "three")}
    for _ in range(KILLS):
        with running_server(database) as server:
            kill_in_the_middle_of_play(server, list(tokens.values()), answered)

    stored = {}
    with running_app(database) as app:
        leaders = {row["username"]: row for row in app.anonymous().all_of("/leaderboards/number")}
        for name, token in tokens.items():
            player = app.anonymous(token=token)
            games = player.all_of("/sessions", limit=200)
            stored |= {game["id"]: game for game in games}
            ended = [game for game in games if game["status"] != "playing"]
            scores = ok(player.get("/users/me/scores"))["items"]
            for score in scores:
                alike = [game for game in ended if game["ranked"] == score["ranked"]]
                wins = Counter(str(len(game["turns"])) for game in alike if game["status"] == "won")
                assert score["wins_by_tries"] == wins
                for counted in (score, leaders[name]) if score["ranked"] else (score,):
                    check_totals(counted, alike, "score")
            for entry in player.all_of("/users/me/entries"):
                its = [game for game in ended if game["challenge"] == entry["challenge"]["id"]]
                check_totals(entry, its, "points")
    assert {game["ranked"] for game in stored.values() if game["finished_at"]} == {True, False}
    for game in answered:
        assert stored[game["id"]]["turns"][: len(game["turns"])] == game["turns"]


def test_after_a_restart_every_kind_of_game_goes_on_where_it_was(new_database):
    database = new_database()
    secrets = {"number": (73, 50), "wheel": ("Café crème", "e"), "mastermind": ("rgby", "rrgg")}
    with running_app(database) as app:
        player = app.guest()
        games = [player.play(player.start(n, secret=s), g) for n, (s, g) in secrets.items()]
        games = [ok(player.move(game, "hints")) for game in games]
    with running_app(database) as app:
        player = app.anonymous(token=player.token)
        for game in games:
            assert player.reload(game) == game
            assert player.play(game, secrets[game["game"]][0])["status"] == "won"


def test_sigterm_finishes_the_request_under_way(new_database):
    with running_server(new_database()) as server:
        player = ApiUser(server.url).as_guest()
        game, body = player.start("number", secret=7), b'{"guess": 7}'
        with socket.create_connection(("127.0.0.1", player.base_url.port), timeout=60) as wire:
            wire.sendall(
                f"POST /api/v1/sessions/{game['id']}/guesses HTTP/1.1\r\nHost: parlour\r\n"
                f"Authorization: Bearer {player.token}\r\nContent-Type: application/json\r\n"
                f"Content-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n".encode()
            )
            assert b"100 Continue" in wire.recv(100)
            server.process.terminate()
            wait_until(lambda: not is_up(f"{server.url}/api/v1/health"), "the doors to close")
            wire.sendall(body)
            assert b'"status":"won"' in wire.makefile("rb").read()
        server.process.wait(60)
        assert "Traceback" not in server.log


@pytest.mark.parametrize("workers", [1, 2])
def test_sigterm_does_not_wait_for_streams(workers, tmp_path):
    with running_server(f"sqlite:///{tmp_path}/parlour.db", "--workers", workers) as server:
        night = Challenge(ApiUser(server.url).as_guest())
        with night.watch(night.author) as events:
            events.until("challenge")
            server.process.terminate()
            assert list(events) == []  # It was ended, and not cut off when the grace ran out.
        server.process.wait(60)
        assert server.log.count("\n") == 1


def check_a_win_waits_out(url, trouble):
    player = ApiUser(url).as_guest()
    game = player.start("number", secret=7)
    with trouble:
        answer = player.guess(game, 7)
    refused(answer, 503, "unavailable")
    assert answer.headers["retry-after"] == "1"
    wait_until(lambda: is_up(f"{url}/api/v1/health"), "the service to come back")
    assert player.reload(game) == game
    assert ok(player.get("/users/me/scores"))["items"] == []
    assert player.play(game, 7)["status"] == "won"
    assert ok(player.get("/users/me/scores"))["totals"]["played"] == 1


def test_while_the_database_is_locked_callers_get_unavailable_and_nothing_is_half_written(
    new_app,
):
    app = new_app()

    @contextmanager
    def lock():
        with connected(app.database_url) as connection:
            is_sqlite = connection.dialect.name == "sqlite"
            # This one lets the game be read and counted, and stops the move itself.
            lock_games = "LOCK TABLE game_sessions IN SHARE MODE"
            connection.execute(text("BEGIN IMMEDIATE" if is_sqlite else lock_games))
            yield

    check_a_win_waits_out(app.url, lock())


@pytest.mark.usefixtures("cluster")
def test_service_comes_back_by_itself_when_postgresql_restarts():
    with running_cluster() as cluster, running_app(cluster.new_database()) as app:

        @contextmanager
        def crash():
            cluster.stop()
            yield
            refused(app.anonymous().get("/health"), 503, "unavailable")
            cluster.start()

        check_a_win_waits_out(app.url, crash())


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It takes Linux to cap a file's size.")
def test_service_comes_back_by_itself_when_sqlite_has_room_again(tmp_path):
    with running_server(f"sqlite:///{tmp_path}/parlour.db") as server:

        @contextmanager
        def no_room():
            # Room for part of the next commit, but not for all of it.
            size = Path(f"{tmp_path}/parlour.db-wal").stat().st_size + 5000
            pid, limit = server.process.pid, resource.RLIMIT_FSIZE
            before = resource.prlimit(pid, limit, (size, resource.RLIM_INFINITY))
            yield
            resource.prlimit(pid, limit, before)

        check_a_win_waits_out(server.url, no_room())


def test_service_comes_back_by_itself_when_postgresql_has_room_again(cluster):
    with running_app(cluster.new_database()) as app:

        @contextmanager
        def no_room():
            # Filling a real disk takes root, so a trigger raises the error that it would.
            with connected(app.database_url) as connection:
                connection.exec_driver_sql("""
                    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
                        AS 'BEGIN RAISE disk_full; END';
                    CREATE TRIGGER no_room AFTER UPDATE ON game_sessions EXECUTE FUNCTION no_room()
                """)
            yield
            with connected(app.database_url) as connection:
                connection.exec_driver_sql("DROP FUNCTION no_room CASCADE")

        check_a_win_waits_out(app.url, no_room())
