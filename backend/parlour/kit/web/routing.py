"""The pieces from which each feature builds its routes and documents them."""

from typing import Any

from fastapi import APIRouter, Body
from pydantic_core import to_json

from parlour.errors import Code
from parlour.kit.web.guards import GuardedRoute

API = "/api/v1"
# Notes on an operation, which `web/openapi.py` reads and removes.
ERROR_CODES = "x-error-codes"
EXAMPLES = "x-examples"
NO_DATABASE = "x-no-database"
# For the `openapi_extra` of a route that heeds a token, and answers without one too.
TOKEN_OPTIONAL: dict[str, Any] = {"security": [{"token": []}, {}]}


def api_router(tag: str, route_class: type[GuardedRoute] = GuardedRoute) -> APIRouter:
    return APIRouter(prefix=API, tags=[tag], route_class=route_class)


def error_codes(*codes: Code) -> dict[str, Any]:
    """For a route's `openapi_extra`: its own errors. The document adds those that all share."""
    return {ERROR_CODES: list(codes)}


def request_examples(**examples: Any) -> Any:
    return Body(openapi_examples={name: {"value": value} for name, value in examples.items()})


def response_examples(status: int, **examples: Any) -> dict[int | str, dict[str, Any]]:
    """For a route's `responses`: named examples of a successful answer."""
    named = {name: {"value": value} for name, value in examples.items()}
    # They travel as text, because FastAPI drops every null from the document.
    return {status: {EXAMPLES: to_json(named).decode()}}
