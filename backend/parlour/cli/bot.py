"""For programmers: `parlour bot run` and `parlour bot compare`."""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.play import LevelOption, TokenOption, UrlOption

app = typer.Typer(
    help="Play with a bot: a Python file with a function next_guess(game).", no_args_is_help=True
)

JobsOption = Annotated[
    int,
    typer.Option(min=1, max=200, help="Call the bot for this many games at once, in threads."),
]


@app.command()
def run(
    file: Annotated[Path, typer.Argument(help="The bot.", readable=False)],
    code: Annotated[
        str,
        typer.Option(
            "--code", metavar="CODE", help="Your personal code, the challenge's, or its link."
        ),
    ],
    nickname: Annotated[
        str | None, typer.Option(metavar="NAME", help="Your name, where there is no roster.")
    ] = None,
    stop_if_broken: Annotated[
        bool | None,
        typer.Option(
            "--stop-if-broken/--keep-going",
            help="What to do when the bot fails in most of a batch: leave those games unfinished, "
            "or lose them. Without either, a terminal asks and a script keeps going.",
            show_default=False,
        ),
    ] = None,
    jobs: JobsOption = 1,
    url: UrlOption = None,
    token: TokenOption = None,
) -> None:
    """Play every round of a challenge. A run that was stopped goes on where it was."""
    from parlour.cli.bots.run import run_bot

    run_bot(file, code, nickname, stop_if_broken, jobs, url, token)


@app.command()
def compare(
    game: Annotated[str, typer.Argument(help="number, wheel or mastermind.")],
    files: Annotated[
        list[Path],
        typer.Argument(help="The bots. Each is run, so read it first.", readable=False),
    ],
    level: LevelOption = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, max=100_000, help="How many. Without it 100, or every phrase if there are fewer."
        ),
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help="Every secret once, where there are few enough.")
    ] = False,
    seed: Annotated[int, typer.Option(help="Another seed draws other secrets.")] = 1,
    phrases: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="In place of the built-in phrases.", readable=False),
    ] = None,
    csv: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write each game to this file.", readable=False),
    ] = None,
    solver: Annotated[
        bool, typer.Option(help="Whether Parlour's own solver plays too, as the mark to beat.")
    ] = True,
    jobs: JobsOption = 1,
) -> None:
    """Compare bots on the same secrets, with no server."""
    from parlour.cli.bots.compare import compare_bots
    from parlour.cli.bots.deals import deal_games
    from parlour.cli.common import exit_on_error

    with exit_on_error():
        deals = deal_games(game, level, games, every, seed, phrases)
    compare_bots(files, deals, seed, solver, csv, phrases, jobs)
