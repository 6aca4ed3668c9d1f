from typing import Annotated

from fastapi import UploadFile
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from parlour.database.paging import Page
from parlour.games.letters import read_extra_keys
from parlour.web.bodies import Body, Label

Option = Annotated[str, Field(max_length=100)]


class PackUpload(BaseModel):
    model_config = ConfigDict(extra="forbid")

    file: UploadFile = Field(description="Text, CSV, JSON or .xlsx: 5 MiB and 100,000 phrases.")
    name: Label | None = Field(None, description="Without it, the file's name.", examples=[""])
    extra_keys: Annotated[Option, AfterValidator(read_extra_keys)] = Field(
        "", description="Letters that get a key of their own, such as Ñ."
    )
    encoding: Option = Field("", description="Such as windows-1251. Without it, worked out.")
    phrase_column: Option = Field("", description="A header, or a number from 1.")
    category_column: Option = Field("", description="A header, or a number from 1.")


class Pack(BaseModel):
    id: str = Field(description="Whoever has it can play the pack.", examples=["p2Vd9sLk4NcX7hGu"])
    name: str = Field(examples=["Spelling, week 12"])
    size: int = Field(description="How many phrases it holds.", examples=[20])
    house: bool = Field(description="Whether it comes with the server.", examples=[False])


class SkippedLine(BaseModel):
    line: int = Field(examples=[5])
    reason: str = Field(examples=["It has no letters."])


class UploadedPack(Pack):
    skipped: list[SkippedLine]
    warnings: list[str] = Field(examples=[[]])


class PackPhrase(BaseModel):
    text: str = Field(examples=["Northern lights"])
    category: str | None = Field(examples=["Nature"])


class PastedList(Body):
    text: str = Field(examples=["1. necessary\n2. rhythm"])


class PhraseList(BaseModel):
    phrases: list[PackPhrase]
    skipped: list[SkippedLine]
    warnings: list[str] = Field(examples=[[]])


class PackPage(Page[Pack]):
    pass


class PackPhrasePage(Page[PackPhrase]):
    pass
