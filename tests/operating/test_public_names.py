"""A program written against any release works on this one."""

import json
from pathlib import Path

import pytest

from parlour.app import build_app
from support.public_names import api_breaks, python_breaks, python_names

RELEASES = sorted((Path(__file__).parent / "releases").iterdir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def kept(release, name):
    return json.loads((release / name).read_text("utf-8"))


@each_release
def test_the_api_has_all_that_a_release_documented(release):
    assert list(api_breaks(kept(release, "openapi.json"), build_app().openapi())) == []


@each_release
def test_python_names_and_flags_take_all_that_a_release_offered(release):
    assert list(python_breaks(kept(release, "python.json"), python_names())) == []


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
    document = kept(RELEASES[0], "openapi.json")
    changed = json.loads(json.dumps(document).replace(old, new))
    assert any(found.endswith(complaint) for found in api_breaks(document, changed))


@pytest.mark.parametrize(
    ("now", "is_break"),
    [
        ({"f": ["a", "b=", "d=", "*c=", "*e="]}, False),
        ({}, True),
        ({"f": None}, True),
        ({"f": ["a", "b="]}, True),
        ({"f": ["b=", "a", "*c="]}, True),
        ({"f": ["a", "b", "*c="]}, True),
        ({"f": ["a", "*b=", "*c="]}, True),
        ({"f": ["a", "b=", "*c=", "*d"]}, True),
    ],
)
def test_a_python_function_may_gain_optional_arguments_and_nothing_else(now, is_break):
    assert bool(list(python_breaks({"f": ["a", "b=", "*c="]}, now))) == is_break
