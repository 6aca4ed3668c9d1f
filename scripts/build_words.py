"""Build the Wheel of Fortune solver's words in languages other than English. See docs/solvers.md.

    apt-get install wordnet-base
    pip install --no-deps --target /tmp/words wordfreq==3.1.1 simplemma==2.0.0 \\
        msgpack tokenizers==0.21.4
    hf download sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2 \\
        tokenizer.json model.safetensors --local-dir /tmp/model
    PYTHONPATH=.:/tmp/words python scripts/build_words.py /tmp/model [LANGUAGE ...]

The tuning lists set how much each trait of a word counts. No word is taken from them.
"""

import gzip
import json
import re
from argparse import ArgumentParser
from collections import Counter, defaultdict
from importlib.util import find_spec
from pathlib import Path

import msgpack
import numpy as np
from benchmarks.solvers.languages import tuning_phrases
from build_english import WordNet, fit, logarithms, save
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from tokenizers import Tokenizer
from turkish_words import add_unheard_forms, everyday_traits, stem_traits

from parlour.solvers.wheel.languages import LANGUAGES, alphabet_for
from parlour.solvers.wheel.lexicon import WordData

WORDS_READ = 200_000
WORDS_KEPT = defaultdict(lambda: 80_000, de=110_000, tr=200_000, ru=150_000)
NOUNS_IN_A_PHRASE = 0.2  # The share of a phrase's words that are drawn as a word on its own is.
# wordfreq counts l'eau as l and eau.
ELIDED = {"fr": "c d j l m n s t qu", "it": "c d l m n s t v un po"}
# WordNet's topics: animals, food and plants; things, the body and nature; places; any noun.
TOPICS = [5, 13, 20], [6, 8, 17], [15], list(range(3, 29))
ENDINGS = 30


def read_frequencies(language: str) -> dict[str, float]:
    """The package is not imported, so that it needs none of its dependencies."""
    folder = Path(find_spec("wordfreq").origin).with_name("data")
    path = min(folder.glob(f"*_{language}.msgpack.gz"))  # large, or else small
    _, *bands = msgpack.unpackb(gzip.decompress(path.read_bytes()))
    words = [(word, 10 ** (-band / 100)) for band, words in enumerate(bands) for word in words]
    return dict(words[:WORDS_READ])


class Meanings:
    """How much a word is like English words of each topic, by a multilingual model's tokens."""

    def __init__(self, model: Path, wordnet: WordNet) -> None:
        self._tokenizer = Tokenizer.from_file(str(model / "tokenizer.json"))
        self._tokenizer.no_padding()
        data = np.memmap(model / "model.safetensors", np.uint8, "r")
        start = 8 + int(data[:8].view("<u8")[0])
        table = json.loads(data[8:start].tobytes())["embeddings.word_embeddings.weight"]
        vectors = data[start:][slice(*table["data_offsets"])].view("<f4").reshape(table["shape"])

        known = {
            token: shares
            for piece, token in self._tokenizer.get_vocab().items()
            if re.fullmatch("▁[A-Za-z]{4,}", piece)
            and (shares := wordnet.topic_shares(piece[1:].upper())).any()
        }
        tokens = sorted(known)
        wanted = np.array([[known[token][each].sum() for each in TOPICS] for token in tokens])
        wanted = (wanted - wanted.mean(axis=0)) / wanted.std(axis=0)
        mean = vectors[tokens].mean(axis=0)
        seen = vectors[tokens] - mean
        spread = seen.T @ seen
        ridge = 0.3 * spread.diagonal().mean() * np.eye(len(spread))
        weights = np.linalg.solve(spread + ridge, seen.T @ wanted).astype(np.float32)
        self._scores = vectors @ weights - mean @ weights

    def traits(self, words: list[str]) -> np.ndarray:
        """A word that is one token is known far better than one that is pieced together."""
        ids = [each.ids for each in self._tokenizer.encode_batch(words, add_special_tokens=False)]
        counts = np.array([len(each) for each in ids])
        scores = np.add.reduceat(self._scores[np.concatenate(ids)], counts.cumsum() - counts)
        scores = np.tanh(scores / counts[:, None] / 2) * 3
        whole = (counts == 1)[:, None]
        return np.column_stack([scores, scores * whole, whole, np.log(counts)])


def spellings(language: str, lemmas: dict[str, str]) -> dict[str, float]:
    """wordfreq's words as they are written, with their frequencies."""
    sharp = defaultdict(list)  # wordfreq writes ß as ss.
    for word in lemmas:
        if "ß" in word:
            sharp[word.casefold()].append(word.lower())
    frequencies: Counter[str] = Counter()
    for token, frequency in read_frequencies(language).items():
        for word in re.findall("[^']+'?" if language in ELIDED else "[^']+", token):
            if word in ELIDED.get(language, "").split():
                frequencies[f"{word}'"] += frequency
                frequencies[word] += frequency * (1 if word == "un" else 0.02)
            elif word in sharp:
                frequencies[sharp[word][0]] += frequency
                frequencies[word] += frequency * (0.5 if word in lemmas else 0.05)
            else:
                frequencies[word] += frequency
    if language == "tr":
        add_unheard_forms(frequencies, lemmas)
    return frequencies


