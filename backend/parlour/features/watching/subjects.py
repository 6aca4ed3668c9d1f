"""What a feature tells the watcher of a kind of thing that can be watched."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from parlour.errors import Refusal
from parlour.features.accounts.tokens import Identity
from parlour.kit.database.transactions import Database, Transaction
from parlour.kit.executors import Executor


class Message(Protocol):
    """An event's data at one moment, read once for all who watch."""

    def json_for(self, me: Identity | None) -> str | None:
        """None for somebody who may read none of it."""


class Snapshot(Message, Protocol):
    @property
    def is_due(self) -> bool:
        """Whether the time has come for something that nobody's request will do."""


@dataclass(frozen=True)
class Subject:
    """Each reader is given what it made last, and gives that back if nothing has changed."""

    event: str
    read: Callable[[Transaction, Collection[str], Mapping[str, Any]], Mapping[str, Snapshot]]
    do_what_is_due: Callable[[Database, Executor, str], Awaitable[None]]
    not_found: Callable[[], Refusal]
    is_personal: bool = False  # Its event depends on who is watching.
    # Seconds of CPU to find one unchanged, where only a move can make it dearer. Else it is timed.
    cost: float | None = None
    # A second event that costs more, from the snapshot and the standings before.
    read_standings: Callable[[Transaction, Any, Any], Message] | None = None
