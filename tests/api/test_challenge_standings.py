"""Standings, deadlines, the report, and what each of them keeps to itself."""

import json

import pytest

from support.api import ApiUser, ok, refused
from support.challenges import Challenge, column

pytestmark = pytest.mark.both_databases


def test_more_points_rank_higher_then_fewer_seconds_and_equals_share_a_place(new_app):
    app = new_app()
    exam = Challenge(app.member(), "number", secrets=[10, 20])
    names = ["Idle", "Lost", "Slow", "Quick", "Helped", "Stuck"]
    idle, lost, slow, quick, helped, stuck = map(exam.guest, names)
    exam.play(lost, 1, 2, 3, 4, 5)
    game = exam.play(slow)
    app.clock.advance(minutes=5)
    slow.play(game, 10)
    exam.play(quick, 10)
    helped.play(ok(helped.move(exam.play(helped), "hints")), 5, 10)
    exam.play(stuck, 1, 2, round=2)
    exam.play(exam.author, 10)

    standings = exam.standings(slow)
    assert column(standings, "name", "place", "points", "won", "played", "tries", "hints") == [
        ("Quick", 1, 180, 1, 1, 1, 0),
        ("Slow", 2, 180, 1, 1, 1, 0),
        ("Helped", 3, 80, 1, 1, 2, 1),
        ("Idle", 4, 0, 0, 0, 0, 0),
        ("Lost", 4, 0, 0, 1, 5, 0),
        ("Stuck", 4, 0, 0, 0, 0, 0),
    ]
    assert [row["name"] for row in standings if row["me"]] == ["Slow"]
    assert standings[1]["seconds"] >= 300
    assert column(standings, "current") == [None] * 5 + [{"round": 2, "tries_left": 3}]
    assert ok(idle.get(f"{exam.path}/standings/me"))["place"] == 4
    assert ok(exam.author.get(f"{exam.path}/standings/me"))["place"] is None
    own, anonymous = f"{exam.path}/standings/me", ApiUser(idle.url).as_guest()
    assert ok(idle.get(own, params={"missing_ok": True}))["place"] == 4
    ok(anonymous.get(own, params={"missing_ok": True}), 204)
    refused(anonymous.get(own), 404, "not_found")
    assert column(exam.results(), "name") == ["Slow", "Quick", "Helped", "Lost"]
    assert exam.results(round=2) == []
    assert column(exam.csv("standings"), "name", "place", "current")[-2:] == [
        ("Lost", "4", ""),
        ("Stuck", "4", "round 2, tries_left 3"),
    ]
    assert ",".join(exam.csv("standings")[0]) == (
        "player,name,points,won,played,tries,hints,seconds,late,"
        "mean_tries,mean_tries_error,place,current,progress,stuck,seen_before,clean"
    )


def test_a_game_finished_after_the_deadline_is_late_and_earns_nothing(new_app):
    app = new_app()
    app.clock.set("2027-01-05T12:00Z")
    homework = Challenge(app.member(), secrets=["tea"] * 3, ends_at="2027-01-05T14:00+01:00")
    assert homework.made["ends_at"] == "2027-01-05T13:00:00Z"
    pupil = homework.guest("Otter")
    homework.play(pupil, "tea")
    game = homework.play(pupil)
    app.clock.advance(hours=1)

    assert ok(pupil.get(homework.path))["status"] == "closed"
    assert ok(homework.start(pupil)) == game
    assert column([pupil.play(game, "tea")], "status", "late", "points") == [("won", True, 0)]
    refused(homework.start(pupil), 409, "challenge_closed")
    refused(homework.enter(app.guest()), 409, "challenge_closed")
    assert homework.results(round=2) == []

    refused(homework.change(ends_at="2027-01-05T12:30Z"), 422, "invalid_request")
    assert ok(homework.change(ends_at="2027-01-06T12:00Z"))["status"] == "open"
    homework.play(pupil, "tea")
    assert column(homework.report(), "late", "points") == [(False, 200), (True, 0), (False, 200)]
    assert column(homework.standings(), "points", "won", "played", "late") == [(400, 2, 2, 1)]


def test_closing_ends_it_now_and_is_safe_to_send_again(guest, member):
    challenge = Challenge(member, secret="tea")
    game = challenge.play(guest)
    closed = challenge.close()
    assert (closed["status"], challenge.close()) == ("closed", closed)
    assert guest.play(game, "tea")["late"]
    assert ok(challenge.change(ends_at=None))["status"] == "open"


def test_a_private_challenge_tells_a_stranger_no_name_and_a_player_only_their_own(app, member):
    homework = Challenge(member, secret="tea", private=True)
    otter, heron = homework.guest("Otter"), homework.guest("Heron")
    homework.play(otter, "tea")
    homework.give_up(heron)
    for read in (homework.standings, homework.results):
        assert column(read(), "name") == ["Otter", "Heron"]
        assert column(read(heron), "name") == ["Heron"]
        for anonymous in (app.anonymous(), app.guest(), app.anonymous(token="ended")):
            assert read(anonymous) == []
    ok(homework.change(private=False))
    assert column(homework.standings(app.anonymous()), "name") == ["Otter", "Heron"]


