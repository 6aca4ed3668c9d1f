"""Serving under a path, such as /games. Past this middleware, no address has that path in it."""

from starlette.datastructures import MutableHeaders
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from parlour.errors import Refusal
from parlour.kit.web.problems import problem_of, respond


class RootPath:
    def __init__(self, app: ASGIApp, path: str) -> None:
        self.app = app
        self.path = path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_path(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if "location" in headers:
                    headers["location"] = self.path + headers["location"]
            await send(message)

        answer = self.app
        if scope["type"] == "http":
            if scope["path"].startswith(f"{self.path}/"):
                scope["path"] = scope["path"].removeprefix(self.path)
            elif scope["path"] in ("/", self.path):
                answer = RedirectResponse("/")
            else:
                detail = f"Parlour is at {self.path}/ here. A proxy must pass that path on."
                answer = respond(problem_of(Refusal("not_found", detail)))
        await answer(scope, receive, send_with_path)
