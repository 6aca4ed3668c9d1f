"""The OpenAPI document has lost nothing that any release documented."""

import json

import pytest

from parlour.app import build_app
from support.openapi import api_breaks
from support.releases import RELEASES


def document_of(release):
    return json.loads((RELEASES / release / "openapi.json").read_text("utf-8"))


@pytest.mark.parametrize("release", sorted(folder.name for folder in RELEASES.iterdir()))
def test_the_api_has_all_that_a_release_documented(release):
    assert list(api_breaks(document_of(release), build_app().openapi())) == []


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"/api/v1/dailies"', '"/api/v1/daily"', "GET /api/v1/dailies is gone"),
        ('"make_guess"', '"guess"', "operationId make_guess is gone"),
        ("Farewell", "Goodbye", "Farewell is gone"),
        ('"hints_left"', '"hints_spare"', "WheelSession.hints_left is gone"),
        ('"name": "period"', '"name": "span"', "parameter period is gone"),
        ('"forfeited"', '"resigned"', "NumberSession.status value forfeited is gone"),
        ('"no_hint"', '"hintless"', "409 code no_hint is gone"),
        ('"required": ["guess"]', '"required": ["guess", "why"]', "NewGuess now requires why"),
    ],
)
def test_a_break_of_the_api_is_noticed(old, new, complaint):
    document = document_of("1.0.0")
    changed = json.loads(json.dumps(document).replace(old, new))
    assert any(found.endswith(complaint) for found in api_breaks(document, changed))
