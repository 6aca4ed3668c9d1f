import unicodedata
from functools import partial

import pytest

from parlour.features.accounts import passwords
from support.api import PASSWORD, at_once, ok, refused, unused_name
from support.apps import rows_by_table
from support.preloaded import REAL_ARGON2


def api_token(member, name="bot"):
    return ok(member.post("/users/me/tokens", json={"name": name}), 201)


def sign_up(player, username, password=PASSWORD):
    return player.post("/auth/signup", json={"username": username, "password": password})


def test_a_guest_gets_a_name_a_token_and_a_guarded_cookie(app):
    browser = app.anonymous()
    answer = browser.post("/auth/guest")
    user = ok(answer, 201)["user"]
    assert (user["username"][:6], user["guest"], user["bot"]) == ("guest-", True, False)
    attributes = set(answer.headers["set-cookie"].lower().split("; "))
    assert {"httponly", "samesite=lax"} <= attributes
    assert "secure" not in attributes
    assert ok(browser.get("/users/me")) == user


def test_a_new_guest_does_not_replace_a_valid_cookie_and_the_header_wins_over_it(app):
    browser = app.anonymous()
    assert ok(browser.get("/auth/whoami")) == {"user": None}
    first, second = (ok(browser.post("/auth/guest"), 201) for _ in range(2))
    assert ok(browser.get("/auth/whoami")) == {"user": first["user"]}
    browser.use(second["token"])
    assert ok(browser.get("/users/me")) == second["user"]
    browser.use("unknown")
    refused(browser.get("/users/me"), 401, "unauthenticated")


@pytest.mark.both_databases
def test_a_guest_who_signs_up_keeps_their_games_and_their_old_token_ends(app, guest):
    game, old_token, old_id = guest.start("wheel"), guest.token, guest.user["id"]
    guest.sign_up()
    assert (guest.user["id"], guest.user["guest"]) == (old_id, False)
    refused(app.anonymous(token=old_token).get("/users/me"), 401, "unauthenticated")
    device = app.anonymous()
    device.use_login(device.log_in(guest.user["username"].upper()), 200)
    assert device.all_of("/sessions") == [game]


def test_signing_up_while_logged_in_makes_another_account(member):
    first = member.user
    assert member.sign_up().user["id"] != first["id"]
    assert ok(member.log_in(first["username"]))["user"] == first


@pytest.mark.both_databases
def test_two_signups_racing_for_one_name_leave_one_account(new_app):
    app = new_app()
    answers = at_once([partial(sign_up, app.anonymous(), name) for name in ("Ada", "ada")])
    assert sorted(answer.status_code for answer in answers) == [201, 409]
    refused(sign_up(app.anonymous(), "ＡＤＡ"), 409, "username_taken")
    assert len(rows_by_table(app.database_url)["users"]) == 1


@pytest.mark.parametrize("name", ["Zoe\u0308_1", "नमस्ते", "ёжик-2", "x" * 24])
@pytest.mark.both_databases
def test_a_username_may_be_in_any_script(app, name):
    assert app.member(name).user["username"] == unicodedata.normalize("NFC", name)
    ok(app.anonymous().get(f"/users/{name}/scores"))


@pytest.mark.parametrize(
    "name",
    ["ab", "x" * 25, "a b c", "<b>x</b>", "Guest-1", "ｇuest-1", "abc\n", "abc\u3164", "\u0301abc"],
)
def test_a_bad_username_is_refused_by_name(app, name):
    problem = refused(sign_up(app.anonymous(), name), 422, "invalid_request")
    assert problem["errors"][0]["field"] == "username"


@pytest.mark.parametrize("password", ["é" * 128, "🎩🎲 crème \0 brûlée"], ids=["longest", "emoji"])
def test_a_password_works_composed_or_decomposed(app, password):
    name = app.member(password=unicodedata.normalize("NFD", password)).user["username"]
    ok(app.anonymous().log_in(name, password))
    refused(app.anonymous().log_in(name, password[:-1] + "x"), 401, "wrong_credentials")


@pytest.mark.parametrize("password", ["seven77", "q" * 129], ids=["short", "long"])
def test_a_password_of_the_wrong_length_is_refused_and_not_repeated(app, password):
    problem = refused(sign_up(app.anonymous(), unused_name(), password), 422, "invalid_request")
    assert "8 to 128" in problem["detail"]
    assert password not in str(problem)


def test_an_unknown_name_gets_the_same_answer_and_the_same_work_as_a_wrong_password(
    app, member, guest, monkeypatch
):
    hashings = []
    for method in ("hash", "verify"):
        real = getattr(passwords.ARGON2, method)
        monkeypatch.setattr(
            passwords.ARGON2, method, lambda *given, real=real: hashings.append(1) or real(*given)
        )
    names = [member.user["username"], "nobody", guest.user["username"], "\0"]
    problems = [refused(guest.log_in(name, "wrong"), 401, "wrong_credentials") for name in names]
    assert problems == [problems[0]] * 4
    assert len(hashings) == 4


def test_the_database_holds_no_password_or_token_in_the_clear(new_app, monkeypatch):
    monkeypatch.setattr(passwords, "ARGON2", REAL_ARGON2)
    app = new_app()
    member = app.member()
    app.anonymous().log_in(PASSWORD, "typed in the wrong field")
    secrets = [PASSWORD, member.token, api_token(member)["token"], app.guest().token]
    stored = str(rows_by_table(app.database_url))
    assert "$argon2id$v=19$m=65536,t=3" in stored
    assert [secret for secret in secrets if secret in stored] == []


