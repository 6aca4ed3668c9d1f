from datetime import date, datetime
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, Union

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema, create_model, model_validator
from typing_extensions import TypeAliasType

from parlour.errors import invalid
from parlour.features.lists.schemas import PhraseLanguage
from parlour.features.packs.schemas import LANGUAGE_TO_PLAY
from parlour.features.sessions.moves import Mode, Status
from parlour.features.sessions.tables import Discount
from parlour.games import GAMES
from parlour.games.interface import AnyGame, nightmare_rules
from parlour.kit.database.paging import Page, Paging
from parlour.kit.i18n import _
from parlour.kit.web.bodies import Body, Id
from parlour.kit.web.problems import Problem
from parlour.kit.web.routing import API

MAX_BATCH = 200
SECRET = "Null until the end. In a live round, unless you found it, until the round is over."
Discounted = Annotated[
    Discount | None,
    Field(
        description="Why it does not count in its challenge: its round is `void`, its secret was "
        "`corrected`, or its player has been given another go (`retried`).",
        examples=[None],
    ),
]


class BaseSession(BaseModel):
    """What every game session has. `session_model` narrows it for each game."""

    model_config = ConfigDict(hide_input_in_errors=True)

    id: str
    game: str
    level: str
    mode: Mode
    status: Status = Field(description="From the player's side.")
    language: str = Field(description="Of its phrase. In a game without one, `en`.")
    ranked: bool = Field(
        description="Classic, in English, and started with no secret, pack or challenge."
    )
    tries_left: int = Field(description="Guesses, or in `wheel` misses.")
    hints_left: int
    board: Any
    turns: Any
    hints: Any
    question: Any
    secret: Any
    score: int | None = Field(description="Null until the end. Only a ranked win scores.")
    squares: list[str] | None = Field(
        description="Lines that show how it went, and give nothing away. Null until the end."
    )
    challenge: str | None = Field(description="The id of the challenge that is being played.")
    round: int | None = Field(description="Which of that challenge's rounds, from 1.")
    daily: date | None = Field(description="If that challenge is a daily puzzle, its day.")
    points: int | None = Field(description="What it earned in that challenge. Null until the end.")
    late: bool = Field(
        description="It earns nothing: it ended after its challenge or live round, "
        "or it is a daily that was begun after its day."
    )
    discounted: Discounted
    pack: str | None = Field(description="The id of the pack that was asked for.")
    revealed: bool = Field(description="Whether the player has told a nightmare game's secret.")
    version: int = Field(description="Rises with each move.")
    created_at: datetime
    finished_at: datetime | None

    @property
    def location(self) -> str:
        return f"{API}/sessions/{self.id}"


def session_model(game: AnyGame) -> type[BaseSession]:
    fields: dict[str, Any] = {
        "game": Literal[game.name],
        "board": game.board_type,
        "turns": list[game.turn_type],  # type: ignore[name-defined]
        "hints": list[game.hint_type],  # type: ignore[name-defined]
        "question": (game.guess_type | None, Field(description="The computer's next guess.")),
        "secret": (game.guess_type | None, Field(description=SECRET)),
    }
    return create_model(
        f"{game.name.title()}Session", __base__=BaseSession, __doc__=str(game.title), **fields
    )


SESSION_MODELS = {name: session_model(game) for name, game in GAMES.items()}

# These types are made from the registry, so a new game needs no line here.
if TYPE_CHECKING:
    GameName = str
    GameSession = BaseSession
    AnyGuess = Any
    AnyBoard = Any
else:
    GameName = Literal[tuple(GAMES)]
    GameSession = TypeAliasType(
        "GameSession", Annotated[Union[*SESSION_MODELS.values()], Field(discriminator="game")]
    )
    AnyGuess = Union[*(game.guess_type for game in GAMES.values())]
    AnyBoard = Union[*(game.board_type for game in GAMES.values())]

# The game itself reads these, so that a bad one gets its own code and a message in its own terms.
AS_TYPED = [{"type": "integer"}, {"type": "string"}, {"type": "array", "items": {"type": "string"}}]
Typed = Annotated[Any, WithJsonSchema({"anyOf": AS_TYPED})]
TypedFeedback = Annotated[Any, WithJsonSchema({"type": "object", "additionalProperties": True})]


class SecretChoice(Body):
    """Which game, and where its secret comes from."""

    game: GameName
    level: str | None = Field(None, description="See `GET /games`. Without it, the first.")
    secret: Typed = Field(None, description="Your own, in place of one that the house draws.")
    pack: Id | None = Field(None, description="For `wheel`: the id of the pack to draw from.")
    language: PhraseLanguage | None = Field(None, description=LANGUAGE_TO_PLAY)

    @model_validator(mode="after")
    def check_pack(self) -> Self:
        if self.pack is not None and not GAMES[self.game].uses_phrases:
            raise invalid(
                "pack", _("{game} does not draw from a pack.", game=GAMES[self.game].title)
            )
        if self.pack is not None and self.secret is not None:
            raise invalid("pack", _("Give a secret or a pack, not both."))
        return self


class NewSession(SecretChoice):
    mode: Mode | None = Field(None, description="Without it, classic.")
    template: str | None = Field(
        None, description="For `wheel` in nightmare mode: your phrase, `_` for each letter."
    )

    @model_validator(mode="after")
    def check_mode(self) -> Self:
        nightmare = self.mode == "nightmare"
        if nightmare and (self.secret is not None or self.pack is not None):
            field = "pack" if self.secret is None else "secret"
            raise invalid(field, _("In nightmare mode the secret stays in your head."))
        uses_template = nightmare and nightmare_rules(GAMES[self.game]).uses_template
        if self.template is not None and not uses_template:
            raise invalid("template", _("A template is for a game of phrases in nightmare mode."))
        return self


SEEN_VERSION = "The game's `version` as you saw it. If it has moved on, this is `stale_move`."


class NewGuess(Body):
    guess: Typed = Field(description='As people type it: `50`, `"e"`, `"rrbc"`, or colour names.')
    version: int | None = Field(None, description=SEEN_VERSION)


class BatchGuess(NewGuess):
    session: Id = Field(description="The game session's `id`.")


class NewGuesses(Body):
    guesses: list[BatchGuess] = Field(max_length=MAX_BATCH, description="Each for another game.")

    @model_validator(mode="after")
    def check_games_differ(self) -> Self:
        if len({each.session for each in self.guesses}) < len(self.guesses):
            raise invalid(
                "guesses", _("A batch takes one guess for each game, and one is here twice.")
            )
        return self


class GuessResult(BaseModel):
    """One of the two is null."""

    session: GameSession | None
    problem: Problem | None = Field(description="What this guess alone would have been told.")


class GuessResults(BaseModel):
    items: list[GuessResult] = Field(description="In the order of the guesses.")


class NewAnswer(Body):
    feedback: TypedFeedback = Field(
        description="To `question`, shaped as a turn's feedback. For `wheel`, `positions` alone."
    )
    version: int | None = Field(None, description=SEEN_VERSION)


class Revelation(Body):
    secret: Typed


class SessionQuery(Paging):
    game: GameName | None = None
    status: Status | None = None
    mode: Mode | None = None
    challenge: Id | None = Field(None, description="Your games of this challenge.")


class SessionPage(Page[GameSession]):
    pass
