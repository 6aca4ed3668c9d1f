from parlour import __version__
from parlour.dependencies import (
    DatabaseDep,
    ListeningUrlDep,
    OptionalCallerDep,
    PagingQuery,
)
from parlour.errors import Refusal
from parlour.features.info.schemas import GameInfo, Health, LanguageInfo, LevelInfo, ServerInfo
from parlour.games import GAMES
from parlour.games.interface import AnyGame, Level, NightmareGame
from parlour.games.languages import PHRASE_LANGUAGES
from parlour.kit import i18n
from parlour.kit.database.migrate import is_current
from parlour.kit.database.paging import Page
from parlour.kit.web import addresses
from parlour.kit.web.routing import (
    NO_DATABASE,
    api_router,
    response_examples,
)
from parlour.solvers import COACHES
from parlour.solvers.wheel import knows

router = api_router("Games")


def level_info(game: AnyGame, level: Level) -> LevelInfo:
    return LevelInfo(
        level=level.name,
        tries=level.tries,
        hints=level.hints,
        stake=level.stake,
        rules=level.rules or game.rules,
        aliases=list(level.aliases),
        board=game.empty_board(level),
    )


PHRASES_IN = [LanguageInfo(tag=tag, computer=knows(tag)) for tag in PHRASE_LANGUAGES]
GAME_LIST = [
    GameInfo(
        game=game.name,
        title=game.title,
        rules=game.rules,
        levels=[level_info(game, level) for level in game.levels],
        nightmare=isinstance(game, NightmareGame),
        review=game.name in COACHES,
        packs=game.uses_phrases,
        languages=PHRASES_IN if game.uses_phrases else [],
    )
    for game in GAMES.values()
]


@router.get(
    "/games",
    summary="List the games and their levels",
    responses=response_examples(200, games=Page[GameInfo](items=GAME_LIST, next_cursor=None)),
    openapi_extra={NO_DATABASE: True},
)
async def list_games(paging: PagingQuery) -> Page[GameInfo]:
    return Page[GameInfo].of_all(GAME_LIST, paging)


@router.get(
    "/server",
    summary="See this server's version, policy and time",
    openapi_extra={NO_DATABASE: True},
)
async def get_server(caller: OptionalCallerDep, listening_url: ListeningUrlDep) -> ServerInfo:
    is_local = addresses.is_loopback(caller.address)
    return ServerInfo(
        version=__version__,
        signup=caller.database.settings.signup,
        languages=list(i18n.LANGUAGES),
        now=caller.database.clock(),
        addresses=addresses.for_other_devices(listening_url) if is_local else [],
    )


@router.head("/health", include_in_schema=False)  # Many uptime monitors ask in this way.
@router.get("/health", summary="Check that all is well")
async def check_health(database: DatabaseDep) -> Health:
    """Answers 200 while the database does, and has the schema of this server's release."""
    if not await database.read(lambda tx: is_current(tx.core)):
        detail = "Another release has changed the database. Stop this server, and run that release."
        raise Refusal("unavailable", detail, retry_after=60)
    return Health(status="ok")
