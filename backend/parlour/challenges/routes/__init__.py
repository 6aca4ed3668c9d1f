"""The routes of challenges, by whom they are for."""

from parlour.challenges.routes import authors, live, players, results

ROUTERS = (players.router, results.router, live.router, authors.long_lists, authors.router)
