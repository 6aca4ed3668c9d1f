"""Taking a seat, and the host's say over the seats."""

from itertools import cycle
from secrets import SystemRandom

from parlour.errors import Refusal, invalid
from parlour.features.accounts.tokens import Identity
from parlour.features.memberships.tables import GroupRow
from parlour.features.shows import service
from parlour.features.shows.lobby import Lobby
from parlour.features.shows.schemas import NewSeat, SeatChange, Show
from parlour.features.shows.views import name_of, players_of, show_to, state_of
from parlour.games.show.state import Seat
from parlour.kit.database.columns import new_id
from parlour.kit.database.transactions import Transaction
from parlour.kit.i18n import _, ngettext
from parlour.kit.text import name_key


def take_seat(tx: Transaction, me: Identity, show_id: str, wanted: NewSeat) -> Show:
    row = service.lock(tx, show_id)
    lobby = Lobby(tx, me, row)
    seat = lobby.seat_named(wanted.name)
    if me.user_id == row.host_id:
        if seat and seat.computer == wanted.computer:
            lobby.seats[seat.id] = seat.model_copy(update={"hosted": not seat.computer})
        else:
            lobby.add_for_host(wanted)
    elif wanted.computer or wanted.no_bankrupt or wanted.free_vowels:
        raise Refusal("not_allowed", _("Only the host can add a computer, or give a seat a hand."))
    elif row.group_id:
        _seat_member(lobby, me, tx.get_one(GroupRow, row.group_id), seat)
    elif seat:
        lobby.sit(me.user_id, seat, lobby.name_of(seat))
    else:
        _sit_alone(lobby, me, wanted.name)
    return lobby.save()


def _seat_member(lobby: Lobby, me: Identity, group: GroupRow, wanted: Seat | None) -> None:
    """They join a team, or sit under their own name. A pupil stays in the team that they have."""
    if me.user_id not in lobby.members:
        if group.kind == "class":
            raise Refusal("not_allowed", _("This show is for a class. Join with your own code."))
        raise Refusal("not_allowed", _("This show is for a group of friends. Ask for its link."))
    name, player = lobby.members[me.user_id], lobby.players.get(me.user_id)
    if player and group.kind == "class" and lobby.seats[player.seat_id].name:
        return
    if seat := (wanted if wanted and wanted.name else lobby.seat_named(name)):
        lobby.sit(me.user_id, seat, name)
    else:
        _sit_alone(lobby, me, name)


def _sit_alone(lobby: Lobby, me: Identity, name: str) -> None:
    lobby.players.pop(me.user_id, None)
    lobby.drop_empty_seats()
    lobby.sit(me.user_id, lobby.add(Seat(id=new_id()), name), name)


def remove_seat(tx: Transaction, me: Identity, show_id: str, seat_id: str) -> Show:
    lobby = Lobby(tx, me, service.lock_own(tx, me, show_id))
    lobby.remove(seat_id)
    return lobby.save()


def draw_teams(tx: Transaction, me: Identity, show_id: str, names: list[str]) -> Show:
    lobby = Lobby(tx, me, service.lock_own(tx, me, show_id))
    if len(lobby.members) < len(names):
        detail = ngettext(
            "That takes a group with {count} member at least, one for each team.",
            "That takes a group with {count} members at least, one for each team.",
            len(names),
        )
        raise invalid("names", detail)
    for seat in [seat for seat in lobby.seats.values() if not seat.computer]:
        lobby.remove(seat.id)
    teams = [lobby.add(Seat(id=new_id(), name=name, hosted=True), name) for name in names]
    shuffled = SystemRandom().sample(list(lobby.members.items()), len(lobby.members))
    for (user_id, name), team in zip(shuffled, cycle(teams)):
        lobby.sit(user_id, team, name)
    return lobby.save()


def change_seat(
    tx: Transaction, me: Identity, show_id: str, seat_id: str, change: SeatChange
) -> Show:
    """This can be done while the show is under way too."""
    row = service.lock_own(tx, me, show_id)
    state, players = state_of(row), players_of(tx, row)
    index = next((n for n, seat in enumerate(state.seats) if seat.id == seat_id), None)
    if index is None:
        raise Refusal("not_found", _("This show has no such seat."))
    if change.computer and not state.seats[index].computer:
        raise invalid("computer", _("That seat is a person's. Add another for the computer."))
    others = {name_key(name_of(seat, players)) for seat in state.seats if seat.id != seat_id}
    if change.name and name_key(change.name) in others:
        raise invalid("name", _("Another seat has that name. Choose a different one."))
    service.save(row, state.with_seat(index, **change.model_dump(exclude_none=True)))
    return show_to(tx, row, me.user_id)
