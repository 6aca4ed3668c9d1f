"""Which database this user's server last served, so that no command takes another by a slip."""

from contextlib import suppress
from pathlib import Path

from parlour.kit.database.engine import describe, read_url, sqlite_file
from parlour.settings import Settings, data_folder


def _note() -> Path:
    return data_folder() / "last-served"


def url_without_password(settings: Settings) -> str:
    url = read_url(settings.database_url)
    return f"sqlite:///{file}" if (file := sqlite_file(url)) else describe(url)


def remember(settings: Settings) -> None:
    with suppress(OSError):  # A service's user may have no home. It then names its database.
        data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        _note().write_text(url_without_password(settings), "utf-8")


def other_than_default(settings: Settings) -> str | None:
    """The one last served, if these settings name no database and would take another."""
    if "database_url" in settings.model_fields_set:
        return None
    with suppress(OSError):
        if (served := _note().read_text("utf-8")) != url_without_password(settings):
            return served
    return None
