"""Callers who stall, who are slow, and who all come at once."""

import socket
import time
from contextlib import ExitStack

import httpx
import pytest

from parlour.kit.web import connections
from parlour.server import listen
from support.api import ApiUser, ok
from support.challenges import Challenge
from support.processes import PARLOUR
from support.servers import running_server

CHECK_SECONDS = 0.4


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(connections, "CHECK_SECONDS", CHECK_SECONDS)


def connect(url):
    return socket.create_connection(("127.0.0.1", httpx.URL(url).port), timeout=60)


def head(path, length, token="", kind="application/json"):
    return (
        f"POST /api/v1{path} HTTP/1.1\r\nHost: parlour\r\nAuthorization: Bearer {token}\r\n"
        f"Content-Type: {kind}\r\nContent-Length: {length}\r\n\r\n"
    ).encode()


@pytest.mark.usefixtures("impatient")
def test_a_caller_who_stops_halfway_is_hung_up_on_and_a_stream_is_not(app, caplog):
    member = app.member()
    night = Challenge(member)
    beginnings = [
        b"",
        b"POST /api/v1/sess",
        head("/sessions", 100)[:-4],
        head("/sessions", 100, member.token) + b'{"game":',
        head("/packs", 1000, member.token, "multipart/form-data; boundary=b") + b"--b\r\n",
        head("/sessions", 10**6) + b'{"game":',  # It is answered before its body has come.
        b"GET /api/v1/health HTTP/1.1\r\nHost: parlour\r\n\r\nGET /api",
    ]
    with night.watch(member) as events, ExitStack() as stack:
        events.until("challenge")
        wires = [stack.enter_context(connect(app.url)) for _ in beginnings]
        for wire, beginning in zip(wires, beginnings, strict=True):
            wire.sendall(beginning)
        answers = [wire.makefile("rb").read()[:12] for wire in wires]
        assert answers == [b""] * 5 + [b"HTTP/1.1 413", b"HTTP/1.1 200"]
        ok(night.change(title="Still here"))
        events.until("challenge", lambda challenge: challenge["title"] == "Still here")
    assert caplog.text == ""


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("piece_bytes", [2048, 1])
def test_a_slow_upload_goes_on_for_as_long_as_it_takes_but_a_mere_drip_does_not(app, piece_bytes):
    def slowly(body):
        for start in range(0, len(body), piece_bytes):
            yield body[start : start + piece_bytes]
            time.sleep(CHECK_SECONDS / 10)  # The slowness is the subject.

    body, player = slowly(b'{"game": "number"}'.ljust(64_000)), app.guest()
    try:
        answer = player.post(
            "/sessions", content=body, headers={"Content-Type": "application/json"}
        )
    except httpx.TransportError:
        answer = None
    assert (answer and answer.status_code) == (201 if piece_bytes > 1 else None)


@pytest.mark.parametrize(("digits", "status"), [("2", b"201"), ("99999", b"413")])
def test_a_content_length_may_have_any_number_of_zeros_in_front(app, digits, status):
    with connect(app.url) as wire:
        wire.sendall(head("/auth/guest", "0" * 5000 + digits) + b"{}")
        assert wire.recv(12) == b"HTTP/1.1 " + status


def test_nagles_algorithm_is_off_whichever_loop_accepts_the_connection():
    with (
        listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_terminals_limit_of_256_open_files_does_not_limit_the_workers(tmp_path):
    command = ("sh", "-c", 'ulimit -Sn 256 && exec "$@"', "sh", PARLOUR)
    database = f"sqlite:///{tmp_path}/parlour.db"
    with (
        running_server(database, "--workers", 2, command=command) as server,
        ExitStack() as stack,
    ):
        token = ApiUser(server.url).as_guest().token
        # All are open at once, so one worker at least has more than 256.
        wires = [stack.enter_context(connect(server.url)) for _ in range(520)]
        for wire in wires:
            wire.sendall(head("/sessions", 17, token))
        for wire in wires:
            wire.sendall(b'{"game":"number"}')
        assert {wire.recv(12) for wire in wires} == {b"HTTP/1.1 201"}
        assert server.log.count("\n") == 1
