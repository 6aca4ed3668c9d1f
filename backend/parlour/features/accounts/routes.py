from parlour.dependencies import (
    CallerDep,
    PagingQuery,
)
from parlour.features.accounts import service, tokens, users
from parlour.features.accounts.schemas import (
    ApiToken,
    IssuedToken,
    NewToken,
    PasswordChange,
    User,
)
from parlour.kit.database.paging import Page
from parlour.kit.web.routing import (
    api_router,
    error_codes,
)

router = api_router("Account")

MANAGING_TOKENS = error_codes("account_required", "login_required")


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
async def change_password(body: PasswordChange, caller: CallerDep) -> None:
    """Every other token ends, API tokens too."""
    await service.change_password(caller, body)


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
async def list_tokens(paging: PagingQuery, caller: CallerDep) -> Page[ApiToken]:
    return await caller.read(tokens.list_api_tokens, paging)


@router.delete(
    "/users/me/tokens/{id}",
    summary="Revoke an API token",
    status_code=204,
    openapi_extra=MANAGING_TOKENS,
)
async def revoke_token(id: str, caller: CallerDep) -> None:
    await caller.write(tokens.revoke_api_token, id)
