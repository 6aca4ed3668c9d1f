"""Classes and friends: who is in them, their codes, and what each may see."""

from contextlib import closing
from functools import partial

import pytest

from parlour.features.deletion.pruning import prune
from parlour.kit.database.transactions import Database
from parlour.settings import Settings
from support.api import PASSWORD, ApiUser, at_once, ok, refused, run_async
from support.apps import rows_by_table
from support.challenges import Challenge, column
from support.groups import Group

pytestmark = pytest.mark.both_databases


def test_one_card_serves_every_week_and_the_live_lesson(member):
    year = Group(member, "Otter", "Heron")
    otter = year.member("Otter")
    invitation = ok(year.type_code(otter["code"]))
    assert (invitation["challenge"], invitation["group"]["id"]) == (None, year.id)
    assert (invitation["name"], invitation["group"]["code"]) == ("Otter", None)
    pupil = ApiUser(member.url, invitation["token"])

    first, lesson = year.set("tea"), year.set("jam", pace="live")
    ok(lesson.open_round(1))
    for challenge, word in ((first, "tea"), (lesson, "jam")):
        assert (challenge.made["private"], challenge.made["code"]) == (True, None)
        assert challenge.play(pupil, word)["status"] == "won"
        assert column(challenge.report(), "player", "name") == [(otter["member"], "Otter")]
    assert ok(year.type_code(otter["code"]))["challenge"]["id"] == lesson.id
    lesson.close()
    assert ok(year.type_code(otter["code"]))["challenge"]["id"] == first.id
    assert column(pupil.all_of(f"{year.path}/challenges"), "id") == [lesson.id, first.id]


def test_a_member_plays_whatever_a_guest_may_but_cannot_undo_their_marks(app, member):
    year = Group(member, "Otter")
    pupil, homework = year.pupil("Otter"), year.set("tea")
    pupil.win_ranked()
    Challenge(app.guest(), secret="jam").play(pupil, "jam")

    account = {"username": member.user["username"], "password": PASSWORD}
    for answer in (
        pupil.post("/auth/signup", json={"username": "runaway", "password": PASSWORD}),
        pupil.post("/auth/login", json=account | {"bring_guest": True}),
        pupil.post("/users/me/delete", json={}),
        pupil.patch(f"{year.path}/members/me", json={"name": "Zorro"}),
        pupil.patch(f"{year.path}/members/me", json={"removed": True}),
        pupil.post(f"{year.path}/members/me/code"),
        pupil.post(f"{year.path}/members", json={"names": ["Zorro"]}),
        pupil.post("/challenges", json={"game": "number", "group": year.id}),
        pupil.patch(year.path, json={"gentle": False}),
        pupil.delete(year.path),
    ):
        refused(answer, 403, "not_allowed")
    assert ok(homework.enter(pupil, "Zorro"))["name"] == "Otter"


def test_a_list_that_is_pasted_again_adds_only_the_new_and_says_who_is_missing(member):
    year = Group(member, "Otter", "Sam", "Sam", "Heron", "Vole")
    ok(member.patch(year.path_of("Vole"), json={"removed": True}))
    again = partial(
        year.add, "otter", "Sam", "Sam", "Vole", "Wren", headers={"Idempotency-Key": "once"}
    )
    answer = ok(again(), 201)
    assert column(answer["added"], "name") == ["Wren"]
    assert answer["already"] == ["otter", "Sam", "Sam (2)", "Vole"]
    assert column(answer["removed"] + answer["missing"], "name") == ["Vole", "Heron"]
    assert ok(again(), 201) == answer
    assert len(year.members()) == 6


def test_a_name_whose_accents_or_punctuation_have_changed_is_the_same_pupil(member):
    year = Group(member, "Zoë O'Neil", "José", "Søren-Łukasz", "राम")
    answer = ok(year.add("Zoe O’Neil", "Jose", "José", "Soren Lukasz", "रमा"), 201)
    assert column(answer["added"], "name") == ["Jose", "रमा"]
    assert column(answer["missing"], "name") == ["राम"]


