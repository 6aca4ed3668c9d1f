import datetime

from pydantic import BaseModel, Field

from parlour.features.lists.schemas import PhraseLanguage
from parlour.features.memberships.schemas import MemberId
from parlour.features.sessions.moves import Status
from parlour.kit.database.paging import Paging


class DailyQuery(Paging):
    date: datetime.date | None = Field(None, description="A past day. Without it, today.")
    language: PhraseLanguage = Field(
        "en", description="Of the phrase. The other puzzles are the same for all."
    )


class DailySummary(BaseModel):
    """Of the finished games that were begun on their day."""

    played: int = Field(examples=[12])
    won: int = Field(examples=[9])
    wins_by_tries: dict[str, int] = Field(
        description="From tries used (in `wheel`, misses) to wins.", examples=[{"4": 3, "5": 6}]
    )
    wins_by_points: dict[str, int] = Field(examples=[{"50": 4, "100": 2, "120": 3}])


class DailyGame(BaseModel):
    date: datetime.date = Field(examples=["2027-01-05"])
    game: str = Field(examples=["number"])
    language: str = Field(description="Of its puzzle.", examples=["en"])
    session: str = Field(description="The game's id.", examples=["g4Xb7nQe2RkW9cLs"])
    status: Status = Field(examples=["won"])
    tries: int | None = Field(description="Tries used. Null until the end.", examples=[4])
    points: int | None = Field(description="Null until the end.", examples=[120])
    late: bool = Field(description="It was begun after its day.", examples=[False])


class DailyStreak(DailySummary):
    game: str = Field(examples=["number"])
    current_streak: int = Field(description="Days won in a row.", examples=[2])
    best_streak: int = Field(examples=[5])


class DailyRecord(DailyStreak):
    today: DailyGame | None = Field(description="Null until you begin today's.")


class CalendarQuery(BaseModel):
    month: str | None = Field(
        None,
        pattern=r"^[1-8][0-9]{3}-(0[1-9]|1[0-2])$",
        description="Such as `2027-01`. Without it, this month.",
    )


class DailyCalendar(BaseModel):
    month: str = Field(examples=["2027-01"])
    first_day: datetime.date = Field(description="The server's first.", examples=["2026-11-20"])
    today: datetime.date = Field(description="In your time zone.", examples=["2027-01-06"])
    items: list[DailyGame] = Field(
        description="The dailies of this month that you have begun. Of a day's phrases, the first."
    )


class WeekQuery(Paging):
    date: datetime.date | None = Field(
        None,
        ge=datetime.date(1000, 1, 1),
        le=datetime.date(9000, 1, 1),
        description="A day of the week. Without it, today.",
    )


class WeekGame(BaseModel):
    game: str = Field(examples=["number"])
    status: Status = Field(examples=["won"])
    points: int | None = Field(description="Null until you have finished yours.", examples=[120])
    squares: list[str] | None = Field(
        description="Only on the day asked for, and once you both have finished it.",
        examples=[["🟥🟥🟥🟩⬜"]],
    )


class WeekDay(BaseModel):
    date: datetime.date = Field(examples=["2027-01-04"])
    points: int = Field(examples=[120])
    games: list[WeekGame] = Field(description="Begun on their day, and not left for later.")


class WeekRow(BaseModel):
    member: MemberId
    name: str = Field(examples=["Otter"])
    place: int = Field(description="Equal points share one: 1, 1, 3.", examples=[1])
    points: int = Field(examples=[120])
    days: list[WeekDay] = Field(description="Monday to Sunday.")
