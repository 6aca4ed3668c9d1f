"""Runs of days won. They are worked out from the games, so nothing has to run at midnight."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from parlour.features.sessions.moves import Status

DAY = timedelta(days=1)
# A night flight this far east, in minutes of time difference, can swallow a whole date.
LONG_FLIGHT = 6 * 60


class Result(NamedTuple):
    status: Status
    utc_offset: int | None  # where it was begun, unless that was before zones were noted


def streaks(results: Mapping[date, Result], today: date, utc_offset: int) -> tuple[int, int]:
    """The current one and the best."""
    runs: dict[date, int] = {}
    for day, result in sorted(results.items()):
        if result.status == "won":
            runs[day] = runs.get(_day_before(results, day, result.utc_offset), 0) + 1
    today = max([today, *results])  # Somebody who has flown west may have played tomorrow's.
    return runs.get(_last_settled_day(results, today, utc_offset), 0), max(runs.values(), default=0)


def _day_before(results: Mapping[date, Result], day: date, utc_offset: int | None) -> date:
    """It passes over a date that was lost to travel."""
    earlier = None if day - DAY in results else results.get(day - 2 * DAY)
    if earlier is None or earlier.utc_offset is None or utc_offset is None:
        return day - DAY
    return day - 2 * DAY if utc_offset - earlier.utc_offset >= LONG_FLIGHT else day - DAY


def _last_settled_day(results: Mapping[date, Result], today: date, utc_offset: int) -> date:
    """Today can still be played, and a game that ran past midnight can still be won."""
    if today in results and results[today].status != "playing":
        return today
    yesterday = _day_before(results, today, utc_offset)
    if yesterday in results and results[yesterday].status == "playing":
        return _day_before(results, yesterday, results[yesterday].utc_offset)
    return yesterday
