"""How a server is set up. Each setting is also an environment variable: PARLOUR_ and its name."""

import re
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError
from tzlocal import get_localzone

from parlour.errors import SetupError


def data_folder() -> Path:
    return user_data_path("parlour", appauthor=False)


def default_database_url() -> str:
    return f"sqlite:///{data_folder() / 'parlour.db'}"


def machine_zone() -> ZoneInfo:
    try:
        return get_localzone()
    except (LookupError, ValueError):
        raise SetupError("I cannot tell this machine's zone. Set PARLOUR_TIME_ZONE.") from None


def read_origin(text: str) -> str:
    """As a browser spells it, since the two are compared as text."""
    if text == "*":
        return text
    with suppress(ValidationError):
        url = HttpUrl(text)
        if url.path == "/" and not (url.query or url.fragment or url.username or "*" in text):
            return str(url).removesuffix("/")
    raise ValueError(f"{text} is not * or an address with no path, such as https://example.org")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PARLOUR_", env_ignore_empty=True, frozen=True)

    database_url: str = Field(default_factory=default_database_url)
    backups: bool | Path = Field(True, union_mode="left_to_right")  # on, off or a folder
    phrases: list[Path] = []
    time_zone: ZoneInfo = Field(default_factory=machine_zone)
    signup: bool = True
    rate_limits: bool = True
    max_streams: int = Field(2000, ge=0)
    trusted_proxies: str = "127.0.0.1,::1"
    root_path: str = ""  # such as /games, with no slash at its end
    cors_origins: str = ""
    access_log: bool = False

    @property
    def allowed_origins(self) -> list[str]:
        return self.cors_origins.split(",") if self.cors_origins else []

    @field_validator("cors_origins")
    @classmethod
    def check_origins(cls, origins: str) -> str:
        return ",".join(read_origin(each.strip()) for each in origins.split(",") if each.strip())

    @field_validator("root_path")
    @classmethod
    def check_root_path(cls, path: str) -> str:
        if not re.fullmatch(r"(/[\w~-][\w.~-]*)*/?", path, re.ASCII):
            raise ValueError(f"{path} is not a path of letters, digits and hyphens, such as /games")
        return path.removesuffix("/")

    @field_validator("trusted_proxies")
    @classmethod
    def check_proxies(cls, proxies: str) -> str:
        # uvicorn passes over an entry that it cannot read, and a typo would trust nobody.
        if proxies != "*":
            for proxy in proxies.split(","):
                ip_network(proxy.strip())
        return proxies


def load_settings(**flags: Any) -> Settings:
    """The environment's settings, overridden by the flags that were given."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value})
    except ValidationError as error:
        fault = error.errors()[0]
        raise SetupError(f"PARLOUR_{str(fault['loc'][0]).upper()}: {fault['msg']}") from None
    except SettingsError:
        raise SetupError('PARLOUR_PHRASES must be a JSON list, such as ["words.txt"].') from None
