"""Codes as arrays, and the feedback of many guesses against many codes at once."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from parlour.games.mastermind import COLOURS, Pegs

# A row for each code, and in it the number of each peg's colour.
Codes = NDArray[np.uint8]
Bits = NDArray[np.uint64]
Counts = NDArray[np.int64]

# An outcome is a feedback as one number: exact * BASE + exact + partial.
BASE = 9
OUTCOMES = BASE * BASE
UNARY = np.array([2**count - 1 for count in range(BASE)], np.uint8)
# Small enough that the intermediate arrays stay in the processor's cache.
PAIRS_AT_ONCE = 32_768


def encode(*codes: Pegs) -> Codes:
    return np.array([[COLOURS.index(colour) for colour in code] for code in codes], np.uint8)


def decode(code: Codes) -> Pegs:
    return tuple(COLOURS[colour] for colour in code)


@cache
def every_code(pegs: int, colours: int) -> Codes:
    return np.indices((colours,) * pegs, np.uint8).reshape(pegs, -1).T.copy()


def winning_outcome(pegs: int) -> int:
    return pegs * BASE + pegs


def place_bits(codes: Codes) -> Bits:
    """A byte for each peg, with its colour's bit set. Common bits are exact matches."""
    places = np.zeros((len(codes), 8), np.uint8)
    places[:, : codes.shape[1]] = np.uint8(1) << codes
    return places.view(np.uint64).ravel()


def tally(codes: Codes) -> Bits:
    """A byte for each colour, with the number of its pegs. Tallies of parts add up."""
    tallies = np.zeros(len(codes), np.uint64)
    for peg in codes.T:
        tallies += np.uint64(1) << (8 * peg)
    return tallies


def colour_bits(tallies: Bits) -> Bits:
    """Tallies in unary. Common bits are matches of colour, in place or not."""
    return UNARY.take(tallies.view(np.uint8)).view(np.uint64)


def fingerprints(codes: Codes) -> Bits:
    return np.stack([place_bits(codes), colour_bits(tally(codes))])


def outcomes(guesses: Bits, secrets: Bits) -> NDArray[np.uint8]:
    """From fingerprints, the outcome of each guess (a row) against each secret (a column)."""
    common = guesses[0, :, None] & secrets[0]
    result: NDArray[np.uint8] = np.bitwise_count(common)
    result *= np.uint8(BASE)
    result += np.bitwise_count(np.bitwise_and(guesses[1, :, None], secrets[1], out=common))
    return result


def part_sizes(table: NDArray[np.uint8]) -> Counts:
    """For each row of outcomes, how often each outcome occurs."""
    slots = table + np.arange(0, len(table) * OUTCOMES, OUTCOMES)[:, None]
    return np.bincount(slots.ravel(), minlength=len(table) * OUTCOMES).reshape(-1, OUTCOMES)