def test_a_latecomer_gets_what_is_open_and_no_mark_for_what_closed_before(member):
    year = Group(member, "Otter")
    past, present = year.set("tea"), year.set("jam")
    past.close()
    ok(year.add("Wren"), 201)
    wren = year.pupil("Wren")
    refused(past.start(wren), 409, "challenge_closed")
    present.play(wren, "jam")
    assert column(year.marks(), "name", "rounds", "percent") == [("Otter", 2, 0), ("Wren", 1, 100)]

    ok(past.change(ends_at=None))
    assert past.play(wren, "tea")["status"] == "won"


def test_names_and_homework_that_come_at_once_miss_nobody(member):
    year = Group(member, "Otter")
    adding = [partial(year.add, f"Pupil {number}") for number in range(4)]
    at_once([*adding, *[partial(year.set, "tea")] * 4])
    assert column(year.marks(), "rounds") == [4] * 5


def test_a_removed_pupil_comes_back_with_their_marks_and_their_card(member):
    year = Group(member, "Otter", "Heron")
    first, excused, otter = year.set("tea", "jam"), year.set("bun"), year.pupil("Otter")
    first.play(otter, "tea")
    ok(member.delete(excused.path_of("Otter")), 204)
    path, code, marks = year.path_of("Otter"), year.member("Otter")["code"], year.marks()

    ok(member.patch(path, json={"removed": True}))
    assert column(year.marks(), "name") == column(first.standings(), "name") == ["Heron"]
    assert "taken off" in refused(year.type_code(code), 404, "not_found")["detail"]
    refused(first.start(otter), 403, "not_allowed")
    refused(otter.get(year.path), 404, "not_found")

    ok(member.patch(path, json={"removed": False}))
    assert year.marks() == marks
    assert first.play(year.pupil("Otter"), "jam")["status"] == "won"
    refused(excused.start(otter), 403, "not_allowed")


def test_a_new_name_shows_in_every_challenge_and_is_kept_apart_from_the_others(member):
    year = Group(member, "Otter", "Heron")
    weeks = year.set("tea"), year.set("jam")
    ok(member.patch(weeks[0].path_of("Otter"), json={"name": "heron"}))
    for names in (year.members(), *(week.players() for week in weeks)):
        assert column(names, "name") == ["heron (2)", "Heron"]


def test_a_replaced_code_ends_with_all_its_logins_and_the_marks_stay(member):
    year = Group(member, "Otter")
    old, logins = year.member("Otter")["code"], [year.pupil("Otter") for _ in range(2)]
    year.set("tea").play(logins[0], "tea")
    replace = partial(member.post, f"{year.path_of('Otter')}/code")
    *racing, replaced = at_once([*[partial(year.type_code, old)] * 4, replace])

    assert ok(replaced)["code"] != old
    logins += [ApiUser(member.url, each.json()["token"]) for each in racing if each.is_success]
    for login in logins:
        refused(login.get("/users/me"), 401, "unauthenticated")
    assert "replaced" in refused(year.type_code(old), 404, "not_found")["detail"]
    assert column(year.marks(year.pupil("Otter")), "won") == [1]


def test_no_route_tells_a_pupil_or_a_stranger_anything_of_a_classmate(app, member):
    year = Group(member, "Otter", "Heron")
    otter, heron, classmate = year.pupil("Otter"), year.pupil("Heron"), year.member("Heron")
    homework, lesson = year.set("tea"), year.set("jam", pace="live")
    ok(lesson.open_round(1))
    games = [homework.play(heron, "tee", "tea"), lesson.play(heron, "jem", "jam")]
    homework.play(otter, "tea")

    paths = ok(member.get(f"{app.url}/openapi.json"))["paths"]
    routes = [path[7:] for path, methods in paths.items() if "get" in methods]
    subjects = year.id, homework.id, lesson.id, *column(games, "id")
    asked = {
        route.format(id=id, member=classmate["member"], game="wheel", username="Heron")
        for route in routes
        for id in subjects
        if not route.endswith(("/events", ".xlsx", "/scores"))
    }
    assert len(asked) > 100
    for reader in (otter, app.guest()):
        for path in asked:
            told = reader.get(path).text
            assert not any(s in told for s in ("Heron", classmate["code"], '"tee"', '"jem"')), path
    with lesson.watch(otter, standings=True) as events:
        assert column(events.until("standings")["items"], "name") == ["Otter"]
    assert column(year.members(otter), "name", "code") == [("Otter", None)]
    refused(app.guest().get(year.path), 404, "not_found")


