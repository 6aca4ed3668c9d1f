"""Says which Node the build needs. On another, it would fail with "Cannot find native binding"."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

# In npm's notation: `^` keeps the first number, and `>=` does not.
RANGES = json.loads(Path(__file__).with_name("package.json").read_text("utf-8"))["engines"]["node"]


def numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]


def fits(version: list[int], wanted: str) -> bool:
    oldest = numbers(wanted)
    return version >= oldest and (wanted.startswith(">=") or version[0] == oldest[0])


def in_words(wanted: str) -> str:
    major, minor, _ = numbers(wanted)
    return f"{major}.{minor} or later" if ">=" in wanted else f"{major}.{minor} to {major}.x"


node = shutil.which("npm") and shutil.which("node")
found = subprocess.check_output([node, "--version"], text=True).strip() if node else ""
if not any(fits(numbers(found), wanted) for wanted in RANGES.split(" || ")):
    sys.exit(
        f"Building Parlour needs npm and Node {', or '.join(map(in_words, RANGES.split(' || ')))}. "
        f"This machine has {found or 'none'}. A built wheel needs no Node."
    )
