import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from parlour.database.paging import Page
from parlour.sessions.moves import Status
from parlour.sessions.schemas import SecretChoice
from parlour.web.bodies import Body, clean_label

Nickname = Annotated[str, Field(min_length=1, max_length=24), AfterValidator(clean_label)]


class NewChallenge(SecretChoice):
    pass


class Entry(Body):
    nickname: Nickname | None = Field(
        None, description="What a guest goes by in the results.", examples=["Back row"]
    )


class Challenge(BaseModel):
    id: str = Field(examples=["c8Jm3yTf6BwA1rZn"])
    game: str = Field(examples=["wheel"])
    level: str = Field(examples=["normal"])
    author: str | None = Field(description="A username. Null on a daily.", examples=["quizzer"])
    date: datetime.date | None = Field(description="A daily's day.", examples=[None])
    ends_at: datetime.datetime | None = Field(description="When a daily closes.", examples=[None])
    created_at: datetime.datetime


class ChallengeResult(BaseModel):
    name: str = Field(examples=["Back row"])
    guest: bool = Field(description="A guest's name is any that they cared to give.")
    status: Status = Field(examples=["won"])
    tries: int = Field(description="Tries used: in `wheel`, misses.", examples=[2])
    hints: int = Field(examples=[0])


class ChallengePage(Page[Challenge]):
    pass


class ChallengeResultPage(Page[ChallengeResult]):
    pass
