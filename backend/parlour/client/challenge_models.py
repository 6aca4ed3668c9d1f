"""What the API answers about challenges."""

import datetime as dt
from typing import Any

from pydantic import Field

from parlour.client.models import Model, Status


class LiveRound(Model):
    """`secret` is None until the round is over."""

    number: int
    open: bool
    opened_at: dt.datetime
    ends_at: dt.datetime | None
    secret: Any
    board: Any


class Challenge(Model):
    id: str
    game: str
    level: str
    author: str | None
    date: dt.date | None
    ends_at: dt.datetime | None
    created_at: dt.datetime
    title: str | None = None
    rounds: int = 1
    pace: str = "own"
    seconds: int | None = None
    round: LiveRound | None = None
    next: str | None = None
    chosen: bool = False
    author_knows: bool = False
    auto_close: bool = False
    separate: bool = False
    private: bool = False
    by_roster: bool = False
    locked: bool = False
    code: str | None = None
    status: str = "open"


class ChallengeProgress(Model):
    challenge: Challenge
    players: int
    begun: int
    finished: int


class RoundSecret(Model):
    round: int
    secret: Any


class Invitation(Model):
    """`name` and `token` are None unless the code was a personal one."""

    challenge: Challenge
    name: str | None
    token: str | None = Field(repr=False)


class ChallengePlayer(Model):
    player: str
    name: str
    code: str | None


class PlayerTotals(Model):
    player: str
    name: str
    points: int
    won: int
    played: int
    tries: int
    hints: int
    seconds: float
    late: int
    mean_tries: float | None = None
    mean_tries_error: float | None = None


class CurrentGame(Model):
    round: int
    tries_left: int


class LiveGame(CurrentGame):
    status: Status
    late: bool
    tries: int
    hints: int
    points: int
    seconds: float | None
    outcome: str | None = None


class PlayerStanding(PlayerTotals):
    place: int | None
    me: bool
    guest: bool = True
    outcome: str | None = None
    current: CurrentGame | None
    live_game: LiveGame | None = None
    progress: str | None = None
    stuck: bool = False
    seen_before: int = 0


class StandingsEvent(Model):
    """An event of a watched challenge."""

    items: list[PlayerStanding]


class OwnStanding(PlayerStanding):
    can_rename: bool


class ChallengeEntry(PlayerTotals):
    challenge: Challenge


class ChallengeResult(Model):
    name: str
    guest: bool
    status: Status
    tries: int
    hints: int
    seen_before: bool = False


class ReportedGame(Model):
    player: str
    name: str
    round: int
    secret: Any
    status: Status
    late: bool
    tries: int
    hints: int
    points: int
    seconds: float | None
    guesses: list[Any]
    outcome: str | None = None
    seen_before: bool = False


class ExportedChallenge(Challenge):
    secret: Any
    secrets: list[Any] = Field(default_factory=list)
    roster: list[ChallengePlayer] = Field(default_factory=list)
