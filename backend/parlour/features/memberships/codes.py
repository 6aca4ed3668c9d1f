"""The codes that people type: a game's, a group's, or their own. Its length tells which."""

import re
import unicodedata
from collections.abc import Iterable

from parlour.features.accounts.tokens import digest_of
from parlour.features.memberships.tables import EndedCodeRow
from parlour.kit.database.columns import random_text, table_of
from parlour.kit.database.transactions import Transaction

# Without 0 O Q, 1 I L, 2 Z, 5 S, 8 B, G and U V, which pass for each other or for what is left.
# And without A E Y, 3 and 4: with no vowel, and no digit that reads as one, a code spells no word.
ALPHABET = "679CDFHJKMNPRTWX"
# What is rude even without its vowels. 6 and 9 read as G, and 7 as T.
RUDE = re.compile(
    "F[CKX]|[CDKPRW][CKX]K|[CK]N[T7]|[CK]M|[NF][69]|[T7]W[T7]|WNK|W[T7][FH]|PRN|CRP|DMN|JRK|[T7]RD"
    "|H[T7]R|KNK|CHNK|WHR|MRD|PD|[FH]DP|N[T7]M|P[T7]N|XX|69|666"
)
CHALLENGE_CODE_LENGTH = 6
SHOW_CODE_LENGTH = 7
GROUP_CODE_LENGTH = 8
PERSONAL_CODE_LENGTH = 10
DEVICE_CODE_LENGTH = 12
# Codes that 1.1.0 made have five more characters.
COULD_BE_A_CODE = re.compile(
    f"(?:[{ALPHABET}34AEY]{{2}}){{3,6}}|[{ALPHABET}]{{{SHOW_CODE_LENGTH}}}"
)


def new_code(length: int) -> str:
    while RUDE.search(code := random_text(ALPHABET, length)):
        pass
    return code


def read_code(typed: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()


def note_ended(tx: Transaction, codes: Iterable[str | None], replaced: bool) -> None:
    digests = {digest_of(code) for code in codes if code}
    if digests:
        ended = table_of(EndedCodeRow)
        tx.core.execute(ended.delete().where(ended.c.digest.in_(digests)))  # A code can recur.
        tx.core.execute(ended.insert(), [{"digest": d, "replaced": replaced} for d in digests])
