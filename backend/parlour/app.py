"""Putting the application together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import cache, partial

from fastapi import APIRouter, FastAPI
from fastapi.concurrency import run_in_threadpool

from parlour import __version__
from parlour.features.accounts import routes as accounts
from parlour.features.activity import routes as activity
from parlour.features.challenges.routes import authors, players, standings
from parlour.features.dailies import routes as dailies
from parlour.features.deletion import routes as deletion
from parlour.features.deletion.service import finish_interrupted
from parlour.features.export import routes as export
from parlour.features.groups import routes as groups
from parlour.features.info import routes as info
from parlour.features.info.guide import GUIDE, TAGS
from parlour.features.lists import routes as lists
from parlour.features.live import routes as live
from parlour.features.login import routes as login
from parlour.features.packs import routes as packs
from parlour.features.packs.builtin import load_builtin_packs
from parlour.features.scores import routes as scores
from parlour.features.sessions import routes as sessions
from parlour.features.shows import routes as shows
from parlour.features.watching.watcher import Watcher
from parlour.kit.clock import Clock, system_clock
from parlour.kit.database.migrate import migrate
from parlour.kit.database.transactions import Database
from parlour.kit.executors import Executor
from parlour.kit.fair_queue import FairQueue
from parlour.kit.web.cors import allow_origins
from parlour.kit.web.frontend import Frontend
from parlour.kit.web.headers import SecurityHeaders
from parlour.kit.web.languages import Languages
from parlour.kit.web.openapi import build_document
from parlour.kit.web.problems import add_error_handlers
from parlour.kit.web.request_log import RequestLog
from parlour.kit.web.root_path import RootPath
from parlour.kit.web.shutdown import on_exit_signal
from parlour.settings import Settings

LARGE_BODIES_AT_ONCE = 4

# One for all apps of a process, since FastAPI takes a quarter of a second to build the routes.
# They are tried in this order, so the busiest comes first.
API = APIRouter(generate_unique_id_function=lambda route: route.name)
for router in (
    sessions.router,
    players.router,
    players.batch_router,
    groups.join_router,
    standings.router,
    live.router,
    shows.router,
    authors.long_lists,
    authors.router,
    deletion.challenge_router,
    groups.class_lists,
    groups.router,
    deletion.group_router,
    sessions.batch_router,
    sessions.nightmare_router,
    login.router,
    accounts.router,
    info.router,
    scores.router,
    sessions.skill_router,
    activity.router,
    lists.router,
    lists.uploads,
    packs.uploads,
    packs.edits,
    packs.router,
    dailies.router,
    export.router,
    deletion.router,
):
    API.include_router(router)


def create_app(settings: Settings, clock: Clock = system_clock, processes: bool = True) -> FastAPI:
    """Reads the phrases and migrates the database, or raises `SetupError`."""
    builtin_packs = load_builtin_packs(settings.phrases)
    installation = migrate(settings.database_url, settings.backups)
    app = build_app(settings.root_path)
    app.state.installation = installation
    allow_origins(app, settings.allowed_origins)
    app.add_middleware(RequestLog, every_request=settings.access_log)
    app.add_middleware(Languages, settings.root_path)  # Outermost, so a crash is translated too.
    app.state.builtin_packs = builtin_packs
    app.state.database = Database(settings, clock)
    app.state.executor = Executor(processes=processes)
    app.state.watcher = Watcher(app.state.database, app.state.executor)
    app.state.listening_url = None  # Whoever binds the socket knows it.
    return app


def build_app(root_path: str = "") -> FastAPI:
    """The routes and their document, which need no database."""
    app = FastAPI(
        title="Parlour",
        version=__version__,
        description=GUIDE,
        openapi_tags=[{"name": name, "description": about} for name, about in TAGS.items()],
        license_info={"name": "MIT", "identifier": "MIT"},
        servers=[{"url": root_path}] if root_path else None,
        lifespan=lifespan,
        docs_url=None,  # FastAPI's page loads from a CDN. The browser app brings its own.
        redoc_url=None,
        redirect_slashes=False,
        # Left on, it looks for a collector on every request, and would send it errors whole.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.router.routes += API.routes
    app.router.default = Frontend(root_path)
    app.state.root_path = root_path
    if root_path:
        app.add_middleware(RootPath, root_path)
    app.add_middleware(SecurityHeaders)
    add_error_handlers(app)
    app.openapi = cache(partial(build_document, app))  # type: ignore[method-assign]
    return app


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    state = app.state
    state.large_bodies = FairQueue(LARGE_BODIES_AT_ONCE)
    with closing(state.database), on_exit_signal(state.watcher.close):
        await run_in_threadpool(int)  # It loads anyio now, and not under the first download.
        state.database.background.start(partial(finish_interrupted, state.database))
        yield
        await state.database.background.stop()
