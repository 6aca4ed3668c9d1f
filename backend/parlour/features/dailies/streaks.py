"""Runs of days won. They are worked out from the games, so nothing has to run at midnight."""

from collections.abc import Mapping
from datetime import date, timedelta

from parlour.features.sessions.moves import Status

DAY = timedelta(days=1)


def streaks(results: Mapping[date, Status], today: date) -> tuple[int, int]:
    """The current one and the best."""
    runs: dict[date, int] = {}
    for day in sorted(results):
        if results[day] == "won":
            runs[day] = runs.get(day - DAY, 0) + 1
    return runs.get(_last_settled_day(results, today), 0), max(runs.values(), default=0)


def _last_settled_day(results: Mapping[date, Status], today: date) -> date:
    """Today can still be played, and a game that ran past midnight can still be won."""
    if results.get(today, "playing") != "playing":
        return today
    return today - 2 * DAY if results.get(today - DAY) == "playing" else today - DAY
