"""`Client.dailies`."""

import datetime as dt
from collections.abc import Iterator

from parlour.client.connection import Resource, path_segment
from parlour.client.models import Model, Status


class DailySummary(Model):
    played: int
    won: int
    wins_by_tries: dict[int, int]


class DailyGame(Model):
    date: dt.date
    game: str
    session: str
    status: Status
    tries: int | None
    late: bool


class DailyRecord(DailySummary):
    game: str
    current_streak: int
    best_streak: int
    today: DailyGame | None


class DailyCalendar(Model):
    month: str
    first_day: dt.date
    today: dt.date
    items: list[DailyGame]


class Dailies(Resource):
    """How the daily puzzles went. They are listed and played through `Client.challenges`."""

    def records(self) -> Iterator[DailyRecord]:
        """Your streak and your results, in each game."""
        return self._paginate(DailyRecord, "/users/me/dailies")

    def calendar(self, month: str | None = None) -> DailyCalendar:
        """The ones that you have begun in a month, such as "2027-01", or in this one."""
        path = "/users/me/dailies/calendar"
        return self._fetch(DailyCalendar, "GET", path, query={"month": month})

    def summary(self, challenge_id: str) -> DailySummary:
        """How everybody did in one."""
        path = f"/dailies/{path_segment(challenge_id)}/summary"
        return self._fetch(DailySummary, "GET", path, public=True)
