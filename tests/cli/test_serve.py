"""`parlour serve`: where it keeps things, and what stops it from starting."""

import signal
import socket
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from parlour.errors import SetupError
from parlour.kit.database.migrate import migrate
from support.api import ApiUser
from support.apps import connected, rows_by_table
from support.postgresql import free_port
from support.processes import run_parlour
from support.servers import running_server

VERSION_TABLE = (
    "CREATE TABLE alembic_version (version_num text); INSERT INTO alembic_version SELECT"
)


def complaint(*flags, env=None):
    done = run_parlour("serve", "--port", 0, *flags, env=env)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done
    return done.stderr


def test_by_default_games_go_to_a_wal_file_in_the_data_folder_and_ctrl_c_is_quiet(tmp_path):
    with running_server("", env={"XDG_DATA_HOME": str(tmp_path)}) as server:
        ApiUser(server.url).as_guest().start("number", mode="nightmare")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert server.log.count("\n") == 1
    with closing(sqlite3.connect(tmp_path / "parlour/parlour.db")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert database.execute("SELECT count(*) FROM game_sessions").fetchone() == (1,)


def test_phrase_files_replace_the_built_in_packs(tmp_path):
    (tmp_path / "words.txt").write_text("Ready, steady, go\n")
    (tmp_path / "words.csv").write_text("category,phrase\nSea,Plain sailing\n")
    flags = ("--phrases", tmp_path / "words.txt", "--phrases", tmp_path / "words.csv")
    with running_server(f"sqlite:///{tmp_path}/parlour.db", *flags) as server:
        player = ApiUser(server.url).as_guest()
        assert [pack["size"] for pack in player.all_of("/packs")] == [1, 1]
        games = [player.forfeit(player.start("wheel")) for _ in range(2)]
    met = {game["secret"]: game["board"]["category"] for game in games}
    assert met == {"Ready, steady, go": None, "Plain sailing": "Sea"}


@pytest.mark.parametrize("name", ["missing.txt", "empty.txt"])
def test_a_missing_or_empty_phrase_file_is_named(tmp_path, name):
    (tmp_path / "empty.txt").write_text("\n")
    assert name in complaint("--phrases", tmp_path / name)


def test_a_port_in_use_gets_one_clear_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in complaint("--port", taken.getsockname()[1])


@pytest.mark.parametrize(
    ("name", "value"),
    [("TIME_ZONE", "Mars/Olympus"), ("TRUSTED_PROXIES", "nginx"), ("PHRASES", "words.txt")],
)
def test_a_bad_setting_is_named(name, value):
    assert f"PARLOUR_{name}" in complaint(env={f"PARLOUR_{name}": value})


def test_a_database_url_of_another_kind_is_shown_the_right_forms():
    assert "sqlite:///FILE" in complaint("--database", "games.db")


def test_an_unreachable_database_is_named_without_its_password():
    said = complaint("--database", f"postgresql://me:hush@127.0.0.1:{free_port()}/games")
    assert "/games" in said
    assert "hush" not in said


@pytest.mark.both_databases
def test_a_database_from_a_newer_parlour_stops_the_start(new_database):
    database = new_database()
    migrate(database)
    with connected(database) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    assert "newer Parlour" in complaint("--database", database)
    with connected(database) as connection:
        assert connection.scalar(text("SELECT version_num FROM alembic_version")) == "9999"


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (None, "not a database"),
        ("CREATE TABLE recipes (name)", "another program"),
        (f"{VERSION_TABLE} '9999'", "another program"),
        (f"{VERSION_TABLE} '9999'; CREATE TABLE game_sessions (id)", "newer Parlour"),
    ],
)
def test_a_file_that_this_parlour_cannot_use_is_left_untouched(tmp_path, script, reason):
    file = tmp_path / "precious"
    if script:
        with closing(sqlite3.connect(file)) as database:
            database.executescript(script)
    else:
        file.write_text("Dear diary, today I guessed 50.\n")
    before = file.read_bytes()
    said = complaint("--database", f"sqlite:///{file}")
    assert str(file) in said
    assert reason in said
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], before)


@pytest.mark.parametrize("version", ["'ae1027a6acf'", "'0001'", "'a' UNION SELECT 'b'"])
def test_another_programs_alembic_version_on_postgresql_is_left_untouched(cluster, version):
    with connected(database := cluster.new_database()) as connection:
        connection.execute(text(f"{VERSION_TABLE} {version}"))
    with pytest.raises(SetupError, match="another program"):
        migrate(database)
    assert rows_by_table(database) == {}


def test_a_sqlite_that_is_too_old_stops_the_start_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(SetupError, match=r"needs SQLite 3\.35 or later.* has 3\.34\.1"):
        migrate(f"sqlite:///{tmp_path}/parlour.db")
    assert list(tmp_path.iterdir()) == []
