"""Build the Wheel of Fortune solver's word data, from the sources named in docs/solvers.md.

    apt-get install scowl wordnet-base
    pip install --no-deps --target /tmp/sphinx pocketsphinx==5.1.1
    python scripts/build_english.py /tmp/sphinx/pocketsphinx/model/en-us/en-us.lm.bin

The tuning phrases set how much each trait of a word counts. No word or pair is taken from them.
"""

import re
import struct
from argparse import ArgumentParser
from collections import Counter, defaultdict
from dataclasses import asdict, dataclass
from difflib import get_close_matches
from itertools import pairwise
from pathlib import Path

import numpy as np
from anyascii import anyascii

from parlour.solvers.wheel.languages import alphabet_for
from parlour.solvers.wheel.lexicon import LOG_STEP, WordData, data_file

BENCHMARKS = Path(__file__).parents[1] / "benchmarks" / "solvers"
TUNING_FILES = ("tuning_phrases.txt", "tuning_puzzles.txt")
WORD = re.compile(r"[A-Z]+(?:'[A-Z]+)*")

WORDS_KEPT = 100_000
POSSESSIVES, POSSESSIVE_SHARE = 15_000, 0.005
BRITISH_SHARE = 0.5
UNHEARD = 3e-8  # The frequency of a word that the speech model lacks.
WEAKEST_LIFT = 1.0  # A pair is dropped unless it multiplies its second word's chance by 1 + this.

TOPICS = 45  # WordNet's lexicographer files, such as noun.food.
NOUNS, VERBS = range(3, 29), range(29, 44)
INFLECTIONS = [
    (r"'?S$", "", [*NOUNS, *VERBS]),
    (r"ES$", "", [*NOUNS, *VERBS]),
    (r"IES$", "Y", [*NOUNS, *VERBS]),
    (r"(ING|ED)$", "", VERBS),
    (r"(ING|ED)$", "E", VERBS),
    (r"(.)\1(ING|ED)$", r"\1", VERBS),
]


@dataclass
class SpeechModel:
    """The words and pairs of a CMU Sphinx language model."""

    words: list[str]
    frequencies: np.ndarray
    backoffs: np.ndarray
    firsts: np.ndarray
    seconds: np.ndarray
    chances: np.ndarray
    """Of the second word, given the first."""


