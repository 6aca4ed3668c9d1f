"""What the routes of shows answer."""

import datetime as dt

from parlour.client.models import Model
from parlour.client.sessions import WheelBoard


class Wedge(Model):
    kind: str
    value: int = 0


class ShowSeat(Model):
    id: str
    name: str
    computer: str | None
    mine: bool
    purse: int
    bank: int
    no_bankrupt: bool
    free_vowels: bool
    host_only: bool
    team: bool
    players: int
    members: list[str]


class Solved(Model):
    secret: str
    seat: int | None
    money: int


class LastMove(Model):
    seat: int
    move: str
    letters: list[str]
    positions: list[int]
    tiles: int
    money: int
    finished: WheelBoard | None


class Show(Model):
    id: str
    code: str
    status: str
    version: int
    round: int
    rounds: int
    bonus: bool
    chosen: bool
    board: WheelBoard | None
    turn: int | None
    moves: list[str]
    vowels: list[str]
    vowel_price: int
    wedge: Wedge | None
    position: int | None
    wheel: list[Wedge]
    tries_left: int | None
    seats: list[ShowSeat]
    solved: list[Solved]
    last: LastMove | None
    language: str = "en"
    hosting: bool
    group: str | None
    next: str | None
    seconds: int | None
    hurry: bool
    created_at: dt.datetime
    moved_at: dt.datetime
    settles_at: dt.datetime
    ends_at: dt.datetime | None