def test_logging_out_ends_that_token_alone_and_clears_the_cookie(app, member):
    browser = app.anonymous()
    token = ok(browser.log_in(member.user["username"]))["token"]
    ok(browser.post("/auth/logout"), 204)
    assert list(browser.cookies) == ["parlour_device"]
    refused(app.anonymous(token=token).get("/users/me"), 401, "unauthenticated")
    ok(member.get("/users/me"))


@pytest.mark.both_databases
def test_changing_the_password_ends_every_other_token(app, member):
    name = member.user["username"]
    others = [api_token(member)["token"], ok(app.anonymous().log_in(name))["token"]]
    change = {"current_password": "not it", "new_password": "a brand new one"}
    refused(member.put("/users/me/password", json=change), 401, "wrong_credentials")
    ok(member.put("/users/me/password", json=change | {"current_password": PASSWORD}), 204)
    ok(member.get("/users/me"))
    for token in others:
        refused(app.anonymous(token=token).get("/users/me"), 401, "unauthenticated")
    refused(member.log_in(name), 401, "wrong_credentials")
    ok(member.log_in(name, "a brand new one"))


@pytest.mark.both_databases
def test_an_api_token_is_shown_once_and_fails_as_soon_as_it_is_revoked(app, member):
    issued = api_token(member)
    bot = app.anonymous(token=issued.pop("token"))
    assert member.all_of("/users/me/tokens") == [issued]
    game = bot.start("number")
    refused(app.member().delete(f"/users/me/tokens/{issued['id']}"), 404, "not_found")
    ok(member.delete(f"/users/me/tokens/{issued['id']}"), 204)
    refused(bot.guess(game, 50), 401, "unauthenticated")


def test_neither_an_api_token_nor_a_guest_can_manage_an_account(app, member, guest):
    issued = api_token(member)
    bot = app.anonymous(token=issued["token"])
    change = {"current_password": PASSWORD, "new_password": PASSWORD}
    for player, code in ((bot, "login_required"), (guest, "account_required")):
        refused(player.get("/users/me/tokens"), 403, code)
        refused(player.post("/users/me/tokens", json={"name": "more"}), 403, code)
        refused(player.delete(f"/users/me/tokens/{issued['id']}"), 403, code)
        refused(player.put("/users/me/password", json=change), 403, code)
    refused(bot.post("/users/me/delete", json={"password": PASSWORD}), 403, "login_required")


@pytest.mark.both_databases
def test_an_account_holds_twenty_api_tokens(member):
    answers = at_once([partial(member.post, "/users/me/tokens", json={"name": "bot"})] * 24)
    assert sorted(answer.status_code for answer in answers) == [201] * 20 + [409] * 4


@pytest.mark.both_databases
def test_a_login_expires_after_long_disuse_and_use_keeps_it_alive(new_app):
    app = new_app()
    member, guest = app.member(), app.guest()
    bot = app.anonymous(token=api_token(member)["token"])
    for _ in range(2):
        app.clock.advance(days=89)
        ok(member.get("/users/me"))
    app.clock.advance(days=91)
    refused(member.get("/users/me"), 401, "unauthenticated")
    ok(bot.get("/users/me"))
    ok(guest.get("/users/me"))


def test_with_signup_closed_guests_still_play(new_app):
    guest = new_app(signup=False).guest()
    assert ok(guest.get("/server"))["signup"] is False
    refused(sign_up(guest, "latecomer"), 403, "signup_closed")
    guest.win_ranked()


@pytest.mark.both_databases
def test_the_export_holds_everything_but_the_secrets_of_games_under_way(member):
    member.win_ranked()
    member.start("wheel", secret="Hidden treasure")
    ok(member.upload(b"Plain sailing\n", name="Mine"), 201)
    api_token(member, "my bot")
    for secret in ("Played out", "Hidden passage"):
        challenge = ok(member.post("/challenges", json={"game": "wheel", "secret": secret}), 201)
        game = ok(member.post(f"/challenges/{challenge['id']}/sessions"), 201)
        if secret == "Played out":
            member.forfeit(game)
    export = ok(member.get("/users/me/export"))
    assert export["user"] == member.user
    assert export["sessions"] == member.all_of("/sessions")[::-1]
    assert export["activity"] == member.all_of("/users/me/activity", order="oldest")
    assert export["scores"] == ok(member.get("/users/me/scores"))
    assert export["tokens"] == member.all_of("/users/me/tokens")
    assert export["packs"][0]["phrases"] == [
        {"text": "Plain sailing", "category": None, "clue": None}
    ]
    assert [challenge["secret"] for challenge in export["challenges"]] == [
        "Played out",
        "Hidden passage",
    ]
    assert "Hidden" not in str(export["sessions"])


@pytest.mark.parametrize("header", ["{}", "Token {}", "Bearer: {}", "Bearer"])
def test_a_token_in_a_miswritten_header_is_told_the_right_form(app, guest, header):
    headers = {"Authorization": header.format(guest.token)}
    problem = refused(app.anonymous().get("/users/me", headers=headers), 401, "unauthenticated")
    assert "Authorization: Bearer TOKEN" in problem["detail"]


@pytest.mark.both_databases
def test_a_username_that_looks_like_another_is_taken(new_app):
    app = new_app()
    app.member("Otter")
    for twin in ("OTTER", "ОТТЕR", "Ｏｔｔｅｒ"):
        body = {"username": twin, "password": PASSWORD}
        refused(app.anonymous().post("/auth/signup", json=body), 409, "username_taken")
