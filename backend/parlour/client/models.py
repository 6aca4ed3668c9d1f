"""What the API answers with, apart from game sessions. Names follow the OpenAPI document."""

import datetime as dt
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Status = Literal["playing", "won", "lost", "forfeited"]


class Model(BaseModel):
    """A read-only result. Fields that a newer server adds are passed over."""

    model_config = ConfigDict(frozen=True, extra="ignore", defer_build=True)


class FieldError(Model):
    field: str
    message: str


class ServerInfo(Model):
    version: str
    signup: bool
    now: dt.datetime | None = None
    addresses: list[str] = Field(default_factory=list)
    languages: list[str] = ["en"]


class Health(Model):
    status: str


class LevelInfo(Model):
    """`board` is the empty board as plain JSON, or None where it depends on the secret."""

    level: str
    aliases: list[str]
    tries: int
    hints: int
    stake: int | None = None
    rules: str | None = None
    board: dict[str, Any] | None


class LanguageInfo(Model):
    """A language of phrases, and whether the computer plays in it."""

    tag: str
    computer: bool


class GameInfo(Model):
    game: str
    title: str
    rules: str
    levels: list[LevelInfo]
    nightmare: bool = True
    review: bool = True
    packs: bool = False
    languages: list[LanguageInfo] = []


class TurnReview(Model):
    number: int
    guess: Any
    best_guess: Any
    skill: int | None
    luck: int | None
    candidates_before: int | None
    candidates_after: int | None
    estimated: bool
    comment: str


class ReviewStep(Model):
    """The secrets still possible at the "start", or after a "turn" or a "hint" of that number."""

    kind: str
    number: int | None
    candidates: int


class Review(Model):
    """Grades run from 0 to 100, and are None where there is nothing to grade."""

    skill: int | None
    luck: int | None
    turns: list[TurnReview]
    steps: list[ReviewStep] = []


class User(Model):
    id: str
    username: str
    guest: bool
    bot: bool
    seat: str | None = None
    created_at: dt.datetime


class DeviceCode(Model):
    code: str = Field(repr=False)
    expires_at: dt.datetime


class ApiToken(Model):
    id: str
    name: str
    created_at: dt.datetime


class IssuedToken(ApiToken):
    token: str = Field(repr=False)


class Totals(Model):
    played: int
    won: int
    lost: int
    points: int
    unfinished: int = 0


class Score(Totals):
    game: str
    level: str
    ranked: bool
    current_streak: int
    best_streak: int
    wins_by_tries: dict[int, int]
    skill: float | None = None
    skill_error: float | None = None
    games_needed: int | None = None


class Scoreboard(Model):
    totals: Totals
    items: list[Score]


class Standing(Model):
    rank: int
    username: str
    points: int
    won: int
    played: int
    skill: float | None = None
    skill_error: float | None = None


class SolverMark(Model):
    skill: float
    skill_error: float
    games: int


class Leaderboard(Model):
    items: list[Standing]
    next_cursor: str | None
    solver: SolverMark | None = None


class SkillPoint(Model):
    at: dt.datetime
    skill: float
    skill_error: float


class Activity(Model):
    kind: str
    text: str
    at: dt.datetime
    session: str | None


class Pack(Model):
    id: str
    name: str
    size: int
    house: bool
    extra_keys: str = ""
    accents_count: bool = False
    language: str = "en"
    pictures: bool = False
    version: int = 0


class PackPhrase(Model):
    text: str
    category: str | None
    clue: str | None = None


class SkippedLine(Model):
    line: int
    reason: str


class LeftOutLine(Model):
    line: int | None
    reason: str
    content: str
    text: str
    category: str | None
    clue: str | None


class LeftOutColumn(Model):
    column: int
    header: str | None
    reason: str
    cells: list[str]


class LeftOut(Model):
    lines: list[LeftOutLine]
    columns: list[LeftOutColumn]


class Doubt(Model):
    line: int
    text: str
    reason: str
    played: bool


class Report(Model):
    """What was not played of a list, and what is in doubt."""

    skipped: list[SkippedLine]
    warnings: list[str]
    left_out: LeftOut = LeftOut(lines=[], columns=[])
    doubts: list[Doubt] = []


class UploadedPack(Pack, Report):
    pass


class PackContents(Pack):
    phrases: list[PackPhrase] | None
    warnings: list[str]
    left_out: LeftOut


class PhraseList(Report):
    phrases: list[PackPhrase]


class NameList(Report):
    names: list[str]


class ExportedPack(Pack):
    phrases: list[PackPhrase]
    left_out: LeftOut = LeftOut(lines=[], columns=[])
