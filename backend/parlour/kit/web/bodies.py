"""What request bodies have in common."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from parlour.kit.i18n import _
from parlour.kit.text import BLANKS, has_controls, is_mark, visible

MAX_FIELDS = 50


class Body(BaseModel):
    """An unknown field is an error, and no value is coerced."""

    model_config = ConfigDict(extra="forbid", strict=True, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def refuse_heaps_of_fields(cls, given: object) -> object:
        """An error for each would take a kilobyte. A long list of bodies should fail fast, too."""
        if isinstance(given, dict) and len(given) > MAX_FIELDS:
            raise ValueError("It has far more fields than it should")
        return given


def clean_label(text: str) -> str:
    """A name that somebody typed, as one line of plain text."""
    label = " ".join(BLANKS.sub(" ", unicodedata.normalize("NFC", text)).split())
    if all(c == " " or is_mark(c) for c in visible(label)):
        raise ValueError(_("It must not be blank."))
    if has_controls(label):
        raise ValueError(_("It must not hold control characters."))
    return label


Label = Annotated[str, Field(min_length=1, max_length=80), AfterValidator(clean_label)]
Id = Annotated[str, Field(pattern=r"^[^\x00]*$")]
