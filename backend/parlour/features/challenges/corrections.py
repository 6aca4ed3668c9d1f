"""Putting a challenge right: correcting a secret, voiding a round, giving another go.

A game that stops counting is marked `discounted` and comes off its player's totals. Where it gives
way to a fresh one, it also gives up its `round`, of which each player has only one game.
"""

from collections.abc import Sequence
from datetime import datetime

from sqlmodel import col, delete, select, update

from parlour.errors import Refusal, invalid
from parlour.features.accounts import limits
from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import roster, rounds, service
from parlour.features.challenges.deadlines import has_ended, rounds_over
from parlour.features.challenges.player_schemas import Retry
from parlour.features.challenges.round_games import add_games
from parlour.features.challenges.schemas import MAX_RETRIES, Challenge, RoundChange
from parlour.features.challenges.tables import ChallengeRow, PlayerRow, RoundRow, ShownSecretRow
from parlour.features.sessions.service import is_repeat
from parlour.features.sessions.tables import Discount, SessionRow
from parlour.kit.database.idempotency import IdempotencyKey
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _, ngettext

MAX_PLAYERS = 1000


def change_round(
    tx: Transaction, me: Identity, challenge_id: str, number: int, change: RoundChange
) -> Challenge:
    challenge = service.load_own(tx, me, challenge_id)
    if number > challenge.rounds:
        raise Refusal(
            "not_found", _("This challenge ends with round {round}.", round=str(challenge.rounds))
        )
    games = _lock_games(tx, challenge, number)
    if change.secret is not None and _correct(tx, challenge, number, change.secret):
        _give_way(tx, games, "corrected")
        retried = update(SessionRow).filter_by(challenge_id=challenge.id, former_round=number)
        tx.exec(retried.where(col(SessionRow.round).is_(None)).values(discounted="corrected"))
        tx.exec(delete(ShownSecretRow).filter_by(challenge_id=challenge.id, round=number))
        challenge.corrections += 1
        given_way, games = games, _bring_back_games(tx, challenge, number)
        if change.ends_at:
            without = {game.user_id for game in given_way} - {game.user_id for game in games}
            _give_time(tx, challenge, without, change.ends_at)
    if change.void is not None and change.void != (number in challenge.void_rounds):
        challenge.void_rounds = sorted({number}.symmetric_difference(challenge.void_rounds))
        add_games(tx, games, sign=-1 if change.void else 1)
        for game in games:
            game.discounted = "void" if change.void else None
    return service.show(tx, challenge)


def retry(
    tx: Transaction,
    me: Identity,
    challenge_id: str,
    player_id: str,
    number: int,
    key: IdempotencyKey | None,
) -> Retry:
    challenge = service.load_own(tx, me, challenge_id)
    service.check_round(challenge, number)
    player = roster.find(tx, challenge, player_id)
    games = _lock_games(tx, challenge, number, player.user_id)
    tx.refresh(player)
    answer = Retry(player=player.public_id, round=number)
    earlier = select(SessionRow).filter_by(
        challenge_id=challenge.id, user_id=player.user_id, round=None, discounted="retried"
    )
    if any(is_repeat(game, key) for game in tx.exec(earlier).all()):
        return answer
    if not games:
        raise invalid(
            "round",
            _("{name} has yet to begin round {round}.", name=player.name, round=str(number)),
        )
    if number in challenge.void_rounds:
        raise invalid(
            "round", _("Round {round} is void, and counts for nobody.", round=str(number))
        )
    _require_playable_again(tx, challenge, number, "round")
    if player.retries >= MAX_RETRIES:
        detail = ngettext(
            "{name} has had {count} fresh go.",
            "{name} has had {count} fresh goes.",
            MAX_RETRIES,
            name=player.name,
        )
        raise Refusal("limit_reached", detail)
    limits.consume_storage(tx, me)
    player.retries += 1
    _give_way(tx, games, "retried")
    if key:
        games[0].move_keys = games[0].move_keys | {key.digest: key.request}
    return answer


def _lock_games(
    tx: Transaction, challenge: ChallengeRow, number: int, user_id: str | None = None
) -> Sequence[SessionRow]:
    """Until the commit, no game of the round can move or begin."""
    whose = {"challenge_id": challenge.id} | ({"user_id": user_id} if user_id else {})
    players = select(PlayerRow.user_id).filter_by(**whose)
    if len(tx.exec(players.limit(MAX_PLAYERS + 1)).all()) > MAX_PLAYERS:
        detail = ngettext(
            "A round cannot be changed once over {count} player has entered.",
            "A round cannot be changed once over {count} players have entered.",
            MAX_PLAYERS,
        )
        raise Refusal("limit_reached", detail)
    of_round = select(SessionRow).filter_by(challenge_id=challenge.id, round=number)
    theirs = of_round.where(col(SessionRow.user_id).in_(players))
    games = theirs.order_by(col(SessionRow.id)).with_for_update()
    # A move locks its game, its challenge and its player, in that order. A start locks its player.
    tx.core.execute(games.with_only_columns(col(SessionRow.id)))
    service.lock(tx, challenge)
    tx.exec(players.order_by(col(PlayerRow.id)).with_for_update())
    return tx.exec(games).all()


def _correct(tx: Transaction, challenge: ChallengeRow, number: int, typed: object) -> bool:
    """Whether it is another secret now. A new clue or new capitals change nobody's game."""
    if challenge.seed:
        raise invalid("secret", _("Each player has secrets of their own here. Void the round."))
    row = tx.get_one(RoundRow, (challenge.id, number))
    secret, play = rounds.deal_in_place_of(challenge, row, typed)
    is_new = str(secret).lower() != str(row.secret).lower()
    if is_new:
        _require_playable_again(tx, challenge, number, "secret")
    row.secret, row.play, challenge.author_saw = secret, play.model_dump(mode="json"), True
    return is_new


def _bring_back_games(tx: Transaction, challenge: ChallengeRow, number: int) -> list[SessionRow]:
    """Each player's last game of the round's secret, if it has had that one before."""
    secret = str(tx.get_one(RoundRow, (challenge.id, number)).secret).lower()
    earlier = select(SessionRow).filter_by(
        challenge_id=challenge.id, round=None, former_round=number
    )
    oldest_first = tx.exec(earlier.order_by(col(SessionRow.created_at)).with_for_update())
    latest = {game.user_id: game for game in oldest_first if str(game.secret).lower() == secret}
    is_void = number in challenge.void_rounds
    for game in latest.values():
        game.round, game.former_round, game.discounted = number, None, "void" if is_void else None
    add_games(tx, [] if is_void else list(latest.values()))
    return list(latest.values())


def _give_time(tx: Transaction, challenge: ChallengeRow, users: set[str], until: datetime) -> None:
    """To them alone. Opening it for everybody would set it for pupils who have come since."""
    service.check_own_deadline(tx, challenge, until, None)
    players = select(PlayerRow).filter_by(challenge_id=challenge.id)
    for player in tx.exec(players.where(col(PlayerRow.user_id).in_(users))):
        if has_ended(tx, challenge, player.ends_at):
            player.ends_at = until


def _require_playable_again(
    tx: Transaction, challenge: ChallengeRow, number: int, field: str
) -> None:
    if challenge.is_live and number <= rounds_over(tx, challenge):
        raise invalid(field, _("That live round is over, so nobody could play it again. Void it."))


def _give_way(tx: Transaction, games: Sequence[SessionRow], why: Discount) -> None:
    add_games(tx, [game for game in games if not game.discounted], sign=-1)
    for game in games:
        game.round, game.former_round, game.discounted = None, game.round, why
