"""A request from a page that has fallen behind does nothing."""

from collections import Counter
from functools import partial

import pytest

from support.api import PASSWORD, at_once, ok, refused, unused_name

TOO_LOW = {"result": "too_low"}


@pytest.mark.parametrize("password", [PASSWORD, ""])
def test_a_request_that_carries_a_password_never_deletes_a_guest(guest, password):
    refused(guest.post("/users/me/delete", json={"password": password}), 401, "wrong_credentials")
    assert ok(guest.get("/users/me")) == guest.user


def test_a_page_that_names_another_user_than_its_cookie_has_is_refused(app, member, guest):
    cookie = {"Cookie": f"parlour_token={guest.token}"}
    page = app.anonymous(headers=cookie | {"Parlour-User": member.user["id"]})
    for answer in (
        page.get("/users/me/export"),
        page.post("/sessions", json={"game": "number"}),
        page.post("/users/me/delete", json={}),
        page.post("/auth/logout"),
        page.post("/auth/signup", json={"username": unused_name(), "password": PASSWORD}),
    ):
        refused(answer, 409, "user_changed")
        assert "set-cookie" not in answer.headers
    assert guest.all_of("/sessions") == []
    assert ok(page.get("/users/me", headers={"Parlour-User": guest.user["id"]})) == guest.user


def test_an_answer_to_a_question_that_another_device_has_answered_is_not_recorded(guest):
    game = guest.start("number", mode="nightmare")
    moved = ok(guest.move(game, "answers", feedback=TOO_LOW, version=0))
    late = guest.move(game, "answers", feedback={"result": "correct"}, version=0)
    refused(late, 409, "stale_move")
    take_back = f"/sessions/{game['id']}/answers/1"
    refused(guest.delete(take_back, params={"version": 0}), 409, "stale_move")
    assert guest.reload(game) == moved
    assert ok(guest.delete(take_back, params={"version": 1}))["turns"] == []
    refused(guest.move(game, "answers", feedback=TOO_LOW, version=0), 409, "stale_move")


@pytest.mark.parametrize(
    ("mode", "kind", "body"),
    [("classic", "guesses", {"guess": 1}), ("nightmare", "answers", {"feedback": TOO_LOW})],
)
@pytest.mark.both_databases
def test_of_moves_made_on_one_version_one_counts_and_its_retry_is_not_stale(
    guest, mode, kind, body
):
    game = guest.start("number", mode=mode)
    sends = [partial(guest.move, game, kind, f"key {n}", version=0, **body) for n in range(6)]
    statuses = [answer.status_code for answer in at_once(sends)]
    assert Counter(statuses) == {200: 1, 409: 5}
    assert len(ok(sends[statuses.index(200)]())["turns"]) == 1
    refused(guest.move(game, kind, version=7, **body), 409, "stale_move")
