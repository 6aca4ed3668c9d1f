"""Two limits that uvicorn has no setting for: on a request's head, and on a caller who stalls.

This leans on uvicorn's internals, so pyproject.toml bounds its version.
"""

from asyncio import Transport

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from parlour.errors import Refusal
from parlour.kit.web.problems import MEDIA_TYPE, problem_of

MAX_HEAD_BYTES = 64 * 1024
CHECK_SECONDS = 30
MIN_BODY_BYTES = 1024  # between two checks


def _head_too_large() -> bytes:
    refusal = Refusal("too_large", "A request's address and headers may hold 64 KiB at most.")
    title = "Request Header Fields Too Large"
    body = problem_of(refusal).model_copy(update={"status": 431, "title": title}).model_dump_json()
    head = f"content-type: {MEDIA_TYPE}\r\ncontent-length: {len(body)}\r\nconnection: close"
    return f"HTTP/1.1 431 {title}\r\n{head}\r\n\r\n{body}".encode()


class HttpProtocol(HttpToolsProtocol):
    """Between two checks a request must begin or be answered, or its body must grow."""

    _head_bytes = 0  # since the end of a head or a piece of a body, so that trailers count too
    _is_refused = False

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_check.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        while data and not (self._is_refused or self.transport.is_closing()):
            room = MAX_HEAD_BYTES - self._head_bytes
            if not room:
                return self._refuse_head()
            piece, data = data[:room], data[room:]
            self._head_bytes += len(piece)
            super().data_received(piece)
        return None

    def _refuse_head(self) -> None:
        self._is_refused = True
        if self.cycle and not self.cycle.response_complete:
            self.transport.close()
        else:  # What is still coming is thrown away. To close now would wipe out the answer.
            self.transport.write(_head_too_large())
            self.transport.write_eof()

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        self._body_bytes += len(body)
        super().on_body(body)

    def _watch(self) -> None:
        self._body_bytes = 0
        self._next_check = self.loop.call_later(CHECK_SECONDS, self._check, self._stage())

    def _check(self, earlier_stage: object) -> None:
        has_moved = self._stage() != earlier_stage or self._body_bytes >= MIN_BODY_BYTES
        if has_moved or self._is_servers_turn():
            self._watch()
        else:
            self.transport.close()

    def _stage(self) -> object:
        return self.cycle, self._is_servers_turn()

    def _is_servers_turn(self) -> bool:
        cycle = self.cycle
        if cycle is None or cycle.response_complete:
            return False
        return not cycle.more_body or cycle.waiting_for_100_continue or self.flow.read_paused
