"""Parlour under a path, by itself and behind the committed nginx."""

import re
from urllib.parse import urljoin

import httpx
import pytest

from parlour.client import Client
from support.api import ApiUser, ok, refused
from support.nginx import running_nginx
from support.processes import run_parlour

pytestmark = pytest.mark.slow  # It needs the built app.


@pytest.fixture(params=["alone", "behind nginx"])
def url(request, new_app):
    """The setting has a slash at its end, as people write it."""
    url = new_app(root_path="/school/games/").url
    if request.param == "alone":
        yield url
    else:
        with running_nginx([urljoin(url, "/")[:-1]], root_path="/school/games/") as front:
            yield front


@pytest.mark.parametrize("page", ["/", "/challenges/a/manage", "/docs"])
def test_a_page_at_any_depth_names_files_that_are_under_the_path(url, page):
    files = re.findall(
        r'<(?:script|link|img) [^>]*(?:src|href)="([^"]+)"', httpx.get(url + page).text
    )
    assert len(files) > 2
    for file in (urljoin(url + page, name) for name in files):
        assert file.startswith(f"{url}/")
        assert "html" not in httpx.get(file).raise_for_status().headers["content-type"]


def test_the_installed_app_starts_under_the_path(url):
    address = f"{url}/manifest.webmanifest"
    manifest = httpx.get(address).json()
    assert urljoin(address, manifest["start_url"]) == f"{url}/"
    for icon in manifest["icons"]:
        assert httpx.get(urljoin(address, icon["src"])).headers["content-type"] == "image/png"


def test_the_cookie_a_location_and_the_document_have_the_path(url):
    player = ApiUser(url)
    welcome = player.post("/auth/guest")
    assert {cookie.path for cookie in welcome.cookies.jar} == {"/school/games"}
    started = player.post("/sessions", json={"game": "number"})
    assert ok(player.get(urljoin(url, started.headers["location"]))) == started.json()
    assert httpx.get(f"{url}/openapi.json").json()["servers"] == [{"url": "/school/games"}]
    refused(player.get("/nothing"), 404, "not_found")


@pytest.mark.parametrize("path", ["/", "/school/games"])
def test_the_bare_address_leads_to_the_home_page(url, path):
    assert httpx.get(urljoin(url, path), follow_redirects=True).url == f"{url}/"


@pytest.mark.parametrize("path", ["/api/v1/health", "/school/games-too/api/v1/health"])
def test_nothing_is_served_outside_the_path(url, path):
    assert not httpx.get(urljoin(url, path)).is_success


def test_the_terminal_plays_by_the_address_and_by_a_link(url):
    practice = run_parlour("play", "number", "--secret", 7, "--url", f"{url}/", typed="7\nn\n")
    assert "The secret: 7" in practice.stdout
    with Client(url) as host:
        challenge = host.challenges.create("number", secrets=[7])
        run_parlour("play", f"{url}/join/{challenge.code}", "--nickname", "Otter", typed="7\n")
        assert [(row.name, row.won) for row in host.challenges.standings(challenge.id)] == [
            ("Otter", 1)
        ]


def test_a_proxy_that_strips_the_path_is_told_so(new_app):
    answer = httpx.get(urljoin(new_app(root_path="/games").url, "/api/v1/health"))
    assert "Parlour is at /games/" in refused(answer, 404, "not_found")["detail"]


@pytest.mark.parametrize("path", ["games", "https://example.org/games", "/a/../b", '/a"b'])
def test_a_setting_that_is_no_path_stops_the_start(path):
    done = run_parlour("serve", "--port", 0, env={"PARLOUR_ROOT_PATH": path})
    assert (done.returncode, "PARLOUR_ROOT_PATH" in done.stderr) == (1, True)
