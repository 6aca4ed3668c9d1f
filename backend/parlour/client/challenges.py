"""`Client.challenges`."""

from collections.abc import Iterator

from parlour.client.connection import Connection, path_segment
from parlour.client.models import Challenge, ChallengeResult
from parlour.client.sessions import Guess, Session


class Challenges:
    """One secret that many people play, once each."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def create(
        self,
        game: str,
        *,
        level: str | None = None,
        secret: Guess | None = None,
        pack: str | None = None,
    ) -> Challenge:
        """Without `secret`, the house draws one."""
        body = {"game": game, "level": level, "secret": secret, "pack": pack}
        return self._connection.fetch(Challenge, "POST", "/challenges", body=body, idempotent=True)

    def list(self) -> Iterator[Challenge]:
        """The ones that you set, newest first."""
        return self._connection.paginate(Challenge, "/challenges")

    def dailies(self) -> Iterator[Challenge]:
        """Today's puzzle for each game."""
        return self._connection.paginate(Challenge, "/dailies", public=True)

    def get(self, challenge_id: str) -> Challenge:
        return self._connection.fetch(Challenge, "GET", _path(challenge_id), public=True)

    def enter(self, challenge_id: str, *, nickname: str | None = None) -> Session:
        """Start your one game of it, or get the one that you have. A guest goes by `nickname`."""
        path = f"{_path(challenge_id)}/sessions"
        return self._connection.fetch(Session, "POST", path, body={"nickname": nickname})

    def results(self, challenge_id: str) -> Iterator[ChallengeResult]:
        """Finished games, best first."""
        path = f"{_path(challenge_id)}/results"
        return self._connection.paginate(ChallengeResult, path, public=True)

    def delete(self, challenge_id: str) -> None:
        self._connection.send("DELETE", _path(challenge_id))


def _path(challenge_id: str) -> str:
    return f"/challenges/{path_segment(challenge_id)}"
