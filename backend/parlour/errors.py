"""The errors that Parlour raises, and the codes and statuses that the API gives them."""

from typing import Literal, NamedTuple

Code = Literal[
    "unauthenticated",
    "wrong_credentials",
    "account_required",
    "login_required",
    "signup_closed",
    "not_allowed",
    "cross_site",
    "not_found",
    "method_not_allowed",
    "game_over",
    "game_not_over",
    "already_tried",
    "no_hint",
    "wrong_mode",
    "contradiction",
    "wrong_move",
    "stale_move",
    "stale_pack",
    "user_changed",
    "username_taken",
    "challenge_closed",
    "round_not_open",
    "limit_reached",
    "too_large",
    "invalid_request",
    "invalid_guess",
    "invalid_secret",
    "invalid_feedback",
    "unreadable_pack",
    "key_reused",
    "rate_limited",
    "internal_error",
    "unavailable",
]


class ErrorInfo(NamedTuple):
    status: int
    summary: str


ERRORS: dict[Code, ErrorInfo] = {
    "unauthenticated": ErrorInfo(401, "The token is missing, unknown, revoked or expired."),
    "wrong_credentials": ErrorInfo(401, "The username or the password is wrong."),
    "account_required": ErrorInfo(403, "A guest asked for what only an account may do."),
    "login_required": ErrorInfo(403, "An API token asked for what only a login may do."),
    "signup_closed": ErrorInfo(403, "This server takes no new accounts."),
    "not_allowed": ErrorInfo(403, "It is not open to you, or not with a personal code."),
    "cross_site": ErrorInfo(403, "A page from another origin tried to write."),
    "not_found": ErrorInfo(404, "There is no such thing, or it is somebody else's."),
    "method_not_allowed": ErrorInfo(405, "This address does not take that method."),
    "game_over": ErrorInfo(409, "The game has ended."),
    "game_not_over": ErrorInfo(409, "The game is still under way."),
    "already_tried": ErrorInfo(409, "That letter has been tried."),
    "no_hint": ErrorInfo(409, "No hint is left, or one would give the secret away."),
    "wrong_mode": ErrorInfo(409, "That belongs to the other mode."),
    "contradiction": ErrorInfo(409, "The answers cannot all be true."),
    "wrong_move": ErrorInfo(409, "The show does not allow that just now."),
    "stale_move": ErrorInfo(409, "The game has moved on from that `version`. Nothing was played."),
    "stale_pack": ErrorInfo(409, "The pack has changed since that `version`. Nothing was saved."),
    "user_changed": ErrorInfo(409, "The token is not that of the user named in `Parlour-User`."),
    "username_taken": ErrorInfo(409, "Somebody has that username."),
    "challenge_closed": ErrorInfo(409, "The challenge has ended."),
    "round_not_open": ErrorInfo(409, "It is not that round's turn, or the pace is the other."),
    "limit_reached": ErrorInfo(409, "There is no room for another."),
    "too_large": ErrorInfo(413, "The request is larger than the server takes."),
    "invalid_request": ErrorInfo(422, "The request is malformed, or a value is out of range."),
    "invalid_guess": ErrorInfo(422, "The guess cannot be read. It cost nothing."),
    "invalid_secret": ErrorInfo(422, "The secret cannot be played."),
    "invalid_feedback": ErrorInfo(422, "The feedback cannot be read."),
    "unreadable_pack": ErrorInfo(422, "No phrases could be read from the file."),
    "key_reused": ErrorInfo(422, "That Idempotency-Key went with another request."),
    "rate_limited": ErrorInfo(429, "Too many of these, too quickly."),
    "internal_error": ErrorInfo(500, "Something went wrong on our side. It is a bug."),
    "unavailable": ErrorInfo(503, "The server is busy, or its database is away."),
}


class Refusal(Exception):
    """A request that will not be carried out. `detail` is written for the player."""

    def __init__(
        self,
        code: Code,
        detail: str,
        *,
        field: str | None = None,
        conflicts: list[int] | None = None,
        retry_after: int | None = None,
    ) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail
        self.field = field
        self.conflicts = conflicts
        self.retry_after = retry_after

    def __str__(self) -> str:
        return self.detail


def invalid(field: str, message: str) -> Refusal:
    return Refusal("invalid_request", message, field=field)


class SetupError(Exception):
    """Something that whoever runs the server must put right. The message says what."""
