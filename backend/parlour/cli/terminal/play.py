"""`parlour play`, from the choice of a game to its review."""

from dataclasses import replace

import typer
from rich.text import Text

from parlour.cli.common import INTERRUPTED, fail
from parlour.cli.terminal import menu
from parlour.cli.terminal.challenge import play_rounds, refuse_if_live
from parlour.cli.terminal.classic import ClassicLoop
from parlour.cli.terminal.connection import Server, connect, ensure_user, join, server_of_link
from parlour.cli.terminal.daily import open_daily, print_daily_ending
from parlour.cli.terminal.game_loop import GameLoop, Quit
from parlour.cli.terminal.nightmare import NightmareLoop
from parlour.cli.terminal.options import PACK_GAME, PlayOptions, check, read_link
from parlour.cli.terminal.reports import print_review
from parlour.cli.terminal.screen import Line, Screen, printable
from parlour.cli.terminal.views import VIEWS
from parlour.client import Challenge, Client, GameInfo, Pack, ParlourError, Refused, Session

LEAVING = (Quit, EOFError, KeyboardInterrupt)


def play_game(options: PlayOptions, url: str | None, token: str | None) -> None:
    options, link_url = read_link(options)
    check(options)
    if link_url:
        url = server_of_link(link_url, url, token)
    screen = Screen()
    with connect(url) as server:
        try:
            _play(server, screen, options, token)
        except LEAVING as reason:
            if isinstance(reason, KeyboardInterrupt):
                raise typer.Exit(INTERRUPTED) from None


def _play(server: Server, screen: Screen, options: PlayOptions, token: str | None) -> None:
    if options.code is not None:
        return _play_challenge(server, screen, join(server, options.code, token, screen), options)
    ensure_user(server, token, screen)
    if options.challenge is None:
        return _play_one_game(server, screen, options)
    challenge = server.client.challenges.get(options.challenge)
    if challenge.date is None:
        return _play_challenge(server, screen, challenge, options)
    daily = replace(options, game=challenge.game, daily=True, day=str(challenge.date))
    return _play_one_game(server, screen, daily)


def _play_challenge(
    server: Server, screen: Screen, challenge: Challenge, options: PlayOptions
) -> None:
    refuse_if_live(server, challenge)
    if options.game not in (None, challenge.game):
        fail(printable(f"That challenge is a game of {challenge.game}, not {options.game}."))
    info = _playable_games(server.client, replace(options, game=challenge.game))[challenge.game]
    try:
        play_rounds(server.client, screen, info, challenge, options.nickname)
    except LEAVING:
        screen.print("", "Your place is kept. Run the same command again to go on.")
        raise


def _play_one_game(server: Server, screen: Screen, options: PlayOptions) -> None:
    loop = None
    try:
        loop, messages = _open_game(server, screen, options)
        loop.run(messages)
        if loop.game.daily:
            print_daily_ending(server, loop)
        if loop.game.mode == "classic" and loop.game.turns and loop.info.review:
            _offer_review(loop)
    except LEAVING:
        screen.print("")
        if loop and loop.game.status == "playing":
            screen.print("Your game is saved. To carry on:")
            screen.print_command(server.command(*_resume_arguments(loop.game, options)))
        raise


def _resume_arguments(game: Session, options: PlayOptions) -> list[str]:
    if game.daily:  # With its date, the command still finds it after midnight.
        return ["play", game.game, "--daily", "--date", str(game.daily)]
    if options.pack is not None:
        options = replace(options, game=game.game, pack=game.pack)
    return options.resume_arguments()


def _open_game(server: Server, screen: Screen, options: PlayOptions) -> tuple[GameLoop, list[Line]]:
    client, occasion = server.client, ""
    if options.pack is not None:
        pack = _find_pack(server, options.pack)
        options, occasion = (
            replace(options, game=options.game or PACK_GAME, pack=pack.id),
            pack.name,
        )
    games = _playable_games(client, options)
    messages: list[Line] = []
    if options.daily:
        game = open_daily(client, screen, games, options)
        if game.status != "playing":
            messages = [Text("You have played this one already.", "yellow")]
        elif game.late:
            messages = [Text("Its day has passed, so it counts for no streak.", "yellow")]
    elif options.game is None:
        game = menu.from_menu(client, screen, games, options)
    elif earlier := menu.find_unfinished(client, games[options.game], options):
        game = earlier
        messages = [Text("Carrying on where you left off. --new starts another game.", "yellow")]
    else:
        game = menu.start(client, screen, options.game, options)
    loop_type = NightmareLoop if game.mode == "nightmare" else ClassicLoop
    return loop_type(client, screen, games[game.game], game, occasion), messages


def _find_pack(server: Server, typed: str) -> Pack:
    """By the name of the player's own or the house's, or by the id of anybody's."""
    packs = list(server.client.packs.list())
    for pack in packs:
        if typed.casefold() == pack.name.casefold():
            return pack
    try:
        return server.client.packs.get(typed)
    except Refused as refusal:
        if refusal.code not in ("not_found", "invalid_request"):
            raise
        names = ", ".join(pack.name for pack in packs)
        detail = f"There is no such pack on {server.name}. Give its link, or one of: {names}."
        if not server.url:
            detail += " For a server, give --url."
        raise ParlourError("not_found", detail) from None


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
            problem = f"There is no game called {options.game!r}. A code goes after --code."
        elif options.game not in VIEWS:
            problem = f"The terminal cannot show {options.game!r}."
        else:
            problem = f"There is no nightmare mode for {options.game!r} here."
        fail(printable(f"{problem} Choose from: {', '.join(games)}."))
    return games


def _offer_review(loop: GameLoop) -> None:
    if loop.screen.confirm("See the review?"):
        with loop.screen.spinner():
            review = loop.client.review(loop.game)
        print_review(loop.screen, loop.view, loop.game, review)
