"""What is wrong with a field, as a message that can be translated.

The English is pydantic's own, which scripts have always been sent. A player reads a translation
beside a form's field, so it should say plainly what to do, and need not speak of strings or input.
"""

from collections.abc import Callable, Mapping
from typing import Any

from parlour.kit.i18n import Message, _, ngettext

Context = Mapping[str, Any]

FIXED = {
    # Translators: beside a form's field. As in "Fill this in."
    "missing": _("Field required."),
    "extra_forbidden": _("There is no such field."),
    # Translators: beside a form's field. As in "Give some text."
    "string_type": _("Input should be a valid string."),
    # Translators: beside a form's field. As in "Give a whole number."
    "int_type": _("Input should be a valid integer."),
    # Translators: beside a form's field. As in "Give a whole number."
    "int_parsing": _("Input should be a valid integer, unable to parse string as an integer."),
    # Translators: beside a form's field. As in "Give a whole number."
    "int_from_float": _("Input should be a valid integer, got a number with a fractional part."),
    # Translators: beside a form's field. As in "Give a number."
    "float_type": _("Input should be a valid number."),
    # Translators: beside a form's field. As in "Give a date and a time."
    "datetime_type": _("Input should be a valid datetime."),
    # Translators: beside a form's field. As in "Give a date."
    "date_type": _("Input should be a valid date."),
}

# Limits are passed as text, since pydantic does not set their thousands apart.
WITH_CONTEXT: dict[str, Callable[[Context], Message]] = {
    # Translators: beside a form's field. As in "Use at least 3 characters."
    "string_too_short": lambda c: ngettext(
        "String should have at least {limit} character.",
        "String should have at least {limit} characters.",
        c["min_length"],
        limit=str(c["min_length"]),
    ),
    # Translators: beside a form's field. As in "Use at most 80 characters."
    "string_too_long": lambda c: ngettext(
        "String should have at most {limit} character.",
        "String should have at most {limit} characters.",
        c["max_length"],
        limit=str(c["max_length"]),
    ),
    # Translators: beside a form's field. As in "Give a number above 0."
    "greater_than": lambda c: _("Input should be greater than {limit}.", limit=_bound(c["gt"])),
    # Translators: beside a form's field. As in "Give 1 or more."
    "greater_than_equal": lambda c: _(
        "Input should be greater than or equal to {limit}.", limit=_bound(c["ge"])
    ),
    # Translators: beside a form's field. As in "Give a number below 100."
    "less_than": lambda c: _("Input should be less than {limit}.", limit=_bound(c["lt"])),
    # Translators: beside a form's field. As in "Give 100 or less."
    "less_than_equal": lambda c: _(
        "Input should be less than or equal to {limit}.", limit=_bound(c["le"])
    ),
    # Translators: beside a form's field. As in "Give a real date and time (detail)."
    "datetime_from_date_parsing": lambda c: _(
        "Input should be a valid datetime or date, {cause}.", cause=c["error"]
    ),
    # Translators: beside a form's field. As in "Give a real date (detail)."
    "date_from_datetime_parsing": lambda c: _(
        "Input should be a valid date or datetime, {cause}.", cause=c["error"]
    ),
}


def message_for(fault: Mapping[str, Any]) -> str:
    """A fault that only a program can cause stays in English."""
    kind, context = fault["type"], fault.get("ctx", {})
    if kind in FIXED:
        return FIXED[kind]
    if kind in WITH_CONTEXT:
        return WITH_CONTEXT[kind](context)
    if context.get("field_type") == "List" and context.get("actual_length") is not None:
        return _list_length(context)
    own = next(iter(getattr(context.get("error"), "args", ())), None)
    if isinstance(own, Message):
        # As in pydantic's own validators, the full stop may be left off.
        return own if own.endswith(".") else Message("{fault}.", None, {"fault": own})
    return f"{fault['msg'].removeprefix('Value error, ').removesuffix('.')}."


def _bound(number: object) -> str:
    return str(number).removesuffix(".0")


def _list_length(context: Context) -> Message:
    given = str(context["actual_length"])
    if "min_length" in context:
        # Translators: beside a form's field. As in "Give at least 2 entries. There are 0."
        return ngettext(
            "List should have at least {limit} item after validation, not {given}.",
            "List should have at least {limit} items after validation, not {given}.",
            context["min_length"],
            limit=str(context["min_length"]),
            given=given,
        )
    # Translators: beside a form's field. As in "Give at most 500 entries. There are 512."
    return ngettext(
        "List should have at most {limit} item after validation, not {given}.",
        "List should have at most {limit} items after validation, not {given}.",
        context["max_length"],
        limit=str(context["max_length"]),
        given=given,
    )
