"""The OpenAPI document is current, complete and true."""

import json
from pathlib import Path

import httpx
import jsonschema_rs
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings, strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from support.api import ok
from support.apps import running_app
from support.challenges import Challenge

DOCUMENT = json.loads((Path(__file__).parents[2] / "docs/openapi.json").read_text("utf-8"))
OPERATIONS = {
    operation["operationId"]: (path, method, operation)
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
}
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]


def test_the_committed_document_is_the_one_that_is_served(app):
    assert httpx.get(f"{app.url}/openapi.json").json() == DOCUMENT, "Run `make api`."


def test_every_example_fits_its_schema():
    bodies = [
        media
        for _, _, operation in OPERATIONS.values()
        for message in (operation.get("requestBody", {}), *operation["responses"].values())
        for media in message.get("content", {}).values()
        if "examples" in media
    ]
    assert len(bodies) > len(OPERATIONS)
    for media in bodies:
        schema = media["schema"] | {"components": DOCUMENT["components"]}
        for example in media["examples"].values():
            jsonschema_rs.validate(schema, example["value"])


def request_examples(operation_id):
    media = OPERATIONS[operation_id][2]["requestBody"]["content"]["application/json"]
    return {name: example["value"] for name, example in media["examples"].items()}


def test_the_example_requests_really_work(guest):
    for body in request_examples("start_game").values():
        guest.start(**body)
    for body in request_examples("create_challenge").values():
        ok(guest.post("/challenges", json=body), 201)
    for name, body in request_examples("make_guess").items():
        ok(guest.move(guest.start(name), "guesses", **body))
    for name, body in request_examples("answer_question").items():
        template = request_examples("start_game")["nightmare"]["template"]
        game = guest.start(name, mode="nightmare", template=template if name == "wheel" else None)
        ok(guest.move(game, "answers", **body))


@pytest.fixture(scope="module")
def postgresql_app(cluster):
    """Odd input can upset PostgreSQL where SQLite takes anything."""
    with running_app(cluster.new_database(), rate_limits=False) as app:
        yield app


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_dict(DOCUMENT)


def real_values(member, path):
    """Ids that exist, so that generated requests get past the 404."""
    if "/sessions/{id}" in path:
        classic = [member.start(name) for name in ("number", "wheel", "mastermind")]
        nightmares = [member.start(name, mode="nightmare") for name in ("number", "mastermind")]
        nightmares.append(member.start("wheel", mode="nightmare", template="___"))
        ended = [member.win_ranked(), member.forfeit(member.start("number", mode="nightmare"))]
        return [game["id"] for game in classic + nightmares + ended]
    if "/packs/{id}" in path:
        return [ok(member.upload(b"Plain sailing"), 201)["id"]]
    if path.endswith("/events"):  # A real one's answer never ends.
        return []
    if "/challenges/{id}" in path:
        challenges = [Challenge(member, rounds=2), Challenge(member, roster=["Otter"])]
        challenges.append(Challenge(member, rounds=2, pace="live"))
        challenges[0].give_up(member)
        return [challenge.id for challenge in challenges]
    if "/tokens/{id}" in path:
        return [ok(member.post("/users/me/tokens", json={"name": "bot"}), 201)["id"]]
    member.win_ranked()
    return [member.user["username"], "number"]


@pytest.mark.parametrize("operation_id", OPERATIONS)
@pytest.mark.slow
def test_schemathesis_finds_no_500_and_no_departure_from_the_document(
    postgresql_app, schema, operation_id
):
    app, member = postgresql_app, postgresql_app.member()
    path, method, documented = OPERATIONS[operation_id]
    operation = schema[path][method]
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @settings(
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=25,
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, st.sampled_from([*real_values(member, path), None]))
    def check(case, real):
        if real and case.path_parameters:
            case.path_parameters[next(iter(case.path_parameters))] = real
        headers = {"Authorization": f"Bearer {member.token}"}
        answer = case.call_and_validate(app.url, headers=headers, checks=CHECKS, timeout=60)
        if answer.status_code >= 400:
            media = documented["responses"][str(answer.status_code)]["content"]
            assert answer.json()["code"] in media["application/problem+json"]["examples"]

    check()
