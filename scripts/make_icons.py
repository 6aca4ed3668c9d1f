"""Draws the home screen's icons in frontend/public from frontend/src/lib/ui/icon.svg."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from support import chromium  # noqa: E402

GREEN = "#14503a"
# Name, pixels, margin and backdrop. Android and iOS cut their own shape out of a full square.
ICONS = [
    ("icon-192.png", 192, "0", "none"),
    ("icon-512.png", 512, "0", "none"),
    ("icon-maskable.png", 512, "10%", GREEN),
    ("apple-touch-icon.png", 180, "3%", GREEN),
]

with sync_playwright() as playwright:
    page = chromium.launch(playwright).new_page()
    icon = (ROOT / "frontend/src/lib/ui/icon.svg").read_text()
    for name, size, margin, backdrop in ICONS:
        page.set_viewport_size({"width": size, "height": size})
        page.set_content(f'<body style="margin: {margin}; background: {backdrop}">{icon}')
        page.screenshot(path=ROOT / "frontend/public" / name, omit_background=True)
