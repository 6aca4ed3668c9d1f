"""Wheel of Fortune: uncover a phrase, letter by letter, before six misses."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from string import ascii_uppercase

from parlour.errors import Refusal, invalid
from parlour.games import first_edition, letters, spelling, tiles
from parlour.games.interface import Example, Level, NightmareGame, Phrase
from parlour.games.tiles import BLANK, blanks
from parlour.games.wheel_play import (
    WheelBoard,
    WheelFeedback,
    WheelHint,
    WheelPlay,
    WheelSetup,
    WheelSyllable,
    WheelTurn,
    partly_found,
    tried_keys,
    uncovered,
)
from parlour.kit.text import MAX_TYPED_LENGTH, composed, is_mark

MISSES = 6
NORMAL = Level("normal", tries=MISSES, hints=2, stake=100)
EASY_RULES = "Find my phrase a letter at a time. You have six balloons, and a miss costs just one."
MISS = WheelFeedback(positions=(), letters="")


def open_game(phrase: Phrase, level: Level = NORMAL) -> WheelPlay:
    text, extra_keys = phrase.text, phrase.extra_keys
    template = tiles.template_of(text)
    direction, opposite = tiles.directions(text)
    keys = set(letters.keys_of(text, extra_keys))
    setup = WheelSetup(
        template=template,
        category=phrase.category,
        clue=phrase.clue,
        keys=letters.keyboard_for(text, extra_keys),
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


def judge_letter(play: WheelPlay, secret: str, guess: str) -> WheelFeedback:
    setup = play.setup
    if "HANGUL" in setup.scripts and setup.edition > 1:
        return _judge_korean(play, secret, guess)
    positions = _positions_of(setup, secret, guess)
    return WheelFeedback(positions=positions, letters="".join([secret[p] for p in positions]))


def _positions_of(setup: WheelSetup, secret: str, guess: str) -> tuple[int, ...]:
    if secret.isascii() and not setup.extra_keys:  # Most games, and each letter is its key.
        return tuple([position for position, key in enumerate(secret.upper()) if key == guess])
    keys, (guessed,) = setup.keys_of(secret), setup.keys_of(guess)
    positions, is_hit = [], False
    for position in blanks(setup.template):
        if keys[position]:  # An accent or a vowel point has none, and goes with its letter.
            is_hit = guess in keys[position] or guessed == keys[position]
        if is_hit:
            positions.append(position)
    return tuple(positions)


def _judge_korean(play: WheelPlay, secret: str, guess: str) -> WheelFeedback:
    """A syllable stays blank until it is named, or all of its letters are."""
    shown, known = uncovered(play), {guess, *tried_keys(play)}
    found, syllables = {}, []
    for position in _positions_of(play.setup, secret, guess):
        keys = letters.key_of(secret[position])
        so_far = "".join(key if key in known else BLANK for key in keys)
        if len(keys) > 1 and guess in keys and BLANK in so_far and shown[position] == BLANK:
            found[position] = BLANK
            syllables.append(WheelSyllable(position=position, letters=so_far))
        else:
            found[position] = secret[position]
    return WheelFeedback(
        positions=tuple(found), letters="".join(found.values()), syllables=tuple(syllables)
    )


def judge_phrase(play: WheelPlay, secret: str, guess: str) -> WheelFeedback:
    setup = play.setup
    if not _is_right(setup, secret, guess):
        return MISS
    if setup.accents_count and not spelling.is_same(guess, secret, setup.extra_keys, True):
        return WheelFeedback(positions=(), letters="", wrong_accents=True)
    positions = blanks(uncovered(play))
    return WheelFeedback(positions=tuple(positions), letters="".join(secret[p] for p in positions))


def _is_right(setup: WheelSetup, secret: str, guess: str) -> bool:
    """Accents apart."""
    if setup.edition == 1 and first_edition.is_same(guess, secret, setup.extra_keys):
        return True
    spelt = spelling.spell(secret, setup.extra_keys)
    # Straße is STRASSE written out, and STRASE by its keys.
    right = ("".join(spelt), "".join(letter[0] for letter in spelt))
    return "".join(spelling.spell(guess, setup.extra_keys)) in right


def _loses_at_once(play: WheelPlay, miss: WheelTurn) -> bool:
    return len(miss.guess) > 1 and not (play.setup.forgiving or miss.feedback.wrong_accents)


class Wheel(NightmareGame[str, WheelPlay]):
    name = "wheel"
    title = "Wheel of Fortune"
    rules = "Uncover my phrase a letter at a time. Six misses lose, and so does one wrong phrase."
    levels = (
        NORMAL,
        Level("hard", tries=MISSES, hints=0, stake=150),
        Level("easy", tries=MISSES, hints=3, stake=50, rules=EASY_RULES),
    )
    example = Example("Tea leaves", wrong_guesses=("e", "a", "Tea loaves"), template="___ ______")
    log_line = "You set out to bring a hidden phrase to light, with nothing but the alphabet."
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

    def deal(self, level: Level, typed: object) -> tuple[str, WheelPlay]:
        if not isinstance(typed, str):
            raise Refusal("invalid_secret", "Give the phrase as text.")
        try:
            text = letters.clean_phrase(typed)
        except letters.Unplayable as reason:
            raise Refusal("invalid_secret", f"That phrase cannot be played: it {reason}.") from None
        return text, open_game(Phrase(text), level)

    def imagine(self, level: Level, template: str | None) -> WheelPlay:
        if template is None or any(map(first_edition.key_of, template)):
            how = 'Write "_" for each letter of your phrase, as in "___ _____".'
            raise invalid("template", how)
        try:
            stand_in = letters.clean_phrase(template.replace(BLANK, "X"))
        except letters.Unplayable as reason:
            raise invalid("template", f"That phrase cannot be played: it {reason}.") from None
        # The computer asks only for A to Z, so the tiles stay as the player laid them out.
        setup = WheelSetup(
            template=stand_in.replace("X", BLANK),
            category=None,
            keys=ascii_uppercase,
            extra_keys="",
            scripts=("LATIN",),
            tries=level.tries,
        )
        return WheelPlay(setup=setup)

    def read_guess(self, play: WheelPlay, typed: object) -> str:
        setup = play.setup
        text = typed.strip() if isinstance(typed, str) else ""
        if len(text) > MAX_TYPED_LENGTH:
            raise Refusal("invalid_guess", "That guess is longer than any phrase.")
        text = composed(text)
        keys = list(filter(None, setup.keys_of(text)))
        if not keys or (len(keys) == 1 and any(c.isdigit() for c in text)):
            raise Refusal("invalid_guess", "Give one letter, or the whole phrase.")
        if any(k not in setup.keys and setup.script_of(k[0]) not in setup.scripts for k in keys):
            scripts = " and ".join(setup.scripts).title()
            raise Refusal("invalid_guess", f"This phrase is written in {scripts} letters.")
        if len(keys) > 1:
            return self._read_whole_phrase(play, text, len(keys))
        # A Korean syllable is tried as a whole.
        key = keys[0] if len(keys[0]) == 1 else next(filter(letters.is_letter, text))
        if key in tried_keys(play):
            raise Refusal("already_tried", f"{key} has been tried. Choose a new letter.")
        return key

    def _read_whole_phrase(self, play: WheelPlay, text: str, letter_count: int) -> str:
        setup = play.setup
        expected = setup.letter_count or setup.template.count(BLANK)
        if letter_count != expected and (
            spelling.written_length(text, setup.extra_keys) != setup.written_length
        ):
            detail = f"Give one letter, or all {expected} of the phrase. That was {letter_count}."
            has_signs = any(is_mark(c) and letters.is_letter(c) for c in text)
            counts_signs = " Each sign counts as one." if has_signs and setup.edition > 1 else ""
            raise Refusal("invalid_guess", detail + counts_signs)
        try:
            phrase = letters.clean_phrase(text)
        except letters.Unplayable as reason:
            raise Refusal("invalid_guess", f"That guess {reason}.") from None
        if any(
            spelling.is_same(phrase, turn.guess, setup.extra_keys, setup.accents_count)
            for turn in play.turns
            if len(turn.guess) > 1
        ):
            raise Refusal("already_tried", "That phrase has been tried. Try another, or a letter.")
        return phrase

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
            f'Answer with the "positions" of {guess} in the template, counted from 0, '
            "or an empty list. Each must be the place of a letter.",
        )

    def judge(self, play: WheelPlay, secret: str, guess: str) -> WheelFeedback:
        return (judge_letter if len(guess) == 1 else judge_phrase)(play, secret, guess)

    def hint(self, play: WheelPlay, secret: str, rng: Random) -> WheelHint:
        keys = play.setup.keys_of(secret)
        on_blanks = {key for position in blanks(uncovered(play)) for key in keys[position]}
        hidden = sorted(on_blanks - set(tried_keys(play)))
        if len(hidden) < 2:
            raise Refusal("no_hint", "Only one letter is still hidden, and it is yours to find.")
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
        return Phrase(secret, setup.category, setup.extra_keys, setup.clue, setup.accents_count)

    def untrue_turns(self, play: WheelPlay, secret: str) -> list[int]:
        # Punctuation is the player's own affair, but the letters must stand on the tiles.
        places = [position for position, key in enumerate(play.setup.keys_of(secret)) if key]
        if places != blanks(play.setup.template):
            words = [word.count(BLANK) for word in play.setup.template.split()]
            lengths = ", ".join(str(length) for length in words if length)
            detail = f"That phrase does not fit your tiles. Letters in each word: {lengths}."
            raise Refusal("invalid_secret", detail)
        return [
            turn.number
            for turn in play.turns
            if self.judge(play, secret, turn.guess).positions != turn.feedback.positions
        ]
