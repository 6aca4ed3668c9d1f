"""A day has a phrase in each language, and only one of them counts for a player."""

from collections.abc import Iterable
from typing import Any


def first_games(games: Iterable[Any]) -> list[Any]:
    """Each user's first of each day and game, or a loss could be mended in another language.

    It is worked out when read, so that it holds too for a guest's games brought to an account.
    """
    first: dict[tuple[Any, ...], Any] = {}
    for game in sorted(games, key=lambda g: (g.day, g.game, g.late, g.created_at, g.id)):
        first.setdefault((game.user_id, game.day, game.game), game)
    return list(first.values())
