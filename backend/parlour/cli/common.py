"""What the commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, NoReturn

import typer

from parlour.errors import Refusal, SetupError

INTERRUPTED = 130  # the exit status that shells give to Ctrl-C

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        help="sqlite:///FILE or postgresql://... Without it, PARLOUR_DATABASE_URL, "
        "or else a SQLite file in your data folder.",
    ),
]


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


@contextmanager
def exit_on_error() -> Iterator[None]:
    try:
        yield
    except (Refusal, SetupError) as error:
        fail(str(error))
