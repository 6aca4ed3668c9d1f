"""What a request must pass before any route of the API sees it."""

from codecs import BOM_UTF8
from collections.abc import AsyncGenerator, Callable, Coroutine
from tempfile import TemporaryFile
from typing import IO, Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, cookie_parser

from parlour.errors import Refusal, invalid
from parlour.kit.fair_queue import Requester
from parlour.kit.i18n import _

SMALL_BODY_BYTES = 64 * 1024
# Parsing holds up everybody, so one sender's large bodies are spaced out.
BYTES_A_SECOND = 10_000_000
MAX_JSON_VALUES = 200_000  # more than the fullest edit to a pack has

Handler = Callable[[Request], Coroutine[Any, Any, Response]]


def bearer_token(headers: Headers) -> str | None:
    scheme, _space, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def is_cross_site(headers: Headers) -> bool:
    # The browser's own verdict comes first, since a proxy may have rewritten Host.
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    if origin := headers.get("origin"):
        return origin.partition("://")[2] not in (
            headers.get("host"),
            headers.get("x-forwarded-host"),
        )
    return False


def is_from_allowed_origin(request: Request) -> bool:
    """Whether a page elsewhere sent it, and PARLOUR_CORS_ORIGINS lets that page in."""
    origin, allowed = request.headers.get("origin"), request.app.state.allowed_origins
    return bool(origin) and (origin in allowed or "*" in allowed) and is_cross_site(request.headers)


def has_too_many_values(json: bytes) -> bool:
    """Told without parsing it, since three bytes of JSON can take sixty of memory."""
    pieces = json.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"', 2 * MAX_JSON_VALUES)
    outside_strings = b"".join(pieces[::2])
    return sum(map(outside_strings.count, b",[{")) > MAX_JSON_VALUES


class GuardedRequest(Request):
    route: "GuardedRoute"
    _spooled: IO[bytes] | None = None

    @property
    def cookies(self) -> dict[str, str]:
        # Of two cookies with one name, the first has the longer path, and Starlette keeps the last.
        sent = reversed(self.headers.get("cookie", "").split(";"))
        return {} if is_from_allowed_origin(self) else cookie_parser(";".join(sent))

    def check_origin(self) -> None:
        may_use_cookie = self.method != "GET" and bearer_token(self.headers) is None
        if may_use_cookie and is_cross_site(self.headers) and not is_from_allowed_origin(self):
            raise Refusal("cross_site", _("Another site may not act for you here."))

    async def stream(self) -> AsyncGenerator[bytes, None]:
        if self._spooled:
            self._spooled.seek(0)
            while chunk := self._spooled.read(SMALL_BODY_BYTES):
                yield chunk
            yield b""
            return
        size = 0
        async for chunk in super().stream():
            size += len(chunk)
            self.route.check_size(size)
            yield chunk

    async def handle_in_turn(self, handle: Handler) -> Response:
        """A large body waits on disk, so that only a few are in memory, and none that is slow."""
        with TemporaryFile() as file:
            try:
                async for chunk in self.stream():
                    file.write(chunk)
            except ClientDisconnect:
                raise invalid("body", _("The body broke off.")) from None
            self._spooled = file
            sender = self.headers.get("authorization") or self.headers.get("cookie", "")
            requester, delay = Requester(sender, self.is_disconnected), file.tell() / BYTES_A_SECOND
            async with self.app.state.large_bodies.turn(requester, delay):
                return await handle(self)

    async def json(self) -> Any:
        body = (await self.body()).removeprefix(BOM_UTF8)  # Windows editors save it.
        if len(body) > SMALL_BODY_BYTES and has_too_many_values(body):
            raise Refusal("too_large", f"A body may hold {MAX_JSON_VALUES:,} values at most.")
        # Unlike the standard parser, this one refuses deep nesting, NaN and lone surrogates.
        try:
            return from_json(body, allow_inf_nan=False)
        except ValueError as error:
            raise invalid("body", f"The body is not valid JSON: {error}.") from None


class GuardedRoute(APIRoute):
    """FastAPI has a body limit of its own, but it answers in plain text."""

    max_bytes = SMALL_BODY_BYTES
    too_large: str = _("A request's body may hold 64 KiB at most.")

    def check_size(self, size: float) -> None:
        if size > self.max_bytes:
            raise Refusal("too_large", self.too_large)

    def get_route_handler(self) -> Handler:
        handle = super().get_route_handler()

        async def guard_and_handle(unguarded: Request) -> Response:
            request = GuardedRequest(unguarded.scope, unguarded.receive)
            request.route = self
            if "\0" in request.scope["path"]:  # PostgreSQL cannot even look for such an id.
                raise Refusal("not_found", _("There is nothing at this address."))
            request.check_origin()
            # It may have any number of zeros in front, and int() takes only so many digits.
            size = float(request.headers.get("content-length", 0))
            self.check_size(size)
            may_be_large = size > SMALL_BODY_BYTES or "transfer-encoding" in request.headers
            if may_be_large and self.max_bytes > SMALL_BODY_BYTES:
                return await request.handle_in_turn(handle)
            return await handle(request)

        return guard_and_handle
