"""Build each language's picture packs and countries from Unicode's names, as pictures.toml chooses.

    pip install --no-deps --target /tmp/emoji emoji==2.16.0
    python scripts/build_pictures.py /tmp/emoji/emoji

Babel has the names of the countries.
"""

import csv
import json
import re
import tomllib
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel import Locale

from parlour.games.languages import PHRASE_LANGUAGES
from parlour.games.letters import clean_phrase, keys_of

HOUSE = Path(__file__).parents[1] / "backend" / "parlour" / "features" / "packs" / "house"
CHOICES = tomllib.loads(Path(__file__).with_name("pictures.toml").read_text("utf-8"))
NEWEST_EMOJI = 11  # Old phones draw a later one as an empty box.
MAX_WORDS = 3
WORDS = re.compile(r"[^\W\d_]+(?:[ ’'-][^\W\d_]+)*")

Candidate = tuple[str, bool, str]  # its name, whether it suits children, and its picture


def emoji_names(package: Path, tag: str) -> dict[str, str]:
    def read(name: str) -> Any:
        return json.loads((package / "unicode_codes" / name).read_text("utf-8"))

    every = read("emoji.json").items()
    old = {emoji: about["en"] for emoji, about in every if about["E"] <= NEWEST_EMOJI}
    names = old if tag == "en" else read(f"emoji_{tag}.json")
    return {
        emoji: name.strip(":").replace("_", " ") for emoji, name in names.items() if emoji in old
    }


def pictures(emojis: str, names: dict[str, str], tag: str) -> Iterator[Candidate]:
    for emoji in emojis.split():
        name = names[emoji]
        for words in CHOICES["languages"][tag].get("trim", ()):
            name = name.removeprefix(words).removesuffix(words)
        yield capitalised(name, tag), True, emoji


def capitalised(name: str, tag: str) -> str:
    """The package has every name in lower case."""
    if tag == "de":
        return name.title()
    return ("İ" if tag == "tr" and name[0] == "i" else name[0].upper()) + name[1:]


def folded(name: str) -> str:
    return name.replace("İ", "i").upper()


def countries(tag: str) -> Iterator[Candidate]:
    for group, codes in CHOICES["countries"].items():
        for code in codes.split():
            flag = "".join(chr(ord(letter) - ord("A") + ord("🇦")) for letter in code)
            yield Locale(tag).territories[code], group == "easy", flag


def is_playable(name: str, tag: str) -> bool:
    language = PHRASE_LANGUAGES[tag]
    is_plain = bool(WORDS.fullmatch(name)) and len(name.split()) <= MAX_WORDS
    return is_plain and set(keys_of(clean_phrase(name), language.extra_keys)) <= set(language.keys)


def build(package: Path, tag: str) -> int:
    choices, names = CHOICES["languages"][tag], emoji_names(package, tag)
    packs = {
        f"pictures-{theme}": pictures(emojis, names, tag)
        for theme, emojis in CHOICES["pictures"].items()
    } | {"countries": countries(tag)}
    # A name is used once: in Portuguese, Peru is also the turkey.
    taken, count = {folded(name) for name in choices["struck"]}, 0
    renamed = {folded(old): new for old, new in choices.get("renamed", {}).items()}
    (HOUSE / tag).mkdir(exist_ok=True)
    for (stem, candidates), category in zip(packs.items(), choices["packs"], strict=True):
        with (HOUSE / tag / f"{stem}.csv").open("w", encoding="utf-8", newline="") as file:
            rows = csv.writer(file, lineterminator="\n")
            rows.writerow(["phrase", "category", "children", "clue"])
            for given, for_children, picture in candidates:
                name = renamed.get(folded(given), given)
                if folded(name) not in taken and is_playable(name, tag):
                    rows.writerow([name, category, "yes" if for_children else "no", picture])
                    taken.add(folded(name))
                    count += 1
    return count


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path, help="the folder of the emoji package")
    folder = parser.parse_args().package
    for tag in PHRASE_LANGUAGES:
        print(tag, build(folder, tag))
