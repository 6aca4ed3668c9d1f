"""The examples in the OpenAPI document: each game's own `example`, played by the real rules."""

from dataclasses import replace
from datetime import UTC, datetime
from random import Random
from typing import Any

from parlour.features.sessions import moves
from parlour.features.sessions.moves import Position
from parlour.features.sessions.schemas import GameSession
from parlour.features.sessions.service import apply_move
from parlour.features.sessions.views import new_session, show
from parlour.games import GAMES
from parlour.games.interface import AnyGame, NightmareGame
from parlour.kit.web.routing import request_examples

NOON = datetime(2026, 12, 25, 12, tzinfo=UTC)

# For each stage that a route can answer with, the positions that lead to it.
Stages = dict[str, list[Position]]


def _stages(game: AnyGame) -> Stages:
    level, rng = game.level(None), Random(0)
    secret, play = game.deal(level, game.example.secret)
    started = Position(game, level, "classic", play, secret)
    guessed = moves.guess(started, game.example.wrong_guesses[0], rng)
    stages = {
        "started": [started],
        "guessed": [started, guessed],
        "forfeited": [started, guessed, moves.forfeit(guessed)],
    }
    if level.hints:
        stages["hinted"] = [started, guessed, moves.hint(guessed, rng)]
    if isinstance(game, NightmareGame):
        stages |= _nightmare_stages(game, guessed)
    return stages


def _nightmare_stages(game: NightmareGame[Any, Any], guessed: Position) -> Stages:
    level, example, turn = guessed.level, game.example, guessed.play.turns[0]
    play = game.imagine(level, example.template)
    asking = Position(game, level, "nightmare", play, question=turn.guess)
    answered = moves.answer(asking, turn.feedback.model_dump(mode="json"))
    answered = replace(answered, question=game.read_guess(answered.play, example.wrong_guesses[1]))
    forfeited = moves.forfeit(answered)
    return {
        "asking": [asking],
        "answered": [asking, answered],
        "revealed": [asking, answered, forfeited, moves.reveal(forfeited, example.secret)],
    }


def _session(opening: Position, *later: Position, challenge_id: str | None) -> GameSession:
    row = new_session("", opening, NOON)
    row.id, row.challenge_id = "g4Xb7nQe2RkW9cLs", challenge_id
    row.round = 1 if challenge_id else None
    row.ranked = opening.mode == "classic" and challenge_id is None
    for position in later:
        apply_move(row, position, NOON)
    return show(row)


def sessions(stage: str, challenge_id: str | None = None) -> dict[str, GameSession]:
    """A game session of each game that has this stage."""
    return {
        name: _session(*stages[stage], challenge_id=challenge_id)
        for name, stages in STAGES.items()
        if stage in stages
    }


STAGES = {name: _stages(game) for name, game in GAMES.items()}
_answered = sessions("answered")

STARTS = request_examples(
    **{name: {"game": name} for name in GAMES},
    level={"game": "mastermind", "level": "intermediate"},
    practice={"game": "number", "secret": 73},
    nightmare={"game": "wheel", "mode": "nightmare", "template": GAMES["wheel"].example.template},
)
GUESSES = request_examples(
    **{name: {"guess": game.example.wrong_guesses[0]} for name, game in GAMES.items()}
)
ANSWERS = request_examples(
    **{name: {"feedback": game.turns[0].feedback} for name, game in _answered.items()}
)
SECRETS = request_examples(**{name: {"secret": GAMES[name].example.secret} for name in _answered})
