from collections.abc import AsyncIterator
from typing import Annotated, TypeVar

from fastapi import Depends, File, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError

from parlour.dependencies import CallerDep, OneFile
from parlour.features.accounts.tokens import Identity
from parlour.features.lists import report
from parlour.features.lists.preview import preview
from parlour.features.lists.schemas import (
    ListPreview,
    NameList,
    NamesUpload,
    PastedList,
    PastedNames,
    PhraseList,
    PreviewUpload,
)
from parlour.features.lists.uploads import UploadRoute, check_one_file, run_reader
from parlour.kit.database.transactions import Transaction
from parlour.kit.web.routing import api_router, error_codes

Model = TypeVar("Model", bound=BaseModel)

router = api_router("Lists")
uploads = api_router("Lists", UploadRoute)

READING = error_codes("not_allowed", "unreadable_pack", "rate_limited")
# FastAPI documents and parses one kind of body for each route, and this one takes two.
NAMES_BODY = {
    "required": True,
    "content": {
        "application/json": {"schema": PastedNames.model_json_schema()},
        "multipart/form-data": {"schema": NamesUpload.model_json_schema()},
    },
}


def reader_id(_: Transaction, me: Identity) -> str:
    return me.user_id


async def names_body(request: Request, _: CallerDep) -> AsyncIterator[PastedNames | NamesUpload]:
    if "form" not in request.headers.get("content-type", ""):
        yield validated(PastedNames, await request.json())
        return
    async with request.form() as form:
        check_one_file(form)
        fields = {name: value for name, value in form.items() if value != ""}
        lists = {name: form.getlist(name) for name in ("name_columns", "play", "leave_out")}
        yield validated(NamesUpload, {**fields, **lists})


def validated(model: type[Model], given: object) -> Model:
    try:
        return model.model_validate(given)
    except ValidationError as error:
        faults = [{**fault, "loc": ("body", *fault["loc"])} for fault in error.errors()]
        raise RequestValidationError(faults) from None


@router.post("/phrases/read", summary="Read a pasted list", openapi_extra=READING)
async def read_pasted_list(body: PastedList, caller: CallerDep) -> PhraseList:
    """Its phrases as an upload would find them, for a challenge's `secrets`. Nothing is stored."""
    user_id, options = await caller.read(reader_id), body.options("phrases")
    return await run_reader(caller, user_id, report.read_phrase_list, body.text, options)


@uploads.post(
    "/names/read", summary="Read a class list", openapi_extra=READING | {"requestBody": NAMES_BODY}
)
async def read_names(
    body: Annotated[PastedNames | NamesUpload, Depends(names_body)], caller: CallerDep
) -> NameList:
    """Its names, for a `roster`, from pasted `text` or an uploaded `file`. Nothing is stored."""
    user_id, options = await caller.read(reader_id), body.options("names")
    source = body.text if isinstance(body, PastedNames) else await body.file.read()
    return await run_reader(caller, user_id, report.read_name_list, source, options)


@uploads.post(
    "/lists/preview",
    summary="See how a file is read",
    dependencies=[OneFile],
    openapi_extra=READING,
)
async def preview_list(form: Annotated[PreviewUpload, File()], caller: CallerDep) -> ListPreview:
    """The role of every line and column, even where an upload would ask. Nothing is stored."""
    user_id, options = await caller.read(reader_id), form.options(form.kind)
    data = await form.file.read()
    return await run_reader(caller, user_id, preview, data, options, form.level, form.language)
