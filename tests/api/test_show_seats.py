"""Who sits where in a show, in a group too, and what comes of it."""

from collections import Counter
from functools import partial

import pytest

from support.api import PASSWORD, at_once, ok, refused
from support.challenges import Challenge, column
from support.groups import Group
from support.shows import Show

pytestmark = pytest.mark.both_databases


def seats_of(show, *fields):
    return column(show.get()["seats"], *fields)


def test_a_name_takes_a_seat_or_joins_its_team_and_a_player_has_one_seat(app, guest):
    show = Show(guest, "Gran", {"name": "Cog", "computer": "easy"})
    otter, heron = show.guest("Kids"), show.guest("KIDS")
    assert seats_of(show, "name", "players") == [("Gran", 0), ("Cog", 0), ("Kids", 2)]
    for player, name in ((otter, "Otter"), (otter, "Otter"), (heron, "gran")):
        ok(show.sit(player, name))
    assert seats_of(show, "name", "players") == [("Gran", 1), ("Cog", 0), ("Otter", 1)]
    refused(show.sit(otter, "Cog"), 422, "invalid_request")
    refused(show.sit(otter, "Otter", no_bankrupt=True), 403, "not_allowed")
    show.start()
    refused(show.sit(app.guest(), "Late"), 409, "wrong_move")


def test_twelve_who_come_at_once_fill_eight_seats(app, guest):
    show = Show(guest)
    answers = at_once([partial(show.sit, app.guest(), f"Player {n}") for n in range(12)])
    assert Counter(answer.status_code for answer in answers) == {200: 8, 409: 4}
    assert len(seats_of(show, "name")) == 8


def test_only_the_host_renames_helps_or_removes_a_seat(guest):
    show = Show(guest, "Gran")
    rude, _ = show.guest("Rude"), show.guest("Ben")
    _, first, second = (f"{show.path}/seats/{id}" for id in seats_of(show, "id"))
    for call in (rude.delete(second), rude.patch(first, json={"free_vowels": True})):
        refused(call, 403, "not_allowed")
    refused(guest.patch(first, json={"name": "ben"}), 422, "invalid_request")
    ok(guest.patch(first, json={"name": "Ann", "free_vowels": True}))
    for _ in range(2):
        ok(guest.delete(second))
    assert seats_of(show, "name", "free_vowels") == [("Gran", False), ("Ann", True)]
    assert column(show.get(rude)["seats"], "mine") == [False, True]


def test_the_host_can_keep_a_teams_moves_to_themselves(guest):
    show = Show(guest)
    rascal, _ = show.guest("Otters"), show.guest("Herons")
    ok(guest.patch(f"{show.path}/seats/{seats_of(show, 'id')[0]}", json={"host_only": True}))
    show.start()
    refused(show.move("pass", by=rascal), 403, "not_allowed")
    assert seats_of(show, "mine") == [True, False]
    ok(show.move("pass"))


def test_playing_again_keeps_the_seats_and_options_and_another_seat_opens(guest):
    first = Show(guest, "Gran", rounds=2, bonus=False, seconds=30)
    otter = first.guest("Otter")
    refused(guest.post("/shows", json={"follows": first.id}), 422, "invalid_request")
    first.start().close()
    again = Show(guest, follows=first.id)
    assert column(again.get(otter)["seats"], "name", "mine") == [("Otter", True), ("Gran", False)]
    assert column([again.made], "rounds", "bonus", "seconds") == [(2, False, 30)]
    assert first.get()["next"] == again.id
    refused(otter.post("/shows", json={"follows": again.id}), 403, "not_allowed")


def test_a_groups_show_uses_its_names_and_the_result_joins_its_table(app, guest):
    family = Group(guest, "Gran", kind="friends", nickname="Mum")
    otter = family.friend("Otter")
    show = Show(guest, "gran", group=family.id, secrets=["Jam", "Tea"], bonus=False)
    refused(show.sit(app.guest(), "Stranger"), 403, "not_allowed")
    ok(show.sit(otter, "Gran"))
    assert seats_of(show, "name", "members") == [("Gran", ["Gran"]), ("Otter", ["Otter"])]
    assert ok(family.type_code(family.made["code"]))["show"]["id"] == show.id
    show.start()
    for move in (["pass"], ["solve", "jam"], ["solve", "tea"]):
        ok(show.move(*move))
    table = column(family.marks(), "name", "points", "shows", "shows_won")
    assert table == [("Gran", 0, 1, 0), ("Mum", 0, 0, 0), ("Otter", 200, 1, 1)]
    assert column(otter.all_of("/shows", group=family.id), "id") == [show.id]
    refused(app.guest().get("/shows", params={"group": family.id}), 404, "not_found")
    assert ok(family.type_code(family.made["code"]))["show"] is None
    ok(guest.delete(family.path), 204)
    refused(guest.get(show.path), 404, "not_found")


