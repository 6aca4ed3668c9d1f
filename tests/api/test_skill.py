"""The ladder, which goes by how well people play and not by how much."""

from functools import partial
from random import Random
from statistics import fmean

import pytest
from sqlmodel import select

from parlour.features.scores.skill import skill_of
from parlour.features.sessions.tables import SessionRow
from parlour.games import GAMES
from support.api import PASSWORD, at_once, ok, refused, unused_name
from support.apps import connected
from support.challenges import column

pytestmark = pytest.mark.both_databases


@pytest.fixture
def app(new_app):
    return new_app()


def win(app, player, misses=0, game=None):
    """It scores 180, less 20 for each miss."""
    game = game or player.start("number")
    with connected(app.database_url) as connection:
        secret = connection.scalar(select(SessionRow.secret).filter_by(id=game["id"]))
    return player.play(game, *[secret % 100 + 1] * misses, secret)


def ladder(app, game="number", **query):
    return app.anonymous().all_of(f"/leaderboards/{game}", by="skill", limit=2, **query)


def own(player):
    (score,) = (each for each in ok(player.get("/users/me/scores"))["items"] if each["ranked"])
    return score["skill"], score["games_needed"]


def new_bot(app):
    bot, body = app.anonymous(), {"username": unused_name(), "password": PASSWORD, "bot": True}
    return bot.use_login(bot.post("/auth/signup", json=body), 201)


@pytest.mark.parametrize("abandons", [False, True])
def test_a_careful_bot_with_12_games_is_above_a_careless_one_with_200(app, abandons):
    careful, careless, rng = new_bot(app), new_bot(app), Random(1)
    for _ in range(12):
        win(app, careful, misses=3)
    for _ in range(200):
        if rng.random() < 0.2:
            win(app, careless)
        elif abandons:
            careless.start("number")
        else:
            careless.forfeit(careless.start("number"))
    names = [bot.user["username"] for bot in (careful, careless)]
    rows = ladder(app, bots=True)
    assert column(rows, "username", "rank") == [(names[0], 1), (names[1], 2)]
    assert (rows[0]["skill"], rows[0]["skill_error"]) == (120, 0)
    assert 0 < rows[1]["skill"] < 60
    assert rows[1]["skill_error"] > 5
    by_points = app.anonymous().all_of("/leaderboards/number", bots=True)
    assert column(by_points, "username") == names[::-1]
    assert "skill" not in by_points[0]
    assert ladder(app) == ladder(app, bots=True, level="hard") == []


def test_a_skill_takes_ten_games_and_one_that_is_left_counts_once_another_is_begun(app, member):
    for _ in range(9):
        win(app, member)
    left = member.start("number")
    member.play(member.start("number", secret=7), 7)
    assert (own(member), ladder(app)) == ((None, 1), [])
    member.start("number")
    assert own(member) == (162, 0)
    assert column(ladder(app), "skill", "skill_error") == [(162, 18)]
    win(app, member, game=left)
    assert column(ladder(app), "skill") == [180]


def test_only_the_latest_fifty_count_and_the_history_ends_at_the_ladders_figure(app, member):
    points = [win(app, member, misses=number // 12)["score"] for number in range(56)]
    history = member.all_of("/users/me/skill/number", limit=20)
    expected = [fmean(points[:games][-50:]) for games in range(56, 9, -1)]
    assert column(history, "skill") == expected
    assert column(ladder(app), "skill") == expected[:1]
    assert skill_of([*points, "under way"]).mean == expected[0]


def test_games_that_begin_and_end_at_once_are_all_counted(app, member):
    games = at_once([partial(member.start, "number")] * 12)
    at_once([partial(win, app, member, 1, game) for game in games])
    assert own(member) == (160, 0)


def test_equals_share_a_rank_over_pages_and_a_guest_appears_on_signing_up(app):
    players = [app.guest() for _ in range(4)]
    for player, misses in zip(players, (0, 1, 1, 2), strict=True):
        for _ in range(10):
            win(app, player, misses)
    assert ladder(app) == []
    for player in players:
        player.sign_up()
    assert column(ladder(app), "rank", "skill") == [(1, 180), (2, 160), (2, 160), (4, 140)]


def test_nobody_gains_by_bringing_only_the_guests_who_did_well(app):
    def play(player, misses, games):
        for _ in range(games):
            win(app, player, misses)
        return player

    def bring(guest, account):
        login = {"username": account.user["username"], "password": PASSWORD, "bring_guest": True}
        ok(guest.post("/auth/login", json=login))

    newcomer, skilled = app.member(), play(app.member(), 4, 10)
    bring(play(app.guest(), 4, 6), newcomer)
    for account in (newcomer, skilled):
        bring(play(app.guest(), 0, 4), account)
    assert (own(newcomer), own(skilled)) == ((None, 4), (100, 0))
    assert own(play(newcomer, 2, 6)) == (120, 0)
    assert newcomer.all_of("/users/me/skill/number")[0]["skill"] == 120


def test_bots_have_no_ladder_of_phrases_and_the_solver_has_a_mark_in_every_other(app, member):
    bot = new_bot(app)
    for player in (bot, member):
        for _ in range(10):
            player.forfeit(player.start("wheel"))
    assert (len(ladder(app, "wheel")), ladder(app, "wheel", bots=True)) == (1, [])
    for game in GAMES.values():
        for level in game.levels:
            page = ok(bot.get(f"/leaderboards/{game.name}?by=skill&level={level.name}"))
            assert ("solver" in page) != game.uses_phrases
    # Five guesses reach 1, 2, 4, 8 and 16 numbers, for 180, 160, 140, 120 and 100 points.
    mark = ok(bot.get("/leaderboards/number?by=skill"))["solver"]
    assert mark["skill"] == pytest.approx(36.2, abs=3 * mark["skill_error"])
    refused(bot.get("/leaderboards/number?by=skill&period=day"), 422, "invalid_request")