def read_speech_model(path: Path) -> SpeechModel:
    """PocketSphinx's own export of this file crashes, so its trie is unpacked here."""
    data = path.read_bytes()
    word_count, _, triple_count = struct.unpack_from("<3I", data, 20)
    levels = np.frombuffer(data, "<f4", 3 * 2**16, 36)
    nodes = np.frombuffer(data, "<f4,<f4,<u4", word_count + 1, 36 + levels.nbytes)
    start = 36 + levels.nbytes + nodes.nbytes
    seconds = np.repeat(np.arange(word_count), np.diff(nodes["f2"]))

    # A pair is its first word, 16 bits each of backoff and chance, and a pointer to its triples.
    word_bits = word_count.bit_length()
    pair_bits = word_bits + 32 + triple_count.bit_length()
    from_each_byte = np.ndarray(len(data) - start - 8, "<i8", data, start, (1,))

    def field(offset: int, width: int) -> np.ndarray:
        bits = np.arange(len(seconds)) * pair_bits + offset
        return from_each_byte[bits // 8] >> bits % 8 & 2**width - 1

    def chances(logarithms: np.ndarray) -> np.ndarray:
        return 1.0001 ** logarithms.astype(float)

    return SpeechModel(
        words=[word.decode().upper() for word in data.split(b"\0")[-word_count - 1 : -1]],
        frequencies=chances(nodes["f0"][:-1]),
        backoffs=chances(nodes["f1"][:-1]),
        firsts=field(0, word_bits),
        seconds=seconds,
        chances=chances(levels[field(word_bits + 16, 16)]),
    )


def read_scowl(folder: Path, lists: str) -> dict[str, int]:
    """Each word's level, from 10 for the commonest to 70."""
    levels = {}
    for level in (70, 60, 55, 50, 40, 35, 20, 10):
        for path in folder.glob(f"*.{level}"):
            if re.fullmatch(lists, path.stem):
                words = anyascii(path.read_text("utf-8")).upper().split()
                levels |= {word: level for word in words if not word.endswith("'S")}
    return levels


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._topics: defaultdict[str, list[int]] = defaultdict(list)
        self.pairs: set[tuple[str, str]] = set()
        self.uses_in_glosses: Counter[str] = Counter()
        for part in ("noun", "verb", "adj", "adv"):
            for line in (folder / f"data.{part}").read_text("utf-8").upper().splitlines():
                if line.startswith(" "):
                    continue
                head, gloss = line.split("|", 1)
                _, topic, _, count, *fields = head.split()
                self.uses_in_glosses.update(WORD.findall(gloss))
                for name in fields[: 2 * int(count, 16) : 2]:
                    words = WORD.findall(name.split("(")[0])
                    self.pairs.update(pairwise(words))
                    if len(words) == 1:
                        self._topics[words[0]].append(int(topic))
        self.uses_in_pairs = Counter(word for pair in self.pairs for word in pair)

    def topic_shares(self, word: str) -> np.ndarray:
        topics = list(self._topics.get(word, []))
        for ending, replacement, allowed in INFLECTIONS:
            if (stem := re.sub(ending, replacement, word)) != word:
                topics += [topic for topic in self._topics.get(stem, []) if topic in allowed]
        return np.bincount(np.array(topics, int), minlength=TOPICS) / max(len(topics), 1)


def word_frequencies(speech: SpeechModel, scowl: Path) -> dict[str, float]:
    """The speech model is American, so a British spelling borrows from its American twin."""
    frequencies = dict(zip(speech.words, speech.frequencies.tolist(), strict=True))
    american = sorted(frequencies.keys() & read_scowl(scowl, "american-words"))
    for word in read_scowl(scowl, "british-words"):
        for twin in get_close_matches(word, [w for w in american if w[0] == word[0]], 1, 0.8):
            frequencies[word] = max(frequencies.get(word, 0), BRITISH_SHARE * frequencies[twin])
    for word in sorted(frequencies, key=frequencies.__getitem__)[-POSSESSIVES:]:
        if word.isalpha():
            frequencies.setdefault(f"{word}'S", POSSESSIVE_SHARE * frequencies[word])
    return frequencies


def word_traits(speech: SpeechModel, wordnet: WordNet, scowl: Path) -> tuple[list[str], np.ndarray]:
    """Every word, shortest first, and a row for each of what may make it likely in a puzzle."""
    frequencies = word_frequencies(speech, scowl)
    plain = read_scowl(scowl, "(english|american|british|variant_1)-(words|contractions)")
    names = read_scowl(scowl, "(english|american|british|variant_1)-(upper|proper-names)")
    listed = [word for word, level in (names | plain).items() if level <= 60]
    words = sorted(filter(WORD.fullmatch, {*frequencies, *listed, *wordnet.uses_in_pairs}))
    words.sort(key=len)

    def traits(word: str) -> list[float]:
        commonness = np.log(max(frequencies.get(word, 0), UNHEARD) / 1e-5) / 2
        return [
            commonness,
            max(commonness - 1, 0),
            word in frequencies,
            np.log1p(wordnet.uses_in_glosses[word]) / 2,
            np.log1p(wordnet.uses_in_pairs[word]),
            *(plain.get(word, 99) <= level for level in (10, 20, 35, 50, 70)),
            word in names,
            word in names and word not in plain,
            *(word.endswith(ending) for ending in ("ING", "S", "ED", "LY", "'S", "Y")),
            "'" in word,
            np.log(len(word)),
            max(len(word) - 8, 0) / 2,
            len(set(word) & set("BFGJKPQVWXYZ")),
            *wordnet.topic_shares(word),
        ]

    return words, np.array([traits(word) for word in words], np.float32)


def fit(base: np.ndarray, traits: np.ndarray, seen: list[int]) -> np.ndarray:
    """Chances, in proportion to base * exp(traits @ weights), that best explain the rows seen."""
    penalty, weights = 6, np.zeros(traits.shape[1])
    for _ in range(40):
        chances = base * np.exp(traits @ weights)
        chances /= chances.sum()
        mean = chances @ traits
        slope = traits[seen].sum(axis=0) - len(seen) * mean - penalty * weights
        spread = (traits.T * chances.astype(np.float32)) @ traits - np.outer(mean, mean)
        step = np.linalg.solve(len(seen) * spread + penalty * np.eye(len(weights)), slope)
        weights += step / max(1, 2 * np.linalg.norm(step))  # Newton's method, in short steps.
    return chances


def build(speech: SpeechModel, wordnet: WordNet, scowl: Path) -> WordData:
    lines = [line for name in TUNING_FILES for line in (BENCHMARKS / name).read_text().splitlines()]

    def rows_of(part: slice) -> list[int]:
        words_of = alphabet_for("en").words_of
        return [row[word] for line in lines for word in words_of(line)[part] if word in row]

    words, traits = word_traits(speech, wordnet, scowl)
    row = {word: index for index, word in enumerate(words)}
    chances = fit(np.ones(len(words)), traits, rows_of(slice(None)))
    kept = np.sort(np.argsort(-chances, kind="stable")[:WORDS_KEPT])
    words, traits, chances = [words[index] for index in kept], traits[kept], chances[kept]
    row = {word: index for index, word in enumerate(words)}

    speech_rows = np.array([row.get(word, -1) for word in speech.words])
    firsts, seconds = speech_rows[speech.firsts], speech_rows[speech.seconds]
    speech_lifts = speech.chances / speech.frequencies[speech.seconds]
    backoffs = np.ones(len(words))
    backoffs[speech_rows[speech_rows >= 0]] = speech.backoffs[speech_rows >= 0]

    def lifts_at(part: slice, rows: np.ndarray, at_edge: np.ndarray) -> np.ndarray:
        """How much likelier each word is at the start or the end of a phrase than anywhere."""
        in_speech = np.zeros(len(words), np.float32)
        in_speech[rows[at_edge & (rows >= 0)]] = np.log(speech_lifts[at_edge & (rows >= 0)])
        return fit(chances, np.column_stack([in_speech, traits]), rows_of(part)) / chances

    openings = lifts_at(slice(1), seconds, speech.firsts == speech.words.index("<S>"))
    endings = lifts_at(slice(-1, None), firsts, speech.seconds == speech.words.index("</S>"))
    endings = endings / (endings + len(rows_of(slice(None))) / len(lines) - 1)

    # The factors and powers below are a maximum-likelihood fit to the tuning phrases' pairs.
    excess = np.maximum(speech_lifts - speech.backoffs[speech.firsts], 0)
    uses = 3e7 * excess * speech.frequencies[speech.firsts] * speech.frequencies[speech.seconds]
    heard = (firsts >= 0) & (seconds >= 0)
    firsts, seconds, scaled = firsts[heard], seconds[heard], 1e4 * chances
    lifts = 8 * excess[heard] ** 0.82 * uses[heard] ** 0.27
    lifts *= scaled[firsts] ** -0.12 * scaled[seconds] ** -0.24

    compounds = np.array(
        [(row[a], row[b]) for a, b in sorted(wordnet.pairs) if {a, b} <= row.keys()]
    )
    heads, tails = compounds.T
    compound_lifts = 2.2 * np.bincount(heads)[heads] ** -0.4 * chances[tails] ** -0.68
    compound_lifts *= scaled[heads] ** -0.1

    keys = np.concatenate([firsts, heads]) * len(words) + np.concatenate([seconds, tails])
    keys, places = np.unique(keys, return_inverse=True)
    firsts, seconds = np.divmod(keys, len(words))
    lifts = np.bincount(places, np.concatenate([lifts, compound_lifts])) / backoffs[firsts]
    strong = lifts >= WEAKEST_LIFT
    firsts, seconds, lifts = firsts[strong], seconds[strong], lifts[strong]
    totals = 1 + np.bincount(firsts, lifts * chances[seconds], len(words))

    lengths = np.array([len(word) for word in words])
    size = lengths[-1] + 1
    row_in_group = (np.arange(len(words)) - np.searchsorted(lengths, lengths)).astype(np.uint16)
    groups = lengths[firsts] * size + lengths[seconds]
    order = np.argsort(groups, kind="stable")
    return WordData(
        text=np.frombuffer(" ".join(words).encode(), np.uint8),
        chances=logarithms(chances),
        openings=logarithms(openings),
        endings=logarithms(endings),
        unpaired=logarithms((1 - endings) / totals),
        pair_counts=np.bincount(groups, minlength=size**2).reshape(size, size),
        firsts=row_in_group[firsts[order]],
        seconds=row_in_group[seconds[order]],
        lifts=logarithms(lifts[order]),
    )


def logarithms(values: np.ndarray) -> np.ndarray:
    return np.rint(np.log(values) / LOG_STEP).astype(np.int8)


def save(language: str, data: WordData) -> None:
    arrays = {name: array for name, array in asdict(data).items() if array is not None}
    np.savez_compressed(data_file(language), **arrays)
    print(f"{len(data.chances):,} words and {len(data.lifts):,} pairs in {data_file(language)}")


if __name__ == "__main__":
    parser = ArgumentParser(description="Build the Wheel of Fortune solver's word data.")
    parser.add_argument("model", type=Path, help="PocketSphinx's en-us.lm.bin")
    parser.add_argument("--share", type=Path, default="/usr/share", help="with dict/ and wordnet/")
    options = parser.parse_args()
    data = build(
        read_speech_model(options.model),
        WordNet(options.share / "wordnet"),
        options.share / "dict" / "scowl",
    )
    save("en", data)
