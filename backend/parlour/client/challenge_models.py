"""What the API answers about challenges."""

import datetime as dt
from typing import Any

from pydantic import Field

from parlour.client.errors import ParlourError
from parlour.client.models import Model, Status
from parlour.client.show_models import Show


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
    language: str = "en"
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
    group: str | None = None
    by_roster: bool = False
    void_rounds: list[int] = Field(default_factory=list)
    corrections: int = 0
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


class Group(Model):
    id: str
    name: str
    kind: str
    code: str | None
    mine: bool
    member: str | None
    gentle: bool
    language: str = "en"
    one_off: bool
    created_at: dt.datetime


class Invitation(Model):
    """Only a personal code gives `name` and `token`. A new group has no `challenge`."""

    challenge: Challenge | None
    show: Show | None = None
    group: Group | None = None
    name: str | None
    token: str | None = Field(repr=False)

    def to_play(self) -> Challenge:
        if self.challenge is None:
            raise ParlourError("round_not_open", "Nothing has been set for that code yet.")
        return self.challenge


class ChallengePlayer(Model):
    player: str
    name: str
    code: str | None
    ends_at: dt.datetime | None = None
    removed: bool = False


class Retry(Model):
    player: str
    round: int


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
    uncovered: float | None = None


class PlayerStanding(PlayerTotals):
    place: int | None
    me: bool
    clean: int = 0
    guest: bool = True
    arrived: bool = True
    open: bool = True
    ends_at: dt.datetime | None = None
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
    clean: bool = False
    discounted: str | None = None


class ExportedChallenge(Challenge):
    secret: Any
    secrets: list[Any] = Field(default_factory=list)
    roster: list[ChallengePlayer] = Field(default_factory=list)
