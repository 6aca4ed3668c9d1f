from datetime import date, datetime
from typing import Any, Literal

from sqlalchemy import JSON, BigInteger, Column, Index, String, UniqueConstraint
from sqlmodel import Field, SQLModel, col

from parlour.features.sessions.tables import LevelColumns
from parlour.kit.database.columns import (
    SERIAL,
    id_column,
    index_where,
    unique_where_set,
    user_column,
)
from parlour.kit.database.idempotency import KeyColumns
from parlour.kit.database.soft_deletion import soft_deleted

# A name that nobody has chosen follows its user's username when they sign up.
NamedBy = Literal["default", "player", "author"]


def challenge_column(**options: Any) -> Any:
    return Field(foreign_key="challenges.id", ondelete="CASCADE", **options)


class StoredChallenge(LevelColumns, KeyColumns):
    """A daily puzzle has a day and no author. Every other challenge has it the other way round."""

    id: str = id_column()
    author_id: str | None = user_column(default=None)
    author_chose: bool = False
    author_saw: bool = False  # They have been shown drawn secrets that they had yet to play.
    day: date | None = None
    language: str = "en"  # A daily without a phrase is everybody's, and has `en`.
    created_at: datetime
    rounds: int = 1
    seed: str | None = None  # Only with separate secrets. It shuffles them for each player.
    group_id: str | None = Field(default=None, foreign_key="groups.id", ondelete="CASCADE")
    by_roster: bool = False  # Its group is a class, so its author is no player.
    private: bool = False
    code: str | None = None
    deleted: bool = False  # and waiting to be erased

    # What its author can change.
    title: str | None = None
    ends_at: datetime | None = None
    locked: bool = False
    next_id: str | None = Field(default=None, foreign_key="challenges.id", ondelete="SET NULL")
    void_rounds: list[int] = Field(default_factory=list, sa_type=JSON)
    corrections: int = 0

    # A live challenge's latest round. Opening one closes those before it, so they need no record.
    live_round: int | None = None  # 0 before the first, and None at one's own pace
    seconds: int | None = None
    round_opened_at: datetime | None = None
    round_ends_at: datetime | None = None
    auto_close: bool = False
    close_due_at: datetime | None = None  # when the round stops waiting for the absent

    @property
    def is_live(self) -> bool:
        return self.live_round is not None

    @property
    def author_knows(self) -> bool:
        return self.author_chose or self.author_saw

    def counted(self, last_round: int) -> int:
        """How many rounds up to this one are not void."""
        return last_round - sum(number <= last_round for number in self.void_rounds)

    def lists(self, user_id: str) -> bool:
        """An author who knows the secrets may play, but is in no list."""
        return not (self.author_knows and user_id == self.author_id)


@soft_deleted
class ChallengeRow(StoredChallenge, table=True):
    __tablename__ = "challenges"
    __table_args__ = (
        UniqueConstraint("day", "game", "language"),
        Index(None, "author_id", "created_at", "id"),
        unique_where_set("start_key", "author_id"),
        unique_where_set("code"),
        unique_where_set("next_id"),
        index_where("group_id IS NOT NULL", None, "group_id"),
        index_where("deleted = TRUE", "ix_challenges_deleted", "id"),
    )


class RoundRow(SQLModel, table=True):
    """With separate secrets these are the phrases to draw from, and other games need none."""

    __tablename__ = "challenge_rounds"

    challenge_id: str = challenge_column(primary_key=True)
    number: int = Field(primary_key=True)
    secret: Any = Field(sa_type=JSON)
    play: dict[str, Any] = Field(sa_type=JSON)  # the opening, which each player gets a copy of


class ShownSecretRow(SQLModel, table=True):
    """A round's secret has been on a device's screen. It names no user, and so outlasts them."""

    __tablename__ = "shown_secrets"

    challenge_id: str = challenge_column(primary_key=True)
    round: int = Field(primary_key=True)
    device: str = Field(primary_key=True)


class PlayerRow(SQLModel, table=True):
    """A user in one challenge. The row outlasts their removal, to keep them out."""

    __tablename__ = "challenge_players"
    __table_args__ = (
        UniqueConstraint("user_id", "challenge_id"),
        UniqueConstraint("challenge_id", "name_key"),
        index_where("member_id IS NOT NULL", None, "member_id"),
        Index(None, "challenge_id", "id"),
        # Or SQLite would give a deleted player's id to the next, under an open page.
        {"sqlite_autoincrement": True},
    )

    id: int = Field(default=None, sa_column=Column(SERIAL, primary_key=True))  # in order of entry
    challenge_id: str = challenge_column()
    user_id: str = user_column()
    member_id: int | None = Field(
        default=None, sa_type=SERIAL, foreign_key="members.id", ondelete="CASCADE"
    )
    name: str
    name_key: str | None  # None once they are removed, and for a member: the group has theirs.
    named_by: NamedBy = Field(default="default", sa_type=String)
    barred_key: str | None = None  # of the name that they chose and the author took away
    arrived: bool = True  # A member is entered before they come.
    ends_at: datetime | None = None  # in place of the challenge's
    retries: int = 0
    removed: bool = False
    excused: bool = False  # A member is removed from this challenge, whatever the group does.
    listed: bool = True  # Not removed, nor an author who knows the secrets, nor late for a daily.

    # Running totals of the games that count. All but the first two are of those finished in time.
    begun: int = 0
    late: int = 0
    played: int = 0
    won: int = 0
    clean: int = 0
    points: int = 0
    tries: int = 0
    hints: int = 0
    seen_before: int = 0
    milliseconds: int = Field(default=0, sa_type=BigInteger)  # over the rounds won
    charged_tries: int = 0  # A game that was not won is charged all its level's tries.
    charged_tries_squared: int = 0

    @property
    def public_id(self) -> str:
        return str(self.member_id or self.id)


BEST_PLAYERS_FIRST = col(PlayerRow.points).desc(), col(PlayerRow.milliseconds), col(PlayerRow.id)
Index("ix_challenge_players_standings", "challenge_id", "listed", *BEST_PLAYERS_FIRST)
