"""A transport to a real server, which records requests and can intercept them."""

import ssl
from uuid import uuid4

import httpx

PASSWORD = "green baize and brass"
_tls = ssl.create_default_context()  # httpx would load the certificates again for each client.


def unused_name():
    return f"p{uuid4().hex[:12]}"


class RecordingTransport(httpx.HTTPTransport):
    def __init__(self):
        super().__init__(verify=_tls)
        self.requests = []
        # Each takes one request, and is given a function that delivers it.
        self.interceptors = []

    def handle_request(self, request):
        request.read()
        self.requests.append(request)

        def deliver():
            response = super(RecordingTransport, self).handle_request(request)
            if not request.url.path.endswith("/events"):
                response.read()
            return response

        return self.interceptors.pop(0)(deliver) if self.interceptors else deliver()

    def sent_to(self, ending):
        return [request for request in self.requests if request.url.path.endswith(ending)]


def drop_response(deliver):
    deliver()
    raise httpx.ReadError("Connection reset by peer")


def respond_with(status, **response):
    return lambda deliver: httpx.Response(status, **response)


def reject(status, retry_after):
    code = {429: "rate_limited", 503: "unavailable"}[status]
    problem = {"status": status, "code": code, "detail": "Not now."}
    return respond_with(status, json=problem, headers={"Retry-After": str(retry_after)})


def rewrite_response(change):
    def interceptor(deliver):
        response = deliver()
        return httpx.Response(response.status_code, json=change(response.json()))

    return interceptor
