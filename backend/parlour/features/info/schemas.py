from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from parlour.features.sessions.schemas import AnyBoard
from parlour.kit.i18n import Prose


class LevelInfo(BaseModel):
    level: str
    tries: int = Field(description="Guesses, or in `wheel` misses.")
    hints: int
    stake: int = Field(description="What a win is worth at least, without hints. Harder is more.")
    rules: Prose = Field(description="The game's rules, as they hold at this level.")
    aliases: list[str] = Field(description="Short names that stand for `level` in a request.")
    board: AnyBoard | None = Field(description="The empty board. Null where a phrase shapes it.")


class LanguageInfo(BaseModel):
    tag: str
    computer: bool = Field(description="Whether the computer guesses, coaches and plays in it.")


class GameInfo(BaseModel):
    game: str
    title: Prose
    rules: Prose
    levels: list[LevelInfo] = Field(description="The first is the default.")
    nightmare: bool = Field(description="Whether it has a nightmare mode.")
    review: bool = Field(description="Whether a finished game can be graded.")
    packs: bool = Field(description="Whether it can draw its secret from a pack.")
    languages: list[LanguageInfo] = Field(description="Those that its phrases may be in.")


class ServerInfo(BaseModel):
    version: str = Field(examples=["1.2.0"])
    signup: bool = Field(description="Whether it takes new accounts.")
    languages: list[str] = Field(
        description="Those that `Accept-Language` may ask for.", examples=[["en", "es"]]
    )
    now: datetime = Field(description="The clock that deadlines go by.")
    addresses: list[str] = Field(
        description="Where other devices may reach it, likeliest first. Only a caller on its own "
        "machine is told, and only if it is bound to all interfaces.",
        examples=[["http://192.168.1.20:8000"]],
    )


class Health(BaseModel):
    status: Literal["ok"]
