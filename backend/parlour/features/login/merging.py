"""Moving all that a guest has into an account, a bounded number of rows in each transaction.

The guest goes last, so a merge that is cut off loses nothing, and the next login finishes it.
"""

from sqlmodel import col, delete, select, union, update

from parlour.features.accounts.tables import UserRow
from parlour.features.activity.tables import ActivityRow
from parlour.features.challenges.names import give_name
from parlour.features.challenges.round_games import add_games
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.features.deletion.erasing import ROWS_A_STEP
from parlour.features.groups.merging import merge_groups
from parlour.features.packs.met import merge_met
from parlour.features.scores.merging import merge_scores, uncount_games
from parlour.features.scores.tables import TallyRow
from parlour.features.sessions.ranked import recount_skill
from parlour.features.sessions.service import as_finished
from parlour.features.sessions.tables import SessionRow
from parlour.features.sessions.views import position_of
from parlour.features.shows.service import merge_shows
from parlour.kit.database.transactions import Transaction

CHALLENGES_A_STEP = 10


def merge_some(tx: Transaction, guest_id: str, account: UserRow) -> bool:
    """Whether the guest is gone."""
    # Their own writes hold this row too, so none of those overlaps a step.
    if tx.get(UserRow, guest_id, with_for_update=True) is None:
        return True
    merge_groups(tx, guest_id, account.id)
    entered = select(PlayerRow.challenge_id).filter_by(user_id=guest_id)
    authored = select(ChallengeRow.id).filter_by(author_id=guest_id)
    if ids := tx.core.scalars(union(entered, authored).limit(CHALLENGES_A_STEP)).all():
        games = 0
        for challenge_id in sorted(ids):
            if games < ROWS_A_STEP:
                games += _merge_challenge(tx, challenge_id, guest_id, account)
        return False
    ranked = select(TallyRow).filter_by(user_id=account.id, ranked=True)
    of_level = ranked.filter_by(game=SessionRow.game, level=SessionRow.level)
    of_games = {
        "start_key": None,  # The account may have sent the same Idempotency-Key.
        # Or a player could raise their skill by bringing only the guests who had done well.
        "outside_skill": of_level.where(
            col(TallyRow.skill).is_not(None) | col(TallyRow.from_guest)
        ).exists(),
    }
    for table, changes in ((SessionRow, of_games), (ActivityRow, {})):
        some = select(table.id).filter_by(user_id=guest_id).limit(ROWS_A_STEP)
        move = update(table).where(col(table.id).in_(some)).values(user_id=account.id, **changes)
        if tx.core.execute(move).rowcount == ROWS_A_STEP:
            return False
    merge_shows(tx, guest_id, account.id)
    merge_met(tx, guest_id, account.id)
    merge_scores(tx, guest_id, account)
    for tally in tx.exec(ranked.filter_by(from_guest=True).with_for_update()).all():
        recount_skill(tx, tally)
    tx.flush()
    tx.core.execute(delete(UserRow).filter_by(id=guest_id))
    return True


def _merge_challenge(tx: Transaction, challenge_id: str, guest_id: str, account: UserRow) -> int:
    """Returns how many games the guest had of it."""
    locked = select(ChallengeRow).filter_by(id=challenge_id).with_for_update(key_share=True)
    challenge = tx.exec(locked.execution_options(include_deleted=True)).first()
    if challenge is None:
        return 0
    both = guest_id, account.id
    players = select(PlayerRow).filter_by(challenge_id=challenge_id).with_for_update()
    entries = {p.user_id: p for p in tx.exec(players.where(col(PlayerRow.user_id).in_(both)))}
    if challenge.author_knows and challenge.author_id in both:  # They are one person.
        for entry in entries.values():
            entry.listed = entry.listed and entry.user_id == challenge.author_id
    if challenge.author_id == guest_id:
        challenge.author_id, challenge.start_key = account.id, None
    guests = entries.get(guest_id)
    if guests is None:
        return 0
    if account.id in entries:
        _fold_entry(tx, guests, entries[account.id])
    else:
        guests.user_id = account.id
        if guests.named_by == "default" and not guests.removed:
            give_name(tx, guests, account.username)
    games = update(SessionRow).filter_by(challenge_id=challenge_id, user_id=guest_id)
    return tx.exec(games.values(user_id=account.id)).rowcount


def _fold_entry(tx: Transaction, guests: PlayerRow, accounts: PlayerRow) -> None:
    """The account's entry stands, and gains the rounds that only the guest has played."""
    of_challenge = select(SessionRow).filter_by(challenge_id=guests.challenge_id)
    taken = {game.round for game in tx.exec(of_challenge.filter_by(user_id=accounts.user_id))}
    games = tx.exec(of_challenge.filter_by(user_id=guests.user_id)).all()
    taken.discard(None)  # A game that has given way to a fresh go is in nobody's way.
    kept = [game for game in games if game.round not in taken and not guests.removed]
    dropped = [game for game in games if game.round in taken or guests.removed]

    for game in kept:
        game.user_id = accounts.user_id
    add_games(tx, [game for game in kept if not game.discounted])
    accounts.retries += guests.retries

    counted = [game for game in dropped if game.finished_at and not (game.day and game.late)]
    uncount_games(tx, guests.user_id, [as_finished(game, position_of(game)) for game in counted])
    ids = [game.id for game in dropped]
    logged = delete(ActivityRow).filter_by(user_id=guests.user_id)
    tx.exec(logged.where(col(ActivityRow.session_id).in_(ids)))
    tx.exec(delete(SessionRow).where(col(SessionRow.id).in_(ids)))
    tx.delete(guests)
