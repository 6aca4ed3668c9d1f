from hashlib import sha256
from pathlib import PurePath
from typing import Annotated

from fastapi import Depends, File, Request

from parlour.dependencies import (
    BuiltinPacksDep,
    CallerDep,
    DatabaseDep,
    IdempotencyKeyHeader,
    PagingQuery,
)
from parlour.errors import invalid
from parlour.features.accounts.callers import Caller
from parlour.features.packs import editing, preparing, service
from parlour.features.packs.preparing import Contents
from parlour.features.packs.schemas import (
    LeftOut,
    Pack,
    PackContents,
    PackEdit,
    PackPhrase,
    PackReplacement,
    PackUpload,
    PastedList,
    PhraseList,
    UploadedPack,
)
from parlour.kit.database.idempotency import key_for
from parlour.kit.database.paging import Page
from parlour.kit.web.bodies import clean_label
from parlour.kit.web.csv import CsvResponse
from parlour.kit.web.guards import GuardedRoute
from parlour.kit.web.routing import (
    api_router,
    error_codes,
)
from parlour.lists import MAX_BYTES


class UploadRoute(GuardedRoute):
    max_bytes = MAX_BYTES + GuardedRoute.max_bytes  # the file, and the form around it
    too_large = "A phrase file may hold 5 MiB at most. Split it into several packs."


class EditRoute(UploadRoute):
    too_large = "An edit may hold 5 MiB at most. Keep less of what was left out."


# On a thread, a larger file would hold the GIL long enough for other players to notice.
SMALL_FILE_BYTES = 64 * 1024
SMALL_PACK_BLOCKS = 4

uploads = api_router("Phrase packs", UploadRoute)
edits = api_router("Phrase packs", EditRoute)
router = api_router("Phrase packs")


async def require_one_file(request: Request, _: CallerDep) -> None:
    """Left to itself, FastAPI keeps the last of several files, and names no cause for none."""
    files = (await request.form()).getlist("file")
    if len(files) > 1:
        raise invalid("file", "A pack is made from one file. Send each by itself.")
    if not files or isinstance(files[0], str):
        how = 'Send the file as multipart/form-data, in a part named "file": curl -F file=@FILE.'
        raise invalid("file", how)


async def read_file(caller: Caller, user_id: str, data: bytes, form: PackUpload) -> Contents:
    options = {"encoding", "phrase_column", "category_column", "clue_column"}
    executor, requester = caller.executor, caller.as_requester(user_id)
    run = executor.in_thread if len(data) <= SMALL_FILE_BYTES else executor.long_in_process
    return await run(requester, preparing.read_file, data, form.model_dump(include=options))


def with_report(pack: Pack, contents: Contents) -> UploadedPack:
    return UploadedPack(
        **dict(pack),
        skipped=contents.skipped,
        warnings=contents.warnings,
        left_out=contents.left_out,
    )


def name_from(filename: str | None) -> str:
    try:
        return clean_label(PurePath(filename or "").stem[:80])
    except ValueError:
        return "My phrases"


@uploads.post(
    "/packs",
    summary="Upload a pack",
    status_code=201,
    dependencies=[Depends(require_one_file)],
    openapi_extra=error_codes(
        "account_required", "limit_reached", "unreadable_pack", "key_reused", "rate_limited"
    ),
)
async def upload_pack(
    form: Annotated[PackUpload, File()],
    caller: CallerDep,
    key: IdempotencyKeyHeader = None,
) -> UploadedPack:
    """Send the file as it was saved. Lines that cannot be played are skipped and reported.

    An account may hold 20 packs. A failed upload stores nothing.
    """
    data = await form.file.read()
    name = form.name or name_from(form.file.filename)
    pack_key = key_for(key, sha256(data).hexdigest(), name, form.model_dump(exclude={"file"}))
    user_id = await caller.read(service.check_upload_allowed, pack_key)
    contents = await read_file(caller, user_id, data, form)
    pack = await caller.write(service.store_pack, name, form, contents, pack_key)
    return with_report(pack, contents)


@uploads.put(
    "/packs/{id}",
    summary="Replace your pack from a file",
    dependencies=[Depends(require_one_file)],
    openapi_extra=error_codes("stale_pack", "unreadable_pack", "key_reused", "rate_limited"),
)
async def replace_pack(
    id: str,
    form: Annotated[PackReplacement, File()],
    request: Request,
    caller: CallerDep,
    key: IdempotencyKeyHeader = None,
) -> UploadedPack:
    """Its id stays, and so do `name`, `extra_keys` and `accents_count` unless you send them.

    Games and challenges keep the phrases that they were dealt. A failure changes nothing.
    """
    data = await form.file.read()
    sent = set(await request.form()) & set(PackEdit.model_fields)
    edit = PackEdit(**form.model_dump(include=sent))
    edit_key = key_for(
        key, sha256(data).hexdigest(), sorted(sent), form.model_dump(exclude={"file"})
    )
    user_id = await caller.read(editing.check_allowed, id)
    contents = await read_file(caller, user_id, data, form)
    return with_report(await caller.write(editing.change, id, edit, contents, edit_key), contents)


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
        left_out = body.left_out or LeftOut(lines=[], columns=[])
        requester = caller.as_requester(user_id)
        contents = await caller.executor.in_thread(
            requester, preparing.read_rows, body.phrases, left_out
        )
    return await caller.write(editing.change, id, body, contents, key_for(key, body.model_dump()))


@router.post(
    "/phrases/read",
    summary="Read a pasted list",
    openapi_extra=error_codes("not_allowed", "unreadable_pack", "rate_limited"),
)
async def read_pasted_list(body: PastedList, caller: CallerDep) -> PhraseList:
    """Its phrases as an upload would find them, for a challenge's `secrets`. Nothing is stored."""
    user_id = await caller.read(service.check_reading_allowed)
    return await caller.executor.in_thread(
        caller.as_requester(user_id), preparing.read_pasted, body
    )


@router.get("/packs", summary="List your packs and the house's")
async def list_packs(
    paging: PagingQuery, caller: CallerDep, builtin_packs: BuiltinPacksDep
) -> Page[Pack]:
    return await caller.read(service.list_packs, builtin_packs, paging)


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


@router.get("/packs/{id}/phrases.csv", summary="Download your pack", response_class=CsvResponse)
async def download_pack(id: str, caller: CallerDep) -> CsvResponse:
    """The file uploads to the same phrases. What could pass for a formula gets an apostrophe."""
    user_id, blocks = await caller.read(service.get_blocks, id)
    executor = caller.executor
    run = executor.in_thread if len(blocks) <= SMALL_PACK_BLOCKS else executor.long_in_process
    content = await run(caller.as_requester(user_id), preparing.write_file, blocks)
    return CsvResponse(
        [content], headers={"Content-Disposition": 'attachment; filename="pack.csv"'}
    )


@router.delete("/packs/{id}", summary="Delete your pack", status_code=204)
async def delete_pack(id: str, caller: CallerDep) -> None:
    """Games that are under way go on."""
    await caller.write(service.delete_pack, id)
