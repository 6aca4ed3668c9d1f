"""For whoever runs the server: `parlour users`, `prune`, `status`, `backup` and `restore`."""

import asyncio
import gc
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.common import DatabaseOption, exit_on_error, fail
from parlour.cli.prompts import ask_or_read, interruptible

if TYPE_CHECKING:
    from parlour.kit.database.transactions import Database
    from parlour.settings import Settings


users = typer.Typer(help="Manage accounts.", no_args_is_help=True)


def settings_for(database_url: str | None) -> "Settings":
    from parlour.cli import last_served
    from parlour.settings import load_settings

    settings = load_settings(database_url=database_url)
    if served := last_served.other_than_default(settings):
        fail(
            "Your server last served another database than the one that this command would take. "
            f"Nothing was done. Say which you mean:\n  --database {served}  (the server's)\n"
            f"  --database {last_served.url_without_password(settings)}"
        )
    return settings


@contextmanager
def open_database(database_url: str | None, may_be_new: bool = False) -> Iterator["Database"]:
    from parlour.kit.database.engine import require_existing
    from parlour.kit.database.migrate import migrate
    from parlour.kit.database.transactions import Database

    with exit_on_error():
        settings = settings_for(database_url)
        if not may_be_new:
            require_existing(settings.database_url)
        migrate(settings.database_url, may_upgrade=False)
        gc.freeze()  # A full collection would take 70 ms, perhaps with the write lock held.
        with closing(Database(settings)) as database:
            yield database


def validated(check: Callable[[str], str], typed: str) -> str:
    try:
        return check(typed)
    except ValueError as error:
        fail(f"{error}.")


def ask_for_password_hash() -> str:
    from parlour.features.accounts.names import check_password
    from parlour.features.accounts.passwords import hash_password

    typed = ask_or_read("New password", hidden=True, twice=True)
    return hash_password(validated(check_password, typed))


@users.command("list")
def list_users(database: DatabaseOption = None) -> None:
    """List each account's name, kind and day of signup."""
    from parlour.features.accounts.users import list_accounts

    with open_database(database) as db:
        for user in asyncio.run(db.read(list_accounts)):
            kind = "bot" if user.bot else "person"
            typer.echo(f"{user.username:<24}  {kind:<6}  {user.created_at:%Y-%m-%d}")


@users.command()
def create(
    username: str,
    bot: Annotated[bool, typer.Option("--bot", help="Rank it with the bots.")] = False,
    database: DatabaseOption = None,
) -> None:
    """Make an account, even when signup is closed. Asks for the password, or reads a pipe."""
    from parlour.features.accounts.names import check_username
    from parlour.features.accounts.users import check_name_is_free, create_account

    name = validated(check_username, username)
    with open_database(database, may_be_new=True) as db:
        asyncio.run(db.read(check_name_is_free, name))
        asyncio.run(db.write(create_account, name, ask_for_password_hash(), bot))
    typer.echo(f"Made the account {name}.")


@users.command()
def reset_password(username: str, database: DatabaseOption = None) -> None:
    """Set a new password, and end the account's tokens. Asks for it, or reads a pipe."""
    from parlour.features.accounts.users import get_account, reset_password

    with open_database(database) as db:
        user = asyncio.run(db.read(get_account, username))
        asyncio.run(db.write(reset_password, user.id, ask_for_password_hash()))
    typer.echo(f"{user.username} has a new password.")


@users.command()
def delete(
    username: str,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    database: DatabaseOption = None,
) -> None:
    """Delete an account and everything of theirs, for good."""
    from parlour.features.accounts.users import get_account
    from parlour.features.deletion.service import delete_user

    with open_database(database) as db:
        user = asyncio.run(db.read(get_account, username))
        if not yes:
            with interruptible():
                typer.confirm(f"Delete {user.username} and all their games?", abort=True)
        asyncio.run(delete_user(db, user.id))
    typer.echo(f"Deleted {user.username}.")


def prune(
    days: Annotated[int, typer.Option(min=1, max=36500, help="How long unseen.")] = 180,
    database: DatabaseOption = None,
) -> None:
    """Delete expired logins, and long absent guests with their games. Accounts are never pruned."""
    from parlour.features.deletion.pruning import prune

    with open_database(database) as db:
        total = asyncio.run(prune(db, days))
    typer.echo(f"Guests deleted, unseen for {days} days: {total}")


def status(database: DatabaseOption = None) -> None:
    """Show the database's name, size, last backup and recent use."""
    from parlour.cli.status import describe_status

    with open_database(database) as db:
        typer.echo(describe_status(db.settings.database_url, db.clock()))


def backup(file: Path, database: DatabaseOption = None) -> None:
    """Copy a SQLite database to FILE, safely, even while it is in use."""
    from parlour.kit.database.backup import back_up

    with exit_on_error():
        source = back_up(settings_for(database).database_url, file)
    typer.echo(f"Copied {source} to {file}.")


def restore(file: Path, database: DatabaseOption = None) -> None:
    """Put the backup FILE back, and keep the database that it replaces. Stop the server first."""
    from parlour.kit.database.restore import restore

    with exit_on_error():
        restored, kept = restore(settings_for(database).database_url, file)
    typer.echo(f"Restored {restored} from {file}.")
    if kept:
        typer.echo(f"To undo that, restore what it replaced, which is at {kept}")
