from parlour.dependencies import CallerDep, TokenCookieDep
from parlour.features.accounts.schemas import Farewell
from parlour.features.deletion import service
from parlour.kit.web.routing import api_router, error_codes

router = api_router("Account")
challenge_router = api_router("Setting challenges")
group_router = api_router("Groups")


@router.post(
    "/users/me/delete",
    summary="Delete your account",
    status_code=204,
    openapi_extra=error_codes("wrong_credentials", "not_allowed", "login_required", "rate_limited"),
)
async def delete_me(body: Farewell, caller: CallerDep, cookie: TokenCookieDep) -> None:
    """Everything of yours goes, for good. A guest sends `{}`, and is refused with a password."""
    await service.delete_self(caller, body.password)
    cookie.clear(caller.token)


@challenge_router.delete("/challenges/{id}", summary="Delete your challenge", status_code=204)
async def delete_challenge(id: str, caller: CallerDep) -> None:
    """People keep their games of it. Its `roster` goes too, unless another was set for it."""
    await service.delete_challenge(caller, id)


@group_router.delete(
    "/groups/{id}",
    summary="Delete your group",
    status_code=204,
    openapi_extra=error_codes("not_allowed"),
)
async def delete_group(id: str, caller: CallerDep) -> None:
    """Its names, codes, challenges and marks go. Its members keep their games and their logins."""
    await service.delete_group(caller, id)
