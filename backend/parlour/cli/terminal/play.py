"""`parlour play`, from the choice of a game to its review."""

import typer
from rich.text import Text

from parlour.cli.common import fail
from parlour.cli.terminal import menu
from parlour.cli.terminal.classic import ClassicLoop
from parlour.cli.terminal.connection import Server, connect, ensure_user
from parlour.cli.terminal.game_loop import GameLoop, Quit
from parlour.cli.terminal.menu import PlayOptions
from parlour.cli.terminal.nightmare import NightmareLoop
from parlour.cli.terminal.reports import print_review
from parlour.cli.terminal.screen import Line, Screen, printable
from parlour.cli.terminal.views import VIEWS
from parlour.client import Client, GameInfo

INTERRUPTED = 130  # what a shell expects after Ctrl-C


def play_game(options: PlayOptions, url: str | None, token: str | None) -> None:
    if options.nightmare and options.secret is not None:
        fail("In nightmare mode the secret stays in your head, so leave out --secret.")
    screen = Screen()
    with connect(url) as server:
        ensure_user(server, token, screen)
        _run(server, screen, options)


def _run(server: Server, screen: Screen, options: PlayOptions) -> None:
    loop = None
    try:
        loop, messages = _open_game(server.client, screen, options)
        loop.run(messages)
        if loop.game.mode == "classic" and loop.game.turns and loop.info.review:
            _offer_review(loop)
    except (Quit, EOFError, KeyboardInterrupt) as reason:
        screen.print("")
        if loop and loop.game.status == "playing":
            screen.print("Your game is saved. To carry on:")
            screen.print_command(server.command(*options.resume_arguments()))
        if isinstance(reason, KeyboardInterrupt):
            raise typer.Exit(INTERRUPTED) from None


def _open_game(client: Client, screen: Screen, options: PlayOptions) -> tuple[GameLoop, list[Line]]:
    games = _playable_games(client, options)
    messages: list[Line] = []
    if options.game is None:
        game = menu.from_menu(client, screen, games, options)
    elif earlier := menu.find_unfinished(client, games[options.game], options):
        game = earlier
        messages = [Text("Carrying on where you left off. --new starts another game.", "yellow")]
    else:
        game = menu.start(client, screen, options.game, options)
    loop_type = NightmareLoop if game.mode == "nightmare" else ClassicLoop
    return loop_type(client, screen, games[game.game], game), messages


def _playable_games(client: Client, options: PlayOptions) -> dict[str, GameInfo]:
    """The server's games that the terminal can draw, in the mode that was asked for."""
    listed = {info.game: info for info in client.games()}
    games = {
        name: info
        for name, info in listed.items()
        if name in VIEWS and (not options.nightmare or menu.has_nightmare(info))
    }
    if not games:
        mode = " in nightmare mode" if options.nightmare else ""
        fail(f"This server has no game that the terminal can play{mode}.")
    if options.game is not None and options.game not in games:
        if options.game not in listed:
            problem = f"There is no game called {options.game!r}."
        elif options.game not in VIEWS:
            problem = f"The terminal cannot show {options.game!r}."
        else:
            problem = f"There is no nightmare mode for {options.game!r} here."
        fail(printable(f"{problem} Choose from: {', '.join(games)}."))
    return games


def _offer_review(loop: GameLoop) -> None:
    loop.screen.print("")
    if loop.screen.ask("See the review? [Y/n]").lower() in ("", "y", "yes"):
        with loop.screen.spinner():
            review = loop.client.review(loop.game)
        print_review(loop.screen, loop.view, review)
