from typing import Annotated, Self

from fastapi import UploadFile
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from parlour.games.letters import read_extra_keys
from parlour.kit.web.bodies import Body, Label
from parlour.lists.model import (
    MAX_CATEGORY_LENGTH,
    MAX_CLUE_LENGTH,
    MAX_COLUMNS,
    MAX_EDITABLE_PHRASES,
)

# Room for what a file left out, and for every phrase of the pack to be removed.
MAX_LEFT_OUT_LINES = 5000

Option = Annotated[str, Field(max_length=100)]
Column = Annotated[Option, Field(description="A header, or a number from 1.")]
ExtraKeys = Annotated[Option, AfterValidator(read_extra_keys)]
Category = Annotated[str, Field(max_length=MAX_CATEGORY_LENGTH)]
Text = Annotated[str, Field(max_length=MAX_CLUE_LENGTH)]

EXTRA_KEYS = "Letters that get a key of their own, such as Ñ."
ACCENTS_COUNT = "Whether a whole phrase must be spelt with its accents."
VERSION = "The `version` that you saw. If the pack has changed since, it is left alone."


class PackUpload(BaseModel):
    model_config = ConfigDict(extra="forbid")

    file: UploadFile = Field(description="Text, CSV, JSON or .xlsx: 5 MiB and 100,000 phrases.")
    name: Label | None = Field(None, description="Without it, the file's name.", examples=[""])
    extra_keys: ExtraKeys = Field("", description=EXTRA_KEYS)
    accents_count: bool = Field(False, description=ACCENTS_COUNT)
    encoding: Option = Field("", description="Such as windows-1251. Without it, worked out.")
    phrase_column: Column = ""
    category_column: Column = ""
    clue_column: Column = ""


class PackReplacement(PackUpload):
    name: Label | None = Field(None, description="Without it, the name stays.", examples=[""])
    version: int | None = Field(None, description=VERSION)


class Pack(BaseModel):
    id: str = Field(description="Whoever has it can play the pack.", examples=["p2Vd9sLk4NcX7hGu"])
    name: str = Field(examples=["Spelling, week 12"])
    size: int = Field(description="How many phrases it holds.", examples=[20])
    house: bool = Field(description="Whether it comes with the server.", examples=[False])
    extra_keys: str = Field(description=EXTRA_KEYS, examples=[""])
    accents_count: bool = Field(description=ACCENTS_COUNT, examples=[False])
    version: int = Field(description="Goes up with each change.", examples=[0])


class SkippedLine(BaseModel):
    line: int = Field(examples=[5])
    reason: str = Field(examples=["It has no letters."])


class LeftOutLine(Body):
    """`text`, `category` and `clue` are the phrase that would restore it."""

    line: int | None = Field(description="In the file, if it has a place there.", examples=[1])
    reason: Text = Field(examples=["It is a heading."])
    content: Text = Field(description="The line, or its start.", examples=["Bonus words"])
    text: Text = Field(examples=["Bonus words"])
    category: Category | None = Field(examples=[None])
    clue: Text | None = Field(examples=[None])


class LeftOutColumn(Body):
    column: int = Field(description="In the file, from 1.", examples=[3])
    header: Text | None = Field(examples=["Notes"])
    reason: Text = Field(examples=["Nothing marks it as the phrases, the categories or the clues."])
    cells: list[Text] = Field(
        description="One for each phrase, or for the first five of more than 2,000.",
        max_length=MAX_EDITABLE_PHRASES,
        fail_fast=True,
        examples=[["Seen from Norway"]],
    )


class LeftOut(Body):
    """All that is not played: skipped lines, and also the header, any title and unused columns."""

    lines: list[LeftOutLine] = Field(max_length=MAX_LEFT_OUT_LINES, fail_fast=True)
    columns: list[LeftOutColumn] = Field(max_length=MAX_COLUMNS, fail_fast=True)


class UploadedPack(Pack):
    skipped: list[SkippedLine]
    warnings: list[str] = Field(examples=[[]])
    left_out: LeftOut


class PackPhrase(BaseModel):
    text: str = Field(examples=["Northern lights"])
    category: str | None = Field(examples=["Nature"])
    clue: str | None = Field(examples=["Green curtains in the sky"])


class PackContents(Pack):
    phrases: list[PackPhrase] | None = Field(description="Null if there are more than 2,000.")
    warnings: list[str] = Field(description="Of its file, until it is edited.", examples=[[]])
    left_out: LeftOut


class EditedPhrase(Body):
    text: Text = Field(examples=["Northern lights"])
    category: Category | None = Field(None, examples=["Nature"])
    clue: Text | None = Field(None, examples=["Green curtains in the sky"])


class PackEdit(Body):
    """What is left out or null stays as it is."""

    version: int | None = Field(None, description=VERSION)
    name: Label | None = None
    extra_keys: ExtraKeys | None = Field(None, description=EXTRA_KEYS)
    accents_count: bool | None = Field(None, description=ACCENTS_COUNT)
    phrases: Annotated[list[EditedPhrase], Field(fail_fast=True)] | None = Field(
        None, description="All of them, in order.", min_length=1, max_length=MAX_EDITABLE_PHRASES
    )
    left_out: LeftOut | None = Field(
        None, description="Only with `phrases`: what is to stay restorable."
    )

    @model_validator(mode="after")
    def check_left_out(self) -> Self:
        if self.left_out and not self.phrases:
            raise ValueError("Send `left_out` together with `phrases`")
        return self


class PastedList(Body):
    text: str = Field(examples=["1. necessary\n2. rhythm"])
    phrase_column: Column = ""
    category_column: Column = ""
    clue_column: Column = ""


class PhraseList(BaseModel):
    phrases: list[PackPhrase]
    skipped: list[SkippedLine]
    warnings: list[str] = Field(examples=[[]])
    left_out: LeftOut
