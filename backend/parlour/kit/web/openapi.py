"""The OpenAPI document: FastAPI's own, with the errors that each operation can really return."""

import json
import re
from collections import defaultdict
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from parlour.errors import ERRORS, Code, Refusal
from parlour.kit.web.problems import MEDIA_TYPE, problem_of
from parlour.kit.web.routing import ERROR_CODES, EXAMPLES, NO_DATABASE

Json = dict[str, Any]

SCHEMAS = "#/components/schemas/"
PAGE_OF = re.compile(r"\bPage[_[](\w+)(?:_\b|])")
RETRY_AFTER = {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}


def build_document(app: FastAPI) -> Json:
    document = get_openapi(
        title=app.title,
        version=app.version,
        description=app.description,
        routes=app.routes,
        tags=app.openapi_tags,
        servers=app.servers,
        license_info=app.license_info,
    )
    schemas = document["components"]["schemas"]
    del schemas["HTTPValidationError"], schemas["ValidationError"]
    for operations in document["paths"].values():
        for method, operation in operations.items():
            operation["responses"].pop("422", None)
            for status, response in operation["responses"].items():
                if response["description"] == "Successful Response":
                    response["description"] = HTTPStatus(int(status)).phrase
                if examples := response.pop(EXAMPLES, None):
                    response["content"]["application/json"]["examples"] = json.loads(examples)
                # FastAPI describes a stream in the words of OpenAPI 3.2, which 3.1's tools refuse.
                if "text/event-stream" in response.get("content", {}):
                    response["content"]["text/event-stream"] = {"schema": {"type": "string"}}
            operation["responses"].update(error_responses(codes_of(method, operation)))
    # Pydantic's name for `Page[Pack]` would make a poor class name in a generated client.
    named: Json = json.loads(PAGE_OF.sub(r"\1Page", json.dumps(document)))
    named["components"]["schemas"] = dict(sorted(named["components"]["schemas"].items()))
    return named


def codes_of(method: str, operation: Json) -> list[Code]:
    codes: list[Code] = [*operation.pop(ERROR_CODES, [])]
    locations = {parameter["in"] for parameter in operation.get("parameters", [])}
    if security := operation.get("security"):
        codes += ["user_changed"] if {} in security else ["user_changed", "unauthenticated"]
    if "account_required" in codes:  # Whoever has a personal code cannot sign up.
        codes.append("not_allowed")
    if "path" in locations:
        codes.append("not_found")
    if "requestBody" in operation or locations - {"path"}:
        codes.append("invalid_request")
    if method != "get":
        codes += ["cross_site", "too_large"]
    if not operation.pop(NO_DATABASE, False):
        codes += ["unavailable", "invalid_request"]  # The latter, for an unknown Time-Zone.
    return codes


def error_responses(codes: list[Code]) -> Json:
    by_status: dict[int, list[Code]] = defaultdict(list)
    for code, error in ERRORS.items():
        if code in codes:
            by_status[error.status].append(code)
    return {str(status): error_response(status, codes) for status, codes in by_status.items()}


def error_response(status: int, codes: list[Code]) -> Json:
    examples = {code: {"value": example_of(code)} for code in codes}
    response: Json = {
        "description": "\n\n".join(f"`{code}`: {ERRORS[code].summary}" for code in codes),
        "content": {MEDIA_TYPE: {"schema": {"$ref": SCHEMAS + "Problem"}, "examples": examples}},
    }
    if status in (429, 503):
        response["headers"] = {"Retry-After": RETRY_AFTER}
    return response


def example_of(code: Code) -> Json:
    refusal = Refusal(
        code,
        ERRORS[code].summary,
        field="body" if code == "invalid_request" else None,
        conflicts=[1, 3] if code == "contradiction" else None,
    )
    return problem_of(refusal).model_dump()
