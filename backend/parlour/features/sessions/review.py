"""The coach's review of a finished game."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from statistics import mean
from typing import Any

from parlour.errors import Refusal
from parlour.features.accounts.callers import Caller
from parlour.features.sessions import solver_jobs, storage
from parlour.features.sessions.review_schemas import Review, ReviewStep, StepKind, TurnReview
from parlour.features.sessions.views import position_of
from parlour.games.interface import AnyPlay
from parlour.kit.i18n import _
from parlour.solvers import COACHES


async def review_game(caller: Caller, session_id: str) -> Review:
    stored = await caller.read(storage.load, session_id)
    position = position_of(stored)
    if position.game.name not in COACHES:
        raise Refusal("not_found", _("{game} has no review.", game=position.game.title))
    position.require_mode("classic")
    position.require_ended()
    play = position.play

    def tries_left_at(number: int) -> int:
        return replace(position, play=play.before_turn(number)).tries_left

    grade = partial(solver_jobs.grade, position.game.name, play)
    steps = list(_steps(play))
    count = partial(solver_jobs.count_candidates, position.game.name, [step[2] for step in steps])
    jobs: list[partial[Any]] = [
        partial(grade, t.number, tries_left_at(t.number)) for t in play.turns
    ]
    counts, *grades = await caller.executor.each_in_process(
        caller.as_requester(stored.user_id), [count, *jobs]
    )
    return Review(
        skill=_mean([grade.skill for grade in grades]),
        luck=_mean([grade.luck for grade in grades]),
        turns=[
            TurnReview(number=turn.number, guess=turn.guess, **vars(grade))
            for turn, grade in zip(play.turns, grades, strict=True)
        ],
        steps=[
            ReviewStep(kind=kind, number=number, candidates=candidates)
            for (kind, number, _known), candidates in zip(steps, counts, strict=True)
            if candidates is not None
        ],
    )


def _steps(play: AnyPlay) -> Iterator[tuple[StepKind, int | None, AnyPlay]]:
    """The start, the turns and the hints in the order of play, each with what was then known."""
    known = play.model_copy(update={"turns": (), "hints": ()})
    yield "start", None, known
    for played in range(len(play.turns) + 1):
        if played:
            known = known.with_turn(play.turns[played - 1])
            yield "turn", played, known
        for number, hint in enumerate(play.hints, 1):
            if hint.after_turn == played:
                known = known.with_hint(hint)
                yield "hint", number, known


def _mean(grades: list[int | None]) -> int | None:
    given = [grade for grade in grades if grade is not None]
    return round(mean(given)) if given else None
