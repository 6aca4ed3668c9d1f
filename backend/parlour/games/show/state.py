"""What a show stores, and the part of it that its players may see."""

from operator import not_
from typing import Literal, Self

from pydantic import Field

from parlour.games.interface import Phrase, Value
from parlour.games.wheel_play import WheelBoard, WheelPlay

Status = Literal["lobby", "playing", "bonus", "over"]
MoveName = Literal["spin", "consonant", "vowel", "solve", "pass", "letters"]
Skill = Literal["easy", "normal", "hard"]


class Move(Value):
    name: MoveName
    guess: str | None = None


class Wedge(Value):
    kind: Literal["money", "bankrupt", "lose_turn"]
    value: int = Field(0, exclude_if=not_, description="What a tile pays. Only money has it.")


class Seat(Value):
    id: str
    name: str | None = None  # Without one, it goes by its first player's.
    computer: Skill | None = None
    hosted: bool = False  # The host made it, and plays it from their own login.
    host_only: bool = False  # Its players confer, and only the host moves for them.
    no_bankrupt: bool = False
    free_vowels: bool = False
    purse: int = 0
    bank: int = 0


class Solved(Value):
    secret: str
    seat: int | None = Field(description="Null if nobody solved it.")
    money: int = Field(description="What they banked.")


class LastMove(Value):
    """What has just happened, for a screen to act out. It never holds a wrong solve's words."""

    seat: int
    move: Literal["spin", "consonant", "vowel", "solve", "pass", "letters", "timeout"]
    letters: tuple[str, ...] = ()
    positions: tuple[int, ...] = Field((), description="What those uncovered.")
    tiles: int = Field(0, description="How many tiles that was.")
    money: int = Field(0, description="What the seat's purse gained, or lost.")
    finished: WheelBoard | None = Field(
        None, description="If it ended a round, that round's board as it stood before."
    )


class State(Value):
    phrases: tuple[Phrase, ...]
    bonus: bool  # The last phrase is the bonus round's.
    chosen: bool = False  # by the host, and not drawn
    seats: tuple[Seat, ...] = ()
    status: Status = "lobby"
    round: int = 0
    play: WheelPlay | None = None  # It holds letters, and no solves.
    turn: int | None = None
    position: int | None = None  # of the wheel
    must_call: bool = False  # A consonant is due, or in the bonus round its letters.
    tries_left: int | None = None  # in the bonus round
    idle_turns: int = 0  # since only vowels have been left
    wrong_solves: tuple[str, ...] = ()  # The computer's latest, so that it does not repeat them.
    solved: tuple[Solved, ...] = ()
    last: LastMove | None = None

    @property
    def computer_to_move(self) -> Skill | None:
        return None if self.turn is None else self.seats[self.turn].computer

    @property
    def rounds(self) -> int:
        return len(self.phrases) - self.bonus

    @property
    def language(self) -> str:
        return self.phrases[0].language

    def with_(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def with_seat(self, index: int, **changes: object) -> Self:
        seats = list(self.seats)
        seats[index] = seats[index].model_copy(update=changes)
        return self.with_(seats=tuple(seats))


class View(Value):
    """All that anybody may know of a show, the computer included."""

    status: Status
    round: int = Field(description="0 in the lobby. The bonus round is one more than `rounds`.")
    rounds: int
    bonus: bool = Field(description="Whether it has a bonus round.")
    chosen: bool = Field(description="Whether its host chose the phrases.")
    board: WheelBoard | None = Field(description="Null unless a round is being played.")
    turn: int | None = Field(description="The index in `seats` of whoever is to move.")
    moves: tuple[MoveName, ...] = Field(description="What they may do now.")
    vowels: tuple[str, ...] = Field(description="The keys that are bought. Others are consonants.")
    vowel_price: int = Field(description="For whoever is to move.")
    wedge: Wedge | None = Field(description="The latest spin.")
    position: int | None = Field(description="Its index in `wheel`.")
    wheel: tuple[Wedge, ...] = Field(description="Clockwise.")
    tries_left: int | None = Field(description="In the bonus round.")
    solved: tuple[Solved, ...] = Field(description="The finished rounds.")
    last: LastMove | None
