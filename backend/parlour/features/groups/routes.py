from fastapi import Request, Response

from parlour.dependencies import (
    CallerDep,
    IdempotencyKeyHeader,
    OptionalCallerDep,
    PagingQuery,
    TokenCookieDep,
)
from parlour.errors import Code
from parlour.features.challenges.player_schemas import JoinCode
from parlour.features.challenges.schemas import Challenge
from parlour.features.groups import joining, markbook, members, practice, service
from parlour.features.groups.schemas import (
    AddedMembers,
    GroupChange,
    HardWord,
    Invitation,
    MemberChange,
    MemberMarks,
    NewGroup,
    NewMembers,
    PracticeWord,
)
from parlour.features.memberships.schemas import Group, Member
from parlour.features.sessions import examples
from parlour.features.sessions.schemas import GameSession
from parlour.kit.database.idempotency import key_for
from parlour.kit.database.paging import Page, Paging
from parlour.kit.i18n import _
from parlour.kit.web.downloads import CsvResponse, XlsxResponse, table_download
from parlour.kit.web.guards import GuardedRoute
from parlour.kit.web.routing import api_router, error_codes, response_examples


class ClassListRoute(GuardedRoute):
    max_bytes = 1024 * 1024
    too_large = _("A list of names may hold 1 MiB at most.")


join_router = api_router("Challenges")
class_lists = api_router("Groups", ClassListRoute)
router = api_router("Groups")

OWNERS = error_codes("not_allowed")
ADDING: tuple[Code, ...] = ("not_allowed", "limit_reached", "key_reused", "rate_limited")


@join_router.post(
    "/join", summary="Look up a code", openapi_extra=error_codes("not_found", "rate_limited")
)
async def join(body: JoinCode, caller: OptionalCallerDep, cookie: TokenCookieDep) -> Invitation:
    """A challenge's, a group's, a personal one, or a guest's for a second device.

    The last two give a token. A member plays whatever a guest may, but cannot sign up, rename or
    delete themselves. The cookie is set only if you ask.
    """
    invitation = await joining.join(
        cookie.holder(caller) if body.cookie else caller, body.code, body.cookie
    )
    if body.cookie and invitation.token:
        cookie.set(invitation.token)
        invitation.token = None
    return invitation


@class_lists.post(
    "/groups",
    summary="Make a group",
    status_code=201,
    openapi_extra=error_codes("not_found", "account_required", *ADDING),
)
async def create_group(
    body: NewGroup, caller: CallerDep, key: IdempotencyKeyHeader = None
) -> Group:
    """A `class` shows each member only their own results. `friends` see each other's."""
    return await caller.write_in_bulk(service.create, body, key_for(key, body.model_dump()))


@router.get("/groups", summary="List the groups that you own or are in")
async def list_groups(paging: PagingQuery, caller: CallerDep) -> Page[Group]:
    return await caller.read(service.list_groups, paging)


@router.get("/groups/{id}", summary="See a group")
async def get_group(id: str, caller: CallerDep) -> Group:
    return await caller.read(service.get, id)


@router.patch("/groups/{id}", summary="Change your group", openapi_extra=OWNERS)
async def change_group(id: str, body: GroupChange, caller: CallerDep) -> Group:
    return await caller.write(service.change, id, body)


@router.post("/groups/{id}/code", summary="Replace the code of your friends", openapi_extra=OWNERS)
async def replace_group_code(id: str, caller: CallerDep) -> Group:
    """The old one lets nobody else in. Those who have joined stay."""
    return await caller.write(service.replace_code, id)


@router.get("/groups/{id}/challenges", summary="List what was set for it")
async def list_group_challenges(id: str, paging: PagingQuery, caller: CallerDep) -> Page[Challenge]:
    """Newest first."""
    return await caller.read(service.list_challenges, id, paging)


@router.get("/groups/{id}/members", summary="List its members")
async def list_members(id: str, paging: PagingQuery, caller: CallerDep) -> Page[Member]:
    """In order of entry. A class's member gets only their own row."""
    return await caller.read(members.list_members, id, paging)


@class_lists.post(
    "/groups/{id}/members",
    summary="Add names, or join",
    status_code=201,
    openapi_extra=error_codes(*ADDING),
)
async def add_members(
    id: str, body: NewMembers, caller: CallerDep, key: IdempotencyKeyHeader = None
) -> AddedMembers:
    """A name that is there already is not added again. Newcomers get whatever is still open."""
    if body.names is None:
        return await members.join(caller, id, body.code or "", body.name)
    return await caller.write_in_bulk(members.add_names, id, body.names, key_for(key, body.names))


@router.patch(
    "/groups/{id}/members/{member}",
    summary="Rename, remove or bring back a member",
    openapi_extra=error_codes("not_allowed", "limit_reached"),
)
async def change_member(id: str, member: str, body: MemberChange, caller: CallerDep) -> Member:
    """For the owner. A friend who joined by the code may rename or remove themselves, as `me`."""
    return await caller.write(members.change, id, member, body)


@router.post(
    "/groups/{id}/members/{member}/code",
    summary="Replace a personal code",
    openapi_extra=error_codes("not_allowed", "rate_limited"),
)
async def replace_member_code(id: str, member: str, caller: CallerDep) -> Member:
    """The old one ends, and so does every login that was made with it."""
    return await caller.write(members.replace_code, id, member)


@router.get("/groups/{id}/marks", summary="See the markbook")
async def list_marks(id: str, paging: PagingQuery, caller: CallerDep) -> Page[MemberMarks]:
    """By name, without removed members. A class's member gets only their own row."""
    return await caller.read_in_bulk(markbook.list_marks, id, paging)


@router.get(
    "/groups/{id}/marks.xlsx",
    name="download_marks_xlsx",
    summary="Download the markbook as a workbook",
    response_class=XlsxResponse,
)
@router.get("/groups/{id}/marks.csv", summary="Download the markbook", response_class=CsvResponse)
async def download_marks(id: str, request: Request, caller: CallerDep) -> Response:
    """Each member's totals, and then their percentage in each challenge."""
    sheet = await caller.read(markbook.Sheet, id)
    return await table_download(
        request,
        "marks",
        sheet.header,
        sheet.row,
        Paging(),
        lambda page: caller.read_in_bulk(markbook.list_marks, id, page),
    )


@router.get(
    "/groups/{id}/members/{member}/practice",
    summary="List a member's words to practise",
    openapi_extra=OWNERS,
)
async def list_practice_words(
    id: str, member: str, paging: PagingQuery, caller: CallerDep
) -> Page[PracticeWord]:
    """The group's phrases whose latest game was no clean win. `me` stands for the caller."""
    return await caller.read(practice.list_words, id, member, paging)


@router.get(
    "/groups/{id}/practice", summary="List your class's hardest words", openapi_extra=OWNERS
)
async def list_hardest_words(id: str, paging: PagingQuery, caller: CallerDep) -> Page[HardWord]:
    """Those that most members have to practise come first."""
    return await caller.read_in_bulk(practice.list_hardest, id, paging)


@router.post(
    "/groups/{id}/practice",
    summary="Practise one of your words",
    status_code=201,
    responses=response_examples(201, **examples.sessions("started")),
    openapi_extra=error_codes("key_reused", "rate_limited"),
)
async def start_practice(
    id: str, caller: CallerDep, key: IdempotencyKeyHeader = None
) -> GameSession:
    """It starts a game of the one that you played longest ago. No mark changes."""
    return await caller.write(practice.start, id, key_for(key, "practice", id))
