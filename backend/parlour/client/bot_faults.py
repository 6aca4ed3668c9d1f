"""What can go wrong with a bot's move, and how its author is told."""

import json
import re
import reprlib
import traceback
from dataclasses import dataclass

from pydantic_core import from_json

from parlour.client.connection import from_numpy
from parlour.client.errors import Refused
from parlour.client.models import Model
from parlour.client.sessions import Guess, Session, WheelSession

# As JSON. The longest phrase fits in any script, and 200 of these fit in one request.
MAX_GUESS_LENGTH = 1220
MAX_LINE_LENGTH = 400  # so that the names of a session's fields fit
FRAMES_AT_EACH_END = 3
INTERLEAVED = "If the bot keeps a global variable, use game.turns: many games are played at once."
ENCODER = json.JSONEncoder(default=from_numpy, allow_nan=False)


class NotAGuess(Exception):
    """What the bot returned cannot even be sent."""


@dataclass(frozen=True)
class Fault:
    """Why a bot makes no move. Faults of one `kind` come from the same mistake."""

    kind: object
    reason: str
    trace: traceback.StackSummary | None = None  # where it raised, and None for a bad reply

    def lines(self) -> list[str]:
        lines = [self.reason, *"".join(self.trace.format() if self.trace else ()).splitlines()]
        return [one_line(line) for line in lines]


def read_guess(returned: object) -> Guess:
    """The guess as a server would get it. One that would spoil a whole batch is stopped here."""
    try:
        text = ENCODER.encode(returned)
        guess: Guess = from_json(text)  # As strict as the server: half a surrogate pair fails.
    except (TypeError, ValueError, RecursionError):
        raise NotAGuess from None
    parts = guess if isinstance(guess, list) else [guess]
    if len(text) > MAX_GUESS_LENGTH or not all(isinstance(p, int | float | str) for p in parts):
        raise NotAGuess
    return guess


def raised(error: BaseException) -> Fault:
    trace = _trace_of(error)
    places = tuple((frame.filename, frame.lineno) for frame in trace)
    reason = f"It raised {summary_of(error)}"
    if isinstance(error, AttributeError) and isinstance(error.obj, Model):
        reason = f"{reason.rstrip('.')}. It has: {', '.join(type(error.obj).model_fields)}."
    return Fault((type(error), places), reason, trace)


def returned_nonsense(returned: object) -> Fault:
    allowed = "A guess is a number, a short text, or a list of colours."
    return Fault(type(returned), f"It returned {_briefly(returned)}. {allowed}")


def is_a_sentence(guess: Guess, game: Session) -> bool:
    """Chat with as many letters as the phrase would be played as the phrase, and lose at once."""
    if not (isinstance(game, WheelSession) and isinstance(guess, str)):
        return False
    return len(guess.split()) > len(re.split(r"[\s/-]+", game.board.template))


def returned_a_sentence(guess: Guess) -> Fault:
    return Fault("sentence", f"The reply {_briefly(guess)} has more words than the phrase.")


def was_refused(guess: Guess, refusal: Refused) -> Fault:
    return Fault(refusal.code, f"The guess {_briefly(guess)} was refused. {refusal.detail}")


def _briefly(value: object) -> str:
    short = reprlib.Repr()
    short.maxlist, short.maxstring, short.maxother = 9, 60, 60
    try:
        return short.repr(value)
    except ValueError:  # Python will not write out an integer of thousands of digits.
        return "a huge number"


def summary_of(error: BaseException) -> str:
    """Its type and message, as the last line of a traceback has them."""
    lines = traceback.format_exception_only(error)
    return " ".join(next(line for line in lines if not line.startswith(" ")).split())


def _trace_of(error: BaseException) -> traceback.StackSummary:
    """Both ends of the stack, from the bot's own function down, without the models' insides."""
    frames = (
        (frame, line)
        for frame, line in traceback.walk_tb(error.__traceback__ and error.__traceback__.tb_next)
        if frame.f_globals.get("__package__") != "pydantic"
    )
    trace = traceback.StackSummary.extract(frames, lookup_lines=False)
    del trace[FRAMES_AT_EACH_END:-FRAMES_AT_EACH_END]
    return trace


def explain(fault: Fault, game: Session) -> list[str]:
    """The fault, and what it takes to play its game again. `game` has been given up."""
    turns = [f"  {turn.number}. {turn.guess!r}: {_told(turn.feedback)}" for turn in game.turns]
    story = [
        f"The secret was {game.secret!r}.",
        *(["The turns until then:", *turns, INTERLEAVED] if turns else ["It was the first move."]),
    ]
    return [*fault.lines(), *map(one_line, story)]


def _told(feedback: object) -> str:
    """A dump leaves out the fields that say nothing."""
    if not isinstance(feedback, Model):
        return str(feedback)
    return " ".join(f"{name}={value!r}" for name, value in feedback.model_dump().items())


def one_line(text: str) -> str:
    """Of a length to read, and with nothing in it that drives a terminal or forges a log."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:MAX_LINE_LENGTH])
    return f"{shown}..." if len(text) > MAX_LINE_LENGTH else shown
