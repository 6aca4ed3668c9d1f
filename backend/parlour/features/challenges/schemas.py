import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    Field,
    WithJsonSchema,
    model_validator,
)

from parlour.errors import invalid
from parlour.features.memberships.schemas import Names
from parlour.features.packs.schemas import ACCENTS_COUNT, EXTRA_KEYS, ExtraKeys
from parlour.features.sessions.schemas import (
    AS_TYPED,
    AnyBoard,
    AnyGuess,
    SecretChoice,
)
from parlour.kit.i18n import _
from parlour.kit.web.bodies import Body, Id, Label, clean_label

MAX_ROUNDS = 2000
MAX_GUEST_ROUNDS = 50
MAX_RETRIES = 99  # for one player in one challenge
MAX_LIVE_PLAYERS = 500

Clue = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(clean_label)]
RoundNumber = Annotated[int, Field(ge=1, le=MAX_ROUNDS)]
Deadline = Annotated[
    AwareDatetime,
    Field(strict=False, lt=datetime.datetime(9000, 1, 1, tzinfo=datetime.UTC)),
    AfterValidator(lambda moment: moment.astimezone(datetime.UTC) if moment.year > 1 else moment),
    WithJsonSchema({"type": "string", "format": "date-time"}),
]
PlayerId = Annotated[str, Field(description="Their id in this challenge.", examples=["17"])]


class ChosenPhrase(Body):
    text: str
    category: Label | None = None
    clue: Clue | None = None


_chosen_phrase = {key: ChosenPhrase.model_json_schema()[key] for key in ("properties", "required")}
ChosenSecret = Annotated[
    Any, WithJsonSchema({"anyOf": [*AS_TYPED, {"type": "object", **_chosen_phrase}]})
]


class ChallengeOptions(Body):
    """For whom a challenge is set, and until when."""

    title: Label | None = Field(None, examples=["Spelling, week 12"])
    ends_at: Deadline | None = Field(None, description="A game finished later earns nothing.")
    group: Id | None = Field(
        None, description="The id of a group of yours. Only its members can play.", examples=[None]
    )
    roster: Names | None = Field(
        None, description="In place of `group`: it makes a class for this challenge alone."
    )
    private: bool | None = Field(
        None, description="Each player sees only their own result. For a class, the default."
    )

    @model_validator(mode="after")
    def check_players(self) -> Self:
        if self.group is not None and self.roster:
            raise invalid("roster", _("Give a group or a roster, and not both."))
        return self


class NewChallenge(ChallengeOptions, SecretChoice):
    rounds: RoundNumber | None = Field(
        None, description="How many secrets to draw. Without it, one. A guest may set 50."
    )
    secrets: list[ChosenSecret] | None = Field(
        None,
        min_length=1,
        max_length=MAX_ROUNDS,
        description="Your own, one for each round, in place of `secret`, `pack` and `rounds`.",
    )
    extra_keys: ExtraKeys | None = Field(None, description=f"With `secrets`. {EXTRA_KEYS}")
    accents_count: bool | None = Field(None, description=f"With `secrets`. {ACCENTS_COUNT}")
    separate: bool | None = Field(None, description="Draw each player's secrets for them alone.")
    pace: Literal["own", "live"] | None = Field(
        None, description="Without it, `own`. In a `live` one you open each round for everybody."
    )
    seconds: int | None = Field(
        None, ge=5, le=3600, description="A live round's limit. Without it, until you close it."
    )
    auto_close: bool | None = Field(
        None, description="The server closes a live round once everybody has finished it."
    )
    follows: Id | None = Field(
        None,
        description="The id of a challenge of yours. It closes, names this one as its `next`, "
        "and those who played it, or its group, are entered here.",
    )

    @model_validator(mode="after")
    def check_secrets(self) -> Self:
        if self.secrets and (self.secret, self.pack, self.rounds) != (None, None, None):
            raise invalid("secrets", _("Give secrets in place of secret, pack and rounds."))
        if self.secret is not None and (self.rounds or 1) > 1:
            raise invalid("rounds", _("One secret makes one round. For more, give secrets."))
        if (self.extra_keys or self.accents_count) and not self.chosen:
            field = "extra_keys" if self.extra_keys else "accents_count"
            raise invalid(field, _("This is for secrets of your own. A pack has its own setting."))
        if self.separate and self.chosen:
            raise invalid("separate", _("Separate secrets are drawn, so you cannot choose them."))
        return self

    @model_validator(mode="after")
    def check_pace(self) -> Self:
        if self.pace == "live" and self.separate:
            raise invalid("separate", _("In a live round everybody has the same secret."))
        if self.pace != "live" and self.seconds is not None:
            raise invalid("seconds", _('A time limit is for a live round. Add "pace": "live".'))
        if self.pace != "live" and self.auto_close:
            raise invalid(
                "auto_close", _('Only a live round closes by itself. Add "pace": "live".')
            )
        return self

    @property
    def chosen(self) -> list[Any]:
        return self.secrets or ([] if self.secret is None else [self.secret])

    @property
    def round_count(self) -> int:
        return len(self.chosen) or self.rounds or 1


