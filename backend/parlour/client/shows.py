"""`Client.shows`."""

from collections.abc import Iterator, Mapping, Sequence
from time import sleep
from typing import Any, Literal

from parlour.client.connection import Resource, path_segment
from parlour.client.events import read_events
from parlour.client.show_models import Show

Skill = Literal["easy", "normal", "hard"]


class Shows(Resource):
    """Wheel of Fortune with a wheel. `challenges.join(code).show` finds one by its code."""

    def create(
        self,
        *,
        seats: Sequence[Mapping[str, Any]] | None = None,
        rounds: int | None = None,
        bonus: bool | None = None,
        pack: str | None = None,
        secrets: Sequence[str | Mapping[str, str]] | None = None,
        extra_keys: str | None = None,
        group: str | None = None,
        seconds: int | None = None,
        follows: str | None = None,
        language: str | None = None,
    ) -> Show:
        """A seat is `{"name": ...}`, which you play, or has a `"computer"` level too."""
        body = {"seats": seats, "rounds": rounds, "bonus": bonus, "pack": pack, "secrets": secrets}
        body |= {"extra_keys": extra_keys, "group": group, "seconds": seconds, "follows": follows}
        body |= {"language": language}
        return self._fetch(Show, "POST", "/shows", body=body, idempotent=True)

    def get(self, show_id: str) -> Show:
        return self._fetch(Show, "GET", _path(show_id), public=True)

    def take_seat(
        self,
        show_id: str,
        name: str,
        *,
        computer: Skill | None = None,
        no_bankrupt: bool | None = None,
        free_vowels: bool | None = None,
    ) -> Show:
        """Or join the team that has that name. The options are the host's."""
        body = {"name": name, "computer": computer}
        hands = {"no_bankrupt": no_bankrupt, "free_vowels": free_vowels}
        return self._fetch(
            Show, "POST", _path(show_id, "seats"), body=body | hands, repeatable=True
        )

    def change_seat(
        self,
        show_id: str,
        seat_id: str,
        *,
        name: str | None = None,
        computer: Skill | None = None,
        host_only: bool | None = None,
        no_bankrupt: bool | None = None,
        free_vowels: bool | None = None,
    ) -> Show:
        path = _path(show_id, "seats", seat_id)
        body = {"name": name, "computer": computer, "host_only": host_only}
        hands = {"no_bankrupt": no_bankrupt, "free_vowels": free_vowels}
        return self._fetch(Show, "PATCH", path, body=body | hands, repeatable=True)

    def remove_seat(self, show_id: str, seat_id: str) -> Show:
        return self._fetch(Show, "DELETE", _path(show_id, "seats", seat_id), repeatable=True)

    def draw_teams(self, show_id: str, names: Sequence[str]) -> Show:
        """Deals the group's members at random into teams of these names."""
        return self._fetch(Show, "POST", _path(show_id, "teams"), body={"names": names})

    def start(self, show_id: str) -> Show:
        return self._fetch(Show, "POST", _path(show_id, "start"), repeatable=True)

    def move(self, show: Show, move: str, guess: str | None = None) -> Show:
        """One of `show.moves`. It is refused as `stale_move` if the show has moved on."""
        body = {"version": show.version, "move": move, "guess": guess}
        return self._fetch(Show, "POST", _path(show.id, "moves"), body=body, idempotent=True)

    def watch(self, show_id: str) -> Iterator[Show]:
        """At once and after each change. It reconnects by itself, until you leave the loop."""
        return read_events(self._connection, _path(show_id, "events"), {"show": Show})

    def turns(self, show_id: str, *, wait: bool = True) -> Iterator[Show]:
        """The show, each time that your seat is to move. It ends when the show does.

        With `wait`, that is once the screens have acted out the last move, so a room can follow.
        """
        version = -1
        for show in self.watch(show_id):
            if show.status == "over":
                return
            if show.version > version and show.turn is not None and show.seats[show.turn].mine:
                version = show.version
                sleep((show.settles_at - show.moved_at).total_seconds() if wait else 0)
                yield show

    def hurry(self, show_id: str, hurry: bool = True) -> Show:
        """Speeds up the computer's turns."""
        return self._fetch(Show, "PATCH", _path(show_id), body={"hurry": hurry}, repeatable=True)

    def close(self, show_id: str) -> Show:
        """Ends it early."""
        return self._fetch(Show, "POST", _path(show_id, "close"), repeatable=True)

    def delete(self, show_id: str) -> None:
        self._send("DELETE", _path(show_id))

    def list(self, group: str | None = None) -> Iterator[Show]:
        """Those that you host or sit in, or else a group's. Newest first."""
        return self._paginate(Show, "/shows", group=group)


def _path(*parts: str) -> str:
    return "/".join(["/shows", *map(path_segment, parts)])
