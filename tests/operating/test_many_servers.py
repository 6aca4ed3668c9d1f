"""Several workers or servers on one database behave as one does."""

from collections import Counter
from contextlib import ExitStack
from functools import partial

import pytest

from parlour.kit.database.migrate import migrate
from support.api import ApiUser, at_once, ok, refused
from support.apps import rows_by_table, running_app
from support.challenges import Challenge, column
from support.servers import running_server, starting_server

pytestmark = pytest.mark.both_databases


def test_servers_that_start_at_once_on_an_empty_database_migrate_it_once(new_database):
    database = new_database(empty=True)
    with ExitStack() as stack:
        starting = [stack.enter_context(starting_server(database)) for _ in range(3)]
        servers = [server.wait_until_open() for server in starting]
        first = ApiUser(servers[0].url).as_guest()
        players = [ApiUser(server.url, first.token) for server in servers]
        game = first.start("number", secret=100)
        answers = at_once([partial(players[n % 3].guess, game, n) for n in range(1, 31)])
        assert Counter(answer.status_code for answer in answers) == {200: 5, 409: 25}
        ok(players[1].post("/auth/logout"), 204)
        refused(players[2].get("/users/me"), 401, "unauthenticated")
        assert [server.log.count("\n") for server in servers] == [1, 1, 1]


def test_a_migration_waits_for_one_that_is_under_way(new_database):
    database = new_database(empty=True)
    at_once([partial(migrate, database)] * 6)
    assert rows_by_table(database)["users"] == []


def test_a_host_on_one_worker_is_heard_by_a_phone_on_another(new_database):
    database = new_database()
    with running_app(database) as one, running_app(database) as another:
        night = Challenge(one.guest(), "number", pace="live", secrets=[7])
        phone = another.guest()
        with night.watch(phone) as heard, night.watch(night.author, standings=True) as screen:
            ok(night.open_round(1))
            assert heard.until("challenge", lambda challenge: challenge["round"])["round"]["open"]
            night.play(phone, 7)
            assert screen.until("standings", lambda s: column(s["items"], "won") == [1])


def test_workers_get_the_flags_and_share_the_games(new_database, tmp_path):
    (tmp_path / "phrases.txt").write_text("tea")
    flags = ("--workers", 2, "--phrases", tmp_path / "phrases.txt")
    with running_server(new_database(), *flags) as server:
        player = ApiUser(server.url).as_guest()
        games = at_once([partial(player.start, "wheel")] * 20)
        at_once([partial(player.play, game, "tea") for game in games])
        totals = ok(player.get("/users/me/scores"))["totals"]
        assert totals == {"played": 20, "won": 20, "lost": 0, "points": 4000, "unfinished": 0}
        assert player.start("number", mode="nightmare")["question"] in range(1, 101)
        server.process.terminate()
        server.process.wait(60)
        assert "Traceback" not in server.log
