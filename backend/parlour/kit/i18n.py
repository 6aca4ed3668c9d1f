"""Prose for players. A `Message` is its English text, and is translated as it leaves the server.

So logs, the command line and the rules need know nothing of languages. The catalogues are gettext
files in `parlour/locales/`, and each is read when it is first wanted.
"""

import gettext
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Self

from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from pydantic import PlainSerializer, ValidatorFunctionWrapHandler, WrapValidator

from parlour.kit.text import is_right_to_left

ENGLISH = "en"
FOLDER = Path(__file__).parents[1] / "locales"
LANGUAGES = ENGLISH, *sorted(file.stem for file in FOLDER.glob("*.po"))
LANGUAGE = ContextVar("language", default=ENGLISH)  # of the request that is being answered

# Keys that are no sentence, and are written by the locale's own rules.
SENTENCES, LIST, PERCENT = "@sentences", "@list", "@percent"


class Message(str):
    """Adding to one, or putting it in an f-string, gives plain English. Use placeholders."""

    __slots__ = ("key", "plural", "values")
    key: str
    plural: str | None
    values: Mapping[str, Any]

    def __new__(cls, key: str, plural: str | None, values: Mapping[str, Any]) -> Self:
        message = super().__new__(cls, _render(key, plural, values, ENGLISH))
        message.key, message.plural, message.values = key, plural, values
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.key, self.plural, self.values)


def _(text: str, /, **values: object) -> Message:
    """A number is written as the language writes it, with its thousands apart."""
    return Message(text, None, values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> Message:
    return Message(one, many, {"count": count, **values})


def sentences(*parts: str | None) -> Message:
    """Whole sentences, one after another. Empty ones are left out."""
    return Message(SENTENCES, None, {"items": [part for part in parts if part]})


def listed(items: Iterable[object]) -> Message:
    """As in "1, 2 and 4"."""
    return Message(LIST, None, {"items": list(items)})


def percent(share: float) -> Message:
    return Message(PERCENT, None, {"share": share})


def translate(text: str, language: str | None = None) -> str:
    """Into the request's language. Text that is no `Message` stays as it is."""
    language = language or LANGUAGE.get()
    if language == ENGLISH or not isinstance(text, Message):
        return str(text)
    return _render(text.key, text.plural, text.values, language)


def to_stored(value: Any) -> Any:
    """A message as JSON: its key and its values, so that each reader gets their own language."""
    if isinstance(value, list):
        return [to_stored(each) for each in value]
    if not isinstance(value, Message):
        return value
    values = {name: to_stored(each) for name, each in value.values.items()}
    return {"key": value.key, "plural": value.plural, "values": values}


def from_stored(value: Any) -> Any:
    """What an earlier release stored as English text stays so."""
    if isinstance(value, list):
        return [from_stored(each) for each in value]
    if not (isinstance(value, dict) and value.keys() == {"key", "plural", "values"}):
        return value
    values = {name: from_stored(each) for name, each in value["values"].items()}
    return Message(value["key"], value["plural"], values)


def _keep_message(value: object, as_text: ValidatorFunctionWrapHandler) -> object:
    """Pydantic would make a plain string of it."""
    return value if isinstance(value, Message) else as_text(value)


# The type of an answer's field that may hold a `Message`.
Prose = Annotated[
    str,
    WrapValidator(_keep_message),
    PlainSerializer(lambda text: translate(text), return_type=str, when_used="json"),
]


def _render(key: str, plural: str | None, values: Mapping[str, Any], language: str) -> str:
    # The app writes British English, whose lists have no comma before "and".
    locale = "en_GB" if language == ENGLISH else language
    if key == SENTENCES:
        return " ".join(translate(each, language) for each in values["items"])
    if key == LIST:
        return format_list([_write(each, language) for each in values["items"]], locale=locale)
    if key == PERCENT:
        return format_percent(Decimal(f"{values['share']:.0%}"[:-1]) / 100, locale=locale)
    forms, form_of = _catalogue(language)
    if key in forms:
        text = forms[key][form_of(values["count"]) if plural else 0]
    else:
        text = plural if plural and values["count"] != 1 else key
    written = {name: _write(value, language) for name, value in values.items()}
    return text.format_map(written) if values else text


def _write(value: object, language: str) -> str:
    if isinstance(value, Message):
        return translate(value, language)
    if isinstance(value, int | float):
        return f"{value:,}" if language == ENGLISH else format_decimal(value, locale=language)
    text = str(value)
    # Set apart, a name that reads the other way cannot scramble the sentence around it.
    is_foreign = language != ENGLISH and is_right_to_left(text) != _reads_right_to_left(language)
    return f"\u2068{text}\u2069" if is_foreign else text


@cache
def _reads_right_to_left(language: str) -> bool:
    from babel import Locale

    return Locale.parse(language).text_direction == "rtl"


@cache
def _catalogue(language: str) -> tuple[dict[str, tuple[str, ...]], Callable[[int], int]]:
    """Each key's translations, and which of them goes with a count."""
    if language == ENGLISH:
        return {}, int
    from babel.messages.pofile import read_po

    with (FOLDER / f"{language}.po").open("rb") as file:
        catalogue = read_po(file)
    forms: dict[str, tuple[str, ...]] = {}
    for entry in catalogue:
        key = entry.id if isinstance(entry.id, str) else entry.id[0]
        texts = (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ())
        if key and texts and all(texts) and not entry.fuzzy:
            forms[key] = texts
    return forms, gettext.c2py(catalogue.plural_expr)
