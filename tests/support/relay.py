"""A network between a server and its PostgreSQL, which can fall silent."""

import socket
from contextlib import contextmanager, suppress
from threading import Thread


class Relay:
    def __init__(self, listener, target_port):
        self.port = listener.getsockname()[1]
        self.is_silent = False
        self.last_words = None  # It falls silent as it passes these on.
        self._listener, self._target = listener, ("127.0.0.1", target_port)
        self._sockets, self._forgotten = [], set()

    def url_for(self, database_url):
        return database_url.replace(f":{self._target[1]}/", f":{self.port}/")

    def forget_connections(self):
        """As a firewall does: neither end is told, and nothing passes again."""
        self._forgotten.update(self._sockets)

    def recover(self):
        """As after a failover: only new connections work."""
        self.forget_connections()
        self.is_silent, self.last_words = False, None

    def accept(self):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection(self._target)
                self._sockets += ends
                for source, sink in (ends, ends[::-1]):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    Thread(target=self._forward, args=(source, sink), daemon=True).start()

    def close(self):
        for each in (self._listener, *self._sockets):
            with each, suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def _forward(self, source, sink):
        with suppress(OSError):
            while True:
                data = source.recv(65536)
                if self.is_silent or source in self._forgotten:
                    return None
                if not data:
                    return sink.shutdown(socket.SHUT_WR)
                if self.last_words and self.last_words in data:
                    self.is_silent = True
                sink.sendall(data)


@contextmanager
def running_relay(target_port):
    relay = Relay(socket.create_server(("127.0.0.1", 0)), target_port)
    Thread(target=relay.accept, daemon=True).start()
    try:
        yield relay
    finally:
        relay.close()
