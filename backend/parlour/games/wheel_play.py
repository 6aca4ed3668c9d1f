"""What Wheel of Fortune stores and answers, and what can be read from it without the secret."""

from operator import not_

from pydantic import Field

from parlour.games import first_edition, letters
from parlour.games.interface import Hint, Play, Turn, Value
from parlour.games.tiles import BLANK, Direction


class WheelSetup(Value):
    template: str
    category: str | None
    keys: str
    extra_keys: str
    scripts: tuple[str, ...]
    clue: str | None = None
    tries: int = 6  # Games stored without this field had six.
    forgiving: bool = False  # Whether a wrong phrase costs one try, and not all.
    accents_count: bool = False
    language: str = "en"
    edition: int = 1  # of the rules for letters. See first_edition.py.
    # The first edition stored none of these.
    letter_count: int | None = None
    written_length: int | None = None
    joined: tuple[int, ...] = ()
    direction: Direction | None = None
    opposite: tuple[int, ...] = ()

    def keys_of(self, text: str) -> list[str]:
        """For each character, the keys that it takes in this game."""
        key_of = first_edition.key_of if self.edition == 1 else letters.key_of
        extra_keys = self.extra_keys
        return [key_of(character, extra_keys) for character in text]

    def script_of(self, key: str) -> str:
        return letters.script_of(key) if self.edition == 1 else letters.alphabet_of(key).name


class WheelSyllable(Value):
    """A Korean syllable that is partly found. It stays `_` until all of it is."""

    position: int
    letters: str = Field(description="Its letters, with `_` for each hidden one: `ㅎㅏ_`.")


class WheelBoard(Value):
    template: str = Field(description="The phrase, with `_` for each hidden letter or sign.")
    category: str | None
    clue: str | None
    tried: tuple[str, ...] = Field(description="The keys used so far, hints included.")
    misses: int = Field(description="The tries used. A wrong phrase that loses at once uses all.")
    keys: tuple[str, ...] = Field(description="The keyboard to show. When empty, the player types.")
    accents_count: bool = Field(description="Whether a whole phrase must have its accents.")
    language: str = Field(description="The phrase's.")
    direction: Direction = Field(description="The way that the phrase reads.")
    opposite: tuple[int, ...] = Field(
        description="The positions of letters that read the other way, in a phrase of two scripts."
    )
    joined: tuple[int, ...] = Field(
        description="The positions that share a tile with the one before, as a vowel sign does."
    )
    syllables: tuple[WheelSyllable, ...]


LETTERS_FIELD = Field(
    description="The letter at each of `positions`, as the phrase spells it, "
    "or `_` for one of `syllables`."
)
SYLLABLES_FIELD = Field((), exclude_if=not_, description="Left out when there are none.")


class WheelFeedback(Value):
    """What a guess uncovered."""

    positions: tuple[int, ...] = Field(description="In Unicode code points, from 0.")
    letters: str = LETTERS_FIELD
    syllables: tuple[WheelSyllable, ...] = SYLLABLES_FIELD
    wrong_accents: bool = Field(
        False,
        exclude_if=not_,
        description="A whole phrase was right but for its accents, and cost one miss. "
        "Left out when false.",
    )


class WheelTurn(Turn):
    guess: str = Field(description="One key or Korean syllable, or the whole phrase.")
    feedback: WheelFeedback


class WheelHint(Hint):
    letter: str
    positions: tuple[int, ...]
    letters: str = LETTERS_FIELD
    syllables: tuple[WheelSyllable, ...] = SYLLABLES_FIELD


class WheelPlay(Play[WheelSetup, WheelTurn, WheelHint]):
    pass


def _finds(play: WheelPlay) -> list[WheelFeedback | WheelHint]:
    return [*(turn.feedback for turn in play.turns), *play.hints]


def uncovered(play: WheelPlay) -> str:
    template = list(play.setup.template)
    for find in _finds(play):
        for position, letter in zip(find.positions, find.letters, strict=True):
            if letter != BLANK:
                template[position] = letter
    return "".join(template)


def partly_found(play: WheelPlay, shown: str) -> tuple[WheelSyllable, ...]:
    """The most that is known of each syllable that is still blank."""
    if "HANGUL" not in play.setup.scripts:
        return ()
    known = [s for find in _finds(play) for s in find.syllables if shown[s.position] == BLANK]
    known.sort(key=lambda syllable: (syllable.position, -syllable.letters.count(BLANK)))
    return tuple({syllable.position: syllable for syllable in known}.values())


def tried_keys(play: WheelPlay) -> tuple[str, ...]:
    """In the order of play: a hint comes after the turn that it followed."""
    tried = [(turn.number, turn.guess) for turn in play.turns if len(turn.guess) == 1]
    tried += [(hint.after_turn, hint.letter) for hint in play.hints]
    return tuple(key for _, key in sorted(tried, key=lambda entry: entry[0]))
