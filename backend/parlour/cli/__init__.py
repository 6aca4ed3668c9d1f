"""The `parlour` command. Each command imports what it needs itself, so that --help is instant."""

from typing import Annotated

import typer

from parlour import __version__
from parlour.cli import admin, bot, phrases, play, serve

app = typer.Typer(
    help="Parlour: a home for guessing games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(play.scores)
app.command()(play.login)
app.command()(play.logout)
app.add_typer(bot.app, name="bot")
app.add_typer(phrases.app, name="phrases")
app.add_typer(admin.users, name="users")
app.command()(admin.prune)
app.command()(admin.status)
app.command()(admin.backup)
app.command()(admin.restore)


def show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"parlour {__version__}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool,
        typer.Option("--version", help="Print the version.", callback=show_version, is_eager=True),
    ] = False,
) -> None:
    pass
