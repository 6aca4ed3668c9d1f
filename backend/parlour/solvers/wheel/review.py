"""Grading a Wheel of Fortune turn by its chance of not being a miss."""

from math import exp
from string import ascii_uppercase

from parlour.games import letters, spelling
from parlour.games.tiles import BLANK, blanks
from parlour.games.wheel_play import WheelPlay, WheelTurn, tried_keys, uncovered
from parlour.solvers import grading, luck
from parlour.solvers.interface import Grade
from parlour.solvers.wheel.belief import Belief, pattern_of, words_of
from parlour.solvers.wheel.english import English

NOT_ENGLISH = "I know only English, and this phrase does not look like it, so I give no grade."
RULED_OUT = "The letters already tried ruled that phrase out. Check each tile before you solve."
READ_IT = "You read it before I could. That is no luck, and it is not for me to grade."
# With this share of its tiles showing, a person may well know the phrase.
READABLE = 0.4
# A letter this likely owes any great luck to how many tiles it uncovers.
SAFE = 0.85


def grade(english: English, play: WheelPlay, number: int) -> Grade[str]:
    if not looks_english(english, play):
        return no_grade(NOT_ENGLISH)
    turn, known = play.turns[number - 1], play.before_turn(number)
    belief = Belief(english, uncovered(known), tried_keys(known))
    best = belief.safest_letter()
    best_chance = belief.letter_chance(best)
    hit = bool(turn.feedback.positions)

    luck_mark: int | None
    if len(turn.guess) == 1:
        chance = belief.letter_chance(turn.guess)
        skill = skill_of(chance, best_chance)
        comment = letter_comment(belief, turn, chance, best, best_chance)
        luck_mark, remark = letter_luck(belief, known, turn, chance)
        showing, total = tiles_showing(known)
        board = f"{showing} of the {total} tiles showing"
        readable = showing / total >= READABLE
        if skill < grading.NEAR_BEST:
            if hit and readable:
                return maybe_read(turn.guess, chance, f"with {board} ({READABLE:.0%} or more)")
            if hit and chance < 0.5 and won_without_a_miss(play, number):
                return maybe_read(
                    turn.guess, chance, "as that long shot led to a win with no miss,"
                )
            if hit and showing:
                comment += (
                    f" With only {board} (under {READABLE:.0%}), I take it for a guess "
                    "and grade it."
                )
            if readable:
                # A hit would not have counted as good luck, so a miss is not bad luck.
                luck_mark, remark = None, ""
        comment += remark
    else:
        estimate = phrase_chance(english, known, belief, turn.guess)
        chance = estimate or 0.0
        skill = skill_of(chance, best_chance)
        if hit and skill < grading.NEAR_BEST:
            return no_grade(READ_IT)
        luck_mark = None  # Nobody gets a whole phrase right by luck.
        comment = phrase_comment(chance, best, best_chance, play.setup.forgiving)
        if estimate is None:
            comment = RULED_OUT

    best_guess = turn.guess if skill == 100 else best
    return Grade(best_guess, skill, luck_mark, None, None, estimated=True, comment=comment)


def no_grade(comment: str) -> Grade[str]:
    return Grade(None, None, None, None, None, estimated=False, comment=comment)


def maybe_read(letter: str, chance: float, evidence: str) -> Grade[str]:
    return no_grade(
        f"I put the chance of the letter {letter} at {odds(chance)}, but {evidence} "
        "you may well have read what I could not, so I give no grade."
    )


def letter_luck(
    belief: Belief, known: WheelPlay, turn: WheelTurn, chance: float
) -> tuple[int, str]:
    """A hit beats a miss outright. Between hits, a tile counts as its share of the phrase."""
    _, total = tiles_showing(known)

    def merit(tiles: int) -> float:
        return 1 + tiles / total if tiles else 0

    # The chances of each number of tiles are rough, so they only share out the chance of a hit.
    rough = belief.tile_chances(turn.guess)[1:]
    hits = [(chance * p / rough.sum(), tiles) for tiles, p in enumerate(rough.tolist(), 1) if p]
    found = len(turn.feedback.positions)
    outcomes = [(1 - chance, merit(0)), *((weight, merit(tiles)) for weight, tiles in hits)]
    mark = luck.mark(outcomes, merit(found))

    if not found:
        reason = f"it missed, where it would hit {odds(chance)} of the time"
    elif mark > luck.AVERAGE and chance < SAFE:
        reason = f"it hit, where it would miss {odds(1 - chance)} of the time"
    else:
        usual = sum(weight * tiles for weight, tiles in hits)
        reason = f"it uncovered {grading.counted(found, 'tile')}, against {usual:.1f} on average"
    return mark, luck.remark(mark, reason)


