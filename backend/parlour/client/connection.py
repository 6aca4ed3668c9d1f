"""Sending requests: the token, idempotency keys, retries and pages."""

import json
import random
import re
import threading
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from http.cookiejar import CookieJar, DefaultCookiePolicy
from time import sleep
from typing import Any, Generic
from urllib.parse import quote
from urllib.request import getproxies, proxy_bypass
from uuid import uuid4
from zoneinfo import ZoneInfo

import httpx
from socksio import SOCKSError
from tzlocal import get_localzone_name

from parlour import __version__
from parlour.client.errors import ConnectionFailed, ParlourError, ResponseError
from parlour.client.models import Model, User
from parlour.client.responses import Result, parse_error, parse_result

API = "/api/v1"
PAGE_SIZE = 200  # the most that the API gives
FIRST_DELAY_SECONDS = 0.25
STREAM_SILENCE_SECONDS = 40  # The server sends something every 15.
# 502 and 504 are how a proxy says that its own connection to Parlour dropped.
RETRY_STATUSES = {429, 502, 503, 504}


class Page(Model, Generic[Result]):
    items: list[Result]
    next_cursor: str | None


class Welcome(Model):
    token: str
    user: User


class Connection:
    def __init__(
        self,
        url: str,
        token: str | None,
        timeout: float,
        retries: int,
        max_wait: float,
        transport: httpx.BaseTransport | None,
        time_zone: str | None,
        language: str | None = None,
    ) -> None:
        address = parse_url(url)
        self.url = normalise_url(url)
        self._basic = (
            httpx.BasicAuth(address.username, address.password) if address.userinfo else None
        )
        self.token = normalise_token(token)
        self._retries = retries
        self._max_wait = max_wait
        self._guest_lock = threading.Lock()
        self._proxy = None if transport else proxy_variable(address)
        self._http = open_http(f"{self.url}{API}", timeout, transport, self._proxy)
        self._http.headers["Time-Zone"] = time_zone or machine_zone()
        if language:
            self._http.headers["Accept-Language"] = language

    def close(self) -> None:
        self._http.close()

    def authenticate(
        self, path: str, body: Mapping[str, Any] | None = None, **options: Any
    ) -> User:
        """Go through one of the routes that give a token, and use that token from now on."""
        welcome = self.fetch(Welcome, "POST", path, body=body, public=True, **options)
        self.token = welcome.token
        return welcome.user

    def fetch(self, model: type[Result], method: str, path: str, **options: Any) -> Result:
        return parse_result(self.send(method, path, **options), model)

    def paginate(
        self, model: type[Result], path: str, *, public: bool = False, **filters: Any
    ) -> Iterator[Result]:
        """The items of a list. A page is asked for only when it is reached."""
        page_model: type[Page[Result]] = Page[model]  # type: ignore[valid-type]
        query = filters | {"limit": PAGE_SIZE}
        while True:
            page = self.fetch(page_model, "GET", path, query=query, public=public)
            yield from page.items
            if page.next_cursor is None:
                return
            query["cursor"] = page.next_cursor

    def send(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, Any] | None = None,
        body: Mapping[str, Any] | None = None,
        form: Mapping[str, Any] | None = None,
        files: Mapping[str, tuple[str, bytes]] | None = None,
        public: bool = False,
        idempotent: bool = False,
        repeatable: bool = False,
        stream: bool = False,
    ) -> httpx.Response:
        """`public` marks a route that needs no token, `idempotent` one that takes a key, and
        `repeatable` one that is safe to send again without. Close a `stream` when you have done.
        """
        if not public:
            with self._guest_lock:  # Threads that share a client must share one guest.
                if self.token is None:
                    self.authenticate("/auth/guest")
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if idempotent:
            headers["Idempotency-Key"] = str(uuid4())
        if body is not None:
            headers["Content-Type"] = "application/json"
        if method != "PATCH":  # There a null clears a field.
            body = without_none(body)
        request = self._http.build_request(
            method,
            path,
            headers=headers,
            params=without_none(query),
            # Escaped, so that even text that is not Unicode is left for the server to refuse.
            content=None if body is None else json.dumps(body, default=from_numpy),
            data=without_none(form),
            files=files,
        )
        if stream:
            request.extensions["timeout"] |= {"read": STREAM_SILENCE_SECONDS}
        if idempotent or repeatable or method == "GET":
            return self._send_with_retries(request, stream)
        return self._send_once(request, stream)

    def _send_with_retries(self, request: httpx.Request, stream: bool) -> httpx.Response:
        waited = 0.0
        for attempt in range(self._retries):
            try:
                return self._send_once(request, stream)
            except ParlourError as error:
                delay = retry_delay(error, attempt)
                if delay is None or waited + delay > self._max_wait:
                    raise
            sleep(delay)
            waited += delay
        return self._send_once(request, stream)

    def _send_once(self, request: httpx.Request, stream: bool) -> httpx.Response:
        try:
            # There is one Authorization header, and a token has the first claim to it.
            auth = None if "Authorization" in request.headers else self._basic
            response = self._http.send(request, stream=stream, auth=auth)
            if not response.is_success:
                response.read()
        except (httpx.RequestError, SOCKSError) as error:
            reason = str(error).rstrip(".") or type(error).__name__
            through = f", through the proxy in {self._proxy}" if self._proxy else ""
            detail = f"Cannot reach {self.url}{through}: {reason}."
            raise ConnectionFailed("connection_failed", detail) from error
        if not response.is_success:
            raise parse_error(response)
        return response


