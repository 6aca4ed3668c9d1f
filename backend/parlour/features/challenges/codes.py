"""The codes that people type to find a challenge, or their own seat in one."""

import re
import unicodedata

from sqlmodel import select

from parlour.errors import Refusal
from parlour.features.accounts import devices, limits, tokens
from parlour.features.accounts.callers import Caller
from parlour.features.challenges import service
from parlour.features.challenges.schemas import Invitation
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.kit.database.columns import random_text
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
PERSONAL_CODE_LENGTH = 10
# Codes that 1.1.0 made have five more characters.
COULD_BE_A_CODE = re.compile(f"[{ALPHABET}34AEY]{{6}}(?:[{ALPHABET}34AEY]{{4}})?")


def new_code(length: int) -> str:
    while RUDE.search(code := random_text(ALPHABET, length)):
        pass
    return code


async def join(caller: Caller, typed: str, takes_cookie: bool) -> Invitation:
    """With `takes_cookie`, a personal code makes the caller give way to its seat."""
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    invitation = None
    if COULD_BE_A_CODE.fullmatch(code):
        # The refusal comes after the commit, or the wrong try would not be counted.
        invitation = await caller.database.write(_look_up, caller, code, takes_cookie)
    if invitation is None:
        raise Refusal("not_found", "No challenge has that code. Check it, and try again.")
    return invitation


def _look_up(tx: Transaction, caller: Caller, code: str, takes_cookie: bool) -> Invitation | None:
    is_personal = len(code) == PERSONAL_CODE_LENGTH
    limit = limits.WRONG_PERSONAL_CODES if is_personal else limits.WRONG_CODES
    limits.check(tx, limit, caller.visitor)  # Or a guesser could tell a right code from a wrong.
    if challenge := tx.exec(select(ChallengeRow).filter_by(code=code)).first():
        return Invitation(challenge=service.show(tx, challenge), name=None, token=None)
    if seat := tx.exec(select(PlayerRow).filter_by(code=code)).first():
        if takes_cookie:
            devices.give_way(tx, caller.identify(tx))
        token = tokens.issue_for_seat(tx, seat.user_id)
        return Invitation(challenge=service.get(tx, seat.challenge_id), name=seat.name, token=token)
    limits.consume_once(tx, limit, caller.visitor, code)
    return None