def skill_of(chance: float, best_chance: float) -> int:
    """A difference too small to show in the comment costs nothing."""
    return 100 if odds(chance) == odds(best_chance) else grading.skill(chance, best_chance)


def tiles_showing(play: WheelPlay) -> tuple[int, int]:
    """How many are uncovered, and out of how many."""
    total = play.setup.template.count(BLANK)
    return total - uncovered(play).count(BLANK), total


def won_without_a_miss(play: WheelPlay, from_turn: int) -> bool:
    rest = play.turns[from_turn - 1 :]
    return BLANK not in uncovered(play) and all(turn.feedback.positions for turn in rest)


def looks_english(english: English, play: WheelPlay) -> bool:
    """Judged on the whole game, so that a review grades all of its turns or none."""
    shown = uncovered(play)
    if play.setup.keys != ascii_uppercase or play.setup.extra_keys or play.setup.joined:
        return False
    if any(turn.feedback.wrong_accents for turn in play.turns):
        return False
    if any(letters.is_letter(c) and not c.isascii() for c in shown):
        return False
    untried = set(ascii_uppercase) - set(tried_keys(play))
    words = words_of(shown)
    unknown = sum(not len(english.group(len(w)).matching(pattern_of(w, untried))) for w in words)
    # One strange word is a name. Mostly strange words are another language.
    return unknown <= max(1, len(words) / 2)


def phrase_chance(english: English, known: WheelPlay, belief: Belief, guess: str) -> float | None:
    """The chance that a guess at the whole phrase is right, or None if the board rules it out."""
    tried = tried_keys(known)
    tiles = list(uncovered(known))
    places, keys = blanks(known.setup.template), letters.keys_of(guess)
    if len(keys) != len(places):
        keys = "".join(spelling.spell(guess))  # CŒUR for five tiles
    if len(keys) != len(places):
        return None
    for position, key in zip(places, keys, strict=True):
        open_to_it = tiles[position] == BLANK and key in ascii_uppercase and key not in tried
        if not open_to_it and tiles[position].upper() != key:
            return None
        tiles[position] = key
    solved = Belief(english, "".join(tiles), tried)
    return exp(min(0, solved.log_evidence - belief.log_evidence))


def odds(chance: float) -> str:
    """An estimate is never a certainty, however it rounds."""
    return grading.percent(min(max(chance, 0.001), 0.999))


def letter_comment(
    belief: Belief, turn: WheelTurn, chance: float, best: str, best_chance: float
) -> str:
    yours = f"I put the chance of the letter {turn.guess} at {odds(chance)}"
    if skill_of(chance, best_chance) >= grading.NEAR_BEST:
        ending = "" if turn.feedback.positions else " The miss was no fault of yours."
        return f"{yours}, about as safe as any letter on that board.{ending}"
    index = belief.likeliest_word(best)
    word = belief.words[index]
    so_far = f" ({word})" if word.strip(BLANK) else ""
    reason = f", most likely in word {index + 1}{so_far}" if belief.words[1:] else ""
    return f"{yours}. The letter {best} was safer at {odds(best_chance)}{reason}."


def phrase_comment(chance: float, best: str, best_chance: float, forgiving: bool) -> str:
    yours = f"From its words alone, I put the chance of that phrase at {odds(chance)}"
    if skill_of(chance, best_chance) >= grading.NEAR_BEST:
        return f"{yours}. Another letter would have been hardly safer."
    if forgiving:
        return f"{yours}. Either risks one miss, and the letter {best} was at {odds(best_chance)}."
    return (
        f"{yours}. A wrong phrase loses at once, "
        f"while the letter {best}, at {odds(best_chance)}, risked one miss."
    )
