"""The built browser app, served wherever no route of the API matches."""

from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

BUILD = Path(__file__).parents[2] / "static"
PAGES = "index.html", "docs.html"
IMMUTABLE = "public, max-age=31536000, immutable"
# Not `mimetypes`, which asks the system: Windows often calls a script text/plain.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


class Frontend(StaticFiles):
    def __init__(self, root_path: str) -> None:
        super().__init__(directory=BUILD, check_dir=False)
        self.config_checked = True  # The API works without a build.
        self._root_path = root_path

    async def get_response(self, path: str, scope: Scope) -> Response:
        address: str = scope["path"]
        if address.startswith("/api/") or scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(404)
        if not BUILD.is_dir():
            return PlainTextResponse("The browser app is not built. Use `make run`.", 404)
        if address.rstrip("/") == "/docs":
            path = "docs.html"
        hashed = address.startswith("/assets/")
        try:
            response = await self._file(path, scope)
        except HTTPException:
            if hashed:
                raise
            # The app has a page for every other address, if only to say that it is lost.
            path = "index.html"
            response = await self._file(path, scope)
        response.headers["Content-Type"] = TYPES.get(Path(path).suffix, "application/octet-stream")
        response.headers["Cache-Control"] = IMMUTABLE if hashed else "no-cache"
        response.headers["Vary"] = "Accept-Encoding"
        return response

    async def _file(self, path: str, scope: Scope) -> Response:
        if path in PAGES:
            # The build names its files by relative links, and a page is served at any depth.
            page = (BUILD / path).read_text("utf-8")
            return Response(page.replace('="./', f'="{self._root_path}/'))
        if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            try:
                response = await super().get_response(f"{path}.gz", scope)
            except HTTPException:
                pass  # Fonts and pictures are compressed already, and have no .gz.
            else:
                response.headers["Content-Encoding"] = "gzip"
                return response
        return await super().get_response(path, scope)
