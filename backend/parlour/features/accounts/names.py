"""What a username and a password may be."""

import unicodedata

from parlour.kit.i18n import _
from parlour.kit.text import composed, draws_nothing, name_key

GUEST_PREFIX = "guest-"


def check_username(typed: str) -> str:
    name = composed(typed)
    if not 3 <= len(name) <= 24 or not all(map(_may_follow, f"_{name}", name)):
        raise ValueError(_("A username is 3 to 24 letters, digits, _ or -."))
    if name_key(name).startswith(GUEST_PREFIX):
        raise ValueError(
            _("Names that start with {prefix} are kept for guests.", prefix=GUEST_PREFIX)
        )
    return name


def _may_follow(previous: str, character: str) -> bool:
    if draws_nothing(character):  # With it, one name could pass for another.
        return False
    if unicodedata.category(character).startswith("M"):
        return unicodedata.category(previous)[0] in "LM"
    return character.isalpha() or character.isdecimal() or character in "_-"


def check_password(typed: str) -> str:
    if not 8 <= len(composed(typed)) <= 128:
        raise ValueError(_("A password is 8 to 128 characters."))
    return typed
