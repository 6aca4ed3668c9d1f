"""`Client.groups`."""

import datetime as dt
from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import Field

from parlour.client.challenge_models import Challenge, Group
from parlour.client.connection import Resource, path_segment
from parlour.client.models import Model
from parlour.client.sessions import Session


class Member(Model):
    """Only the group's owner is given `code`."""

    member: str
    name: str
    code: str | None = Field(repr=False)
    removed: bool


class AddedMembers(Model):
    added: list[Member]
    already: list[str]
    removed: list[Member]
    missing: list[Member]


class Marks(Model):
    rounds: int
    won: int
    clean: int
    percent: int | None
    points: int


class ChallengeMarks(Marks):
    challenge: str
    progress: str
    played: int
    seconds: float
    open: bool
    ends_at: dt.datetime | None


class MemberMarks(Marks):
    member: str
    name: str
    term_percent: int | None
    shows: int
    shows_won: int
    challenges: list[ChallengeMarks]


class PracticeWord(Model):
    text: str
    clue: str | None
    wrong: list[str]


class HardWord(Model):
    text: str
    category: str | None
    clue: str | None
    extra_keys: str
    accents_count: bool
    language: str = "en"
    members: int


class ExportedGroup(Group):
    members: list[Member]
    marks: list[MemberMarks]


class Groups(Resource):
    """Classes and friends that last. Set one a challenge with `challenges.create(group=...)`."""

    def create(
        self,
        name: str,
        kind: Literal["class", "friends"],
        names: Sequence[str] | None = None,
        *,
        nickname: str | None = None,
        challenge: str | None = None,
        language: str | None = None,
    ) -> Group:
        """Each of `names` gets a personal code. Friends can come from a past `challenge`."""
        body = {"name": name, "kind": kind, "names": names}
        body |= {"nickname": nickname, "challenge": challenge, "language": language}
        return self._fetch(Group, "POST", "/groups", body=body, idempotent=True)

    def get(self, group_id: str) -> Group:
        return self._fetch(Group, "GET", _path(group_id))

    def change(
        self,
        group_id: str,
        *,
        name: str | None = None,
        gentle: bool | None = None,
        language: str | None = None,
    ) -> Group:
        body = {"name": name, "gentle": gentle, "language": language}
        return self._fetch(Group, "PATCH", _path(group_id), body=body, repeatable=True)

    def replace_code(self, group_id: str) -> Group:
        return self._fetch(Group, "POST", _path(group_id, "code"))

    def delete(self, group_id: str) -> None:
        """Erases its names, codes, challenges and marks."""
        self._send("DELETE", _path(group_id))

    def challenges(self, group_id: str) -> Iterator[Challenge]:
        """Newest first."""
        return self._paginate(Challenge, _path(group_id, "challenges"))

    def members(self, group_id: str) -> Iterator[Member]:
        return self._paginate(Member, _path(group_id, "members"))

    def add_members(self, group_id: str, names: Sequence[str]) -> AddedMembers:
        """A name that is there already is not added again."""
        path, body = _path(group_id, "members"), {"names": names}
        return self._fetch(AddedMembers, "POST", path, body=body, idempotent=True)

    def join(self, group_id: str, code: str, name: str | None = None) -> AddedMembers:
        """Join friends as who you are. `challenges.join(code).group` has the id."""
        path, body = _path(group_id, "members"), {"code": code, "name": name}
        return self._fetch(AddedMembers, "POST", path, body=body, repeatable=True)

    def change_member(
        self, group_id: str, member: str, *, name: str | None = None, removed: bool | None = None
    ) -> Member:
        path, body = _path(group_id, "members", member), {"name": name, "removed": removed}
        return self._fetch(Member, "PATCH", path, body=body)

    def replace_member_code(self, group_id: str, member: str) -> Member:
        """The old code ends, and so does every login that was made with it."""
        return self._fetch(Member, "POST", _path(group_id, "members", member, "code"))

    def marks(self, group_id: str) -> Iterator[MemberMarks]:
        """By name."""
        return self._paginate(MemberMarks, _path(group_id, "marks"))

    def marks_csv(self, group_id: str) -> bytes:
        return self._send("GET", _path(group_id, "marks.csv")).content

    def marks_xlsx(self, group_id: str) -> bytes:
        return self._send("GET", _path(group_id, "marks.xlsx")).content

    def practice_words(self, group_id: str, member: str = "me") -> Iterator[PracticeWord]:
        return self._paginate(PracticeWord, _path(group_id, "members", member, "practice"))

    def hardest_words(self, group_id: str) -> Iterator[HardWord]:
        return self._paginate(HardWord, _path(group_id, "practice"))

    def practise(self, group_id: str) -> Session:
        """Start a game of the word to practise that you played longest ago."""
        return self._fetch(Session, "POST", _path(group_id, "practice"), idempotent=True)

    def list(self) -> Iterator[Group]:
        """Those that you own or are in, newest first."""
        return self._paginate(Group, "/groups")


def _path(*parts: str) -> str:
    return "/".join(["/groups", *map(path_segment, parts)])
