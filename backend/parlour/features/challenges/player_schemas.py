"""Joining a challenge, playing it, and what its author can do to a player."""

import datetime

from pydantic import BaseModel, Field

from parlour.features.challenges.schemas import Deadline, PlayerId, RoundNumber
from parlour.features.memberships.schemas import Names, Nickname
from parlour.features.sessions.schemas import MAX_BATCH, GameSession
from parlour.kit.database.paging import Paging
from parlour.kit.web.bodies import Body, Label


class JoinCode(Body):
    code: str = Field(
        max_length=100, description="Case, spaces and hyphens do not matter.", examples=["K7WD6H"]
    )
    cookie: bool = Field(
        False,
        description="For a browser: a personal code takes over the cookie, in place of giving "
        "`token`. Whoever had it gives way, as in `POST /auth/switch`.",
    )


class NewPlayer(Body):
    nickname: Nickname | None = Field(None, examples=["Back row"])


class Entry(Body):
    nickname: Nickname | None = Field(
        None, description="What a guest who has not yet entered goes by.", examples=["Back row"]
    )
    round: RoundNumber | None = Field(
        None,
        description="Without it: your first unfinished game, your next round, or your last game. "
        "If live, the open round.",
        examples=[None],
    )
    late: bool | None = Field(
        None,
        description="Start a daily even if its day has passed. It then counts for nothing.",
        examples=[None],
    )


class RoundRange(Body):
    first: RoundNumber = Field(examples=[1])
    count: int = Field(
        ge=1, le=MAX_BATCH, description="It stops at the last round.", examples=[200]
    )


class SessionBatch(BaseModel):
    items: list[GameSession] = Field(description="In the order of their rounds.")


class NewNames(Body):
    names: Names = Field(examples=[["Otter", "Heron"]])


class PlayerQuery(Paging):
    removed: bool = Field(False, description="List those who have been removed, and no others.")


class PlayerChange(Body):
    """A field that is left out stays as it is."""

    name: Label | None = Field(
        None, description="A member's changes in the whole group.", examples=["Otter"]
    )
    ends_at: Deadline | None = Field(
        None,
        description="Their own deadline, or null for the challenge's. A late game stays late.",
        examples=[None],
    )
    removed: bool | None = Field(None, description="False brings them back, with their games.")


class PlayerCode(BaseModel):
    player: PlayerId
    name: str = Field(examples=["Otter"])
    code: str | None = Field(description="A member's personal code.", examples=["H6XN7CPT9D"])


class ChallengePlayer(PlayerCode):
    ends_at: datetime.datetime | None = Field(description="Their own deadline.", examples=[None])
    removed: bool = Field(examples=[False])


class NewRetry(Body):
    round: RoundNumber = Field(examples=[1])


class Retry(BaseModel):
    player: PlayerId
    round: int = Field(examples=[1])
