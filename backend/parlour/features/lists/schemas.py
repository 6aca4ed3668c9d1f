from typing import Annotated, Literal

from fastapi import UploadFile
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from parlour.games.languages import read_language
from parlour.games.wheel_play import WheelBoard
from parlour.kit.i18n import Prose
from parlour.kit.web.bodies import Body
from parlour.lists.model import (
    MAX_CATEGORY_LENGTH,
    MAX_CLUE_LENGTH,
    MAX_COLUMNS,
    MAX_EDITABLE_PHRASES,
    Kind,
    Options,
)

# Room for what a file left out, and for every phrase of the pack to be removed.
MAX_LEFT_OUT_LINES = 5000
# A form may have 1,000 fields.
MAX_CHOSEN_LINES = 450

Option = Annotated[str, Field(max_length=200)]
Column = Annotated[Option, Field(description="A header, or a number from 1. 0 is none.")]
Category = Annotated[str, Field(max_length=MAX_CATEGORY_LENGTH)]
Text = Annotated[str, Field(max_length=MAX_CLUE_LENGTH)]
Reason = Annotated[Prose, Field(max_length=MAX_CLUE_LENGTH)]
Lines = Annotated[list[Text], Field(max_length=MAX_CHOSEN_LINES, fail_fast=True)]
Role = Literal["main", "category", "clue", "none"]


def _split_at_commas(given: object) -> object:
    """A script may send [2, 1] or "2,1", and a form sends ["2,1"]."""
    values = given if isinstance(given, list) else [given]
    if not all(isinstance(value, str | int) for value in values):
        return given
    return [part.strip() for value in values for part in str(value).split(",") if part.strip()]


PhraseLanguage = Annotated[str, AfterValidator(lambda tag: read_language(tag))]


class Choices(BaseModel):
    model_config = ConfigDict(extra="forbid")

    split_lines: bool | None = Field(
        None, description="Whether to cut lines at commas and dashes. Without it, worked out."
    )
    play: Lines = Field([], description="The `text` of lines to play, whatever they look like.")
    leave_out: Lines = Field([], description="The `text` of lines to leave out.")

    def options(self, kind: Kind) -> Options:
        return Options(kind, **self.model_dump(include=set(Options.__annotations__) - {"kind"}))


class PhraseChoices(Choices):
    phrase_column: Option = Field(
        "", description="A header, or a number from 1. With `1,2,3` all three are played."
    )
    category_column: Column = ""
    clue_column: Column = ""


class NameChoices(Choices):
    name_columns: Annotated[list[Option], BeforeValidator(_split_at_commas)] = Field(
        [],
        max_length=MAX_COLUMNS,
        description="The headers, or the numbers from 1, of the columns that make a name.",
    )


class Upload(Choices):
    file: UploadFile = Field(description="Text, CSV, JSON, .xlsx, .xls, .ods or .docx, of 5 MiB.")
    encoding: Option = Field("", description="Such as windows-1251. Without it, worked out.")
    sheet: Option = Field("", description="A workbook's sheet. Without it, the likeliest.")


class PastedList(Body, PhraseChoices):
    text: str = Field(examples=["1. necessary\n2. rhythm"])


class PastedNames(Body, NameChoices):
    text: str = Field(examples=["Surname,First name\nOtter,Ada\nHeron,Bo"])


class NamesUpload(NameChoices, Upload):
    pass


class PreviewUpload(PhraseChoices, NameChoices, Upload):
    kind: Kind = "phrases"
    level: Option = Field("", description="Of Wheel of Fortune, for the `board`.")
    language: PhraseLanguage = Field("en", description="Of the phrases. It chooses the keys.")


class SkippedLine(BaseModel):
    line: int = Field(examples=[5])
    reason: Prose = Field(examples=["It has no letters."])


class Doubt(BaseModel):
    """A line to look at. `play` and `leave_out` settle it."""

    line: int = Field(examples=[1])
    text: str = Field(examples=["Week 12"])
    reason: Prose = Field(examples=["It looks like a title, a heading or a footer."])
    played: bool = Field(examples=[False])


class LeftOutLine(Body):
    """`text`, `category` and `clue` are the phrase that would restore it."""

    line: int | None = Field(description="In the file, if it has a place there.", examples=[1])
    reason: Reason = Field(examples=["It is a heading."])
    content: Text = Field(description="The line, or its start.", examples=["Bonus words"])
    text: Text = Field(examples=["Bonus words"])
    category: Category | None = Field(examples=[None])
    clue: Text | None = Field(examples=[None])


class LeftOutColumn(Body):
    column: int = Field(description="In the file, from 1.", examples=[3])
    header: Text | None = Field(examples=["Notes"])
    reason: Reason = Field(examples=["Nothing marks it as a column to use."])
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


class Report(BaseModel):
    skipped: list[SkippedLine]
    warnings: list[Prose] = Field(examples=[[]])
    left_out: LeftOut
    doubts: list[Doubt]


class PackPhrase(BaseModel):
    text: str = Field(examples=["Northern lights"])
    category: str | None = Field(examples=["Nature"])
    clue: str | None = Field(examples=["Green curtains in the sky"])


class PhraseList(Report):
    phrases: list[PackPhrase]


class NameList(Report):
    names: list[str] = Field(examples=[["Ada Otter", "Bo Heron"]])


class PreviewLine(PackPhrase):
    line: int = Field(examples=[2])
    content: str = Field(description="The whole line.", examples=["1. Northern lights"])
    played: bool
    doubt: Prose | None = Field(description="Why to look at it.", examples=[None])
    fault: Prose | None = Field(description="Why it cannot be played.", examples=[None])


class PreviewColumn(BaseModel):
    column: int = Field(description="From 1.", examples=[1])
    header: str = Field(examples=["Word"])
    cells: list[str] = Field(description="The first few.", examples=[["Northern lights"]])
    has_words: bool = Field(description="Unlike a column of numbers or addresses.")
    role: Role = Field(description="`main` holds the phrases or the names.")


class ListPreview(BaseModel):
    size: int = Field(description="How many phrases or names it gives.", examples=[20])
    lines: list[PreviewLine] = Field(description="The first 2,000 played, and 1,000 others.")
    columns: list[PreviewColumn]
    main_columns: list[int] = Field(description="In the order that they are used.", examples=[[1]])
    columns_in_doubt: bool = Field(description="If so, their roles are only a guess.")
    lines_split: bool | None = Field(description="Null if `split_lines` has nothing to change.")
    sheets: list[str] = Field(description="The first is the one that was read.", examples=[[]])
    warnings: list[Prose] = Field(examples=[[]])
    accented: str = Field(description="Letters that another key would uncover.", examples=["Ñ"])
    extra_keys: str | None = Field(description="If it is a pack's download.", examples=[None])
    accents_count: bool | None = Field(description="If it is a pack's download.", examples=[None])
    board: WheelBoard | None = Field(description="The first puzzle.", examples=[None])
