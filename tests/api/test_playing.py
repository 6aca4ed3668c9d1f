from dataclasses import replace

import pytest

from parlour.games import GAMES as RULES
from support.api import ok, refused

# For each game: a secret, and enough wrong guesses to lose.
GAMES = {
    "number": (73, [1, 2, 3, 4, 5]),
    "wheel": ("Tea leaves", list("BCDFGH")),
    "mastermind": (["red", "green", "blue", "yellow"], ["cccc"] * 12),
}


def test_the_games_and_their_levels_are_listed_for_anybody(app):
    games = app.anonymous().all_of("/games", limit=2)
    assert {g["game"]: [tuple(level.values())[:3] for level in g["levels"]] for g in games} == {
        "number": [("normal", 5, 2), ("hard", 5, 0)],
        "wheel": [("normal", 6, 2), ("hard", 6, 0), ("easy", 6, 3)],
        "mastermind": [("beginner", 12, 1), ("intermediate", 12, 3), ("advanced", 12, 5)],
    }
    assert [game["levels"][0]["board"] is None for game in games] == [False, True, False]


def test_a_new_game_is_at_its_location_and_a_level_alias_is_spelt_out(guest):
    response = guest.post("/sessions", json={"game": "mastermind", "level": "m"})
    game = ok(response, 201)
    assert ok(guest.get(guest.url + response.headers["location"])) == game
    assert (game["level"], game["board"]["pegs"]) == ("intermediate", 6)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.both_databases
def test_a_right_guess_on_the_last_try_wins(guest, name):
    secret, wrong = GAMES[name]
    game = guest.play(guest.start(name, secret=secret), *wrong[:-1])
    assert (game["status"], game["tries_left"], game["secret"]) == ("playing", 1, None)
    game = guest.play(game, secret)
    assert (game["status"], game["secret"], game["score"]) == ("won", secret, 0)
    assert game["finished_at"].endswith("Z")
    assert guest.reload(game) == game


@pytest.mark.parametrize("name", GAMES)
def test_running_out_of_tries_loses_and_ends_the_game(guest, name):
    secret, wrong = GAMES[name]
    game = guest.play(guest.start(name, secret=secret), *wrong)
    assert (game["status"], game["tries_left"], game["secret"]) == ("lost", 0, secret)
    for late in (guest.guess(game, secret), guest.move(game, "hints"), guest.move(game, "forfeit")):
        refused(late, 409, "game_over")


def test_a_ranked_win_scores_the_stake_raised_by_spare_tries_and_halved_by_hints(guest):
    game = guest.win_ranked()
    assert game["score"] == (100 + 20 * game["tries_left"]) // 4


@pytest.mark.parametrize(
    ("name", "guesses", "allowed"),
    [
        ("number", ["abc", "", 0, 101, 5.5, True, None, [50], 10**400], "from 1 to 100"),
        ("mastermind", ["rgb", "rgbyy", "rgbw", {"r": 1}], "4 pegs"),
        ("wheel", ["7", "?", "tea", "\0"], "one letter"),
    ],
)
def test_an_unreadable_guess_is_told_what_is_allowed_and_costs_nothing(
    guest, name, guesses, allowed
):
    game = guest.start(name, secret=GAMES[name][0])
    for guess in guesses:
        assert allowed in refused(guest.guess(game, guess), 422, "invalid_guess")["detail"]
    assert guest.reload(game) == game


def test_a_letter_tried_before_costs_nothing(guest):
    game = guest.play(guest.start("wheel", secret="Café crème"), "e", "z")
    assert game["turns"][0]["feedback"] == {"positions": [3, 7, 9], "letters": "éèe"}
    for letter in "éZ":
        assert "new letter" in refused(guest.guess(game, letter), 409, "already_tried")["detail"]
    assert guest.reload(game) == game


def test_a_wrong_whole_phrase_loses_at_once(guest):
    game = guest.play(guest.start("wheel", secret="tea"), "sea")
    assert (game["status"], game["board"]["misses"], game["tries_left"]) == ("lost", 6, 0)


