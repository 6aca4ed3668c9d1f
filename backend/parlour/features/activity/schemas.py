from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from parlour.kit.database.paging import Paging
from parlour.kit.i18n import Prose
from parlour.kit.web.bodies import Body

VisitKind = Literal["home", "rules", "credits", "analysis"]


class Visit(Body):
    kind: VisitKind


class ActivityQuery(Paging):
    order: Literal["newest", "oldest"] = Field("newest", description="Which end comes first.")


class Activity(BaseModel):
    kind: str = Field(description="A visit's kind, or `game`. More may come.", examples=["rules"])
    text: Prose = Field(
        examples=["You read the rules, which sets you apart from most of our guests."]
    )
    at: datetime
    session: str | None = Field(description="With `game`, the game session's id.", examples=[None])
