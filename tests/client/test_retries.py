import time
from email.utils import formatdate

import pytest

from client.transport import PASSWORD, drop_response, reject, respond_with, unused_name
from parlour.client import Client, ConnectionFailed, ParlourError, Refused, ServerError


def keys_of(requests):
    return [request.headers["Idempotency-Key"] for request in requests]


def test_a_guess_whose_answer_is_lost_counts_once(parlour, transport, pauses):
    game = parlour.start("number", secret=75)
    transport.interceptors = [drop_response, drop_response]
    game = parlour.guess(game, 50)

    assert [turn.guess for turn in parlour.session(game.id).turns] == [50]
    assert game.tries_left == 4
    first, second, third = keys_of(transport.sent_to("/guesses"))
    assert first == second == third


def test_a_start_whose_answer_is_lost_makes_one_game(parlour, transport, pauses):
    parlour.account.become_guest()
    transport.interceptors = [drop_response]
    game = parlour.start("wheel")
    assert [each.id for each in parlour.sessions()] == [game.id]


def test_a_signup_a_pack_and_a_challenge_survive_a_lost_answer(parlour, transport, pauses):
    for write in (
        lambda: parlour.account.sign_up(unused_name(), PASSWORD),
        lambda: parlour.packs.upload(b"Plain sailing"),
        lambda: parlour.challenges.create("number"),
    ):
        transport.interceptors = [drop_response]
        write()
    export = parlour.account.export()
    assert (export.user.guest, len(export.packs), len(export.challenges)) == (False, 1, 1)


def test_every_other_move_survives_a_lost_answer_too(parlour, transport, pauses):
    def despite_a_loss(move, game, *arguments):
        transport.interceptors = [drop_response]
        moved = move(game, *arguments)
        assert moved.version == game.version + 1
        return moved

    despite_a_loss(parlour.forfeit, despite_a_loss(parlour.hint, parlour.start("number")))
    game = parlour.start("number", mode="nightmare")
    game = despite_a_loss(parlour.answer, game, {"result": "too_low"})
    game = despite_a_loss(parlour.take_back, game, 1)
    game = despite_a_loss(parlour.answer, game, {"result": "correct"})
    despite_a_loss(parlour.reveal, game, game.secret)


def test_the_same_guess_made_twice_on_purpose_counts_twice(parlour):
    game = parlour.start("number", secret=75)
    parlour.guess(game, 50)
    assert parlour.guess(game, 50).tries_left == 3


def test_a_busy_server_is_left_alone_for_as_long_as_it_asks(parlour, transport, pauses):
    game = parlour.start("number", secret=75)
    transport.interceptors = [reject(429, retry_after=7), reject(503, retry_after=2)]

    assert parlour.guess(game, 75).status == "won"
    assert pauses == [7, 2]
    assert len(set(keys_of(transport.sent_to("/guesses")))) == 1


def test_a_proxy_may_give_its_retry_after_as_a_date(parlour, transport, pauses):
    later = formatdate(time.time() + 20, usegmt=True)
    transport.interceptors = [respond_with(503, text="Back soon", headers={"Retry-After": later})]
    assert parlour.health().status == "ok"
    assert pauses == [pytest.approx(20, abs=9)]


@pytest.mark.parametrize("header", ["soon", "-3", "nan", "Fri, 25 Dec 99999999999 10:00:00 GMT"])
def test_an_unreadable_retry_after_gets_the_usual_pause(parlour, transport, pauses, header):
    transport.interceptors = [reject(503, header)]
    parlour.health()
    assert pauses == [pytest.approx(0.25, abs=0.07)]


def test_a_wait_that_would_pass_the_bound_is_not_begun(parlour, transport, pauses):
    transport.interceptors = [reject(429, 20), reject(429, 20)]
    with pytest.raises(Refused) as raised:
        parlour.health()
    assert (raised.value.code, raised.value.retry_after) == ("rate_limited", 20)
    assert pauses == [20]


def test_pauses_grow_until_the_client_gives_up(server, transport, pauses):
    transport.interceptors = [drop_response] * 9
    with (
        Client(server.url, retries=3, transport=transport) as parlour,
        pytest.raises(ConnectionFailed),
    ):
        parlour.health()
    assert len(transport.requests) == 4
    assert pauses[0] < pauses[1] < pauses[2]


def test_a_refusal_or_a_bug_is_not_tried_again(parlour, transport, pauses):
    game = parlour.start("number")
    with pytest.raises(Refused):
        parlour.guess(game, 0)
    transport.interceptors = [
        respond_with(500, json={"code": "internal_error", "detail": "A bug."})
    ]
    with pytest.raises(ServerError, match="A bug"):
        parlour.guess(game, 1)
    assert len(transport.sent_to("/guesses")) == 2


@pytest.mark.parametrize("interceptor", [drop_response, reject(429, 1), reject(503, 1)])
@pytest.mark.parametrize(
    "write",
    [
        lambda parlour: parlour.account.become_guest(),
        lambda parlour: parlour.account.log_in(unused_name(), PASSWORD),
        lambda parlour: parlour.packs.delete("missing"),
        lambda parlour: parlour.log_visit("home"),
    ],
    ids=["guest", "login", "delete", "visit"],
)
def test_a_write_that_takes_no_key_is_never_sent_again(
    parlour, transport, pauses, write, interceptor
):
    parlour.account.become_guest()
    transport.requests.clear()
    transport.interceptors = [interceptor]
    with pytest.raises(ParlourError):
        write(parlour)
    assert len(transport.requests) == 1