def test_repeated_and_wasted_guesses_cost_a_try_and_keep_their_remarks(guest):
    game = guest.play(guest.start("number", secret=73), " 50 ", 50, 25)
    assert [turn["remark"] and turn["remark"]["kind"] for turn in game["turns"]] == [
        None,
        "repeated",
        "wasted",
    ]
    assert (game["tries_left"], game["board"]) == (2, {"low": 51, "high": 100})
    assert guest.reload(game) == game
    pegs = guest.play(guest.start("mastermind", secret="rgby"), "rrgg", "R R G G")
    assert (pegs["tries_left"], pegs["turns"][1]["remark"]["kind"]) == (10, "repeated")


def test_a_hint_narrows_the_board_and_says_when_it_came(guest):
    game = ok(guest.move(guest.play(guest.start("number", secret=73), 50), "hints"))
    assert game["hints"] == [{"low": 51, "high": 75, "after_turn": 1}]
    assert game["board"] == {"low": 51, "high": 75}
    refused(guest.move(guest.play(game, 72, 74), "hints"), 409, "no_hint")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "game"),
        ({"game": "chess"}, "game"),
        ({"game": "number", "level": "a"}, "level"),
        ({"game": "number", "colour": "red"}, "colour"),
        ({"game": "number", "pack": "house-food"}, "pack"),
        ({"game": "wheel", "pack": "house-food", "secret": "tea"}, "pack"),
        ({"game": "wheel", "pack": "\0"}, "pack"),
        ({"game": "wheel", "template": "___"}, "template"),
        ({"game": "wheel", "mode": "nightmare"}, "template"),
        ({"game": "wheel", "mode": "nightmare", "template": "_ea"}, "template"),
        ({"game": "wheel", "mode": "nightmare", "template": "_"}, "template"),
        ({"game": "number", "mode": "nightmare", "template": "___"}, "template"),
        ({"game": "number", "mode": "nightmare", "secret": 5}, "secret"),
    ],
)
@pytest.mark.both_databases
def test_a_start_that_makes_no_sense_names_the_field(guest, body, field):
    problem = refused(guest.post("/sessions", json=body), 422, "invalid_request")
    assert [error["field"] for error in problem["errors"]] == [field]
    assert guest.all_of("/sessions") == []


@pytest.mark.parametrize(
    ("name", "secret"), [("number", 0), ("wheel", "1984"), ("mastermind", "r")]
)
def test_a_secret_that_cannot_be_played_is_refused(guest, name, secret):
    refused(guest.post("/sessions", json={"game": name, "secret": secret}), 422, "invalid_secret")


@pytest.mark.both_databases
def test_games_are_listed_newest_first_in_pages_and_can_be_filtered(guest):
    games = [guest.start(name) for name in [*GAMES, *GAMES]][::-1]
    assert guest.all_of("/sessions", limit=2) == games
    ended = guest.forfeit(games[1])
    assert guest.all_of("/sessions", status="forfeited") == [ended]
    assert guest.all_of("/sessions", game="wheel", status="playing") == [games[4]]
    assert guest.all_of("/sessions", mode="nightmare") == []


@pytest.mark.parametrize("path", ["/sessions", "/users/me/activity", "/packs"])
@pytest.mark.parametrize(
    "query", [{"limit": 0}, {"limit": 201}, {"cursor": "é"}, {"cursor": "LTE"}]
)
def test_a_bad_limit_or_cursor_is_named(guest, path, query):
    problem = refused(guest.get(path, params=query), 422, "invalid_request")
    assert problem["errors"][0]["field"] in query


def test_a_change_to_a_level_rewrites_no_game_or_challenge_that_was_set_before(guest, monkeypatch):
    lost = [
        guest.play(guest.start("number", secret=73), 1, 2, 3, 4, 5),
        guest.play(guest.start("wheel", secret="tea"), "sea"),
    ]
    under_way = guest.start("number")
    challenge = ok(guest.post("/challenges", json={"game": "number"}), 201)
    for name in ("number", "wheel"):
        changed = replace(RULES[name].level(None), tries=4, hints=0, stake=8)
        monkeypatch.setattr(RULES[name], "levels", (changed,))

    assert [guest.reload(game) for game in lost] == lost
    entered = ok(guest.post(f"/challenges/{challenge['id']}/sessions"), 201)
    assert (entered["tries_left"], entered["hints_left"]) == (5, 2)
    won = guest.win_ranked(under_way)
    assert won["score"] == (100 + 20 * won["tries_left"]) // 4
    assert guest.play(guest.start("wheel", secret="tea"), "sea")["board"]["misses"] == 4
