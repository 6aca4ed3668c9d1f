"""Playing the daily puzzles, with their secrets read from the database."""

from sqlmodel import select

from parlour.features.challenges.tables import RoundRow
from support.api import ok
from support.apps import connected


def move_to(player, zone):
    player.headers["Time-Zone"] = zone
    return player


def daily_of(player, **query):
    """The number game's."""
    return player.all_of("/dailies", **query)[0]


def enter(player, daily, **body):
    return player.post(f"/challenges/{daily['id']}/sessions", json=body)


def secret_of(app, daily):
    with connected(app.database_url) as connection:
        return connection.scalar(select(RoundRow.secret).filter_by(challenge_id=daily["id"]))


def win(app, player, daily=None, misses=0, hints=0, **body):
    daily = daily or daily_of(player)
    secret, game = secret_of(app, daily), enter(player, daily, **body).json()
    for _ in range(hints):
        ok(player.move(game, "hints"))
    wrong = ([1, 2, 3] if secret > 50 else [100, 99, 98])[:misses] if misses else []
    game = player.play(game, *wrong, secret)
    assert game["status"] == "won"
    return game


def record(player):
    return player.all_of("/users/me/dailies")[0]


def streaks(player):
    return record(player)["current_streak"], record(player)["best_streak"]
