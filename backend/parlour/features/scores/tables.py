from sqlalchemy import JSON, BigInteger, ForeignKeyConstraint, Index
from sqlmodel import Field, SQLModel

from parlour.kit.database.columns import user_column


class TallyRow(SQLModel, table=True):
    """One line of a user's scoreboard."""

    __tablename__ = "tallies"

    user_id: str = user_column(primary_key=True)
    game: str = Field(primary_key=True)
    level: str = Field(primary_key=True)
    ranked: bool = Field(primary_key=True)
    played: int
    won: int
    points: int = Field(sa_type=BigInteger)
    unfinished: int = 0  # only counted when ranked
    current_streak: int
    best_streak: int
    wins_by_tries: dict[str, int] = Field(sa_type=JSON)


class LeaderboardRow(SQLModel, table=True):
    """A user's place on one leaderboard. A new day or week starts the same row afresh."""

    __tablename__ = "leaderboards"
    __table_args__ = (
        ForeignKeyConstraint(
            ["user_id", "kind"], ["users.id", "users.kind"], ondelete="CASCADE", onupdate="CASCADE"
        ),
        Index(
            "ix_leaderboards_board", "game", "level", "period", "since", "kind", "points", "user_id"
        ),
    )

    user_id: str = Field(primary_key=True)
    game: str = Field(primary_key=True)
    level: str = Field(primary_key=True)  # empty for all levels together
    period: str = Field(primary_key=True)
    since: str  # the ISO date on which the period began
    kind: str  # the user's, copied so that a leaderboard is one run of the index
    played: int
    won: int
    points: int = Field(sa_type=BigInteger)
