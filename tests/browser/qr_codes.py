"""What a QR code on a page stands for."""

import subprocess
from pathlib import Path

from playwright.sync_api import Locator, expect

FRONTEND = Path(__file__).parents[2] / "frontend"
SQUARES = """
const { data } = require('uqr').encode(process.argv[1], { ecc: 'M', border: 4 });
data.forEach((row, y) => row.forEach((dark, x) => dark && console.log(`M${x} ${y}h1v1h-1z`)));
"""


def assert_encodes(code: Locator, text: str) -> None:
    squares = subprocess.check_output(["node", "-e", SQUARES, text], cwd=FRONTEND, text=True)
    expect(code.locator("path")).to_have_attribute("d", squares.replace("\n", ""))
