from sqlalchemy import JSON, BigInteger, Double, ForeignKeyConstraint, Index
from sqlmodel import Field, SQLModel

from parlour.kit.database.columns import index_where


def _user_and_kind() -> ForeignKeyConstraint:
    """A row has a copy of its user's kind, so that a leaderboard is one run of an index."""
    return ForeignKeyConstraint(
        ["user_id", "kind"], ["users.id", "users.kind"], ondelete="CASCADE", onupdate="CASCADE"
    )


class TallyRow(SQLModel, table=True):
    """One line of a user's scoreboard."""

    __tablename__ = "tallies"
    __table_args__ = (
        _user_and_kind(),
        index_where(
            "skill IS NOT NULL", "ix_tallies_ladder", "game", "level", "kind", "skill", "user_id"
        ),
    )

    user_id: str = Field(primary_key=True)
    game: str = Field(primary_key=True)
    level: str = Field(primary_key=True)
    ranked: bool = Field(primary_key=True)
    kind: str
    played: int
    won: int
    points: int = Field(sa_type=BigInteger)
    unfinished: int = 0  # only counted when ranked
    current_streak: int
    best_streak: int
    wins_by_tries: dict[str, int] = Field(sa_type=JSON)
    recent: list[int | str] = Field(default_factory=list, sa_type=JSON)  # See skill.py.
    skill: float | None = Field(default=None, sa_type=Double)
    from_guest: bool = False  # A guest's games have been brought into it.


class LeaderboardRow(SQLModel, table=True):
    """A user's place on one leaderboard. A new day or week starts the same row afresh."""

    __tablename__ = "leaderboards"
    __table_args__ = (
        _user_and_kind(),
        Index(
            "ix_leaderboards_board", "game", "level", "period", "since", "kind", "points", "user_id"
        ),
    )

    user_id: str = Field(primary_key=True)
    game: str = Field(primary_key=True)
    level: str = Field(primary_key=True)  # empty for all levels together
    period: str = Field(primary_key=True)
    since: str  # the ISO date on which the period began
    kind: str
    played: int
    won: int
    points: int = Field(sa_type=BigInteger)
