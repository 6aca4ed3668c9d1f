"""`Client.account`."""

from collections.abc import Iterator
from datetime import datetime

from pydantic import Field, SerializeAsAny

from parlour.client.challenge_models import ChallengeEntry, ExportedChallenge
from parlour.client.connection import Resource, path_segment
from parlour.client.groups import ExportedGroup
from parlour.client.models import (
    Activity,
    ApiToken,
    DeviceCode,
    ExportedPack,
    IssuedToken,
    Model,
    Scoreboard,
    User,
)
from parlour.client.sessions import Session
from parlour.client.show_models import Show


class Whoami(Model):
    user: User | None


class Export(Model):
    exported_at: datetime
    user: User
    tokens: list[ApiToken]
    scores: Scoreboard
    sessions: list[SerializeAsAny[Session]]
    nicknames: dict[str, str]
    activity: list[Activity]
    packs: list[ExportedPack]
    challenges: list[ExportedChallenge]
    entries: list[ChallengeEntry] = Field(default_factory=list)
    groups: list[ExportedGroup] = Field(default_factory=list)
    shows: list[Show] = Field(default_factory=list)


class Account(Resource):
    """Who the client plays as."""

    def become_guest(self) -> User:
        """Play as a new guest. A client with no token does this by itself when it needs one."""
        return self._connection.authenticate("/auth/guest")

    def sign_up(self, username: str, password: str, *, bot: bool = False) -> User:
        """Make an account and play as it. A guest's games come too."""
        body = {"username": username, "password": password, "bot": bot}
        return self._connection.authenticate("/auth/signup", body, idempotent=True)

    def log_in(self, username: str, password: str, *, bring_guest: bool | None = None) -> User:
        """With `bring_guest`, the games and challenges of the guest that the client is come too."""
        body = {"username": username, "password": password, "bring_guest": bring_guest}
        return self._connection.authenticate("/auth/login", body)

    def log_out(self) -> None:
        """End this client's token, on the server too."""
        if self._connection.token:
            self._send("POST", "/auth/logout")
            self._connection.token = None

    def device_code(self) -> DeviceCode:
        """For a guest. With it, `challenges.join` on another device goes on as the same guest."""
        return self._fetch(DeviceCode, "POST", "/auth/device-code", repeatable=True)

    def me(self) -> User:
        return self._fetch(User, "GET", "/users/me")

    def whoami(self) -> User | None:
        """Like `me`, but None where the client has no token that the server knows."""
        return self._fetch(Whoami, "GET", "/auth/whoami", public=True).user

    def change_password(self, current_password: str, new_password: str) -> None:
        """Every other token ends, API tokens too."""
        body = {"current_password": current_password, "new_password": new_password}
        self._send("PUT", "/users/me/password", body=body)

    def export(self) -> Export:
        """Everything that the server holds of yours."""
        return self._fetch(Export, "GET", "/users/me/export")

    def delete(self, password: str | None = None) -> None:
        """Delete the user and everything of theirs, for good. A guest needs no password."""
        self._send("POST", "/users/me/delete", body={"password": password})
        self._connection.token = None

    def create_token(self, name: str) -> IssuedToken:
        """An API token, shown this once. It plays and reads, but cannot manage the account."""
        return self._fetch(IssuedToken, "POST", "/users/me/tokens", body={"name": name})

    def tokens(self) -> Iterator[ApiToken]:
        return self._paginate(ApiToken, "/users/me/tokens")

    def revoke_token(self, token_id: str) -> None:
        self._send("DELETE", f"/users/me/tokens/{path_segment(token_id)}")
