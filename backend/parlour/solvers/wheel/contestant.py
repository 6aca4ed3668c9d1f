"""The computer in a seat of the show. It is given the view that everybody has, and no more."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random, SystemRandom
from statistics import fmean

from parlour.games.interface import Phrase
from parlour.games.languages import keyboard_of
from parlour.games.show.keys import BONUS_CONSONANTS
from parlour.games.show.rules import LEAST_WIN, WEDGES
from parlour.games.show.state import Move, Skill, View
from parlour.games.tiles import BLANK
from parlour.solvers.wheel.belief import Belief
from parlour.solvers.wheel.languages import alphabet_for, knows
from parlour.solvers.wheel.lexicon import load_lexicon

# The easier contestants were tuned with this order. Other languages take their dictionary's.
ENGLISH_BY_FREQUENCY = "ETAOINSRHLDCUMPGFWYBVKXJQZ"
SAFE_SPIN = fmean(wedge.kind == "money" for wedge in WEDGES)
MEAN_WEDGE = fmean(wedge.value for wedge in WEDGES if wedge.value)


@dataclass(frozen=True)
class Habits:
    """How a contestant who does no arithmetic plays."""

    reads_board: float  # the share of its letters that it chooses by the board
    commonest: int  # Otherwise it takes one of so many of the commonest letters left.
    buys: float  # the chance that it buys a vowel when it can
    sees_at: float  # the share of the tiles that must be up before it sees the phrase


HABITS = {
    "easy": Habits(reads_board=0, commonest=12, buys=0.15, sees_at=0.85),
    "normal": Habits(reads_board=0.35, commonest=4, buys=0.4, sees_at=0.68),
}
# How likely a phrase must be before it is said. These were tuned on the solver's tuning lists.
SURE = 0.85
WORTH_A_TRY = 0.5
# What a round is worth beyond its purse, since whoever solves it takes it from the others.
ROUND_STAKE = 1500


def can_play(phrase: Phrase) -> bool:
    """Its keyboard must be its language's, with no more than some accented letters set apart."""
    if not knows(phrase.language):
        return False
    alphabet, keyboard = alphabet_for(phrase.language), keyboard_of(phrase)[0]
    return set(alphabet.plain(keyboard)) == set(alphabet.keys)


class Reading:
    """What the board probably says."""

    def __init__(self, view: View, wrong_solves: Collection[str]) -> None:
        assert view.board
        board = view.board
        lexicon = load_lexicon(board.language)
        self._alphabet = alphabet = lexicon.alphabet
        is_english = board.language == "en"
        self.by_frequency = ENGLISH_BY_FREQUENCY if is_english else lexicon.keys_by_frequency
        untried = [key for key in board.keys if key not in board.tried]
        self.vowels = [key for key in untried if key in view.vowels]
        self.consonants = [key for key in untried if key not in view.vowels]
        only_vowels = view.status == "playing" and not {"spin", "consonant"} & set(view.moves)
        possible = {alphabet.plain(key) for key in (self.vowels if only_vowels else untried)}
        self.belief = Belief(lexicon, board.template, set(alphabet.keys) - possible)
        tiles = "".join(self.belief.words).replace("'", "")
        self.share_up = 1 - tiles.count(BLANK) / len(tiles)
        guesses = (
            (self._filled_in(board.template, words), chance)
            for words, chance in self.belief.likeliest_phrases()
        )
        self.phrase, self.chance = next((g for g in guesses if g[0] not in wrong_solves), ("", 0.0))

    def hit_chance(self, key: str) -> float:
        return 1 - float(self.belief.tile_chances(key)[0]) if key in self._alphabet.keys else 0.01

    def mean_tiles(self, key: str) -> float:
        chances = self.belief.tile_chances(self._alphabet.plain(key))
        return sum(tiles * float(chance) for tiles, chance in enumerate(chances))

    def best_of(self, keys: list[str]) -> str:
        """The safest, and of those that are as safe, the one that pays most."""
        return max(keys, key=lambda key: self.hit_chance(key) + 0.03 * self.mean_tiles(key))

    def _filled_in(self, template: str, words: list[str]) -> str:
        remaining = iter(words)
        whole = self._alphabet.word.sub(lambda _: next(remaining), self._alphabet.plain(template))
        return "".join(
            new if old == BLANK else old for old, new in zip(template, whole, strict=True)
        )


def next_move(skill: Skill, view: View, purse: int, wrong_solves: Collection[str]) -> Move:
    """For another process, to which the system's randomness cannot be sent."""
    return choose_move(skill, view, purse, wrong_solves, SystemRandom())


def choose_move(
    skill: Skill, view: View, purse: int, wrong_solves: Collection[str], rng: Random
) -> Move:
    reading, habits = Reading(view, wrong_solves), HABITS.get(skill)

    def take(keys: list[str]) -> str:
        if habits and rng.random() >= habits.reads_board:
            common = sorted(keys, key=lambda key: (reading.by_frequency + key).index(key))
            key = rng.choice(common[: habits.commonest])
        else:
            key = reading.best_of(keys)
        keys.remove(key)
        return key

    if "consonant" in view.moves:
        return Move(name="consonant", guess=take(reading.consonants))
    if "letters" in view.moves:
        chosen = [take(reading.consonants) for _ in range(BONUS_CONSONANTS)]
        return Move(name="letters", guess="".join(chosen) + take(reading.vowels))
    choice = _by_habit(habits, view, reading, rng) if habits else _by_odds(view, reading, purse)
    if choice == "solve":
        return Move(name="solve", guess=reading.phrase)
    if choice == "vowel" and "vowel" in view.moves:
        return Move(name="vowel", guess=take(reading.vowels))
    return Move(name="spin" if "spin" in view.moves else "pass")


def _by_habit(habits: Habits, view: View, reading: Reading, rng: Random) -> str:
    if reading.share_up >= habits.sees_at and reading.chance >= WORTH_A_TRY:
        return "solve"
    return "vowel" if "spin" not in view.moves or rng.random() < habits.buys else "spin"


def _by_odds(view: View, reading: Reading, purse: int) -> str:
    can_spin, can_buy = "spin" in view.moves, "vowel" in view.moves
    if not (can_spin or can_buy):
        return "solve" if reading.chance >= WORTH_A_TRY else "pass"
    consonant = reading.best_of(reading.consonants) if can_spin else None
    spin_holds = SAFE_SPIN * reading.hit_chance(consonant) if consonant else 0
    if reading.chance >= SURE:
        richer = purse + MEAN_WEDGE * reading.mean_tiles(consonant) if consonant else 0
        by_spinning = spin_holds * (max(richer, LEAST_WIN) + ROUND_STAKE)
        return "spin" if by_spinning > max(purse, LEAST_WIN) + ROUND_STAKE else "solve"
    vowel_holds = reading.hit_chance(reading.best_of(reading.vowels)) if can_buy else -1
    return "vowel" if vowel_holds >= spin_holds else "spin"
