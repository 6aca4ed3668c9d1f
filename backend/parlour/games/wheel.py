"""Wheel of Fortune: uncover a phrase, letter by letter, before six misses."""

import unicodedata
from collections.abc import Callable
from random import Random

from pydantic import Field

from parlour.errors import Refusal, invalid
from parlour.games import letters
from parlour.games.interface import Example, Hint, Level, NightmareGame, Phrase, Play, Turn, Value

BLANK = "_"
MISSES = 6
LETTERS_FIELD = Field(description="The letter at each of `positions`, as the phrase spells it.")


class WheelSetup(Value):
    template: str
    category: str | None
    keys: str
    extra_keys: str
    scripts: tuple[str, ...]
    clue: str | None = None
    tries: int = 6  # A wrong phrase costs them all. Games stored without this field had six.


class WheelBoard(Value):
    template: str = Field(description="The phrase, with `_` for each hidden letter.")
    category: str | None
    clue: str | None
    tried: tuple[str, ...] = Field(description="The keys used so far, hints included.")
    misses: int
    keys: tuple[str, ...] = Field(description="The keyboard to show. When empty, the player types.")


class WheelFeedback(Value):
    """What a guess uncovered."""

    positions: tuple[int, ...] = Field(description="In Unicode code points, from 0.")
    letters: str = LETTERS_FIELD


class WheelTurn(Turn):
    guess: str = Field(description="One key, or the whole phrase.")
    feedback: WheelFeedback


class WheelHint(Hint):
    letter: str
    positions: tuple[int, ...]
    letters: str = LETTERS_FIELD


class WheelPlay(Play[WheelSetup, WheelTurn, WheelHint]):
    pass


def open_game(phrase: Phrase, tries: int = MISSES) -> WheelPlay:
    keys = letters.keys_of(phrase.text, phrase.extra_keys)
    setup = WheelSetup(
        template="".join(BLANK if letters.is_letter(c) else c for c in phrase.text),
        category=phrase.category,
        clue=phrase.clue,
        keys=letters.keyboard_for(phrase.text, phrase.extra_keys),
        extra_keys=phrase.extra_keys,
        scripts=tuple(sorted({letters.script_of(key) for key in keys})),
        tries=tries,
    )
    return WheelPlay(setup=setup)


def uncovered(play: WheelPlay) -> str:
    template = list(play.setup.template)
    finds: list[WheelFeedback | WheelHint] = [*(t.feedback for t in play.turns), *play.hints]
    for find in finds:
        for position, letter in zip(find.positions, find.letters, strict=True):
            template[position] = letter
    return "".join(template)


def blanks(template: str) -> list[int]:
    return [position for position, character in enumerate(template) if character == BLANK]


def tried_keys(play: WheelPlay) -> tuple[str, ...]:
    """In the order of play: a hint comes after the turn that it followed."""
    tried = [(turn.number, turn.guess) for turn in play.turns if len(turn.guess) == 1]
    tried += [(hint.after_turn, hint.letter) for hint in play.hints]
    return tuple(key for _, key in sorted(tried, key=lambda entry: entry[0]))


