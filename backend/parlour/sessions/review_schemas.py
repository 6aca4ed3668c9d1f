from pydantic import BaseModel, Field

from parlour.sessions.schemas import AnyGuess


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
    comment: str = Field(examples=["An even split of the range from 1 to 100."])


class Review(BaseModel):
    """Grades are null where there is nothing to grade: no turns, or a phrase not in English."""

    skill: int | None = Field(description="The mean over the turns.", examples=[100])
    luck: int | None = Field(description="The mean over the turns.", examples=[25])
    turns: list[TurnReview]
