"""Putting the application together."""

from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from functools import cache, partial

from fastapi import FastAPI
from fastapi.concurrency import run_in_threadpool

from parlour import __version__
from parlour.accounts import routes as accounts
from parlour.activity import routes as activity
from parlour.challenges import routes as challenges
from parlour.challenges.watcher import Watcher
from parlour.dailies import routes as dailies
from parlour.database.migrate import migrate
from parlour.database.transactions import Database
from parlour.days import Clock, system_clock
from parlour.deletion import routes as deletion
from parlour.deletion.service import finish_interrupted
from parlour.executors import FairExecutor, child_processes
from parlour.export import routes as export
from parlour.fair_queue import FairQueue
from parlour.info import routes as info
from parlour.login import routes as login
from parlour.packs import routes as packs
from parlour.packs.builtin import load_builtin_packs
from parlour.scores import routes as scores
from parlour.sessions import routes as sessions
from parlour.settings import Settings
from parlour.web.cors import allow_origins
from parlour.web.frontend import Frontend
from parlour.web.headers import SecurityHeaders
from parlour.web.openapi import build_document
from parlour.web.problems import add_error_handlers
from parlour.web.request_log import RequestLog
from parlour.web.shutdown import on_exit_signal

LARGE_BODIES_AT_ONCE = 4
SOLVER_PROCESSES = 2

# They are tried in this order, so the busiest comes first.
ROUTERS = (
    sessions.router,
    *challenges.ROUTERS,
    sessions.batch_router,
    sessions.nightmare_router,
    accounts.auth_router,
    login.router,
    accounts.router,
    info.router,
    scores.router,
    activity.router,
    packs.uploads,
    packs.edits,
    packs.router,
    dailies.router,
    export.router,
    deletion.router,
)


def create_app(settings: Settings, clock: Clock = system_clock) -> FastAPI:
    """Reads the phrases and migrates the database, or raises `SetupError`."""
    builtin_packs = load_builtin_packs(settings.phrases)
    installation = migrate(settings.database_url, settings.backups)
    app = build_app()
    app.state.installation = installation
    allow_origins(app, settings.allowed_origins)
    app.add_middleware(RequestLog, every_request=settings.access_log)
    app.state.builtin_packs = builtin_packs
    app.state.database = Database(settings, clock)
    app.state.watcher = Watcher(app.state.database)
    app.state.listening_url = None  # Whoever binds the socket knows it.
    return app


def build_app() -> FastAPI:
    """The routes and their document, which need no settings."""
    app = FastAPI(
        title="Parlour",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,  # FastAPI's page loads from a CDN. The browser app brings its own.
        redoc_url=None,
        redirect_slashes=False,
        # Left on, it looks for a collector on every request, and would send it errors whole.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        generate_unique_id_function=lambda route: route.name,
    )
    for router in ROUTERS:
        app.include_router(router)
    app.router.default = Frontend()
    app.add_middleware(SecurityHeaders)
    add_error_handlers(app)
    app.openapi = cache(partial(build_document, app))  # type: ignore[method-assign]
    return app


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    state = app.state
    state.large_bodies = FairQueue(LARGE_BODIES_AT_ONCE)
    state.password_pool = FairExecutor(ThreadPoolExecutor, workers=2)
    state.file_pool = FairExecutor(ThreadPoolExecutor)
    state.large_file_pool = FairExecutor(child_processes)
    state.solver_pool = FairExecutor(child_processes, SOLVER_PROCESSES)
    with (
        closing(state.database),
        closing(state.password_pool),
        closing(state.file_pool),
        closing(state.large_file_pool),
        closing(state.solver_pool),
        on_exit_signal(state.watcher.close),
    ):
        await run_in_threadpool(int)  # It loads anyio now, and not under the first download.
        state.database.background.start(partial(finish_interrupted, state.database))
        yield
        await state.database.background.stop()
