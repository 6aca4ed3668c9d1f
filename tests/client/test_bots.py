"""`Client.run_bot` and `Client.play_out`."""

import numpy
import pytest

from client.transport import PASSWORD, drop_response, reject, unused_name
from parlour.client import Client, ParlourError, Refused, bot_faults, bot_runs, bots


def halving(game):
    return (game.board.low + game.board.high) // 2


@pytest.fixture(scope="module")
def author(server):
    with Client(server.url) as author:
        author.account.sign_up(unused_name(), PASSWORD)
        yield author


@pytest.fixture
def exam(author):
    """Halving wins these in 1, 2 and 3 tries, and loses the last."""
    return author.challenges.create("number", secrets=[50, 25, 12, 2])


def test_numpys_values_are_good_guesses(parlour):
    assert parlour.guess(parlour.start("number", secret=7), numpy.int64(7)).status == "won"
    assert parlour.guess(parlour.start("wheel", secret="ox"), numpy.str_("ox")).status == "won"
    pegs = numpy.array(["red", "green", "blue", "cyan"])
    assert parlour.guess(parlour.start("mastermind", secret="rgbc"), pegs).status == "won"
    (game,) = parlour.play_out(lambda game: pegs, [parlour.start("mastermind", secret="rgbc")])
    assert game.status == "won"


def test_a_bot_plays_every_round_in_few_requests_and_never_twice(author, parlour, transport):
    exam = author.challenges.create("number", secrets=[50, 25] * 101, roster=["Otter"])
    (otter,) = author.challenges.players(exam.id)
    rounds = []

    def bot(game):
        rounds.append(game.round)
        return halving(game)

    standing = parlour.run_bot(bot, otter.code)
    assert (standing.name, standing.won, standing.mean_tries) == ("Otter", 202, 1.5)
    assert len(transport.sent_to("/guesses")) == 4
    assert parlour.run_bot(bot, otter.code) == standing
    assert rounds == [*range(1, 201), *range(2, 201, 2), 201, 202, 202]


def test_nonsense_loses_its_own_game_and_spoils_no_batch(parlour, caplog):
    nonsense = [None, "\ud800", "\0", "x" * 10**6, float("inf"), {"a": 1}, [[[]]], True, 10**400]
    games = [parlour.start("number", secret=7) for _ in range(len(nonsense) + 1)]
    guesses = dict(zip([game.id for game in games], [*nonsense, 7], strict=True))
    ended = parlour.play_out(lambda game: guesses[game.id], games)
    assert [game.status for game in ended] == ["forfeited"] * len(nonsense) + ["won"]
    assert caplog.text.count("The secret was 7.") == bots.MAX_KINDS_EXPLAINED


def test_the_longest_guesses_that_are_sent_fit_in_one_batch(author, parlour):
    exam = author.challenges.create("wheel", secrets=["ox"] * 200)
    games = parlour.challenges.enter_many(exam.id)
    longest = "x" * (bot_faults.MAX_GUESS_LENGTH - 2)
    guesses = [(game, bot_faults.read_guess(longest)) for game in games]
    refusals = parlour.guess_many(guesses, check_versions=True)
    assert {refusal.code for refusal in refusals} == {"invalid_guess"}


def test_a_broken_bot_can_be_stopped_before_it_loses_anything(parlour, exam):
    def broken(game):
        return game.turns[-1].result if game.turns else 50

    with pytest.raises(ParlourError, match=r"failed in 3 of 4 games(.|\n)*AttributeError"):
        parlour.run_bot(broken, exam.code, stop_if_broken=True)
    standing = parlour.run_bot(halving, exam.code, nickname="Heron", stop_if_broken=True)
    assert (standing.name, standing.won, standing.played) == ("Heron", 3, 4)


def test_a_game_that_was_moved_from_elsewhere_is_not_held_against_the_bot(parlour):
    games = [parlour.start("wheel", secret="ox") for _ in range(2)]
    parlour.guess_many(zip(games, ["o", "ox"], strict=True))
    ended = parlour.play_out(lambda game: "x" if game.turns else "o", games)
    assert [game.status for game in ended] == ["won", "won"]


@pytest.mark.parametrize(
    ("name", "moves"), [("number", [50, 25, 12]), ("mastermind", ["rrrr", "gggg", "rgbc"])]
)
def test_a_second_run_in_the_same_seat_spends_no_try(parlour, name, moves):
    game = parlour.start(name, secret=moves[-1])
    parlour.guess(game, moves[0])
    (ended,) = parlour.play_out(lambda game: moves[len(game.turns)], [game])
    assert len({str(turn.guess) for turn in ended.turns}) == len(ended.turns) == 3


def test_a_misspelt_field_is_told_with_the_real_ones_and_only_the_bots_own_lines(parlour, caplog):
    game = parlour.start("wheel", secret="ox")
    parlour.play_out(lambda game: game.board.tired if game.turns else "o", [game])
    assert "no attribute 'tired'. It has: template, category, clue, tried," in caplog.text
    assert caplog.text.count('File "') == 1
    assert f"1. 'O': positions=[0] letters='o'\n{bot_faults.INTERLEAVED}" in caplog.text


def test_the_list_of_a_games_own_fields_is_whole(parlour, caplog):
    game = parlour.start("number")
    parlour.play_out(lambda game: game.guesses_so_far, [game])
    assert f"It has: {', '.join(type(game).model_fields)}.\n" in caplog.text


def test_a_run_sits_out_a_long_rate_limit_and_lost_answers(
    parlour, exam, transport, pauses, monkeypatch
):
    monkeypatch.setattr(bot_runs, "sleep", pauses.append)
    troubles = [[reject(429, 600)], [drop_response] * 5]

    def bot(game):
        if troubles and not transport.interceptors:
            transport.interceptors += troubles.pop(0)
        return halving(game)

    standing = parlour.run_bot(bot, exam.code)
    assert (standing.won, standing.tries) == (3, 1 + 2 + 3 + 5)
    assert (pauses[0], pauses[-1]) == (600, bot_runs.PAUSE_SECONDS)


def test_a_slow_bots_guesses_are_sent_before_the_batch_is_full(
    parlour, exam, transport, monkeypatch
):
    monkeypatch.setattr(bots, "perf_counter", iter(range(1000)).__next__)
    assert parlour.run_bot(halving, exam.code).tries == len(transport.sent_to("/guesses")) == 11


def test_a_bot_plays_each_live_round_as_it_opens(author, parlour, transport):
    live = author.challenges.create("number", secrets=[50, 25], pace="live")
    author.challenges.open_round(live.id, 1)

    def host_moves_on(deliver):
        response = deliver()
        if b'"won"' in response.content:
            if author.challenges.get(live.id).round.number == 1:
                author.challenges.open_round(live.id, 2)
            else:
                author.challenges.close(live.id)
        return response

    def bot(game):
        transport.interceptors.append(host_moves_on)
        return halving(game)

    standing = parlour.run_bot(bot, live.code)
    assert (standing.won, standing.tries) == (2, 3)


def test_a_closed_challenge_is_refused_but_to_one_who_finished_it(author, parlour, exam):
    standing = parlour.run_bot(halving, exam.code)
    author.challenges.close(exam.id)
    assert parlour.run_bot(halving, exam.code) == standing.model_copy(update={"open": False})
    parlour.token = None
    with pytest.raises(Refused) as refusal:
        parlour.run_bot(halving, exam.code)
    assert refusal.value.code == "challenge_closed"
