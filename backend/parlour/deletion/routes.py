from parlour.accounts.schemas import Farewell
from parlour.deletion import service
from parlour.dependencies import CallerDep, PasswordPoolDep, TokenCookieDep
from parlour.web.routing import api_router, error_codes

router = api_router("Account")


@router.post(
    "/users/me/delete",
    summary="Delete your account",
    status_code=204,
    openapi_extra=error_codes("wrong_credentials", "not_allowed", "login_required", "rate_limited"),
)
async def delete_me(
    body: Farewell, caller: CallerDep, password_pool: PasswordPoolDep, cookie: TokenCookieDep
) -> None:
    """Everything of yours goes, for good. A guest sends `{}`, and is refused with a password."""
    await service.delete_self(caller, password_pool, body.password)
    cookie.clear(caller.token)
