"""The operator's commands, run beside a live server."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.api import PASSWORD, ok, refused
from support.apps import running_app
from support.challenges import Challenge
from support.processes import run_parlour
from support.servers import running_server


def run_admin(app, *arguments, typed="", status=0):
    done = run_parlour(*arguments, "--database", app.database_url, typed=typed)
    assert done.returncode == status, done
    assert "Traceback" not in done.stderr
    return done.stdout + done.stderr


@pytest.mark.both_databases
def test_an_operator_makes_lists_resets_and_deletes_accounts(new_app):
    app = new_app(signup=False)
    player = app.guest()
    run_admin(app, "users", "create", "Robot", "--bot", typed=f"{PASSWORD}\n")
    assert run_admin(app, "users", "list").split()[:-1] == ["Robot", "bot"]
    player.use_login(player.log_in("robot"), 200)

    run_admin(app, "users", "reset-password", "robot", typed="something else\n")
    refused(player.get("/users/me"), 401, "unauthenticated")
    player.use_login(player.log_in("robot", "something else"), 200)

    run_admin(app, "users", "delete", "robot", typed="n\n", status=1)
    ok(player.get("/users/me"))
    run_admin(app, "users", "delete", "robot", "--yes")
    refused(player.get("/users/me"), 401, "unauthenticated")


def test_an_operators_slip_is_named(tmp_path):
    with running_app(f"sqlite:///{tmp_path}/parlour.db") as app:
        app.member("taken")
        assert "3 to 24" in run_admin(app, "users", "create", "a b", status=1)
        assert "already" in run_admin(app, "users", "create", "Taken", status=1)
        assert "8 to 128" in run_admin(app, "users", "create", "fresh", typed="short\n", status=1)
        assert "No account" in run_admin(app, "users", "delete", "nobody", status=1)


@pytest.mark.both_databases
def test_prune_removes_long_unused_guests_and_nobody_else(new_app):
    app = new_app()
    app.clock.advance(days=-40)
    gone, returning, member = app.guest(), app.guest(), app.member()
    gone.win_ranked()
    homework, class_list = Challenge(member), Challenge(member, roster=["Otter"])
    homework.guest()
    app.clock.advance(days=20)
    ok(returning.get("/users/me"))
    assert run_admin(app, "prune", "--days", 30).endswith(": 1\n")
    refused(gone.get("/users/me"), 401, "unauthenticated")
    ok(returning.get("/users/me"))
    assert (len(homework.players()), len(class_list.players())) == (1, 1)


@pytest.mark.both_databases
def test_prune_takes_nothing_of_a_challenge_that_somebody_still_uses(new_app):
    app = new_app()
    app.clock.advance(days=-40)
    played_today, watched, forgotten = (Challenge(app.guest(), secret="tea") for _ in range(3))
    for challenge in (played_today, watched, forgotten):
        challenge.play(challenge.guest("Absent"), "tea")
    app.clock.advance(days=40)
    pupil = played_today.guest("Otter")
    played_today.play(pupil, "tea")
    ok(watched.author.get("/users/me"))
    assert run_admin(app, "prune", "--days", 30).endswith(": 2\n")
    assert len(played_today.standings(pupil)) == 2
    assert len(watched.report()) == 1
    refused(pupil.get(forgotten.path), 404, "not_found")


def test_a_backup_taken_during_play_opens_whole_and_overwrites_nothing(tmp_path):
    copy = tmp_path / "copy.db"
    with running_app(f"sqlite:///{tmp_path}/live.db", rate_limits=False) as app:
        player = app.guest()
        before = player.win_ranked()
        with ThreadPoolExecutor() as background:
            backup = background.submit(run_admin, app, "backup", copy)
            while not backup.done():
                player.win_ranked()
        assert f"{app.database_url.removeprefix('sqlite:///')} to {copy}" in backup.result()
        assert "exists already" in run_admin(app, "backup", copy, status=1)
    with running_app(f"sqlite:///{copy}") as restored:
        player = restored.anonymous(token=player.token)
        won = player.all_of("/sessions", status="won")
        assert won[-1] == before
        assert ok(player.get("/users/me/scores"))["totals"]["won"] == len(won)


def test_backup_sends_postgresql_to_pg_dump_and_makes_up_no_database(tmp_path):
    def backup(database):
        return run_parlour("backup", tmp_path / "copy.db", "--database", database).stderr

    assert "pg_dump" in backup("postgresql:///parlour")
    assert "no database" in backup(f"sqlite:///{tmp_path}/typo.db")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("command", ["users list", "users delete ada", "prune"])
def test_a_mistyped_database_is_named_and_not_made(tmp_path, command):
    done = run_parlour(*command.split(), "--database", f"sqlite:///{tmp_path}/typo.db")
    assert (done.returncode, done.stderr) == (1, f"There is no database at {tmp_path}/typo.db.\n")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.both_databases
def test_a_command_that_names_no_database_refuses_to_take_another_than_the_servers(
    new_database, tmp_path
):
    env, database = {"XDG_DATA_HOME": str(tmp_path)}, new_database()
    with running_server(database, env=env):
        pass
    copy = tmp_path / "copy.db"
    for command in ("users create ada", "prune", "status", f"backup {copy}", f"restore {copy}"):
        done = run_parlour(*command.split(), typed=f"{PASSWORD}\n", env=env)
        assert done.returncode == 1
        assert database.rpartition("/")[2].partition("?")[0] in done.stderr
        assert f"--database sqlite:///{tmp_path}/parlour/parlour.db" in done.stderr
    assert not (tmp_path / "parlour/parlour.db").exists()
    assert run_parlour("status", "--database", database, env=env).returncode == 0

    with running_server("", env=env) as server:
        assert "For the games of last time, add: --database" in server.log
        assert run_parlour("users", "list", env=env).returncode == 0


@pytest.mark.both_databases
def test_status_counts_who_was_active_in_the_last_day_week_and_month(new_app):
    app = new_app()
    app.clock.advance(days=-40)
    regular = app.member()
    app.guest().start("number")
    for days in (20, 17, 2.5):
        app.clock.advance(days=days)
        app.guest().start("number")
        regular.start("number")
    Challenge(regular, roster=["Never came"])
    said = run_admin(app, "status")
    assert [line.split() for line in said.splitlines()[-3:]] == [
        ["accounts", "1", "1", "1"],
        ["guests", "1", "2", "3"],
        ["games", "2", "4", "6"],
    ]
    assert re.search(
        r"Database +\S+\nSize +[\d.]+ [kM]B\nAccounts +1\nLast backup +(none|unknown)", said
    )
