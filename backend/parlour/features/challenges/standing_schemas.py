"""How the players did: standings, a round's results, and the report."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from parlour.features.challenges.schemas import MAX_ROUNDS, Challenge, PlayerId, RoundNumber
from parlour.features.sessions.moves import Status
from parlour.features.sessions.schemas import AnyGuess, Discounted
from parlour.kit.database.paging import Page, Paging

Outcome = Literal["playing", "stuck", "won", "lost", "forfeited", "out_of_time"]
Progress = Literal["not_begun", "playing", "finished", "unfinished"]

OutcomeField = Annotated[
    Outcome,
    Field(
        description="As `status`, but `stuck` with a third of its tries left or fewer, and "
        "`out_of_time` if it was under way when its round ended. Its `status` is then `lost`.",
        examples=["won"],
    ),
]
IsGuest = Annotated[bool, Field(description="False when `name` is their account's username.")]
SeenBefore = Annotated[
    bool,
    Field(description="Its secret had been shown on the same device.", examples=[False]),
]


class PlayerTotals(BaseModel):
    """The totals are of the games that were finished in time, or ran out of it."""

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
        description="Over the games begun. One that was not won in time counts as all its tries. "
        "Null with a hint, while a game is under way, and after the end if a round was left out.",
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
    outcome: OutcomeField
    late: bool = Field(examples=[False])
    tries: int = Field(description="Tries used: in `wheel`, misses.", examples=[2])
    hints: int = Field(examples=[0])
    uncovered: float | None = Field(
        description="In `wheel`, after its first move: the share of its tiles that are up.",
        examples=[0.4],
    )
    points: int = Field(examples=[167])
    seconds: float | None = Field(description="Null until the game is over.", examples=[21.4])


class PlayerStanding(PlayerTotals):
    place: int | None = Field(
        description="Equals share one: 1, 1, 3. Null for an author who knows the secrets, "
        "for whoever played a daily late, and in a private challenge for all but its author.",
        examples=[1],
    )
    me: bool = Field(description="Whether this is the caller.")
    guest: IsGuest
    arrived: bool = Field(description="False for a member who has yet to enter or to begin.")
    open: bool = Field(description="Whether they may still play, by their own deadline if any.")
    ends_at: datetime | None = Field(description="That deadline of their own.", examples=[None])
    outcome: Outcome | None = Field(
        description="Of their game, where the challenge has only one round.", examples=[None]
    )
    current: CurrentGame | None = Field(
        description="Their first game that is under way. If live, only that of the latest round."
    )
    live_game: LiveGame | None = Field(
        description="Their game of the latest live round, finished or not.", examples=[None]
    )
    progress: Progress = Field(
        description="`unfinished` if it closed before they had begun every round. "
        "Whoever took part in a live one that has closed has `finished`.",
        examples=["playing"],
    )
    stuck: bool = Field(
        description="In their `current` game, or for missing two rounds and more than they won.",
        examples=[False],
    )
    seen_before: int = Field(
        description="Games whose secret had been shown on the same device.", examples=[0]
    )
    clean: int = Field(description="Wins with no hint and no wrong whole phrase.", examples=[8])


class DownloadedStanding(PlayerTotals):
    """The columns of a standing that belong in a mark book."""

    place: int | None
    current: CurrentGame | None
    progress: Progress
    stuck: bool
    seen_before: int
    clean: int


class OwnStanding(PlayerStanding):
    can_rename: bool = Field(description="False once a group or the author has named you.")


class ChallengeEntry(PlayerTotals):
    challenge: Challenge


class ResultQuery(Paging):
    round: RoundNumber = 1


class ChallengeResult(BaseModel):
    name: str = Field(examples=["Back row"])
    guest: IsGuest
    status: Status = Field(examples=["won"])
    tries: int = Field(description="Tries used: in `wheel`, misses.", examples=[2])
    hints: int = Field(examples=[0])
    seen_before: SeenBefore


class ReportQuery(Paging):
    first_round: RoundNumber = 1
    last_round: RoundNumber = MAX_ROUNDS
    keep_place: bool = Field(
        False, description="Leave out the secrets and guesses of rounds that you could yet play."
    )


class ReportedGame(BaseModel):
    player: PlayerId
    name: str = Field(examples=["Otter"])
    round: int = Field(examples=[1])
    secret: AnyGuess | None = Field(description="Null if it is kept from you.", examples=["Tea"])
    status: Status = Field(examples=["won"])
    late: bool = Field(examples=[False])
    tries: int = Field(description="Tries used: in `wheel`, misses.", examples=[1])
    hints: int = Field(examples=[0])
    points: int = Field(examples=[183])
    seconds: float | None = Field(description="Null until the game is over.", examples=[21.4])
    guesses: list[AnyGuess] = Field(examples=[["E", "S", "A", "T"]])
    outcome: OutcomeField
    seen_before: SeenBefore
    clean: bool = Field(description="It was won with no hint and no wrong whole phrase.")
    discounted: Discounted


class ReportPage(Page[ReportedGame]):
    pass
