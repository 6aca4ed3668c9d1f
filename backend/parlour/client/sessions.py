"""A game session as the API shows it, with a subclass for each game."""

from collections.abc import Sequence
from datetime import date, datetime
from operator import not_
from typing import Any, Literal

from pydantic import Field, ModelWrapValidatorHandler, model_validator

from parlour.client.models import Model, Status

# A guess or a secret, as people type it: 50, "e", "rrbc", ["red", "red", "blue", "cyan"].
Guess = int | str | Sequence[str]


class Remark(Model):
    kind: str
    text: str


class Turn(Model):
    number: int
    guess: Any
    feedback: Any
    remark: Remark | None


class Session(Model):
    """One game as it stood when the server answered. Each move gives a new one.

    A game that is newer than this client comes as this class, with plain JSON for its own parts.
    """

    id: str
    game: str
    level: str
    mode: str
    status: Status
    language: str = "en"
    ranked: bool
    tries_left: int
    hints_left: int
    board: Any
    turns: Sequence[Turn]
    hints: Sequence[Any]
    question: Any
    secret: Any
    score: int | None
    squares: list[str] | None = None
    challenge: str | None
    round: int | None = None
    daily: date | None = None
    points: int | None = None
    late: bool = False
    discounted: str | None = None
    pack: str | None
    revealed: bool
    version: int
    created_at: datetime
    finished_at: datetime | None
    # For a bot that is asked again: why each of its replies to this turn was refused.
    refusals: Sequence[str] = Field((), exclude=True)

    def describe(self) -> str:
        """The rules and the board in plain text, for a bot that asks a language model."""
        refused = [f"Your reply was not accepted. {reason}" for reason in self.refusals]
        ask = "Reply with your next guess, and nothing else."
        return "\n".join([*self._lines(), f"Tries left: {self.tries_left}.", *refused, ask])

    def _lines(self) -> list[str]:
        known = self.model_dump_json(include={"board", "turns", "hints"})
        return [f"Find my secret in the game {self.game}. This is known so far:", known]

    @model_validator(mode="wrap")
    @classmethod
    def _read_as_its_own_game(
        cls, data: Any, read: ModelWrapValidatorHandler["Session"]
    ) -> "Session":
        if cls is Session and isinstance(data, dict) and data.get("game") in SESSION_TYPES:
            return SESSION_TYPES[data["game"]].model_validate(data)
        return read(data)


class NumberBoard(Model):
    """What is still possible, both ends included."""

    low: int
    high: int


class NumberFeedback(Model):
    """Said of the guess."""

    result: Literal["too_low", "too_high", "correct"]


class NumberTurn(Turn):
    guess: int
    feedback: NumberFeedback


class NumberHint(Model):
    after_turn: int
    low: int
    high: int


class NumberSession(Session):
    board: NumberBoard
    turns: list[NumberTurn]
    hints: list[NumberHint]
    question: int | None
    secret: int | None

    def _lines(self) -> list[str]:
        return [
            "Find my whole number from 1 to 100. Each guess costs a try.",
            *(f"{t.guess} was {t.feedback.result.replace('_', ' ')}." for t in self.turns),
            f"It is from {self.board.low} to {self.board.high}. A guess is a number in digits.",
        ]


class WheelSyllable(Model):
    """A Korean syllable that is partly found, with `_` for each hidden letter: `ㅎㅏ_`."""

    position: int
    letters: str


class WheelBoard(Model):
    """`template` has `_` for each hidden letter. `keys` is the keyboard, and may be empty."""

    template: str
    category: str | None
    clue: str | None = None
    tried: list[str]
    misses: int
    keys: list[str]
    accents_count: bool = False
    language: str = "en"
    direction: str = "ltr"
    opposite: list[int] = Field(default_factory=list)
    joined: list[int] = Field(default_factory=list)
    syllables: list[WheelSyllable] = Field(default_factory=list)


class WheelFeedback(Model):
    """What a guess uncovered. Positions count from 0. An answer needs no `letters`."""

    positions: list[int]
    letters: str = ""
    # An answer has neither of these, so they are dumped only when they say something.
    syllables: list[WheelSyllable] = Field([], exclude_if=not_)
    wrong_accents: bool = Field(False, exclude_if=not_)


class WheelTurn(Turn):
    guess: str
    feedback: WheelFeedback


class WheelHint(Model):
    after_turn: int
    letter: str
    positions: list[int]
    letters: str
    syllables: list[WheelSyllable] = Field(default_factory=list)


class WheelSession(Session):
    board: WheelBoard
    turns: list[WheelTurn]
    hints: list[WheelHint]
    question: str | None
    secret: str | None

    def _lines(self) -> list[str]:
        board, is_easy = self.board, self.level == "easy"
        facts = {
            "The phrase": board.template,
            "Letters in each word": " ".join(
                str(sum(c == "_" or c.isalpha() for c in word)) for word in board.template.split()
            ),
            "Category": board.category,
            "Clue": board.clue,
            "Letters tried": " ".join(board.tried),
            "Wrong phrases": ", ".join(
                t.guess for t in self.turns if len(t.guess) > 1 and not t.feedback.positions
            ),
        }
        return [
            "Uncover my phrase, in which _ is a hidden letter. Guess one new letter, or all of it.",
            "A letter that is there is free, and one that is not costs a try.",
            "A wrong phrase costs a try." if is_easy else "A wrong phrase loses at once.",
            *(f"{name}: {fact}" for name, fact in facts.items() if fact),
        ]


class MastermindBoard(Model):
    pegs: int
    colours: list[str]


class MastermindFeedback(Model):
    """`exact` pegs are in place. `partial` ones are of a right colour, elsewhere."""

    exact: int
    partial: int


class MastermindTurn(Turn):
    guess: list[str]
    feedback: MastermindFeedback


class MastermindHint(Model):
    after_turn: int
    position: int
    colour: str


class MastermindSession(Session):
    board: MastermindBoard
    turns: list[MastermindTurn]
    hints: list[MastermindHint]
    question: list[str] | None
    secret: list[str] | None

    def _lines(self) -> list[str]:
        pegs, colours = self.board.pegs, ", ".join(self.board.colours)
        return [
            f"Break my code of {pegs} pegs. Its colours may repeat, and are from: {colours}.",
            f"A guess is {pegs} colours with spaces between them, and costs a try.",
            "I say how many pegs are in place, and how many others are of a right colour.",
            *(
                f"{' '.join(t.guess)}: {t.feedback.exact} in place, {t.feedback.partial} misplaced."
                for t in self.turns
            ),
            *(f"Peg {hint.position + 1} is {hint.colour}." for hint in self.hints),
        ]


SESSION_TYPES: dict[str, type[Session]] = {
    "number": NumberSession,
    "wheel": WheelSession,
    "mastermind": MastermindSession,
}
