"""Idempotency keys: telling a request that was sent again from a new one."""

import json
from dataclasses import dataclass
from hashlib import sha256

from parlour.errors import Refusal


@dataclass(frozen=True)
class IdempotencyKey:
    """Digests of a key and of its request, which are stored with what the request made."""

    digest: str
    request: str

    def check_request(self, earlier_request: str | None) -> None:
        if earlier_request != self.request:
            detail = "That Idempotency-Key went with another request. Use a new key for each."
            raise Refusal("key_reused", detail)


def key_for(key: str | None, *request: object) -> IdempotencyKey | None:
    if key is None:
        return None
    return IdempotencyKey(_digest(key), _digest(json.dumps(request, sort_keys=True)))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:20]
