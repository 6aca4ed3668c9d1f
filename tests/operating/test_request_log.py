"""What the log says of requests, and what it never says."""

import re

from support.api import ApiUser, ok, refused
from support.challenges import Challenge
from support.servers import running_server, wait_until

LINE = re.compile(r"\d{4}-\S+\+00:00 ([0-9a-f]{12}) (\S+) ([A-Z]+ \S+ \d{3}) \d+\.\dms")


def test_the_access_log_has_a_line_a_request_and_nothing_that_a_caller_chose(tmp_path):
    database = f"sqlite:///{tmp_path}/parlour.db"
    with running_server(database, "--access-log", "--workers", 2) as server:
        teacher = ApiUser(server.url).sign_up()
        exam = Challenge(teacher, secrets=["Quixotic zephyr"], roster=["Ada"])
        code, token = exam.players()[0]["code"], teacher.token
        forged = {"X-Forwarded-For": b"a b\x9b[31m"}
        answers = {
            "POST /api/v1/join 200": ApiUser(server.url).post("/join", json={"code": code}),
            "GET /api/v1/challenges/{id} 200": teacher.get(exam.path, params={"token": token}),
            "PUT /api/v1/sessions/{id} 405": teacher.put(f"/sessions/{code}"),
            "GET /api/* 404": teacher.get(f"/{token}%0Aforged", headers=forged),
            "GET /assets/* 404": teacher.get(f"{server.url}/assets/{code}"),
        }
        page = teacher.get(f"{server.url}/join/{code}?next={code}")  # 404 if it is not built
        answers[f"GET /* {page.status_code}"] = page
        ids = {what: answer.headers["x-request-id"] for what, answer in answers.items()}
        wait_until(lambda: all(id in server.log for id in ids.values()), "the lines")
        log = server.log
    lines = [LINE.fullmatch(line) for line in log.splitlines()[1:]]
    assert all(lines), log
    logged = {line[1]: line[3] for line in lines}
    assert [logged[id] for id in ids.values()] == list(ids)
    assert {line[2] for line in lines} == {"127.0.0.1", "a%20b%C2%9B%5B31m"}
    assert not [each for each in (code, token, exam.id, "zephyr", "forged") if each in log]


def test_without_the_flag_only_a_crash_is_logged_and_under_the_id_in_its_answer(
    app, monkeypatch, caplog, capsys
):
    def crash(*_, typed, **__):
        raise ValueError(typed)

    monkeypatch.setattr("parlour.features.sessions.moves.guess", crash)
    player = app.guest()
    answer = player.guess(player.start("number"), "é\x1b[2J\r\nforged")
    request_id = answer.headers["x-request-id"]
    assert request_id in refused(answer, 500, "internal_error")["detail"]
    ok(player.get("/health"))
    (first, *traceback) = "\n".join(caplog.messages).splitlines()
    assert first.endswith(f"{request_id} 127.0.0.1 POST /api/v1/sessions/{{id}}/guesses failed:")
    assert traceback[-2:] == [r"  ValueError: é\x1b[2J\r", "  forged"]
    assert capsys.readouterr().err == ""
