"""Play several bots on the same secrets on a server, and print each one's mean, worst and losses.

A bot is a Python file with a function `next_guess(game)`. The file is run, so read it first.
Mean and worst count the tries of the games that it won; in Wheel of Fortune, the misses.
`parlour bot compare` says more, and needs no server.
"""

import argparse
import random
import runpy
import sys
from itertools import cycle
from pathlib import Path
from statistics import mean

from parlour.client import Client, Guess, ParlourError
from parlour.errors import Refusal
from parlour.games import GAMES
from parlour.packs.builtin import load_builtin_packs

GAMES_A_GUEST = 1000  # A server limits the games that one player starts in ten minutes.


def draw_secrets(options: argparse.Namespace) -> list[Guess]:
    # Not the bots' own seed: one that guesses at random would draw the very secrets.
    rng = random.Random(f"secrets {options.seed}")
    phrases = load_builtin_packs([]).all_phrases
    rules = GAMES[options.game]
    if rules.uses_phrases:
        rng.shuffle(phrases)
    level, next_phrase = rules.level(options.level), cycle(phrases).__next__
    return [rules.draw(level, rng, next_phrase)[0] for _ in range(options.games)]


def mark(parlour: Client, file: Path, options: argparse.Namespace, secrets: list[Guess]) -> str:
    try:
        bot = runpy.run_path(str(file))["next_guess"]
    except Exception as fault:
        return f"cannot be loaded: {type(fault).__name__}: {fault}"
    ended = []
    for first in range(0, len(secrets), GAMES_A_GUEST):
        parlour.account.become_guest()
        some = secrets[first : first + GAMES_A_GUEST]
        games = [parlour.start(options.game, level=options.level, secret=each) for each in some]
        ended += parlour.play_out(bot, games)
    wins = [games[0].tries_left - game.tries_left for game in ended if game.status == "won"]
    average, worst = (f"{mean(wins):.2f}", str(max(wins))) if wins else ("-", "-")
    return f"{average:>6}{worst:>7}{len(ended) - len(wins):>8}"


def compare(options: argparse.Namespace) -> None:
    secrets = draw_secrets(options)
    with Client(options.url, max_wait=900) as parlour:  # long enough to sit out any limit on games
        parlour.health()
        width = max(len(str(file)) for file in options.bots)
        print(f"{'bot':<{width}}  {'mean':>6}{'worst':>7}{'losses':>8}")
        for file in options.bots:
            random.seed(options.seed)  # so that a bot that tosses coins gets one mark every time
            print(f"{file!s:<{width}}  {mark(parlour, file, options, secrets)}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("bots", nargs="+", type=Path)
    parser.add_argument("--level")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--url", default="http://localhost:8000")
    try:
        compare(parser.parse_args())
    except (ParlourError, Refusal) as error:
        sys.exit(error.detail)
