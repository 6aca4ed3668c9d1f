"""From a database URL to an engine that is set up for safety."""

import re
import sqlite3
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from pydantic_core import from_json, to_json
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from parlour.errors import SetupError
from parlour.kit.database import sqlite

LOCK_TIMEOUT_SECONDS = 3
# Nothing is set for the session, since behind PgBouncer the next transaction has another.
POSTGRESQL_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL DateStyle = ISO"
OLDEST_SQLITE = (3, 35)  # the first with RETURNING

# Split where SQLAlchemy splits it: a password ends at its first @.
POSTGRESQL_URL = re.compile(
    r"postgres(?:ql)?(?:\+\w*)?://(?P<login>[^:/]*(?P<password>:[^@]*)?@)?"
    r"(?P<hosts>[^/?]*)(?P<rest>.*)",
    re.DOTALL,
)
HOST_AND_PORT = re.compile(r"^\[?(.*?)\]?(?::(\d*))?$", re.DOTALL)
FREE_TEXT_OPTION = re.compile(r"[?&](user|password|passfile|application_name|options|ssl\w+)=[^&]*")


def read_url(text: str) -> URL:
    forms = "Give the database as sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
    try:
        if parts := POSTGRESQL_URL.fullmatch(text):
            return _read_postgresql_url(parts)
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise SetupError(forms) from None
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite", database=str(Path(str(url.database)).expanduser()))
    raise SetupError(forms)


def _read_postgresql_url(parts: re.Match[str]) -> URL:
    login, password, hosts, rest = parts.groups("")
    # The password's tail would be taken for a host, and be looked up and named in errors.
    stray_at = "@" in hosts + FREE_TEXT_OPTION.sub("", rest)
    if (password and stray_at) or re.search("[?&]password=", login):
        raise SetupError("In the database's URL, write each @ but the one before the host as %40.")
    if "," not in hosts and not unquote(hosts).startswith("/"):
        return make_url(f"postgresql+psycopg://{login}{hosts}{rest}")
    # libpq's forms for several hosts and for a socket, which SQLAlchemy takes only as options.
    pairs = [HOST_AND_PORT.findall(host)[0] for host in hosts.split(",")]
    names = unquote(",".join(name for name, _ in pairs))
    ports = ",".join(port for _, port in pairs)
    url = make_url(f"postgresql+psycopg://{login}{rest}").set(host=names)
    return url.update_query_dict({"host": names} | ({"port": ports} if ports.strip(",") else {}))


def sqlite_file(url: URL) -> Path | None:
    return Path(str(url.database)).resolve() if url.drivername == "sqlite" else None


def require_existing(database_url: str) -> None:
    """SQLite would make an empty database at a mistyped path."""
    file = sqlite_file(read_url(database_url))
    if file and not file.is_file():
        raise SetupError(f"There is no database at {file}.")


def describe(url: URL) -> str:
    """The database's name for a message, with no password."""
    return str(sqlite_file(url) or url.set(drivername="postgresql", query={}))


def open_engine(url: URL, connections: int, timeout: float | None = None) -> Engine:
    """Its user sends BEGIN. `timeout` is how long PostgreSQL may take over any one answer."""
    options: dict[str, Any] = {
        "pool_size": connections,
        "max_overflow": 0,
        "hide_parameters": True,  # or an error's text would carry secrets into the log
        "json_serializer": lambda value: to_json(value).decode(),
        "json_deserializer": from_json,
    }
    if sqlite_file(url):
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise SetupError(
                f"Parlour needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this "
                f"Python has {sqlite3.sqlite_version}. Use a newer Python, or PostgreSQL."
            )
        # Left to itself, sqlite3 begins a transaction only at the first write.
        driver = {"isolation_level": None, "timeout": LOCK_TIMEOUT_SECONDS}
        engine = create_engine(url, connect_args=driver, **options)
        event.listen(engine, "connect", sqlite.set_up)
        return engine
    try:
        from parlour.kit.database import postgresql
    except ImportError:
        raise SetupError('PostgreSQL needs its driver: pip install "psycopg[binary]"') from None
    return postgresql.open_engine(url, timeout, **options)
