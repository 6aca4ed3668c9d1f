"""The browser's one login, and the id of the browser itself, out of reach of the page's scripts."""

import secrets
from dataclasses import replace

from fastapi import Request, Response

from parlour.features.accounts.callers import Caller
from parlour.kit.web.guards import is_from_allowed_origin

# Cookies go to every port of a host, so each installation adds its id to this name. Browsers
# hold logins from 1.1.0 under the bare name. Those may be any installation's, and are only read.
COOKIE = "parlour_token"
DEVICE_COOKIE = "parlour_device"  # It names the browser, so installations can share it.
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


def _own_name(request: Request) -> str:
    return f"{COOKIE}_{request.app.state.installation}"


def token_in_cookie(request: Request) -> str | None:
    cookies = request.cookies
    return cookies.get(_own_name(request), cookies.get(COOKIE)) or None


class TokenCookie:
    def __init__(self, request: Request, response: Response) -> None:
        self.token = token_in_cookie(request)
        self._name = _own_name(request)
        self._path = request.app.state.root_path or "/"
        self._may_hide_another = COOKIE in request.cookies or self._path != "/"
        self._device = request.cookies.get(DEVICE_COOKIE)
        self._response = response
        self._is_wanted = not is_from_allowed_origin(request)
        # Origin gives HTTPS away even behind a proxy that nobody told us to trust.
        origin = request.headers.get("origin", "")
        self._secure = request.scope["scheme"] == "https" or origin.startswith("https://")

    def set(self, token: str) -> None:
        self._send(self._name, token, COOKIE_SECONDS)

    def clear(self, token: str | None) -> None:
        if token == self.token:
            # An empty cookie has to stay, where its going could bring an older login back.
            self._send(self._name, "", COOKIE_SECONDS if self._may_hide_another else 0)

    def renew_device(self) -> str:
        self._device = self._device or secrets.token_urlsafe(32)
        self._send(DEVICE_COOKIE, self._device, COOKIE_SECONDS)
        return self._device

    def with_device(self, caller: Caller) -> Caller:
        return replace(caller, device=self.renew_device())

    def holder(self, caller: Caller) -> Caller:
        """Whoever is logged in in this browser, whatever token the request itself was sent with."""
        return replace(
            caller, token=self.token, device=self.renew_device() if self.token else self._device
        )

    def _send(self, name: str, value: str, seconds: int) -> None:
        if self._is_wanted:
            self._response.set_cookie(
                name, value, seconds, path=self._path, secure=self._secure, httponly=True
            )


async def token_cookie(request: Request, response: Response) -> TokenCookie:
    return TokenCookie(request, response)
