"""Starting a game."""

from secrets import SystemRandom

from sqlmodel import select

from parlour.features.accounts import limits
from parlour.features.accounts.tokens import Identity
from parlour.features.activity.service import log_game
from parlour.features.packs.builtin import BuiltinPacks
from parlour.features.packs.drawing import draw_phrase
from parlour.features.scores.counting import count_ranked_start
from parlour.features.sessions.moves import Position
from parlour.features.sessions.schemas import GameSession, NewSession, SecretChoice
from parlour.features.sessions.tables import SessionRow
from parlour.features.sessions.views import new_session, show
from parlour.games import GAMES
from parlour.kit.database.idempotency import IdempotencyKey, find_by_key
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _

# The operating system's randomness. Past secrets tell nothing of the next.
RANDOM = SystemRandom()

NIGHTMARE_LINE = _(
    "You turned the tables, kept a secret of your own, and let the house do the sweating."
)


def deal(
    tx: Transaction, me: Identity, builtin_packs: BuiltinPacks, choice: SecretChoice
) -> Position:
    game = GAMES[choice.game]
    level, language = game.level(choice.level), choice.language or "en"
    if choice.secret is not None:
        secret, play = game.deal(level, choice.secret, language)
    else:
        secret, play = game.draw(
            level,
            RANDOM,
            lambda: draw_phrase(tx, builtin_packs, game, me.user_id, choice.pack, language),
        )
    return Position(game, level, "classic", play, secret)


def started_before(tx: Transaction, me: Identity, key: IdempotencyKey | None) -> GameSession | None:
    row = find_by_key(tx, select(SessionRow).filter_by(user_id=me.user_id), key)
    return show(row) if row else None


def start_classic(
    tx: Transaction,
    me: Identity,
    builtin_packs: BuiltinPacks,
    request: NewSession,
    key: IdempotencyKey | None,
) -> GameSession:
    if earlier := started_before(tx, me, key):
        return earlier
    opening = deal(tx, me, builtin_packs, request)
    row = new_session(me.user_id, opening, tx.now)
    # Another language has other keys and fewer phrases, so its scores would not compare.
    is_english = not opening.game.uses_phrases or request.language in (None, "en")
    row.ranked = request.secret is None and request.pack is None and is_english
    row.pack_id = request.pack
    return store_session(tx, me, row, key)


def store_session(
    tx: Transaction, me: Identity, row: SessionRow, key: IdempotencyKey | None = None
) -> GameSession:
    limits.consume_storage(tx, me)
    row.set_key(key)
    tx.insert(row)
    if row.ranked:
        count_ranked_start(tx, me, row.id, row.game, row.level)
    log_game(tx, me, row.id, GAMES[row.game].log_line if row.mode == "classic" else NIGHTMARE_LINE)
    return show(row)
