from hashlib import sha256
from pathlib import PurePath
from typing import Annotated

from fastapi import File, Query, Request, Response

from parlour.dependencies import (
    BuiltinPacksDep,
    CallerDep,
    DatabaseDep,
    IdempotencyKeyHeader,
    OneFile,
    PagingQuery,
)
from parlour.features.lists.schemas import PackPhrase
from parlour.features.lists.uploads import UploadRoute, run_reader
from parlour.features.packs import editing, preparing, service
from parlour.features.packs.preparing import Contents
from parlour.features.packs.schemas import (
    Pack,
    PackContents,
    PackEdit,
    PackQuery,
    PackReplacement,
    PackUpload,
    UploadedPack,
)
from parlour.kit.database.idempotency import key_for
from parlour.kit.database.paging import Page
from parlour.kit.i18n import _, translate
from parlour.kit.web.bodies import clean_label
from parlour.kit.web.downloads import CsvResponse, XlsxResponse, attachment, wants_workbook
from parlour.kit.web.routing import api_router, error_codes


class EditRoute(UploadRoute):
    too_large = _("An edit may hold 5 MiB at most. Keep less of what was left out.")


SMALL_PACK_BLOCKS = 2

uploads = api_router("Phrase packs", UploadRoute)
edits = api_router("Phrase packs", EditRoute)
router = api_router("Phrase packs")


async def settings_of(request: Request, form: PackUpload, contents: Contents) -> PackEdit:
    """Those that the form sends, or else those that a download brings."""
    sent = set(await request.form()) & set(PackEdit.model_fields)
    return PackEdit(**contents.settings | form.model_dump(include=sent))


def name_from(filename: str | None) -> str:
    try:
        return clean_label(PurePath(filename or "").stem[:80])
    except ValueError:
        return translate(_("My phrases"))


@uploads.post(
    "/packs",
    summary="Upload a pack",
    status_code=201,
    dependencies=[OneFile],
    openapi_extra=error_codes(
        "account_required", "limit_reached", "unreadable_pack", "key_reused", "rate_limited"
    ),
)
async def upload_pack(
    form: Annotated[PackUpload, File()],
    request: Request,
    caller: CallerDep,
    key: IdempotencyKeyHeader = None,
) -> UploadedPack:
    """Send the file as it was saved. Lines that cannot be played are skipped. Look at `doubts`.

    An account may hold 20 packs. A failed upload stores nothing.
    """
    data = await form.file.read()
    name = form.name or name_from(form.file.filename)
    pack_key = key_for(key, sha256(data).hexdigest(), name, form.model_dump(exclude={"file"}))
    user_id = await caller.read(service.check_upload_allowed, pack_key)
    contents = await run_reader(caller, user_id, preparing.read_file, data, form.options("phrases"))
    settings = await settings_of(request, form, contents)
    pack = await caller.write(service.store_pack, name, settings, contents, pack_key)
    return UploadedPack(**dict(pack), **dict(contents.report))


@uploads.put(
    "/packs/{id}",
    summary="Replace your pack from a file",
    dependencies=[OneFile],
    openapi_extra=error_codes("stale_pack", "unreadable_pack", "key_reused", "rate_limited"),
)
async def replace_pack(
    id: str,
    form: Annotated[PackReplacement, File()],
    request: Request,
    caller: CallerDep,
    key: IdempotencyKeyHeader = None,
) -> UploadedPack:
    """Its id stays, and so do its name, its language and its settings unless you send them.

    A pack's download brings its own two settings, and keeps the pack's `left_out`.
    Games and challenges keep the phrases that they were dealt. A failure changes nothing.
    """
    data = await form.file.read()
    sent = sorted(await request.form())
    edit_key = key_for(key, sha256(data).hexdigest(), sent, form.model_dump(exclude={"file"}))
    user_id = await caller.read(editing.check_allowed, id)
    contents = await run_reader(caller, user_id, preparing.read_file, data, form.options("phrases"))
    edit = await settings_of(request, form, contents)
    pack = await caller.write(editing.change, id, edit, contents, edit_key)
    return UploadedPack(**dict(pack), **dict(contents.report))


@edits.patch(
    "/packs/{id}",
    summary="Edit your pack",
    openapi_extra=error_codes("stale_pack", "key_reused", "rate_limited"),
)
async def edit_pack(
    id: str,
    body: PackEdit,
    caller: CallerDep,
    key: IdempotencyKeyHeader = None,
) -> Pack:
    """Phrases are taken as they are. If one cannot be played, it is named and nothing changes."""
    user_id = await caller.read(editing.check_allowed, id)
    contents = None
    if body.phrases:
        requester = caller.as_requester(user_id)
        contents = await caller.executor.in_thread(
            requester, preparing.read_rows, body.phrases, body.left_out
        )
    return await caller.write(editing.change, id, body, contents, key_for(key, body.model_dump()))


@router.get("/packs", summary="List your packs and the house's")
async def list_packs(
    query: Annotated[PackQuery, Query()], caller: CallerDep, builtin_packs: BuiltinPacksDep
) -> Page[Pack]:
    return await caller.read(service.list_packs, builtin_packs, query)


@router.get("/packs/{id}", summary="See a pack")
async def get_pack(id: str, database: DatabaseDep, builtin_packs: BuiltinPacksDep) -> Pack:
    return await database.read(service.get_pack, builtin_packs, id)


@router.get("/packs/{id}/phrases", summary="List the phrases of your pack")
async def list_pack_phrases(id: str, paging: PagingQuery, caller: CallerDep) -> Page[PackPhrase]:
    """In the order of the file."""
    return await caller.read(service.list_phrases, id, paging)


@router.get("/packs/{id}/contents", summary="See all that your pack holds")
async def get_pack_contents(id: str, caller: CallerDep) -> PackContents:
    """Its phrases and what was left out of it, at one `version`, to edit and send back."""
    return await caller.read(service.get_contents, id)


@router.get(
    "/packs/{id}/phrases.xlsx",
    name="download_pack_xlsx",
    summary="Download your pack as a workbook",
    response_class=XlsxResponse,
)
@router.get("/packs/{id}/phrases.csv", summary="Download your pack", response_class=CsvResponse)
async def download_pack(id: str, request: Request, caller: CallerDep) -> Response:
    """The file uploads to the same pack. What could pass for a formula gets an apostrophe."""
    user_id, pack, blocks = await caller.read(service.get_blocks, id)
    executor, requester = caller.executor, caller.as_requester(user_id)
    run = executor.in_thread if len(blocks) <= SMALL_PACK_BLOCKS else executor.long_in_process
    content = await run(requester, preparing.write_file, pack, blocks, wants_workbook(request))
    return attachment(request, "pack", [content])


@router.delete("/packs/{id}", summary="Delete your pack", status_code=204)
async def delete_pack(id: str, caller: CallerDep) -> None:
    """Games that are under way go on."""
    await caller.write(service.delete_pack, id)
