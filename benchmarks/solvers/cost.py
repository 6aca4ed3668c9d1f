"""What the solvers cost the process that runs them: reviews, the worst inputs, and memory."""

import resource
import sys
from collections.abc import Iterator
from random import Random
from string import ascii_uppercase
from typing import Any

from parlour.games import GAMES
from parlour.games.interface import AnyGame, AnyPlay, Level
from parlour.games.mastermind import COLOURS, MastermindFeedback, Pegs
from parlour.solvers import SOLVERS
from parlour.solvers.wheel.lexicon import load_lexicon

from .harness import Guesser, play_out, report, spread, timed
from .wheel import tuning_phrases

MASTERMIND, WHEEL = GAMES["mastermind"], GAMES["wheel"]
ADVANCED, NORMAL = MASTERMIND.level("advanced"), WHEEL.level("normal")
GAMES_OF_A_KIND = 20
LONG_PHRASES = [
    "The quick brown fox jumps over the lazy dog, and five boxing wizards pack my box with a dozen "
    "jugs",
    " ".join(["quiz", "jump", "back", "with", "very", "glad", "oxen", "fish", "left", "over"] * 2),
    " ".join(ascii_uppercase * 2)[:99],
    (ascii_uppercase * 4)[:100],
]


def solved(game: AnyGame, level: Level, secret: object, times: list[float]) -> Any:
    def guesser(play: AnyPlay, tries_left: int) -> Any:
        guess, time = timed(SOLVERS[game.name].next_guess, play, tries_left, Random(0))
        times.append(time)
        return guess

    return play_out(game, level, secret, guesser)


def random_code(rng: Random, colours: Pegs = COLOURS) -> Pegs:
    return tuple(rng.choices(colours, k=8))


def silly_games(rng: Random) -> Iterator[AnyPlay]:
    """Twelve guesses from one colour or a few: the field stays large, and every grade is dear."""

    def guesser(palette: Pegs) -> Guesser:
        return lambda _play, _tries: random_code(rng, palette)

    for index in range(GAMES_OF_A_KIND):
        yield play_out(MASTERMIND, ADVANCED, random_code(rng), guesser(COLOURS[: 1 + index % 8]))


def lie_times(plays: list[AnyPlay]) -> Iterator[float]:
    """Every false last answer that is caught, with the search for the turns to blame."""
    for play in plays:
        for exact in range(9):
            for partial in range(9 - exact):
                feedback = MastermindFeedback(exact=exact, partial=partial)
                earlier = play.before_turn(len(play.turns))
                answered = MASTERMIND.add_turn(earlier, play.turns[-1].guess, feedback)
                lie, time = timed(SOLVERS[MASTERMIND.name].contradiction, answered)
                if lie:
                    yield time


def reviews(label: str, game: AnyGame, tries: int, plays: list[AnyPlay]) -> list[tuple[str, str]]:
    def grade_time(play: AnyPlay, number: int) -> float:
        tries_left = tries - game.tries_used(play.before_turn(number))
        return timed(SOLVERS[game.name].grade, play, number, tries_left)[1]

    times = [[grade_time(play, turn.number) for turn in play.turns] for play in plays]
    return [
        (f"{label}: grade", spread([time for review in times for time in review])),
        (f"{label}: review", spread([sum(review) for review in times])),
    ]


def run() -> None:
    rng = Random(0)
    _, loading = timed(load_lexicon, "en")
    good = [solved(MASTERMIND, ADVANCED, random_code(rng), []) for _ in range(GAMES_OF_A_KIND)]
    silly = list(silly_games(rng))
    usual = [solved(WHEEL, NORMAL, text, []) for text in tuning_phrases()[:GAMES_OF_A_KIND]]
    long_moves: list[float] = []
    long = [solved(WHEEL, NORMAL, text, long_moves) for text in LONG_PHRASES]
    rows = [
        ("loading English, once", f"{loading:.0f} ms"),
        *reviews("8 x 8, good play", MASTERMIND, ADVANCED.tries, good),
        *reviews("8 x 8, 12 silly turns", MASTERMIND, ADVANCED.tries, silly),
        ("8 x 8, a lie on turn 12", spread(list(lie_times(silly)))),
        *reviews("everyday phrase", WHEEL, NORMAL.tries, usual),
        *reviews("100 characters", WHEEL, NORMAL.tries, long),
        ("100 characters: move", spread(long_moves)),
    ]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    report("Cost", [*rows, ("peak memory of this process", f"{megabytes:.0f} MB")])
