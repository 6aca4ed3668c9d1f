"""Answering in the language that a request asks for with Accept-Language."""

import re
from functools import lru_cache

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from parlour.kit import i18n

# A browser's is far shorter, and the cache must not hold headers of any size.
MAX_HEADER_BYTES = 256
CHOICE = re.compile(r"\s*([a-z0-9_*-]+)\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?)\s*)?")
VARY = (b"vary", b"Accept-Language")


@lru_cache(maxsize=512)
def negotiate(header: bytes, offered: tuple[str, ...]) -> str:
    """The most wanted of those offered. pt-BR gets pt, and what cannot be read is passed over."""
    by_tag = {tag.lower().replace("_", "-"): tag for tag in offered} | {"*": i18n.ENGLISH}
    best, best_weight = i18n.ENGLISH, 0.0
    for choice in header.decode("latin-1").lower().split(","):
        if found := CHOICE.fullmatch(choice):
            tag, weight = found[1].replace("_", "-"), float(found[2] or 1)
            language = by_tag.get(tag) or by_tag.get(tag.partition("-")[0])
            if language and weight > best_weight:
                best, best_weight = language, weight
    return best


class Languages:
    def __init__(self, app: ASGIApp, root_path: str) -> None:
        self.app = app
        self.api = f"{root_path}/api/"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith(self.api):
            return await self.app(scope, receive, send)
        asked = b",".join([value for name, value in scope["headers"] if name == b"accept-language"])
        language = negotiate(asked[:MAX_HEADER_BYTES], i18n.LANGUAGES)

        async def send_with_language(message: Message) -> None:
            if message["type"] == "http.response.start":
                used = (b"content-language", language.encode())
                message["headers"] = [*message["headers"], used, VARY]
            await send(message)

        token = i18n.LANGUAGE.set(language)
        try:
            await self.app(scope, receive, send_with_language)
        finally:
            i18n.LANGUAGE.reset(token)
