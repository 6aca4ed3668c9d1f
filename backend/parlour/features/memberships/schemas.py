from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from parlour.features.memberships.tables import GroupKind
from parlour.games.languages import PHRASE_LANGUAGES, read_language
from parlour.kit.i18n import LANGUAGES
from parlour.kit.web.bodies import Label, clean_label

MAX_MEMBERS = 500

Names = Annotated[list[Label], Field(min_length=1, max_length=MAX_MEMBERS)]
Nickname = Annotated[str, Field(min_length=1, max_length=24), AfterValidator(clean_label)]
MemberId = Annotated[
    str, Field(description="Also their `player` in the group's challenges.", examples=["17"])
]
GENTLE = "Whether Wheel of Fortune shows balloons in place of the gallows."
LANGUAGE = "The one that its cards and its members' pages start in."
GroupLanguage = Annotated[
    str,
    AfterValidator(lambda tag: read_language(tag, dict.fromkeys([*PHRASE_LANGUAGES, *LANGUAGES]))),
]


class Group(BaseModel):
    id: str = Field(examples=["k4Pw9sLd2TqM7xBe"])
    name: str = Field(examples=["Year 4"])
    kind: GroupKind = Field(examples=["class"])
    code: str | None = Field(description="By which friends join.", examples=[None])
    mine: bool = Field(description="Whether you own it.")
    member: str | None = Field(description="Your own id in it, if any.", examples=[None])
    gentle: bool = Field(description=GENTLE)
    language: str = Field(description=LANGUAGE, examples=["en"])
    one_off: bool = Field(
        description="A `roster` made it, and no other challenge has been set for it.",
        examples=[False],
    )
    created_at: datetime


class Member(BaseModel):
    member: MemberId
    name: str = Field(examples=["Otter"])
    code: str | None = Field(description="Personal. Only the owner gets it.", examples=[None])
    removed: bool = Field(examples=[False])
