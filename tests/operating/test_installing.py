"""Parlour as pip installs it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from support.api import ApiUser
from support.postgresql import free_port
from support.servers import running_server

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_wheel_from_a_git_url_serves_the_whole_app_from_any_folder_without_node(tmp_path):
    repository, site = tmp_path / "repository", tmp_path / "site"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    git = ("git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.org")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *step)

    # The dependencies are this environment's own, which saves downloading them again.
    pip = (sys.executable, "-m", "pip")
    url = f"git+{repository.as_uri()}"
    run(*pip, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", tmp_path, url)
    shutil.rmtree(repository)
    no_node = {"PATH": os.devnull, "PYTHONPATH": str(site)}
    (wheel,) = tmp_path.glob("*.whl")
    run(*pip, "install", "--no-deps", "--target", site, wheel, env=os.environ | no_node)
    where = run(sys.executable, "-c", "import parlour; print(parlour.__file__)", env=no_node)
    assert where.startswith(str(site))

    database = f"sqlite:///{tmp_path}/parlour.db"
    with running_server(database, command=[site / "bin/parlour"], env=no_node) as server:
        for page in ("/", "/docs"):
            script = re.search(r'/assets/[^"]+\.js', httpx.get(server.url + page).text)[0]
            assert httpx.get(server.url + script).status_code == 200
        for icon in httpx.get(f"{server.url}/manifest.webmanifest").json()["icons"]:
            assert httpx.get(f"{server.url}/{icon['src']}").content.startswith(b"\x89PNG")
        assert "Retry safely" in httpx.get(f"{server.url}/openapi.json").text
        player = ApiUser(server.url).as_guest()
        assert "_" in player.start("wheel")["board"]["template"]
        assert player.start("wheel", mode="nightmare", template="___")["question"].isalpha()
        assert len(player.start("mastermind", mode="nightmare")["question"]) == 4


@pytest.mark.parametrize("file", ["Dockerfile", "docker-compose.yml"])
@pytest.mark.parametrize("path", ["", "/games/"])
def test_the_containers_health_check_goes_past_a_proxy(new_app, file, path):
    (check,) = re.findall(r"import os, urllib.*health'\)", (ROOT / file).read_text())
    origin = new_app(root_path=path).url.removesuffix("/games")

    def passes(url):
        command = [sys.executable, "-c", check.replace("http://127.0.0.1:8000", url)]
        env = {"http_proxy": f"http://127.0.0.1:{free_port()}", "PARLOUR_ROOT_PATH": path}
        return subprocess.run(command, env=env, capture_output=True).returncode == 0

    assert passes(origin)
    assert not passes(f"{origin}/api")


@pytest.mark.parametrize(
    ("version", "will_do"),
    [
        (None, False),
        ("v20.18.3", False),
        ("v20.19.0", True),
        ("v21.7.3", False),
        ("v22.11.0", False),
        ("v22.12.0", True),
        ("v24.1.0", True),
    ],
)
def test_the_build_says_which_node_it_needs_before_it_fails(tmp_path, version, will_do):
    for program in ("node", "npm") if version else ():
        (tmp_path / program).write_text(f"#!/bin/sh\necho {version}\n")
        (tmp_path / program).chmod(0o755)
    for tool in ("sh", "find", "touch"):
        (tmp_path / tool).symlink_to(shutil.which(tool))
    # Its targets are elsewhere, so that it touches nothing of the checkout's.
    targets = [f"{name}={tmp_path}/{name}" for name in ("APP", "NODE_MODULES")]
    make = [shutil.which("make"), f"PYTHON={sys.executable}", *targets, f"{tmp_path}/APP"]
    wheel = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    for command in [make] if will_do else [make, wheel]:
        done = subprocess.run(command, cwd=ROOT, env={"PATH": tmp_path}, capture_output=True)
        says_which = b"Node 20.19 to 20.x, or 22.12 or later" in done.stderr
        assert (done.returncode == 0, says_which) == (will_do, not will_do), done.stderr
