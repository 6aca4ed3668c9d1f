"""Builds the browser app into the wheel, so that the wheel needs no Node."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

STATIC = "backend/parlour/static"


class BrowserAppHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # The Makefile builds it in place.
        root = Path(self.root)
        # The Dockerfile builds the app in an earlier stage, and brings no frontend/.
        if (root / "frontend").is_dir():
            root = self._build_in_a_copy(root / "frontend")
        build_data["force_include"][str(root / STATIC)] = "parlour/static"

    def _build_in_a_copy(self, frontend: Path) -> Path:
        check = subprocess.run([sys.executable, frontend / "check_node.py"])
        if check.returncode:
            raise SystemExit(check.returncode)
        npm = shutil.which("npm") or "npm"
        self._scratch = TemporaryDirectory()
        copy = Path(self._scratch.name, "frontend")
        shutil.copytree(frontend, copy, ignore=shutil.ignore_patterns("node_modules"))
        subprocess.run([npm, "ci", "--ignore-scripts", "--include=dev"], cwd=copy, check=True)
        subprocess.run([npm, "run", "build"], cwd=copy, check=True)
        return copy.parent
