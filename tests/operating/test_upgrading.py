"""Who may change a database's schema, and the way back."""

import re
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from parlour.errors import SetupError
from parlour.kit.database.migrate import migrate
from support.api import PASSWORD, ApiUser, ok, refused
from support.apps import connected, rows_by_table
from support.processes import run_parlour
from support.releases import RELEASES, restore
from support.servers import running_server


def version_of(database):
    with connected(database) as connection:
        return connection.scalar(text("SELECT version_num FROM alembic_version"))


@pytest.mark.both_databases
@pytest.mark.parametrize("command", ["users list", "users create ada", "prune", "status"])
def test_a_command_leaves_an_older_releases_database_alone_and_says_what_to_do(
    new_database, command
):
    restore(RELEASES / "1.1.0", database := new_database(empty=True))
    before = rows_by_table(database)
    done = run_parlour(*command.split(), "--database", database, typed=f"{PASSWORD}\n")
    assert (done.returncode, done.stdout) == (1, "")
    assert "parlour serve" in done.stderr
    assert (version_of(database), rows_by_table(database)) == ("0010", before)


def test_an_upgrade_from_1_1_0_is_rolled_back_from_the_copy_that_it_kept(new_database):
    kept = restore(RELEASES / "1.1.0", database := new_database(empty=True))
    before = rows_by_table(database)
    with running_server(database, env={"PARLOUR_BACKUPS": "off"}) as server:
        ok(ApiUser(server.url).log_in(*kept["login"]))
        newcomer = ApiUser(server.url).as_guest().user["id"]
        copy = re.search("A copy from before is at (.*)", server.log)[1]
    assert version_of(database) != "0010"

    done = run_parlour("restore", copy, "--database", database)
    assert (version_of(database), rows_by_table(database)) == ("0010", before)
    replaced = re.search("which is at (.*)", done.stdout)[1]
    assert newcomer in [user.id for user in rows_by_table(f"sqlite:///{replaced}")["users"]]


def test_an_upgrade_that_can_keep_no_copy_is_not_made(tmp_path):
    restore(RELEASES / "1.1.0", database := f"sqlite:///{tmp_path}/parlour.db")
    (tmp_path / "backups").write_text("a file, where a folder should be")
    with pytest.raises(SetupError, match="backups"):
        migrate(database)
    assert version_of(database) == "0010"


def test_an_upgrade_that_fails_changes_nothing_and_leaves_no_copy(tmp_path):
    restore(RELEASES / "1.1.0", database := f"sqlite:///{tmp_path}/parlour.db")
    with connected(database) as connection:
        connection.execute(text("CREATE TABLE installation (in_the_way)"))
    with pytest.raises(SetupError, match="already exists"):
        migrate(database)
    assert (version_of(database), list((tmp_path / "backups").iterdir())) == ("0010", [])


def test_the_terminal_upgrades_its_own_file_but_not_under_a_server(tmp_path):
    (tmp_path / "parlour").mkdir()
    file = tmp_path / "parlour/parlour.db"
    restore(RELEASES / "1.1.0", database := f"sqlite:///{file}")
    env = {"XDG_DATA_HOME": str(tmp_path)}
    with closing(sqlite3.connect(file)) as old_server:
        old_server.executescript("PRAGMA journal_mode = WAL; SELECT count(*) FROM users")
        assert "parlour serve" in run_parlour("scores", env=env).stderr
    assert version_of(database) == "0010"
    assert "A copy from before is at" in run_parlour("scores", env=env).stderr
    assert version_of(database) != "0010"


@pytest.mark.both_databases
def test_health_fails_once_the_schema_is_another_releases(new_app):
    app = new_app()
    ok(app.anonymous().get("/health"))
    with connected(app.database_url) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    problem = refused(app.anonymous().get("/health"), 503, "unavailable")
    assert "Another release" in problem["detail"]
