"""Grading a Wheel of Fortune turn by its chance of not being a miss."""

from math import exp

from parlour.games import letters, spelling
from parlour.games.tiles import BLANK, blanks
from parlour.games.wheel_play import WheelPlay, WheelTurn, tried_keys, uncovered
from parlour.kit.i18n import _, ngettext, percent, sentences
from parlour.solvers import grading, luck
from parlour.solvers.interface import Grade
from parlour.solvers.wheel.belief import Belief
from parlour.solvers.wheel.lexicon import Lexicon

# Translators: the phrase was set as an English one, so English is all that the coach tried on it.
NOT_ENGLISH = _("I know only English, and this phrase does not look like it, so I give no grade.")
STRANGE_WORDS = _("I know too few of the words in this phrase, so I give no grade.")
UNKNOWN_LANGUAGE = _("I have not learnt the words of this language, so I give no grade.")
RULED_OUT = _("The letters already tried ruled that phrase out. Check each tile before you solve.")
READ_IT = _("You read it before I could. That is no luck, and it is not for me to grade.")
# With this share of its tiles showing, a person may well know the phrase.
READABLE = 0.4
# A letter this likely owes any great luck to how many tiles it uncovers.
SAFE = 0.85


def grade(lexicon: Lexicon, play: WheelPlay, number: int) -> Grade[str]:
    if not looks_familiar(lexicon, play):
        return no_grade(NOT_ENGLISH if play.setup.language == "en" else STRANGE_WORDS)
    turn, known = play.turns[number - 1], play.before_turn(number)
    belief = Belief(lexicon, uncovered(known), tried_keys(known))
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
        readable = showing / total >= READABLE
        if skill < grading.NEAR_BEST:
            if hit and readable:
                return no_grade(read_from_tiles(turn.guess, chance, showing, total))
            if hit and chance < 0.5 and won_without_a_miss(play, number):
                return no_grade(read_from_long_shot(turn.guess, chance))
            if hit and showing:
                comment = sentences(comment, taken_for_a_guess(showing, total))
            if readable:
                # A hit would not have counted as good luck, so a miss is not bad luck.
                luck_mark, remark = None, ""
        comment = sentences(comment, remark)
    else:
        estimate = phrase_chance(lexicon, known, belief, turn.guess)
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


def letter_luck(
    belief: Belief, known: WheelPlay, turn: WheelTurn, chance: float
) -> tuple[int, str]:
    """A hit beats a miss outright. Between hits, a tile counts as its share of the phrase."""
    total = known.setup.template.count(BLANK)

    def merit(tiles: int) -> float:
        return 1 + tiles / total if tiles else 0

    # The chances of each number of tiles are rough, so they only share out the chance of a hit.
    rough = belief.tile_chances(turn.guess)[1:]
    hits = [(chance * p / rough.sum(), tiles) for tiles, p in enumerate(rough.tolist(), 1) if p]
    found = len(turn.feedback.positions)
    outcomes = [(1 - chance, merit(0)), *((weight, merit(tiles)) for weight, tiles in hits)]
    mark = luck.mark(outcomes, merit(found))

    usual = round(sum(weight * tiles for weight, tiles in hits), 1)
    if not found:
        sentence = _(
            "Unlucky: it missed, where it would hit {chance} of the time.", chance=odds(chance)
        )
    elif mark > luck.AVERAGE and chance < SAFE:
        sentence = _(
            "Lucky: it hit, where it would miss {chance} of the time.", chance=odds(1 - chance)
        )
    elif mark > luck.AVERAGE:
        sentence = ngettext(
            "Lucky: it uncovered {count} tile, against {usual} on average.",
            "Lucky: it uncovered {count} tiles, against {usual} on average.",
            found,
            usual=float(usual),
        )
    else:
        sentence = ngettext(
            "Unlucky: it uncovered {count} tile, against {usual} on average.",
            "Unlucky: it uncovered {count} tiles, against {usual} on average.",
            found,
            usual=float(usual),
        )
    return mark, luck.remark(mark, sentence)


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


def looks_familiar(lexicon: Lexicon, play: WheelPlay) -> bool:
    """Judged on the whole game, so that a review grades all of its turns or none."""
    setup, shown, alphabet = play.setup, uncovered(play), lexicon.alphabet
    if setup.keys != alphabet.keys or set(setup.extra_keys) != set(alphabet.extra_keys):
        return False
    # A phrase that names no language is set as English, and its accents give it away.
    if setup.language == "en" and (
        setup.joined
        or any(turn.feedback.wrong_accents for turn in play.turns)
        or any(letters.is_letter(c) and not c.isascii() for c in shown)
    ):
        return False
    untried = set(alphabet.keys) - set(tried_keys(play))
    words = alphabet.words_of(shown)
    patterns = [alphabet.pattern_of(word, untried) for word in words]
    unknown = sum(not len(lexicon.group(len(each)).matching(each)) for each in patterns)
    # One strange word is a name. Mostly strange words are another language.
    return unknown <= max(1, len(words) / 2)


