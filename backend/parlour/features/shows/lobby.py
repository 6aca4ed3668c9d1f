"""A locked show's seats and who sits in them, while they are being changed."""

from sqlmodel import col, delete

from parlour.errors import Refusal, invalid
from parlour.features.accounts import limits
from parlour.features.accounts.tokens import Identity
from parlour.features.memberships import service as memberships
from parlour.features.memberships.schemas import MAX_MEMBERS
from parlour.features.shows import service
from parlour.features.shows.schemas import NewSeat, Show
from parlour.features.shows.tables import ShowPlayerRow, ShowRow
from parlour.features.shows.views import Player, name_of, players_of, show_to, state_of
from parlour.games.show.rules import MAX_SEATS
from parlour.games.show.state import Seat, State
from parlour.kit.database.columns import new_id, table_of
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _, ngettext
from parlour.kit.text import name_key
from parlour.solvers.wheel import knows
from parlour.solvers.wheel.contestant import can_play

MAX_NAME_LENGTH = 24


def _check_computer_can_play(state: State) -> None:
    if not knows(state.language):
        detail = _("The computer knows no words in that language, so it cannot take a seat.")
    elif all(map(can_play, state.phrases)):
        return
    elif state.language == "en":
        detail = _("The computer plays only in the Latin alphabet, and these phrases are not.")
    else:
        detail = _("These phrases have letters of another language, so the computer cannot play.")
    raise invalid("computer", detail)


class Lobby:
    def __init__(self, tx: Transaction, me: Identity, row: ShowRow) -> None:
        self._tx, self._me, self._row, self._state = tx, me, row, state_of(row)
        if self._state.status != "lobby":
            raise Refusal("wrong_move", _("This show has begun, so its seats are settled."))
        self._stored = set(players_of(tx, row))
        self.seats = {seat.id: seat for seat in self._state.seats}
        self.players = {player.user_id: player for player in self._stored}
        self.members: dict[str, str] = {}  # their names, by user
        if row.group_id:
            present = memberships.members_of(row.group_id).filter_by(removed=False)
            self.members = {member.user_id: member.name for member in tx.exec(present)}

    def name_of(self, seat: Seat) -> str:
        return name_of(seat, list(self.players.values()))

    def seat_named(self, name: str) -> Seat | None:
        seats = self.seats.values()
        return next((s for s in seats if name_key(self.name_of(s)) == name_key(name)), None)

    def add(self, seat: Seat, name: str) -> Seat:
        if self.seat_named(name):
            raise invalid("name", _("Another seat has that name. Choose a different one."))
        if len(name) > MAX_NAME_LENGTH and name not in self.members.values():
            detail = ngettext(
                "A name may have {count} character at most.",
                "A name may have {count} characters at most.",
                MAX_NAME_LENGTH,
            )
            raise invalid("name", detail)
        if len(self.seats) == MAX_SEATS:
            detail = ngettext(
                "The {count} seat is taken. Join it as a team.",
                "All {count} seats are taken. Join one as a team.",
                MAX_SEATS,
            )
            raise Refusal("limit_reached", detail)
        if seat.computer:
            _check_computer_can_play(self._state)
        self.seats[seat.id] = seat
        return seat

    def add_for_host(self, wanted: NewSeat) -> None:
        named = (id for id, name in self.members.items() if name_key(name) == name_key(wanted.name))
        member = None if wanted.computer else next(named, None)
        given = wanted.model_dump(exclude_none=True) | {"name": None if member else wanted.name}
        name = self.members[member] if member else wanted.name
        seat = self.add(Seat(id=new_id(), hosted=not wanted.computer, **given), name)
        if member:
            self.sit(member, seat, name)

    def sit(self, user_id: str, seat: Seat, name: str) -> None:
        if seat.computer:
            raise invalid("name", _("That seat is the computer's. Choose a different name."))
        self.players[user_id] = Player(user_id, seat.id, name)
        if len(self.players) > MAX_MEMBERS:
            detail = ngettext(
                "A show takes {count} player at most.",
                "A show takes {count} players at most.",
                MAX_MEMBERS,
            )
            raise Refusal("limit_reached", detail)

    def remove(self, seat_id: str) -> None:
        self.seats.pop(seat_id, None)
        self.players = {id: each for id, each in self.players.items() if each.seat_id != seat_id}

    def drop_empty_seats(self) -> None:
        """One that goes by its players' name goes with the last of them."""
        taken = {player.seat_id for player in self.players.values()}
        self.seats = {id: seat for id, seat in self.seats.items() if seat.name or id in taken}

    def bring_along(self, previous: ShowRow) -> None:
        """The seats move up one, so that the same one does not always open."""
        players, seats = players_of(self._tx, previous), state_of(previous).seats
        for seat in (*seats[1:], *seats[:1]):
            self.add(seat.model_copy(update={"purse": 0, "bank": 0}), name=seat.id)
        for player in players:
            if player.user_id in self.members or not previous.group_id:
                self.players[player.user_id] = player

    def save(self) -> Show:
        self.drop_empty_seats()
        tx, row, players = self._tx, self._row, set(self.players.values())
        gone = col(ShowPlayerRow.user_id).in_([each.user_id for each in self._stored - players])
        tx.exec(delete(ShowPlayerRow).filter_by(show_id=row.id).where(gone))
        limits.consume_storage(tx, self._me, len(players) - len(self._stored))
        if new := players - self._stored:
            unnamed = {"name": None} if row.group_id else {}
            insert = table_of(ShowPlayerRow).insert().values(show_id=row.id)
            tx.core.execute(insert, [each._asdict() | unnamed for each in new])
        service.save_move(tx, row, self._state.with_(seats=tuple(self.seats.values())))
        return show_to(tx, row, self._me.user_id)
