"""How people did in a challenge."""

from typing import Annotated

from fastapi import Query, Request, Response

from parlour.dependencies import CallerDep, OptionalCallerDep, PagingQuery
from parlour.features.challenges import report, roster, service, standings
from parlour.features.challenges.player_schemas import PlayerCode, PlayerQuery
from parlour.features.challenges.standing_schemas import (
    ChallengeResult,
    DownloadedStanding,
    PlayerStanding,
    ReportedGame,
    ReportPage,
    ReportQuery,
    ResultQuery,
)
from parlour.kit.database.paging import Page, Paging
from parlour.kit.web.downloads import CsvResponse, XlsxResponse, paged_download
from parlour.kit.web.routing import TOKEN_OPTIONAL, api_router

router = api_router("Standings and reports")


@router.get("/challenges/{id}/standings", summary="See the standings", openapi_extra=TOKEN_OPTIONAL)
async def list_standings(
    id: str, paging: PagingQuery, caller: OptionalCallerDep
) -> Page[PlayerStanding]:
    """Every player, best first: more points, then fewer seconds.

    Of a private challenge, a player gets their own row with no `place`, and a stranger none.
    """
    return await caller.read_as_anyone(standings.list_standings, id, paging)


@router.get(
    "/challenges/{id}/results",
    summary="See how people did in a round",
    openapi_extra=TOKEN_OPTIONAL,
)
async def list_challenge_results(
    id: str, query: Annotated[ResultQuery, Query()], caller: OptionalCallerDep
) -> Page[ChallengeResult]:
    """Finished games, best first: wins, then fewer tries, then fewer hints. In a daily, by points.

    It never shows a guess, nor an author who knew the secret. It is as private as the standings.
    """
    return await caller.read_as_anyone(standings.list_round, id, query)


@router.get("/challenges/{id}/report", summary="See every game of your challenge")
async def get_report(
    id: str, query: Annotated[ReportQuery, Query()], caller: CallerDep
) -> ReportPage:
    """By player, and then by round. After another go, the earlier game comes first, `discounted`.

    If you play in it yourself, a round's secrets and guesses are left out until you finish it.
    If you have not entered, it holds them all, and once you have seen any you play for no place.
    """
    return await report.list_games(caller, id, query)


@router.get(
    "/challenges/{id}/report.xlsx",
    name="download_report_xlsx",
    summary="Download the report as a workbook",
    response_class=XlsxResponse,
)
@router.get(
    "/challenges/{id}/report.csv", summary="Download the report", response_class=CsvResponse
)
async def download_report(id: str, request: Request, caller: CallerDep) -> Response:
    """In CSV, text that a spreadsheet would take for a formula starts with an apostrophe."""
    return await paged_download(
        request,
        "report",
        ReportedGame,
        ReportQuery(),
        lambda page: report.list_games(caller, id, page, in_bulk=True),
    )


@router.get(
    "/challenges/{id}/players.xlsx",
    name="download_players_xlsx",
    summary="Download its players and their codes as a workbook",
    response_class=XlsxResponse,
)
@router.get(
    "/challenges/{id}/players.csv",
    summary="Download its players and their codes",
    response_class=CsvResponse,
)
async def download_players(id: str, request: Request, caller: CallerDep) -> Response:
    """For a mail merge, in place of printed cards."""
    return await paged_download(
        request,
        "players",
        PlayerCode,
        PlayerQuery(),
        lambda page: caller.read_in_bulk(roster.list_players, id, page),
    )


@router.get(
    "/challenges/{id}/standings.xlsx",
    name="download_standings_xlsx",
    summary="Download the standings as a workbook",
    response_class=XlsxResponse,
)
@router.get(
    "/challenges/{id}/standings.csv",
    summary="Download the standings of your challenge",
    response_class=CsvResponse,
)
async def download_standings(id: str, request: Request, caller: CallerDep) -> Response:
    await caller.read(service.load_own, id)
    return await paged_download(
        request,
        "standings",
        DownloadedStanding,
        Paging(),
        lambda page: caller.read_in_bulk(standings.list_standings, id, page),
    )
