from datetime import datetime
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from parlour.errors import invalid
from parlour.features.challenges.schemas import Challenge
from parlour.features.challenges.standing_schemas import Progress
from parlour.features.memberships.schemas import (
    GENTLE,
    LANGUAGE,
    Group,
    GroupLanguage,
    Member,
    MemberId,
    Names,
    Nickname,
)
from parlour.features.memberships.tables import GroupKind
from parlour.features.shows.schemas import Show
from parlour.kit.i18n import _
from parlour.kit.web.bodies import Body, Id, Label

Percent = Annotated[
    int | None, Field(description="`won` of `rounds`. Null with no rounds.", examples=[90])
]


class NewGroup(Body):
    name: Label = Field(examples=["Year 4"])
    kind: GroupKind = Field(description="A `class` takes an account.", examples=["class"])
    names: Names | None = Field(
        None, description="Each gets a personal code.", examples=[["Otter", "Heron"]]
    )
    language: GroupLanguage | None = Field(
        None, description=f"{LANGUAGE} Without it, `en`.", examples=["en"]
    )
    nickname: Nickname | None = Field(
        None, description="Among friends, what you go by.", examples=[None]
    )
    challenge: Id | None = Field(
        None,
        description="For friends: the id of a challenge of yours that has closed. It becomes the "
        "group's, with those that it follows, and their players become its members.",
        examples=[None],
    )

    @model_validator(mode="after")
    def check_kind(self) -> Self:
        if self.kind == "class" and (self.nickname or self.challenge):
            raise invalid("challenge" if self.challenge else "nickname", _("That is for friends."))
        return self


class GroupChange(Body):
    name: Label | None = Field(None, examples=["Year 5"])
    gentle: bool | None = Field(None, description=GENTLE)
    language: GroupLanguage | None = Field(None, description=LANGUAGE)


class NewMembers(Body):
    """`names` from the owner, or else `code` and `name`."""

    names: Names | None = Field(None, examples=[["Otter", "Wren"]])
    code: str | None = Field(None, max_length=100, description="The group's.", examples=[None])
    name: Label | None = Field(None, description="Without it, your username.", examples=[None])

    @model_validator(mode="after")
    def check_either(self) -> Self:
        if (self.names is None) == (self.code is None) or (self.names and self.name):
            raise invalid("names", _("Give names to add them, or a code and a name to join."))
        return self


class AddedMembers(BaseModel):
    added: list[Member]
    already: list[str] = Field(description="The names that were there.", examples=[["Otter"]])
    removed: list[Member] = Field(description="Those of them who are removed, and stay so.")
    missing: list[Member] = Field(description="The members whom `names` does not have.")


class MemberChange(Body):
    name: Label | None = Field(None, examples=["Otter B"])
    removed: bool | None = Field(None, description="Their marks are kept for their return.")


class Marks(BaseModel):
    rounds: int = Field(description="Void ones are left out.", examples=[10])
    won: int = Field(description="In time.", examples=[9])
    clean: int = Field(description="Wins with no hint and no wrong whole phrase.", examples=[7])
    percent: Percent
    points: int = Field(examples=[1480])


class ChallengeMarks(Marks):
    challenge: str = Field(examples=["c8Jm3yTf6BwA1rZn"])
    progress: Progress = Field(examples=["finished"])
    played: int = Field(description="Rounds finished, in time or not.", examples=[10])
    seconds: float = Field(description="Over the rounds won. It settles a tie.", examples=[412.5])
    open: bool = Field(description="Whether they may still play it.")
    ends_at: datetime | None = Field(description="Their own deadline, or else the challenge's.")


class MemberMarks(Marks):
    member: MemberId
    name: str = Field(examples=["Otter"])
    term_percent: int | None = Field(
        description="The term's mark: `percent`, without what they still have time to finish.",
        examples=[90],
    )
    shows: int = Field(
        description="Those that they played. A tenth of each bank is in `points`.", examples=[2]
    )
    shows_won: int = Field(examples=[1])
    challenges: list[ChallengeMarks] = Field(
        description="Oldest first: those that they were set, and the live ones that they played."
    )


class PracticeWord(BaseModel):
    text: str = Field(examples=["necessary"])
    clue: str | None = Field(examples=[None])
    wrong: list[str] = Field(description="What they typed for it.", examples=[["neccesary"]])


class HardWord(BaseModel):
    text: str = Field(examples=["necessary"])
    category: str | None = Field(examples=[None])
    clue: str | None = Field(examples=[None])
    extra_keys: str = Field(examples=[""])
    accents_count: bool = Field(examples=[False])
    language: str = Field(examples=["en"])
    members: int = Field(description="How many have it to practise.", examples=[11])


class Invitation(BaseModel):
    challenge: Challenge | None = Field(
        None, description="With a group: its newest open one, or else its newest, or null."
    )
    show: Show | None = Field(
        None,
        description="With a show's code. With a group: one that is under way.",
        examples=[None],
    )
    group: Group | None = Field(None, description="With a group's code or a personal one.")
    name: str | None = Field(None, description="With a `token`, whose it is.", examples=[None])
    token: str | None = Field(
        None, description="With a personal or a device's code.", examples=[None]
    )

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)
