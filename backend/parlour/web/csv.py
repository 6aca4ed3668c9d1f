"""A paged list as a CSV download that is streamed, and safe to open in a spreadsheet."""

import csv
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from io import StringIO
from typing import Any

from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from parlour.database.paging import Page
from parlour.formulas import escape_formulas


class CsvResponse(StreamingResponse):
    media_type = "text/csv"


async def csv_download(
    filename: str, model: type[BaseModel], fetch: Callable[[str | None], Awaitable[Page[Any]]]
) -> CsvResponse:
    """`fetch` gives the page at a cursor. The first comes at once, so that it can still refuse."""

    async def chunks(page: Page[Any]) -> AsyncIterator[str]:
        yield "\ufeff" + _lines([model.model_fields])  # The mark tells Excel that it is UTF-8.
        while True:
            yield _lines([_cell(value) for _, value in item] for item in page.items)
            if page.next_cursor is None:
                return
            page = await fetch(page.next_cursor)

    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return CsvResponse(chunks(await fetch(None)), headers=headers)


def _lines(rows: Iterable[Iterable[str]]) -> str:
    text = StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _cell(value: object) -> str:
    return escape_formulas(_text(value))


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case list():
            return " | ".join(map(_text, value))
        case tuple():
            return " ".join(map(_text, value))
        case BaseModel():
            return ", ".join(f"{name} {_text(field)}" for name, field in value)
    return str(value)
