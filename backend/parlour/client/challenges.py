"""`Client.challenges`."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from typing import Any, Literal, TypedDict, Unpack

from parlour.client.batches import BATCH_SIZE, SessionBatch
from parlour.client.challenge_models import (
    Challenge,
    ChallengeEntry,
    ChallengePlayer,
    ChallengeProgress,
    ChallengeResult,
    Invitation,
    OwnStanding,
    PlayerStanding,
    ReportedGame,
    Retry,
    RoundSecret,
    StandingsEvent,
)
from parlour.client.connection import Page, Resource, path_segment
from parlour.client.errors import ParlourError, Refused
from parlour.client.events import read_events
from parlour.client.models import Model, NameList
from parlour.client.packs import File, Lines, as_upload
from parlour.client.responses import parse_result
from parlour.client.sessions import Guess, Session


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


class Challenges(Resource):
    """Rounds that many people play, once each. A deadline without a time zone is in yours."""

    # Playing one

    def join(self, code: str) -> Invitation:
        """Look up a code. With a personal one, the client plays as its member from now on."""
        invitation = self._fetch(Invitation, "POST", "/join", body={"code": code}, public=True)
        self._connection.token = invitation.token or self._connection.token
        return invitation

    def get(self, challenge_id: str) -> Challenge:
        return self._fetch(Challenge, "GET", _path(challenge_id), public=True)

    def dailies(self, date: date | str | None = None) -> Iterator[Challenge]:
        """Each game's puzzle of today, or of a past day."""
        return self._paginate(Challenge, "/dailies", public=True, date=date)

    def register(self, challenge_id: str, *, nickname: str | None = None) -> OwnStanding:
        """Become one of its players, or change your nickname. It starts no game."""
        path = _path(challenge_id, "players")
        return self._fetch(OwnStanding, "POST", path, body={"nickname": nickname}, repeatable=True)

    def enter(
        self,
        challenge_id: str,
        *,
        nickname: str | None = None,
        round: int | None = None,
        late: bool | None = None,
    ) -> Session:
        """Start your one game of a round, or get the one that you have.

        Without `round`: your first unfinished game, or your next round, or else your last game.
        `late` starts a daily even if its day has passed, and it then counts for nothing.
        """
        body = {"nickname": nickname, "round": round, "late": late}
        path = _path(challenge_id, "sessions")
        return self._fetch(Session, "POST", path, body=body, repeatable=round is not None)

    def enter_many(
        self, challenge_id: str, first: int = 1, count: int = BATCH_SIZE
    ) -> Sequence[Session]:
        """Your games of up to 200 rounds, started if need be. It stops at the last round."""
        path, body = _path(challenge_id, "sessions", "batch"), {"first": first, "count": count}
        return self._fetch(SessionBatch, "POST", path, body=body, repeatable=True).items

    def entries(self) -> Iterator[ChallengeEntry]:
        """The ones that you have entered, newest first."""
        return self._paginate(ChallengeEntry, "/users/me/entries")

    def standings(self, challenge_id: str) -> Iterator[PlayerStanding]:
        """Every player, best first."""
        return self._paginate(PlayerStanding, _path(challenge_id, "standings"), public=True)

    def my_standing(self, challenge_id: str) -> OwnStanding | None:
        """None until you have entered."""
        path = _path(challenge_id, "standings", "me")
        response = self._send("GET", path, query={"missing_ok": True})
        return parse_result(response, OwnStanding) if response.content else None

    def results(self, challenge_id: str, *, round: int | None = None) -> Iterator[ChallengeResult]:
        """The finished games of one round, best first."""
        path = _path(challenge_id, "results")
        return self._paginate(ChallengeResult, path, public=True, round=round)

    def watch(
        self, challenge_id: str, *, standings: bool = False
    ) -> Iterator[Challenge | StandingsEvent]:
        """The challenge, at once and after each change, and likewise its standings if you ask.

        It reconnects by itself, and goes on until you leave the loop.
        """
        models: dict[str, type[Model]] = {"challenge": Challenge, "standings": StandingsEvent}
        path = _path(challenge_id, "events")
        return read_events(self._connection, path, models, standings=standings)

    def live_games(self, challenge_id: str) -> Iterator[Session]:
        """Your game of each live round, as it opens. It ends when the challenge does."""
        self.register(challenge_id)
        latest = 0
        for challenge in self.watch(challenge_id):
            if not isinstance(challenge, Challenge) or challenge.status != "open":
                return
            if challenge.pace != "live":
                raise ParlourError("round_not_open", "This challenge is not live.")
            if challenge.round and challenge.round.open and challenge.round.number > latest:
                latest = challenge.round.number
                try:
                    yield self.enter(challenge_id, round=latest)
                except Refused as refusal:  # The round may have closed since the event.
                    if refusal.code not in ("round_not_open", "challenge_closed"):
                        raise

    # Setting one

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
        **options: Unpack[Options],
    ) -> Challenge:
        """Without `secret` or `secrets`, the house draws them."""
        source = {"secret": secret, "secrets": secrets, "pack": pack, "rounds": rounds}
        source |= {"extra_keys": extra_keys, "accents_count": accents_count}
        how = {"separate": separate, "pace": pace, "seconds": seconds, "follows": follows}
        body = {"game": game, "level": level, "auto_close": auto_close, **source, **how}
        return self._fetch(
            Challenge, "POST", "/challenges", body=body | _as_json(options), idempotent=True
        )

    def copy(self, challenge_id: str, **options: Unpack[Options]) -> Challenge:
        """Set the same rounds again, for other players."""
        path = _path(challenge_id, "copies")
        return self._fetch(Challenge, "POST", path, body=_as_json(options), idempotent=True)

    def list(self) -> Iterator[Challenge]:
        """The ones that you set, newest first."""
        return self._paginate(Challenge, "/challenges")

    def progress(self) -> Iterator[ChallengeProgress]:
        """The same, each with how many players have begun and finished."""
        return self._paginate(ChallengeProgress, "/users/me/challenges")

    def change(self, challenge_id: str, **changes: Unpack[Changes]) -> Challenge:
        """What you leave out stays. None clears the title or the deadline."""
        return self._fetch(Challenge, "PATCH", _path(challenge_id), body=_as_json(changes))

    def open_round(self, challenge_id: str, number: int) -> Challenge:
        """Open a live challenge's next round, and close the one before."""
        path = _path(challenge_id, "rounds", str(number), "open")
        return self._fetch(Challenge, "POST", path, repeatable=True)

    def close_round(self, challenge_id: str, number: int) -> Challenge:
        path = _path(challenge_id, "rounds", str(number), "close")
        return self._fetch(Challenge, "POST", path, repeatable=True)

    def close(self, challenge_id: str) -> Challenge:
        return self._fetch(Challenge, "POST", _path(challenge_id, "close"), repeatable=True)

    def delete(self, challenge_id: str) -> None:
        self._send("DELETE", _path(challenge_id))

    def secrets(self, challenge_id: str) -> Iterator[RoundSecret]:
        """The ones that you chose, or drawn ones after `reveal`."""
        return self._paginate(RoundSecret, _path(challenge_id, "secrets"))

    def reveal(self, challenge_id: str) -> Challenge:
        """Ask to see its drawn secrets. From then on you play for no place."""
        return self._fetch(Challenge, "POST", _path(challenge_id, "reveal"), repeatable=True)

    def change_round(
        self,
        challenge_id: str,
        number: int,
        *,
        secret: Guess | Mapping[str, str] | None = None,
        void: bool | None = None,
    ) -> Challenge:
        """A new `secret` gives its players a fresh go. A `void` round counts for nobody."""
        path, body = _path(challenge_id, "rounds", str(number)), {"secret": secret, "void": void}
        return self._fetch(Challenge, "PATCH", path, body=body, repeatable=True)

    def players(
        self, challenge_id: str, *, removed: bool | None = None
    ) -> Iterator[ChallengePlayer]:
        """With their personal codes, if they have any."""
        return self._paginate(ChallengePlayer, _path(challenge_id, "players"), removed=removed)

    def players_csv(self, challenge_id: str) -> bytes:
        return self._send("GET", _path(challenge_id, "players.csv")).content

    def players_xlsx(self, challenge_id: str) -> bytes:
        return self._send("GET", _path(challenge_id, "players.xlsx")).content

    def read_names(
        self, file: File, name_columns: Sequence[str | int] = (), **choices: Unpack[Lines]
    ) -> NameList:
        """The names in a class list, for a `roster`. `file` is a path, or a file's bytes."""
        form, files = {"name_columns": [*name_columns], **choices}, {"file": as_upload(file)}
        return self._fetch(NameList, "POST", "/names/read", form=form, files=files)

    def add_to_roster(self, challenge_id: str, names: Sequence[str]) -> Sequence[ChallengePlayer]:
        path = _path(challenge_id, "roster")
        return self._fetch(
            Page[ChallengePlayer], "POST", path, body={"names": names}, idempotent=True
        ).items

    def rename_player(self, challenge_id: str, player: str, name: str) -> ChallengePlayer:
        return self.change_player(challenge_id, player, name=name)

    def change_player(
        self, challenge_id: str, player: str, **changes: Unpack[PlayerChanges]
    ) -> ChallengePlayer:
        """`ends_at` is their own deadline, and `removed=False` brings them back."""
        path = _path(challenge_id, "players", player)
        return self._fetch(ChallengePlayer, "PATCH", path, body=_as_json(changes))

    def give_retry(self, challenge_id: str, player: str, round: int) -> Retry:
        """Their game of that round stops counting, and they get a fresh go."""
        path = _path(challenge_id, "players", player, "retries")
        return self._fetch(Retry, "POST", path, body={"round": round}, idempotent=True)

    def remove_player(self, challenge_id: str, player: str) -> None:
        self._send("DELETE", _path(challenge_id, "players", player))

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
        path = _path(challenge_id, "report")
        return self._paginate(
            ReportedGame,
            path,
            first_round=first_round,
            last_round=last_round,
            keep_place=keep_place,
        )

    def report_csv(self, challenge_id: str) -> bytes:
        """The report as a file for a spreadsheet."""
        return self._send("GET", _path(challenge_id, "report.csv")).content

    def standings_csv(self, challenge_id: str) -> bytes:
        return self._send("GET", _path(challenge_id, "standings.csv")).content

    def report_xlsx(self, challenge_id: str) -> bytes:
        return self._send("GET", _path(challenge_id, "report.xlsx")).content

    def standings_xlsx(self, challenge_id: str) -> bytes:
        return self._send("GET", _path(challenge_id, "standings.xlsx")).content


def _path(*parts: str) -> str:
    return "/".join(["/challenges", *map(path_segment, parts)])


def _as_json(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: value.astimezone().isoformat() if isinstance(value, datetime) else value
        for name, value in fields.items()
    }