def test_friends_join_as_who_they_are_and_see_each_other(app, guest):
    family = Group(guest, "Gran", kind="friends", nickname="Mum")
    account, night = app.member(), family.set("tea")
    assert ok(family.type_code(family.made["code"].lower()))["group"]["member"] is None
    refused(night.start(account), 403, "not_allowed")
    refused(family.join(account, "Dad", code="CDFHJKMP"), 404, "not_found")
    assert column(ok(family.join(account, "Dad"), 201)["added"], "name") == ["Dad"]
    assert ok(family.join(account, "Dad"), 201)["already"] == ["Dad"]

    night.play(account, "tea")
    secret = family.set("jam", private=True)
    secret.play(gran := family.pupil("Gran"), "jam")
    assert column(family.members(account), "name", "code") == [
        (name, None) for name in ("Mum", "Gran", "Dad")
    ]
    assert column(family.marks(account), "name", "won") == [("Dad", 1), ("Gran", 0), ("Mum", 0)]
    assert column(family.marks(gran), "won") == [1, 1, 0]
    refused(account.get(f"{family.path_of('Gran')}/practice"), 403, "not_allowed")
    refused(account.patch(family.path_of("Gran"), json={"name": "X"}), 403, "not_allowed")


def test_a_friend_who_left_may_return_and_one_who_was_removed_may_not(app, guest):
    family = Group(guest, kind="friends")
    heron, vole = family.friend("Heron"), family.friend("Vole")
    ok(heron.patch(f"{family.path}/members/me", json={"removed": True}))
    ok(guest.patch(family.path_of("Vole"), json={"removed": True}))
    assert heron.all_of("/groups") == vole.all_of("/groups") == []
    ok(family.join(heron, "Heron"), 201)
    refused(family.join(vole, "Vole"), 403, "not_allowed")

    new_code = ok(guest.post(f"{family.path}/code"))["code"]
    refused(family.join(app.guest(), "Vole"), 404, "not_found")
    ok(family.join(app.guest(), "Wren", new_code), 201)


def test_a_games_night_becomes_a_group_with_its_games_and_goes_on(guest):
    first = Challenge(guest, secrets=["tea"], pace="live")
    otter, heron = first.guest("Otter"), first.guest("Heron")
    ok(first.open_round(1))
    first.play(otter, "tea")
    first.give_up(heron)
    second = Challenge(guest, secrets=["jam"], pace="live", follows=first.id)
    ok(second.open_round(1))
    second.play(otter, "jam")
    body = {"name": "Fridays", "kind": "friends", "challenge": second.id}
    assert (
        "still open" in refused(guest.post("/groups", json=body), 422, "invalid_request")["detail"]
    )
    second.close()

    night = Group(guest, kind="friends", challenge=second.id, nickname="Host")
    third = Challenge(guest, secrets=["bun"], pace="live", follows=second.id)
    assert column(third.standings(), "name", "arrived") == [("Otter", True), ("Heron", False)]
    ok(third.open_round(1))
    third.play(heron, "bun")
    assert column(night.marks(otter), "name", "rounds", "won") == [
        ("Heron", 2, 1),
        ("Host", 0, 0),
        ("Otter", 2, 2),
    ]


