"""What keeps secrets in and bad requests out."""

import re
import unicodedata
from base64 import urlsafe_b64encode

import pytest
from sqlalchemy import text

from parlour.kit.web.headers import SECURITY_HEADERS
from support.api import ApiUser, ok, refused
from support.apps import connected
from support.challenges import Challenge
from support.servers import running_server

JSON = {"Content-Type": "application/json"}


@pytest.mark.both_databases
@pytest.mark.slow
def test_no_answer_error_or_log_line_holds_the_secret_of_a_game_under_way(new_database, tmp_path):
    phrases = tmp_path / "phrases.txt"
    phrases.write_text("Quixotic zephyr\nquixotic zephyr\n")
    database = new_database()
    with running_server(database, "--phrases", phrases) as server:
        seen = []
        record = {"response": [lambda answer: seen.append(f"{answer.headers} {answer.read()}")]}
        player = ApiUser(server.url, event_hooks=record).as_guest()
        game = player.play(player.start("wheel"), "a")
        for guess in ("a", "7", "too short", "ж", None):
            assert player.guess(game, guess).is_client_error
        ok(player.move(game, "hints"))
        challenge = ok(player.post("/challenges", json={"game": "wheel"}), 201)
        ok(player.post(f"/challenges/{challenge['id']}/sessions"), 201)
        refused(player.get(f"/sessions/{game['id']}/review"), 409, "game_not_over")
        for path in (
            "/sessions",
            "/users/me/export",
            "/users/me/activity",
            "/dailies",
            "/challenges",
        ):
            ok(player.get(path))
        refused(player.get("/packs/house-phrases/phrases"), 404, "not_found")

        with connected(database) as connection:
            connection.execute(text("UPDATE game_sessions SET play = secret"))
        crash = refused(player.guess(game, "e"), 500, "internal_error")
        ok(player.get("/health"))
        assert "ValidationError" in server.log
        assert "ValidationError" not in str(crash)
        assert "zephyr" not in (server.log + str(seen)).lower()


def test_a_secret_changes_nothing_in_a_game_until_feedback_tells_of_it(guest):
    def public(name, secret):
        game = guest.start(name, secret=secret)
        return {field: game[field] for field in game.keys() - {"id", "created_at"}}

    assert public("number", 1) == public("number", 100)
    assert public("mastermind", "rrrr") == public("mastermind", "gbyc")
    assert public("wheel", "Tea cup") == public("wheel", "été fou")


def test_another_users_game_is_as_missing_as_one_that_never_was(app, guest):
    game, other = guest.start("number"), app.guest()
    missing = refused(other.get("/sessions/nothing"), 404, "not_found")
    for answer in (
        other.get(f"/sessions/{game['id']}"),
        other.get(f"/sessions/{game['id']}/review"),
        other.delete(f"/sessions/{game['id']}/answers/1"),
        other.guess(game, 50),
        other.move(game, "hints"),
        other.move(game, "forfeit"),
        other.move(game, "answers", feedback={}),
        other.move(game, "reveal", secret=5),
    ):
        assert refused(answer, 404, "not_found") == missing
    assert other.all_of("/sessions") == []
    assert guest.reload(game) == game


@pytest.mark.parametrize("token", [None, "unknown"])
def test_without_a_known_token_the_answer_says_how_to_get_one(app, token):
    answer = app.anonymous(token=token).get("/users/me")
    assert "/auth/guest" in refused(answer, 401, "unauthenticated")["detail"]
    assert answer.headers["www-authenticate"] == "Bearer"


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_over_64_kib_is_refused(guest, chunked):
    def start(size):
        body = b'{"game": "number"}'.ljust(size)
        return guest.post("/sessions", content=iter([body]) if chunked else body, headers=JSON)

    ok(start(64 * 1024), 201)
    refused(start(64 * 1024 + 1), 413, "too_large")


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"null",
        b"\xff\xfe",
        b'{"guess": NaN}',
        b'{"guess": "\\ud800"}',
        b'{"guess": ' + b"9" * 9000 + b"}",
        b'{"guess": ' + b"[" * 9000 + b"]" * 9000 + b"}",
    ],
    ids=lambda body: repr(body[:20]),
)
def test_malformed_or_deeply_nested_json_is_an_invalid_request(guest, body):
    answer = guest.post(
        f"/sessions/{guest.start('number')['id']}/guesses", content=body, headers=JSON
    )
    assert refused(answer, 422, "invalid_request")["errors"][0]["field"] == "body"


def test_json_saved_with_a_byte_order_mark_is_read(guest):
    answer = guest.post("/sessions", content='{"game": "wheel"}'.encode("utf-8-sig"), headers=JSON)
    assert ok(answer, 201)["game"] == "wheel"


def test_a_monitor_may_ask_for_health_with_head(guest):
    assert ok(guest.head("/health")) is None


def test_json_sent_without_its_content_type_is_told_so(guest):
    answer = guest.post("/sessions", content=b'{"game": "number"}')
    assert "Content-Type: application/json" in refused(answer, 422, "invalid_request")["detail"]


