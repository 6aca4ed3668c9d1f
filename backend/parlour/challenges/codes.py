"""The codes that people type to find a challenge, or their own seat in one."""

import re
import unicodedata

from sqlmodel import select

from parlour.accounts import limits, tokens
from parlour.challenges import service
from parlour.challenges.schemas import Invitation
from parlour.database.columns import random_text
from parlour.database.transactions import Database, Transaction
from parlour.errors import Refusal
from parlour.players.tables import ChallengeRow, PlayerRow

# Without 0 O Q, 1 I L, 2 Z, 5 S, 8 B, G and U V, which pass for each other or for what is left.
ALPHABET = "34679ACDEFHJKMNPRTWXY"
CHALLENGE_CODE_LENGTH = 6
PERSONAL_CODE_LENGTH = 10


def new_code(length: int) -> str:
    return random_text(ALPHABET, length)


async def join(database: Database, typed: str, address: str) -> Invitation:
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    # The refusal comes after the commit, or the wrong try would not be counted.
    invitation = await database.write(_look_up, code, limits.network_of(address))
    if invitation is None:
        raise Refusal("not_found", "No challenge has that code. Check it, and try again.")
    return invitation


def _look_up(tx: Transaction, code: str, network: str) -> Invitation | None:
    limits.check(tx, limits.WRONG_CODES, network)
    if challenge := tx.exec(select(ChallengeRow).filter_by(code=code)).first():
        return Invitation(challenge=service.show(tx, challenge), name=None, token=None)
    if seat := tx.exec(select(PlayerRow).filter_by(code=code)).first():
        limits.consume(tx, limits.LOGINS, network)
        _, token = tokens.issue(tx, seat.user_id)
        return Invitation(challenge=service.get(tx, seat.challenge_id), name=seat.name, token=token)
    limits.consume(tx, limits.WRONG_CODES, network)
    return None
