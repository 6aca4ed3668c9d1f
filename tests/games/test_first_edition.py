"""Games and challenges that release 1.0.0 stored. The rows in the JSON file are its own."""

import json
from pathlib import Path

import pytest
from sqlalchemy import text

from support.api import ok
from support.apps import connected, running_app

STORED = json.loads(Path(__file__).with_name("stored_by_1.0.0.json").read_text("utf-8"))
each_stored = pytest.mark.parametrize("stored", STORED, ids=range(len(STORED)))


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with running_app(f"sqlite:///{tmp_path_factory.mktemp('first')}/parlour.db") as running:
        yield running


def store(app, statement, play, id):
    with connected(app.database_url) as connection:
        connection.execute(text(statement), {"play": json.dumps(play), "id": id})


def under_way(app, guest, stored):
    game = guest.start("wheel", secret=stored["secret"])
    store(app, "UPDATE game_sessions SET play = :play WHERE id = :id", stored["play"], game["id"])
    return guest.reload(game)


def win_by_letters(guest, game, secret):
    while game["status"] == "playing":
        game = guest.play(game, secret[game["board"]["template"].index("_")])
    return game


@each_stored
def test_a_game_under_way_opens_as_it_was_takes_hints_and_is_won(app, stored):
    guest, secret = app.guest(), stored["secret"]
    game = under_way(app, guest, stored)
    assert game["board"].items() >= stored["board"].items()
    assert game["board"]["direction"] == ("rtl" if "ש" in secret else "ltr")

    game = ok(guest.move(game, "hints"))
    assert game["board"]["template"].count("_") < stored["board"]["template"].count("_")
    game = win_by_letters(guest, game, secret)
    assert (game["status"], game["board"]["misses"]) == ("won", 1 if secret[0] != "ё" else 0)
    review = ok(guest.get(f"/sessions/{game['id']}/review"))
    assert len(review["turns"]) == len(game["turns"])

    assert guest.play(under_way(app, guest, stored), secret)["status"] == "won"


@each_stored
def test_a_challenge_that_was_dealt_then_is_won(app, stored):
    guest = app.guest()
    body = {"game": "wheel", "secret": stored["secret"]}
    id = ok(app.guest().post("/challenges", json=body), 201)["id"]
    update = "UPDATE challenge_rounds SET play = :play WHERE challenge_id = :id"
    store(app, update, stored["opening"], id)
    game = ok(guest.post(f"/challenges/{id}/sessions"), 201)
    assert game["board"]["template"] == stored["opening"]["setup"]["template"]
    assert win_by_letters(guest, game, stored["secret"])["status"] == "won"


@pytest.mark.parametrize(
    ("row", "guess", "status"),
    [(0, "कुतुब घर", "lost"), (0, "कतब घर", "won"), (4, "ежик в тумане", "won")],
)
def test_a_whole_phrase_is_judged_rightly_there_too(app, row, guess, status):
    guest = app.guest()
    assert guest.play(under_way(app, guest, STORED[row]), guess)["status"] == status
