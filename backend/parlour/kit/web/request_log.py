"""Requests in the log: each that crashes, and with --access-log a line for every one."""

import logging
import sys
import time
import traceback
from datetime import UTC, datetime
from secrets import token_hex
from urllib.parse import quote

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from parlour.kit.web.problems import crash_response

log = logging.getLogger(__name__)


class RequestLog:
    def __init__(self, app: ASGIApp, every_request: bool) -> None:
        self.app = app
        self.every_request = every_request

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request_id, began, status = token_hex(6), time.perf_counter(), None

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], (b"x-request-id", request_id.encode())]
            await send(message)

        try:
            await self.app(scope, receive, send_with_id)
        except Exception:
            log.error("%s failed:\n%s", summary(request_id, scope), quoted(traceback.format_exc()))
            if status is None:  # Otherwise the server cuts the unfinished answer off.
                await crash_response(request_id)(scope, receive, send_with_id)
        finally:
            if self.every_request:
                taken = (time.perf_counter() - began) * 1000
                sys.stderr.write(f"{summary(request_id, scope)} {status or '-'} {taken:.1f}ms\n")


def summary(request_id: str, scope: Scope) -> str:
    now = datetime.now(UTC).isoformat(timespec="milliseconds")
    # A trusted proxy may pass on any text as the address.
    address = quote(scope["client"][0][:64], safe=":") if scope.get("client") else "-"
    return f"{now} {request_id} {address} {scope['method']} {route_template(scope)}"


def route_template(scope: Scope) -> str:
    """Never the path itself or its query, which may hold a personal code or a private link."""
    if route := scope.get("route"):
        return str(route.path)
    folders = (folder for folder in ("/api/", "/assets/") if scope["path"].startswith(folder))
    return f"{next(folders, '/')}*"


def quoted(text: str) -> str:
    """An error may repeat a user's text, which must not pass for a line of the log."""
    escaped = "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)
    return "\n".join(f"  {line}" for line in escaped.splitlines())
