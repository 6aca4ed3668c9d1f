"""Wheel of Fortune in the languages other than English."""

import csv
from pathlib import Path

import parlour
from parlour.games.interface import Phrase
from parlour.games.wheel import Wheel, open_game
from parlour.solvers.wheel import WheelSolver
from parlour.solvers.wheel.contestant import can_play
from parlour.solvers.wheel.languages import LANGUAGES, alphabet_for

from .harness import TimedSolver, play_on, rate, report, spread

GAME = Wheel()
HOUSE = Path(parlour.__file__).parent / "features" / "packs" / "house"
TUNING = Path(__file__).with_name("tuning")


def house_phrases(language: str) -> dict[str, list[str]]:
    """The short names of pictures and countries are much the harder, so they are kept apart."""
    kinds: dict[str, list[str]] = {"sayings": [], "pictures and countries": []}
    for path in sorted((HOUSE / language).glob("*.csv")):
        with path.open(encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file):
                is_picture = path.stem.startswith(("pictures", "countries"))
                kinds["pictures and countries" if is_picture else "sayings"].append(row["phrase"])
    return kinds


def tuning_phrases(language: str) -> dict[str, list[str]]:
    lines = (TUNING / f"{language}.txt").read_text("utf-8").splitlines()
    phrases = [each for line in lines if not line.startswith("#") for each in line.split("; ")]
    return {
        "phrases": [phrase for phrase in phrases if " " in phrase],
        "single words": [phrase for phrase in phrases if " " not in phrase],
    }


def measure(title: str, language: str, kinds: dict[str, list[str]]) -> None:
    solver = TimedSolver(WheelSolver())

    def wins(text: str) -> bool:
        """A phrase that the language's keys cannot spell counts as lost."""
        phrase = Phrase(text, language=language)
        if not can_play(phrase):
            return False
        play = play_on(GAME, GAME.level(None), text, open_game(phrase), solver)
        return GAME.solution(play) is not None

    every = [phrase for phrases in kinds.values() for phrase in phrases]
    won = {phrase: wins(phrase) for phrase in every}
    kinds = {"in all": every, **kinds}
    # Any two lists of everyday nouns overlap, though neither was written from the other.
    plain = alphabet_for(language).plain
    tuned = {plain(each) for kind in tuning_phrases(language).values() for each in kind}
    kinds["not in the tuning list"] = [each for each in every if plain(each) not in tuned]
    rows = [
        (f"{len(some)} {kind}", f"wins {rate([won[each] for each in some])}")
        for kind, some in kinds.items()
        if some
    ]
    report(f"Wheel of Fortune, {title}, {language}", [*rows, ("move", spread(solver.times))])


def run() -> None:
    for language in LANGUAGES[1:]:
        measure("house phrases", language, house_phrases(language))


def run_tuning() -> None:
    for language in LANGUAGES[1:]:
        measure("tuning phrases", language, tuning_phrases(language))
