"""Every error leaves as application/problem+json (RFC 9457), through here."""

import operator
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from pydantic.json_schema import SkipJsonSchema
from starlette.exceptions import HTTPException
from starlette.routing import Match

from parlour.errors import ERRORS, Refusal, invalid
from parlour.kit.i18n import Prose, _, sentences
from parlour.kit.web.faults import message_for
from parlour.kit.web.headers import SECURITY_HEADERS

MEDIA_TYPE = "application/problem+json"
# Python 3.13 renamed these two, and an answer must not depend on the Python that gives it.
TITLES = {413: "Request Entity Too Large", 422: "Unprocessable Entity"}


class FieldError(BaseModel):
    field: str
    message: Prose


class Problem(BaseModel):
    """An error, as RFC 9457 describes them."""

    type: str
    title: str
    status: int
    code: str = Field(description="Stable, for programs. More codes may come.")
    detail: Prose = Field(description="The cause, in words that a player can read.")
    errors: list[FieldError] | SkipJsonSchema[None] = Field(
        None,
        exclude_if=operator.not_,
        description="With `invalid_request`: what is wrong with each field. "
        "With `unreadable_pack`: the column to choose, if that would settle it.",
    )
    conflicts: list[int] | SkipJsonSchema[None] = Field(
        None,
        exclude_if=operator.not_,
        description="With `contradiction`: the numbers of the turns at fault.",
    )


def problem_of(refusal: Refusal) -> Problem:
    status = ERRORS[refusal.code].status
    field = refusal.field
    return Problem(
        type="about:blank",
        title=TITLES.get(status) or HTTPStatus(status).phrase,
        status=status,
        code=refusal.code,
        detail=refusal.detail,
        errors=[FieldError(field=field, message=refusal.detail)] if field else None,
        conflicts=refusal.conflicts,
    )


def respond(problem: Problem, headers: dict[str, str] | None = None) -> Response:
    return Response(problem.model_dump_json(), problem.status, headers, MEDIA_TYPE)


async def handle_refusal(request: Request, refusal: Refusal) -> Response:
    problem, headers = problem_of(refusal), {}
    if refusal.retry_after is not None:
        headers["Retry-After"] = str(refusal.retry_after)
    if problem.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return respond(problem, headers)


async def handle_validation_error(request: Request, error: RequestValidationError) -> Response:
    if isinstance(error.body, bytes):
        how = "Send the body as JSON, with the header Content-Type: application/json."
        return await handle_refusal(request, invalid("body", how))
    errors = [field_error(fault) for fault in error.errors()[:20]]
    detail = sentences(*(_("{field}: {message}", field=e.field, message=e.message) for e in errors))
    problem = problem_of(Refusal("invalid_request", detail))
    return respond(problem.model_copy(update={"errors": errors}))


def field_error(fault: dict[str, Any]) -> FieldError:
    """Pydantic's account of a fault, less the value: that may be a password or a secret."""
    where, *path = fault["loc"]
    return FieldError(field=".".join(map(str, path))[:200] or where, message=message_for(fault))


async def handle_http_exception(request: Request, error: HTTPException) -> Response:
    # FastAPI wraps whatever is raised while it reads a body.
    if isinstance(error.__cause__, Refusal):
        return await handle_refusal(request, error.__cause__)
    match error.status_code:
        case 404:
            refusal = Refusal("not_found", _("There is nothing at this address. See /docs."))
        case 405:
            allowed = allowed_methods(request)
            refusal = Refusal("method_not_allowed", f"This address takes only {allowed}.")
            return respond(problem_of(refusal), {"Allow": allowed})
        case _:
            refusal = invalid("body", f"The body cannot be read. {error.detail}")
    return respond(problem_of(refusal))


def allowed_methods(request: Request) -> str:
    """Starlette would name only those of the first route with this path."""
    return ", ".join(
        method
        for method in ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")
        if any(
            route.matches({**request.scope, "method": method})[0] is Match.FULL
            for route in request.app.routes
        )
    )


def crash_response(request_id: str) -> Response:
    detail = _(
        "Something went wrong on our side. It is a bug. The server's log has it as request {id}.",
        id=request_id,
    )
    # It is sent from outside the middleware that adds the headers.
    return respond(problem_of(Refusal("internal_error", detail)), SECURITY_HEADERS)


def add_error_handlers(app: FastAPI) -> None:
    app.exception_handler(Refusal)(handle_refusal)
    app.exception_handler(RequestValidationError)(handle_validation_error)
    app.exception_handler(HTTPException)(handle_http_exception)
