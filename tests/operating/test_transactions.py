"""Writes that meet, in one commit or over one lock, must each still stand or fall alone."""

import asyncio
from contextlib import closing
from threading import Event

import pytest
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError, NoResultFound
from sqlmodel import select

from parlour.errors import Refusal
from parlour.features.accounts.tables import UserRow
from parlour.features.accounts.users import create_account
from parlour.kit.database.migrate import migrate
from parlour.kit.database.transactions import Database
from parlour.settings import Settings
from support.api import run_async
from support.apps import rows_by_table


@pytest.fixture
def url(tmp_path):
    migrate(url := f"sqlite:///{tmp_path}/parlour.db")
    return url


def write_as_one_group(url, *works):
    holding, all_queued = Event(), Event()

    async def queue_behind_a_slow_write(database):
        slow = asyncio.create_task(database.write(lambda tx: holding.set() or all_queued.wait()))
        await asyncio.to_thread(holding.wait)
        writes = asyncio.gather(*map(database.write, works), return_exceptions=True)
        await asyncio.sleep(0)
        all_queued.set()
        await slow
        return await writes

    with closing(Database(Settings(database_url=url))) as database:
        return run_async(queue_behind_a_slow_write(database))


def sign_up(name):
    return lambda tx: create_account(tx, name, "hash", bot=False).username


def names(url):
    return sorted(user.username for user in rows_by_table(url)["users"])


def refuse(tx):
    raise Refusal("limit_reached", "On second thoughts, no.")


def find_nothing(tx):
    tx.exec(select(UserRow).filter_by(username="nobody")).one()


def break_a_constraint(tx):
    tx.insert(UserRow(kind="person", username="second", username_key="second", created_at=tx.now))


def exhaust_an_iterator(tx):
    next(iter([]))


def send_bad_sql(tx):
    tx.core.execute(text("SELECT * FROM nowhere"))


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        (refuse, Refusal),
        (find_nothing, NoResultFound),
        (break_a_constraint, IntegrityError),
        (exhaust_an_iterator, RuntimeError),
        (send_bad_sql, Refusal),
    ],
)
def test_a_write_that_fails_halfway_leaves_nothing_and_spares_its_neighbours(url, fault, error):
    def fail_halfway(tx):
        sign_up("second")(tx)
        fault(tx)

    first, second, third = write_as_one_group(url, sign_up("first"), fail_halfway, sign_up("third"))
    assert (first, type(second), third) == ("first", error, "third")
    assert names(url) == ["first", "third"]


def test_when_the_database_fails_a_group_none_of_it_is_answered_as_done(url):
    def fill_the_disk(tx):
        tx.core.execute(text("PRAGMA max_page_count = 1"))
        create_account(tx, "large", "x" * 100_000, bot=False)

    outcomes = write_as_one_group(url, sign_up("first"), fill_the_disk, sign_up("third"))
    assert [outcome.code for outcome in outcomes] == ["unavailable"] * 3
    assert names(url) == []


def test_a_write_that_loses_a_deadlock_on_postgresql_is_run_again(cluster):
    migrate(url := cluster.new_database())
    holding = {"ada": Event(), "bob": Event()}

    def lock_both_and_sign_up(tx, first, second):
        tx.core.execute(text("SELECT pg_advisory_xact_lock(hashtext(:name))"), {"name": first})
        holding[first].set()
        holding[second].wait()
        tx.core.execute(text("SELECT pg_advisory_xact_lock(hashtext(:name))"), {"name": second})
        return sign_up(first)(tx)

    async def lock_in_opposite_orders(database):
        return await asyncio.gather(
            database.write(lock_both_and_sign_up, "ada", "bob"),
            database.write(lock_both_and_sign_up, "bob", "ada"),
        )

    with closing(Database(Settings(database_url=url))) as database:
        assert run_async(lock_in_opposite_orders(database)) == ["ada", "bob"]
    assert names(url) == ["ada", "bob"]
