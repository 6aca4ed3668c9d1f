"""The ways in which Parlour says no."""

from typing import Literal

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
