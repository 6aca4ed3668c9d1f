"""Accept-Language, tried with a small catalogue so that no real translation can break a test."""

import pickle
from datetime import date, datetime

import pytest
from pydantic import BaseModel, Field, ValidationError
from sqlalchemy import text

from parlour.errors import Refusal
from parlour.features.accounts import limits
from parlour.kit import i18n
from parlour.kit.i18n import Message, _
from parlour.kit.web.faults import FIXED, WITH_CONTEXT, message_for
from support.api import PASSWORD, ok, refused, unused_name
from support.apps import connected

RULES_LINE = "You read the rules, which sets you apart from most of our guests."
SPANISH = {
    RULES_LINE: ("Leíste las reglas.",),
    "There is nothing at this address. See /docs.": ("Aquí no hay nada.",),
    "A password is 8 to 128 characters.": ("Usa de 8 a 128 caracteres.",),
    "String should have at most {limit} character.": ("Una letra.", "Hasta {limit} letras."),
    "Too many wrong passwords.": ("Demasiados fallos.",),
    "Try again in {count} minute.": ("Espera un minuto.", "Espera {count} minutos."),
    "It repeats line {line}.": ("Repite la línea {line}.",),
}
IN_SPANISH = {"Accept-Language": "es"}


@pytest.fixture(autouse=True)
def catalogue(monkeypatch):
    def read(language):
        return SPANISH if language == "es" else {}, lambda count: int(count != 1)

    monkeypatch.setattr(i18n, "LANGUAGES", ("en", "es", "pt"))
    monkeypatch.setattr(i18n, "_catalogue", read)


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("es", "es"),
        ("PT-br", "pt"),
        ("pt, es", "pt"),
        ("ja, pt;q=0.4, es-419 ; q=0.7, en;q=0.5", "es"),
        ("es;q=0", "en"),
        ("*, es;q=0.5", "en"),
        ("ja", "en"),
        ("es;q=nan, ;;, pt;q=0.1", "pt"),
        pytest.param("x" * 5000, "en", id="long"),
    ],
)
def test_the_most_wanted_language_is_used(app, header, language):
    response = app.anonymous().get("/server", headers={"Accept-Language": header})
    assert ok(response)["languages"] == ["en", "es", "pt"]
    assert response.headers["Content-Language"] == language
    assert "Accept-Language" in response.headers["Vary"]


def test_a_refusal_is_translated_only_for_the_request_that_asks(new_app):
    visitor = new_app(root_path="/games").anonymous()
    address = visitor.base_url.copy_with(path="/games/api/v1/nowhere")
    spanish = refused(visitor.get(address, headers=IN_SPANISH), 404, "not_found")
    english = refused(visitor.get(address), 404, "not_found")
    assert english["detail"] == "There is nothing at this address. See /docs."
    assert spanish == english | {"detail": "Aquí no hay nada."}


def test_the_faults_of_a_form_are_translated(app, member):
    signup = {"username": unused_name(), "password": "short"}
    response = app.anonymous().post("/auth/signup", json=signup, headers=IN_SPANISH)
    assert response.json()["detail"] == "password: Usa de 8 a 128 caracteres."
    response = member.post("/users/me/tokens", json={"name": "x" * 81}, headers=IN_SPANISH)
    assert response.json()["errors"] == [{"field": "name", "message": "Hasta 80 letras."}]


def test_the_faults_of_a_form_keep_the_english_of_pydantic():
    class Form(BaseModel):
        needed: int
        text: str = Field("", min_length=1, max_length=1000)
        between: int = Field(1, ge=1, le=10_000)
        inside: float = Field(1, gt=0, lt=10)
        items: list[int] = Field([], min_length=1, max_length=2)
        day: date | None = None
        moment: datetime | None = None

    faults = []
    for form in (
        {"text": "", "between": 0, "inside": 0, "items": [], "day": "x", "moment": "x"},
        {"needed": "x", "text": "x" * 1001, "between": 10_001, "inside": 10, "items": [1, 2, 3]},
        {"needed": 1.5, "text": 1, "between": [], "inside": [], "day": [], "moment": []},
    ):
        with pytest.raises(ValidationError) as caught:
            Form(**form)
        faults += caught.value.errors()
    assert {*FIXED, *WITH_CONTEXT} - {fault["type"] for fault in faults} == {"extra_forbidden"}
    for fault in faults:
        assert isinstance(message_for(fault), Message)
        assert message_for(fault) == f"{fault['msg']}."


def test_a_wait_has_its_plural(new_app):
    app = new_app(rate_limits=True)
    login = {"username": app.member().user["username"], "password": f"not {PASSWORD}"}
    for _try in range(limits.WRONG_PASSWORDS.max_uses + 1):
        response = app.anonymous().post("/auth/login", json=login, headers=IN_SPANISH)
    problem = refused(response, 429, "rate_limited")
    assert problem["detail"] == "Demasiados fallos. Espera 15 minutos."


def test_the_log_and_the_export_are_in_the_language_of_their_reader(app, guest):
    for kind in ("home", "rules"):
        ok(guest.post("/users/me/activity", json={"kind": kind}, headers=IN_SPANISH), 204)
    with connected(app.database_url) as connection:
        retire = "UPDATE activity SET text = 'An {old} line.' WHERE kind = 'home' AND user_id = :id"
        connection.execute(text(retire), {"id": guest.user["id"]})
    for headers, line in ((IN_SPANISH, "Leíste las reglas."), ({}, RULES_LINE)):
        log = ok(guest.get("/users/me/activity?order=oldest", headers=headers))["items"]
        assert [entry["text"] for entry in log] == ["An {old} line.", line]
        assert ok(guest.get("/users/me/export", headers=headers))["activity"] == log


def test_what_the_reader_says_survives_its_child_process(new_app):
    reader = new_app(processes=True).guest()
    reader.headers.update(IN_SPANISH)
    padding = b"\n" * 70_000  # A small file is read on a thread.
    preview = ok(reader.post("/lists/preview", files={"file": b"otter\nheron\notter" + padding}))
    assert preview["lines"][-1]["fault"] == "Repite la línea 1."


def test_a_refusal_keeps_its_message_when_it_is_pickled():
    refusal = Refusal("unreadable_pack", _("It repeats line {line}.", line="3"), field="file")
    copy = pickle.loads(pickle.dumps(refusal))
    assert (i18n.translate(copy.detail, "es"), copy.field) == ("Repite la línea 3.", "file")
