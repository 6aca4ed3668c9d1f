"""PostgreSQL as people have it: behind a pooler, with settings of its own, at any kind of URL."""

from datetime import UTC, datetime
from functools import partial
from urllib.parse import quote

import pytest
from sqlalchemy import text

from parlour.errors import SetupError
from parlour.kit.database.engine import describe, open_engine, read_url
from parlour.kit.database.migrate import migrate
from support.api import at_once, ok, refused
from support.apps import connected, running_app
from support.pgbouncer import running_pgbouncer
from support.postgresql import free_port
from support.processes import run_parlour


def with_local_habits(database_url):
    name = database_url.rpartition("/")[2]
    habits = {
        "DateStyle": "German",
        "TimeZone": "Asia/Kolkata",
        "client_encoding": "LATIN1",
        "default_transaction_isolation": "serializable",
    }
    with connected(database_url) as connection:
        for setting, value in habits.items():
            connection.execute(text(f"ALTER DATABASE {name} SET {setting} = '{value}'"))
    return database_url


def play_a_little(app):
    player = app.member()
    games = [player.win_ranked(), player.start("wheel", secret="Белая ночь")]
    listed = player.all_of("/sessions", limit=1)
    assert listed == games[::-1]
    assert abs(datetime.fromisoformat(listed[0]["created_at"]) - datetime.now(UTC)).seconds < 600


def test_a_databases_own_date_style_zone_and_isolation_change_nothing(cluster):
    with running_app(with_local_habits(cluster.new_database())) as app:
        at_once([partial(play_a_little, app)] * 3)


def test_behind_pgbouncer_games_are_played_and_locks_time_out(cluster, monkeypatch, caplog):
    monkeypatch.setattr("parlour.kit.database.runners.LOCK_TIMEOUT_SECONDS", 0.5)
    database = with_local_habits(cluster.new_database())
    with (
        running_pgbouncer(cluster) as port,
        running_app(database.replace(f":{cluster.port}/", f":{port}/")) as app,
    ):
        at_once([partial(play_a_little, app)] * 4)
        player = app.guest()
        game = player.start("number", secret=7)
        with connected(database) as connection:
            connection.execute(text("LOCK TABLE game_sessions IN SHARE MODE"))
            refused(player.guess(game, 7), 503, "unavailable")
        assert "due to lock timeout" in caplog.text
        assert ok(player.guess(game, 7))["status"] == "won"


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_new_database_that_is_not_in_utf8_is_refused_by_name(cluster, encoding):
    with pytest.raises(SetupError, match=f"its encoding is {encoding}, and Parlour needs UTF8"):
        migrate(cluster.new_database(f"ENCODING {encoding} TEMPLATE template0"))


@pytest.mark.parametrize(
    "form",
    [
        "postgresql://parlour@127.0.0.1:{closed},127.0.0.1:{port}/{name}?target_session_attrs=primary",
        "postgres://parlour:p%40ss@{quoted_folder}:{port}/{name}",
        "postgresql://parlour@/{name}?host={folder}&port={port}",
        "postgresql+psycopg://parlour@/{name}?host=127.0.0.1:{closed}&host=127.0.0.1:{port}",
        "postgresql://parlour:a/b?c#d,e@127.0.0.1:{port}/{name}?application_name=me@home",
    ],
)
def test_a_url_may_name_several_hosts_or_a_socket(cluster, form):
    with connected(cluster.url("postgres")) as connection:
        cluster_id = connection.scalar(text("SELECT pg_postmaster_start_time()"))
    places = {"folder": cluster.folder, "quoted_folder": quote(str(cluster.folder), safe="")}
    url = form.format(port=cluster.port, closed=free_port(), name="postgres", **places)
    with connected(url) as connection:
        assert connection.scalar(text("SELECT pg_postmaster_start_time()")) == cluster_id


def test_several_hosts_may_be_ipv6_and_leave_out_ports():
    url = read_url("postgresql://me:hush@[::1]:6432,standby/games")
    assert url.query == {"host": "::1,standby", "port": "6432,"}
    assert "standby" in describe(url)


def test_the_other_commands_take_several_hosts_too(cluster, tmp_path):
    url = cluster.new_database().replace("@", f"@127.0.0.1:{free_port()},")
    assert run_parlour("users", "list", "--database", url).returncode == 0
    assert "pg_dump" in run_parlour("backup", tmp_path / "copy", "--database", url).stderr


@pytest.mark.parametrize(("query", "seconds"), [("", "3"), ("?connect_timeout=7", "7")])
def test_the_urls_own_connect_timeout_is_kept(cluster, query, seconds):
    engine = open_engine(read_url(cluster.url("postgres") + query), connections=1)
    with engine.connect() as connection:
        driver = connection.connection.driver_connection
        assert driver.info.get_parameters()["connect_timeout"] == seconds
        assert driver.prepare_threshold is not None  # With no pooler, statements are prepared.
    engine.dispose()


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:hush@tail@127.0.0.1/games",
        "postgresql://me:hush@tail/tail@127.0.0.1/games",
        "postgresql://me:hush@tail:tail@127.0.0.1/games",
        "postgresql://me:hush@tail/tail?tail=tail@127.0.0.1/games",
        "postgresql://me:@tail,tail@127.0.0.1/games",
        "postgresql://me@127.0.0.1:5432/games?password=hush@tail",
    ],
)
def test_an_unescaped_at_in_a_password_is_named_and_none_of_it_is_shown(url):
    with pytest.raises(SetupError, match="%40") as refusal:
        read_url(url)
    assert "hush" not in str(refusal.value)
    assert "tail" not in str(refusal.value)


@pytest.mark.parametrize("query", ["port=none", "connect_timeout=soon", "colour=red"])
def test_an_option_that_cannot_be_read_is_named(cluster, query):
    with pytest.raises(SetupError, match=r"none|soon|colour"):
        migrate(f"{cluster.url('postgres')}?{query}")
