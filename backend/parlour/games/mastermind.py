"""Mastermind: break a code of coloured pegs in twelve rows."""

import re
from collections.abc import Callable
from functools import cache
from operator import eq
from random import Random
from typing import Literal, get_args

from pydantic import Field, ValidationError

from parlour.errors import Code, Refusal
from parlour.games import remarks
from parlour.games.interface import (
    Example,
    Hint,
    Level,
    NightmareGame,
    Phrase,
    Play,
    Remark,
    Turn,
    Value,
)
from parlour.kit.i18n import _, ngettext

Colour = Literal["red", "green", "blue", "yellow", "cyan", "magenta", "orange", "white"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
Pegs = tuple[Colour, ...]


class MastermindBoard(Value):
    pegs: int = Field(description="How many pegs the code has.")
    colours: Pegs = Field(description="The colours that it may use, with repeats.")


class MastermindFeedback(Value):
    exact: int = Field(ge=0, description="Pegs of the right colour in the right place.")
    partial: int = Field(ge=0, description="Other pegs of a right colour.")


class MastermindTurn(Turn):
    guess: Pegs
    feedback: MastermindFeedback


class MastermindHint(Hint):
    position: int = Field(description="Counts from 0.")
    colour: Colour


class MastermindPlay(Play[MastermindBoard, MastermindTurn, MastermindHint]):
    pass


BOARDS = {
    "beginner": MastermindBoard(pegs=4, colours=COLOURS[:6]),
    "intermediate": MastermindBoard(pegs=6, colours=COLOURS[:7]),
    "advanced": MastermindBoard(pegs=8, colours=COLOURS[:8]),
}


def compare(secret: Pegs, guess: Pegs) -> MastermindFeedback:
    exact = sum(map(eq, secret, guess))
    shared = sum(min(secret.count(colour), guess.count(colour)) for colour in set(guess))
    return _feedback(exact, shared - exact)


@cache
def _feedback(exact: int, partial: int) -> MastermindFeedback:
    return MastermindFeedback(exact=exact, partial=partial)


@cache
def _by_name_or_initial(colours: Pegs) -> dict[str, Colour]:
    return {name: colour for colour in colours for name in (colour, colour[0])}


def read_pegs(board: MastermindBoard, typed: object, code: Code) -> Pegs:
    """Read colours by name or initial, as a list or as text: "rrbc", "red, red, blue, cyan"."""
    if isinstance(typed, str):
        words = re.findall(r"[^\s,;]+", typed.lower())
        typed = [peg for word in words for peg in ([word] if word in COLOURS else word)]
    known = _by_name_or_initial(board.colours)
    if isinstance(typed, list | tuple) and len(typed) == board.pegs:
        names = [str(peg).strip().lower() for peg in typed]
        if all(name in known for name in names):
            return tuple(known[name] for name in names)
    colours = ", ".join(board.colours)
    detail = ngettext(
        "Give {count} peg, by name or initial, from: {colours}.",
        "Give {count} pegs, by name or initial, from: {colours}.",
        board.pegs,
        colours=colours,
    )
    raise Refusal(code, detail)


class Mastermind(NightmareGame[Pegs, MastermindPlay]):
    name = "mastermind"
    title = _("Mastermind")
    rules = _(
        "Break my code of coloured pegs in twelve rows. "
        "I say how many are in place, and how many are merely the right colour."
    )
    levels = (
        Level("beginner", tries=12, hints=1, stake=100, aliases=("b",)),
        Level("intermediate", tries=12, hints=3, stake=200, aliases=("m",)),
        Level("advanced", tries=12, hints=5, stake=400, aliases=("a",)),
    )
    example = Example(secret="rgby", wrong_guesses=(["red", "red", "green", "blue"], "rgry"))
    log_line = _("You sat down across from a row of hidden pegs and tried to stare them out.")

    play_type = MastermindPlay
    guess_type = Pegs
    turn_type = MastermindTurn
    hint_type = MastermindHint
    board_type = MastermindBoard

    def draw(
        self, level: Level, rng: Random, next_phrase: Callable[[], Phrase]
    ) -> tuple[Pegs, MastermindPlay]:
        board = BOARDS[level.name]
        return self.deal(level, [rng.choice(board.colours) for _peg in range(board.pegs)])

    def deal(
        self, level: Level, typed: object, language: str = "en"
    ) -> tuple[Pegs, MastermindPlay]:
        play = self.imagine(level, None)
        return read_pegs(play.setup, typed, "invalid_secret"), play

    def imagine(self, level: Level, template: str | None, language: str = "en") -> MastermindPlay:
        return MastermindPlay(setup=BOARDS[level.name])

    def read_guess(self, play: MastermindPlay, typed: object) -> Pegs:
        return read_pegs(play.setup, typed, "invalid_guess")

    def read_feedback(self, play: MastermindPlay, guess: Pegs, typed: object) -> MastermindFeedback:
        pegs = play.setup.pegs
        try:
            feedback = MastermindFeedback.model_validate(typed, strict=True, extra="forbid")
        except ValidationError:
            # Only a program can send the wrong shape, so this names the fields.
            detail = _('Answer with counts of "exact" and "partial" pegs.')
            raise Refusal("invalid_feedback", detail) from None
        if feedback.exact + feedback.partial > pegs:
            detail = ngettext(
                "You said {exact} in place and {partial} misplaced, but the code "
                "has only {count} peg.",
                "You said {exact} in place and {partial} misplaced, but the code "
                "has only {count} pegs.",
                pegs,
                exact=feedback.exact,
                partial=feedback.partial,
            )
            raise Refusal("invalid_feedback", detail)
        return feedback

    def judge(self, play: MastermindPlay, secret: Pegs, guess: Pegs) -> MastermindFeedback:
        return compare(secret, guess)

    def hint(self, play: MastermindPlay, secret: Pegs, rng: Random) -> MastermindHint:
        shown = {hint.position for hint in play.hints}
        position = rng.choice([place for place in range(len(secret)) if place not in shown])
        return MastermindHint(
            position=position, colour=secret[position], after_turn=len(play.turns)
        )

    def empty_board(self, level: Level) -> MastermindBoard:
        return BOARDS[level.name]

    def solution(self, play: MastermindPlay) -> Pegs | None:
        return next((t.guess for t in play.turns if t.feedback.exact == play.setup.pegs), None)

    def squares(self, play: MastermindPlay, level: Level) -> list[str]:
        rows = ("🟩" * turn.feedback.exact + "🟨" * turn.feedback.partial for turn in play.turns)
        return [row.ljust(play.setup.pegs, "⬛") for row in rows]

    def remark(self, play: MastermindPlay, guess: Pegs, rng: Random) -> Remark | None:
        return remarks.repeated(play, guess, rng)