class Resource:
    """A part of the client, such as `Client.packs`."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._fetch = connection.fetch
        self._send = connection.send
        self._paginate = connection.paginate


def proxy_variable(address: httpx.URL) -> str | None:
    kind = next((kind for kind in (address.scheme, "all") if kind in getproxies()), None)
    return f"{kind.upper()}_PROXY" if kind and not proxy_bypass(address.netloc.decode()) else None


def machine_zone() -> str:
    """One with no name, as under TZ=NZST-13, goes by its offset. Etc's signs are the wrong way."""
    now = datetime.now().astimezone()
    with suppress(LookupError, ValueError):
        name = get_localzone_name()
        if name and now.astimezone(ZoneInfo(name)).utcoffset() == now.utcoffset():
            return name
    return f"Etc/GMT{-round((now.utcoffset() or timedelta()) / timedelta(hours=1)):+d}"


def open_http(
    url: str, timeout: float, transport: httpx.BaseTransport | None, proxy: str | None
) -> httpx.Client:
    try:
        return httpx.Client(
            base_url=url,
            headers={"User-Agent": f"parlour/{__version__}"},
            # The cookie is for browsers. Kept here, it would be a second, hidden identity.
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
            timeout=timeout,
            # Given no transport, httpx sets up every proxy, and may fail on one it never needs.
            transport=transport or (None if proxy else httpx.HTTPTransport()),
        )
    except OSError as error:
        detail = f"Cannot load the certificates. Check SSL_CERT_FILE and SSL_CERT_DIR: {error}"
    except (ValueError, httpx.InvalidURL):  # Its text may hold the proxy's password.
        detail = f"Cannot use the proxy in {proxy}. Check it, the other proxies and NO_PROXY."
    raise ParlourError("invalid_environment", detail)


def retry_delay(error: ParlourError, attempt: int) -> float | None:
    """The seconds to wait before trying again, or None where that would not help."""
    if isinstance(error, ResponseError):
        if error.status not in RETRY_STATUSES:
            return None
        if error.retry_after is not None:
            return error.retry_after
    # The jitter keeps a classroom of bots from all coming back at once.
    return FIRST_DELAY_SECONDS * 2.0**attempt * random.SystemRandom().uniform(0.75, 1)


def normalise_url(url: str) -> str:
    """One spelling for each server, with no password, last slash or default port."""
    address = parse_url(url).copy_with(userinfo=b"", fragment=None)
    return str(address).rstrip("/").removesuffix(API)


def parse_url(url: str) -> httpx.URL:
    try:
        address = httpx.URL(url.strip())
        address.raw_host.decode().encode("idna")  # as the socket will, which fails on "a..b"
        # A password with a bare / or # in it would be taken for the host and the path.
        stray_password = re.search(r"//[^/#]*[/#].*(?<!/)@", url)
        is_http = address.scheme in ("http", "https")
        if is_http and address.host and not address.query and not stray_password:
            return address
    except (httpx.InvalidURL, UnicodeError):
        pass
    shown = re.sub(r"(?s)^(\w+://)?.*@", r"\1***@", url)
    raise ParlourError("invalid_url", f"{shown!r} is not an address such as http://localhost:8000.")


def normalise_token(token: str | None) -> str | None:
    token = (token or "").strip()
    if not re.fullmatch(r"[!-~]*", token):
        raise ParlourError("invalid_token", "That is not a token: it has a stray character.")
    return token or None


def from_numpy(value: Any) -> Any:
    """For `json.dumps`: a NumPy number or array as Python's own, without importing NumPy."""
    if not hasattr(value, "tolist"):
        raise TypeError(f"Object of type {type(value).__name__} is not JSON serializable")
    return value.tolist()


def without_none(fields: Mapping[str, Any] | None) -> dict[str, Any] | None:
    if fields is None:
        return None
    return {name: value for name, value in fields.items() if value is not None}


def path_segment(name: str) -> str:
    """An id or a name, as one part of a path."""
    return quote(name, safe="")
