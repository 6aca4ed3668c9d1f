"""The number game: find a number from 1 to 100 in five guesses."""

import re
from collections.abc import Callable
from random import Random
from typing import Literal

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
from parlour.kit.i18n import _

LOWEST, HIGHEST = 1, 100


class NumberBoard(Value):
    """What is still possible, both ends included."""

    low: int
    high: int


class NumberFeedback(Value):
    result: Literal["too_low", "too_high", "correct"] = Field(description="Said of the guess.")


class NumberTurn(Turn):
    guess: int
    feedback: NumberFeedback


class NumberHint(Hint):
    """The half of the possible range that holds the secret."""

    low: int
    high: int


class NumberPlay(Play[NumberBoard, NumberTurn, NumberHint]):
    pass


OPENING = NumberPlay(setup=NumberBoard(low=LOWEST, high=HIGHEST))


def read_number(typed: object, code: Code) -> int:
    if isinstance(typed, str) and re.fullmatch(r"\+?\d{1,9}", typed.strip()):
        typed = int(typed.strip())
    if isinstance(typed, float) and typed.is_integer():
        typed = int(typed)
    if type(typed) is int and LOWEST <= typed <= HIGHEST:  # isinstance would let True in
        return typed
    raise Refusal(code, _("Give a whole number from {low} to {high}.", low=LOWEST, high=HIGHEST))


class NumberGame(NightmareGame[int, NumberPlay]):
    name = "number"
    title = _("The number game")
    rules = _("Find my number, from 1 to 100, in five guesses. I say only too high or too low.")
    levels = (
        Level("normal", tries=5, hints=2, stake=100),
        Level("hard", tries=5, hints=0, stake=150),
    )
    example = Example(secret=73, wrong_guesses=(50, 75))
    log_line = _("You went after one number in a hundred, armed with five guesses and some nerve.")

    play_type = NumberPlay
    guess_type = int
    turn_type = NumberTurn
    hint_type = NumberHint
    board_type = NumberBoard

    def draw(
        self, level: Level, rng: Random, next_phrase: Callable[[], Phrase]
    ) -> tuple[int, NumberPlay]:
        return rng.randint(LOWEST, HIGHEST), OPENING

    def deal(self, level: Level, typed: object, language: str = "en") -> tuple[int, NumberPlay]:
        return read_number(typed, "invalid_secret"), OPENING

    def imagine(self, level: Level, template: str | None, language: str = "en") -> NumberPlay:
        return OPENING

    def read_guess(self, play: NumberPlay, typed: object) -> int:
        return read_number(typed, "invalid_guess")

    def read_feedback(self, play: NumberPlay, guess: int, typed: object) -> NumberFeedback:
        try:
            return NumberFeedback.model_validate(typed, extra="forbid")
        except ValidationError:
            detail = _('Answer with a "result" of too_low, too_high or correct.')
            raise Refusal("invalid_feedback", detail) from None

    def judge(self, play: NumberPlay, secret: int, guess: int) -> NumberFeedback:
        if guess == secret:
            return NumberFeedback(result="correct")
        return NumberFeedback(result="too_low" if guess < secret else "too_high")

    def hint(self, play: NumberPlay, secret: int, rng: Random) -> NumberHint:
        board = self.board(play)
        if board.low == board.high:
            raise Refusal("no_hint", _("Only one number is left. You need no help from me."))
        middle = (board.low + board.high) // 2
        low, high = (board.low, middle) if secret <= middle else (middle + 1, board.high)
        return NumberHint(low=low, high=high, after_turn=len(play.turns))

    def board(self, play: NumberPlay) -> NumberBoard:
        low, high = play.setup.low, play.setup.high
        for hint in play.hints:
            low, high = max(low, hint.low), min(high, hint.high)
        for turn in play.turns:
            match turn.feedback.result:
                case "too_low":
                    low = max(low, turn.guess + 1)
                case "too_high":
                    high = min(high, turn.guess - 1)
                case "correct":
                    low, high = max(low, turn.guess), min(high, turn.guess)
        return NumberBoard(low=low, high=high)

    def empty_board(self, level: Level) -> NumberBoard:
        return OPENING.setup

    def solution(self, play: NumberPlay) -> int | None:
        return next((t.guess for t in play.turns if t.feedback.result == "correct"), None)

    def remark(self, play: NumberPlay, guess: int, rng: Random) -> Remark | None:
        if remark := remarks.repeated(play, guess, rng):
            return remark
        board = self.board(play)
        if guess < board.low:
            return remarks.known_above(board.low - 1, rng)
        if guess > board.high:
            return remarks.known_below(board.high + 1, rng)
        return None