@pytest.mark.parametrize("path", ["/nothing", "/sessions/%00", "/users/%00/scores", "/packs/%ff"])
@pytest.mark.both_databases
def test_an_unknown_address_is_a_problem_too(guest, path):
    refused(guest.get(path), 404, "not_found")


def test_a_wrong_method_is_told_every_right_one(guest):
    answer = guest.put("/sessions")
    refused(answer, 405, "method_not_allowed")
    assert answer.headers["allow"] == "GET, POST"


@pytest.mark.parametrize(
    ("headers", "allowed"),
    [
        ({}, True),
        ({"Sec-Fetch-Site": "same-origin", "Origin": "https://rewritten.example"}, True),
        ({"Sec-Fetch-Site": "cross-site"}, False),
        ({"Sec-Fetch-Site": "same-site", "Origin": "http://a.example", "Host": "a.example"}, False),
        ({"Origin": "http://a.example", "Host": "a.example"}, True),
        ({"Origin": "http://a.example", "X-Forwarded-Host": "a.example"}, True),
        ({"Origin": "http://a.example:81", "Host": "a.example"}, False),
        ({"Origin": "null"}, False),
    ],
)
def test_a_write_from_another_origin_is_refused_unless_it_has_a_bearer_token(
    app, guest, headers, allowed
):
    browser = app.anonymous(headers={"Cookie": f"parlour_token={guest.token}", **headers})
    for answer in (browser.post("/sessions", json={"game": "number"}), browser.post("/auth/guest")):
        if allowed:
            ok(answer, 201)
        else:
            refused(answer, 403, "cross_site")
    ok(browser.get("/users/me"))
    ok(guest.post("/sessions", json={"game": "number"}, headers=headers), 201)


@pytest.mark.parametrize(
    "path", ["/", "/docs", "/openapi.json", "/api/v1/games", "/api/v1/nothing"]
)
def test_every_answer_carries_the_security_headers(app, path):
    headers = app.anonymous().get(app.url + path).headers
    assert {name: headers.get(name) for name in SECURITY_HEADERS} == SECURITY_HEADERS
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert (headers.get("cache-control") == "no-store") == path.startswith("/api/")


@pytest.mark.both_databases
@pytest.mark.parametrize(
    "number", [str(2**31), str(2**62 - 1), str(2**63), "9" * 5000, "0" * 5000 + "1"], ids=len
)
def test_no_number_in_a_path_a_query_or_a_cursor_is_too_long_to_be_answered(app, number):
    member = app.member()
    game = member.start("number", mode="nightmare")
    challenge = Challenge(member, "number", pace="live")
    pack = ok(member.upload(b"Plain sailing"), 201)
    ids = {"sessions": game["id"], "challenges": challenge.id, "packs": pack["id"]}
    forms = (number, f"[{number},1]", f"[1,{number}]")
    cursors = [urlsafe_b64encode(form.encode()).decode() for form in forms]
    crashes, asked = [], 0
    for template, operations in ok(member.get(f"{app.url}/openapi.json"))["paths"].items():
        path = template.replace("{id}", ids.get(template.split("/")[3], "me"))
        path = re.sub(r"{\w+}", number, path.replace("{game}", "number"))
        for method, operation in operations.items():
            queries = [{}] if number in path else []
            for parameter in operation.get("parameters", []):
                if parameter["name"] == "cursor":
                    queries += [{"cursor": cursor} for cursor in cursors]
                elif parameter["in"] == "query" and "integer" in str(parameter["schema"]):
                    queries.append({parameter["name"]: number})
            for query in queries:
                asked += 1
                if member.request(method, app.url + path, params=query).is_server_error:
                    crashes.append((method, template, list(query)))
    assert asked > 50
    assert crashes == []


def test_a_heap_of_accents_is_refused_without_being_sorted(app, member, monkeypatch):
    """Normalising one takes quadratic time, during which nobody else is served."""
    lengths, normalize = [], unicodedata.normalize

    def measured(form, typed):
        lengths.append(len(typed))
        return normalize(form, typed)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    heap, game = "ab" + "\u0301\u0316" * 2000, member.start("wheel")
    nightmare = {"game": "wheel", "mode": "nightmare", "template": "__" + heap[2:]}
    for path, body, code in [
        ("/auth/signup", {"username": heap, "password": heap}, "invalid_request"),
        ("/auth/login", {"username": heap, "password": heap}, "wrong_credentials"),
        (
            "/auth/login",
            {"username": member.user["username"], "password": heap},
            "wrong_credentials",
        ),
        ("/sessions", {"game": "wheel", "secret": heap}, "invalid_secret"),
        ("/sessions", nightmare, "invalid_request"),
        ("/challenges", {"game": "wheel", "secrets": [{"text": heap}]}, "invalid_secret"),
        ("/challenges", {"game": "wheel", "title": heap, "roster": [heap]}, "invalid_request"),
        (f"/sessions/{game['id']}/guesses", {"guess": heap}, "invalid_guess"),
        ("/phrases/read", {"text": heap}, "unreadable_pack"),
    ]:
        assert member.post(path, json=body).json()["code"] == code
    refused(member.get(f"/users/{heap}/scores"), 404, "not_found")
    assert max(lengths) <= 1000
