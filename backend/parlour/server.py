"""Running the application under uvicorn."""

import gc
import logging
import os
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import uvicorn
from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from pydantic_core import to_json
from uvicorn.supervisors import Multiprocess

from parlour.app import create_app
from parlour.errors import SetupError
from parlour.kit.database.backup import start_daily_copies
from parlour.kit.web.connections import HttpProtocol
from parlour.settings import Settings, load_settings

GRACE_SECONDS = 20
LISTENING_URL = "PARLOUR_LISTENING_URL"
OPEN_FILES = 10_240  # as many as macOS allows


def serve(
    settings: Settings, host: str, port: int, workers: int, ready: Callable[[str], None]
) -> None:
    """Serve until a signal comes. `ready` is given the address once callers can connect."""
    with listen(host, port) as listener:
        # Made here even for other workers, so that a fault stops the start with one message.
        app = create_app(settings)
        app.state.listening_url = address_of(listener) + settings.root_path
        raise_open_file_limit()
        start_daily_copies(settings, app.state.installation)
        ready(app.state.listening_url)
        if workers == 1:
            warm_up(app)
            with suppress(KeyboardInterrupt):
                uvicorn.Server(configure(app, settings)).run([listener])
            return
        # Each worker is a new process, which reads the flags from its environment.
        os.environ["PARLOUR_DATABASE_URL"] = settings.database_url
        os.environ["PARLOUR_PHRASES"] = to_json(settings.phrases).decode()
        os.environ["PARLOUR_ACCESS_LOG"] = str(settings.access_log)
        os.environ[LISTENING_URL] = app.state.listening_url
        Multiprocess(configure(f"{__name__}:worker_app", settings, workers), [listener]).run()


def worker_app() -> FastAPI:
    app = create_app(load_settings())
    app.state.listening_url = os.environ.get(LISTENING_URL)
    warm_up(app)
    return app


def raise_open_file_limit() -> None:
    """Each connection is an open file, and a terminal's limit may be as low as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:
            most = OPEN_FILES if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def warm_up(app: FastAPI) -> None:
    # FastAPI builds a route when a request first reaches it, and meanwhile all others wait.
    list(iter_route_contexts(app.routes))
    # By default the collector walks every module and waiting request again and again, in vain.
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000)


@contextmanager
def serving_in_thread(app: FastAPI) -> Iterator[str]:
    """The app on a free loopback port, for as long as the block runs. Yields its address."""
    with listen("127.0.0.1", 0) as listener:
        server = uvicorn.Server(configure(app, app.state.database.settings))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.01)
        try:
            yield address_of(listener) + app.state.root_path
        finally:
            app.state.watcher.close()
            server.should_exit = True
            thread.join()


def configure(app: FastAPI | str, settings: Settings, workers: int = 1) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        factory=isinstance(app, str),
        workers=workers,
        http=HttpProtocol,
        ws="none",
        forwarded_allow_ips=settings.trusted_proxies,
        server_header=False,
        access_log=False,
        log_level=logging.WARNING,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise SetupError(
            f"Cannot listen on {host} port {port}: {reason}. Choose another with --host or --port."
        ) from None
    # Connections inherit it. Without uvloop nothing else sets it, and a body waits for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
