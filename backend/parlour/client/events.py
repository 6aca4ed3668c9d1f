"""Reading server-sent events, across breaks in the connection."""

from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from time import sleep
from typing import Any

import httpx
from httpx_sse import EventSource

from parlour.client.connection import FIRST_DELAY_SECONDS, Connection
from parlour.client.models import Model
from parlour.client.responses import unexpected_response


def read_events(
    connection: Connection, path: str, models: Mapping[str, type[Model]], **query: Any
) -> Iterator[Any]:
    """Each event as the model for its name. One that only repeats the last of its name is left out.

    It raises when a new connection fails as any other request would, after its retries.
    """
    latest: dict[str, str] = {}
    while True:
        response = connection.send("GET", path, query=query, public=True, stream=True)
        with closing(response), suppress(httpx.TransportError):
            if not response.headers.get("Content-Type", "").startswith("text/event-stream"):
                raise unexpected_response(response)
            for event in EventSource(response).iter_sse():
                if event.event in models and latest.get(event.event) != event.data:
                    latest[event.event] = event.data
                    yield models[event.event].model_validate_json(event.data)
        sleep(FIRST_DELAY_SECONDS)
