"""Reading the phrases and the guesses that people type in Wheel of Fortune."""

from parlour.errors import Refusal
from parlour.games import letters, spelling
from parlour.games.tiles import BLANK
from parlour.games.wheel_play import WheelPlay, tried_keys
from parlour.kit.i18n import _, listed, ngettext, sentences
from parlour.kit.text import MAX_TYPED_LENGTH, composed, is_mark

# For each reason that `letters.Unplayable` gives.
BAD_PHRASE = {
    letters.TOO_LONG: ngettext(
        "That phrase cannot be played: it is longer than {count} character.",
        "That phrase cannot be played: it is longer than {count} characters.",
        letters.MAX_PHRASE_LENGTH,
    ),
    letters.HAS_CONTROLS: _("That phrase cannot be played: it has a control character."),
    letters.NO_LETTERS: _("That phrase cannot be played: it has no letters."),
    letters.ONE_LETTER: _("That phrase cannot be played: it has only one letter."),
}
BAD_GUESS = BAD_PHRASE | {
    letters.TOO_LONG: ngettext(
        "That guess is longer than {count} character.",
        "That guess is longer than {count} characters.",
        letters.MAX_PHRASE_LENGTH,
    ),
    letters.HAS_CONTROLS: _("That guess has a control character."),
}
# The scripts of the house's languages. Any other goes by its name in Unicode.
WRITTEN_IN = {
    "Latin": _("This phrase is written in Latin letters."),
    "Cyrillic": _("This phrase is written in Cyrillic letters."),
    "Arabic": _("This phrase is written in Arabic letters."),
    "Hangul": _("This phrase is written in Hangul letters."),
}


def read_guess(play: WheelPlay, typed: object) -> str:
    setup = play.setup
    text = typed.strip() if isinstance(typed, str) else ""
    if len(text) > MAX_TYPED_LENGTH:
        raise Refusal("invalid_guess", _("That guess is longer than any phrase."))
    text = composed(text)
    keys = list(filter(None, setup.keys_of(text)))
    if not keys or (len(keys) == 1 and any(c.isdigit() for c in text)):
        raise Refusal("invalid_guess", _("Give one letter, or the whole phrase."))
    if any(k not in setup.keys and setup.script_of(k[0]) not in setup.scripts for k in keys):
        scripts = listed(script.title() for script in setup.scripts)
        other = _("This phrase is written in {scripts} letters.", scripts=scripts)
        raise Refusal("invalid_guess", WRITTEN_IN.get(scripts, other))
    if len(keys) > 1:
        return _read_whole_phrase(play, text, len(keys))
    # A Korean syllable is tried as a whole.
    key = keys[0] if len(keys[0]) == 1 else next(filter(letters.is_letter, text))
    if setup.edition > 1 and setup.keys and key not in setup.keys and not "가" <= key <= "힣":
        # It could only miss, though ㅘ may be in the phrase as ㅗ and ㅏ.
        detail = _("There is no key for {letter}. Choose one from the board.", letter=key)
        raise Refusal("invalid_guess", detail)
    if key in tried_keys(play):
        raise Refusal(
            "already_tried", _("{letter} has been tried. Choose a new letter.", letter=key)
        )
    return key


def _read_whole_phrase(play: WheelPlay, text: str, letter_count: int) -> str:
    setup = play.setup
    expected = setup.letter_count or setup.template.count(BLANK)
    if letter_count != expected and (
        spelling.written_length(text, setup.extra_keys) != setup.written_length
    ):
        detail = _(
            "Give one letter, or all {expected} of the phrase. That was {given}.",
            expected=expected,
            given=letter_count,
        )
        has_signs = any(is_mark(c) and letters.is_letter(c) for c in text)
        counts_signs = _("Each sign counts as one.") if has_signs and setup.edition > 1 else None
        raise Refusal("invalid_guess", sentences(detail, counts_signs))
    try:
        phrase = letters.clean_phrase(text)
    except letters.Unplayable as reason:
        raise Refusal("invalid_guess", BAD_GUESS[reason.args[0]]) from None
    if any(
        spelling.is_same(phrase, turn.guess, setup.extra_keys, setup.accents_count)
        for turn in play.turns
        if len(turn.guess) > 1
    ):
        raise Refusal("already_tried", _("That phrase has been tried. Try another, or a letter."))
    return phrase
