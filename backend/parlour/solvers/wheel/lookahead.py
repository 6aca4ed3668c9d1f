"""Playing a phrase out to its end. The safest letter is not always the likeliest to win."""

from collections import defaultdict
from typing import NamedTuple

from parlour.solvers.wheel.belief import Belief

WORDS_WEIGHED = 400
# Unless those words have this much of the chance between them, the game is too open to play out.
ENOUGH = 0.7
LETTERS_WEIGHED = 5
# Of letters that win about as often, the safer is better for the words that were left out.
SAFETY = 0.03


class Word(NamedTuple):
    tiles: dict[str, int]
    """For each of its hidden letters, a bit for each tile that it is on."""
    chance: float


def winning_letter(belief: Belief, tries: int) -> str:
    shown = "".join(belief.words)
    words = [Word(_tiles(text, shown), p) for text, p in belief.readings(WORDS_WEIGHED)]
    if sum(word.chance for word in words) < ENOUGH:
        return belief.safest_letter()
    safest = belief.safest_letters(LETTERS_WEIGHED)
    return max(safest, key=lambda key: _wins(words, key, set(), tries) + SAFETY * safest[key])


def _tiles(text: str, shown: str) -> dict[str, int]:
    tiles: dict[str, int] = {}
    for place, letter in enumerate(text):
        if letter not in shown:
            tiles[letter] = tiles.get(letter, 0) | 1 << place
    return tiles


def _wins(words: list[Word], letter: str, asked: set[str], tries: int) -> float:
    """The chance of the words that are found by this letter, and then always the safest."""
    by_answer = defaultdict(list)
    for word in words:
        by_answer[word.tiles.get(letter, 0)].append(word)
    asked, total = asked | {letter}, 0.0
    for tiles, group in by_answer.items():
        left = tries if tiles else tries - 1
        if len(group) <= left:  # Each miss rules out a word at least.
            total += sum(word.chance for word in group)
        elif left:
            safest = _safest(group, asked)
            total += _wins(group, safest, asked, left) if safest else sum(w.chance for w in group)
    return total


def _safest(words: list[Word], asked: set[str]) -> str | None:
    """None once the word is found. It may be there twice, as a known and as a generated word."""
    chances: defaultdict[str, float] = defaultdict(float)
    for tiles, chance in words:
        for letter in tiles:
            chances[letter] += chance
    return max((k for k in chances if k not in asked), key=chances.__getitem__, default=None)
