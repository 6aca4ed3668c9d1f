"""Each player's day turns at their own midnight."""

import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from itertools import count, takewhile
from random import Random
from zoneinfo import ZoneInfo

import pytest
from tzlocal import reload_localzone

from parlour.settings import Settings
from support.api import ok, refused
from support.challenges import column
from support.dailies import daily_of, enter, move_to, record, streaks, win

pytestmark = pytest.mark.both_databases

LOS_ANGELES, AUCKLAND = "America/Los_Angeles", "Pacific/Auckland"
ZONES = [LOS_ANGELES, AUCKLAND, "Europe/Rome", "Asia/Kathmandu", "America/Santiago"]
ZONES += ["Australia/Lord_Howe", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Africa/Cairo"]
DAY = timedelta(days=1)


@pytest.fixture
def app(new_app):
    return new_app()


def test_wins_on_monday_morning_and_tuesday_evening_in_los_angeles_are_a_streak(app, guest):
    move_to(guest, LOS_ANGELES)
    for moment in ("2027-01-04T08:00-08:00", "2027-01-05T21:00-08:00"):
        app.clock.set(moment)
        assert win(app, guest)["daily"] == moment[:10]
    assert streaks(guest) == (2, 2)
    assert daily_of(guest)["ends_at"] == "2027-01-06T08:00:00Z"
    assert ok(guest.get("/users/me/dailies/calendar"))["today"] == "2027-01-05"


def test_a_date_has_one_puzzle_and_nobody_gets_it_before_it_has_begun_for_them(app):
    app.clock.set("2027-01-05T00:00Z")
    early, late = move_to(app.guest(), AUCKLAND), move_to(app.guest(), LOS_ANGELES)
    tuesdays = daily_of(early)
    assert (tuesdays["date"], daily_of(late)["date"]) == ("2027-01-05", "2027-01-04")
    path = f"/challenges/{tuesdays['id']}"
    for answer in (
        late.get("/dailies?date=2027-01-05"),
        enter(late, tuesdays),
        enter(late, tuesdays, late=True),
        late.post(f"{path}/players"),
        late.post(f"{path}/sessions/batch", json={"first": 1, "count": 1}),
    ):
        assert "Here it is 2027-01-04" in refused(answer, 404, "not_found")["detail"]
    app.clock.advance(hours=12)
    assert daily_of(late)["id"] == tuesdays["id"]
    assert not win(app, late)["late"]
    refused(enter(early, tuesdays), 409, "challenge_closed")


@pytest.mark.parametrize(
    "zone", ["Mars/Olympus", "../../etc/passwd", "America", "+05:00", "x" * 999]
)
def test_an_unknown_zone_is_refused(guest, zone):
    for path in ("/dailies", "/users/me/dailies"):
        problem = refused(move_to(guest, zone).get(path), 422, "invalid_request")
        assert column(problem["errors"], "field") == ["Time-Zone"]


def test_without_a_setting_the_servers_day_is_its_machines(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "Asia/Tokyo")
        reload_localzone()
        zone = Settings().time_zone
    reload_localzone()
    assert zone == ZoneInfo("Asia/Tokyo")


@pytest.mark.parametrize(("landing", "streak"), [(AUCKLAND, 3), (LOS_ANGELES, 0)])
def test_a_date_that_was_lost_to_a_flight_breaks_no_streak(app, guest, landing, streak):
    for moment in ("2027-01-03T20:00-08:00", "2027-01-04T20:00-08:00"):
        app.clock.set(moment)
        win(app, move_to(guest, LOS_ANGELES))
    app.clock.set(datetime(2027, 1, 6, 22, tzinfo=ZoneInfo(landing)).isoformat())
    assert streaks(move_to(guest, landing))[0] == max(streak - 1, 0)
    win(app, guest)
    assert streaks(guest)[0] == max(streak, 1)


def test_a_profile_shows_a_streak_by_its_players_day_and_not_the_readers(app, member):
    app.clock.set("2027-01-04T20:00-08:00")
    win(app, move_to(member, LOS_ANGELES))
    app.clock.advance(days=1)
    reader, path = move_to(app.anonymous(), AUCKLAND), f"/users/{member.user['username']}/dailies"
    assert reader.all_of(path)[0] == {k: v for k, v in record(member).items() if k != "today"}
    assert reader.all_of(path)[0]["current_streak"] == 1
    app.clock.advance(hours=5)
    assert reader.all_of(path)[0]["current_streak"] == 0


@pytest.mark.parametrize("start", ["2027-03-08", "2027-03-26", "2027-09-01", "2027-10-22"])
def test_over_journeys_and_changes_of_clock_each_date_is_played_once_and_counted(app, guest, start):
    """The traveller looks in once on each date of wherever they are, and now and then loses."""
    rng, now = Random(start), datetime.fromisoformat(start).replace(tzinfo=UTC)
    zone, games = rng.choice(ZONES), {}
    for _ in range(40):
        app.clock.set(now.isoformat())
        today = now.astimezone(ZoneInfo(zone)).date()
        daily = daily_of(move_to(guest, zone))
        assert daily["date"] == today.isoformat()
        if today in games:
            assert ok(enter(guest, daily)) == games[today]
        elif rng.random() < 0.9:
            games[today] = win(app, guest, daily)
        else:
            games[today] = guest.forfeit(ok(enter(guest, daily), 201))
        assert not games[today]["late"]

        back = (games.get(max(games) - days * DAY, {}).get("status") for days in count())
        assert streaks(guest)[0] == len(list(takewhile(lambda status: status == "won", back)))

        step = now + timedelta(minutes=rng.randrange(30, 22 * 60))
        going_to = rng.choice(ZONES) if rng.random() < 0.4 else zone
        if step.astimezone(ZoneInfo(going_to)).date() <= max(games) + DAY:
            now, zone = step, going_to
    assert record(guest)["played"] == len(games) > 12


@pytest.mark.parametrize(
    ("zone", "day"), [(AUCKLAND, 5), ("NZST-13", 5), (LOS_ANGELES, 4), ("PST8", 4)]
)
def test_the_python_client_sends_its_machines_zone(app, zone, day):
    app.clock.set("2027-01-04T20:00Z" if day == 5 else "2027-01-05T04:00Z")
    script = (
        f"from parlour.client import Client; print(Client('{app.url}').dailies.calendar().today)"
    )
    told = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"TZ": zone})
    assert told.split() == [f"2027-01-0{day}".encode()]
