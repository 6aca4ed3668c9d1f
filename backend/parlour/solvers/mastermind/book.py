"""The optimal strategy for 4 pegs of 6 colours, as `benchmarks.solvers.write_book` found it."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from parlour.games.mastermind import BOARDS, MastermindPlay, MastermindTurn, Pegs

PATH = Path(__file__).with_name("book.json")
BOARD = BOARDS["beginner"]


def initials(code: Pegs) -> str:
    return "".join(colour[0] for colour in code)


def entry(turns: Sequence[MastermindTurn]) -> str:
    return " ".join(f"{initials(t.guess)}:{t.feedback.exact}{t.feedback.partial}" for t in turns)


@cache
def saved_book() -> dict[str, str]:
    book: dict[str, str] = json.loads(PATH.read_text(encoding="utf-8"))
    return book


def look_up(play: MastermindPlay) -> Pegs | None:
    if play.setup != BOARD or (guess := saved_book().get(entry(play.turns))) is None:
        return None
    by_initial = {colour[0]: colour for colour in BOARD.colours}
    return tuple(by_initial[initial] for initial in guess)
