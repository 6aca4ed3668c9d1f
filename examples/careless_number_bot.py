"""Any number that is still possible: something for `parlour bot compare` to set against halving."""

import random

from parlour.client import NumberSession


def next_guess(game: NumberSession) -> int:
    return random.randint(game.board.low, game.board.high)
