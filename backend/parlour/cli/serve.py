"""`parlour serve`."""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.common import DatabaseOption, exit_on_error


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    database: DatabaseOption = None,
    phrases: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            readable=False,
            help="Phrases in place of the built-in packs. May be given several times.",
        ),
    ] = None,
    workers: Annotated[int, typer.Option(min=1, help="Processes. More suit PostgreSQL.")] = 1,
    access_log: Annotated[
        bool, typer.Option("--access-log", help="Log a line for each request.")
    ] = False,
) -> None:
    """Serve the browser app and the API."""
    from parlour import server
    from parlour.cli import last_served
    from parlour.kit.database.backup import copy_of_missing
    from parlour.kit.web.addresses import for_other_devices
    from parlour.settings import load_settings

    def announce(address: str) -> None:
        if before := last_served.other_than_default(settings):
            now = last_served.url_without_password(settings)
            typer.echo(f"This serves {now}. For the games of last time, add: --database {before}")
        last_served.remember(settings)
        docs = f"{settings.root_path}/docs"
        typer.echo(f"Parlour is open at {address} (API docs at {docs}). Ctrl-C closes it.")
        if others := for_other_devices(address):
            typer.echo(f"Phones on this network reach it at {' or '.join(others)}")

    with exit_on_error():
        settings = load_settings(database_url=database, phrases=phrases, access_log=access_log)
        if copy := copy_of_missing(settings):
            typer.echo(
                "The database is missing, so this starts an empty one. For the old one, stop and "
                f"run: parlour restore {copy} --database {settings.database_url}"
            )
        server.serve(settings, host, port, workers, announce)
