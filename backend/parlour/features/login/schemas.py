from datetime import datetime

from pydantic import BaseModel, Field

from parlour.kit.database.paging import Paging
from parlour.kit.web.bodies import Body, Id


class GuestQuery(Paging):
    challenge: Id | None = Field(None, description="Give each guest's name in this challenge.")


class KeptGuest(BaseModel):
    id: str = Field(examples=["u7Rw2cXq9LmB4tYe"])
    name: str | None = Field(description="Their latest nickname, if any.", examples=["Otter"])
    entered: bool = Field(description="Whether they have entered `challenge`.")
    last_here: datetime


class Switch(Body):
    guest: Id | None = Field(
        None, description="The id of a guest who is kept here. Without it, nobody.", examples=[None]
    )
