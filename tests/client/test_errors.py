import pickle
import socket

import pytest

from client.transport import respond_with
from parlour.client import Client, ConnectionFailed, ParlourError, Refused, ServerError


def test_a_refusal_carries_its_code_and_detail_even_between_processes(parlour):
    with pytest.raises(Refused) as raised:
        parlour.guess(parlour.start("number"), 500)
    for refusal in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert (refusal.status, refusal.code) == (422, "invalid_guess")
        assert str(refusal) == refusal.detail == "Give a whole number from 1 to 100."


def test_an_invalid_request_names_its_field(parlour):
    with pytest.raises(Refused) as raised:
        parlour.start("number", level="impossible")
    assert [error.field for error in raised.value.errors] == ["level"]


def test_a_contradiction_names_its_turns(parlour):
    game = parlour.start("wheel", mode="nightmare", template="____")
    game = parlour.answer(game, {"positions": [0]})
    with pytest.raises(Refused) as raised:
        parlour.answer(game, {"positions": [0]})
    assert (raised.value.code, raised.value.conflicts) == ("contradiction", [1, 2])


def test_a_code_from_a_newer_server_is_passed_on(parlour, transport):
    transport.interceptors = [
        respond_with(409, json={"code": "too_keen", "detail": "Steady.", "new": 1})
    ]
    with pytest.raises(Refused) as raised:
        parlour.health()
    assert (raised.value.code, raised.value.detail) == ("too_keen", "Steady.")


@pytest.mark.parametrize(
    ("status", "response"),
    [
        (502, {"html": "<h1>Bad Gateway</h1>"}),
        (413, {"content": b"\xff\xfe"}),
        (404, {"json": {"detail": "Not Found"}}),
        (403, {"json": ["no"]}),
        (308, {"headers": {"Location": "/elsewhere"}}),
        (200, {"html": "Welcome to the hotel's network"}),
    ],
)
def test_an_answer_that_is_not_parlours_is_a_server_error(parlour, transport, status, response):
    transport.interceptors = [respond_with(status, **response)]
    with pytest.raises(ServerError, match=str(status)) as raised:
        parlour.account.become_guest()
    assert (raised.value.code, raised.value.status) == ("unexpected_response", status)


def test_an_unreachable_server_is_named(pauses):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}"
        with Client(url) as parlour, pytest.raises(ConnectionFailed, match=url) as raised:
            parlour.health()
    assert raised.value.code == "connection_failed"


@pytest.mark.parametrize(
    "url", ["", "localhost:8000", "ftp://localhost", "http://", "http://a:b", "http://a..b"]
)
def test_what_cannot_be_an_address_is_refused_at_once(url):
    with pytest.raises(ParlourError) as raised:
        Client(url)
    assert raised.value.code == "invalid_url"


@pytest.mark.parametrize("token", ["hush\nhush", "hush…"])
def test_what_cannot_be_a_token_is_refused_and_not_repeated(server, token):
    with pytest.raises(ParlourError) as raised:
        Client(server.url, token)
    assert raised.value.code == "invalid_token"
    assert "hush" not in raised.value.detail


def test_an_unknown_token_is_not_swapped_for_a_guest(parlour):
    parlour.token = "parlour_unknown"
    with pytest.raises(Refused) as raised:
        parlour.start("number")
    assert raised.value.code == "unauthenticated"


def test_the_address_of_the_api_serves_as_that_of_its_server(server):
    with Client(f"{server.url}/api/v1/") as parlour:
        assert (parlour.url, parlour.health().status) == (server.url, "ok")
