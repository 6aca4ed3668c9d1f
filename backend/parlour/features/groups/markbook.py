"""A group's members by its challenges, from the running totals that every player has."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from sqlmodel import col

from parlour.features.accounts.tokens import Identity
from parlour.features.challenges import enrolment
from parlour.features.challenges.marks import Stage
from parlour.features.challenges.tables import ChallengeRow, PlayerRow
from parlour.features.groups.schemas import ChallengeMarks, Marks, MemberMarks
from parlour.features.memberships import service as memberships
from parlour.features.memberships.service import Access
from parlour.features.memberships.tables import MemberRow
from parlour.features.shows.service import results_in
from parlour.kit.database.columns import table_of
from parlour.kit.database.paging import Page, Paging
from parlour.kit.database.transactions import Transaction

MAX_CELLS_A_PAGE = 8000
COLUMNS_OF_TOTALS = *Marks.model_fields, "term_percent"

_players = table_of(PlayerRow)
_COLUMNS = "member_id challenge_id ends_at begun played late won clean points milliseconds"
TOTALS = _players.select().with_only_columns(*(_players.c[name] for name in _COLUMNS.split()))


def list_marks(tx: Transaction, me: Identity, group_id: str, paging: Paging) -> Page[MemberMarks]:
    access = memberships.load(tx, me, group_id)
    challenges = oldest_first(tx, group_id)
    limit = min(paging.limit, MAX_CELLS_A_PAGE // max(len(challenges), 1))
    paging = paging.model_copy(update={"limit": limit})
    members = sorted(tx.exec(access.members.filter_by(removed=False)), key=_by_name)
    shown = members[paging.number :][: paging.rows_to_fetch]
    return Page[MemberMarks].at_offset(marks_of(tx, access, shown, challenges), paging)


def oldest_first(tx: Transaction, group_id: str) -> Sequence[ChallengeRow]:
    by_age = col(ChallengeRow.created_at), col(ChallengeRow.id)
    return tx.exec(enrolment.set_for(group_id).order_by(*by_age)).all()


def marks_of(
    tx: Transaction,
    access: Access,
    members: Sequence[MemberRow],
    challenges: Sequence[ChallengeRow],
) -> list[MemberMarks]:
    theirs = _players.c.member_id.in_([member.id for member in members])
    totals: dict[int, dict[str, Any]] = defaultdict(dict)
    for player in tx.core.execute(TOTALS.where(theirs, _players.c.listed)):
        totals[player.member_id][player.challenge_id] = player
    stages, rows = [Stage.of(tx, challenge) for challenge in challenges], []
    shows = results_in(tx, access.group.id)
    for member in members:
        sees_private = access.is_owner or member is access.member
        cells = [
            _cell(stage.until(row.ends_at), row)
            for stage in stages
            if (row := totals[member.id].get(stage.challenge.id))
            and (row.begun or not stage.challenge.is_live)  # Nobody is marked for being away.
            and (sees_private or not stage.challenge.private)
        ]
        term = _sum_of([cell for cell in cells if cell.progress == "finished" or not cell.open])
        who = {"member": str(member.id), "name": member.name, "term_percent": term["percent"]}
        played, won, points = shows.get(member.user_id, (0, 0, 0))
        sums = _sum_of(cells) | {"shows": played, "shows_won": won}
        sums["points"] += points
        rows.append(MemberMarks(**sums, **who, challenges=cells))
    return rows


def _cell(stage: Stage, row: Any) -> ChallengeMarks:
    challenge = stage.challenge
    rounds = challenge.counted(challenge.live_round or challenge.rounds)
    return ChallengeMarks(
        challenge=challenge.id,
        rounds=rounds,
        won=row.won,
        clean=row.clean,
        percent=_percent(row.won, rounds),
        points=row.points,
        progress=stage.progress(row.begun, row.played + row.late),
        played=row.played + row.late,
        seconds=row.milliseconds / 1000,
        open=not stage.closed,
        ends_at=row.ends_at or challenge.ends_at,
    )


def _sum_of(cells: Sequence[Marks]) -> dict[str, Any]:
    names = "rounds", "won", "clean", "points"
    sums = {name: sum(getattr(cell, name) for cell in cells) for name in names}
    return sums | {"percent": _percent(sums["won"], sums["rounds"])}


def _percent(won: int, rounds: int) -> int | None:
    """A half rounds up, as it does in a spreadsheet."""
    return (200 * won + rounds) // (2 * rounds) if rounds else None


def _by_name(member: MemberRow) -> tuple[str, int]:
    letters = unicodedata.normalize("NFKD", member.name.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c)), member.id


class Sheet:
    """The markbook as a table: the totals, and then each challenge's percentage."""

    def __init__(self, tx: Transaction, me: Identity, group_id: str) -> None:
        challenges = oldest_first(tx, memberships.load(tx, me, group_id).group.id)
        self._ids = [row.id for row in challenges]
        self.header = ["name", *COLUMNS_OF_TOTALS]
        for number, row in enumerate(challenges, start=1):
            day = row.created_at.astimezone(tx.zone).date()
            title = row.title or ("Live game" if row.is_live else "Challenge")
            self.header.append(f"{number}. {title} ({day})")

    def row(self, marks: MemberMarks) -> Iterable[object]:
        marked = (
            cell for cell in marks.challenges if cell.progress != "not_begun" or not cell.open
        )
        percents = {cell.challenge: cell.percent for cell in marked}
        totals = (getattr(marks, name) for name in COLUMNS_OF_TOTALS)
        return marks.name, *totals, *map(percents.get, self._ids)