class Wheel(NightmareGame[str, WheelPlay]):
    name = "wheel"
    title = "Wheel of Fortune"
    rules = "Uncover my phrase a letter at a time. Six misses lose, and so does one wrong phrase."
    levels = (
        Level("normal", tries=MISSES, hints=2, stake=100),
        Level("hard", tries=MISSES, hints=0, stake=150),
    )
    example = Example("Tea leaves", wrong_guesses=("e", "a", "Tea loaves"), template="___ ______")
    log_line = "You set out to save a friend from the gallows, with nothing but the alphabet."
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
            phrase = Phrase(phrase.text, None, phrase.extra_keys)
        return phrase.text, open_game(phrase, level.tries)

    def deal(self, level: Level, typed: object) -> tuple[str, WheelPlay]:
        if not isinstance(typed, str):
            raise Refusal("invalid_secret", "Give the phrase as text.")
        try:
            text = letters.clean_phrase(typed)
        except letters.Unplayable as reason:
            raise Refusal("invalid_secret", f"That phrase cannot be played: it {reason}.") from None
        return text, open_game(Phrase(text), level.tries)

    def imagine(self, level: Level, template: str | None) -> WheelPlay:
        how = 'Write "_" for each letter of your phrase, as in "___ _____".'
        if template is None or letters.keys_of(template):
            raise invalid("template", how)
        try:
            stand_in = letters.clean_phrase(template.replace(BLANK, "X"))
        except letters.Unplayable as reason:
            raise invalid("template", f"That phrase {reason}. {how}") from None
        return open_game(Phrase(stand_in), level.tries)

    def read_guess(self, play: WheelPlay, typed: object) -> str:
        setup = play.setup
        text = unicodedata.normalize("NFC", typed).strip() if isinstance(typed, str) else ""
        keys = letters.keys_of(text, setup.extra_keys)
        if not keys or (len(keys) == 1 and any(c.isdigit() for c in text)):
            raise Refusal("invalid_guess", "Give one letter, or the whole phrase.")
        if any(k not in setup.keys and letters.script_of(k) not in setup.scripts for k in keys):
            scripts = " and ".join(setup.scripts).title()
            raise Refusal("invalid_guess", f"This phrase is written in {scripts} letters.")
        if len(keys) > 1:
            return self._read_whole_phrase(play, text, len(keys))
        if keys in tried_keys(play):
            raise Refusal("already_tried", f"{keys} has been tried. Choose a new letter.")
        return keys

    def _read_whole_phrase(self, play: WheelPlay, text: str, letter_count: int) -> str:
        expected = play.setup.template.count(BLANK)
        if letter_count != expected:
            detail = f"Give one letter, or all {expected} of the phrase. That was {letter_count}."
            raise Refusal("invalid_guess", detail)
        try:
            return letters.clean_phrase(text)
        except letters.Unplayable as reason:
            raise Refusal("invalid_guess", f"That guess {reason}.") from None

    def read_feedback(self, play: WheelPlay, guess: str, typed: object) -> WheelFeedback:
        tiles = blanks(play.setup.template)
        match typed:
            case {"positions": list(positions), **rest} if rest.keys() <= {"letters"} and all(
                type(position) is int and position in tiles for position in positions
            ):
                found = tuple(sorted(set(positions)))
                return WheelFeedback(positions=found, letters=guess * len(found))
        raise Refusal(
            "invalid_feedback",
            f'Answer with the "positions" of {guess} in the template, counted from 0, '
            "or an empty list. Each must be the place of a letter.",
        )

    def judge(self, play: WheelPlay, secret: str, guess: str) -> WheelFeedback:
        keys = letters.keys_of(secret, play.setup.extra_keys)
        if len(guess) == 1:
            tiles = zip(blanks(play.setup.template), keys, strict=True)
            positions = [position for position, key in tiles if key == guess]
        else:
            right = letters.keys_of(guess, play.setup.extra_keys) == keys
            positions = blanks(uncovered(play)) if right else []
        spelling = "".join(secret[position] for position in positions)
        return WheelFeedback(positions=tuple(positions), letters=spelling)

    def hint(self, play: WheelPlay, secret: str, rng: Random) -> WheelHint:
        hidden = sorted(set(letters.keys_of(secret, play.setup.extra_keys)) - set(tried_keys(play)))
        if len(hidden) < 2:
            raise Refusal("no_hint", "Only one letter is still hidden, and it is yours to find.")
        key = rng.choice(hidden)
        found = self.judge(play, secret, key)
        return WheelHint(
            letter=key, positions=found.positions, letters=found.letters, after_turn=len(play.turns)
        )

    def board(self, play: WheelPlay) -> WheelBoard:
        return WheelBoard(
            template=uncovered(play),
            category=play.setup.category,
            clue=play.setup.clue,
            tried=tried_keys(play),
            misses=self.tries_used(play),
            keys=tuple(play.setup.keys),
        )

    def solution(self, play: WheelPlay) -> str | None:
        shown = uncovered(play)
        return None if BLANK in shown else shown

    def tries_used(self, play: WheelPlay) -> int:
        misses = [turn.guess for turn in play.turns if not turn.feedback.positions]
        return play.setup.tries if any(len(guess) > 1 for guess in misses) else len(misses)

    def untrue_turns(self, play: WheelPlay, secret: str) -> list[int]:
        # Punctuation is the player's own affair, but the letters must stand on the tiles.
        if blanks(open_game(Phrase(secret)).setup.template) != blanks(play.setup.template):
            detail = f"That phrase does not fit the tiles that you laid out: {play.setup.template}"
            raise Refusal("invalid_secret", detail)
        return [
            turn.number
            for turn in play.turns
            if self.judge(play, secret, turn.guess).positions != turn.feedback.positions
        ]
