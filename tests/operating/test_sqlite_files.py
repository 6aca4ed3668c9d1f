"""A SQLite database that several processes share, on a machine that several people do."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import Engine, event

from parlour.kit.database import sqlite
from support.api import ApiUser
from support.apps import rows_by_table, running_app
from support.processes import PARLOUR, run_parlour
from support.releases import RELEASES, restore
from support.servers import running_server


@pytest.mark.parametrize("age", ["new", "old"])
def test_the_database_and_its_log_are_the_owners_alone(tmp_path, age):
    file = tmp_path / "parlour.db"
    with closing(sqlite3.connect(":memory:")) as earlier:
        if age == "old":
            restore(RELEASES / "1.1.0", f"sqlite:///{file}")
            earlier.execute("ATTACH ? AS old", [str(file)])
            earlier.executescript("PRAGMA old.journal_mode = WAL; SELECT count(*) FROM users")
            for each in sqlite.files_of(file):
                each.chmod(0o644)
        careless = ("sh", "-c", 'umask 0 && exec "$@"', "sh", PARLOUR)
        with running_server(f"sqlite:///{file}", command=careless) as server:
            ApiUser(server.url).as_guest()
            assert [each.stat().st_mode & 0o777 for each in sqlite.files_of(file)] == [0o600] * 3


def test_nobody_can_write_during_a_checkpoint_and_the_log_stays_short(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "MAX_LOG_BYTES", 200_000)
    file, automatic, rivals = tmp_path / "parlour.db", set(), []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(file, timeout=0)) as rival:
                try:
                    rival.execute("BEGIN IMMEDIATE")
                    rivals.append("got in")
                except sqlite3.OperationalError as error:
                    rivals.append(str(error))

    def watch(connection):
        driver = sqlite.driver_of(connection)
        automatic.update(driver.execute("PRAGMA wal_autocheckpoint").fetchone())
        driver.set_trace_callback(try_to_write)

    event.listen(Engine, "engine_connect", watch)
    try:
        with running_app(f"sqlite:///{file}") as app:
            player = app.guest()
            for _ in range(10):
                player.win_ranked()
            assert sqlite.files_of(file)[1].stat().st_size < 2 * 200_000
    finally:
        event.remove(Engine, "engine_connect", watch)
    assert (automatic, set(rivals)) == ({0}, {"database is locked"})


def test_prune_beside_busy_workers_leaves_a_whole_file_with_every_answered_move(tmp_path):
    database = f"sqlite:///{tmp_path}/parlour.db"
    with running_app(database, rate_limits=False) as app:
        app.clock.advance(days=-400)
        for _ in range(300):
            app.guest().start("number")
    with running_server(database, "--workers", 2) as server, ThreadPoolExecutor() as threads:
        prune = threads.submit(run_parlour, "prune", "--database", database)

        def keep_playing():
            player, answered = ApiUser(server.url).as_guest(), 0
            while not prune.done() or answered < 100:
                answered += len(player.play(player.start("number", secret=9), 1, 2, 3, 9)["turns"])
            return answered

        answered = sum(each.result() for each in [threads.submit(keep_playing) for _ in range(4)])
    assert prune.result().stdout.endswith(": 300\n")
    with closing(sqlite3.connect(tmp_path / "parlour.db")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert sum(game.version for game in rows_by_table(database)["game_sessions"]) == answered
