"""Wheel of Fortune: uncover a phrase, letter by letter, before six misses."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from parlour.errors import Refusal, invalid
from parlour.games import first_edition, letters, spelling, tiles
from parlour.games.interface import Example, Level, NightmareGame, Phrase
from parlour.games.languages import PHRASE_LANGUAGES, keyboard_of
from parlour.games.tiles import BLANK, blanks
from parlour.games.wheel_judging import judge_letter, judge_phrase
from parlour.games.wheel_play import (
    WheelBoard,
    WheelFeedback,
    WheelHint,
    WheelPlay,
    WheelSetup,
    WheelTurn,
    partly_found,
    tried_keys,
    uncovered,
)
from parlour.games.wheel_reading import BAD_PHRASE, read_guess
from parlour.kit.i18n import _

MISSES = 6
NORMAL = Level("normal", tries=MISSES, hints=2, stake=100)
EASY_RULES = _(
    "Find my phrase a letter at a time. You have six balloons, and a miss costs just one."
)


def open_game(phrase: Phrase, level: Level = NORMAL) -> WheelPlay:
    text, (keyboard, extra_keys) = phrase.text, keyboard_of(phrase)
    template = tiles.template_of(text)
    direction, opposite = tiles.directions(text)
    keys = set(letters.keys_of(text, extra_keys))
    setup = WheelSetup(
        template=template,
        category=phrase.category,
        clue=phrase.clue,
        keys=keyboard,
        extra_keys=extra_keys,
        scripts=tuple(sorted({letters.alphabet_of(key).name for key in keys})),
        tries=level.tries,
        forgiving=level.name == "easy",
        accents_count=phrase.accents_count,
        language=phrase.language,
        edition=2,
        letter_count=sum(map(letters.is_letter, text)),
        written_length=spelling.written_length(text, extra_keys),
        joined=tiles.joined_positions(text, template),
        direction=direction,
        opposite=opposite,
    )
    return WheelPlay(setup=setup)


def _loses_at_once(play: WheelPlay, miss: WheelTurn) -> bool:
    return len(miss.guess) > 1 and not (play.setup.forgiving or miss.feedback.wrong_accents)


class Wheel(NightmareGame[str, WheelPlay]):
    name = "wheel"
    title = _("Wheel of Fortune")
    rules = _(
        "Uncover my phrase a letter at a time. Six misses lose, and so does one wrong phrase."
    )
    levels = (
        NORMAL,
        Level("hard", tries=MISSES, hints=0, stake=150),
        Level("easy", tries=MISSES, hints=3, stake=50, rules=EASY_RULES),
    )
    example = Example("Tea leaves", wrong_guesses=("e", "a", "Tea loaves"), template="___ ______")
    log_line = _("You set out to bring a hidden phrase to light, with nothing but the alphabet.")
    uses_phrases = True
    uses_template = True

    play_type = WheelPlay
    guess_type = str
    turn_type = WheelTurn
    hint_type = WheelHint
    board_type = WheelBoard

    def draw(
        self, level: Level, rng: Random, next_phrase: Callable[[], Phrase]
    ) -> tuple[str, WheelPlay]:
        phrase = next_phrase()
        if level.name == "hard":
            phrase = replace(phrase, category=None, clue=None)
        return phrase.text, open_game(phrase, level)

    def deal(self, level: Level, typed: object, language: str = "en") -> tuple[str, WheelPlay]:
        if not isinstance(typed, str):
            raise Refusal("invalid_secret", _("Give the phrase as text."))
        try:
            text = letters.clean_phrase(typed)
        except letters.Unplayable as reason:
            raise Refusal("invalid_secret", BAD_PHRASE[reason.args[0]]) from None
        return text, open_game(Phrase(text, language=language), level)

    def imagine(self, level: Level, template: str | None, language: str = "en") -> WheelPlay:
        if template is None or any(map(first_edition.key_of, template)):
            how = _('Write "_" for each letter of your phrase, as in "___ _____".')
            raise invalid("template", how)
        try:
            stand_in = letters.clean_phrase(template.replace(BLANK, "X"))
        except letters.Unplayable as reason:
            raise invalid("template", BAD_PHRASE[reason.args[0]]) from None
        # The computer asks only for these keys, so the tiles stay as the player laid them out.
        own = PHRASE_LANGUAGES[language]
        setup = WheelSetup(
            template=stand_in.replace("X", BLANK),
            category=None,
            keys=own.keys,
            extra_keys=own.extra_keys,
            scripts=(letters.alphabet_of(own.keys[0]).name,),
            language=language,
            edition=1 if language == "en" else 2,  # The first knows neither Turkish İ nor Ё.
            tries=level.tries,
        )
        return WheelPlay(setup=setup)

    def read_guess(self, play: WheelPlay, typed: object) -> str:
        return read_guess(play, typed)

    def read_feedback(self, play: WheelPlay, guess: str, typed: object) -> WheelFeedback:
        places = blanks(play.setup.template)
        match typed:
            case {"positions": list(positions), **rest} if rest.keys() <= {"letters"} and all(
                type(position) is int and position in places for position in positions
            ):
                found = tuple(sorted(set(positions)))
                return WheelFeedback(positions=found, letters=guess * len(found))
        raise Refusal(
            "invalid_feedback",
            _(
                'Answer with the "positions" of {letter} in the template, counted from 0, '
                "or an empty list. Each must be the place of a letter.",
                letter=guess,
            ),
        )

    def judge(self, play: WheelPlay, secret: str, guess: str) -> WheelFeedback:
        return (judge_letter if len(guess) == 1 else judge_phrase)(play, secret, guess)

    def hint(self, play: WheelPlay, secret: str, rng: Random) -> WheelHint:
        keys = play.setup.keys_of(secret)
        on_blanks = {key for position in blanks(uncovered(play)) for key in keys[position]}
        hidden = sorted(on_blanks - set(tried_keys(play)))
        if len(hidden) < 2:
            raise Refusal("no_hint", _("Only one letter is still hidden, and it is yours to find."))
        key = rng.choice(hidden)
        found = judge_letter(play, secret, key)
        return WheelHint(
            letter=key,
            positions=found.positions,
            letters=found.letters,
            syllables=found.syllables,
            after_turn=len(play.turns),
        )

    def board(self, play: WheelPlay) -> WheelBoard:
        setup, shown = play.setup, uncovered(play)
        return WheelBoard(
            template=shown,
            category=setup.category,
            clue=setup.clue,
            tried=tried_keys(play),
            misses=self.tries_used(play),
            keys=tuple(setup.keys),
            accents_count=setup.accents_count,
            language=setup.language,
            direction=setup.direction or first_edition.direction_of(setup.scripts),
            opposite=setup.opposite,
            joined=setup.joined,
            syllables=partly_found(play, shown),
        )

    def solution(self, play: WheelPlay) -> str | None:
        shown = uncovered(play)
        return None if BLANK in shown else shown

    def tries_used(self, play: WheelPlay) -> int:
        misses = [turn for turn in play.turns if not turn.feedback.positions]
        return play.setup.tries if any(_loses_at_once(play, t) for t in misses) else len(misses)

    def share_uncovered(self, play: WheelPlay) -> float:
        return 1 - uncovered(play).count(BLANK) / play.setup.template.count(BLANK)

    def squares(self, play: WheelPlay, level: Level) -> list[str]:
        """Only the misses, since the order of the finds would tell of the letters."""
        misses = [turn for turn in play.turns if not turn.feedback.positions]
        used = "".join("❌" if _loses_at_once(play, turn) else "🟥" for turn in misses)
        return [used.ljust(level.tries, "⬜" if self.solution(play) is None else "🟩")]

    def wrong_answers(self, play: WheelPlay) -> list[str]:
        return [t.guess for t in play.turns if len(t.guess) > 1 and not t.feedback.positions]

    def phrase_of(self, play: WheelPlay, secret: str) -> Phrase:
        setup = play.setup
        return Phrase(
            secret,
            setup.category,
            setup.extra_keys,
            setup.clue,
            setup.accents_count,
            setup.language,
        )

    def language_of(self, play: WheelPlay) -> str:
        return play.setup.language

    def untrue_turns(self, play: WheelPlay, secret: str) -> list[int]:
        # Punctuation is the player's own affair, but the letters must stand on the tiles.
        places = [position for position, key in enumerate(play.setup.keys_of(secret)) if key]
        if places != blanks(play.setup.template):
            words = [word.count(BLANK) for word in play.setup.template.split()]
            lengths = ", ".join(str(length) for length in words if length)
            detail = _(
                "That phrase does not fit your tiles. Letters in each word: {lengths}.",
                lengths=lengths,
            )
            raise Refusal("invalid_secret", detail)
        return [
            turn.number
            for turn in play.turns
            if self.judge(play, secret, turn.guess).positions != turn.feedback.positions
        ]
