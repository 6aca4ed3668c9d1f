"""Wheel of Fortune: ask for the letter that is least likely to be a miss."""

from collections.abc import Callable
from random import Random

from parlour.games.tiles import BLANK, blanks
from parlour.games.wheel_play import WheelPlay, tried_keys, uncovered
from parlour.kit.i18n import _, ngettext, sentences
from parlour.solvers.interface import Coach, Contradiction, Grade, Solver
from parlour.solvers.wheel import review
from parlour.solvers.wheel.belief import Belief
from parlour.solvers.wheel.languages import alphabet_for, knows
from parlour.solvers.wheel.lexicon import Lexicon, load_lexicon
from parlour.solvers.wheel.lookahead import winning_letter

__all__ = ["WheelSolver", "knows"]


class WheelSolver(Solver[str, WheelPlay], Coach[str, WheelPlay]):
    def __init__(self, lexicon: Callable[[str], Lexicon] = load_lexicon) -> None:
        self._lexicon = lexicon

    def next_guess(self, play: WheelPlay, tries_left: int, rng: Random) -> str:
        lexicon = self._lexicon(play.setup.language)
        belief = Belief(lexicon, uncovered(play), tried_keys(play))
        # Planning takes words to be independent, and English has pairs of them.
        if play.setup.language != "en":
            return winning_letter(belief, tries_left)
        return belief.safest_letter()

    def contradiction(self, play: WheelPlay) -> Contradiction | None:
        """Only logic counts here. A word that is not in the dictionary is no lie."""
        for earlier in play.turns[:-1]:
            last = play.turns[-1]
            if shared := set(earlier.feedback.positions) & set(last.feedback.positions):
                tile = blanks(play.setup.template).index(min(shared)) + 1
                detail = _(
                    "You put {first} on tile {tile}, and now {last} as well. "
                    "The tiles seat one letter each.",
                    first=earlier.guess,
                    tile=tile,
                    last=last.guess,
                )
                return Contradiction([earlier.number, last.number], detail)

        hidden = uncovered(play).count(BLANK)
        keys = alphabet_for(play.setup.language).keys
        if hidden and set(tried_keys(play)) >= set(keys):
            # No turn is spare: without it, its letter could fill the gaps.
            detail = sentences(
                ngettext(
                    "You have answered for all {letters} letters, with {count} tile still blank.",
                    "You have answered for all {letters} letters, with {count} tiles still blank.",
                    hidden,
                    letters=len(keys),
                ),
                _("If there is a 27th, nobody has told me.")
                if len(keys) == 26
                else _("If there is another letter, nobody has told me."),
            )
            return Contradiction([turn.number for turn in play.turns], detail)
        return None

    def grade(self, play: WheelPlay, number: int, tries_left: int) -> Grade[str]:
        if not knows(play.setup.language):
            return review.no_grade(review.UNKNOWN_LANGUAGE)
        return review.grade(self._lexicon(play.setup.language), play, number)
