from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

import pytest

from parlour.features.sessions import solver_jobs
from parlour.games import GAMES
from support.api import at_once, ok, refused


def nightmare(player, name, **options):
    return player.start(name, mode="nightmare", **options)


def answer(player, game, key=None, **feedback):
    return player.move(game, "answers", key, feedback=feedback)


def answer_honestly(player, game, typed_secret):
    rules = GAMES[game["game"]]
    secret, play = rules.deal(rules.level(game["level"]), typed_secret)
    while game["status"] == "playing":
        feedback = rules.judge(play, secret, game["question"]).model_dump(exclude={"letters"})
        game = ok(answer(player, game, **feedback))
    return game


def outlast_with_no_letters(player):
    game = nightmare(player, "wheel", template="___")
    while game["status"] == "playing":
        game = ok(answer(player, game, positions=[]))
    return game


@pytest.mark.parametrize(
    ("name", "options", "secret", "found"),
    [
        ("mastermind", {}, "rgby", ["red", "green", "blue", "yellow"]),
        ("wheel", {"template": "____ _______!"}, "good morning!", "GOOD MORNING!"),
    ],
)
def test_the_player_loses_when_the_computer_finds_the_secret(guest, name, options, secret, found):
    game = nightmare(guest, name, **options)
    assert (game["ranked"], game["hints_left"], game["secret"]) == (False, 0, None)
    game = answer_honestly(guest, game, secret)
    assert (game["status"], game["secret"], game["question"]) == ("lost", found, None)
    assert ok(guest.move(game, "reveal", secret=secret))["revealed"]


def test_a_phrase_of_unknown_words_is_played_to_its_end_and_is_no_lie(guest):
    game = answer_honestly(guest, nightmare(guest, "wheel", template="_____ ____"), "zxqjv kwyf")
    assert (game["status"], game["secret"]) == ("won", None)
    assert ok(guest.move(game, "reveal", secret="zxqjv kwyf"))["secret"] == "zxqjv kwyf"


def test_nightmare_games_never_count_in_scores(guest):
    ok(answer(guest, nightmare(guest, "number"), result="correct"))
    guest.forfeit(nightmare(guest, "number"))
    assert outlast_with_no_letters(guest)["score"] == 0
    assert ok(guest.get("/users/me/scores"))["items"] == []


def test_three_exact_and_one_partial_is_caught_at_once_and_not_stored(guest):
    game = nightmare(guest, "mastermind")
    assert refused(answer(guest, game, exact=3, partial=1), 409, "contradiction")["conflicts"] == [
        1
    ]
    assert guest.reload(game) == game


def test_a_tile_claimed_twice_names_both_turns(guest):
    game = nightmare(guest, "wheel", template="_____")
    for positions in ([0], []):
        game = ok(answer(guest, game, positions=positions))
    assert refused(answer(guest, game, positions=[0]), 409, "contradiction")["conflicts"] == [1, 3]


@pytest.mark.parametrize(
    ("name", "options", "feedbacks"),
    [
        ("number", {}, [{"result": "warm"}, {}, "too_low", {"result": "too_low", "by": 3}]),
        ("mastermind", {}, [{"exact": 5, "partial": 0}, {"exact": 3, "partial": 2}, {"exact": 1}]),
        ("wheel", {"template": "__ _"}, [{"positions": [p]} for p in (2, 4, -1, True, "0", [0])]),
    ],
)
def test_feedback_that_cannot_be_read_is_refused(guest, name, options, feedbacks):
    game = nightmare(guest, name, **options)
    for feedback in feedbacks:
        refused(guest.move(game, "answers", feedback=feedback), 422, "invalid_feedback")


def test_what_a_player_can_get_wrong_is_refused_in_the_players_words(guest):
    one_tile = {"game": "wheel", "mode": "nightmare", "template": "_"}
    refusals = [
        answer(guest, nightmare(guest, "mastermind"), exact=3, partial=2),
        guest.post("/sessions", json=one_tile),
        guest.move(
            guest.forfeit(nightmare(guest, "wheel", template="__'_ 4 __")), "reveal", secret="tea"
        ),
    ]
    assert [each.json()["detail"] for each in refusals] == [
        "You said 3 in place and 2 misplaced, but the code has only 4 pegs.",
        "That phrase cannot be played: it has only one letter.",
        "That phrase does not fit your tiles. Letters in each word: 3, 2.",
    ]


