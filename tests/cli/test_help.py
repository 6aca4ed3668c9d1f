import pytest

from parlour import __version__
from support.processes import run_parlour

HEAVY = {"fastapi", "uvicorn", "sqlalchemy", "numpy"}


def output_and_imports(*arguments):
    done = run_parlour(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0, done.stderr
    imports = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imports
    return done.stdout, imports


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--help"], "play"),
        (["--version"], f"parlour {__version__}\n"),
        (["play", "--help"], "--nightmare"),
        (["bot", "compare", "--help"], "--phrases"),
    ],
)
def test_help_and_version_load_neither_the_server_nor_the_client(arguments, expected):
    output, imports = output_and_imports(*arguments)
    assert expected in output
    assert not imports & (HEAVY | {"httpx"})


@pytest.mark.parametrize("command", [["play"], ["bot", "compare"]])
def test_help_names_the_easy_level(command):
    assert "easy" in run_parlour(*command, "--help").stdout


@pytest.mark.parametrize("group", [[], ["bot"], ["phrases"], ["users"]])
def test_no_summary_in_a_list_of_commands_is_cut_short(group):
    listed = run_parlour(*group, "--help", env={"COLUMNS": "80"}).stdout.split("Commands:")[1]
    assert "..." not in listed


def test_playing_on_a_server_does_not_load_one(server):
    output, imports = output_and_imports("play", "--url", server.url)
    assert "What shall we play?" in output
    assert not imports & HEAVY
