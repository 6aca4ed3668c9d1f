"""A guest carries on from a second device."""

from functools import partial

import pytest

from support.api import ApiUser, at_once, ok, refused
from support.groups import Group

pytestmark = pytest.mark.both_databases


def code_of(guest):
    return ok(guest.post("/auth/device-code"), 201)["code"]


def join(device, code, **more):
    return device.post("/join", json={"code": code, **more})


def test_one_device_gets_in_by_a_code_and_both_are_then_the_same_guest(app, guest):
    game, code = guest.start("number"), code_of(guest)
    answers = at_once([partial(join, app.anonymous(), code.lower()) for _ in range(4)])
    assert sorted(answer.status_code for answer in answers) == [200, 404, 404, 404]
    (token,) = (answer.json()["token"] for answer in answers if answer.status_code == 200)
    assert ApiUser(app.url, token).forfeit(game) == guest.reload(game)


def test_a_browser_that_lost_the_answer_may_ask_again_and_no_other(app, guest):
    code, phone, other = code_of(guest), app.anonymous(), app.anonymous()
    phone.cookies.set("parlour_device", "a phone")
    other.cookies.set("parlour_device", "another")
    assert ok(join(phone, code))["name"] == ok(join(phone, code))["name"] == guest.user["username"]
    refused(join(other, code), 404, "not_found")


@pytest.mark.parametrize("since", ["ten minutes", "a new code", "a signup"])
def test_a_code_ends(new_app, since):
    app = new_app()
    guest = app.guest()
    code = code_of(guest)
    {
        "ten minutes": partial(app.clock.advance, minutes=10),
        "a new code": partial(code_of, guest),
        "a signup": guest.sign_up,
    }[since]()
    assert "Make a new one" in refused(join(app.anonymous(), code), 404, "not_found")["detail"]


def test_neither_an_account_nor_a_pupil_can_make_one(member):
    for user in (member, Group(member, "Otter").pupil("Otter")):
        refused(user.post("/auth/device-code"), 403, "not_allowed")
