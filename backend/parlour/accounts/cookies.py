"""The browser's copy of its token, out of reach of the page's scripts."""

from fastapi import Request, Response

from parlour.web.guards import is_from_allowed_origin

COOKIE = "parlour_token"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


class TokenCookie:
    def __init__(self, request: Request, response: Response) -> None:
        self.token = request.cookies.get(COOKIE)
        self._response = response
        self._is_wanted = not is_from_allowed_origin(request)
        # Origin gives HTTPS away even behind a proxy that nobody told us to trust.
        origin = request.headers.get("origin", "")
        self._secure = request.scope["scheme"] == "https" or origin.startswith("https://")

    def set(self, token: str, seconds: int = COOKIE_SECONDS) -> None:
        if self._is_wanted:
            self._response.set_cookie(
                COOKIE, token, max_age=seconds, secure=self._secure, httponly=True, samesite="lax"
            )

    def clear(self, token: str | None) -> None:
        if token == self.token:
            self.set("", seconds=0)


async def token_cookie(request: Request, response: Response) -> TokenCookie:
    return TokenCookie(request, response)
