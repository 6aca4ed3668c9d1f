"""`Client.challenges`, with the half that is for authors."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, TypedDict, Unpack

from parlour.client.challenge_models import (
    Challenge,
    ChallengePlayer,
    ChallengeProgress,
    ReportedGame,
    Retry,
    RoundSecret,
)
from parlour.client.connection import Page
from parlour.client.models import NameList
from parlour.client.packs import File, Lines, as_upload
from parlour.client.playing_challenges import PlayingChallenges, challenge_path
from parlour.client.sessions import Guess


class Options(TypedDict, total=False):
    title: str | None
    ends_at: datetime | None
    group: str | None
    roster: Sequence[str] | None
    private: bool | None


class Changes(TypedDict, total=False):
    title: str | None
    ends_at: datetime | None
    locked: bool
    private: bool


class PlayerChanges(TypedDict, total=False):
    name: str
    ends_at: datetime | None
    removed: bool


class Challenges(PlayingChallenges):
    """Rounds that many people play, once each. A deadline without a time zone is in yours."""

    def create(
        self,
        game: str,
        *,
        level: str | None = None,
        secret: Guess | None = None,
        pack: str | None = None,
        rounds: int | None = None,
        secrets: Sequence[Guess | Mapping[str, str]] | None = None,
        separate: bool | None = None,
        pace: Literal["own", "live"] | None = None,
        seconds: int | None = None,
        auto_close: bool | None = None,
        follows: str | None = None,
        extra_keys: str | None = None,
        accents_count: bool | None = None,
        language: str | None = None,
        **options: Unpack[Options],
    ) -> Challenge:
        """Without `secret` or `secrets`, the house draws them."""
        source = {"secret": secret, "secrets": secrets, "pack": pack, "rounds": rounds}
        source |= {"extra_keys": extra_keys, "accents_count": accents_count, "language": language}
        how = {"separate": separate, "pace": pace, "seconds": seconds, "follows": follows}
        body = {"game": game, "level": level, "auto_close": auto_close, **source, **how}
        return self._fetch(
            Challenge, "POST", "/challenges", body=body | _as_json(options), idempotent=True
        )

    def copy(self, challenge_id: str, **options: Unpack[Options]) -> Challenge:
        """Set the same rounds again, for other players."""
        path = challenge_path(challenge_id, "copies")
        return self._fetch(Challenge, "POST", path, body=_as_json(options), idempotent=True)

    def list(self) -> Iterator[Challenge]:
        """The ones that you set, newest first."""
        return self._paginate(Challenge, "/challenges")

    def progress(self) -> Iterator[ChallengeProgress]:
        """The same, each with how many players have begun and finished."""
        return self._paginate(ChallengeProgress, "/users/me/challenges")

    def change(self, challenge_id: str, **changes: Unpack[Changes]) -> Challenge:
        """What you leave out stays. None clears the title or the deadline."""
        return self._fetch(Challenge, "PATCH", challenge_path(challenge_id), body=_as_json(changes))

    def open_round(self, challenge_id: str, number: int) -> Challenge:
        """Open a live challenge's next round, and close the one before."""
        path = challenge_path(challenge_id, "rounds", str(number), "open")
        return self._fetch(Challenge, "POST", path, repeatable=True)

    def close_round(self, challenge_id: str, number: int) -> Challenge:
        path = challenge_path(challenge_id, "rounds", str(number), "close")
        return self._fetch(Challenge, "POST", path, repeatable=True)

    def close(self, challenge_id: str) -> Challenge:
        return self._fetch(
            Challenge, "POST", challenge_path(challenge_id, "close"), repeatable=True
        )

    def delete(self, challenge_id: str) -> None:
        self._send("DELETE", challenge_path(challenge_id))

    def secrets(self, challenge_id: str) -> Iterator[RoundSecret]:
        """The ones that you chose, or drawn ones after `reveal`."""
        return self._paginate(RoundSecret, challenge_path(challenge_id, "secrets"))

    def reveal(self, challenge_id: str) -> Challenge:
        """Ask to see its drawn secrets. From then on you play for no place."""
        return self._fetch(
            Challenge, "POST", challenge_path(challenge_id, "reveal"), repeatable=True
        )

    def change_round(
        self,
        challenge_id: str,
        number: int,
        *,
        secret: Guess | Mapping[str, str] | None = None,
        void: bool | None = None,
        ends_at: datetime | None = None,
    ) -> Challenge:
        """A new `secret` gives its players a fresh go, until `ends_at` if their time was up."""
        path = challenge_path(challenge_id, "rounds", str(number))
        body = _as_json({"secret": secret, "void": void, "ends_at": ends_at})
        return self._fetch(Challenge, "PATCH", path, body=body, repeatable=True)

    def players(
        self, challenge_id: str, *, removed: bool | None = None
    ) -> Iterator[ChallengePlayer]:
        """With their personal codes, if they have any."""
        return self._paginate(
            ChallengePlayer, challenge_path(challenge_id, "players"), removed=removed
        )

    def players_csv(self, challenge_id: str) -> bytes:
        return self._send("GET", challenge_path(challenge_id, "players.csv")).content

    def players_xlsx(self, challenge_id: str) -> bytes:
        return self._send("GET", challenge_path(challenge_id, "players.xlsx")).content

    def read_names(
        self, file: File, name_columns: Sequence[str | int] = (), **choices: Unpack[Lines]
    ) -> NameList:
        """The names in a class list, for a `roster`. `file` is a path, or a file's bytes."""
        form, files = {"name_columns": [*name_columns], **choices}, {"file": as_upload(file)}
        return self._fetch(NameList, "POST", "/names/read", form=form, files=files)

    def add_to_roster(self, challenge_id: str, names: Sequence[str]) -> Sequence[ChallengePlayer]:
        path = challenge_path(challenge_id, "roster")
        return self._fetch(
            Page[ChallengePlayer], "POST", path, body={"names": names}, idempotent=True
        ).items

    def rename_player(self, challenge_id: str, player: str, name: str) -> ChallengePlayer:
        return self.change_player(challenge_id, player, name=name)

    def change_player(
        self, challenge_id: str, player: str, **changes: Unpack[PlayerChanges]
    ) -> ChallengePlayer:
        """`ends_at` is their own deadline, and `removed=False` brings them back."""
        path = challenge_path(challenge_id, "players", player)
        return self._fetch(ChallengePlayer, "PATCH", path, body=_as_json(changes))

    def give_retry(self, challenge_id: str, player: str, round: int) -> Retry:
        """Their game of that round stops counting, and they get a fresh go."""
        path = challenge_path(challenge_id, "players", player, "retries")
        return self._fetch(Retry, "POST", path, body={"round": round}, idempotent=True)

    def remove_player(self, challenge_id: str, player: str) -> None:
        self._send("DELETE", challenge_path(challenge_id, "players", player))

    def report(
        self,
        challenge_id: str,
        *,
        first_round: int | None = None,
        last_round: int | None = None,
        keep_place: bool | None = None,
    ) -> Iterator[ReportedGame]:
        """Every game that was begun, by player and then by round.

        `keep_place` leaves out the secrets and guesses of rounds that you could yet play.
        """
        path = challenge_path(challenge_id, "report")
        return self._paginate(
            ReportedGame,
            path,
            first_round=first_round,
            last_round=last_round,
            keep_place=keep_place,
        )

    def report_csv(self, challenge_id: str) -> bytes:
        """The report as a file for a spreadsheet."""
        return self._send("GET", challenge_path(challenge_id, "report.csv")).content

    def standings_csv(self, challenge_id: str) -> bytes:
        return self._send("GET", challenge_path(challenge_id, "standings.csv")).content

    def report_xlsx(self, challenge_id: str) -> bytes:
        return self._send("GET", challenge_path(challenge_id, "report.xlsx")).content

    def standings_xlsx(self, challenge_id: str) -> bytes:
        return self._send("GET", challenge_path(challenge_id, "standings.xlsx")).content


def _as_json(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: value.astimezone().isoformat() if isinstance(value, datetime) else value
        for name, value in fields.items()
    }
