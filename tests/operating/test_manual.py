"""Every example in the manual, run as its reader would run it: a page at a time, in order."""

import os
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest
import typer

from parlour.cli import app as command_line
from support.api import PASSWORD, ApiUser
from support.challenges import Challenge
from support.nginx import running_site
from support.processes import PARLOUR, TIMEOUT_SECONDS, run_parlour
from support.releases import RELEASES
from support.servers import find_or_skip, running_server

ROOT = Path(__file__).parents[2]
PAGES = {page.name: page for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}
KEEP_VARIABLES = "(export -p | grep -v '^declare -[a-z]*r'; declare -f) > vars"


@dataclass
class Block:
    language: str
    file: str  # A block with a name is saved, not run.
    text: str


def blocks(page):
    text = PAGES.get(page, page).read_text("utf-8")
    found = re.findall(r"^```(\w*) ?(.*)\n((?s:.*?))^```", text, re.M)
    return [Block(*parts) for parts in found]


def promised(block):
    """The lines that a block says it prints."""
    if block.language == "console":
        return block.text.splitlines()[1:]
    return re.findall(r"^(?:# | *print\(.*  # )(.*)", block.text, re.M)


def without_times(lines):
    return [re.sub(r"(±.*?) +\d+\.\d{3}$", r"\1", line) for line in lines]


class Reader:
    """Runs blocks in one folder. A shell's variables last from one block to the next."""

    def __init__(self, url, folder):
        self.url, self.folder, self.code = url, folder, ""

    def run(self, block):
        text = block.text.replace("http://localhost:8000", self.url)
        text = text.replace("PERSONAL-CODE", self.code)
        bash = ["bash", "-aeuo", "pipefail", "-c"]
        command = {
            "python": [sys.executable, "-c", text],
            "js": ["node", "--input-type=module", "-e", f"{text}; if (!game.id) throw game"],
            "console": [*bash, text.partition("\n")[0].removeprefix("$ ") + " 2>&1"],
            "bash": [*bash, f"touch vars; . ./vars\n{text}\n{KEEP_VARIABLES}"],
        }[block.language]
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=os.environ | {"PATH": f"{Path(PARLOUR).parent}:{os.environ['PATH']}"},
            capture_output=True,
            text=True,
            timeout=TIMEOUT_SECONDS,
        )
        assert done.returncode == 0, f"{text}\n{done.stdout}{done.stderr}"
        self.code = next(iter(re.findall(r"^Otter (\S+)$", done.stdout, re.M)), self.code)
        return done.stdout.splitlines()


def to_run(page):
    """`sh` blocks install things or run for ever, and they and nginx have tests of their own."""
    return [block for block in blocks(page) if block.language not in ("sh", "nginx")]


@pytest.mark.parametrize("page", sorted(filter(to_run, PAGES)))
def test_a_pages_examples_run_and_print_what_it_says(page, new_app, tmp_path):
    for program in ("curl", "jq", "node"):
        find_or_skip(program)
    reader = Reader(new_app(root_path="/games").url, tmp_path)
    for block in to_run(page):
        if block.file:
            (tmp_path / block.file).write_text(block.text, "utf-8")
            continue
        printed = reader.run(block)
        if expected := promised(block):
            assert without_times(printed) == without_times(expected)


def test_the_programs_in_the_manual_of_1_1_0_still_set_sit_and_mark_an_exam(new_app, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    reader = Reader(new_app().url, tmp_path)
    printed = [reader.run(block) for block in blocks(RELEASES / "1.1.0/examples.md")]
    assert [line.split()[:2] for line in printed[2]] == [["Otter", "250"], ["Heron", "0"]]
    assert "Otter" in (tmp_path / "marks.csv").read_text("utf-8")


def parlour_commands(page):
    lines = [line for b in blocks(page) if b.language == "sh" for line in b.text.splitlines()]
    found = [re.match(r"(?:\S+=\S+ )?(?:\S*/)?parlour (.*)", line) for line in lines]
    return [shlex.split(match[1], comments=True) for match in found if match]


@pytest.mark.parametrize("page", sorted(filter(parlour_commands, PAGES)))
def test_every_command_that_a_page_shows_is_understood(page):
    for arguments in parlour_commands(page):
        command = typer.main.get_command(command_line)
        while hasattr(command, "commands"):
            command = command.commands[arguments.pop(0)]
        command.make_context("parlour", arguments)


def test_the_operators_commands_work_in_a_process_that_has_loaded_nothing_else(tmp_path):
    database = f"sqlite:///{tmp_path}/parlour.db"
    with running_server(database) as server:
        Challenge(ApiUser(server.url).as_guest(), rounds=2)
    for arguments in parlour_commands("operating.md"):
        if arguments[0] != "serve":
            done = run_parlour(
                *arguments,
                *["--yes"] * ("delete" in arguments),
                typed=f"{PASSWORD}\n",
                env={"PARLOUR_DATABASE_URL": database},
                cwd=tmp_path,
                command=[PARLOUR],
            )
            assert done.returncode == 0, done.stderr
    assert (tmp_path / "copy.db").exists()


@pytest.mark.parametrize("path", ["", "/games"])
def test_the_manuals_proxy_passes_on_pages_moves_and_events(new_app, path):
    (location,) = [block.text for block in blocks("operating.md") if block.language == "nginx"]
    origin = new_app(root_path=path).url.removesuffix("/games")
    location = location.replace("http://127.0.0.1:8000", origin)
    location = location.replace("location / {", f"location {path}/ {{")
    with running_site(lambda port: f"server {{ listen 127.0.0.1:{port}; {location} }}") as front:
        assert f'src="{path}/assets/' in httpx.get(f"{front}{path}/rules").text
        host = ApiUser(front + path).as_guest()
        night = Challenge(host, "number", pace="live", secrets=[7])
        with night.watch(host) as heard:
            night.open_round(1)
            assert heard.until("challenge", lambda challenge: challenge["round"])


@pytest.mark.parametrize("page", sorted(PAGES))
def test_every_link_on_a_page_leads_somewhere(page):
    text = PAGES[page].read_text("utf-8")
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = PAGES[page].parent / name if name else PAGES[page]
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w-]", "", each.replace(" ", "-")) for each in headings]
