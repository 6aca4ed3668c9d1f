"""nginx in front of the API, as docker-compose.yml has it. tests/browser plays through it too."""

import re

import httpx
import pytest

from parlour.kit.web.headers import SECURITY_HEADERS
from support.api import ApiUser, ok, refused
from support.apps import rows_by_table
from support.challenges import Challenge
from support.nginx import running_nginx
from support.postgresql import free_port


@pytest.fixture(scope="module")
def front(server):
    with running_nginx([server.url]) as url:
        yield url


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_nginx_answers_with_the_same_files_and_headers_as_the_server(server, front, scheme):
    script = re.search(r'/assets/[^"]+\.js', httpx.get(front).text)[0]
    names = [*SECURITY_HEADERS, "strict-transport-security", "cache-control", "content-encoding"]
    for path in ("/", "/games/abc", "/docs", script, "/openapi.json", "/api/v1/games"):
        ours, its = (
            httpx.get(url + path, headers={"X-Forwarded-Proto": scheme})
            for url in (server.url, front)
        )
        assert (its.status_code, its.text) == (200, ours.text)
        assert [its.headers.get(name) for name in names] == [ours.headers.get(n) for n in names]
    for path, kind in {
        "manifest.webmanifest": "manifest+json",
        "service-worker.js": "script",
    }.items():
        headers = httpx.get(f"{front}/{path}").headers
        assert (headers["content-type"].endswith(kind), headers["cache-control"]) == (
            True,
            "no-cache",
        )
    missing = httpx.get(f"{front}/assets/gone.js")
    assert (missing.status_code, missing.headers["cache-control"]) == (404, "no-cache")


def test_origin_checks_and_uploads_work_through_nginx(front):
    ok(ApiUser(front).post("/auth/guest", headers={"Origin": front}), 201)
    refused(
        ApiUser(front).post("/auth/guest", headers={"Origin": "http://a.example"}),
        403,
        "cross_site",
    )
    member = ApiUser(front).sign_up()
    ok(member.upload(b"Plain sailing\n" + (b" " * 1000 + b"\n") * 3000), 201)
    refused(member.upload(b"a" * 7 * 2**20), 413, "too_large")


def test_events_pass_through_nginx_as_they_come(front):
    night = Challenge(ApiUser(front).as_guest(), pace="live")
    with night.watch(night.author) as events:
        assert events.headers["X-Accel-Buffering"] == "no"
        assert events.until("challenge")["round"] is None
        ok(night.open_round(1))
        assert events.until("challenge")["round"]["open"]


def test_the_api_sees_the_clients_real_address_and_only_a_trusted_proxy_can_name_another(new_app):
    app = new_app(trusted_proxies="*")

    def addresses_seen_after(source, claim):
        with httpx.HTTPTransport(local_address=source) as transport:
            ApiUser(front, transport=transport, headers={"X-Forwarded-For": claim}).as_guest()
        return len(rows_by_table(app.database_url)["counters"]) / 2  # its own, and its visitor's

    with running_nginx([app.url]) as front:
        assert addresses_seen_after("127.0.0.2", claim="192.0.2.1") == 1
        assert addresses_seen_after("127.0.0.2", claim="192.0.2.2") == 1
        assert addresses_seen_after("127.0.0.3", claim="192.0.2.2") == 2
        assert addresses_seen_after("127.0.0.9", claim="127.0.0.3") == 2


def test_with_no_server_behind_it_nginx_answers_unavailable():
    with running_nginx([f"http://127.0.0.1:{free_port()}"]) as front:
        answer = ApiUser(front).post("/auth/guest")
    refused(answer, 503, "unavailable")
    assert answer.headers["retry-after"] == "1"


def test_nginx_logs_each_request_and_no_personal_code(tmp_path):
    with running_nginx([f"http://127.0.0.1:{free_port()}"], logs=tmp_path) as front:
        page = f"{front}/join/H4XN9CMT7E"
        for url in (page, f"{front}/assets/gone.js", f"{front}/api/v1/server"):
            httpx.get(url, headers={"Referer": page})
    logged = "".join(file.read_text() for file in tmp_path.iterdir())
    assert "H4XN9CMT7E" not in logged
    assert re.findall(r"GET (\d+)", logged)[-3:] == ["200", "404", "503"]
