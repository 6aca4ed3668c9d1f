"""What every game is: a secret, and a list of turns that each hold a guess and its feedback."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    field_serializer,
)

from parlour.errors import Refusal, invalid
from parlour.kit.i18n import Prose, _, from_stored, to_stored

# A secret has the type of a guess: the right guess is the secret.
Guess = TypeVar("Guess")
Setup = TypeVar("Setup")
AnyTurn = TypeVar("AnyTurn")
AnyHint = TypeVar("AnyHint")


class Value(BaseModel):
    """Part of a game. Values are stored and answered as they are, so fields are only added."""

    model_config = ConfigDict(
        frozen=True, hide_input_in_errors=True, json_schema_serialization_defaults_required=True
    )


class Remark(Value):
    """The host's word on a turn."""

    kind: str = Field(
        description="`repeated` or `wasted`, or in nightmare mode `untrue` of the secret that was "
        "told. More kinds may come."
    )
    text: Annotated[Prose, BeforeValidator(from_stored)]


class Turn(Value):
    """Each game's own turn narrows the types of `guess` and `feedback`."""

    number: int = Field(description="Counts from 1.")
    guess: Any
    feedback: Any
    remark: Remark | None = None


class Hint(Value):
    after_turn: int = Field(description="How many turns came before this hint.")


@dataclass(frozen=True)
class Level:
    name: str
    tries: int
    hints: int
    stake: int
    aliases: tuple[str, ...] = ()
    rules: str | None = None  # in place of the game's, where those are untrue of this level


@dataclass(frozen=True)
class Phrase:
    text: str
    category: str | None = None
    extra_keys: str = ""
    clue: str | None = None
    accents_count: bool = False  # Whether a whole phrase must be spelt with its accents.
    language: str = "en"


@dataclass(frozen=True)
class Example:
    """A game at the first level, as people type it, for the API's docs and the contract tests."""

    secret: Any
    wrong_guesses: tuple[Any, ...]  # Two or more. Played in turn, over and over, they lose.
    template: str | None = None


class Play(Value, Generic[Setup, AnyTurn, AnyHint]):
    """Everything that the guesser knows. It never holds the secret."""

    setup: Setup
    turns: tuple[AnyTurn, ...] = ()
    hints: tuple[AnyHint, ...] = ()

    @field_serializer("turns", mode="wrap", when_used="json")
    def _store_remarks(self, turns: Any, as_usual: SerializerFunctionWrapHandler) -> Any:
        """A play is dumped only to be stored, and its next reader may want another language."""
        dumped = as_usual(turns)
        for turn, fields in zip(turns, dumped, strict=True):
            if turn.remark:
                fields["remark"]["text"] = to_stored(turn.remark.text)
        return dumped

    def with_turn(self, turn: AnyTurn) -> Self:
        return self.model_copy(update={"turns": (*self.turns, turn)})

    def with_hint(self, hint: AnyHint) -> Self:
        return self.model_copy(update={"hints": (*self.hints, hint)})

    def before_turn(self, number: int) -> Self:
        """What was known when the guess of that turn was made."""
        hints: tuple[Any, ...] = self.hints
        known = tuple(hint for hint in hints if hint.after_turn < number)
        return self.model_copy(update={"turns": self.turns[: number - 1], "hints": known})


AnyPlay = Play[Any, Any, Any]
GamePlay = TypeVar("GamePlay", bound=AnyPlay)


