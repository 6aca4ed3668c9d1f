"""For players: `parlour play`, `scores`, `login` and `logout`."""

from typing import Annotated

import typer

LevelOption = Annotated[
    str | None,
    typer.Option(help="normal or hard. Wheel of Fortune has easy too. Mastermind has b, m and a."),
]
UrlOption = Annotated[
    str | None,
    typer.Option(
        "--url",
        envvar="PARLOUR_URL",
        metavar="URL",
        help="A server. Without it, this computer's own database, which needs none.",
    ),
]
TokenOption = Annotated[
    str | None,
    typer.Option(
        "--token",
        envvar="PARLOUR_TOKEN",
        metavar="TOKEN",
        help="Whom to play as. Without it, your saved login, or else a guest who is remembered.",
    ),
]


def play(
    game: Annotated[
        str | None,
        typer.Argument(help="number, wheel or mastermind, or a link to play. Without it, a menu."),
    ] = None,
    level: LevelOption = None,
    nightmare: Annotated[
        bool, typer.Option("--nightmare", help="You keep the secret, and the computer guesses.")
    ] = False,
    secret: Annotated[str | None, typer.Option(help="Practise on a secret of your own.")] = None,
    new: Annotated[
        bool, typer.Option("--new", help="Start afresh, even if a game is unfinished.")
    ] = False,
    daily: Annotated[bool, typer.Option("--daily", help="Play today's puzzle.")] = False,
    date: Annotated[
        str | None,
        typer.Option(metavar="DAY", help="Catch up on a past daily: 2027-01-05, or yesterday."),
    ] = None,
    pack: Annotated[
        str | None,
        typer.Option("--pack", metavar="PACK", help="Play a phrase pack, by its link, id or name."),
    ] = None,
    code: Annotated[
        str | None,
        typer.Option(
            "--code", metavar="CODE", help="Play a challenge, by its code, yours or its link."
        ),
    ] = None,
    nickname: Annotated[
        str | None, typer.Option(metavar="NAME", help="Your name in a challenge.")
    ] = None,
    url: UrlOption = None,
    token: TokenOption = None,
) -> None:
    """Play in the terminal, or carry on with an unfinished game."""
    from parlour.cli.terminal.options import PlayOptions
    from parlour.cli.terminal.play import play_game

    daily = daily or date is not None
    options = PlayOptions(game, level, nightmare, secret, new, daily, date, pack, code, nickname)
    play_game(options, url, token)


def scores(url: UrlOption = None, token: TokenOption = None) -> None:
    """Print your scoreboard."""
    from parlour.cli.terminal.reports import print_scores

    print_scores(url, token)


def login(
    username: Annotated[str | None, typer.Argument(help="Without it, you are asked.")] = None,
    signup: Annotated[
        bool, typer.Option("--signup", help="Make the account. Your games as a guest come too.")
    ] = False,
    url: UrlOption = None,
) -> None:
    """Log in, and stay logged in. Asks for the password, or reads a pipe."""
    from parlour.cli.terminal.login import log_in

    log_in(url, username, signup)


def logout(url: UrlOption = None) -> None:
    """End your saved login, and go back to playing as a guest."""
    from parlour.cli.terminal.login import log_out

    log_out(url)