def test_a_class_is_drawn_into_even_teams_whose_names_only_the_teacher_sees(app, member):
    names = [f"Pupil {n}" for n in range(7)]
    year = Group(member, *names)
    show, pupil = Show(member, group=year.id), year.pupil("Pupil 3")
    refused(pupil.post(f"{show.path}/teams", json={"names": ["A", "B"]}), 403, "not_allowed")
    for teams in (["Foxes", "Owls"], ["Otters", "Herons", "Wrens"]):
        ok(member.post(f"{show.path}/teams", json={"names": teams}))
    assert seats_of(show, "name", "players") == [("Otters", 3), ("Herons", 2), ("Wrens", 2)]
    drawn = seats_of(show, "members")
    assert sorted(name for team in drawn for name in team) == names
    for team in teams:
        ok(show.sit(pupil, team))
    assert seats_of(show, "members") == drawn
    assert column(show.get(pupil)["seats"], "mine") == ["Pupil 3" in team for team in drawn]
    assert all("Pupil" not in reader.get(show.path).text for reader in (pupil, app.anonymous()))


def test_a_player_who_deletes_themselves_takes_their_name_and_the_show_goes_on(guest):
    show = Show(guest)
    otter, _ = show.guest("Otter"), show.guest("Heron")
    show.start()
    ok(otter.post("/users/me/delete", json={}), 204)
    assert "Otter" not in guest.get(show.path).text
    assert ok(show.move("pass"))["turn"] == 1


def test_a_guest_brings_their_shows_to_an_account(app, guest, member):
    own, others = Show(guest, "Gran"), Show(app.guest())
    ok(others.sit(guest, "Otter"))
    body = {"username": member.user["username"], "password": PASSWORD}
    ok(guest.post("/auth/login", json=body | {"bring_guest": True}))
    assert [column(each.get(member)["seats"], "mine") for each in (own, others)] == [[True]] * 2


def secrets_of_a_show(host, **options):
    show = Show(host, "Ann", "Ben", rounds=1, bonus=False, **options)
    return column(show.start().close()["solved"], "secret")


def secrets_of_a_race(host, rounds, **options):
    race = Challenge(host, pace="live", rounds=rounds, **options)
    ok(host.post(f"{race.path}/reveal"))
    return column(host.all_of(f"{race.path}/secrets"), "secret")


def test_a_host_meets_no_phrase_twice_in_shows_or_races_until_the_pack_is_used_up(member):
    words = [f"word {a}{b}" for a in "abcdefgh" for b in "abcde"]
    pack = ok(member.upload("\n".join(words).encode()), 201)["id"]
    met = []
    for _ in range(8):
        met += secrets_of_a_race(member, 4, pack=pack) + secrets_of_a_show(member, pack=pack)
    assert sorted(met) == words
    assert set(secrets_of_a_race(member, 10, pack=pack)) <= set(met[:20])


def test_a_teachers_second_class_gets_what_it_has_not_met_itself(member):
    pack = ok(member.upload(b"apple\npear\nplum\ncherry\nlemon\nmango"), 201)["id"]
    first, second = Group(member, "Otter"), Group(member, "Heron")
    met = secrets_of_a_race(member, 3, pack=pack, group=second.id)
    secrets_of_a_race(member, 6, pack=pack, group=first.id)
    met += secrets_of_a_race(member, 3, pack=pack, group=second.id)
    assert len(set(met)) == 6


def test_a_race_tells_how_much_each_player_has_uncovered(guest):
    race = Challenge(guest, pace="live", secrets=["Tea leaves"])
    otter = race.guest("Otter")
    ok(race.open_round(1))
    race.play(otter, "e", "z")
    assert race.standings()[0]["live_game"]["uncovered"] == 0.33
