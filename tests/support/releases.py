"""The databases that each release left."""

import json
import shutil
from pathlib import Path

import psycopg

RELEASES = Path(__file__).parents[1] / "operating/releases"


def restore(release, database_url):
    """Fills the empty database, and returns what was recorded of it."""
    kind = database_url.partition(":")[0]
    if kind == "sqlite":
        shutil.copy(release / "parlour.sqlite3", database_url.removeprefix("sqlite:///"))
    else:
        with psycopg.connect(database_url) as connection:
            connection.execute((release / "parlour.sql").read_text("utf-8"))
    return json.loads((release / f"{kind}.json").read_text("utf-8"))
