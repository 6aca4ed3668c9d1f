from sqlmodel import col, select

from parlour.features.accounts import limits
from parlour.features.accounts.tokens import Identity
from parlour.features.activity.schemas import Activity, ActivityQuery, VisitKind
from parlour.features.activity.tables import ActivityRow
from parlour.kit.database.columns import table_of
from parlour.kit.database.paging import Page
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import Message, _

INSERT = table_of(ActivityRow).insert()

VISIT_LINES: dict[VisitKind, str] = {
    "home": _("You lingered in the hall, admiring the furniture and committing to nothing."),
    "rules": _("You read the rules, which sets you apart from most of our guests."),
    "credits": _("You inspected the credits, presumably to learn whom to blame."),
    "analysis": _("You checked up on yourself, and the house tactfully studied the ceiling."),
}


def log_visit(tx: Transaction, me: Identity, kind: VisitKind) -> None:
    limits.consume_storage(tx, me)
    tx.add(ActivityRow(user_id=me.user_id, kind=kind, text=str(VISIT_LINES[kind]), at=tx.now))


def log_game(tx: Transaction, me: Identity, session_id: str, line: str) -> None:
    entry = {"user_id": me.user_id, "kind": "game", "text": str(line), "at": tx.now}
    tx.core.execute(INSERT, entry | {"session_id": session_id})


def show(row: ActivityRow) -> Activity:
    # A line has no placeholders, so its English is its key, in the rows of any release.
    text = Message(row.text, None, {})
    return Activity(kind=row.kind, text=text, at=row.at, session=row.session_id)


def list_activity(tx: Transaction, me: Identity, query: ActivityQuery) -> Page[Activity]:
    serial = col(ActivityRow.id)
    entries = select(ActivityRow).where(ActivityRow.user_id == me.user_id)
    if query.order == "oldest":
        entries = entries.where(serial > query.number).order_by(serial)
    else:
        entries = entries.order_by(serial.desc())
        if query.cursor is not None:
            entries = entries.where(serial < query.number)
    rows = tx.exec(entries.limit(query.rows_to_fetch)).all()
    return Page[Activity].of_rows(rows, query, show, lambda row: row.id)
