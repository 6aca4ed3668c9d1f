"""What every game must do, on a real server. One that is added to the registry is tested too."""

import json
import sys
from itertools import cycle
from pathlib import Path

import httpx
import pytest

from games.anagram import Anagram
from parlour.games import GAMES
from parlour.games.interface import NightmareGame, Phrase
from parlour.solvers import COACHES, SOLVERS
from support.api import ApiUser, ok, refused
from support.servers import running_server

TESTS = Path(__file__).parents[1]
ALL_GAMES = [*GAMES.values(), Anagram()]
LONG_PHRASE = "A phrase that is too long for some games"
# The API's schemas are made from the registry on import, so this takes a process of its own.
PARLOUR_WITH_ANAGRAM = """
from games.anagram import Anagram
from parlour.games import GAMES
GAMES["anagram"] = Anagram()
from parlour.cli import app
app()
"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('contract')}/parlour.db"
    command = [sys.executable, "-c", PARLOUR_WITH_ANAGRAM]
    with running_server(database, command=command, env={"PYTHONPATH": str(TESTS)}) as server:
        yield server.url


@pytest.fixture
def guest(url):
    return ApiUser(url).as_guest()


@pytest.fixture(params=ALL_GAMES, ids=lambda game: game.name)
def rules(request):
    return request.param


@pytest.fixture
def info(guest, rules):
    return next(info for info in guest.all_of("/games") if info["game"] == rules.name)


def start_example(guest, rules):
    return guest.start(rules.name, secret=rules.example.secret)


def test_every_level_starts_ranked_on_its_board_and_gives_exactly_its_hints(guest, info):
    for level in info["levels"]:
        game = guest.start(info["game"], level=level["level"])
        assert (game["ranked"], game["secret"], game["score"]) == (True, None, None)
        assert level["board"] in (None, game["board"])
        for alias in level["aliases"]:
            assert guest.start(info["game"], level=alias)["level"] == level["level"]
        for _ in range(level["hints"]):
            game = ok(guest.move(game, "hints"))
        assert len(game["hints"]) == level["hints"]
        assert (game["tries_left"], game["hints_left"]) == (level["tries"], 0)
        refused(guest.move(game, "hints"), 409, "no_hint")


def test_giving_up_shows_a_drawn_secret_which_wins_a_game_of_its_own(guest, rules):
    for level in rules.levels:
        ended = guest.forfeit(guest.start(rules.name, level=level.name))
        assert (ended["status"], ended["score"]) == ("forfeited", 0)
        again = guest.start(rules.name, level=level.name, secret=ended["secret"])
        assert guest.play(again, ended["secret"])["status"] == "won"


def test_wrong_guesses_lose_and_give_nothing_away_before_that(guest, rules):
    game, seen = start_example(guest, rules), []
    for guess in cycle(rules.example.wrong_guesses):
        seen.append({name: game[name] for name in ("board", "turns", "hints", "secret")})
        game = guest.play(game, guess)
        assert guest.reload(game) == game
        if game["status"] != "playing":
            break
    assert (game["status"], game["tries_left"]) == ("lost", 0)
    assert json.dumps(game["secret"]) not in json.dumps(seen)
    refused(guest.guess(game, game["secret"]), 409, "game_over")


def test_a_win_after_a_wrong_guess_is_counted(guest, rules):
    example = rules.example
    game = guest.play(start_example(guest, rules), example.wrong_guesses[0], example.secret)
    assert (game["status"], [turn["number"] for turn in game["turns"]]) == ("won", [1, 2])
    (score,) = ok(guest.get("/users/me/scores"))["items"]
    assert (score["game"], score["won"]) == (rules.name, 1)


def test_nonsense_is_refused_as_a_guess_or_a_secret_and_costs_nothing(guest, rules):
    game = start_example(guest, rules)
    for nonsense in ("", "\0", "?", -1, 0.5, True, [], [None], {"a": 1}, 10**400):
        refused(guest.guess(game, nonsense), 422, "invalid_guess")
        body = {"game": rules.name, "secret": nonsense}
        refused(guest.post("/sessions", json=body), 422, "invalid_secret")
    assert guest.reload(game) == game


def test_it_takes_a_pack_if_it_says_so_and_a_template_only_in_nightmare_mode(guest, rules, info):
    pack = ok(guest.sign_up().upload(f"{rules.example.secret}\n{LONG_PHRASE}".encode()), 201)
    body = {"game": rules.name, "pack": pack["id"]}
    if info["packs"]:
        for _ in range(2):
            secret = guest.forfeit(guest.start(**body))["secret"]
            assert rules.can_play(Phrase(secret))
    else:
        refused(guest.post("/sessions", json=body), 422, "invalid_request")
    body = {"game": info["game"], "template": "___"}
    refused(guest.post("/sessions", json=body), 422, "invalid_request")


def test_a_pack_with_too_few_phrases_that_a_game_can_play_is_refused_by_name(guest):
    guest.sign_up()
    for words, rounds, cause in (("", 1, "no phrase there that Anagram"), ("tea", 2, "only 1")):
        pack = ok(guest.upload(f"{words}\n{LONG_PHRASE}".encode()), 201)["id"]
        answer = guest.post("/challenges", json={"game": "anagram", "pack": pack, "rounds": rounds})
        assert cause in refused(answer, 422, "invalid_request")["detail"]


def test_a_games_own_phrases_stand_in_for_the_built_in_ones(app, monkeypatch):
    monkeypatch.setattr(GAMES["wheel"], "default_phrases", (Phrase("crane"),))
    guest = app.guest()
    assert guest.forfeit(guest.start("wheel"))["secret"] == "crane"
    assert guest.forfeit(guest.start("wheel", pack="house-travel"))["secret"] != "crane"


def test_it_has_a_nightmare_mode_if_it_says_so_in_which_true_answers_stand(guest, rules, info):
    assert info["nightmare"] == isinstance(rules, NightmareGame) == (rules.name in SOLVERS)
    body = {"game": rules.name, "mode": "nightmare", "template": rules.example.template}
    if not info["nightmare"]:
        problem = refused(guest.post("/sessions", json=body), 422, "invalid_request")
        assert problem["detail"] == f"{rules.title} has no nightmare mode."
        return
    game = guest.start(**body)
    secret, play = rules.deal(rules.level(None), rules.example.secret)
    while game["status"] == "playing":
        feedback = rules.judge(play, secret, rules.read_guess(play, game["question"]))
        game = ok(guest.move(game, "answers", feedback=feedback.model_dump()))
    assert ok(guest.move(game, "reveal", secret=rules.example.secret))["revealed"]


def test_it_has_a_review_if_it_says_so(guest, rules, info):
    assert info["review"] == (rules.name in COACHES)
    game = guest.forfeit(guest.play(start_example(guest, rules), rules.example.wrong_guesses[0]))
    answer = guest.get(f"/sessions/{game['id']}/review")
    if info["review"]:
        assert [turn["guess"] for turn in ok(answer)["turns"]] == [game["turns"][0]["guess"]]
    else:
        assert refused(answer, 404, "not_found")["detail"] == f"{rules.title} has no review."


def test_it_has_a_daily_that_is_the_same_for_everybody(url, guest, rules):
    daily = next(daily for daily in guest.all_of("/dailies") if daily["game"] == rules.name)
    first, second = (
        player.forfeit(ok(player.post(f"/challenges/{daily['id']}/sessions"), 201))["secret"]
        for player in (guest, ApiUser(url).as_guest())
    )
    assert first == second


def test_it_has_its_schema_and_examples_in_the_document(url, rules):
    document = httpx.get(f"{url}/openapi.json").json()
    assert f"{rules.name.title()}Session" in document["components"]["schemas"]
    guess = document["paths"]["/api/v1/sessions/{id}/guesses"]["post"]
    for message in (guess["requestBody"], guess["responses"]["200"]):
        assert rules.name in message["content"]["application/json"]["examples"]


def test_the_worked_example_in_the_docs_is_the_game_that_is_tested():
    docs = (TESTS.parent / "docs/adding-a-game.md").read_text("utf-8")
    assert (TESTS / "games/anagram.py").read_text("utf-8") in docs
