from dataclasses import replace

from parlour.accounts import devices, service, tokens, users
from parlour.accounts.schemas import (
    ApiTokenPage,
    IssuedToken,
    NewToken,
    PasswordChange,
    Signup,
    User,
    Welcome,
    Whoami,
)
from parlour.dependencies import (
    CallerDep,
    IdempotencyKeyHeader,
    OptionalCallerDep,
    PagingQuery,
    PasswordPoolDep,
    TokenCookieDep,
)
from parlour.errors import Refusal
from parlour.web.routing import (
    TOKEN_OPTIONAL,
    api_router,
    error_codes,
)

auth_router = api_router("Getting in")
router = api_router("Account")

MANAGING_TOKENS = error_codes("account_required", "login_required")


@auth_router.post(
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


@auth_router.post(
    "/auth/signup",
    summary="Make an account",
    status_code=201,
    openapi_extra=error_codes("signup_closed", "not_allowed", "username_taken", "rate_limited")
    | TOKEN_OPTIONAL,
)
async def sign_up(
    body: Signup,
    caller: OptionalCallerDep,
    password_pool: PasswordPoolDep,
    cookie: TokenCookieDep,
    key: IdempotencyKeyHeader = None,
) -> Welcome:
    """A guest who sends their token keeps their id and their games, and that token ends.

    If the answer is lost, send it again with the same key or guest's token, and it logs you in.
    """
    if cookie.token and cookie.token == caller.token:
        await caller.database.read(users.check_not_signed_up, cookie.token, body.username)
    welcome = await service.sign_up(cookie.with_device(caller), password_pool, body, key)
    cookie.set(welcome.token)
    return welcome


@auth_router.post("/auth/logout", summary="Log out", status_code=204)
async def log_out(caller: CallerDep, cookie: TokenCookieDep) -> None:
    """Ends the token that was sent, and no other."""
    await caller.write(devices.log_out)
    cookie.clear(caller.token)


@auth_router.get("/auth/whoami", summary="See whether you are known", openapi_extra=TOKEN_OPTIONAL)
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


@router.get("/users/me", summary="See who you are")
async def get_me(caller: CallerDep) -> User:
    return await caller.read(users.get_user)


@router.put(
    "/users/me/password",
    summary="Change your password",
    status_code=204,
    openapi_extra=error_codes(
        "wrong_credentials", "account_required", "login_required", "rate_limited"
    ),
)
async def change_password(
    body: PasswordChange, caller: CallerDep, password_pool: PasswordPoolDep
) -> None:
    """Every other token ends, API tokens too."""
    await service.change_password(caller, password_pool, body)


@router.post(
    "/users/me/tokens",
    summary="Make an API token",
    status_code=201,
    openapi_extra=error_codes("account_required", "login_required", "limit_reached"),
)
async def create_token(body: NewToken, caller: CallerDep) -> IssuedToken:
    """It plays and reads until you revoke it, but cannot manage the account. You may have 20."""
    return await caller.write(tokens.create_api_token, body.name)


@router.get("/users/me/tokens", summary="List your API tokens", openapi_extra=MANAGING_TOKENS)
async def list_tokens(paging: PagingQuery, caller: CallerDep) -> ApiTokenPage:
    return await caller.read(tokens.list_api_tokens, paging)


@router.delete(
    "/users/me/tokens/{id}",
    summary="Revoke an API token",
    status_code=204,
    openapi_extra=MANAGING_TOKENS,
)
async def revoke_token(id: str, caller: CallerDep) -> None:
    await caller.write(tokens.revoke_api_token, id)
