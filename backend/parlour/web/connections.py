"""Hanging up on a caller who stops in the middle of a request. uvicorn would wait for ever."""

from asyncio import Transport

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

CHECK_SECONDS = 30
MIN_BODY_BYTES = 1024  # between two checks


class HttpProtocol(HttpToolsProtocol):
    """Between two checks a request must begin or be answered, or its body must grow."""

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_check.cancel()
        super().connection_lost(exc)

    def on_body(self, body: bytes) -> None:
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