def word_traits(
    frequencies: dict[str, float], lemmas: dict[str, str], words: list[str]
) -> np.ndarray:
    """A row for each word, of what tells a plain noun from a verb, a name or an inflected form."""
    english, forms = read_frequencies("en"), Counter(lemmas.values())
    headwords = {lemma.lower() for lemma in forms}
    family: Counter[str] = Counter()
    for word, frequency in frequencies.items():
        family[lemmas.get(word, word).lower()] += frequency
    endings = [ending for ending, _ in Counter(w[-2:] for w in words).most_common(ENDINGS)]

    def traits(word: str) -> list[float]:
        frequency, lemma = frequencies[word], lemmas.get(word) or lemmas.get(word.title(), "")
        commonness = np.log(frequency / 1e-5) / 2
        plural = max(frequencies.get(word + ending, 0) for ending in ("s", "es", "ler", "lar"))
        return [
            commonness,
            max(commonness - 0.5, 0),
            min(commonness + 1, 0),
            bool(lemma),
            word in headwords,
            lemma.lower() == word,
            word.title() in forms,
            *(forms[lemma] > size for size in (1, 5, 16, 40)),
            family[word] > 1.1 * frequency,
            family[word] > 5 * frequency,
            0.03 < plural / frequency < 3,
            english.get(word, 0) > 2 * frequency,
            np.log(len(word)),
            len(word) < 3,
            *(word.endswith(ending) for ending in endings),
        ]

    return np.array([traits(word) for word in words], np.float32)


def fit_to_phrases(
    base: np.ndarray, traits: np.ndarray, phrases: list[list[str]], row: dict[str, int]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The chances, openings and endings that `WordGroup` describes."""

    def rows_of(part: slice) -> list[int]:
        return [row[word] for phrase in phrases for word in phrase[part] if word in row]

    traits = traits.astype(np.float32)
    chances = fit(base, traits, rows_of(slice(None)))
    first, last = (fit(chances, traits, rows_of(at)) for at in (slice(1), slice(-1, None)))
    endings = last / chances * len(phrases) / sum(map(len, phrases))
    # Coarse steps take less room in the file.
    return chances, coarse(first / chances), coarse(endings).clip(0.02, 0.9)


def coarse(weights: np.ndarray) -> np.ndarray:
    return np.exp(np.rint(np.log(weights) * 2) / 2)


def build(language: str, meanings: Meanings) -> WordData:
    alphabet = alphabet_for(language)
    lemmas = dict(DefaultDictionaryFactory().get_dictionary(language).items())
    frequencies = spellings(language, lemmas)
    in_keys = {word: alphabet.plain(word) for word in frequencies}
    words = [w for w, keys in in_keys.items() if "_" not in w and alphabet.word.fullmatch(keys)]
    cased = [word.title() if language == "de" else word for word in words]
    senses = meanings.traits(cased)
    if language == "tr":
        senses = np.column_stack([senses, everyday_traits(words)])
    traits = np.column_stack([word_traits(frequencies, lemmas, words), senses])

    # Of spellings that share their keys, such as papa and papá, the commonest stands for all.
    row = {in_keys[word]: index for index, word in reversed(list(enumerate(words)))}
    nouns = map(alphabet.plain, tuning_phrases(language)["single words"])
    seen = [row[noun] for noun in nouns if noun in row]
    alone = fit(np.ones(len(words)), traits.astype(np.float32), seen)
    alone = normal(alone**0.85)  # So few nouns make too sure a fit.
    listed = np.array([word in lemmas or word.title() in lemmas or "'" in word for word in words])
    running = normal(np.array([frequencies[w] for w in words]) ** 0.9 * np.where(listed, 1, 0.3))
    chances = (1 - NOUNS_IN_A_PHRASE) * running + NOUNS_IN_A_PHRASE * alone

    openings, endings = np.ones(len(words)), np.full(len(words), 0.5)
    if language == "tr":  # Only its tuning list has phrases enough to learn from.
        of_stems = np.column_stack([senses, np.log(alone * len(words)).clip(-4) / 2])
        traits = np.column_stack([traits, stem_traits(frequencies, lemmas, words, of_stems)])
        phrases = [alphabet.words_of(each) for each in tuning_phrases(language)["phrases"]]
        chances, openings, endings = fit_to_phrases(chances, traits, phrases, row)

    spelt = sorted(row, key=lambda keys: (len(keys), keys))
    place = {keys: index for index, keys in enumerate(spelt)}
    places = [place[in_keys[word]] for word in words]
    chances, alone = np.bincount(places, chances), np.bincount(places, alone)
    worth = np.maximum(chances, NOUNS_IN_A_PHRASE * alone)
    kept = np.sort(np.argsort(-worth, kind="stable")[: WORDS_KEPT[language]])
    rows, no_pairs = [row[spelt[index]] for index in kept], np.zeros(0, np.uint16)
    openings, endings = openings[rows], endings[rows]
    return WordData(
        text=np.frombuffer(" ".join(spelt[index] for index in kept).encode(), np.uint8),
        chances=logarithms(chances[kept].clip(1e-12)),
        # A lone word both opens and ends its phrase, and its own chance allows for that already.
        alone=logarithms((alone[kept] / (2 * openings * endings)).clip(1e-9)),
        openings=logarithms(openings),
        endings=logarithms(endings),
        unpaired=logarithms(1 - endings),
        pair_counts=np.zeros((0, 0), np.int64),
        firsts=no_pairs,
        seconds=no_pairs,
        lifts=np.zeros(0, np.int8),
    )


def normal(weights: np.ndarray) -> np.ndarray:
    return weights / weights.sum()


if __name__ == "__main__":
    parser = ArgumentParser(description="Build the Wheel of Fortune solver's other languages.")
    parser.add_argument("model", type=Path, help="with tokenizer.json and model.safetensors")
    parser.add_argument("languages", nargs="*", default=LANGUAGES[1:])
    parser.add_argument("--share", type=Path, default="/usr/share", help="with wordnet/")
    options = parser.parse_args()
    meanings = Meanings(options.model, WordNet(options.share / "wordnet"))
    for language in options.languages:
        save(language, build(language, meanings))
