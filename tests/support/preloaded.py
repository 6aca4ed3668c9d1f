"""What a forked `parlour` has ready. It saves the tests' own process the same costs."""

import importlib
import pkgutil
import ssl
from functools import cache

from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher
from sqlalchemy.orm import configure_mappers

import parlour
from parlour.app import build_app
from parlour.features.accounts import passwords
from parlour.server import warm_up

LIBRARIES = (
    "alembic.command",
    "anyio._backends._asyncio",
    "httpcore",
    "psycopg",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "uvloop",
)

for module in pkgutil.walk_packages(parlour.__path__, "parlour."):
    importlib.import_module(module.name)
for name in LIBRARIES:
    importlib.import_module(name)
configure_mappers()

# Argon2 at its least cost. A whole new process pays in full.
REAL_ARGON2 = passwords.ARGON2
passwords.ARGON2 = PasswordHash([Argon2Hasher(time_cost=1, memory_cost=8, parallelism=1)])
# Every httpx client would load the certificates again.
ssl.create_default_context = cache(ssl.create_default_context)

warm_up(build_app())
