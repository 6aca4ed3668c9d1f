"""Connections to PostgreSQL. Only this module imports its driver, which is an extra."""

import os
from typing import Any

import psycopg
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import ArgumentError

from parlour.errors import SetupError

CONNECT_TIMEOUT_SECONDS = 3


class BoundedConnection(psycopg.Connection[Any]):
    """libpq waits for ever on a server that has gone silent, and so would the thread."""

    timeout: float | None = None

    def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
        options.setdefault("timeout", self.timeout)
        try:
            return super().wait(gen, *arguments, **options)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status != psycopg.pq.TransactionStatus.ACTIVE:
                raise
            self.close()  # SQLAlchemy then replaces the pool's other connections too.
            raise psycopg.OperationalError("it has stopped answering") from None


def open_engine(url: URL, timeout: float | None, **options: Any) -> Engine:
    # Parlour sends its own BEGIN, which carries the transaction's settings.
    driver: dict[str, Any] = {"autocommit": True, "client_encoding": "utf8"}
    if "connect_timeout" not in url.query and "PGCONNECT_TIMEOUT" not in os.environ:
        driver["connect_timeout"] = CONNECT_TIMEOUT_SECONDS
    try:
        engine = create_engine(url, connect_args=driver, use_native_hstore=False, **options)
    except ArgumentError as error:
        raise SetupError(f"The database's URL cannot be read: {error}") from None

    @event.listens_for(engine, "do_connect")
    def connect(_: object, __: object, arguments: Any, keywords: Any) -> BoundedConnection:
        connection = BoundedConnection.connect(*arguments, **keywords)
        connection.timeout = timeout
        try:
            if _is_pooled(connection):
                connection.prepare_threshold = None
        except BaseException:
            connection.close()
            raise
        return connection

    return engine


def _is_pooled(connection: BoundedConnection) -> bool:
    """A pooler makes up the process id that it greets with. It loses prepared statements."""
    row = connection.execute("SELECT pg_backend_pid()", prepare=False).fetchone()
    return row != (connection.info.backend_pid,)
