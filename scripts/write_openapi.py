"""Write docs/openapi.json from the routes."""

import json
from pathlib import Path

from parlour.app import build_app

DOCUMENT = Path(__file__).parents[1] / "docs" / "openapi.json"

if __name__ == "__main__":
    text = json.dumps(build_app().openapi(), indent=2, ensure_ascii=False)
    DOCUMENT.write_text(text + "\n", encoding="utf-8")
