"""Tokens that are kept between runs, each in a file that only its owner can read."""

import os
import tempfile
from hashlib import sha256
from pathlib import Path
from typing import Literal

from platformdirs import user_config_path

from parlour.errors import SetupError


class SavedToken:
    """Filed under the server or database that gave it, so that no other is ever sent it."""

    def __init__(self, server_name: str, kind: Literal["login", "guest"]) -> None:
        name = sha256(os.fsencode(server_name)).hexdigest()[:32]
        self.file = user_config_path("parlour", appauthor=False) / "tokens" / f"{name}.{kind}"

    def read(self) -> str | None:
        try:
            text = self.file.read_text("ascii", errors="ignore").strip()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise self._setup_error(error) from None
        return text or None

    def write(self, token: str | None) -> None:
        """None forgets it."""
        try:
            if token is None:
                self.file.unlink(missing_ok=True)
                return
            self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # A temporary file is private from its first byte, and is swapped in whole.
            with tempfile.NamedTemporaryFile("w", dir=self.file.parent, delete=False) as draft:
                draft.write(f"{token}\n")
            Path(draft.name).replace(self.file)
        except OSError as error:
            raise self._setup_error(error) from None

    def _setup_error(self, error: OSError) -> SetupError:
        return SetupError(f"Cannot keep a token in {self.file.parent}: {error.strerror}.")
