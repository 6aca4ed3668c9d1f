"""Lists, a page at a time. A cursor says where the page before it ended."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import BaseModel, Field, NaiveDatetime, TypeAdapter
from pydantic_core import to_json
from sqlalchemy import Select, tuple_

from parlour.errors import invalid

Item = TypeVar("Item")
Row = TypeVar("Row")
Cursor = TypeVar("Cursor")
Query = TypeVar("Query", bound=Select[Any])

Serial = Annotated[int, Field(ge=0, lt=2**62, strict=True)]
NUMBER_CURSOR: TypeAdapter[int] = TypeAdapter(Serial)
PAIR_CURSOR: TypeAdapter[tuple[int, int]] = TypeAdapter(
    tuple[Serial, Annotated[Serial, Field(lt=2**30)]]
)
CREATION_CURSOR: TypeAdapter[tuple[datetime, str]] = TypeAdapter(
    tuple[NaiveDatetime, Annotated[str, Field(pattern=r"^\w+$")]]
)


class Paging(BaseModel):
    limit: int = Field(50, ge=1, le=200, description="How many items to answer with, at most.")
    cursor: str | None = Field(None, description="The `next_cursor` of the page before.")

    @property
    def rows_to_fetch(self) -> int:
        """One row past the page tells whether another page follows."""
        return self.limit + 1

    @property
    def number(self) -> int:
        """The cursor of a list that goes by an offset or a serial number. 0 on the first page."""
        return 0 if self.cursor is None else self._read(self.cursor, NUMBER_CURSOR)

    @property
    def pair(self) -> tuple[int, int]:
        """The same, for a list that goes by a number within a number."""
        return (0, 0) if self.cursor is None else self._read(self.cursor, PAIR_CURSOR)

    def newest_first(self, query: Query, table: Any) -> Query:
        if self.cursor is not None:
            created_at, row_id = self._read(self.cursor, CREATION_CURSOR)
            last = (created_at.replace(tzinfo=UTC), row_id)
            query = query.where(tuple_(table.created_at, table.id) < last)
        return query.order_by(table.created_at.desc(), table.id.desc()).limit(self.rows_to_fetch)

    @staticmethod
    def _read(cursor: str, shape: TypeAdapter[Cursor]) -> Cursor:
        try:
            return shape.validate_json(urlsafe_b64decode(cursor + "=="))
        except ValueError:
            raise invalid("cursor", "That is no cursor of this list. Use a next_cursor.") from None


def creation_cursor(row: Any) -> tuple[datetime, str]:
    """A row's place in a list that is newest first."""
    return row.created_at.replace(tzinfo=None), row.id


class Page(BaseModel, Generic[Item]):
    items: list[Item]
    next_cursor: str | None = Field(description="Send as `cursor` for more. Null at the end.")

    @classmethod
    def of_rows(
        cls,
        rows: Sequence[Row],
        paging: Paging,
        show: Callable[[Row], Item],
        cursor_of: Callable[[Row], object] = creation_cursor,
    ) -> Self:
        shown, cursor = rows[: paging.limit], None
        if len(rows) > paging.limit:
            cursor = urlsafe_b64encode(to_json(cursor_of(shown[-1]))).decode().rstrip("=")
        return cls(items=[show(row) for row in shown], next_cursor=cursor)

    @classmethod
    def at_offset(cls, items: Sequence[Item], paging: Paging) -> Self:
        """The page of items that were fetched from the cursor's offset on."""
        return cls.of_rows(items, paging, lambda item: item, lambda _: paging.number + paging.limit)

    @classmethod
    def of_all(cls, items: Sequence[Item], paging: Paging) -> Self:
        return cls.at_offset(items[paging.number :], paging)
