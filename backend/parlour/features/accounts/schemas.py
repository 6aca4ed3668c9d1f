from datetime import datetime
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field

from parlour.features.accounts.names import check_password, check_username
from parlour.features.accounts.tables import UserRow
from parlour.kit.web.bodies import Body, Label

Username = Annotated[
    str,
    AfterValidator(check_username),
    Field(description="3 to 24 letters of any script, digits, `_` or `-`.", examples=["quizzer"]),
]
NewPassword = Annotated[
    str,
    AfterValidator(check_password),
    Field(description="Any 8 to 128 characters.", examples=["green baize and brass"]),
]


class Signup(Body):
    username: Username
    password: NewPassword
    bot: bool = Field(False, description="Programs are ranked apart from people.")


class Login(Body):
    username: str = Field(examples=["quizzer"])
    password: str = Field(examples=["green baize and brass"])
    bring_guest: bool = Field(
        False, description="The calling guest's games, dailies and challenges become the account's."
    )


class PasswordChange(Body):
    current_password: str = Field(examples=["green baize and brass"])
    new_password: NewPassword


class Farewell(Body):
    """The request to delete oneself."""

    password: str | None = Field(
        None, description="A guest has none.", examples=["green baize and brass"]
    )


class NewToken(Body):
    name: Label = Field(description="What it is for.", examples=["Mastermind bot"])


class User(BaseModel):
    id: str = Field(examples=["u7Rw2cXq9LmB4tYe"])
    username: str = Field(examples=["quizzer"])
    guest: bool = Field(examples=[False])
    bot: bool = Field(examples=[False])
    seat: str | None = Field(
        description="With a personal code, its group's id. A roster's class has its challenge's.",
        examples=[None],
    )
    created_at: datetime

    @classmethod
    def of(cls, row: UserRow) -> Self:
        return cls(
            id=row.id,
            username=row.username,
            guest=row.kind == "guest",
            bot=row.kind == "bot",
            seat=row.managed_by,
            created_at=row.created_at,
        )


class Welcome(BaseModel):
    token: str = Field(description="Send as `Authorization: Bearer TOKEN`.", examples=["TOKEN"])
    user: User


class Whoami(BaseModel):
    user: User | None


class ApiToken(BaseModel):
    id: str = Field(examples=["t5Hn8vKd1PzS6wQa"])
    name: str = Field(examples=["Mastermind bot"])
    created_at: datetime


class IssuedToken(ApiToken):
    token: str = Field(description="Shown this once.", examples=["TOKEN"])


class DeviceCode(BaseModel):
    code: str = Field(description="For `POST /join`.", examples=["H6XN7CPT9DKM"])
    expires_at: datetime
