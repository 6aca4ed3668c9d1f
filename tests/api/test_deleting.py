"""A large deletion takes many transactions. Here a step is a few rows, so that a small one does."""

from asyncio import gather
from contextlib import closing

import pytest

from parlour.features.deletion import erasing, service
from parlour.kit.database import background, bulk
from parlour.kit.database.transactions import Database, unavailable
from parlour.settings import Settings
from support.api import PASSWORD, ok, refused, run_async
from support.apps import rows_by_table, running_app
from support.challenges import Challenge, column
from support.processes import run_parlour
from support.servers import wait_until
from support.shows import Show

pytestmark = pytest.mark.both_databases


@pytest.fixture
def app(new_app, monkeypatch):
    monkeypatch.setattr(bulk, "GAP", 0)
    return new_app()


@pytest.fixture
def interrupted(monkeypatch):
    """A deletion's first step is its last, until this is called."""

    def fail(*_):
        raise unavailable()

    monkeypatch.setattr(erasing, "ROWS_A_STEP", 1)
    monkeypatch.setattr(service, "erase_some", fail)
    monkeypatch.setattr(service, "ANSWER_WITHIN_SECONDS", 0)
    return lambda: monkeypatch.setattr(service, "erase_some", erasing.erase_some)


def fill(member, guest):
    """Gives the member some of everything, and the guest a game of their pack and challenge."""
    member.win_ranked()
    pack = ok(member.upload(b"Plain sailing"), 201)["id"]
    guest.start("wheel", pack=pack)
    ok(member.post("/users/me/tokens", json={"name": "laptop"}), 201)
    homework, open_to_all = Challenge(member, roster=["Otter", "Heron"]), Challenge(member)
    homework.give_up(homework.pupil("Heron"))
    ok(member.post(f"/groups/{homework.id}/members/{homework.players()[0]['player']}/code"))
    guest.cookies.set("parlour_device", "a tablet")
    open_to_all.give_up(guest)
    ok(guest.post("/auth/device-code"), 201)
    ok(Show(member).sit(guest, "Wren"))
    Show(member, "Otter", group=homework.id)
    return pack, homework, open_to_all


def delete(member):
    ok(member.post("/users/me/delete", json={"password": PASSWORD}), 204)


def tables_with_rows(app):
    rows = rows_by_table(app.database_url)
    rows["counters"] = [row for row in rows["counters"] if row.user_id]  # not an address's own
    return {table for table in rows if rows[table]} - {"ended_codes"}  # which name nobody


@pytest.mark.parametrize("rows_a_step", [1, 3, erasing.ROWS_A_STEP])
def test_a_deleted_account_leaves_no_row(app, member, guest, monkeypatch, rows_a_step):
    monkeypatch.setattr(erasing, "ROWS_A_STEP", rows_a_step)
    _, homework, _ = fill(member, guest)
    pupil = homework.pupil("Heron")
    assert all(rows_by_table(app.database_url).values()), "Give every table a row."
    refused(member.post("/users/me/delete", json={}), 422, "invalid_request")
    refused(member.post("/users/me/delete", json={"password": "no"}), 401, "wrong_credentials")

    delete(member)
    assert column(guest.all_of("/sessions"), "challenge") == [None, None]
    assert "recent_draws" not in tables_with_rows(app)
    for player in (guest, pupil):
        ok(player.post("/users/me/delete", json={}), 204)
    assert tables_with_rows(app) == set()


@pytest.mark.parametrize("finisher", ["a start", "prune"])
def test_an_interrupted_deletion_shows_nothing_and_is_finished_later(
    app, member, guest, interrupted, finisher
):
    name, (pack, homework, open_to_all) = member.user["username"], fill(member, guest)
    pupil, code = homework.pupil("Heron"), homework.players()[1]["code"]
    friends = Challenge(guest, "number")
    friends.give_up(member)
    delete(member)
    assert {"packs", "challenge_rounds"} <= tables_with_rows(app)

    refused(member.get("/users/me"), 401, "unauthenticated")
    assert pupil.all_of("/groups") == pupil.all_of("/users/me/entries") == []
    assert guest.all_of("/shows") == []
    refused(app.anonymous().log_in(name), 401, "wrong_credentials")
    for path in (f"/users/{name}/scores", f"/packs/{pack}", homework.path, open_to_all.path):
        refused(guest.get(path), 404, "not_found")
    for typed in (code, open_to_all.made["code"]):
        refused(guest.post("/join", json={"code": typed}), 404, "not_found")
    refused(guest.post("/sessions", json={"game": "wheel", "pack": pack}), 404, "not_found")
    assert guest.all_of("/leaderboards/number") == guest.all_of("/users/me/entries") == []
    assert friends.standings() == friends.results() == friends.report() == []
    delete(app.member(name))

    interrupted()
    ok(guest.post("/users/me/delete", json={}), 204)
    if finisher == "prune":
        assert run_parlour("prune", "--database", app.database_url).returncode == 0
    else:
        with running_app(app.database_url):
            wait_until(lambda: len(rows_by_table(app.database_url)["users"]) == 1, "the erasing")
    assert len(rows_by_table(app.database_url)["users"]) == 1
    ok(pupil.post("/users/me/delete", json={}), 204)
    wait_until(lambda: not tables_with_rows(app), "the erasing")


