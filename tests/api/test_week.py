"""A week of dailies among friends."""

import pytest

from support.api import ok, refused
from support.challenges import column
from support.dailies import daily_of, enter, move_to, secret_of, win
from support.groups import Group

pytestmark = pytest.mark.both_databases


@pytest.fixture
def app(new_app):
    app = new_app()
    app.clock.set("2027-01-04T12:00Z")  # a Monday
    return app


@pytest.fixture
def friends(guest):
    return Group(guest, kind="friends", nickname="Otter")


def week(friends, reader, **query):
    return reader.all_of(f"{friends.path}/week", limit=2, **query)


def test_points_add_up_from_monday_and_equals_share_a_place(app, guest, friends):
    heron, wren, gone = (friends.friend(name) for name in ("Heron", "Wren", "Gone"))
    for player in (guest, gone):
        win(app, player)
    ok(guest.patch(friends.path_of("Gone"), json={"removed": True}))
    app.clock.advance(days=6)
    win(app, heron)
    win(app, wren, daily_of(wren, date="2027-01-04"), late=True)
    win(app, wren, misses=1, hints=1)
    table = [("Heron", 1, 180), ("Otter", 1, 180), ("Wren", 3, 80)]
    assert column(week(friends, wren), "name", "place", "points") == table
    assert column(week(friends, wren)[2]["days"], "points") == [0, 0, 0, 0, 0, 0, 80]
    app.clock.advance(days=1)
    assert column(week(friends, wren), "points") == [0, 0, 0]
    assert column(week(friends, wren, date="2027-01-06"), "name", "place", "points") == table


def test_friends_a_day_apart_see_one_table_and_squares_only_of_what_they_have_finished(
    app, guest, friends
):
    app.clock.set("2027-01-05T00:00Z")
    ahead, behind = move_to(guest, "Pacific/Auckland"), friends.friend("Heron")
    win(app, move_to(behind, "America/Los_Angeles"), misses=2)
    wheel = ahead.all_of("/dailies")[1]
    win(app, ahead, wheel)
    win(app, ahead, misses=1)

    def squares(reader):
        otter = week(friends, reader, date="2027-01-05")[0]
        return column(otter["days"][1]["games"], "points", "squares")

    for reader in (ahead, behind):
        assert column(week(friends, reader), "name", "points") == [("Otter", 360), ("Heron", 140)]
        assert secret_of(app, wheel) not in reader.get(f"{friends.path}/week").text
    app.clock.advance(hours=9)
    game = ok(enter(behind, daily_of(behind)), 201)
    assert squares(behind) == [(None, None), (None, None)]
    behind.forfeit(game)
    assert squares(behind) == [(160, ["🟥🟩⬜⬜⬜"]), (None, None)]


def test_a_game_counts_after_midnight_but_not_once_its_date_is_over_everywhere(app, guest, friends):
    heron, daily = friends.friend("Heron"), daily_of(guest)
    for player in (guest, heron):
        ok(enter(player, daily), 201)
    for player, moment in ((guest, "2027-01-05T12:59Z"), (heron, "2027-01-05T13:00Z")):
        app.clock.set(moment)
        win(app, player, daily)
    assert column(week(friends, guest), "name", "points") == [("Otter", 180), ("Heron", 0)]


def test_a_stranger_and_a_class_get_no_week(app, member, friends):
    refused(member.get(f"{friends.path}/week"), 404, "not_found")
    year = Group(member, "Otter")
    for reader in (member, year.pupil("Otter")):
        refused(reader.get(f"{year.path}/week"), 403, "not_allowed")
    refused(friends.owner.get(f"{friends.path}/week?date=9999-12-31"), 422, "invalid_request")


@pytest.mark.parametrize(
    ("options", "guesses", "squares"),
    [
        ({"game": "number", "secret": 7}, [1, 9, 7], ["🟥🟥🟩⬜⬜"]),
        ({"game": "wheel", "secret": "tea"}, ["e", "z", "tea"], ["🟥🟩🟩🟩🟩🟩"]),
        ({"game": "wheel", "secret": "tea"}, ["e", "z", "sea"], ["🟥❌⬜⬜⬜⬜"]),
        ({"game": "wheel", "secret": "tea", "level": "easy"}, ["sea", "tea"], ["🟥🟩🟩🟩🟩🟩"]),
        ({"game": "mastermind", "secret": "rgby"}, ["rrgg", "rgby"], ["🟩🟨⬛⬛", "🟩🟩🟩🟩"]),
    ],
)
def test_a_finished_game_has_squares_that_tell_nothing_of_its_secret(
    guest, options, guesses, squares
):
    game = guest.start(**options)
    assert (game["squares"], guest.play(game, *guesses)["squares"]) == (None, squares)
