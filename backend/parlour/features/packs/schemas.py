from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from parlour.features.lists.schemas import (
    Category,
    LeftOut,
    PackPhrase,
    PhraseChoices,
    PhraseLanguage,
    Report,
    Text,
    Upload,
)
from parlour.games.languages import PHRASE_LANGUAGES
from parlour.games.letters import read_extra_keys
from parlour.kit.database.paging import Paging
from parlour.kit.i18n import Prose, _
from parlour.kit.web.bodies import Body, Label
from parlour.lists.model import MAX_EDITABLE_PHRASES

ExtraKeys = Annotated[str, Field(max_length=100), AfterValidator(read_extra_keys)]

LANGUAGE = f"Of the phrases: {', '.join(PHRASE_LANGUAGES)}. It chooses the keys."
LANGUAGE_TO_PLAY = f"{LANGUAGE} Without it, `en`. A pack's own wins."
EXTRA_KEYS = "Letters that get a key of their own, such as Ñ."
ACCENTS_COUNT = "Whether a whole phrase must be spelt with its accents."
VERSION = "The `version` that you saw. If the pack has changed since, it is left alone."


class PackUpload(PhraseChoices, Upload):
    name: Label | None = Field(None, description="Without it, the file's name.", examples=[""])
    extra_keys: ExtraKeys = Field("", description=EXTRA_KEYS)
    accents_count: bool = Field(False, description=ACCENTS_COUNT)
    language: PhraseLanguage = Field("en", description=LANGUAGE)


class PackReplacement(PackUpload):
    name: Label | None = Field(None, description="Without it, the name stays.", examples=[""])
    version: int | None = Field(None, description=VERSION)


class PackQuery(Paging):
    language: PhraseLanguage = Field(
        "en", description="Of the house's packs. Yours are all listed."
    )


class Pack(BaseModel):
    id: str = Field(description="Whoever has it can play the pack.", examples=["p2Vd9sLk4NcX7hGu"])
    name: Prose = Field(examples=["Spelling, week 12"])
    size: int = Field(description="How many phrases it holds.", examples=[20])
    house: bool = Field(description="Whether it comes with the server.", examples=[False])
    extra_keys: str = Field(description=EXTRA_KEYS, examples=[""])
    accents_count: bool = Field(description=ACCENTS_COUNT, examples=[False])
    language: str = Field(description=LANGUAGE, examples=["en"])
    pictures: bool = Field(
        description="A house pack whose clues are emoji. It is drawn from only by name.",
        examples=[False],
    )
    version: int = Field(description="Goes up with each change.", examples=[0])


class UploadedPack(Report, Pack):
    pass


class PackContents(Pack):
    phrases: list[PackPhrase] | None = Field(description="Null if there are more than 2,000.")
    warnings: list[Prose] = Field(description="Of its file, until it is edited.", examples=[[]])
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
    language: PhraseLanguage | None = Field(None, description=LANGUAGE)
    phrases: Annotated[list[EditedPhrase], Field(fail_fast=True)] | None = Field(
        None, description="All of them, in order.", min_length=1, max_length=MAX_EDITABLE_PHRASES
    )
    left_out: LeftOut | None = Field(
        None, description="Only with `phrases`: what is to stay restorable."
    )

    @model_validator(mode="after")
    def check_left_out(self) -> Self:
        if self.left_out and not self.phrases:
            raise ValueError(_("Send `left_out` together with `phrases`"))
        return self
