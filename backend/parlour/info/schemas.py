from typing import Literal

from pydantic import BaseModel, Field

from parlour.database.paging import Page
from parlour.sessions.schemas import AnyBoard


class LevelInfo(BaseModel):
    level: str
    tries: int = Field(description="Guesses, or in `wheel` misses.")
    hints: int
    aliases: list[str] = Field(description="Short names that stand for `level` in a request.")
    board: AnyBoard | None = Field(description="The empty board. Null where a phrase shapes it.")


class GameInfo(BaseModel):
    game: str
    title: str
    rules: str
    levels: list[LevelInfo] = Field(description="The first is the default.")
    nightmare: bool = Field(description="Whether it has a nightmare mode.")
    review: bool = Field(description="Whether a finished game can be graded.")
    packs: bool = Field(description="Whether it can draw its secret from a pack.")


class GameInfoPage(Page[GameInfo]):
    pass


class ServerInfo(BaseModel):
    version: str = Field(examples=["1.0.0"])
    signup: bool = Field(description="Whether it takes new accounts.")


class Health(BaseModel):
    status: Literal["ok"]
