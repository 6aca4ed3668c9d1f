from typing import Annotated

from fastapi import Query

from parlour.accounts.schemas import Login, Welcome
from parlour.dependencies import OptionalCallerDep, PasswordPoolDep, TokenCookieDep
from parlour.login import service
from parlour.login.schemas import GuestQuery, KeptGuestPage, Switch
from parlour.web.routing import TOKEN_OPTIONAL, api_router, error_codes

router = api_router("Getting in")


@router.post(
    "/auth/login",
    summary="Log in",
    openapi_extra=error_codes("wrong_credentials", "not_allowed", "rate_limited") | TOKEN_OPTIONAL,
)
async def log_in(
    body: Login, caller: OptionalCallerDep, password_pool: PasswordPoolDep, cookie: TokenCookieDep
) -> Welcome:
    """The token ends after 90 days without use. For a program, make an API token.

    With `bring_guest`, the guest whose token is sent ends. Where both played the same daily or
    round, the account's game stands. A guest who has a nickname in a challenge that the account
    set is not brought, and the login is refused.
    """
    caller = cookie.with_device(caller)
    welcome = await service.log_in(caller, cookie.holder(caller), password_pool, body)
    cookie.set(welcome.token)
    return welcome


@router.get(
    "/auth/guests", summary="List this browser's other guests", openapi_extra=TOKEN_OPTIONAL
)
async def list_guests(
    query: Annotated[GuestQuery, Query()], caller: OptionalCallerDep
) -> KeptGuestPage:
    """Those who have played here and given way, latest first. It goes by the cookies."""
    return await caller.read_as_anyone(service.list_guests, caller.device, query)


@router.post(
    "/auth/switch",
    summary="Change who plays in this browser",
    status_code=204,
    openapi_extra=error_codes("not_found") | TOKEN_OPTIONAL,
)
async def switch_user(body: Switch, caller: OptionalCallerDep, cookie: TokenCookieDep) -> None:
    """Whoever has the cookie gives way: a guest is kept, and an account or a seat is logged out.

    The cookie goes to `guest`, or else to a guest or a seat whose token is sent as a header.
    """
    token = await caller.database.write(service.switch, caller, cookie.holder(caller), body.guest)
    if token:
        cookie.set(token)
    else:
        cookie.clear(cookie.token)
