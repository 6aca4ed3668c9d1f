"""Proxies, certificates, and a password in the address."""

import gc
import os
import select
import socket
import threading
from base64 import b64encode
from contextlib import contextmanager

import httpx
import pytest

from parlour.client import Client, ConnectionFailed, ParlourError


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def closed_port():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{not_listening.getsockname()[1]}"


@contextmanager
def socks_proxy(server_url):
    """Relays one connection to the server, or without one hangs up. Gives what it was asked for."""
    asked = []

    def serve():
        with listener.accept()[0] as client:
            client.recv(99)
            if server_url is None:
                return
            client.sendall(b"\5\0")
            asked.append(client.recv(99)[5:-2])
            client.sendall(b"\5\0\0\1" + bytes(6))
            with socket.create_connection(("127.0.0.1", httpx.URL(server_url).port)) as server:
                other = {client: server, server: client}
                while data := (ready := select.select(other, [], [])[0][0]).recv(65536):
                    other[ready].sendall(data)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield f"socks5://127.0.0.1:{listener.getsockname()[1]}", asked


def test_a_socks_proxy_carries_a_game(server, monkeypatch):
    with socks_proxy(server.url) as (proxy, asked):
        monkeypatch.setenv("ALL_PROXY", proxy)
        with Client(server.url.replace("127.0.0.1", "localhost")) as parlour:
            assert parlour.guess(parlour.start("number", secret=7), 7).status == "won"
    assert asked == [b"localhost"]


@pytest.mark.filterwarnings("ignore::ResourceWarning")  # httpcore drops that socket unclosed.
def test_a_proxy_that_is_not_there_or_hangs_up_is_named(server, closed_port, monkeypatch):
    with socks_proxy(None) as (hangs_up, _):
        for proxy in (hangs_up, f"socks5://ann:hush@{closed_port}", f"ann:hush@{closed_port}"):
            monkeypatch.setenv("ALL_PROXY", proxy)
            with (
                Client(server.url, retries=0) as parlour,
                pytest.raises(ConnectionFailed) as raised,
            ):
                parlour.health()
            assert "through the proxy in ALL_PROXY" in raised.value.detail
            assert "hush" not in raised.value.detail
    gc.collect()


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("ALL_PROXY", "socks4://ann:hush@{}"),
        ("HTTP_PROXY", "http://ann:hush/@{}"),
        ("SSL_CERT_FILE", "/no/such/file"),
        ("SSL_CERT_FILE", __file__),
    ],
)
def test_a_setting_that_cannot_be_used_is_named(server, closed_port, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value.format(closed_port))
    with pytest.raises(ParlourError, match=variable) as raised:
        Client(server.url)
    assert raised.value.code == "invalid_environment"
    assert "hush" not in raised.value.detail


@pytest.mark.parametrize(
    ("variable", "no_proxy"), [("HTTPS_PROXY", ""), ("ALL_PROXY", "[::1], fe80::/10, 127.0.0.1")]
)
def test_a_proxy_for_other_servers_is_no_obstacle(
    server, closed_port, monkeypatch, variable, no_proxy
):
    monkeypatch.setenv(variable, f"socks4://{closed_port}")
    monkeypatch.setenv("NO_PROXY", no_proxy)
    with Client(server.url) as parlour:
        assert parlour.health().status == "ok"


def test_a_password_in_the_address_is_sent_only_until_there_is_a_token(server):
    sent = []

    class Recording(httpx.HTTPTransport):
        def handle_request(self, request):
            sent.append(request.headers["Authorization"])
            return super().handle_request(request)

    with Client(server.url.replace("//", "//ann:hu%40sh@"), transport=Recording()) as parlour:
        assert parlour.start("number").status == "playing"
        assert sent == [f"Basic {b64encode(b'ann:hu@sh').decode()}", f"Bearer {parlour.token}"]
        assert parlour.url == server.url


@pytest.mark.parametrize(
    "url",
    [
        "http://ann:hush@{}",
        "http://ann:a@hush@{}",
        "http://ann:12/hush@{}",
        "http://ann:#hush@{}",
        "http://ann:hush@{}?a=1",
        "ann:hush@{}",
    ],
)
def test_no_error_repeats_the_password(closed_port, url):
    with (
        pytest.raises(ParlourError, match=closed_port) as raised,
        Client(url.format(closed_port), retries=0) as parlour,
    ):
        parlour.health()
    assert "hush" not in raised.value.detail
