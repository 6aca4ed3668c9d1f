"""PARLOUR_CORS_ORIGINS. tests/browser plays from a second origin in a real browser."""

import pytest

from parlour.errors import SetupError
from parlour.settings import load_settings
from support.api import PASSWORD, ok, refused

COURSE = "https://course.example"


def from_page_at(origin):
    return {"Origin": origin, "Sec-Fetch-Site": "same-site"}


def preflight(app, origin):
    asks = {
        "Access-Control-Request-Method": "PATCH",
        "Access-Control-Request-Headers": "authorization, content-type, idempotency-key",
    }
    return app.anonymous(headers=from_page_at(origin) | asks).options("/challenges/any")


def test_by_default_no_other_origin_is_let_in(app):
    assert "access-control-allow-origin" not in preflight(app, COURSE).headers
    refused(app.anonymous(headers=from_page_at(COURSE)).post("/auth/guest"), 403, "cross_site")


def test_only_the_origins_that_are_named_are_let_in(new_app):
    app = new_app(cors_origins="http://localhost:5000, HTTPS://Course.example:443/")
    assert preflight(app, COURSE).headers["access-control-allow-origin"] == COURSE
    for origin in (f"{COURSE}.evil.example", "http://course.example", "null"):
        assert "access-control-allow-origin" not in preflight(app, origin).headers
        refused(app.anonymous(headers=from_page_at(origin)).post("/auth/guest"), 403, "cross_site")


@pytest.mark.parametrize("origins", [COURSE, "*"])
def test_the_cookie_is_neither_taken_from_another_origin_nor_set_for_it(new_app, origins):
    app = new_app(cors_origins=origins)
    owner = app.member("owner")
    cookie = {"Cookie": f"parlour_token={owner.token}"}
    page = app.anonymous(headers=from_page_at(COURSE) | cookie)
    refused(page.post("/sessions", json={"game": "number"}), 401, "unauthenticated")
    refused(page.get("/users/me"), 401, "unauthenticated")
    answers = [
        page.post("/auth/guest"),
        page.log_in("owner"),
        page.post("/auth/signup", json={"username": "other", "password": PASSWORD}),
        page.get("/auth/whoami"),
        page.post("/auth/logout", headers={"Authorization": f"Bearer {app.guest().token}"}),
    ]
    for answer in answers:
        assert answer.is_success
        assert answer.headers["access-control-allow-origin"] == origins
        assert not {"set-cookie", "access-control-allow-credentials"} & set(answer.headers)

    own_page = app.anonymous(headers={"Origin": app.url} | cookie)
    ok(own_page.post("/sessions", json={"game": "number"}), 201)
    assert "set-cookie" in own_page.log_in("owner").headers


@pytest.mark.parametrize("origin", ["course.example", f"{COURSE}/bots", "https://*.example"])
def test_an_origin_that_could_never_match_stops_the_start(origin):
    with pytest.raises(SetupError, match=r"PARLOUR_CORS_ORIGINS.*no path"):
        load_settings(cors_origins=origin)
