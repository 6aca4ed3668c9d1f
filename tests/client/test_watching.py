"""The client's side of a stream of events."""

from contextlib import closing

import httpx
import pytest

from client.transport import respond_with
from parlour.client import ParlourError, Refused, ServerError


def break_after_one_event(deliver):
    def chunks(response):
        with closing(response):
            yield next(response.iter_raw())
            yield b'event: challenge\ndata: {"half an eve'
        raise httpx.ReadError("Connection reset by peer")

    response = deliver()
    return httpx.Response(200, headers=response.headers, content=chunks(response))


def test_a_broken_stream_is_opened_again_and_repeats_nothing(parlour, transport):
    night = parlour.challenges.create("number", pace="live")

    def after_a_round_has_opened(deliver):
        parlour.challenges.open_round(night.id, 1)
        return deliver()

    transport.interceptors += [break_after_one_event] * 2 + [after_a_round_has_opened]
    with closing(parlour.challenges.watch(night.id)) as events:
        assert next(events) == night
        assert next(events).round.number == 1
    assert len(transport.sent_to("/events")) == 3


def test_watching_what_cannot_be_watched_raises(parlour, transport):
    with pytest.raises(Refused, match="no such challenge"):
        next(parlour.challenges.watch("none"))
    with pytest.raises(ParlourError, match="not live"):
        next(parlour.challenges.live_games(parlour.challenges.create("number").id))
    transport.interceptors.append(respond_with(200, html="<h1>Log in to the Wi-Fi</h1>"))
    with pytest.raises(ServerError, match="not as Parlour does"):
        next(parlour.challenges.watch("any"))
