from sqlmodel import col, select

from parlour.accounts import limits, tokens, users
from parlour.accounts.tokens import Identity
from parlour.activity import service as activity
from parlour.activity.tables import ActivityRow
from parlour.challenges import roster, rounds, standings
from parlour.challenges import service as challenges
from parlour.database.transactions import Transaction
from parlour.export.schemas import Export, ExportedChallenge, ExportedPack
from parlour.packs import blocks
from parlour.packs import service as packs
from parlour.packs.tables import PackRow
from parlour.players.tables import ChallengeRow, PlayerRow
from parlour.scores.service import own_scoreboard
from parlour.sessions import views as session_views
from parlour.sessions.tables import SessionRow


def check_export_allowed(tx: Transaction, me: Identity) -> None:
    limits.consume(tx, limits.EXPORTS, me.user_id, me.user_id)


def export_user(tx: Transaction, me: Identity) -> Export:
    games = select(SessionRow).filter_by(user_id=me.user_id).order_by(col(SessionRow.created_at))
    log = select(ActivityRow).filter_by(user_id=me.user_id).order_by(col(ActivityRow.id))
    authored = select(ChallengeRow).filter_by(author_id=me.user_id)
    sessions = tx.exec(games).all()
    entries = tx.exec(standings.entries_of(me).order_by(col(PlayerRow.id))).all()
    # An API token may not list the account's tokens, here or anywhere.
    api_tokens = [] if me.is_api_token else tx.exec(tokens.api_tokens_of(me)).all()
    return Export(
        exported_at=tx.now,
        user=users.get_user(tx, me),
        tokens=[tokens.show(row) for row in api_tokens],
        scores=own_scoreboard(tx, me),
        sessions=[session_views.show(row) for row in sessions],
        nicknames={row.id: row.nickname for row in sessions if row.nickname},
        activity=[activity.show(row) for row in tx.exec(log)],
        packs=[_pack(tx, row) for row in packs.packs_of(tx, me)],
        challenges=[
            _challenge(tx, row)
            for row in tx.exec(authored.order_by(col(ChallengeRow.created_at))).all()
        ],
        entries=[standings.show_entry(tx, row) for row in entries],
    )


def _pack(tx: Transaction, row: PackRow) -> ExportedPack:
    return ExportedPack(
        **dict(packs.show(row)),
        phrases=packs.show_phrases(blocks.all_phrases(tx, row)),
        left_out=packs.notes_of(tx, row).left_out,
    )


def _challenge(tx: Transaction, row: ChallengeRow) -> ExportedChallenge:
    playable = rounds.playable_by_author(tx, row)
    shared = [] if row.seed else rounds.stored(tx, row)
    secrets = [None if each.number in playable else each.secret for each in shared]
    seats = tx.exec(roster.in_order_of_entry(row)).all() if row.by_roster else []
    return ExportedChallenge(
        **dict(challenges.show(tx, row)),
        secret=secrets[0] if secrets else None,
        secrets=secrets,
        roster=[roster.show(seat) for seat in seats],
    )