def test_a_user_who_is_being_deleted_is_in_no_dailys_summary(member, guest, interrupted):
    fill(member, guest)
    daily = guest.all_of("/dailies")[0]["id"]
    for player in (member, guest):
        player.forfeit(ok(player.post(f"/challenges/{daily}/sessions"), 201))
    delete(member)
    assert ok(guest.get(f"/dailies/{daily}/summary"))["played"] == 1


def test_a_challenge_is_gone_at_once_and_its_players_keep_their_games(
    app, member, guest, interrupted
):
    homework, first = Challenge(member, roster=["Otter"], rounds=3), Challenge(member, pace="live")
    pupil, sequel = homework.pupil("Otter"), Challenge(member, follows=first.id)
    ok(homework.start_many(pupil, 1, 3))
    sequel.give_up(guest)
    for challenge in (homework, sequel):
        ok(member.delete(challenge.path), 204)
        refused(member.delete(challenge.path), 404, "not_found")
    assert pupil.all_of("/groups") == member.all_of("/groups") == []
    assert column(member.all_of("/challenges"), "id", "next") == [(first.id, None)]
    assert column(ok(member.get("/users/me/export"))["challenges"], "id") == [first.id]

    interrupted()
    with running_app(app.database_url):
        wait_until(lambda: "groups" not in tables_with_rows(app), "the erasing")
        wait_until(lambda: len(rows_by_table(app.database_url)["challenges"]) == 1, "the erasing")
    rows = rows_by_table(app.database_url)
    assert (len(rows["users"]), len(rows["game_sessions"])) == (3, 4)


def test_a_deletion_goes_on_after_its_answer_and_after_an_outage(
    app, member, interrupted, monkeypatch
):
    monkeypatch.setattr(background, "RETRY_SECONDS", 0.01)
    member.win_ranked()
    delete(member)
    assert "users" in tables_with_rows(app)
    interrupted()
    wait_until(lambda: not tables_with_rows(app), "the erasing")


def test_workers_that_finish_one_deletion_together_keep_to_small_steps(
    app, member, interrupted, monkeypatch
):
    exam, steps = Challenge(member, "number", roster=["Otter"], rounds=20), []
    ok(exam.start_many(exam.pupil("Otter"), 1, 20))
    ok(member.delete(exam.path), 204)

    def erase_and_count(*arguments):
        steps.append(erasing.erase_some(*arguments))
        return steps[-1]

    async def two_workers():
        settings = Settings(database_url=app.database_url)
        with closing(Database(settings)) as one, closing(Database(settings)) as other:
            await gather(service.finish_interrupted(one), service.finish_interrupted(other))

    before = rows_by_table(app.database_url)
    monkeypatch.setattr(service, "erase_some", erase_and_count)
    run_async(two_workers())
    assert "challenges" not in tables_with_rows(app)
    assert len(steps) > len(before["game_sessions"]) + len(before["challenge_rounds"]) > 30


def test_a_deleted_pack_takes_everybodys_recent_draws_of_it(app, member, guest):
    pack = ok(member.upload(b"Plain sailing"), 201)["id"]
    guest.start("wheel", pack=pack)
    guest.start("wheel")
    ok(member.delete(f"/packs/{pack}"), 204)
    assert [row.pack_id for row in rows_by_table(app.database_url)["recent_draws"]] == [""]


def test_expired_logins_go_at_their_owners_next_login_or_with_prune(app):
    def tokens_of(user):
        rows = rows_by_table(app.database_url)["tokens"]
        return [row.name for row in rows if row.user_id == user.user["id"]]

    app.clock.advance(days=-100)
    returning, absent, guest = app.member(), app.member(), app.guest()
    ok(absent.post("/users/me/tokens", json={"name": "laptop"}), 201)
    app.clock.advance(days=100)
    ok(app.anonymous().log_in(returning.user["username"]))
    assert (len(tokens_of(returning)), len(tokens_of(absent))) == (1, 2)
    assert run_parlour("prune", "--database", app.database_url).returncode == 0
    assert list(map(tokens_of, (returning, absent, guest))) == [[None], ["laptop"], [None]]
