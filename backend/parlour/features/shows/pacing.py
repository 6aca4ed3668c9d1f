"""How long a move takes on the stage. The server says, so that all screens keep in step."""

from datetime import datetime, timedelta

from parlour.features.shows.tables import ShowRow
from parlour.games.show.state import LastMove, State

# In seconds.
SPIN = 4.2
TILES = 0.7, 0.4, 3.0  # before the first, for each, and at most
SOLVE = 6.5
THINKING = 1.6  # before the computer moves, so that the room can take in the last move
HURRIED = 0.3  # the share of all that which a computer's turn takes in a hurry


def note_move(row: ShowRow, state: State, now: datetime) -> None:
    seconds = _length_of(state.last)
    if state.last and state.seats[state.last.seat].computer and not state.last.finished:
        seconds *= HURRIED if row.hurry else 1
    row.moved_at, row.settles_at = now, now + timedelta(seconds=seconds)
    set_due(row, state)


def set_due(row: ShowRow, state: State) -> None:
    seconds: float | None = None
    if state.turn is not None:
        thinking = THINKING * (HURRIED if row.hurry else 1)
        seconds = thinking if state.computer_to_move else row.seconds
    row.due_at = None if seconds is None else row.settles_at + timedelta(seconds=seconds)


def _length_of(last: LastMove | None) -> float:
    if last is None:
        return 0
    if last.finished:
        return SOLVE
    before, each, most = TILES
    return SPIN if last.move == "spin" else last.tiles and min(before + each * last.tiles, most)
