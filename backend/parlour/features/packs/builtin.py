"""The packs that come with the server, which the API calls the house's: files read at the start."""

import csv
import logging
import re
from dataclasses import dataclass
from pathlib import Path

from anyascii import anyascii

from parlour.errors import Refusal, SetupError
from parlour.games.interface import Phrase
from parlour.lists import read_phrase_file

log = logging.getLogger(__name__)

OUR_FILES = sorted(Path(__file__).with_name("house").glob("*.csv"))
FOR_CHILDREN = "house-for-children"


@dataclass(frozen=True)
class BuiltinPack:
    name: str
    phrases: list[Phrase]


@dataclass(frozen=True)
class BuiltinPacks:
    packs: dict[str, BuiltinPack]
    all_phrases: list[Phrase]


def load_builtin_packs(files: list[Path]) -> BuiltinPacks:
    """The built-in packs, unless there are files to replace them."""
    packs: dict[str, BuiltinPack] = {}
    for file in files or OUR_FILES:
        # An id comes from the file's name, so that links outlive a restart and an edit.
        pack_id = "-".join(["house", *re.findall(r"[a-z0-9]+", anyascii(file.stem).lower())])
        while pack_id in packs:
            pack_id += "-again"
        phrases = _read(file) if files else [_phrase(row) for row in _rows(file)]
        packs[pack_id] = BuiltinPack(file.stem.replace("-", " ").capitalize(), phrases)
    # A phrase that is in two files must not come up twice in one challenge.
    distinct = {each.text.casefold(): each for pack in packs.values() for each in pack.phrases}
    if not files:
        suitable = (row for file in OUR_FILES for row in _rows(file) if row["children"] == "yes")
        packs = {FOR_CHILDREN: BuiltinPack("For children", list(map(_phrase, suitable)))} | packs
    return BuiltinPacks(packs, list(distinct.values()))


def _rows(file: Path) -> list[dict[str, str]]:
    """These need no guessing, and chardet's tables would cost every worker 25 MB."""
    with file.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines))


def _phrase(row: dict[str, str]) -> Phrase:
    return Phrase(row["phrase"], row["category"])


def _read(file: Path) -> list[Phrase]:
    try:
        reading = read_phrase_file(file)
    except Refusal as refusal:
        raise SetupError(refusal.detail) from None
    if reading.remarks:
        # The details may quote the file, and its phrases are secrets.
        log.warning("%s: %d to look at. `parlour phrases check` lists them.", file, reading.remarks)
    return reading.phrases
