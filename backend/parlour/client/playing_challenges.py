"""The half of `Client.challenges` that is for players."""

from collections.abc import Iterator, Sequence
from datetime import date

from parlour.client.batches import BATCH_SIZE, SessionBatch
from parlour.client.challenge_models import (
    Challenge,
    ChallengeEntry,
    ChallengeResult,
    Invitation,
    OwnStanding,
    PlayerStanding,
    StandingsEvent,
)
from parlour.client.connection import Resource, path_segment
from parlour.client.errors import ParlourError, Refused
from parlour.client.events import read_events
from parlour.client.models import Model
from parlour.client.responses import parse_result
from parlour.client.sessions import Session


def challenge_path(*parts: str) -> str:
    return "/".join(["/challenges", *map(path_segment, parts)])


class PlayingChallenges(Resource):
    def join(self, code: str) -> Invitation:
        """Look up a code. With a personal one, the client plays as its member from now on."""
        invitation = self._fetch(Invitation, "POST", "/join", body={"code": code}, public=True)
        self._connection.token = invitation.token or self._connection.token
        return invitation

    def get(self, challenge_id: str) -> Challenge:
        return self._fetch(Challenge, "GET", challenge_path(challenge_id), public=True)

    def dailies(
        self, date: date | str | None = None, *, language: str | None = None
    ) -> Iterator[Challenge]:
        """Each game's puzzle of today, or of a past day."""
        return self._paginate(Challenge, "/dailies", public=True, date=date, language=language)

    def register(self, challenge_id: str, *, nickname: str | None = None) -> OwnStanding:
        """Become one of its players, or change your nickname. It starts no game."""
        path = challenge_path(challenge_id, "players")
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
        path = challenge_path(challenge_id, "sessions")
        return self._fetch(Session, "POST", path, body=body, repeatable=round is not None)

    def enter_many(
        self, challenge_id: str, first: int = 1, count: int = BATCH_SIZE
    ) -> Sequence[Session]:
        """Your games of up to 200 rounds, started if need be. It stops at the last round."""
        path, body = (
            challenge_path(challenge_id, "sessions", "batch"),
            {"first": first, "count": count},
        )
        return self._fetch(SessionBatch, "POST", path, body=body, repeatable=True).items

    def entries(self) -> Iterator[ChallengeEntry]:
        """The ones that you have entered, newest first."""
        return self._paginate(ChallengeEntry, "/users/me/entries")

    def standings(self, challenge_id: str) -> Iterator[PlayerStanding]:
        """Every player, best first."""
        return self._paginate(
            PlayerStanding, challenge_path(challenge_id, "standings"), public=True
        )

    def my_standing(self, challenge_id: str) -> OwnStanding | None:
        """None until you have entered."""
        path = challenge_path(challenge_id, "standings", "me")
        response = self._send("GET", path, query={"missing_ok": True})
        return parse_result(response, OwnStanding) if response.content else None

    def results(self, challenge_id: str, *, round: int | None = None) -> Iterator[ChallengeResult]:
        """The finished games of one round, best first."""
        path = challenge_path(challenge_id, "results")
        return self._paginate(ChallengeResult, path, public=True, round=round)

    def watch(
        self, challenge_id: str, *, standings: bool = False
    ) -> Iterator[Challenge | StandingsEvent]:
        """The challenge, at once and after each change, and likewise its standings if you ask.

        It reconnects by itself, and goes on until you leave the loop.
        """
        models: dict[str, type[Model]] = {"challenge": Challenge, "standings": StandingsEvent}
        path = challenge_path(challenge_id, "events")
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