class Game(ABC, Generic[Guess, GamePlay]):
    """The rules of one game. No method does I/O, reads a clock or has randomness of its own.

    A method that reads what somebody typed raises a `Refusal` that says what is allowed.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    rules: ClassVar[str]
    levels: ClassVar[tuple[Level, ...]]
    example: ClassVar[Example]
    log_line: ClassVar[str] = _("You sat down to a game.")
    uses_phrases: ClassVar[bool] = False  # Whether `draw` calls `next_phrase`, and so takes a pack.
    default_phrases: ClassVar[tuple[Phrase, ...]] = ()  # in place of the built-in packs

    # The shapes from which the API's schemas are made.
    play_type: type[GamePlay]
    guess_type: ClassVar[Any]
    turn_type: ClassVar[type[Turn]]
    board_type: ClassVar[type[Value]]
    hint_type: ClassVar[type[Hint]] = Hint

    @abstractmethod
    def draw(
        self, level: Level, rng: Random, next_phrase: Callable[[], Phrase]
    ) -> tuple[Guess, GamePlay]:
        """Choose a secret, and open a game on it. `next_phrase` may be called once."""

    @abstractmethod
    def deal(self, level: Level, typed: object, language: str = "en") -> tuple[Guess, GamePlay]:
        """Read a secret that somebody chose, and open a game on it."""

    @abstractmethod
    def read_guess(self, play: GamePlay, typed: object) -> Guess: ...

    @abstractmethod
    def judge(self, play: GamePlay, secret: Guess, guess: Guess) -> Value:
        """The true feedback to a guess."""

    @abstractmethod
    def solution(self, play: GamePlay) -> Guess | None:
        """The secret, once the guesser has found it."""

    # A game overrides these where it has more to give.

    def board(self, play: GamePlay) -> Value:
        setup: Value = play.setup
        return setup

    def can_play(self, phrase: Phrase) -> bool:
        """Whether `next_phrase` may give this one."""
        return True

    def empty_board(self, level: Level) -> Value | None:
        """The board that every game of this level opens with, if they all have the same."""
        return None

    def hint(self, play: GamePlay, secret: Guess, rng: Random) -> Hint:
        raise Refusal("no_hint", _("This game has no hints."))

    def remark(self, play: GamePlay, guess: Guess, rng: Random) -> Remark | None:
        return None

    def tries_used(self, play: GamePlay) -> int:
        return len(play.turns)

    def share_uncovered(self, play: GamePlay) -> float | None:
        """In a game whose secret comes out bit by bit, how much has, from 0 to 1."""
        return None

    def squares(self, play: GamePlay, level: Level) -> list[str]:
        """A finished game in lines of coloured squares. They must help nobody to the secret."""
        found = self.solution(play) is not None
        return [("🟥" * (len(play.turns) - found) + "🟩" * found).ljust(level.tries, "⬜")]

    def wrong_answers(self, play: GamePlay) -> list[Guess]:
        """Guesses that spoil a clean win, as a misspelling does. An ordinary miss is none."""
        return []

    def phrase_of(self, play: GamePlay, secret: Guess) -> Phrase:
        """In a game of phrases, the one that was drawn."""
        return Phrase(str(secret))

    def language_of(self, play: GamePlay) -> str:
        """In a game of phrases, that of the one being played."""
        return "en"

    # These serve every game as they are.

    def level(self, name: str | None) -> Level:
        for level in self.levels:
            if name is None or name == level.name or name in level.aliases:
                return level
        names = ", ".join(level.name for level in self.levels)
        raise invalid(
            "level", _("{game} has these levels: {levels}.", game=self.title, levels=names)
        )

    def add_turn(
        self, play: GamePlay, guess: Guess, feedback: Value, remark: Remark | None = None
    ) -> GamePlay:
        number = len(play.turns) + 1
        return play.with_turn(
            self.turn_type(number=number, guess=guess, feedback=feedback, remark=remark)
        )


class NightmareGame(Game[Guess, GamePlay]):
    """A game that can be played the other way round too. It needs a `Solver` to do the guessing."""

    uses_template: ClassVar[bool] = False  # Whether the player lays out their secret's shape.

    @abstractmethod
    def imagine(self, level: Level, template: str | None, language: str = "en") -> GamePlay:
        """Open a game on a secret that stays in the player's head."""

    @abstractmethod
    def read_feedback(self, play: GamePlay, guess: Guess, typed: object) -> Value: ...

    def untrue_turns(self, play: GamePlay, secret: Guess) -> list[int]:
        """The numbers of the turns whose feedback is not true of this secret."""
        return [
            turn.number
            for turn in play.turns
            if self.judge(play, secret, turn.guess) != turn.feedback
        ]


AnyGame = Game[Any, Any]


def nightmare_rules(game: AnyGame) -> NightmareGame[Any, Any]:
    if not isinstance(game, NightmareGame):
        raise invalid("mode", _("{game} has no nightmare mode.", game=game.title))
    return game
