"""The routes of challenges, by whom they are for."""

from parlour.challenges.routes import authors, live, players, results

ROUTERS = (
    players.router,
    players.batch_router,
    results.router,
    live.router,
    authors.long_lists,
    authors.router,
)
