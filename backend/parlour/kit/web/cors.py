"""Pages on other origins. The operator may let them use the API with a token, never the cookie."""

from collections.abc import Collection

from fastapi import FastAPI
from starlette.middleware.cors import CORSMiddleware


def allow_origins(app: FastAPI, origins: Collection[str]) -> None:
    app.state.allowed_origins = origins  # for web/guards.py
    if origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=origins,
            allow_methods=["*"],
            allow_headers=["Authorization", "Idempotency-Key", "Parlour-User", "Time-Zone"],
            expose_headers=["Location", "Retry-After", "X-Request-Id", "Content-Disposition"],
            allow_private_network=True,
        )
