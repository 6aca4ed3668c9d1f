"""Wheel of Fortune: phrases that the solver was not tuned on, and words that it does not know."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from parlour.features.packs.builtin import load_builtin_packs
from parlour.games.letters import keys_of
from parlour.games.wheel import Wheel
from parlour.games.wheel_play import tried_keys
from parlour.solvers.wheel import WheelSolver
from parlour.solvers.wheel.lexicon import Lexicon, load_lexicon, read_word_data

from .harness import Guesser, TimedSolver, play_out, rate, report, spread

GAME = Wheel()
TUNING_WORDS, TEST_WORDS = 1_000, 2_000


def read_list(name: str) -> list[str]:
    return Path(__file__).with_name(f"{name}.txt").read_text("utf-8").splitlines()


def tuning_phrases() -> list[str]:
    return read_list("tuning_phrases") + read_list("tuning_puzzles")


def house_phrases() -> list[str]:
    """Without those that are also in the tuning lists."""
    tuned = {keys_of(phrase) for phrase in tuning_phrases()}
    phrases = load_builtin_packs([]).all_phrases
    return [p.text for p in phrases if p.language == "en" and keys_of(p.text) not in tuned]


def drawn_words() -> tuple[list[str], list[str]]:
    """Words to tune on and other words to test on, drawn evenly from the dictionary."""
    playable = [word for word in read_word_data("en").words() if len(word) > 1 and word.isalpha()]
    words = Random(0).sample(playable, TUNING_WORDS + TEST_WORDS)
    return words[:TUNING_WORDS], words[TUNING_WORDS:]


def english_without(words: list[str]) -> Lexicon:
    data = read_word_data("en")
    dropped = np.isin(data.words(), words)
    return Lexicon("en", replace(data, chances=np.where(dropped, np.int8(-128), data.chances)))


def baseline() -> Guesser:
    """Letters in order of how often they occur in the tuning phrases."""
    frequency = Counter(keys_of("".join(tuning_phrases())))
    order = [letter for letter, _ in frequency.most_common()]
    return lambda play, _: order[len(tried_keys(play))]


def measure(title: str, secrets: list[str], english: Lexicon, plain: Guesser) -> None:
    def results(guesser: Guesser) -> str:
        plays = [play_out(GAME, GAME.level(None), secret, guesser) for secret in secrets]
        wins = [GAME.solution(play) is not None for play in plays]
        misses = fmean(GAME.tries_used(play) for play in plays)
        return f"wins {rate(wins)}, {misses:.2f} misses a game"

    solver = TimedSolver(WheelSolver(lambda _: english))
    report(
        f"Wheel of Fortune, {len(secrets):,} {title}",
        [("solver", results(solver)), ("baseline", results(plain)), ("move", spread(solver.times))],
    )


def run() -> None:
    plain, (_, words) = baseline(), drawn_words()
    measure("held-out puzzles", read_list("held_out_puzzles"), load_lexicon("en"), plain)
    measure("house phrases", house_phrases(), load_lexicon("en"), plain)
    measure("words taken out of the dictionary", words, english_without(words), plain)


def run_tuning() -> None:
    plain, (words, _) = baseline(), drawn_words()
    measure("tuning phrases", tuning_phrases(), load_lexicon("en"), plain)
    measure("tuning words taken out of the dictionary", words, english_without(words), plain)
