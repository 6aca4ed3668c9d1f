from typing import Literal

from pydantic import BaseModel, Field

from parlour.features.sessions.schemas import AnyGuess
from parlour.kit.i18n import Prose

StepKind = Literal["start", "turn", "hint"]


class TurnReview(BaseModel):
    number: int = Field(examples=[1])
    guess: AnyGuess = Field(examples=[50])
    best_guess: AnyGuess | None = Field(examples=[50])
    skill: int | None = Field(
        description="0 to 100: the guess beside the best, on what you knew.", examples=[100]
    )
    luck: int | None = Field(
        description="0 to 100: the feedback beside the others it could meet.", examples=[25]
    )
    candidates_before: int | None = Field(
        description="Possible secrets, exactly. Null in `wheel`.", examples=[100]
    )
    candidates_after: int | None = Field(examples=[50])
    estimated: bool = Field(description="Whether the grades come from a sample.", examples=[False])
    comment: Prose = Field(examples=["An even split of the range from 1 to 100."])


class ReviewStep(BaseModel):
    kind: StepKind
    number: int | None = Field(
        description="Which turn or which hint, from 1. Null at the start.", examples=[None]
    )
    candidates: int = Field(description="The secrets still possible after it.", examples=[100])


class Review(BaseModel):
    """Grades are null where there is nothing to grade: no turns, a language that the coach does
    not know, or a turn on which the player read more of the phrase than the coach could."""

    skill: int | None = Field(description="The mean over the graded turns.", examples=[100])
    luck: int | None = Field(description="The mean over the graded turns.", examples=[25])
    turns: list[TurnReview]
    steps: list[ReviewStep] = Field(
        description="The start, then every turn and hint in the order of play. Empty in `wheel`."
    )
