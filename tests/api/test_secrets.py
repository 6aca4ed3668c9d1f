"""Who is shown a secret, when, and what it costs them."""

import re
from datetime import timedelta

import pytest

from support.api import ApiUser, ok, refused
from support.challenges import Challenge, column
from support.groups import Group

pytestmark = pytest.mark.both_databases


def everything_told_to(player, challenge, game):
    """The answer of every GET route there is, so that a new one is walked too."""
    pack = player.all_of("/packs")[0]["id"]
    ids = {
        "challenges": challenge.id,
        "dailies": challenge.id,
        "sessions": game["id"],
        "packs": pack,
        "shows": "none",  # test_shows.py has these.
        "groups": challenge.made["group"],
    }
    parts = {"game": "wheel", "username": player.user["username"], "member": "me"}
    told = {}
    for route, methods in ok(player.get(f"{player.url}/openapi.json"))["paths"].items():
        route = route.removeprefix("/api/v1")
        if route == "/challenges/{id}/events":
            with challenge.watch(player, standings=True) as events:
                told[route] = str([events.until(kind) for kind in ("challenge", "standings")])
        elif "get" in methods:
            answer = player.get(route.format(id=ids.get(route.split("/")[1]), **parts))
            assert answer.status_code in (200, 403, 404), (route, answer.text)
            told[route] = answer.text
    return told


@pytest.mark.parametrize("is_host", [False, True])
def test_no_route_gives_an_open_live_rounds_secret_to_a_player_who_gave_up(app, is_host):
    host, owner = app.member(), app.member()
    friends = Group(host, kind="friends")
    pack = ok(owner.upload(b"Marmalade"), 201)["id"]
    night = Challenge(host, pack=pack, pace="live", group=friends.id)
    player, winner = host if is_host else app.member(), friends.friend("Winner")
    ok(friends.join(player, "Player"), 201)
    ok(night.open_round(1))
    game = night.play(player, "z")
    assert night.play(winner, "marmalade")["secret"] == "Marmalade"

    def routes_with_the_secret():
        told = everything_told_to(player, night, game)
        told["giving up"] = player.move(game, "forfeit", key="once").text
        told["starting again"] = night.start(player, round=1).text
        return {route for route, text in told.items() if re.search("marmalade", text, re.I)}

    assert ok(player.move(game, "forfeit", key="once"))["secret"] is None
    assert routes_with_the_secret() == set()
    ok(night.close_round(1))
    assert routes_with_the_secret() >= {
        "/sessions",
        "/sessions/{id}",
        "/users/me/export",
        "/groups/{id}/members/{member}/practice",
        "giving up",
    }


def test_a_live_game_lost_in_a_batch_keeps_its_secret(app, guest):
    night = Challenge(app.guest(), secret="tea", pace="live")
    ok(night.open_round(1))
    (result,) = ok(guest.guess_many([(night.play(guest), "jam")]))["items"]
    assert column([result["session"]], "status", "secret") == [("lost", None)]


def reads_the_report(challenge):
    return challenge.report()[0]["secret"]


def downloads_the_report(challenge):
    return int(challenge.csv("report")[0]["secret"])


def asks(challenge):
    assert challenge.author.all_of(f"{challenge.path}/secrets") == []
    ok(challenge.author.post(f"{challenge.path}/reveal"))
    return challenge.author.all_of(f"{challenge.path}/secrets")[0]["secret"]


def exports(author):
    return ok(author.get("/users/me/export"))["challenges"][-1]["secret"]


def closes_exports_and_reopens(challenge):
    challenge.close()
    secret = exports(challenge.author)
    ok(challenge.change(ends_at=None))
    return secret


def enters_closes_reads_and_reopens(challenge):
    ok(challenge.start(challenge.author), 201)
    assert reads_the_report(challenge) is None
    challenge.close()
    secret = reads_the_report(challenge)
    ok(challenge.change(ends_at=None))
    return secret


def copy_of(challenge):
    return (
        f"/challenges/{ok(challenge.author.post(f'{challenge.path}/copies', json={}), 201)['id']}"
    )


