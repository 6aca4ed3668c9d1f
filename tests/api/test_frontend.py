"""How the built browser app is served."""

import re

import httpx
import pytest

pytestmark = pytest.mark.slow  # It needs the app to be built.


def test_any_address_of_the_app_gets_its_page_which_is_checked_on_each_visit(server):
    home = httpx.get(server.url)
    for path in ("/games/abc", "/players/ёжик", "/no/such/page", "/%00", "/..%2f..%2fapp.py"):
        page = httpx.get(server.url + path)
        assert (page.text, page.headers["cache-control"]) == (home.text, "no-cache")
    assert home.headers["content-type"].startswith("text/html")
    assert httpx.get(server.url, headers={"If-None-Match": home.headers["etag"]}).status_code == 304


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_hashed_assets_are_cached_for_good_and_compressed_for_those_who_ask(server, encoding):
    script = re.search(r'/assets/[^"]+\.js', httpx.get(server.url).text)[0]
    headers = httpx.get(server.url + script, headers={"Accept-Encoding": encoding}).headers
    assert "immutable" in headers["cache-control"]
    assert "javascript" in headers["content-type"]
    assert headers.get("content-encoding", "identity") == encoding


def test_a_missing_asset_is_missing_and_not_a_page(server):
    assert httpx.get(f"{server.url}/assets/gone.js").status_code == 404