class ChallengeChange(Body):
    """A field that is left out stays as it is. A null clears the title or the deadline."""

    title: Label | None = None
    ends_at: Deadline | None = Field(None, description="A later one opens it again.")
    locked: bool | None = Field(None, description="Locked, it takes no new players.")
    private: bool | None = Field(None, description="Each player sees only their own result.")


class RoundChange(Body):
    secret: ChosenSecret = Field(
        None,
        description="Games of the old one stop counting, and their players get a fresh go. "
        "A phrase keeps its clue and category, unless you give others. "
        "If you put back an earlier secret, its games count again.",
        examples=["Northern lights"],
    )
    ends_at: Deadline | None = Field(
        None,
        description="The own deadline of whoever gets a fresh go after theirs.",
        examples=[None],
    )
    void: bool | None = Field(None, description="Whether it counts for nobody.", examples=[None])


class LiveRound(BaseModel):
    number: int = Field(examples=[2])
    open: bool
    opened_at: datetime.datetime
    ends_at: datetime.datetime | None = Field(description="When it closes, or when it closed.")
    secret: AnyGuess | None = Field(description="Null until the round is over.", examples=[None])
    board: AnyBoard = Field(description="As every player begins it.")


class Challenge(BaseModel):
    id: str = Field(examples=["c8Jm3yTf6BwA1rZn"])
    game: str = Field(examples=["wheel"])
    level: str = Field(examples=["normal"])
    language: str = Field(description="Of its phrases.", examples=["en"])
    author: str | None = Field(description="A username. Null on a daily.", examples=["quizzer"])
    date: datetime.date | None = Field(description="A daily's day.", examples=[None])
    ends_at: datetime.datetime | None = Field(description="When it closes.", examples=[None])
    created_at: datetime.datetime
    title: str | None = Field(examples=["Spelling, week 12"])
    rounds: int = Field(examples=[12])
    pace: str = Field(description="`own` or `live`. More may come.", examples=["own"])
    seconds: int | None = Field(description="A live round's time limit.", examples=[None])
    auto_close: bool = Field(
        description="Whether a live round closes once all have finished.", examples=[False]
    )
    round: LiveRound | None = Field(description="The latest live round, if any.", examples=[None])
    next: str | None = Field(
        description="The id of the challenge that follows it.", examples=[None]
    )
    chosen: bool = Field(description="Whether its author chose the secrets.")
    author_knows: bool = Field(
        description="Its author chose the secrets or was shown them, so plays for no place."
    )
    separate: bool = Field(examples=[False])
    private: bool
    group: str | None = Field(description="The id of the group that it is for.", examples=[None])
    by_roster: bool = Field(description="Whether that group is a class.", examples=[False])
    void_rounds: list[int] = Field(description="Those that count for nobody.", examples=[[]])
    corrections: int = Field(description="How often a secret has been changed.", examples=[0])
    locked: bool = Field(examples=[False])
    code: str | None = Field(
        description="For `POST /join`. Null on a daily, and for a group.", examples=["K7WD6H"]
    )
    status: Literal["open", "closed"]


class ChallengeProgress(BaseModel):
    challenge: Challenge
    players: int = Field(examples=[28])
    begun: int = Field(description="How many have begun a round.", examples=[21])
    finished: int = Field(description="How many have the `progress` `finished`.", examples=[9])


class RoundSecret(BaseModel):
    round: int = Field(examples=[1])
    secret: AnyGuess = Field(examples=["Northern lights"])