def exports_a_closed_copy(challenge):
    ok(challenge.author.post(f"{copy_of(challenge)}/close"))
    return exports(challenge.author)


def gives_up_in_a_copy(challenge):
    author = challenge.author
    return author.forfeit(ok(author.post(f"{copy_of(challenge)}/sessions"), 201))["secret"]


@pytest.mark.parametrize(
    "peek",
    [
        reads_the_report,
        downloads_the_report,
        asks,
        closes_exports_and_reopens,
        enters_closes_reads_and_reopens,
        exports_a_closed_copy,
        gives_up_in_a_copy,
    ],
)
def test_an_author_who_has_been_shown_a_secret_takes_no_place(member, peek):
    challenge = Challenge(member, "number")
    challenge.give_up(challenge.guest("Otter"))
    secret = peek(challenge)
    assert member.play(challenge.start(member).json(), secret)["status"] == "won"
    assert ok(member.get(f"{challenge.path}/standings/me"))["place"] is None
    assert column(challenge.standings() + challenge.results(), "name") == ["Otter"] * 2


def test_an_author_who_plays_before_looking_keeps_their_place(member):
    challenge = Challenge(member, "number")
    assert challenge.report() == []
    challenge.give_up(challenge.guest("Otter"))
    assert column(challenge.report(keep_place=True), "secret", "guesses") == [(None, [])]
    assert exports(member) is None
    assert member.win_ranked(challenge.play(member))["secret"] == asks(challenge)
    assert column(challenge.standings(), "me", "place") == [(True, 1), (False, 2)]


def test_an_author_who_chose_or_asks_sees_the_word_that_a_pupil_is_stuck_on(member):
    chosen, drawn = Challenge(member, secret="rhythm"), Challenge(member)
    for challenge in (chosen, drawn):
        challenge.play(challenge.guest(), "a")
        challenge.play(member)
    for challenge, secret in ((chosen, "rhythm"), (drawn, asks(drawn))):
        assert challenge.report(keep_place=True)[0]["secret"] == secret
        assert challenge.csv("report")[0]["secret"].lstrip("'") == secret


@pytest.mark.parametrize(("seconds_left", "goes_on"), [(1, False), (20, False), (600, True)])
def test_a_later_deadline_comes_too_late_for_a_round_that_could_end_before_it_is_saved(
    new_app, seconds_left, goes_on
):
    app = new_app()
    ends_at = app.clock() + timedelta(hours=1)
    night = Challenge(app.guest(), "number", rounds=2, pace="live", ends_at=ends_at.isoformat())
    ok(night.open_round(1))
    app.clock.set((ends_at - timedelta(seconds=seconds_left)).isoformat())
    ok(night.change(ends_at=None))
    app.clock.advance(seconds=seconds_left)
    assert (night.get()["status"], night.get()["round"]["open"]) == ("open", goes_on)


def test_a_roster_is_private_unless_its_author_says_otherwise_in_copies_too(member):
    def copy(**options):
        return ok(member.post(f"{public.path}/copies", json=options), 201)["private"]

    homework = Challenge(member, roster=["Otter"])
    public = Challenge(member, roster=["Otter"], private=False)
    assert homework.standings(ApiUser(member.url)) == []
    assert column(public.standings(ApiUser(member.url)), "name") == ["Otter"]
    assert [copy(roster=["Heron"]), copy(roster=["Heron"], private=False), copy()] == [
        True,
        False,
        False,
    ]


def test_a_private_challenge_tells_a_pupil_nothing_of_their_rank(member):
    homework = Challenge(member, secret="tea", roster=["Otter", "Heron"])
    otter = homework.pupil("Otter")
    homework.play(homework.pupil("Heron"), "tea")
    with homework.watch(otter, standings=True) as events:
        rows = events.until("standings")["items"]
    rows += [*homework.standings(otter), ok(otter.get(f"{homework.path}/standings/me"))]
    rows.append(ok(homework.enter(otter)))
    assert column(rows, "name", "place") == [("Otter", None)] * 4
    assert column(homework.standings(), "place") == [1, 2]
    refused(otter.get(f"{homework.path}/standings.csv"), 404, "not_found")
