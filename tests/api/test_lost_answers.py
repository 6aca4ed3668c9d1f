"""A signup, a pack or a challenge whose answer never came is sent again."""

from functools import partial

import pytest

from support.api import PASSWORD, at_once, ok, refused, unused_name

pytestmark = pytest.mark.both_databases

KEY = {"Idempotency-Key": "key"}


def sign_up(player, username, password=PASSWORD, **options):
    answer = player.post(
        "/auth/signup", json={"username": username, "password": password}, **options
    )
    player.cookies.clear()
    return answer


def test_a_guests_signup_sent_again_logs_in_to_the_account_that_has_their_games(guest):
    game, name = guest.start("number"), unused_name()
    first, second = at_once([partial(sign_up, guest, name)] * 2)
    assert ok(first, 201)["user"] == ok(second, 201)["user"]
    assert guest.use_login(sign_up(guest, name.upper())).all_of("/sessions") == [game]


def test_a_strangers_signup_is_known_again_by_its_key_and_name(app):
    anonymous, name = app.anonymous(), unused_name()
    first, second = (ok(sign_up(anonymous, name, headers=KEY), 201) for _ in range(2))
    assert first["user"] == second["user"]
    assert ok(sign_up(anonymous, unused_name(), headers=KEY), 201)["user"] != first["user"]
    refused(sign_up(anonymous, name), 409, "username_taken")
    refused(sign_up(anonymous, name, headers={"Idempotency-Key": "other"}), 409, "username_taken")


def test_a_signup_whose_answer_was_cut_off_after_its_cookie_is_known_again_by_its_key(guest):
    name, guest_id = unused_name(), guest.user["id"]
    guest.use_login(sign_up(guest, name, headers=KEY))
    assert ok(sign_up(guest, name, headers=KEY), 201)["user"]["id"] == guest_id
    refused(sign_up(guest, name), 409, "username_taken")


def test_the_old_token_and_the_key_open_nothing_without_the_password(guest):
    name = unused_name()
    ok(sign_up(guest, name, headers=KEY), 201)
    problem = refused(sign_up(guest, name, "another password", headers=KEY), 409, "username_taken")
    assert "Log in" in problem["detail"]
    refused(guest.get("/sessions"), 401, "unauthenticated")


def test_a_browser_that_missed_its_signup_is_sent_to_that_account_not_given_an_empty_one(
    app, guest
):
    browser, name = app.anonymous(), unused_name()
    old_cookie = {"Cookie": f"parlour_token={guest.token}"}
    ok(sign_up(browser, name, headers=old_cookie), 201)
    problem = refused(sign_up(browser, unused_name(), headers=old_cookie), 409, "username_taken")
    assert f"signed up as {name} already" in problem["detail"]
    assert ok(sign_up(browser, name, headers=old_cookie), 201)["user"]["id"] == guest.user["id"]
    # A script may make one account after another without changing its header.
    assert ok(sign_up(guest, unused_name()), 201)["user"]["id"] != guest.user["id"]


def test_an_upload_sent_again_makes_one_pack_even_when_it_was_the_last_allowed(member, monkeypatch):
    def upload(content):
        return member.post("/packs", files={"file": ("words.txt", content)}, headers=KEY)

    monkeypatch.setattr("parlour.features.packs.service.MAX_PACKS", 1)
    first, *others = (
        ok(answer, 201) for answer in at_once([partial(upload, b"tea\n12\nmilk")] * 4)
    )
    assert (first["size"], len(first["skipped"])) == (2, 1)
    assert [*others, ok(upload(b"tea\n12\nmilk"), 201)] == [first] * 4
    refused(upload(b"coffee"), 422, "key_reused")


def test_a_challenge_sent_again_is_set_once_for_each_author(app, guest):
    def create(author, game):
        return author.post("/challenges", json={"game": game}, headers=KEY)

    answers = at_once([partial(create, guest, "wheel")] * 4)
    (challenge,) = guest.all_of("/challenges")
    assert [ok(answer, 201) for answer in answers] == [challenge] * 4
    refused(create(guest, "number"), 422, "key_reused")
    assert ok(create(app.guest(), "wheel"), 201)["id"] != challenge["id"]


def test_a_copy_and_a_nightmare_game_sent_again_are_made_once(guest):
    original = ok(guest.post("/challenges", json={"game": "number"}), 201)
    for path, body in (
        (f"/challenges/{original['id']}/copies", {}),
        ("/sessions", {"game": "number", "mode": "nightmare"}),
    ):
        first, second = (ok(guest.post(path, json=body, headers=KEY), 201) for _ in range(2))
        assert first == second
    assert (len(guest.all_of("/challenges")), len(guest.all_of("/sessions"))) == (2, 1)