def phrase_chance(lexicon: Lexicon, known: WheelPlay, belief: Belief, guess: str) -> float | None:
    """The chance that a guess at the whole phrase is right, or None if the board rules it out."""
    tried, alphabet = tried_keys(known), lexicon.alphabet
    tiles = list(alphabet.plain(uncovered(known)))
    places, keys = blanks(known.setup.template), letters.keys_of(guess, alphabet.extra_keys)
    if len(keys) != len(places):
        keys = "".join(spelling.spell(guess, alphabet.extra_keys))  # CŒUR for five tiles
    if len(keys) != len(places):
        return None
    for position, key in zip(places, keys, strict=True):
        open_to_it = tiles[position] == BLANK and key in alphabet.keys and key not in tried
        if not open_to_it and tiles[position] != key:
            return None
        tiles[position] = key
    solved = Belief(lexicon, "".join(tiles), tried)
    return exp(min(0, solved.log_evidence - belief.log_evidence))


def odds(chance: float) -> str:
    """An estimate is never a certainty, however it rounds."""
    return grading.percent(min(max(chance, 0.001), 0.999))


def letter_comment(
    belief: Belief, turn: WheelTurn, chance: float, best: str, best_chance: float
) -> str:
    yours = {"letter": turn.guess, "chance": odds(chance)}
    if skill_of(chance, best_chance) >= grading.NEAR_BEST:
        return sentences(
            _(
                "I put the chance of the letter {letter} at {chance}, "
                "about as safe as any letter on that board.",
                **yours,
            ),
            None if turn.feedback.positions else _("The miss was no fault of yours."),
        )
    index = belief.likeliest_word(best)
    word, ideal = belief.words[index], {"letter": best, "chance": odds(best_chance)}
    if len(belief.words) == 1:
        safer = _("The letter {letter} was safer at {chance}.", **ideal)
    elif word.strip(BLANK):
        safer = _(
            "The letter {letter} was safer at {chance}, most likely in word {number} ({tiles}).",
            number=index + 1,
            tiles=word,
            **ideal,
        )
    else:
        safer = _(
            "The letter {letter} was safer at {chance}, most likely in word {number}.",
            number=index + 1,
            **ideal,
        )
    return sentences(_("I put the chance of the letter {letter} at {chance}.", **yours), safer)


def phrase_comment(chance: float, best: str, best_chance: float, forgiving: bool) -> str:
    yours = _(
        "From its words alone, I put the chance of that phrase at {chance}.", chance=odds(chance)
    )
    ideal = {"letter": best, "chance": odds(best_chance)}
    if skill_of(chance, best_chance) >= grading.NEAR_BEST:
        risk = _("Another letter would have been hardly safer.")
    elif forgiving:
        risk = _("Either risks one miss, and the letter {letter} was at {chance}.", **ideal)
    else:
        risk = _(
            "A wrong phrase loses at once, "
            "while the letter {letter}, at {chance}, risked one miss.",
            **ideal,
        )
    return sentences(yours, risk)


def read_from_tiles(letter: str, chance: float, showing: int, total: int) -> str:
    return ngettext(
        "I put the chance of the letter {letter} at {chance}, "
        "but with {showing} of the {count} tile showing ({share} or more) "
        "you may well have read what I could not, so I give no grade.",
        "I put the chance of the letter {letter} at {chance}, "
        "but with {showing} of the {count} tiles showing ({share} or more) "
        "you may well have read what I could not, so I give no grade.",
        total,
        letter=letter,
        chance=odds(chance),
        showing=showing,
        share=percent(READABLE),
    )


def read_from_long_shot(letter: str, chance: float) -> str:
    return _(
        "I put the chance of the letter {letter} at {chance}, "
        "but as that long shot led to a win with no miss, "
        "you may well have read what I could not, so I give no grade.",
        letter=letter,
        chance=odds(chance),
    )


def taken_for_a_guess(showing: int, total: int) -> str:
    return ngettext(
        "With only {showing} of the {count} tile showing (under {share}), "
        "I take it for a guess and grade it.",
        "With only {showing} of the {count} tiles showing (under {share}), "
        "I take it for a guess and grade it.",
        total,
        showing=showing,
        share=percent(READABLE),
    )