def test_a_guest_brings_their_groups_to_an_account_that_is_in_one_of_them(app, guest, member):
    theirs, own = Group(app.guest(), kind="friends"), Group(guest, kind="friends")
    week = theirs.set("tea", "jam")
    for user, name, number, word in ((guest, "Phone", 1, "tea"), (member, "Laptop", 2, "jam")):
        ok(theirs.join(user, name), 201)
        week.play(user, word, round=number)
    body = {"username": member.user["username"], "password": PASSWORD, "bring_guest": True}
    ok(guest.post("/auth/login", json=body))
    assert column(member.all_of("/groups"), "id", "mine") == [(own.id, True), (theirs.id, False)]
    assert column(theirs.marks(), "name", "won")[1:] == [("Laptop", 2)]


def test_a_rosters_class_goes_with_its_challenge_unless_another_was_set_for_it(member):
    alone, first = (Challenge(member, secrets=["tea"], roster=["Otter"]) for _ in range(2))
    Challenge(member, secrets=["jam"], group=first.made["group"])
    for challenge in (alone, first):
        ok(member.delete(challenge.path), 204)
    assert column(member.all_of("/groups"), "id", "one_off") == [(first.made["group"], False)]


@pytest.mark.parametrize("what", ["class", "teacher"])
def test_a_deletion_erases_names_and_codes_and_cuts_off_no_game(new_app, what):
    app = new_app()
    teacher = app.member()
    year = Group(teacher, "Otter", *(f"Otter {number}" for number in range(150)))
    otter, code = year.pupil("Otter"), year.member("Otter")["code"]
    game = year.set("tea").play(otter, "t")
    if what == "class":
        ok(teacher.delete(year.path), 204)
    else:
        ok(teacher.post("/users/me/delete", json={"password": PASSWORD}), 204)

    assert otter.play(game, "tea")["status"] == "won"
    assert ok(otter.get("/users/me"))["seat"] is None
    assert "class has gone" in refused(year.type_code(code), 404, "not_found")["detail"]
    rows = rows_by_table(app.database_url)
    assert "Otter" not in str(rows)
    assert code not in str(rows)
    assert len(rows["users"]) == 1 + (what == "class")


def test_an_export_holds_the_users_own_part_of_each_group(guest):
    family = Group(guest, "Gran", kind="friends", nickname="Mum")
    heron = family.friend("Heron")
    family.set("tea").play(heron, "tea")
    (own,), (owners,) = (ok(user.get("/users/me/export"))["groups"] for user in (heron, guest))
    assert (column(own["members"], "name"), column(own["marks"], "won")) == (["Heron"], [1])
    assert owners["members"] == family.members()

    ok(heron.post("/users/me/delete", json={}), 204)
    assert column(family.members(), "name") == ["Mum", "Gran"]


def test_pruning_spares_a_class_and_friends_of_whom_one_still_comes(new_app):
    app = new_app()
    year = Group(app.member(), "Otter")
    lively, idle = (Group(app.guest(), "Gran", kind="friends") for _ in range(2))
    heron = lively.friend("Heron")
    app.clock.advance(days=60)
    ok(heron.get("/users/me"))
    database = Database(Settings(database_url=app.database_url), app.clock)
    with closing(database):
        assert run_async(prune(database, days=30)) == 2
    assert (len(year.members()), len(lively.members(heron))) == (1, 3)
    refused(idle.type_code(idle.made["code"]), 404, "not_found")


def test_a_class_takes_an_account_and_holds_500_and_an_account_has_50_groups(guest, member):
    refused(guest.post("/groups", json={"name": "A", "kind": "class"}), 403, "account_required")
    year = Group(member, *(f"Pupil {number}" for number in range(500)))
    refused(year.add("One more"), 409, "limit_reached")
    for _ in range(49):
        Group(member, kind="friends")
    refused(member.post("/groups", json={"name": "A", "kind": "class"}), 409, "limit_reached")
    Challenge(member, "number", roster=["Otter"])
