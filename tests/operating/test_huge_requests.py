"""Requests that would swell in memory, sent to a server that has little to spare."""

import json
import socket
from functools import partial

import httpx
import pytest

from support.api import ApiUser, at_once, ok, refused
from support.processes import PARLOUR
from support.servers import running_server

CAPPED = ("sh", "-c", 'ulimit -d 400000 && exec "$@"', "sh", PARLOUR)  # in kB
JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('capped')}/parlour.db"
    one_thread = {"OPENBLAS_NUM_THREADS": "1"}  # or each core's buffer would count
    with running_server(database, command=CAPPED, env=one_thread) as server:
        yield server
        ok(ApiUser(server.url).get("/health"))
        assert server.log.count("\n") == 1


def keys(count):
    return dict.fromkeys(map("{:x}".format, range(count)), 0)


BODIES = {
    "unknown keys": (lambda: keys(450_000), 413),
    "fewer unknown keys": (lambda: keys(190_000), 422),
    "nested keys": (lambda: {"left_out": {"lines": [keys(190_000)], "columns": []}}, 422),
    "keys in many rows": (lambda: {"left_out": {"lines": [keys(38)] * 5000, "columns": []}}, 422),
    "wrong cells": (lambda: {"left_out": {"columns": [{"cells": [0] * 2000}] * 50}}, 422),
    "empty lists": (lambda: {"phrases": [[]] * 1_600_000}, 413),
    "one long key": (lambda: {"k" * 5_000_000: 0}, 422),
}


@pytest.mark.parametrize("kind", BODIES)
def test_a_body_full_of_faults_gets_a_short_refusal(capped, kind):
    make, status = BODIES[kind]
    body = json.dumps(make(), separators=(",", ":"))
    answer = ApiUser(capped.url).as_guest().patch("/packs/x", content=body, headers=JSON)
    assert (answer.status_code, len(answer.content) < 10_000) == (status, True)


def test_a_form_full_of_fields_is_refused(capped):
    answer = ApiUser(capped.url).as_guest().post("/packs", data=keys(450_000))
    refused(answer, 422, "invalid_request")


def test_forty_large_bodies_at_once_take_turns(capped):
    guest, body = ApiUser(capped.url).as_guest(), json.dumps({"name": "n" * 5_000_000}).encode()
    answers = at_once([partial(guest.patch, "/packs/x", content=body, headers=JSON)] * 40)
    assert {answer.status_code for answer in answers} == {422}


def test_the_fullest_edit_is_within_the_limit_whatever_its_texts_hold(capped):
    owner = ApiUser(capped.url).sign_up()
    line = dict.fromkeys(("reason", "content", "text", "category", "clue"), '"[,,\\') | {"line": 1}
    column = {"column": 1, "header": None, "reason": "", "cells": [',{"'] * 2000}
    words = (f"{n:04}".translate(str.maketrans("0123456789", "bcdfghjklm")) for n in range(2000))
    edit = {
        "phrases": [{"text": word, "category": "a", "clue": "b"} for word in words],
        "left_out": {"lines": [line] * 5000, "columns": [column] * 50},
    }
    pack = ok(owner.upload(b"otter"), 201)
    assert ok(owner.patch(f"/packs/{pack['id']}", json=edit))["size"] == 2000


@pytest.mark.parametrize(
    ("start", "filler"),
    [
        (b"GET /api/v1/health HTTP/1.1\r\nHost: parlour\r\nX-Long: ", b"x"),
        (b"GET /api/v1/health HTTP/1.1\r\nHost: parlour\r\n", b"X-Short: x\r\n"),
        (b"GET /api/v1/health?", b"x"),
    ],
)
def test_a_head_of_80_mb_is_refused(capped, start, filler):
    with socket.create_connection(("127.0.0.1", httpx.URL(capped.url).port), timeout=60) as wire:
        wire.sendall(start + filler * (80_000_000 // len(filler)) + b"\r\n\r\n")
        head, _, body = wire.makefile("rb").read().partition(b"\r\n\r\n")
    assert (head[:12], json.loads(body)["code"]) == (b"HTTP/1.1 431", "too_large")


def test_a_head_just_within_the_limit_is_answered_again_and_again(capped):
    with httpx.Client(headers={"X-Long": "x" * 65_000}) as client:
        for _ in range(3):
            ok(client.get(f"{capped.url}/api/v1/health"))
