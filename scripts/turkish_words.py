"""What build_words.py adds for Turkish, where most words in a phrase are a stem and suffixes."""

import re
from collections import Counter
from pathlib import Path

import numpy as np

UNHEARD = 5e-8  # The frequency of a headword that wordfreq's short list lacks.
RAREST_HEARD = 1e-6
SUFFIXES = 60
HARMONY = str.maketrans("eiuüt", "aıııd")
EVERYDAY = Path(__file__).with_name("turkish_everyday.txt")


def is_verb(lemma: str) -> bool:
    return lemma.endswith(("mak", "mek"))


def suffix_of(word: str, lemma: str) -> tuple[bool, str]:
    """Spelt alike after every stem: -de, -da, -te and -ta are one suffix."""
    stem = lemma[:-3] if is_verb(lemma) else lemma
    start = max(size for size in range(len(stem) + 1) if word.startswith(stem[:size]))
    # A last consonant may soften: kitap, kitabı.
    start += start == len(stem) - 1 and stem[-1] in "pçtk"
    return is_verb(lemma), word[start:].translate(HARMONY)


def families(frequencies: dict[str, float], lemmas: dict[str, str]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for word, frequency in frequencies.items():
        totals[lemmas.get(word, word)] += frequency
    return totals


def suffix_shares(frequencies: dict[str, float], lemmas: dict[str, str]) -> dict[tuple, float]:
    """For the commonest suffixes, the share of a verb's or another word's uses that have each."""
    family, shares = families(frequencies, lemmas), Counter()
    for word, frequency in frequencies.items():
        if (lemma := lemmas.get(word)) and family[lemma] > 20 * RAREST_HEARD:
            shares[suffix_of(word, lemma)] += frequency / family[lemma]
    totals = [sum(n for key, n in shares.items() if key[0] == verb) for verb in (False, True)]
    return {key: n / totals[key[0]] for key, n in shares.most_common(SUFFIXES)}


def add_unheard_forms(frequencies: dict[str, float], lemmas: dict[str, str]) -> None:
    shares = suffix_shares(frequencies, lemmas)
    for lemma in sorted(set(lemmas.values())):
        frequencies.setdefault(lemma, UNHEARD)
    family = families(frequencies, lemmas)
    for word, lemma in lemmas.items():
        if family[lemma] > RAREST_HEARD and (share := shares.get(suffix_of(word, lemma))):
            frequencies.setdefault(word, min(family[lemma] * share, RAREST_HEARD / 2))


def everyday_traits(words: list[str]) -> np.ndarray:
    """Which of the file's lists has each word. Frequencies alone favour the words of the news."""
    lists = [set(part.split()) for part in re.split("#.*", EVERYDAY.read_text("utf-8"))]
    found = np.array([[word in each for each in lists if each] for word in words])
    return np.column_stack([found, found.any(axis=1)])


def stem_traits(
    frequencies: dict[str, float], lemmas: dict[str, str], words: list[str], of_stems: np.ndarray
) -> np.ndarray:
    """A row for each word: what `of_stems` says of its stem, and which suffix it has."""
    row, family = {word: n for n, word in enumerate(words)}, families(frequencies, lemmas)
    stems = [lemmas.get(word, word) for word in words]
    column = {key: n for n, key in enumerate(suffix_shares(frequencies, lemmas))}
    suffixes = np.eye(len(column) + 1, dtype=np.float32)[
        [column.get(suffix_of(word, stem), -1) for word, stem in zip(words, stems, strict=True)]
    ]
    commonness = np.log([family[stem] / 1e-4 for stem in stems]) / 2
    stem_rows = [row.get(stem, n) for n, stem in enumerate(stems)]
    verbs = [is_verb(stem) for stem in stems]
    return np.column_stack([of_stems[stem_rows], commonness, commonness.clip(0), verbs, suffixes])
