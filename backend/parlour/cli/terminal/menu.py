"""Choosing which game to play: from the command line, from the menu, or one left unfinished."""

from dataclasses import replace
from itertools import islice
from typing import Literal

from rich.text import Text

from parlour.cli.terminal.game_loop import Quit, caption
from parlour.cli.terminal.options import PlayOptions
from parlour.cli.terminal.screen import Screen
from parlour.cli.terminal.views import VIEWS, nightmare_view
from parlour.cli.terminal.views.interface import InvalidInput, NightmareView
from parlour.cli.terminal.words import pluralise
from parlour.client import Client, GameInfo, Refused, Session

MAX_RESUMABLE_GAMES = 6


def has_nightmare(info: GameInfo) -> bool:
    return info.nightmare and isinstance(VIEWS[info.game], NightmareView)


def find_unfinished(client: Client, info: GameInfo, options: PlayOptions) -> Session | None:
    """The latest game that the same options could have started."""
    if not options.may_resume:
        return None
    levels = [
        each.level for each in info.levels if options.level in (None, each.level, *each.aliases)
    ]
    mode: Literal["classic", "nightmare"] = "nightmare" if options.nightmare else "classic"
    games = client.sessions(game=info.game, status="playing", mode=mode)
    alike = (game for game in games if game.level in levels and options.pack in (None, game.pack))
    return next(alike, None)


def start(client: Client, screen: Screen, name: str, options: PlayOptions) -> Session:
    if not options.nightmare:
        return client.start(name, level=options.level, secret=options.secret, pack=options.pack)
    view = nightmare_view(name)
    if view.template_prompt:
        screen.print(view.template_prompt)
    while True:
        try:
            template = view.read_template(screen.ask(">")) if view.template_prompt else None
            with screen.spinner():
                return client.start(name, level=options.level, mode="nightmare", template=template)
        except InvalidInput as error:
            screen.print(Text(str(error), "red"))
        except Refused as refusal:
            if not view.template_prompt or [e.field for e in refusal.errors] != ["template"]:
                raise
            screen.print(Text(refusal.errors[0].message, "red"))


def from_menu(
    client: Client, screen: Screen, games: dict[str, GameInfo], options: PlayOptions
) -> Session:
    offered = list(games.values())
    waiting = (
        game
        for game in client.sessions(status="playing")
        if game.game in games and (game.mode == "classic" or has_nightmare(games[game.game]))
    )
    resumable = list(islice(waiting, MAX_RESUMABLE_GAMES)) if options.may_resume else []
    entries = [info.title for info in offered] + [
        f"Carry on: {games[game.game].title}, {caption(game)}, "
        f"{pluralise(len(game.turns), 'turn', 'turns')} played"
        for game in resumable
    ]
    chosen = pick(screen, "Welcome to the parlour. What shall we play?", entries)
    if chosen >= len(offered):
        return resumable[chosen - len(offered)]
    info = offered[chosen]
    if has_nightmare(info) and not options.nightmare and options.secret is None:
        sides = ["You", "The computer (nightmare mode)"]
        options = replace(options, nightmare=pick(screen, "Who guesses?", sides) == 1)
    if options.level is None:
        levels = [
            level.level
            if options.nightmare or not any(each.hints for each in info.levels)
            else f"{level.level}, {pluralise(level.hints, 'hint', 'hints')}"
            for level in info.levels
        ]
        options = replace(options, level=info.levels[pick(screen, "Which level?", levels)].level)
    return start(client, screen, info.game, options)


def pick(screen: Screen, question: str, entries: list[str]) -> int:
    screen.print("", Text(question, "bold"))
    numbers = [str(number) for number in range(1, len(entries) + 1)]
    for number, entry in zip(numbers, entries, strict=True):
        screen.print(Text.assemble((f"  {number}  ", "cyan"), entry))
    while True:
        typed = screen.ask("Choose [1]:").lower() or "1"
        if typed in numbers:
            return numbers.index(typed)
        if typed.lstrip("/") in ("q", "quit"):
            raise Quit
        screen.print(Text(f"Type a number from 1 to {len(entries)}, or q to leave.", "red"))
