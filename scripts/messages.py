"""Bring the catalogues up to date with the source: `python scripts/messages.py [NEW_LANGUAGE]`.

It writes the two templates, merges them into each language's files, and lists what is left to do.
"""

import re
import sys
from ast import literal_eval
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[1]
HEADER = "# Parlour's {part}. The translations are model-written: see docs/languages.md."

STRING = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
CALL = re.compile(
    rf"(?<![\w$])(t|tc|rich|plural|richPlural)\(\s*({STRING})?(?:\s*,\s*({STRING}))?\s*([,)])?"
)
MARKS = re.compile(r"{\w+}|</?\w+>")
COUNTS = {"{count}", "{n}"}

# A message's English, its context, and notes for translators.
Found = tuple[str | tuple[str, ...], str | None, list[str]]


@dataclass(frozen=True)
class Part:
    name: str
    folder: Path
    sources: str

    def files(self) -> list[Path]:
        found = (self.folder.parent / self.sources).rglob("*")
        suffixes = (".py",) if self.name == "server" else (".ts", ".svelte")
        return sorted(
            f for f in found if f.suffix in suffixes and not re.search(NOT_SOURCE, f.name)
        )

    @property
    def template_file(self) -> Path:
        return self.folder / f"{self.name}.pot"

    def languages(self) -> list[str]:
        return sorted(file.stem for file in self.folder.glob("*.po"))

    def read(self, language: str) -> Catalog:
        with (self.folder / f"{language}.po").open("rb") as file:
            return read_po(file, locale=language)


NOT_SOURCE = r"\.(test|d)\.ts$|^(translator\.ts|Rich\.svelte)$"
PARTS = (
    Part("server", ROOT / "backend/parlour/locales", "."),
    Part("app", ROOT / "frontend/locales", "src"),
)


def found_in(file: Path) -> Iterator[Found]:
    if file.suffix == ".py":
        keywords, source = {"_": None, "ngettext": (1, 2)}, BytesIO(file.read_bytes())
        for _, text, notes, context in extract("python", source, keywords, ["Translators:"]):
            yield text, context, notes
        return
    for call in CALL.finditer(file.read_text("utf-8")):
        name, first, second, end = call.groups()
        if not (first and end and bool(second) == (name not in ("t", "rich"))):
            raise SystemExit(f"{file}: {call[0]} must be given plain strings.")
        texts = [literal_eval(each) for each in (first, second) if each]
        if name == "tc":
            yield texts[1], texts[0], []
        else:
            yield (texts[0], texts[1]) if second else texts[0], None, []


def template_of(part: Part) -> Catalog:
    template = Catalog()
    for file in part.files():
        place = file.relative_to(part.folder.parent).as_posix()
        for text, context, notes in found_in(file):
            known = template.get(text, context)
            if known and known.id != text:
                raise SystemExit(f"{file}: {text!r} is also written as {known.id!r}.")
            template.add(text, locations=[(place, 0)], context=context, auto_comments=notes)
    return template


def text_of(catalogue: Catalog, part: Part) -> bytes:
    """With no dates or line numbers, so that it changes only when a message does."""
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}
    is_template, file = catalogue.locale is None, BytesIO()
    options = {"no_location": not is_template, "include_lineno": False, "ignore_obsolete": True}
    write_po(file, catalogue, width=0, omit_header=True, **options)
    fields = {"Content-Type": "text/plain; charset=UTF-8"}
    if not is_template:
        fields |= {"Language": str(catalogue.locale), "Plural-Forms": catalogue.plural_forms}
    lines = [HEADER.format(part=part.name), 'msgid ""', 'msgstr ""']
    lines += [f'"{name}: {value}\\n"' for name, value in fields.items()]
    return "\n".join([*lines, "", ""]).encode() + file.getvalue()


def forms_of(text: object) -> list[str]:
    return [*text] if isinstance(text, tuple | list) else [str(text or "")]


def fault_in(message: Message, catalogue: Catalog) -> str | None:
    forms, english = forms_of(message.string), set(MARKS.findall(forms_of(message.id)[-1]))
    if not all(forms) or message.fuzzy:
        return "has a missing form" if any(forms) and not message.fuzzy else "is not translated"
    if len(forms) != (catalogue.num_plurals if message.pluralizable else 1):
        return "has the wrong number of forms"
    # A form may say "one" or "a pair" in words, and any may show a count that English does not.
    optional = COUNTS if message.pluralizable else set()
    if any(set(MARKS.findall(form)) - optional != english - optional for form in forms):
        return "has other placeholders or tags than the English"
    if english & optional and not any(count in "".join(forms) for count in COUNTS):
        return "has lost its count"
    if any(re.search("[{}]", MARKS.sub("", form)) for form in forms):
        return "has a stray brace"
    return None


def faults_in(catalogue: Catalog, template: Catalog) -> list[str]:
    messages = [each for each in catalogue if each.id]
    missing = [each for each in template if each.id and not catalogue.get(each.id, each.context)]
    unused = [each for each in messages if not template.get(each.id, each.context)]
    return [
        *(f"{each.id!r} is missing" for each in missing),
        *(f"{each.id!r} is not used" for each in unused),
        *(f"{each.id!r} {fault}" for each in messages if (fault := fault_in(each, catalogue))),
    ]


def main(*new_languages: str) -> None:
    for part in PARTS:
        template, known = template_of(part), part.languages()
        part.template_file.write_bytes(text_of(template, part))
        for language in sorted({*known, *new_languages}):
            catalogue = part.read(language) if language in known else Catalog(locale=language)
            catalogue.update(template, no_fuzzy_matching=True)
            (part.folder / f"{language}.po").write_bytes(text_of(catalogue, part))
            faults = faults_in(catalogue, template)
            print(f"{part.name}, {language}: {len(faults)} to do", *faults[:5], sep="\n  ")


if __name__ == "__main__":
    main(*sys.argv[1:])
