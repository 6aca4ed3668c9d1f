from functools import partial

import pytest

from support.api import at_once, ok, refused

pytestmark = pytest.mark.both_databases


def challenge(author, **body):
    return ok(author.post("/challenges", json=body), 201)


def enter(player, challenge, **body):
    return player.post(f"/challenges/{challenge['id']}/sessions", json=body)


def results(player, challenge):
    return player.all_of(f"/challenges/{challenge['id']}/results", limit=2)


def test_a_challenge_is_open_to_anybody_and_says_nothing_of_its_secret(app, member):
    made = challenge(member, game="wheel", secret="Hidden treasure")
    assert ok(app.anonymous().get(f"/challenges/{made['id']}")) == {
        "language": "en",
        "id": made["id"],
        "game": "wheel",
        "level": "normal",
        "author": member.user["username"],
        "date": None,
        "ends_at": None,
        "created_at": made["created_at"],
        "title": None,
        "rounds": 1,
        "pace": "own",
        "seconds": None,
        "auto_close": False,
        "round": None,
        "next": None,
        "chosen": True,
        "author_knows": True,
        "separate": False,
        "private": False,
        "by_roster": False,
        "group": None,
        "void_rounds": [],
        "corrections": 0,
        "locked": False,
        "code": made["code"],
        "status": "open",
    }
    assert member.all_of("/challenges") == [made]
    assert app.guest().all_of("/challenges") == []


def test_everybody_plays_the_same_drawn_secret_unranked_and_its_author_may_too(app, guest):
    made = challenge(guest, game="mastermind", level="a")
    games = [player.forfeit(ok(enter(player, made), 201)) for player in (guest, app.guest())]
    assert games[0]["secret"] == games[1]["secret"]
    assert (games[0]["ranked"], games[0]["challenge"]) == (False, made["id"])
    assert len(results(guest, made)) == 2


def test_one_user_gets_one_game_of_a_challenge_even_when_starts_race(app, guest):
    made = challenge(app.guest(), game="number")
    answers = at_once([partial(enter, guest, made)] * 8)
    assert sorted(answer.status_code for answer in answers) == [200] * 7 + [201]
    guest.start("number")
    (game,) = guest.all_of("/sessions", challenge=made["id"])
    assert guest.forfeit(game) == ok(enter(guest, made))


def test_results_are_best_first_and_hold_no_guess_nor_the_author_who_chose(app, guest, member):
    made = challenge(guest, game="number", secret=73)
    guest.play(ok(enter(guest, made), 201), 73)
    quitter, helped, slow, dawdler = (app.guest() for _ in range(4))
    quitter.forfeit(ok(enter(quitter, made), 201))
    slow.play(ok(enter(slow, made, nickname=" <i>Slow</i> "), 201), 50, 73)
    helped.play(ok(helped.move(ok(enter(helped, made, nickname="Helped"), 201), "hints")), 73)
    member.play(ok(enter(member, made, nickname="Ignored"), 201), 73)
    ok(enter(dawdler, made), 201)
    fields = "name", "guest", "status", "tries", "hints", "seen_before"
    assert results(app.anonymous(), made) == [
        dict(zip(fields, row, strict=True))
        for row in (
            (member.user["username"], False, "won", 1, 0, False),
            ("Helped", True, "won", 1, 1, False),
            ("<i>Slow</i>", True, "won", 2, 0, False),
            (quitter.user["username"], True, "forfeited", 0, 0, False),
        )
    ]


def test_other_peoples_games_outlive_a_deleted_challenge_and_a_deleted_author(app, guest):
    author = app.guest()
    first, second = (challenge(author, game="number", secret=73) for _ in range(2))
    games = [ok(enter(guest, made), 201) for made in (first, second)]
    refused(guest.delete(f"/challenges/{first['id']}"), 404, "not_found")
    ok(author.delete(f"/challenges/{first['id']}"), 204)
    refused(enter(guest, first), 404, "not_found")
    ok(author.post("/users/me/delete", json={}), 204)
    for game in games:
        won = guest.play(game, 73)
        assert (won["status"], won["challenge"], won["score"]) == ("won", None, 0)
