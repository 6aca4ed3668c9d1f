"""Joining a challenge: codes, names, rosters, and who is kept out."""

from functools import partial

import pytest

from support.api import at_once, ok, refused, unused_name
from support.challenges import Challenge, column

pytestmark = pytest.mark.both_databases


def join(player, code):
    return player.post("/join", json={"code": code})


def test_a_code_finds_its_challenge_however_it_is_typed(app, guest):
    challenge = Challenge(guest)
    code = challenge.made["code"]
    assert len(code) == 6
    answer = join(app.anonymous(), f" {code[:3].lower()} - {code[3:]}")
    assert ok(answer) == {"challenge": challenge.made} | dict.fromkeys(
        ["show", "group", "name", "token"]
    )
    for wrong in ("", "000000", "\0", code + "A"):
        refused(join(guest, wrong), 404, "not_found")


def test_two_devices_racing_on_one_personal_code_get_one_game(app, member):
    homework = Challenge(member, secrets=["tea", "milk"], roster=["Otter", "Heron"])
    assert (homework.made["code"], homework.made["by_roster"]) == (None, True)
    code = homework.players()[0]["code"]
    answers = at_once([partial(join, app.anonymous(), code.lower())] * 6)
    assert not any("set-cookie" in answer.headers for answer in answers)
    assert {ok(answer)["name"] for answer in answers} == {"Otter"}
    devices = [app.anonymous(token=ok(answer)["token"]) for answer in answers]
    for secret in ("tea", "milk"):
        starts = at_once([partial(homework.start, device) for device in devices])
        assert sorted(start.status_code for start in starts) == [200] * 5 + [201]
        (game_id,) = {start.json()["id"] for start in starts}
        devices[0].play({"id": game_id}, secret)
    assert column(homework.standings(), "name", "won") == [("Otter", 2), ("Heron", 0)]


def test_a_personal_code_gets_no_second_try_by_logging_in_again(member):
    homework = Challenge(member, roster=["Otter"])
    seat = homework.pupil("Otter")
    assert ok(seat.get("/users/me"))["seat"] == homework.id
    game = homework.give_up(seat)
    ok(seat.post("/auth/logout"), 204)
    assert ok(homework.start(homework.pupil("Otter"))) == game


def test_only_the_roster_plays_and_latecomers_are_added_once(guest, member):
    homework = Challenge(member, roster=["Otter", "otter"])
    for outsider in (guest, member):
        refused(homework.enter(outsider), 403, "not_allowed")
        refused(homework.start(outsider), 403, "not_allowed")
    names, key = {"names": ["Heron", "OTTER"]}, {"Idempotency-Key": "key"}
    add = partial(member.post, f"{homework.path}/roster", json=names, headers=key)
    first, second = (ok(answer, 201)["items"] for answer in at_once([add] * 2))
    assert first == second == homework.players()[2:]
    assert column(homework.players(), "name") == ["Otter", "otter (2)", "Heron", "OTTER (3)"]
    assert ok(homework.enter(homework.pupil("Heron"), "Eagle"))["name"] == "Heron"
    refused(member.post(f"{Challenge(member).path}/roster", json=names), 422, "invalid_request")


def test_players_who_enter_at_once_under_one_name_each_get_their_own(app, guest):
    challenge = Challenge(guest)
    names = ["Otter", "OTTER", "ot\u200bter", "Ｏｔｔｅｒ"] * 3
    answers = at_once([partial(challenge.enter, app.guest(), name) for name in names])
    numbers = sorted(int(ok(a, 201)["name"].partition("(")[2][:-1] or 1) for a in answers)
    assert numbers == list(range(1, 13))


def test_a_player_may_choose_a_nickname_until_the_author_gives_them_one(guest, member):
    challenge = Challenge(member)
    assert ok(challenge.enter(guest), 201)["name"] == guest.user["username"]
    assert guest.all_of("/sessions") == []
    assert column([ok(challenge.enter(guest, "Rude"))], "name", "can_rename") == [("Rude", True)]
    challenge.guest("Otter")
    renamed = ok(member.patch(challenge.path_of("Rude"), json={"name": "Otter"}))
    assert renamed["name"] == "Otter (2)"
    standing = ok(challenge.enter(guest, "Rude"))
    assert (standing["name"], standing["can_rename"]) == ("Otter (2)", False)


def test_a_guest_who_signs_up_plays_under_that_name_unless_they_chose_one(guest, member):
    name = unused_name()
    plain, contested, chosen = (Challenge(member) for _ in range(3))
    contested.guest(name.upper())
    for challenge in (plain, contested):
        challenge.give_up(guest, nickname="Back row")
    ok(chosen.enter(guest, "Otter"), 201)
    chosen.give_up(guest)
    guest.sign_up(name)
    assert [column(each.results(), "name", "guest") for each in (plain, contested, chosen)] == [
        [(name, False)],
        [(f"{name} (2)", True)],
        [("Otter", True)],
    ]


def test_a_removed_player_leaves_every_list_and_stays_out(member):
    challenge = Challenge(member, secrets=["tea", "milk", "sugar"])
    pest = challenge.guest("Pest")
    challenge.play(pest, "tea")
    under_way, path = challenge.play(pest), challenge.path_of("Pest")
    ok(member.delete(path), 204)
    pest.play(under_way, "milk")
    for player in (pest, pest.sign_up()):
        refused(challenge.enter(player, "Other"), 403, "not_allowed")
        refused(challenge.start(player), 403, "not_allowed")
    lists = challenge.players(), challenge.standings(), challenge.results(), challenge.report()
    assert (*lists, pest.all_of("/users/me/entries")) == ([],) * 5
    refused(member.delete(path), 404, "not_found")
    challenge.guest("Pest")
    assert column(challenge.players(), "name") == ["Pest"]


def test_a_removed_pupils_code_and_token_no_longer_play(member):
    homework = Challenge(member, roster=["Otter"])
    seat, code = homework.pupil("Otter"), homework.players()[0]["code"]
    ok(member.delete(homework.path_of("Otter")), 204)
    refused(homework.start(seat), 403, "not_allowed")
    refused(join(seat, code), 404, "not_found")


def test_a_locked_challenge_keeps_its_players_and_takes_no_new_ones(guest, member):
    challenge = Challenge(member, title="Week 1")
    inside = challenge.guest()
    assert column([ok(challenge.change(locked=True))], "locked", "title") == [(True, "Week 1")]
    refused(challenge.enter(guest), 403, "not_allowed")
    refused(challenge.start(guest), 403, "not_allowed")
    challenge.play(inside)
    assert ok(challenge.change(locked=False, title=None))["title"] is None
    challenge.play(guest)


def test_the_authors_routes_are_nobody_elses(member):
    challenge = Challenge(member, secret="tea")
    player = challenge.guest("Otter")
    own, path = challenge.path_of("Otter"), challenge.path
    reads = ("players", "secrets", "report", "report.csv", "standings.csv")
    for answer in (
        *(player.get(f"{path}/{name}") for name in reads),
        player.patch(path, json={"locked": True}),
        player.post(f"{path}/close"),
        player.post(f"{path}/copies", json={}),
        player.post(f"{path}/roster", json={"names": ["Heron"]}),
        player.patch(own, json={"name": "Heron"}),
        player.delete(own),
        player.delete(own.replace(challenge.id, Challenge(player).id)),
        member.delete(f"{path}/players/{'9' * 30}"),
    ):
        refused(answer, 404, "not_found")