@pytest.mark.both_databases
def test_taking_an_answer_back_asks_its_question_again_and_reopens_the_game(guest):
    ended = answer_honestly(guest, nightmare(guest, "mastermind"), "cmyb")
    game = ok(guest.delete(f"/sessions/{ended['id']}/answers/2"))
    assert (game["turns"], game["question"]) == (ended["turns"][:1], ended["turns"][1]["guess"])
    assert [game[field] for field in ("secret", "score", "finished_at")] == [None] * 3
    for turn in (0, 2):
        refused(guest.delete(f"/sessions/{game['id']}/answers/{turn}"), 404, "not_found")
    assert guest.forfeit(game)["question"] is None
    refused(guest.delete(f"/sessions/{game['id']}/answers/1"), 409, "game_over")


@pytest.mark.both_databases
def test_a_reveal_points_at_every_untrue_answer_and_a_true_one_closes_the_game(guest):
    refused(guest.move(nightmare(guest, "number"), "reveal", secret=5), 409, "game_not_over")
    game = outlast_with_no_letters(guest)
    asked = [turn["guess"] for turn in game["turns"]]
    lie = guest.move(game, "reveal", secret=asked[1] + asked[4] * 2)
    assert refused(lie, 409, "contradiction")["conflicts"] == [2, 5]
    refused(guest.move(game, "reveal", secret="too long"), 422, "invalid_secret")
    ok(guest.move(game, "reveal", secret="qzq"))
    refused(guest.move(game, "reveal", secret="zqz"), 409, "game_over")
    refused(guest.delete(f"/sessions/{game['id']}/answers/1"), 409, "game_over")


def untrue_turns(game):
    return [t["number"] for t in game["turns"] if t["remark"] and t["remark"]["kind"] == "untrue"]


@pytest.mark.both_databases
def test_a_lie_caught_at_the_reveal_loses_until_a_secret_that_fits_is_told(guest):
    game = outlast_with_no_letters(guest)
    for turn in game["turns"][:2]:
        told = turn["guess"] * 3
        for _ in range(2):
            refused(guest.move(game, "reveal", "key", secret=told), 409, "contradiction")
        caught = guest.reload(game)
        assert (caught["status"], caught["secret"], caught["revealed"]) == ("lost", told, False)
        assert untrue_turns(caught) == [turn["number"]]
    assert ok(guest.get("/sessions?status=won"))["items"] == []
    assert ok(guest.get("/sessions?status=lost"))["items"] == [caught]

    mended = ok(guest.move(game, "reveal", "key", secret="qzq"))
    assert (mended["status"], mended["secret"], untrue_turns(mended)) == ("won", "qzq", [])
    assert guest.reload(game) == mended


def test_a_caught_answer_is_taken_back_with_the_version_from_before_the_reveal(guest):
    game = outlast_with_no_letters(guest)
    asked = [turn["guess"] for turn in game["turns"]]
    refused(guest.move(game, "reveal", secret=asked[1] + asked[4] * 2), 409, "contradiction")
    game = ok(guest.delete(f"/sessions/{game['id']}/answers/5?version={game['version']}"))
    assert (game["status"], game["secret"], untrue_turns(game)) == ("playing", None, [])


def test_a_false_reveal_changes_nothing_in_a_game_that_was_found_or_given_up(guest):
    found = ok(answer(guest, nightmare(guest, "number"), result="correct"))
    given_up = guest.forfeit(ok(answer(guest, nightmare(guest, "number"), result="too_low")))
    for game in (found, given_up):
        refused(guest.move(game, "reveal", secret=1), 409, "contradiction")
        assert guest.reload(game) == game
    assert ok(guest.move(given_up, "reveal", secret=100))["status"] == "forfeited"


def test_a_move_of_the_other_mode_is_refused(guest):
    classic, turned = guest.start("number"), nightmare(guest, "number")
    for wrong in (
        guest.guess(turned, 50),
        guest.move(turned, "hints"),
        guest.get(f"/sessions/{guest.forfeit(turned)['id']}/review"),
    ):
        assert "The computer guesses" in refused(wrong, 409, "wrong_mode")["detail"]
    for wrong in (
        answer(guest, classic, result="correct"),
        guest.move(classic, "reveal", secret=5),
        guest.delete(f"/sessions/{classic['id']}/answers/1"),
    ):
        assert "You do the guessing" in refused(wrong, 409, "wrong_mode")["detail"]


@pytest.mark.both_databases
def test_answers_sent_at_once_apply_one_after_the_other_and_a_key_counts_once(guest):
    game = nightmare(guest, "wheel", template="________")
    for repeat in at_once([partial(answer, guest, game, "key", positions=[])] * 4):
        assert len(ok(repeat)["turns"]) == 1
    answers = at_once([partial(answer, guest, game, positions=[])] * 8)
    assert sorted(each.status_code for each in answers) == [200] * 5 + [409] * 3
    assert len({turn["guess"] for turn in guest.reload(game)["turns"]}) == 6