def test_no_route_tells_a_player_or_a_stranger_an_open_secret_or_anothers_guess(app, member):
    challenge = Challenge(member, secrets=["tea", "marmalade", "crumpet"])
    rival, player = challenge.guest("Rival"), challenge.guest("Player")
    games = [challenge.play(rival, guess) for guess in ("zzz", "marmalade", "crumpet")]
    challenge.play(player, "tea")
    games.append(challenge.play(player, "a"))
    document = app.anonymous().get(f"{app.url}/openapi.json").json()
    paths = {
        path.removeprefix("/api/v1").replace("{id}", id)
        for path, methods in document["paths"].items()
        for id in [challenge.id, *column(games, "id")]
        if "get" in methods and not path.endswith("/events")
    }
    for reader in (player, app.guest(), app.anonymous()):
        told = [reader.get(path).text for path in paths]
        told += [reader.get(f"{challenge.path}/results", params={"round": n}).text for n in (2, 3)]
        told.append(reader.post("/join", json={"code": challenge.made["code"]}).text)
        with challenge.watch(reader, standings=True) as events:
            told += [str(events.until(kind)) for kind in ("challenge", "standings")]
        everything = " ".join(told).lower()
        assert "rival" in everything
        assert [word for word in ("zzz", "marmalade", "crumpet") if word in everything] == []


def test_the_report_has_each_game_begun_and_its_csv_has_the_same(member, monkeypatch):
    monkeypatch.setattr("parlour.kit.web.downloads.PAGE_SIZE", 2)
    exam = Challenge(member, "mastermind", secrets=["rgby"] * 3, roster=["Zoë", "Idle", "Otter"])
    zoe, otter = exam.pupil("Zoë"), exam.pupil("Otter")
    exam.play(otter, "rrrr", round=2)
    exam.play(zoe, "rgby", round=3)
    exam.play(zoe, "cccc", "rgby")
    exam.give_up(zoe)
    report = exam.report()
    assert column(report, "name", "round", "status", "tries", "points") == [
        ("Zoë", 1, "won", 2, 183),
        ("Zoë", 2, "forfeited", 0, 0),
        ("Zoë", 3, "won", 1, 191),
        ("Otter", 2, "playing", 1, 0),
    ]
    assert column(report, "secret", "seconds", "guesses")[-1] == (
        report[0]["secret"],
        None,
        [["red"] * 4],
    )
    assert exam.report(first_round=2, last_round=2) == report[1::2]
    rows = exam.csv("report")
    assert [list(row) for row in rows] == [list(row) for row in report]
    assert column(rows, "name", "round", "late") == [
        (r["name"], str(r["round"]), "false") for r in report
    ]
    assert column(rows, "secret", "guesses")[0] == (
        "red green blue yellow",
        "cyan cyan cyan cyan | red green blue yellow",
    )


def test_no_cell_of_a_csv_is_taken_for_a_formula(member):
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "a;=1+1", '<b>"x",', "Anne-Marie"]
    homework = Challenge(member, secret="=tea", roster=names)
    homework.play(homework.pupil("=1+1"), "+tea")
    assert column(homework.standings(), "name") == names
    assert column(homework.csv("standings"), "name") == [
        *(f"'{name}" for name in names[:4]),
        "a;'=1+1",
        *names[5:],
    ]
    assert column(homework.csv("report"), "name", "secret", "guesses") == [
        ("'=1+1", "'=tea", "'+tea")
    ]


def test_an_author_who_plays_learns_nothing_of_a_round_before_finishing_it(guest, member):
    challenge = Challenge(member, rounds=2)
    secrets = [guest.forfeit(challenge.play(guest, "e"))["secret"] for _ in range(2)]
    challenge.give_up(member)
    assert column(challenge.report(), "secret", "guesses")[:2] == [(secrets[0], ["E"]), (None, [])]


def test_an_export_holds_the_users_part_and_no_secret_that_they_could_still_play(guest, member):
    def export(player):
        return ok(player.get("/users/me/export"))

    drawn = Challenge(member, rounds=3)
    listed = Challenge(member, secrets=["tea", "milk"], roster=["Otter"])
    Challenge(member, rounds=2, separate=True)
    first = drawn.give_up(member)["secret"]
    drawn.play(member)
    assert column(export(member)["challenges"], "secrets", "roster") == [
        ([first, None, None], []),
        (["tea", "milk"], listed.players()),
        ([], []),
    ]
    ok(drawn.enter(guest, "Heron"), 201)
    drawn.give_up(guest)
    assert column(export(guest)["entries"], "name", "played") == [("Heron", 1)]
    assert "Heron" not in json.dumps(export(member))
    drawn.close()
    assert None not in export(member)["challenges"][0]["secrets"]
