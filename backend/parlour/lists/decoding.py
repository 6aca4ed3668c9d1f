"""From bytes to text with one kind of line end."""

import codecs
import re
from contextlib import suppress

from parlour.lists.model import quoted, unreadable

# chardet gives these names only to a file with a byte-order mark.
MARKED = ("utf-8-sig", "utf-16", "utf-32")
# Python's codecs also include rot13, idna, unicode_escape and others that no editor saves in.
CHARACTER_SETS = re.compile(r"utf-(8|16|32)|ascii|cp\d|iso8859|mac-|koi8|shift_|euc_|gb|big5|tis-")
LINE_END = re.compile(r"\r\r?\n|[\r\v\x85\u2028\u2029]")


def decode(data: bytes, detected: str, chosen: str, warnings: list[str]) -> str:
    """Decode as the caller chose, or else as chardet detected. One of the two may be empty."""
    codec = _codec(chosen) if chosen else ""
    if detected.lower() in MARKED:
        name = detected.removesuffix("-SIG")
        if codec and not codec.startswith(name.lower()):
            warnings.append(f"The file says that it is {name}, so it was read as that.")
    elif not codec and detected not in ("ascii", "utf-8"):
        warnings.append(
            f"The file does not say how it is encoded, so {detected} is a guess. "
            'If letters look wrong, choose the encoding, or save the file as "UTF-8".'
        )
    # A choice of "utf-16" leaves the byte order open.
    if not codec or detected.lower() in MARKED or detected.startswith(f"{codec}-"):
        text = data.decode(detected, "replace")
    else:
        text = _decode_strictly(data, codec)
    # Old programs end a file with Ctrl-Z, or pad it with NULs.
    return LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a\0"))


def _codec(encoding: str) -> str:
    with suppress(LookupError, ValueError):
        name = codecs.lookup(re.sub(r"(?i)^windows[-_ ]?", "cp", encoding[:40])).name
        if CHARACTER_SETS.match(name):
            return name.removesuffix("-sig")
    raise unreadable(
        f"{quoted(encoding)} is not an encoding that Parlour knows. "
        "Try utf-8, utf-16 or windows-1252, or leave it out."
    )


def _decode_strictly(data: bytes, codec: str) -> str:
    try:
        return data.decode(codec)
    except UnicodeDecodeError as error:
        line = len((data[: error.start].decode(codec, "replace") + ".").splitlines())
        raise unreadable(
            f"Line {line} is not {codec} text. Choose another encoding, or leave it out."
        ) from error
