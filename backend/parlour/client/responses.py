"""Reading an HTTP response as a result or as an error."""

import time
from email.utils import parsedate_to_datetime
from typing import TypeVar

import httpx
from pydantic import ValidationError

from parlour.client.errors import Refused, ResponseError, ServerError
from parlour.client.models import FieldError, Model

Result = TypeVar("Result", bound=Model)


class Problem(Model):
    status: int = 0
    code: str
    detail: str
    errors: list[FieldError] | None = None
    conflicts: list[int] | None = None


def parse_result(response: httpx.Response, model: type[Result]) -> Result:
    try:
        return model.model_validate_json(response.content)
    except ValidationError as error:
        raise unexpected_response(response) from error


def parse_error(response: httpx.Response) -> ResponseError:
    try:
        problem = Problem.model_validate_json(response.content)
    except ValidationError:
        return unexpected_response(response)
    return (Refused if response.is_client_error else ServerError)(
        problem.code,
        problem.detail,
        status=response.status_code,
        retry_after=retry_after(response),
        errors=problem.errors or (),
        conflicts=problem.conflicts or (),
    )


def unexpected_response(response: httpx.Response) -> ServerError:
    """For a proxy's error page, a redirect, or an address where something else lives."""
    status = f"{response.status_code} {response.reason_phrase}".strip()
    detail = f"{response.url.netloc.decode()} answered {status}, and not as Parlour does."
    if response.has_redirect_location:
        detail += f" It points to {response.headers['Location']}"
    return ServerError(
        "unexpected_response",
        detail,
        status=response.status_code,
        retry_after=retry_after(response),
    )


def retry_after(response: httpx.Response) -> float | None:
    """In seconds. Parlour sends a number, but a proxy may send a date."""
    header = response.headers.get("Retry-After", "")
    if header.isdecimal():
        return float(header)
    try:
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    except (ValueError, OverflowError):
        return None
