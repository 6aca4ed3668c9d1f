"""A database that does not answer, and connections that die while nobody is using them."""

import asyncio
from contextlib import closing
from functools import partial
from threading import Event

import pytest
from sqlalchemy import text

from parlour.errors import Refusal
from parlour.features.accounts.users import create_account
from parlour.kit.database import runners, transactions
from parlour.kit.database.migrate import migrate
from parlour.kit.database.transactions import Database
from parlour.settings import Settings
from support.api import at_once, ok, refused, run_async
from support.apps import connected, rows_by_table, running_app
from support.relay import running_relay
from support.servers import wait_until


@pytest.fixture
def relay(cluster):
    with running_relay(cluster.port) as relay:
        yield relay


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(transactions, "TIMEOUT_SECONDS", 1)
    monkeypatch.setattr(runners, "BEGIN_TIMEOUT_SECONDS", 0.3)


def until_served(call):
    answers = []
    wait_until(lambda: answers.append(call()) or answers[-1].status_code != 503, "service")
    return answers[-1]


@pytest.mark.usefixtures("impatient")
def test_while_postgresql_is_silent_all_get_unavailable_and_the_server_can_stop(cluster, relay):
    with running_app(relay.url_for(cluster.new_database()) + "?connect_timeout=2") as app:
        ok(until_served(partial(app.anonymous().get, "/health")))
        relay.is_silent = True
        calls = [
            partial(app.anonymous().get, "/health"),
            partial(app.anonymous().post, "/auth/guest"),
        ]
        for answer in at_once(calls * 6):  # more than there are threads
            assert "not answering" in refused(answer, 503, "unavailable")["detail"]


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize(
    ("last_words", "is_saved"), [(b"UPDATE game_sessions", False), (b"COMMIT\0", True)]
)
def test_a_move_cut_off_by_a_failover_counts_once_when_sent_again(
    cluster, relay, last_words, is_saved
):
    with running_app(relay.url_for(cluster.new_database())) as app:
        player = app.guest()
        game = player.start("number", secret=7)
        relay.last_words = last_words
        detail = refused(player.guess(game, 50, "key"), 503, "unavailable")["detail"]
        assert ("may have been saved" in detail) == is_saved
        relay.recover()
        stored = ok(until_served(partial(player.get, f"/sessions/{game['id']}")))
        assert len(stored["turns"]) == is_saved
        # PostgreSQL was never told that the first try is over, and that one had locked the game.
        assert len(ok(until_served(partial(player.guess, game, 50, "key")))["turns"]) == 1


@pytest.mark.both_databases
def test_a_write_whose_caller_was_told_unavailable_never_starts_or_commits(
    new_database, monkeypatch
):
    migrate(url := new_database())
    told, started = Event(), []

    def sign_up_slowly(tx, name):
        started.append(name)
        create_account(tx, name, "hash", bot=False)
        told.wait()

    async def give_up_on_many(database):
        with monkeypatch.context() as patch:
            patch.setattr(transactions, "TIMEOUT_SECONDS", 0.5)
            writes = [database.write(lambda tx: create_account(tx, "quick", "hash", bot=False))]
            writes += [database.write(sign_up_slowly, f"slow{n}") for n in range(8)]
            outcomes = await asyncio.gather(*writes, return_exceptions=True)
        told.set()
        await database.write(lambda tx: create_account(tx, "later", "hash", bot=False))
        return outcomes

    with closing(Database(Settings(database_url=url))) as database:
        quick, *slow = run_async(give_up_on_many(database))
    assert {str(refusal) for refusal in slow} == {str(transactions.unavailable())}
    assert len(started) <= transactions.WRITERS
    # On SQLite the quick one shares its commit with the slow ones, and so its fate.
    saved = ["later"] if isinstance(quick, Refusal) else ["later", "quick"]
    assert sorted(user.username for user in rows_by_table(url)["users"]) == saved


@pytest.mark.parametrize("by", ["postgresql", "a firewall"])
def test_an_idle_connection_that_was_dropped_costs_no_request(cluster, relay, monkeypatch, by):
    monkeypatch.setattr(runners, "BEGIN_TIMEOUT_SECONDS", 0.3)
    database = cluster.new_database()
    with running_app(relay.url_for(database)) as app:
        at_once([app.guest] * 4)
        if by == "a firewall":
            relay.forget_connections()
        else:
            end_the_others = """
                SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                WHERE datname = current_database() AND pid <> pg_backend_pid()
            """
            with connected(database) as connection:
                assert connection.scalars(text(end_the_others)).all()
        at_once([app.member] * 4)
    assert len(rows_by_table(database)["users"]) == 8
