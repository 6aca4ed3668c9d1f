from functools import partial
from hashlib import sha256
from pathlib import PurePath
from typing import Annotated

from fastapi import Depends, File, Request

from parlour.database.idempotency import key_for
from parlour.dependencies import (
    BuiltinPacksDep,
    CallerDep,
    DatabaseDep,
    FilePoolDep,
    IdempotencyKeyHeader,
    PagingQuery,
)
from parlour.errors import invalid
from parlour.packs import service
from parlour.packs.schemas import (
    Pack,
    PackPage,
    PackPhrasePage,
    PackUpload,
    PastedList,
    PhraseList,
    UploadedPack,
)
from parlour.phrasefiles import MAX_BYTES, read_phrases
from parlour.web.bodies import clean_label
from parlour.web.guards import GuardedRoute
from parlour.web.routing import (
    api_router,
    error_codes,
)


class UploadRoute(GuardedRoute):
    max_bytes = MAX_BYTES + GuardedRoute.max_bytes  # the file, and the form around it
    too_large = "A phrase file may hold 5 MiB at most. Split it into several packs."


uploads = api_router("Phrase packs", UploadRoute)
router = api_router("Phrase packs")


async def require_one_file(request: Request, _: CallerDep) -> None:
    """Left to itself, FastAPI keeps the last of several files, and names no cause for none."""
    files = (await request.form()).getlist("file")
    if len(files) > 1:
        raise invalid("file", "A pack is made from one file. Send each by itself.")
    if not files or isinstance(files[0], str):
        how = 'Send the file as multipart/form-data, in a part named "file": curl -F file=@FILE.'
        raise invalid("file", how)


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
    file_pool: FilePoolDep,
    key: IdempotencyKeyHeader = None,
) -> UploadedPack:
    """Send the file as it was saved. Lines that cannot be played are skipped and reported.

    An account may hold 20 packs. A failed upload stores nothing.
    """
    data = await form.file.read()
    name = form.name or name_from(form.file.filename)
    pack_key = key_for(key, sha256(data).hexdigest(), name, form.model_dump(exclude={"file"}))
    await caller.write(service.check_upload_allowed, pack_key)
    read = partial(
        read_phrases,
        encoding=form.encoding or None,
        phrase_column=form.phrase_column or None,
        category_column=form.category_column or None,
        extra_keys=form.extra_keys,
    )
    reading = await file_pool.run(read, data)
    return await caller.write(service.store_pack, name, form.extra_keys, reading, pack_key)


@router.post(
    "/phrases/read",
    summary="Read a pasted list",
    openapi_extra=error_codes("not_allowed", "unreadable_pack", "rate_limited"),
)
async def read_pasted_list(
    body: PastedList, caller: CallerDep, file_pool: FilePoolDep
) -> PhraseList:
    """Its phrases as an upload would find them, for a challenge's `secrets`. Nothing is stored."""
    await caller.write(service.check_reading_allowed)
    reading = await file_pool.run(partial(read_phrases, encoding="utf-8"), body.text.encode())
    return PhraseList.model_validate(reading, from_attributes=True)


@router.get("/packs", summary="List your packs and the house's")
async def list_packs(
    paging: PagingQuery, caller: CallerDep, builtin_packs: BuiltinPacksDep
) -> PackPage:
    return await caller.read(service.list_packs, builtin_packs, paging)


@router.get("/packs/{id}", summary="See a pack")
async def get_pack(id: str, database: DatabaseDep, builtin_packs: BuiltinPacksDep) -> Pack:
    return await database.read(service.get_pack, builtin_packs, id)


@router.get("/packs/{id}/phrases", summary="List the phrases of your pack")
async def list_pack_phrases(id: str, paging: PagingQuery, caller: CallerDep) -> PackPhrasePage:
    """In the order of the file."""
    return await caller.read(service.list_phrases, id, paging)


@router.delete("/packs/{id}", summary="Delete your pack", status_code=204)
async def delete_pack(id: str, caller: CallerDep) -> None:
    """Games that are under way go on."""
    await caller.write(service.delete_pack, id)
