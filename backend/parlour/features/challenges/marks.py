"""What a game and a player come to. The standings, the report and both downloads all ask here."""

from dataclasses import dataclass, replace
from datetime import datetime
from math import sqrt
from typing import Any, Self

from parlour.features.challenges.deadlines import has_ended, rounds_over
from parlour.features.challenges.standing_schemas import (
    ChallengeResult,
    CurrentGame,
    LiveGame,
    Outcome,
    PlayerStanding,
    Progress,
)
from parlour.features.challenges.tables import ChallengeRow
from parlour.features.sessions.moves import Status
from parlour.features.sessions.tables import milliseconds_between
from parlour.kit.database.transactions import Transaction

# A player's columns, with sums over their games that ran out of time, and one game of theirs.
StandingRow = Any


@dataclass(frozen=True)
class Stage:
    """How far a challenge has got. The clock moves it on, so nothing of it is stored."""

    challenge: ChallengeRow
    rounds_over: int
    closed: bool
    now: datetime

    @classmethod
    def of(cls, tx: Transaction, challenge: ChallengeRow) -> Self:
        closed = not challenge.day and has_ended(tx, challenge)
        return cls(challenge, rounds_over(tx, challenge), closed, tx.now)

    def until(self, own_deadline: datetime | None) -> Self:
        """As it stands for a player who may have a deadline of their own."""
        if own_deadline is None:
            return self
        closed = own_deadline <= self.now
        return replace(self, rounds_over=self.challenge.rounds if closed else 0, closed=closed)

    def outcome(self, round: int, status: Status, tries: int) -> Outcome:
        if status != "playing":
            return status
        if round <= self.rounds_over:
            return "out_of_time"
        max_tries = self.challenge.max_tries
        return "stuck" if max_tries - tries <= max_tries / 3 else "playing"

    def progress(self, begun: int, ended: int) -> Progress:
        if not begun:
            return "not_begun"
        rounds = self.challenge.counted(self.challenge.rounds)
        if not self.closed:
            return "finished" if ended == rounds else "playing"
        # Nobody can make up a live round, so whoever took part has done all that they could.
        return "finished" if self.challenge.is_live or begun == rounds else "unfinished"


STATUS_OF: dict[Outcome, Status] = {
    "playing": "playing",
    "stuck": "playing",
    "won": "won",
    "lost": "lost",
    "out_of_time": "lost",
    "forfeited": "forfeited",
}


def standing_of(stage: Stage, row: StandingRow, place: int | None, is_me: bool) -> PlayerStanding:
    stage = stage.until(row.ends_at)
    totals = totals_of(stage, row)
    game = _game_of(stage, row) if row.game_round else None
    current = None
    if game and game.status == "playing":
        current = CurrentGame(round=game.round, tries_left=game.tries_left)
    missed = totals["played"] - row.won
    return PlayerStanding(
        **totals,
        place=place,
        me=is_me,
        guest=row.name != row.username,
        arrived=row.arrived,
        open=not stage.closed,
        ends_at=row.ends_at,
        outcome=game.outcome if game and stage.challenge.rounds == 1 else None,
        current=current,
        live_game=game if stage.challenge.is_live else None,
        progress=stage.progress(row.begun, row.played + row.late),
        stuck=bool(game and game.outcome == "stuck") or missed > max(1, row.won),
        seen_before=row.seen_before,
        clean=row.clean,
    )


def result_of(stage: Stage, row: StandingRow) -> ChallengeResult:
    player = {"name": row.name, "guest": row.name != row.username}
    return ChallengeResult(**player, **dict(_game_of(stage, row)), seen_before=row.game_seen_before)


def _game_of(stage: Stage, row: StandingRow) -> LiveGame:
    tries, began, ended = row.game_tries_used or 0, row.game_created_at, row.game_finished_at
    outcome = stage.outcome(row.game_round, row.game_status, tries)
    return LiveGame(
        round=row.game_round,
        status=STATUS_OF[outcome],
        outcome=outcome,
        late=row.game_late,
        tries=tries,
        tries_left=stage.challenge.max_tries - tries,
        hints=row.game_hints_used or 0,
        uncovered=row.game_uncovered and round(row.game_uncovered, 2),
        points=0 if row.game_discounted else row.game_points or 0,
        seconds=milliseconds_between(began, ended) / 1000 if ended else None,
    )


def totals_of(stage: Stage, row: StandingRow) -> dict[str, Any]:
    """The fields of `PlayerTotals`."""
    mean, error = _mean_tries(stage.until(row.ends_at), row)
    return {
        "player": str(row.member_id or row.id),
        "name": row.name,
        "points": 0 if row.removed else row.points,
        "won": row.won,
        "played": row.played + row.timed_out,
        "tries": row.tries + row.timed_out_tries,
        "hints": row.hints + row.timed_out_hints,
        "seconds": row.milliseconds / 1000,
        "late": row.late,
        "mean_tries": mean,
        "mean_tries_error": error,
    }


def _mean_tries(stage: Stage, row: StandingRow) -> tuple[float | None, float | None]:
    """With its standard error. There is none wherever a player's own choice could lower it."""
    games, missed = row.begun, row.late + row.timed_out
    has_game_under_way = row.played + missed < games
    left_rounds_out = stage.closed and games < stage.challenge.counted(stage.rounds_over)
    if not games or has_game_under_way or left_rounds_out or row.hints + row.timed_out_hints:
        return None, None
    max_tries = stage.challenge.max_tries
    tries = row.charged_tries + missed * max_tries
    spread = games * (row.charged_tries_squared + missed * max_tries**2) - tries**2
    error = round(sqrt(spread / (games - 1)) / games, 4) if games > 1 else None
    return round(tries / games, 4), error
