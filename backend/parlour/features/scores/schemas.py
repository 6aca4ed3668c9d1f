from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from parlour.kit.database.paging import Page, Paging

Period = Literal["all", "week", "day"]
SKILL = (
    "The mean points of the latest 50 ranked games at the level, given 10 or more. "
    "An unfinished game counts as 0, unless it is the latest."
)


def _only_by_skill(description: str) -> Any:
    description = f"Only with `by=skill`. {description}"
    return Field(None, description=description, exclude_if=lambda value: value is None)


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
    skill: float | None = Field(description=SKILL, examples=[53.5])
    skill_error: float | None = Field(description="Its standard error.", examples=[8.12])
    games_needed: int | None = Field(
        description="Before there is a `skill`. Null where unranked.", examples=[0]
    )


class Scoreboard(BaseModel):
    totals: Totals
    items: list[Score] = Field(description="The levels at which a game has been finished.")


class LeaderboardQuery(Paging):
    by: Literal["points", "skill"] = Field("points", description="Skill has no `period`.")
    level: str | None = Field(
        None, description="Without it, all levels together, or by skill the first level."
    )
    period: Period = Field("all", description="A week runs from Monday, in the server's time zone.")
    bots: bool = Field(False, description="People and bots are ranked apart.")


class Standing(BaseModel):
    """A line of a leaderboard. A player's place in a challenge is a `PlayerStanding`."""

    rank: int = Field(description="Equals share a rank: 1, 1, 3.", examples=[1])
    username: str = Field(examples=["quizzer"])
    points: int = Field(examples=[640])
    won: int = Field(examples=[9])
    played: int = Field(examples=[12])
    skill: float | None = _only_by_skill(SKILL)
    skill_error: float | None = _only_by_skill("Its standard error.")


class SolverMark(BaseModel):
    """The mean points of Parlour's own solver, which takes no hints."""

    skill: float = Field(examples=[163.4])
    skill_error: float = Field(examples=[0.15])
    games: int = Field(description="How many it was measured on.", examples=[1296])


class Leaderboard(Page[Standing]):
    solver: SolverMark | None = _only_by_skill("A game of phrases has none.")


class SkillQuery(Paging):
    level: str | None = Field(None, description="Without it, the first level.")


class SkillPoint(BaseModel):
    at: datetime = Field(description="When the game was begun.")
    skill: float = Field(description="With that game as the latest.", examples=[53.5])
    skill_error: float = Field(examples=[8.12])
