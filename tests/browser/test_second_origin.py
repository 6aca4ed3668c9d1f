"""A page that somebody else serves, playing through the API."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

PLAY = """async (api) => {
    const post = (path, body, headers) => fetch(api + path, {
        method: "POST",
        headers: { "Content-Type": "application/json", ...headers },
        body: JSON.stringify(body),
    });
    const { token } = await (await post("/auth/guest")).json();
    const headers = { Authorization: `Bearer ${token}`, "Idempotency-Key": "one" };
    const started = await post("/sessions", { game: "number", secret: 7 }, headers);
    const path = started.headers.get("Location").replace("/api/v1", "");
    const won = await (await post(`${path}/guesses`, { guess: 7 }, headers)).json();
    const challenge = await (await post("/challenges", { game: "number" }, headers)).json();
    const refused = await fetch(`${api}/challenges/${challenge.id}/events`);
    return [won.status, refused.status, refused.headers.get("Retry-After")];
}"""


@pytest.fixture
def other_origin(tmp_path):
    (tmp_path / "index.html").write_text('<link rel="icon" href="data:,">')
    files = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_page_on_a_second_origin_plays_a_game_with_a_token(browser, new_app, other_origin):
    app = new_app(cors_origins=other_origin, max_streams=0)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(other_origin)
        assert page.evaluate(PLAY, f"{app.url}/api/v1") == ["won", 503, "10"]
        assert context.cookies() == []
