"""How the players did: standings, a round's results, and the report."""

from pydantic import BaseModel, Field

from parlour.challenges.schemas import MAX_ROUNDS, Challenge, PlayerId, RoundNumber
from parlour.database.paging import Page, Paging
from parlour.sessions.moves import Status
from parlour.sessions.schemas import AnyGuess


class PlayerTotals(BaseModel):
    """The totals are of the games that were finished in time."""

    player: PlayerId
    name: str = Field(examples=["Otter"])
    points: int = Field(examples=[1480])
    won: int = Field(examples=[10])
    played: int = Field(examples=[11])
    tries: int = Field(description="Tries used: in `wheel`, misses.", examples=[27])
    hints: int = Field(examples=[1])
    seconds: float = Field(description="Over the rounds won.", examples=[412.5])
    late: int = Field(description="Games finished too late to count.", examples=[0])
    mean_tries: float | None = Field(
        description="A game that was not won counts as all its tries. Null before the first. "
        "Hints and unfinished games can flatter it, and never `points`.",
        examples=[2.818],
    )
    mean_tries_error: float | None = Field(
        description="The standard error of that mean. Null before the second.", examples=[0.412]
    )


class CurrentGame(BaseModel):
    round: int = Field(examples=[12])
    tries_left: int = Field(examples=[4])


class LiveGame(CurrentGame):
    status: Status = Field(examples=["won"])
    late: bool = Field(examples=[False])
    tries: int = Field(description="Tries used: in `wheel`, misses.", examples=[2])
    hints: int = Field(examples=[0])
    points: int = Field(examples=[167])
    seconds: float | None = Field(description="Null until the game is over.", examples=[21.4])


class PlayerStanding(PlayerTotals):
    place: int | None = Field(
        description="Equals share one: 1, 1, 3. Null for an author who chose the secrets, "
        "and for whoever played a daily late.",
        examples=[1],
    )
    me: bool = Field(description="Whether this is the caller.")
    current: CurrentGame | None = Field(
        description="Their first game that is under way. If live, only that of the latest round."
    )
    live_game: LiveGame | None = Field(
        description="Their game of the latest live round, finished or not.", examples=[None]
    )


class DownloadedStanding(PlayerTotals):
    """The columns of a standing that belong in a mark book."""

    place: int | None
    current: CurrentGame | None


class PlayerStandingPage(Page[PlayerStanding]):
    pass


class OwnStanding(PlayerStanding):
    can_rename: bool = Field(description="False once a roster or the author has named you.")


class ChallengeEntry(PlayerTotals):
    challenge: Challenge


class ChallengeEntryPage(Page[ChallengeEntry]):
    pass


class ResultQuery(Paging):
    round: RoundNumber = 1


class ChallengeResult(BaseModel):
    name: str = Field(examples=["Back row"])
    guest: bool = Field(description="False when `name` is the username of the player's account.")
    status: Status = Field(examples=["won"])
    tries: int = Field(description="Tries used: in `wheel`, misses.", examples=[2])
    hints: int = Field(examples=[0])


class ChallengeResultPage(Page[ChallengeResult]):
    pass


class ReportQuery(Paging):
    first_round: RoundNumber = 1
    last_round: RoundNumber = MAX_ROUNDS


class ReportedGame(BaseModel):
    player: PlayerId
    name: str = Field(examples=["Otter"])
    round: int = Field(examples=[1])
    secret: AnyGuess | None = Field(description="Null until the game is over.", examples=["Tea"])
    status: Status = Field(examples=["won"])
    late: bool = Field(examples=[False])
    tries: int = Field(description="Tries used: in `wheel`, misses.", examples=[1])
    hints: int = Field(examples=[0])
    points: int = Field(examples=[183])
    seconds: float | None = Field(description="Null until the game is over.", examples=[21.4])
    guesses: list[AnyGuess] = Field(examples=[["E", "S", "A", "T"]])


class ReportPage(Page[ReportedGame]):
    pass
