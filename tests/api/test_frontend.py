"""How the built browser app is served."""

import mimetypes
import re

import httpx
import pytest

from parlour.kit.web.frontend import BUILD

pytestmark = pytest.mark.slow  # It needs the app to be built.


def test_any_address_of_the_app_gets_its_page_which_is_checked_on_each_visit(server):
    home = httpx.get(server.url)
    for path in ("/games/abc", "/players/ёжик", "/no/such/page", "/%00", "/..%2f..%2fapp.py"):
        page = httpx.get(server.url + path)
        assert (page.text, page.headers["cache-control"]) == (home.text, "no-cache")
    assert home.headers["content-type"].startswith("text/html")


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_hashed_assets_are_cached_for_good_and_compressed_for_those_who_ask(server, encoding):
    script = re.search(r'/assets/[^"]+\.js', httpx.get(server.url).text)[0]
    headers = httpx.get(server.url + script, headers={"Accept-Encoding": encoding}).headers
    assert "immutable" in headers["cache-control"]
    assert "javascript" in headers["content-type"]
    assert headers.get("content-encoding", "identity") == encoding


def test_a_missing_asset_is_missing_and_not_a_page(server):
    assert httpx.get(f"{server.url}/assets/gone.js").status_code == 404


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_each_kind_of_file_has_its_type_whatever_the_system_calls_it(app, monkeypatch, encoding):
    one_of_each = {file.suffix: file for file in BUILD.rglob("*.*") if file.suffix != ".gz"}
    mimetypes.init()
    types = {}
    with httpx.Client(base_url=app.url, headers={"Accept-Encoding": encoding}) as client:
        for suffix, file in one_of_each.items():
            monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
            assert mimetypes.guess_type(file)[0] == "text/plain"
            answer = client.get(file.relative_to(BUILD).as_posix())
            types[suffix] = answer.headers["content-type"].removesuffix("; charset=utf-8")
    assert types == {
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
        ".json": "application/json",
        ".png": "image/png",
        ".svg": "image/svg+xml",
        ".webmanifest": "application/manifest+json",
        ".woff": "font/woff",
        ".woff2": "font/woff2",
    }


def test_any_link_has_a_title_and_a_description_for_a_chat(server):
    page = httpx.get(f"{server.url}/join/ABC234").text
    assert {"title", "description"} <= set(re.findall(r'"og:(\w+)"\s+content="[^"]+"', page))


# What a build target cannot rewrite, and one of the oldest browsers cannot do without.
TOO_NEW = {
    ".css": [
        r"@media[^{]*[<>]",
        # Where it is unknown, these three alone fall back to something that can be used.
        r"[{;](?!(?:color|background|background-color|border-color):color-mix)[^{};]*color-mix\(",
        r"\b(?:light-dark|round|mod|anchor)\(|(?<!gradient)\(from ",
        r"@scope|@starting-style|@container[^{]*style\(",
        r"[\d.]r?lh\b|:popover-open|:user-(?:in)?valid|:dir\(|:nth-[\w-]+\([^)]* of ",
    ],
    ".js": [
        r"\(\?<[=!]|\bstatic\{",
        r"\b(?:AbortSignal\.any|Array\.fromAsync|Promise\.(?:try|withResolvers))\b",
        r"\bURL\.(?:canParse|parse)\(",
        r"\b(?:Object|Map)\.groupBy|\bIntl\.(?:Segmenter|DurationFormat)|\bOffscreenCanvas\b",
        r"\.(?:checkVisibility|showPopover|startViewTransition)\(|\brequestIdleCallback\(",
    ],
}


def test_the_built_app_has_none_of_the_usual_things_that_safari_16_lacks():
    files = [file for file in BUILD.glob("assets/*") if file.is_file()]
    found = [
        f"{file.name}: {match[0][:120]}"
        for file in files
        for pattern in TOO_NEW.get(file.suffix, ())
        for match in re.finditer(pattern, file.read_text(encoding="utf-8"))
    ]
    assert files
    assert found == []
