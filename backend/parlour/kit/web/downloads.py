"""Tables to download, as CSV or as a workbook, that are safe to open in a spreadsheet."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from operator import attrgetter
from tempfile import TemporaryFile
from typing import Any, TypeVar

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from parlour.kit.database.paging import Page, Paging
from parlour.kit.spreadsheets import BOM, csv_lines, new_sheet

Query = TypeVar("Query", bound=Paging)
Rows = list[Iterable[object]]

# More than a roster holds, so that a class's standings are of one moment.
PAGE_SIZE = 600


class CsvResponse(StreamingResponse):
    media_type = "text/csv"


class XlsxResponse(StreamingResponse):
    media_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def wants_workbook(request: Request) -> bool:
    return request.url.path.endswith(".xlsx")


def attachment(request: Request, name: str, content: Any) -> StreamingResponse:
    response, suffix = (XlsxResponse, "xlsx") if wants_workbook(request) else (CsvResponse, "csv")
    headers = {"Content-Disposition": f'attachment; filename="{name}.{suffix}"'}
    return response(content, headers=headers)


async def paged_download(
    request: Request,
    name: str,
    model: type[BaseModel],
    query: Query,
    read: Callable[[Query], Awaitable[Page[Any]]],
) -> StreamingResponse:
    """A column for each field of the model."""
    fields = list(model.model_fields)
    return await table_download(request, name, fields, attrgetter(*fields), query, read)


async def table_download(
    request: Request,
    name: str,
    header: list[str],
    row_of: Callable[[Any], Iterable[object]],
    query: Query,
    read: Callable[[Query], Awaitable[Page[Any]]],
) -> StreamingResponse:
    """The first page is read at once, so that it can still refuse."""

    def fetch(cursor: str | None) -> Awaitable[Page[Any]]:
        return read(query.model_copy(update={"limit": PAGE_SIZE, "cursor": cursor}))

    async def batches(page: Page[Any]) -> AsyncIterator[Rows]:
        yield [header]
        while True:
            yield [row_of(item) for item in page.items]
            if page.next_cursor is None:
                return
            page = await fetch(page.next_cursor)

    write = _workbook if wants_workbook(request) else _csv
    return attachment(request, name, write(batches(await fetch(None))))


async def _csv(batches: AsyncIterator[Rows]) -> AsyncIterator[str]:
    yield BOM
    async for rows in batches:
        yield csv_lines(rows)


async def _workbook(batches: AsyncIterator[Rows]) -> AsyncIterator[bytes]:
    """A workbook cannot be sent until it is whole, so it grows on disk."""
    with TemporaryFile() as file:
        with new_sheet(file) as sheet:
            async for rows in batches:
                await run_in_threadpool(sheet.append, rows)
            await run_in_threadpool(sheet.save)
        file.seek(0)
        while chunk := file.read(2**16):
            yield chunk
