"""A paged list as a CSV download that is streamed, and safe to open in a spreadsheet."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, TypeVar

from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from parlour.kit.database.paging import Page, Paging
from parlour.kit.spreadsheets import csv_lines

Query = TypeVar("Query", bound=Paging)

# More than a roster holds, so that a class's standings are of one moment.
PAGE_SIZE = 600


class CsvResponse(StreamingResponse):
    media_type = "text/csv"


async def csv_download(
    filename: str,
    model: type[BaseModel],
    query: Query,
    read: Callable[[Query], Awaitable[Page[Any]]],
) -> CsvResponse:
    """The first page is read at once, so that it can still refuse."""

    def fetch(cursor: str | None) -> Awaitable[Page[Any]]:
        return read(query.model_copy(update={"limit": PAGE_SIZE, "cursor": cursor}))

    async def chunks(page: Page[Any]) -> AsyncIterator[str]:
        names = list(model.model_fields)
        yield "\ufeff" + csv_lines([names])  # The mark tells Excel that it is UTF-8.
        while True:
            yield csv_lines([getattr(item, name) for name in names] for item in page.items)
            if page.next_cursor is None:
                return
            page = await fetch(page.next_cursor)

    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return CsvResponse(chunks(await fetch(None)), headers=headers)
