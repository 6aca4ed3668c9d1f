"""The packs that come with the server, which the API calls the house's: a folder a language."""

import csv
import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from anyascii import anyascii

from parlour.errors import Refusal, SetupError
from parlour.games.interface import Phrase
from parlour.games.languages import PHRASE_LANGUAGES
from parlour.kit.i18n import ENGLISH, _
from parlour.lists import read_phrase_file

log = logging.getLogger(__name__)

HOUSE = Path(__file__).with_name("house")


@dataclass(frozen=True)
class BuiltinPack:
    name: str
    phrases: list[Phrase]
    language: str = ENGLISH
    pictures: bool = False


@dataclass(frozen=True)
class BuiltinPacks:
    """One language's. A server starts with the English ones, and reads others when asked."""

    packs: dict[str, BuiltinPack]
    all_phrases: list[Phrase]  # for a draw that names no pack
    _others: dict[str, "BuiltinPacks"] = field(default_factory=dict)

    def of(self, language: str) -> "BuiltinPacks":
        if language == ENGLISH:
            return self
        if language not in self._others:
            self._others[language] = load_house(language)
        return self._others[language]

    def find(self, pack_id: str) -> BuiltinPack | None:
        tags = (tag for tag in PHRASE_LANGUAGES if pack_id.startswith(f"house-{tag}-"))
        return self.packs.get(pack_id) or self.of(next(tags, ENGLISH)).packs.get(pack_id)


def load_builtin_packs(files: list[Path]) -> BuiltinPacks:
    """The English packs, unless there are files to replace them."""
    if not files:
        return load_house(ENGLISH)
    packs: dict[str, BuiltinPack] = {}
    for file in files:
        pack_id = _id_of(file.stem, ENGLISH)
        while pack_id in packs:
            pack_id += "-again"
        packs[pack_id] = BuiltinPack(_name_of(file), _read(file))
    return BuiltinPacks(packs, _distinct(each for pack in packs.values() for each in pack.phrases))


def load_house(language: str) -> BuiltinPacks:
    packs: dict[str, BuiltinPack] = {}
    ordinary: list[Phrase] = []
    suitable: list[Phrase] = []
    for file in sorted((HOUSE / language).glob("*.csv")):
        if not (rows := _rows(file)):
            continue
        phrases = [_phrase(row, language) for row in rows]
        pictures = any(_is_picture(each.clue) for each in phrases)
        name = rows[0]["category"] if pictures or language != ENGLISH else _name_of(file)
        packs[_id_of(file.stem, language)] = BuiltinPack(name, phrases, language, pictures)
        if not pictures:  # A picture gives its answer away, so those are played only by name.
            ordinary += phrases
            suitable += (_phrase(row, language) for row in rows if row["children"] == "yes")
    if suitable:
        for_children = BuiltinPack(_("For children"), _distinct(suitable), language)
        packs = {_id_of("for-children", language): for_children} | packs
    return BuiltinPacks(packs, _distinct(ordinary))


def _id_of(stem: str, language: str) -> str:
    """From the file's name, so that links outlive a restart and an edit."""
    prefix = "house" if language == ENGLISH else f"house-{language}"
    return "-".join([prefix, *re.findall(r"[a-z0-9]+", anyascii(stem).lower())])


def _name_of(file: Path) -> str:
    return file.stem.replace("-", " ").capitalize()


def _is_picture(clue: str | None) -> bool:
    return bool(clue and not any(map(str.isalpha, clue)))


def _distinct(phrases: Iterable[Phrase]) -> list[Phrase]:
    """A phrase that is in two files must not come up twice in one challenge."""
    return list({each.text.casefold(): each for each in phrases}.values())


def _rows(file: Path) -> list[dict[str, str]]:
    """These need no guessing, and chardet's tables would cost every worker 25 MB."""
    with file.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines))


def _phrase(row: dict[str, str], language: str) -> Phrase:
    return Phrase(row["phrase"], row["category"], clue=row.get("clue") or None, language=language)


def _read(file: Path) -> list[Phrase]:
    try:
        reading = read_phrase_file(file)
    except Refusal as refusal:
        raise SetupError(refusal.detail) from None
    if reading.remarks:
        # The details may quote the file, and its phrases are secrets.
        log.warning("%s: %d to look at. `parlour phrases check` lists them.", file, reading.remarks)
    return reading.phrases
