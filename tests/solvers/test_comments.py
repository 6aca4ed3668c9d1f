"""Over many careless games, no comment disagrees with the mark beside it."""

import re
from random import Random

from parlour.games import GAMES
from parlour.games.letters import keys_of
from parlour.games.mastermind import compare
from parlour.games.wheel_play import tried_keys
from parlour.solvers import COACHES, SOLVERS
from parlour.solvers.grading import NEAR_BEST

PHRASES = [
    "Hit the nail on the head",
    "Make a wish",
    "Fig jam",
    "Quokka selfie",
    "Mom's favorite pajamas",
    "Salt & pepper",
    "Zugzwang",
    "A well-kept secret",
]


def graded_turns(name, secrets, careless_guess):
    """Each turn of games that mix good guesses, careless ones and hints, with its grade."""
    game, rng = GAMES[name], Random(0)
    level = game.level(None if name != "mastermind" else "beginner")
    for typed in secrets:
        secret, play = game.deal(level, typed)
        if rng.random() < 0.4:
            play = play.with_hint(game.hint(play, secret, rng))
        tries = []
        while game.solution(play) is None and (left := level.tries - game.tries_used(play)):
            good = rng.random() < 0.4
            typed = SOLVERS[name].next_guess(play, left, rng) if good else None
            guess = game.read_guess(play, typed or careless_guess(play, secret, rng))
            play = game.add_turn(play, guess, game.judge(play, secret, guess))
            tries.append(left)
        for turn, left in zip(play.turns, tries, strict=True):
            grade = COACHES[name].grade(play, turn.number, left)
            if grade.skill is not None:
                assert (grade.skill == 100) == (grade.best_guess == turn.guess)
            check_luck_is_explained(grade)
            yield play.before_turn(turn.number), turn, grade


def check_luck_is_explained(grade):
    luck = 50 if grade.luck is None else grade.luck
    assert ("Lucky: " in grade.comment) == (luck >= 65), grade
    assert ("Unlucky: " in grade.comment) == (luck <= 35), grade
    if left := figures(r"left (\d+) \w+, against (\d+) on", grade.comment.replace("1,", "1")):
        assert left[0] == grade.candidates_after
        assert left[0] < left[1] if luck > 50 else left[0] > left[1], grade


def figures(pattern, comment):
    found = re.search(pattern, comment.replace("under 1%", "0.5%").replace("over 99%", "99.5%"))
    return found and [float(figure) for figure in found.groups()]


def test_a_number_is_marked_down_by_just_what_its_comment_says_it_lost():
    def careless(play, secret, rng):
        board = GAMES["number"].board(play)
        return rng.randint(max(1, board.low - 1), board.high)

    kinds = set()
    for _, _, grade in graded_turns("number", [*range(1, 101)] * 3, careless):
        told = figures(r"tell you (\d+)% as much", grade.comment)
        fell = figures(r"fell from (\d+)% to (\d+)%", grade.comment)
        kinds.add((bool(told), bool(fell)))
        if told or fell:
            shares = [*(told or []), *([100 * fell[1] / fell[0]] if fell else [])]
            assert grade.skill < 100
            assert abs(grade.skill - min(shares)) <= 3, grade
        elif re.search("threw a try away|could neither win", grade.comment):
            assert grade.skill == 0
        else:
            assert re.search("even split|was as good|you took it", grade.comment)
            assert grade.skill >= NEAR_BEST, grade
    assert len(kinds) >= 3


def test_a_code_is_faulted_only_for_what_the_best_guess_does_better():
    def careless(play, secret, rng):
        return [peg if rng.random() < 0.5 else rng.choice(play.setup.colours) for peg in secret]

    def could_win(known, guess):
        fits = all(compare(guess, turn.guess) == turn.feedback for turn in known.turns)
        return fits and all(guess[hint.position] == hint.colour for hint in known.hints)

    rng, faults = Random(0), 0
    secrets = ["".join(rng.choices("rgbycm", k=4)) for _ in range(25)]
    for known, turn, grade in graded_turns("mastermind", secrets, careless):
        comment = grade.comment
        if saved := figures(r"yours saves (\S+) guesses, and the best (\d\.\d\d)", comment):
            assert saved[0] < saved[1]
            assert "Compared with a guess that tells you nothing" in comment
            assert abs(grade.skill - 100 * saved[0] / saved[1]) <= 2, grade
            yours = figures(r"into (\d+) groups", comment)
            assert (figures(r"best guess makes (\d+) groups", comment) or [99]) > yours
            blamed = not could_win(known, turn.guess) and could_win(known, grade.best_guess)
            assert ("Yours could not win" in comment) == blamed
            assert ("cannot be the code itself" in comment) != could_win(known, grade.best_guess)
            faults += blamed
        elif re.search("teach you nothing|this was not it|this could not", comment):
            assert grade.skill == 0
        else:
            assert re.search("strong guess|fine question|you found it|as good as another", comment)
            assert grade.skill >= NEAR_BEST, grade
    assert faults


def test_a_letter_is_marked_by_the_chances_in_its_comment_and_a_right_phrase_is_never_luck():
    def careless(play, secret, rng):
        if rng.random() < 0.2:
            return secret
        letters = keys_of(secret) + "ETAOINSRZ"
        return rng.choice([letter for letter in letters if letter not in tried_keys(play)])

    kinds = set()
    for known, turn, grade in graded_turns("wheel", PHRASES * 2, careless):
        chances = figures(r"at ([\d.]+)%\. The letter . was safer at ([\d.]+)%", grade.comment)
        if grade.skill is None:
            kinds.add("ungraded")
            assert turn.feedback.positions
            assert (grade.luck, grade.best_guess) == (None, None)
            assert re.search("40% or more|win with no miss|You read it before", grade.comment)
        elif chances:
            kinds.add("marked down")
            assert chances[0] < chances[1]
            if turn.feedback.positions and (known.turns or known.hints):
                showing = known.hints or any(t.feedback.positions for t in known.turns)
                assert ("(under 40%)" in grade.comment) == bool(showing)
            assert abs(grade.skill - 100 * chances[0] / chances[1]) <= 4, grade
        else:
            kinds.add("praised")
            assert re.search("as safe as any|hardly safer", grade.comment)
            assert grade.skill >= NEAR_BEST
            assert len(turn.guess) == 1 or grade.luck is None
    assert len(kinds) == 3
