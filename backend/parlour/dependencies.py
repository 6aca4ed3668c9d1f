"""What a route can ask FastAPI for. Each is async, or it would cost a trip to a thread."""

from typing import Annotated, Any

from fastapi import Depends, Header, Query, Request
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase

from parlour.errors import Refusal
from parlour.features.accounts import tokens
from parlour.features.accounts.callers import Caller
from parlour.features.accounts.cookies import (
    DEVICE_COOKIE,
    TokenCookie,
    token_cookie,
    token_in_cookie,
)
from parlour.features.accounts.limits import Visitor
from parlour.features.lists.uploads import check_one_file
from parlour.features.packs.builtin import BuiltinPacks
from parlour.features.watching.watcher import Watcher
from parlour.kit.clock import zone_named
from parlour.kit.database.paging import Paging
from parlour.kit.database.transactions import Database
from parlour.kit.web.guards import bearer_token

TIME_ZONE = "Where your day turns, such as `America/Los_Angeles`. Without it, the server's."


def from_app_state(name: str) -> Any:
    async def get(request: Request) -> Any:
        return getattr(request.app.state, name)

    return Depends(get)


async def get_database(request: Request) -> Database:
    database: Database = request.app.state.database
    zone = request.headers.get("time-zone")
    return database.in_zone(zone_named(zone)) if zone else database


async def document_time_zone(
    _: Annotated[str | None, Header(alias="Time-Zone", description=TIME_ZONE)] = None,
) -> None:
    """Every route heeds the header. The document shows it on those where it matters most."""


async def get_caller(request: Request) -> Caller:
    token, device = bearer_token(request.headers), request.cookies.get(DEVICE_COOKIE) or None
    return Caller(
        database=await get_database(request),
        executor=request.app.state.executor,
        token=token_in_cookie(request) if token is None else token,
        visitor=Visitor(request.client.host if request.client else "", device),
        device=device,
        expected_user_id=request.headers.get("parlour-user"),
        has_gone=request.is_disconnected,
    )


class TokenRequired(SecurityBase):
    """Being a security scheme is what marks a route as needing a token in the OpenAPI document."""

    scheme_name = "token"
    model = HTTPBearer(description="From a guest, a signup, a login or a personal code.")

    async def __call__(self, request: Request) -> Caller:
        caller = await get_caller(request)
        if not caller.token and request.headers.get("authorization"):
            raise Refusal("unauthenticated", "Send your token as Authorization: Bearer TOKEN.")
        if not caller.token:
            raise tokens.unauthenticated()
        return caller


CallerDep = Annotated[Caller, Depends(TokenRequired())]
OptionalCallerDep = Annotated[Caller, Depends(get_caller)]
TokenCookieDep = Annotated[TokenCookie, Depends(token_cookie)]

DatabaseDep = Annotated[Database, Depends(get_database)]
BuiltinPacksDep = Annotated[BuiltinPacks, from_app_state("builtin_packs")]
WatcherDep = Annotated[Watcher, from_app_state("watcher")]
ListeningUrlDep = Annotated[str | None, from_app_state("listening_url")]

PagingQuery = Annotated[Paging, Query()]
IdempotencyKeyHeader = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=1,
        max_length=255,
        description="Any text that is new for each request. Sent again with it, one counts once.",
    ),
]


async def require_one_file(request: Request, _: CallerDep) -> None:
    check_one_file(await request.form())


OneFile = Depends(require_one_file)
InTimeZone = Depends(document_time_zone)
