"""A challenge's secrets: dealing them, and handing them out."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Any

from pydantic import ValidationError
from sqlalchemy import bindparam
from sqlmodel import col, func, literal, select

from parlour.errors import Refusal
from parlour.features.challenges import service
from parlour.features.challenges.schemas import ChosenPhrase, NewChallenge
from parlour.features.challenges.tables import ChallengeRow, RoundRow, StoredChallenge
from parlour.features.sessions.moves import Position
from parlour.features.sessions.starting import RANDOM
from parlour.games import GAMES
from parlour.games.interface import AnyGame, AnyPlay, Level, Phrase
from parlour.kit.database.columns import table_of
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _, sentences

Deal = tuple[Any, AnyPlay]

_rounds = table_of(RoundRow).c
DEALS = select(_rounds.number, _rounds.secret, _rounds.play).where(
    _rounds.challenge_id == bindparam("challenge"),
    _rounds.number.in_(bindparam("numbers", expanding=True)),
)


def deal_chosen(game: AnyGame, level: Level, request: NewChallenge, language: str) -> list[Deal]:
    letters = Phrase(
        "", None, request.extra_keys or "", None, bool(request.accents_count), language
    )
    deals = []
    for number, typed in enumerate(request.chosen, start=1):
        try:
            deals.append(_deal_one(game, level, typed, letters))
        except Refusal as refusal:
            raise (of_secret(number, refusal) if len(request.chosen) > 1 else refusal) from None
    return deals


def of_secret(number: int, refusal: Refusal) -> Refusal:
    detail = _("Secret {number}: {reason}", number=str(number), reason=refusal.detail)
    return Refusal(refusal.code, detail)


def deal_in_place_of(challenge: StoredChallenge, old: RoundRow, typed: object) -> Deal:
    game = GAMES[challenge.game]
    phrase = game.phrase_of(game.play_type.model_validate(old.play), old.secret)
    return _deal_one(game, challenge.stored_level, typed, phrase)


def _deal_one(game: AnyGame, level: Level, typed: object, like: Phrase) -> Deal:
    """A phrase takes from `like` whatever it does not say itself."""
    if isinstance(typed, str) and game.uses_phrases:
        typed = {"text": typed}
    if not (game.uses_phrases and isinstance(typed, dict)):
        return game.deal(level, typed)
    try:
        chosen = ChosenPhrase.model_validate(typed)
    except ValidationError:
        how = _('Give a "text", with a "category" of 1 to 80 characters and a "clue" of 1 to 200.')
        raise Refusal("invalid_secret", sentences(how, _("Both may be left out."))) from None
    text = game.deal(level, chosen.text)[0]
    phrase = replace(like, **chosen.model_dump(exclude_unset=True) | {"text": text})
    return game.draw(level, RANDOM, lambda: phrase)


def deal_drawn(
    game: AnyGame, level: Level, count: int, phrases: Sequence[Phrase] = ()
) -> list[Deal]:
    next_phrase = iter(phrases).__next__
    return [game.draw(level, RANDOM, next_phrase) for _round in range(count)]


def store(tx: Transaction, challenge: ChallengeRow, deals: Sequence[Deal]) -> None:
    rows = [
        {"challenge_id": challenge.id, "number": number, "secret": secret, "play": play}
        for number, (secret, play) in enumerate(deals, start=1)
    ]
    if rows:
        tx.core.execute(table_of(RoundRow).insert(), rows)


def copy(tx: Transaction, original: ChallengeRow, new: ChallengeRow) -> None:
    rows = select(literal(new.id), RoundRow.number, RoundRow.secret, RoundRow.play)
    own = rows.where(RoundRow.challenge_id == original.id)
    columns = ["challenge_id", "number", "secret", "play"]
    tx.core.execute(table_of(RoundRow).insert().from_select(columns, own))


def count_stored(tx: Transaction, challenge: StoredChallenge) -> int:
    return tx.exec(select(func.count()).where(RoundRow.challenge_id == challenge.id)).one()


def stored(tx: Transaction, challenge: ChallengeRow) -> Sequence[RoundRow]:
    own = select(RoundRow).filter_by(challenge_id=challenge.id)
    return tx.exec(own.order_by(col(RoundRow.number))).all()


def openings(
    tx: Transaction, challenge: StoredChallenge, player_id: int, numbers: Sequence[int]
) -> list[Position]:
    game, level = GAMES[challenge.game], challenge.stored_level
    if challenge.seed and not game.uses_phrases:
        deals = deal_drawn(game, level, len(numbers))
    else:
        if challenge.seed:
            order = _own_order(tx, challenge, player_id)
            numbers = [order[number - 1] for number in numbers]
        deals = _stored_deals(tx, challenge, numbers)
    return [Position(game, level, "classic", play, secret) for secret, play in deals]


def _stored_deals(
    tx: Transaction, challenge: StoredChallenge, numbers: Sequence[int]
) -> list[Deal]:
    read_play = GAMES[challenge.game].play_type.model_validate
    rows = tx.core.execute(DEALS, {"challenge": challenge.id, "numbers": numbers})
    deals = {number: (secret, read_play(play)) for number, secret, play in rows}
    if len(deals) < len(numbers):  # The challenge has been deleted since it was loaded.
        raise service.not_found()
    return [deals[number] for number in numbers]


def _own_order(tx: Transaction, challenge: StoredChallenge, player_id: int) -> list[int]:
    """A shuffle that needs no storing, and that is the same on every version of Python."""
    size = count_stored(tx, challenge)
    prefix = f"{challenge.seed} {player_id} "
    return sorted(range(1, size + 1), key=lambda n: sha256(f"{prefix}{n}".encode()).digest())
