from dataclasses import replace
from typing import Annotated

from fastapi import Query

from parlour.dependencies import CallerDep, IdempotencyKeyHeader, OptionalCallerDep, TokenCookieDep
from parlour.errors import Refusal
from parlour.features.accounts import devices, users
from parlour.features.accounts.schemas import DeviceCode, Login, Signup, Welcome, Whoami
from parlour.features.login import service, signup
from parlour.features.login.schemas import GuestQuery, KeptGuest, Switch
from parlour.features.memberships import device_codes
from parlour.kit.database.paging import Page
from parlour.kit.web.routing import TOKEN_OPTIONAL, api_router, error_codes

router = api_router("Getting in")


@router.post(
    "/auth/guest",
    summary="Come in as a guest",
    status_code=201,
    openapi_extra=error_codes("rate_limited"),
)
async def create_guest(caller: OptionalCallerDep, cookie: TokenCookieDep) -> Welcome:
    """Start here: a guest can play everything. Sets the cookie too, unless a valid one is there."""
    known = await caller.database.read(replace(caller, token=cookie.token).identify)
    welcome = await caller.database.write(users.create_guest, caller.visitor)
    if not known:
        cookie.set(welcome.token)
    return welcome


@router.post(
    "/auth/signup",
    summary="Make an account",
    status_code=201,
    openapi_extra=error_codes("signup_closed", "not_allowed", "username_taken", "rate_limited")
    | TOKEN_OPTIONAL,
)
async def sign_up(
    body: Signup,
    caller: OptionalCallerDep,
    cookie: TokenCookieDep,
    key: IdempotencyKeyHeader = None,
) -> Welcome:
    """A guest who sends their token keeps their id and their games, and that token ends.

    If the answer is lost, send it again with the same key or guest's token, and it logs you in.
    """
    if cookie.token and cookie.token == caller.token:
        await caller.database.read(signup.check_not_signed_up, cookie.token, body.username)
    welcome = await signup.sign_up(cookie.with_device(caller), body, key)
    cookie.set(welcome.token)
    return welcome


@router.post(
    "/auth/login",
    summary="Log in",
    openapi_extra=error_codes("wrong_credentials", "not_allowed", "rate_limited") | TOKEN_OPTIONAL,
)
async def log_in(body: Login, caller: OptionalCallerDep, cookie: TokenCookieDep) -> Welcome:
    """The token ends after 90 days without use. For a program, make an API token.

    With `bring_guest`, the guest whose token is sent ends. Where both played the same daily or
    round, the account's game stands. A guest who has a nickname in a challenge that the account
    set is not brought, and the login is refused.
    """
    caller = cookie.with_device(caller)
    welcome = await service.log_in(caller, cookie.holder(caller), body)
    cookie.set(welcome.token)
    return welcome


@router.post("/auth/logout", summary="Log out", status_code=204)
async def log_out(caller: CallerDep, cookie: TokenCookieDep) -> None:
    """Ends the token that was sent, and no other."""
    await caller.write(devices.log_out)
    cookie.clear(caller.token)


@router.get("/auth/whoami", summary="See whether you are known", openapi_extra=TOKEN_OPTIONAL)
async def whoami(caller: OptionalCallerDep, cookie: TokenCookieDep) -> Whoami:
    """Like `GET /users/me`, but a stranger gets a null `user` and no error. Renews the cookie."""
    if not caller.token or caller.token == cookie.token:
        cookie.renew_device()  # A stranger too needs one, to have a share of the limits.
    try:
        user = await caller.read(users.get_user)
    except Refusal as refusal:
        if refusal.code != "unauthenticated":
            raise
        return Whoami(user=None)
    if cookie.token and cookie.token == caller.token:
        cookie.set(cookie.token)
    return Whoami(user=user)


@router.get(
    "/auth/guests", summary="List this browser's other guests", openapi_extra=TOKEN_OPTIONAL
)
async def list_guests(
    query: Annotated[GuestQuery, Query()], caller: OptionalCallerDep
) -> Page[KeptGuest]:
    """Those who have played here and given way, latest first. It goes by the cookies."""
    return await caller.read_as_anyone(service.list_guests, caller.device, query)


@router.post(
    "/auth/switch",
    summary="Change who plays in this browser",
    status_code=204,
    openapi_extra=error_codes("not_found") | TOKEN_OPTIONAL,
)
async def switch_user(body: Switch, caller: OptionalCallerDep, cookie: TokenCookieDep) -> None:
    """Whoever has the cookie gives way: a guest is kept, and an account or a code is logged out.

    The cookie goes to `guest`, or else to a guest or a member whose token is sent as a header.
    """
    token = await caller.database.write(service.switch, caller, cookie.holder(caller), body.guest)
    if token:
        cookie.set(token)
    else:
        cookie.clear(cookie.token)


@router.post(
    "/auth/device-code",
    summary="Get a code for a guest's second device",
    status_code=201,
    openapi_extra=error_codes("not_allowed"),
)
async def create_device_code(caller: CallerDep) -> DeviceCode:
    """It works once, for ten minutes. Both devices are then the same guest."""
    return await caller.write(device_codes.create)