def test_taking_back_cannot_grow_a_game_for_ever(guest, monkeypatch):
    monkeypatch.setattr("parlour.features.sessions.service.MAX_MOVES", 1)
    game = ok(answer(guest, nightmare(guest, "wheel", template="___"), positions=[]))
    refused(guest.delete(f"/sessions/{game['id']}/answers/1"), 409, "limit_reached")
    guest.forfeit(game)


def review(player, game):
    return player.get(f"/sessions/{game['id']}/review")


def test_a_review_counts_the_secrets_that_were_left_hints_included(guest):
    game = guest.play(guest.start("number", secret=73), 50)
    refused(review(guest, game), 409, "game_not_over")
    graded = ok(review(guest, guest.play(ok(guest.move(game, "hints")), 20, 73)))
    counts = [(turn["candidates_before"], turn["candidates_after"]) for turn in graded["turns"]]
    assert counts == [(100, 50), (25, 25), (25, 1)]
    assert graded["turns"][1]["skill"] < graded["turns"][0]["skill"]
    assert graded["skill"] == round(sum(turn["skill"] for turn in graded["turns"]) / 3)


def test_a_review_has_a_step_for_every_hint_before_the_first_guess_or_after_the_last(guest):
    def steps(game):
        return [tuple(step.values()) for step in ok(review(guest, guest.forfeit(game)))["steps"]]

    game = guest.start("number", secret=73)
    for _ in range(2):
        game = ok(guest.move(game, "hints"))
    assert steps(guest.play(game, 63)) == [
        ("start", None, 100),
        ("hint", 1, 50),
        ("hint", 2, 25),
        ("turn", 1, 12),
    ]
    game = ok(guest.move(guest.start("mastermind", secret="rrrr"), "hints"))
    assert steps(game) == [("start", None, 1296), ("hint", 1, 216)]
    game = ok(guest.move(guest.play(guest.start("mastermind", secret="rrrr"), "gggg"), "hints"))
    assert steps(game) == [("start", None, 1296), ("turn", 1, 625), ("hint", 1, 125)]


def test_a_phrase_that_the_player_read_stays_out_of_the_verdict(guest):
    game = guest.play(guest.start("wheel", secret="Quokka selfie"), "e", "Quokka selfie")
    graded = ok(review(guest, game))
    letter, phrase = graded["turns"]
    assert (phrase["skill"], phrase["luck"], graded["steps"]) == (None, None, [])
    assert (graded["skill"], graded["luck"]) == (letter["skill"], letter["luck"])


def test_a_bad_guess_that_wins_is_lucky_and_not_skilful(guest):
    graded = ok(review(guest, guest.play(guest.start("mastermind", secret="rrrr"), "rrrr")))
    assert graded["luck"] > 90
    assert graded["skill"] < 60
    assert graded["turns"][0]["candidates_before"] == 1296


def test_with_no_turns_or_no_english_there_is_nothing_to_grade(guest):
    unplayed = guest.forfeit(guest.start("number"))
    start = {"kind": "start", "number": None, "candidates": 100}
    assert ok(review(guest, unplayed)) == {
        "skill": None,
        "luck": None,
        "turns": [],
        "steps": [start],
    }
    graded = ok(review(guest, guest.play(guest.start("wheel", secret="чай"), *"чай")))
    assert (graded["skill"], graded["turns"][0]["best_guess"]) == (None, None)


def test_past_the_solvers_queue_the_answer_is_unavailable_and_play_goes_on(new_app, monkeypatch):
    thinking, release, grade = Event(), Event(), solver_jobs.grade

    def held_grade(*job):
        thinking.set()
        release.wait()
        return grade(*job)

    monkeypatch.setattr("parlour.kit.fair_queue.MAX_WAITING_A_USER", 1)
    monkeypatch.setattr(solver_jobs, "grade", held_grade)
    guest = new_app().guest()
    game = guest.win_ranked()
    with ThreadPoolExecutor() as background:
        first = background.submit(review, guest, game)
        try:
            assert thinking.wait(60)
            turned_away = review(guest, game)
            guest.win_ranked()
        finally:
            release.set()
    refused(turned_away, 503, "unavailable")
    assert turned_away.headers["retry-after"] == "2"
    assert ok(first.result()) == ok(review(guest, game))
