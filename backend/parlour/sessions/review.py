"""The coach's review of a finished game."""

from dataclasses import asdict, replace
from functools import partial
from statistics import mean

from parlour.accounts.callers import Caller
from parlour.errors import Refusal
from parlour.executors import BoundedExecutor
from parlour.sessions import service, solver_jobs
from parlour.sessions.review_schemas import Review, TurnReview
from parlour.sessions.views import position_of
from parlour.solvers import COACHES


async def review_game(caller: Caller, solver_pool: BoundedExecutor, session_id: str) -> Review:
    position = position_of(await caller.read(service.load, session_id))
    if position.game.name not in COACHES:
        raise Refusal("not_found", f"{position.game.title} has no review.")
    position.require_mode("classic")
    position.require_ended()
    play = position.play

    def tries_left_at(number: int) -> int:
        return replace(position, play=play.before_turn(number)).tries_left

    grade = partial(solver_jobs.grade, position.game.name, play)
    grades = await solver_pool.run_each(
        [partial(grade, turn.number, tries_left_at(turn.number)) for turn in play.turns]
    )
    return Review(
        skill=_mean([grade.skill for grade in grades]),
        luck=_mean([grade.luck for grade in grades]),
        turns=[
            TurnReview(number=turn.number, guess=turn.guess, **asdict(grade))
            for turn, grade in zip(play.turns, grades, strict=True)
        ],
    )


def _mean(grades: list[int | None]) -> int | None:
    given = [grade for grade in grades if grade is not None]
    return round(mean(given)) if given else None
