"""Idempotency keys: telling a request that was sent again from a new one."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar

from sqlmodel import SQLModel
from sqlmodel.sql.expression import SelectOfScalar

from parlour.errors import Refusal
from parlour.kit.database.transactions import Transaction


@dataclass(frozen=True)
class IdempotencyKey:
    """Digests of a key and of its request, which are stored with what the request made."""

    digest: str
    request: str

    def check_request(self, earlier_request: str | None) -> None:
        if earlier_request != self.request:
            detail = "That Idempotency-Key went with another request. Use a new key for each."
            raise Refusal("key_reused", detail)


class KeyColumns(SQLModel):
    """For a row that a request makes. Its table needs a unique index on the key and the owner."""

    start_key: str | None = None
    start_request: str | None = None

    def set_key(self, key: IdempotencyKey | None) -> None:
        if key:
            self.start_key, self.start_request = key.digest, key.request


Row = TypeVar("Row", bound=KeyColumns)


def find_by_key(
    tx: Transaction, own_rows: SelectOfScalar[Row], key: IdempotencyKey | None
) -> Row | None:
    if key is None:
        return None
    row = tx.exec(own_rows.filter_by(start_key=key.digest)).first()
    if row:
        key.check_request(row.start_request)
    return row


def key_for(header: str | None, *request: object) -> IdempotencyKey | None:
    if header is None:
        return None
    return IdempotencyKey(_digest(header), _digest(json.dumps(request, sort_keys=True)))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:20]
