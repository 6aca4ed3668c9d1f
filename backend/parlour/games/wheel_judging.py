"""What a guess uncovers in Wheel of Fortune."""

from parlour.games import first_edition, letters, spelling
from parlour.games.tiles import BLANK, blanks
from parlour.games.wheel_play import (
    WheelFeedback,
    WheelPlay,
    WheelSetup,
    WheelSyllable,
    tried_keys,
    uncovered,
)

MISS = WheelFeedback(positions=(), letters="")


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
    if "ß" in setup.extra_keys:  # It is not under the S key, so one S never stands for it.
        secret = secret.replace("ß", "ss")
    spelt = spelling.spell(secret, setup.extra_keys)
    # Straße is STRASSE written out, and STRASE by its keys.
    right = ("".join(spelt), "".join(letter[0] for letter in spelt))
    return "".join(spelling.spell(guess, setup.extra_keys)) in right
