"""The routes of challenges, by whom they are for."""

from parlour.challenges.routes import authors, players, results

ROUTERS = (players.router, results.router, authors.long_lists, authors.router)
