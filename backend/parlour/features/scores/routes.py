from typing import Annotated

from fastapi import Path, Query

from parlour.dependencies import (
    CallerDep,
    DatabaseDep,
)
from parlour.features.scores import leaderboards, service
from parlour.features.scores.schemas import Leaderboard, LeaderboardQuery, Scoreboard
from parlour.games import GAMES
from parlour.kit.web.routing import (
    api_router,
)

router = api_router("Scores")


@router.get("/users/me/scores", summary="See your scoreboard")
async def get_my_scores(caller: CallerDep) -> Scoreboard:
    """An item for each game and level, ranked and unranked apart. Finished classic games count."""
    return await caller.read(service.own_scoreboard)


@router.get("/users/{username}/scores", summary="See an account's scoreboard")
async def get_user_scores(username: str, database: DatabaseDep) -> Scoreboard:
    """Ranked games only."""
    return await database.read(service.public_scoreboard, username)


@router.get("/leaderboards/{game}", summary="See a leaderboard")
async def get_leaderboard(
    game: Annotated[str, Path(openapi_examples={name: {"value": name} for name in GAMES})],
    query: Annotated[LeaderboardQuery, Query()],
    database: DatabaseDep,
) -> Leaderboard:
    """Accounts by their ranked games, best first.

    Points add up, and so reward playing. `by=skill` ranks by their mean, at one level.
    A script can look up the house's phrases, so in `wheel` no bot is ranked by skill.
    """
    return await database.read(leaderboards.leaderboard, game, query)
