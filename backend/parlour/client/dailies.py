"""`Client.dailies`."""

import datetime as dt
from collections.abc import Iterator

from pydantic import Field

from parlour.client.connection import Resource, path_segment
from parlour.client.models import Model, Status


class DailySummary(Model):
    played: int
    won: int
    wins_by_tries: dict[int, int]
    wins_by_points: dict[int, int] = Field(default_factory=dict)


class DailyGame(Model):
    date: dt.date
    game: str
    language: str = "en"
    session: str
    status: Status
    tries: int | None
    points: int | None = None
    late: bool


class DailyStreak(DailySummary):
    game: str
    current_streak: int
    best_streak: int


class DailyRecord(DailyStreak):
    today: DailyGame | None


class DailyCalendar(Model):
    month: str
    first_day: dt.date
    today: dt.date
    items: list[DailyGame]


class WeekGame(Model):
    game: str
    status: Status
    points: int | None
    squares: list[str] | None


class WeekDay(Model):
    date: dt.date
    points: int
    games: list[WeekGame]


class WeekRow(Model):
    member: str
    name: str
    place: int
    points: int
    days: list[WeekDay]


class Dailies(Resource):
    """How the daily puzzles went. They are listed and played through `Client.challenges`."""

    def records(self) -> Iterator[DailyRecord]:
        """Your streak and your results, in each game."""
        return self._paginate(DailyRecord, "/users/me/dailies")

    def streaks(self, username: str) -> Iterator[DailyStreak]:
        """Those of any account."""
        return self._paginate(DailyStreak, f"/users/{path_segment(username)}/dailies", public=True)

    def week(self, group_id: str, date: dt.date | str | None = None) -> Iterator[WeekRow]:
        """Your friends' points from Monday, most first: of this week, or of that date's."""
        return self._paginate(WeekRow, f"/groups/{path_segment(group_id)}/week", date=date)

    def calendar(self, month: str | None = None) -> DailyCalendar:
        """The ones that you have begun in a month, such as "2027-01", or in this one."""
        path = "/users/me/dailies/calendar"
        return self._fetch(DailyCalendar, "GET", path, query={"month": month})

    def summary(self, challenge_id: str) -> DailySummary:
        """How everybody did in one."""
        path = f"/dailies/{path_segment(challenge_id)}/summary"
        return self._fetch(DailySummary, "GET", path, public=True)
