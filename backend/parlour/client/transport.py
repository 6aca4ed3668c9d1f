"""The way to a server: straight there, or through the proxy that the environment names."""

from urllib.request import getproxies, proxy_bypass

import httpx

from parlour.client.errors import ParlourError


class ProxyTransport(httpx.HTTPTransport):
    """Names the proxy in a failure, which would otherwise be blamed on the server."""

    def __init__(self, address: str, variable: str) -> None:
        try:
            proxy = httpx.Proxy(address if "://" in address else f"http://{address}")
            proxy.url.raw_host.decode().encode("idna")  # as the socket will
        except (ValueError, httpx.InvalidURL):
            # The address is not repeated, since it may hold a password.
            detail = f"{variable} is not an http://, https://, socks5:// or socks5h:// address."
            raise ParlourError("invalid_environment", detail) from None
        super().__init__(proxy=proxy)
        self._variable = variable

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        try:
            return super().handle_request(request)
        except Exception as error:  # httpx lets the SOCKS library's own errors through.
            reason = str(error).rstrip(".") or type(error).__name__
            raise httpx.ProxyError(f"{reason}, through the proxy in {self._variable}") from error


def transport_to(url: httpx.URL) -> httpx.BaseTransport:
    """httpx by itself would set up every proxy, and fail over one that this server never needs."""
    proxies = getproxies()
    kind = next((kind for kind in (url.scheme, "all") if kind in proxies), None)
    try:
        if kind is None or proxy_bypass(url.host) or proxy_bypass(url.netloc.decode()):
            return httpx.HTTPTransport()
        return ProxyTransport(proxies[kind], f"{kind.upper()}_PROXY")
    except OSError as error:
        detail = f"Cannot load the certificates. Check SSL_CERT_FILE and SSL_CERT_DIR: {error}"
        raise ParlourError("invalid_environment", detail) from error
