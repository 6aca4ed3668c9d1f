"""How the bots of a comparison did: in figures, on the screen and as CSV."""

from collections import Counter
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from rich.text import Text

from parlour.cli.terminal.screen import Screen
from parlour.features.sessions.moves import Position
from parlour.games.interface import Level

BAR_WIDTH = 30
MEAN_TRIES_NOTE = "A game that is not won counts as all {tries} tries. ± is the standard error."


class PlayedGame(NamedTuple):
    """A row of the CSV file."""

    bot: str
    round: int
    secret: Any
    status: str
    tries: int
    counted_tries: int
    points: int
    guesses: list[Any]
    error: str | None
    refused: int

    @classmethod
    def of(
        cls, bot: str, round: int, end: Position, error: str | None, refused: int
    ) -> "PlayedGame":
        counted = end.tries_used if end.status == "won" else end.level.tries
        guesses = [turn.guess for turn in end.play.turns]
        return cls(
            bot,
            round,
            end.secret,
            end.status,
            end.tries_used,
            counted,
            end.points,
            guesses,
            error,
            refused,
        )


@dataclass(frozen=True)
class BotResult:
    name: str
    games: list[PlayedGame]
    seconds_a_move: float

    @property
    def worst(self) -> PlayedGame:
        return max(self.games, key=lambda game: (game.status != "won", game.counted_tries))


def mean_and_error(mean: float, error: float | None) -> str:
    return f"{mean:.2f}" if error is None else f"{mean:.2f} ± {error:.2f}"


def print_histogram(screen: Screen, result: BotResult) -> None:
    wins = Counter(game.tries for game in result.games if game.status == "won")
    bars = {str(n): wins[n] for n in range(min(wins, default=1), max(wins, default=0) + 1)}
    if lost := len(result.games) - wins.total():
        bars["lost"] = lost
    screen.print(Text(result.name, "bold"))
    for label, count in bars.items():
        bar = "█" * ceil(BAR_WIDTH * count / max(bars.values()))
        screen.print(f"{label:>6} {bar}{' ' if bar else ''}{count:,}")
    secret = result.worst.secret
    shown = " ".join(secret) if isinstance(secret, tuple) else secret
    screen.print(f"  Worst game: round {result.worst.round}. The secret: {shown}", "")


def print_table(screen: Screen, results: list[BotResult], level: Level) -> None:
    headers = ["bot", ">wins", ">mean tries", ">worst", ">errors", ">refused", ">ms a move"]
    screen.table(headers, map(_row, results))
    screen.print("", MEAN_TRIES_NOTE.format(tries=level.tries))


def _row(result: BotResult) -> list[str]:
    games, worst = result.games, result.worst
    tries = [game.counted_tries for game in games]
    error = stdev(tries) / sqrt(len(tries)) if len(tries) > 1 else None
    return [
        result.name,
        f"{sum(game.status == 'won' for game in games)}/{len(games)}",
        mean_and_error(fmean(tries), error),
        str(worst.tries) if worst.status == "won" else "lost",
        str(sum(game.error is not None for game in games)),
        str(sum(game.refused for game in games)),
        f"{result.seconds_a_move * 1000:.3f}",
    ]
