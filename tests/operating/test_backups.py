"""The server's daily copies, and putting one back."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from parlour.errors import SetupError
from parlour.kit.database import backup
from parlour.kit.database.migrate import migrate
from support.api import ApiUser, ok, refused
from support.apps import running_app
from support.processes import run_parlour
from support.servers import running_server, wait_until

MONDAY = date(2027, 1, 4)


@pytest.fixture
def file(tmp_path):
    migrate(f"sqlite:///{tmp_path}/games.db")
    return tmp_path / "games.db"


def copy_days(file, days, installation="a"):
    for day in days:
        backup.copy_for_day(file, file.parent / "backups", installation, MONDAY + timedelta(day))
    return sorted(each.name for each in (file.parent / "backups").iterdir())


def restore(copy, file):
    done = run_parlour("restore", copy, "--database", f"sqlite:///{file}")
    assert "Traceback" not in done.stderr
    return done


def test_a_server_keeps_a_private_copy_that_restore_puts_back_once_it_has_stopped(file):
    database = f"sqlite:///{file}"
    with running_app(database) as app:
        early = app.guest()
        game = early.win_ranked()
    with running_server(database, "--workers", 2) as server:
        (copy,) = wait_until(lambda: list(file.parent.glob("backups/*.db")), "the copy")
        late = ApiUser(server.url).as_guest()
        assert "Stop it first" in restore(copy, file).stderr
        ok(late.get("/users/me"))
        assert str(copy) in run_parlour("status", "--database", database).stdout
    assert [each.stat().st_mode & 0o777 for each in (copy, copy.parent)] == [0o600, 0o700]

    replaced = restore(copy, file).stdout.split()[-1]
    with running_app(database) as app:
        assert app.anonymous(token=early.token).reload(game) == game
        refused(app.anonymous(token=late.token).get("/users/me"), 401, "unauthenticated")
    assert restore(replaced, file).returncode == 0
    with running_app(database) as app:
        ok(app.anonymous(token=late.token).get("/users/me"))


def test_a_setting_moves_the_copies_or_turns_them_off(file, tmp_path):
    with running_server(f"sqlite:///{file}", env={"PARLOUR_BACKUPS": "off"}) as server:
        ApiUser(server.url).as_guest().win_ranked()
    with running_server(f"sqlite:///{file}", env={"PARLOUR_BACKUPS": str(tmp_path / "usb/stick")}):
        wait_until(lambda: list(tmp_path.glob("usb/stick/*.db")), "the copy")
    assert not (tmp_path / "backups").exists()


def test_the_last_seven_days_are_kept_and_another_databases_copies_are_left(file):
    copy_days(file, [0], installation="lost")
    assert copy_days(file, [*range(10), 9]) == [
        *(f"games-a-2027-01-{day:02}.db" for day in range(7, 14)),
        "games-lost-2027-01-04.db",
    ]


def test_on_a_full_disk_old_copies_make_room_but_the_newest_never_does(file, monkeypatch):
    copy_days(file, range(3))
    usage = shutil.disk_usage(file)

    def leave_free(size):
        monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=size))

    leave_free(backup.SPARE_BYTES + 1)
    kept = [f"games-a-2027-01-0{day}.db" for day in (5, 6, 7)]
    assert copy_days(file, [3]) == kept
    leave_free(0)
    with pytest.raises(SetupError, match="nearly full"):
        copy_days(file, [4])
    assert copy_days(file, []) == kept


def test_half_a_copy_that_a_stopped_server_left_is_cleared_away(file):
    copy_days(file, [0])
    (half := file.parent / f"backups/.x{backup.DRAFT}").touch()
    os.utime(half, (0, 0))
    assert len(copy_days(file, [1])) == 2


def test_a_server_whose_database_has_gone_names_the_copy_to_restore(file):
    *_, latest = copy_days(file, range(2), installation="1234abcd")
    file.unlink()
    with running_server(f"sqlite:///{file}") as server:
        assert f"parlour restore {file.parent}/backups/{latest} --database" in server.log


@pytest.mark.parametrize("fault", ["garbled", "gone"])
def test_a_database_that_is_garbled_or_gone_is_restored(file, fault):
    with running_app(f"sqlite:///{file}") as app:
        player = app.guest()
    (name,) = copy_days(file, [0])
    file.write_text("garbled" * 1000) if fault == "garbled" else file.unlink()
    assert restore(file.parent / "backups" / name, file).returncode == 0
    with running_app(f"sqlite:///{file}") as app:
        ok(app.anonymous(token=player.token).get("/users/me"))
    replaced = [each.read_text()[:7] for each in file.parent.glob("games-replaced-*.db")]
    assert replaced == (["garbled"] if fault == "garbled" else [])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing.db", "no backup at"),
        ("diary.txt", "not a database"),
        ("recipes.db", "not a copy of a Parlour"),
        ("damaged.db", "damaged"),
        ("games.db", "the database itself"),
    ],
)
def test_what_is_no_good_copy_is_named_and_replaces_nothing(file, tmp_path, name, cause):
    whole = file.read_bytes()
    (tmp_path / "diary.txt").write_text("Dear diary, today I guessed 50.\n")
    (tmp_path / "damaged.db").write_bytes(whole[:-40_960] + b"\xff" * 40_960)
    with closing(sqlite3.connect(tmp_path / "recipes.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = set(tmp_path.iterdir())
    done = restore(tmp_path / name, file)
    assert (done.returncode, cause in done.stderr) == (1, True), done.stderr
    assert (file.read_bytes(), set(tmp_path.iterdir())) == (whole, before)
