"""A browser sends a host's cookies to all its ports, and so to every Parlour there."""

import pytest

from support.api import ok


@pytest.fixture
def browser(app):
    with app.anonymous() as client:
        yield client


def who(browser, app):
    user = ok(browser.get(f"{app.url}/api/v1/auth/whoami"))["user"]
    return user and user["id"]


def come_in(browser, app):
    return ok(browser.post(f"{app.url}/api/v1/auth/guest"), 201)["user"]["id"]


def hold_cookie_of_1_1_0(browser, user):
    browser.cookies.set("parlour_token", user.token, domain="127.0.0.1")


@pytest.mark.both_databases
def test_playing_on_one_leaves_the_others_guest(browser, new_app):
    home, school = new_app(empty=True), new_app(empty=True)
    guests = [come_in(browser, home), come_in(browser, school)]
    assert [who(browser, home), who(browser, school)] == guests
    ok(browser.post(f"{school.url}/api/v1/auth/logout"), 204)
    assert [who(browser, home), who(browser, school)] == [guests[0], None]


def test_a_cookie_from_1_1_0_stays_who_it_is_whatever_happens_at_the_other(browser, app, new_app):
    other, guest = new_app(empty=True), app.guest()
    hold_cookie_of_1_1_0(browser, guest)
    come_in(browser, other)
    ok(browser.post(f"{other.url}/api/v1/auth/logout"), 204)
    assert who(browser, app) == guest.user["id"]
    browser.cookies.delete("parlour_token")  # It expires, or a 1.1.0 next door writes over it.
    assert who(browser, app) == guest.user["id"]


def test_logging_out_does_not_bring_back_the_account_in_a_cookie_from_1_1_0(browser, app):
    teacher, pupil = app.member(), app.member()
    hold_cookie_of_1_1_0(browser, teacher)
    ok(browser.log_in(pupil.user["username"]))
    ok(browser.post("/auth/logout"), 204)
    assert who(browser, app) is None
