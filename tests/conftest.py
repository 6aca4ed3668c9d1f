import os
import shutil
import time
from contextlib import ExitStack

import pytest

import support.preloaded  # noqa: F401
from parlour.kit.database.migrate import migrate
from support.apps import running_app
from support.postgresql import find_programs, running_cluster
from support.servers import running_server


def pytest_generate_tests(metafunc):
    if "new_database" in metafunc.fixturenames:
        kinds = ["sqlite"]
        if metafunc.definition.get_closest_marker("both_databases"):
            kinds.append(pytest.param("postgresql", marks=pytest.mark.slow))
        metafunc.parametrize("new_database", kinds, indirect=True, scope="session")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skipped test is a failure: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def away_from_the_users_data(tmp_path_factory):
    """No test, and no command that one runs, sees the user's settings, data or time zone."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("PARLOUR_")]:
            patch.delenv(name)
        for kind in ("DATA", "CONFIG", "STATE"):
            patch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
        patch.setenv("TZ", "UTC")
        time.tzset()
        yield


@pytest.fixture(scope="session")
def cluster():
    if not find_programs():
        pytest.skip("PostgreSQL is not installed, so this ran on SQLite alone.")
    with running_cluster() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def new_database(request, tmp_path_factory):
    """Makes a database and gives its URL. It is SQLite, but for `both_databases`.

    Unless it must be `empty`, it is a copy of one that has been migrated.
    """
    cluster = request.param == "postgresql" and request.getfixturevalue("cluster")

    def make(empty=False):
        if cluster:
            return cluster.new_database("" if empty else f"TEMPLATE {template.split('/')[-1]}")
        file = tmp_path_factory.mktemp("database") / "parlour.db"
        if not empty:
            shutil.copy(template.removeprefix("sqlite:///"), file)
        return f"sqlite:///{file}"

    template = make(empty=True)
    migrate(template)
    return make


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running_server(f"sqlite:///{tmp_path_factory.mktemp('server')}/parlour.db") as server:
        yield server


@pytest.fixture(scope="session")
def app(new_database):
    """Shared by many tests, so leave its clock alone."""
    with running_app(new_database(), processes=True, rate_limits=False) as app:
        yield app


@pytest.fixture
def new_app(new_database):
    """Opens a server for this test alone, with the default settings but for those given."""
    with ExitStack() as stack:

        def open_app(empty=False, **settings):
            return stack.enter_context(running_app(new_database(empty), **settings))

        yield open_app
