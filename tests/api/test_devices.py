"""One login for each browser: who gives way, who is kept, and what the device has shown."""

import httpx
import pytest

from support.api import PASSWORD, ApiUser, ok, refused, unused_name
from support.challenges import Challenge, column

pytestmark = pytest.mark.both_databases


class Browser(ApiUser):
    """It goes by its cookies alone."""

    def who(self):
        return ok(self.get("/auth/whoami"))["user"]

    def new_guest(self):
        self.switch()
        ok(self.post("/auth/guest"), 201)
        return self.who()["id"]

    def switch(self, guest=None):
        ok(self.post("/auth/switch", json={"guest": guest}), 204)

    def guests(self, **query):
        return self.all_of("/auth/guests", limit=1, **query)


@pytest.fixture
def tablet(app):
    return Browser(app.url)


def code_of(challenge):
    return challenge.players()[0]["code"]


@pytest.mark.parametrize("way", ["a personal code", "not you"])
def test_an_account_that_gives_way_is_logged_out_there_and_only_there(tablet, member, way):
    homework = Challenge(member, roster=["Otter"])
    token = ok(tablet.log_in(member.user["username"]))["token"]
    if way == "not you":
        tablet.switch()
        assert tablet.who() is None
    else:
        joined = ok(tablet.post("/join", json={"code": code_of(homework), "cookie": True}))
        assert (joined["name"], joined["token"], tablet.who()["seat"]) == (
            "Otter",
            None,
            homework.id,
        )
    refused(ApiUser(tablet.url, token).get("/users/me"), 401, "unauthenticated")
    assert tablet.guests() == []
    refused(tablet.post("/auth/switch", json={"guest": member.user["id"]}), 404, "not_found")
    ok(member.get("/users/me"))


def test_a_script_gets_a_seats_token_and_no_cookie_and_an_open_code_changes_nobody(tablet, member):
    homework, open_to_all = Challenge(member, roster=["Otter"]), Challenge(member)
    ok(tablet.log_in(member.user["username"]))
    answer = tablet.post("/join", json={"code": code_of(homework)})
    assert ok(answer)["token"]
    assert "set-cookie" not in answer.headers
    ok(tablet.post("/join", json={"code": open_to_all.made["code"], "cookie": True}))
    refused(tablet.post("/join", json={"code": "WRONG", "cookie": True}), 404, "not_found")
    assert tablet.who() == member.user


def test_a_browser_keeps_the_guests_who_have_played_and_no_other_can_pick_them(app, tablet, member):
    homework, later = Challenge(member, secrets=["tea", "jam"]), Challenge(member)
    ann = tablet.new_guest()
    game = homework.play(tablet, "t", nickname="Ann")
    tablet.new_guest()  # who does nothing
    bob = tablet.new_guest()
    ok(later.enter(tablet, "Bob"), 201)
    tablet.switch()
    assert column(tablet.guests(challenge=homework.id), "id", "name", "entered") == [
        (bob, "Bob", False),
        (ann, "Ann", True),
    ]
    tablet.switch(ann)
    assert tablet.reload(game) == game
    assert column(tablet.guests(), "name") == ["Bob"]

    stranger = Browser(app.url)
    for _ in ("with no cookies", "with its own"):
        assert stranger.guests() == []
        refused(stranger.post("/auth/switch", json={"guest": bob}), 404, "not_found")
        stranger.new_guest()


def test_a_switch_whose_answer_is_lost_loses_nobody(tablet):
    ann = tablet.new_guest()
    tablet.start("number")
    bob = tablet.new_guest()
    tablet.start("number")
    before = httpx.Cookies(tablet.cookies)
    tablet.switch(ann)
    tablet.cookies = before
    assert (tablet.who()["id"], column(tablet.guests(), "id")) == (bob, [ann])
    tablet.switch(ann)
    assert (tablet.who()["id"], column(tablet.guests(), "id")) == (ann, [bob])


def test_a_guest_who_is_left_at_a_login_is_kept_and_one_who_signs_up_is_not(tablet, member):
    guest = tablet.new_guest()
    game = tablet.start("number")
    ok(tablet.log_in(member.user["username"]))
    tablet.switch(guest)
    assert tablet.reload(game) == game
    ok(
        tablet.post("/auth/signup", json={"username": f"was_{guest}", "password": "long enough"}),
        201,
    )
    tablet.switch()
    refused(tablet.post("/auth/switch", json={"guest": guest}), 404, "not_found")


def test_a_game_is_marked_if_its_secret_had_been_shown_on_that_device(app, tablet, member):
    homework = Challenge(member, secrets=["tea", "jam"])
    cheat = tablet.new_guest()
    begun = homework.play(tablet, nickname="Cheat")
    tablet.new_guest()
    homework.give_up(tablet, nickname="Scout")
    ok(member.delete(homework.path_of("Scout")), 204)
    ok(tablet.post("/users/me/delete", json={}), 204)
    tablet.switch(cheat)
    tablet.play(begun, "tea")
    homework.play(tablet, "jam")
    phone = Browser(app.url)
    phone.new_guest()
    homework.play(phone, "tea", nickname="Honest")

    marks = [("Cheat", True), ("Cheat", False), ("Honest", False)]
    assert column(homework.report(), "name", "seen_before") == marks
    assert column(homework.csv("report"), "seen_before") == ["true", "false", "false"]
    assert column(homework.results(), "name", "seen_before") == marks[::2]
    assert column(homework.standings(), "seen_before") == [1, 0]
    assert column(homework.csv("standings"), "seen_before") == ["1", "0"]


def test_separate_secrets_and_a_live_round_given_up_show_the_next_player_nothing(tablet, member):
    exam, night = Challenge(member, separate=True), Challenge(member, pace="live")
    ok(night.open_round(1))
    for _ in range(2):
        tablet.new_guest()
        exam.give_up(tablet)
        night.give_up(tablet)
    assert column(exam.report() + night.report(), "seen_before") == [False] * 4


@pytest.mark.parametrize("how", ["users/me/delete", "auth/signup", "auth/login"])
def test_a_classmate_who_picks_a_guest_can_neither_delete_nor_take_their_marks(app, tablet, how):
    homework, dan = Challenge(app.member(), secrets=["tea", "jam"]), app.member()
    evie = tablet.new_guest()
    homework.play(tablet, "tea", nickname="Evie")
    tablet.new_guest()
    tablet.switch(evie)
    login = {"username": dan.user["username"], "password": PASSWORD}
    body = {
        "auth/signup": login | {"username": unused_name()},
        "auth/login": login | {"bring_guest": True},
    }.get(how, {})
    problem = refused(tablet.post(f"/{how}", json=body), 403, "not_allowed")
    assert ("Evie" in problem["detail"], len(homework.report())) == (True, 1)
    ok(homework.author.delete(homework.path_of("Evie")), 204)
    assert tablet.post(f"/{how}", json=body).is_success
