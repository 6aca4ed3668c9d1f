from typing import Literal

from pydantic import BaseModel, Field

from parlour.kit.database.paging import Page, Paging

Period = Literal["all", "week", "day"]


class Totals(BaseModel):
    played: int = Field(examples=[12])
    won: int = Field(examples=[9])
    lost: int = Field(description="Forfeits included.", examples=[3])
    points: int = Field(examples=[640])
    unfinished: int = Field(
        description="Ranked games that were begun and not finished. `played` leaves them out.",
        examples=[1],
    )


class Score(Totals):
    game: str = Field(examples=["number"])
    level: str = Field(examples=["normal"])
    ranked: bool
    current_streak: int = Field(description="Wins in a row.", examples=[2])
    best_streak: int = Field(examples=[5])
    wins_by_tries: dict[str, int] = Field(
        description="From tries used (in `wheel`, misses) to wins.", examples=[{"4": 3, "5": 6}]
    )


class Scoreboard(BaseModel):
    totals: Totals
    items: list[Score] = Field(description="The levels at which a game has been finished.")


class LeaderboardQuery(Paging):
    level: str | None = Field(None, description="Without it, all levels together.")
    period: Period = Field("all", description="A week runs from Monday, in the server's time zone.")
    bots: bool = Field(False, description="People and bots are ranked apart.")


class Standing(BaseModel):
    """A line of a leaderboard. A player's place in a challenge is a `PlayerStanding`."""

    rank: int = Field(description="Equal points share a rank: 1, 1, 3.", examples=[1])
    username: str = Field(examples=["quizzer"])
    points: int = Field(examples=[640])
    won: int = Field(examples=[9])
    played: int = Field(examples=[12])


class Leaderboard(Page[Standing]):
    pass
