import pytest

from support.api import ok, refused

pytestmark = pytest.mark.both_databases


@pytest.fixture
def one_phrase_app(new_app, tmp_path):
    """Its only phrase is known, so a ranked win is worth exactly 200, or 300 on the hard level."""
    (tmp_path / "phrases.txt").write_text("tea")
    return new_app(phrases=[tmp_path / "phrases.txt"], time_zone="Europe/Rome")


def win(player, **options):
    return player.play(player.start("wheel", **options), "tea")


def board(app, **query):
    rows = app.anonymous().all_of("/leaderboards/wheel", **query)
    return [(row["rank"], row["username"], row["points"]) for row in rows]


def test_a_loss_or_a_forfeit_ends_a_streak(guest):
    for guesses in ([7], [1, 7], [7], [1, 2, 3, 4, 5], [7], None, [7]):
        game = guest.start("number", secret=7)
        guest.play(game, *guesses) if guesses else guest.forfeit(game)
    guest.start("number", secret=7)
    (item,) = ok(guest.get("/users/me/scores"))["items"]
    assert item == dict.fromkeys(("skill", "skill_error", "games_needed")) | {
        "game": "number",
        "level": "normal",
        "ranked": False,
        "played": 7,
        "won": 5,
        "lost": 2,
        "points": 0,
        "unfinished": 0,
        "current_streak": 1,
        "best_streak": 3,
        "wins_by_tries": {"1": 4, "2": 1},
    }


def test_in_wheel_of_fortune_tries_are_misses(guest):
    guest.play(guest.start("wheel", secret="tea"), *"tzea")
    assert ok(guest.get("/users/me/scores"))["items"][0]["wins_by_tries"] == {"1": 1}


def test_practice_games_reach_neither_a_leaderboard_nor_a_public_scoreboard(one_phrase_app):
    app = one_phrase_app
    member = app.member("solo")
    win(member, secret="tea")
    win(member, pack="house-phrases")
    assert board(app) == []
    win(member)
    public = ok(app.anonymous().get("/users/SOLO/scores"))
    assert public["totals"] == {"played": 1, "won": 1, "lost": 0, "points": 200, "unfinished": 0}
    assert [item["ranked"] for item in public["items"]] == [True]
    assert ok(member.get("/users/me/scores"))["totals"]["played"] == 3
    assert board(app) == [(1, "solo", 200)]


def test_a_guest_is_not_shown_in_public_until_they_sign_up(one_phrase_app):
    guest = one_phrase_app.guest()
    win(guest)
    refused(guest.get(f"/users/{guest.user['username']}/scores"), 404, "not_found")
    assert board(one_phrase_app) == []
    guest.sign_up("newcomer")
    assert board(one_phrase_app, period="day") == [(1, "newcomer", 200)]


def test_ties_share_a_rank_across_pages_and_bots_and_levels_are_apart(one_phrase_app):
    app = one_phrase_app
    for name, level in (("one", "hard"), ("two", "hard"), ("three", "normal")):
        win(app.member(name), level=level)
    win(app.member("robot", bot=True))
    for limit in (1, 2, 50):
        ranks = [(rank, points) for rank, _, points in board(app, limit=limit)]
        assert ranks == [(1, 300), (1, 300), (3, 200)]
    assert board(app, level="normal") == [(1, "three", 200)]
    assert board(app, bots=True) == [(1, "robot", 200)]


def test_the_day_and_the_week_turn_in_the_servers_time_zone(one_phrase_app):
    app = one_phrase_app

    def points():
        return [sum(row[2] for row in board(app, period=p)) for p in ("day", "week", "all")]

    app.clock.set("2026-01-03T22:58Z")  # a Saturday, two minutes to midnight in Rome
    member = app.member()
    win(member)
    assert points() == [200, 200, 200]
    app.clock.set("2026-01-03T23:00Z")
    assert points() == [0, 200, 200]
    win(member)
    app.clock.set("2026-01-04T22:58Z")
    assert points() == [200, 400, 400]
    app.clock.set("2026-01-04T23:00Z")
    assert points() == [0, 0, 400]
    win(member)
    assert points() == [200, 200, 600]


def test_a_leaderboard_needs_a_real_game_and_level(guest):
    refused(guest.get("/leaderboards/chess"), 404, "not_found")
    refused(guest.get("/leaderboards/number?level=a"), 422, "invalid_request")
    ok(guest.get("/leaderboards/mastermind?level=a"))


def test_the_log_has_its_own_sentence_for_each_room_and_game_in_time_order(guest):
    rooms = ["home", "rules", "credits", "analysis"]
    for room in rooms:
        ok(guest.post("/users/me/activity", json={"kind": room}), 204)
    games = [guest.start(name)["id"] for name in ("number", "wheel", "mastermind")]
    refused(guest.post("/users/me/activity", json={"kind": "game"}), 422, "invalid_request")

    log = guest.all_of("/users/me/activity", order="oldest", limit=3)
    assert [entry["kind"] for entry in log] == [*rooms, "game", "game", "game"]
    assert [entry["session"] for entry in log] == [None] * 4 + games
    assert len({entry["text"] for entry in log}) == 7
    assert "hidden phrase" in log[5]["text"]
    assert guest.all_of("/users/me/activity", limit=3) == log[::-1]


def test_ranked_games_that_are_abandoned_show_on_the_public_scoreboard(app, member):
    path = f"/users/{member.user['username']}/scores"
    games = [member.start("number") for _ in range(3)]
    member.start("wheel")
    member.start("number", secret=7)
    member.start("number", mode="nightmare")
    board = ok(app.anonymous().get(path))
    assert (board["totals"]["unfinished"], board["items"]) == (4, [])
    member.win_ranked(games[0])
    board = ok(app.anonymous().get(path))
    assert (board["totals"]["played"], board["totals"]["unfinished"]) == (1, 3)
    assert [(item["won"], item["unfinished"]) for item in board["items"]] == [(1, 2)]
