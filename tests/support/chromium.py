"""Finding and starting Chromium."""

import shutil

# The headless shell opens a page far sooner, having no browser window to draw around it.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Left to itself it calls home, and that is slow on a closed network.
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# A page lives for a second or two, which is too short for optimising its scripts to pay.
SHORT_LIVED = "--js-flags=--no-opt --no-maglev"


def launch(playwright):
    """The Chromium on PATH, or else Playwright's own."""
    found = next(filter(None, map(shutil.which, NAMES)), None)
    return playwright.chromium.launch(executable_path=found, args=[*QUIET, SHORT_LIVED])
