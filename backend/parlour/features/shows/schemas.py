from datetime import datetime
from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator

from parlour.errors import invalid
from parlour.features.challenges.schemas import ChosenPhrase
from parlour.features.lists.schemas import PhraseLanguage
from parlour.features.memberships.schemas import Nickname
from parlour.features.packs.schemas import EXTRA_KEYS, LANGUAGE_TO_PLAY, ExtraKeys
from parlour.games.show.rules import MAX_SEATS, MIN_SEATS
from parlour.games.show.state import MoveName, Skill, View
from parlour.kit.database.paging import Paging
from parlour.kit.i18n import _
from parlour.kit.web.bodies import Body, Id, Label

MAX_ROUNDS = 20

NO_BANKRUPT = "A hand for a young player: the wheel never stops on Bankrupt."
FREE_VOWELS = "Another: vowels cost nothing."
HOST_ONLY = "Only the host moves for it, so that one of a team cannot spoil its turn."
HURRY = "Whether the computer's turns go quickly."

Seconds = Annotated[
    int | None, Field(ge=5, le=3600, description="The time for each move, if there is a clock.")
]


class NewSeat(Body):
    name: Label = Field(
        description="Up to 24 characters, unless it is a member's.", examples=["Gran"]
    )
    computer: Skill | None = Field(None, examples=[None])
    no_bankrupt: bool | None = Field(None, description=NO_BANKRUPT)
    free_vowels: bool | None = Field(None, description=FREE_VOWELS)


class SeatChange(Body):
    name: Nickname | None = None
    computer: Skill | None = Field(None, description="Another level, for a computer's seat.")
    host_only: bool | None = Field(None, description=HOST_ONLY)
    no_bankrupt: bool | None = Field(None, description=NO_BANKRUPT)
    free_vowels: bool | None = Field(None, description=FREE_VOWELS)


class NewTeams(Body):
    names: list[Nickname] = Field(
        min_length=MIN_SEATS, max_length=MAX_SEATS, examples=[["Otters", "Herons"]]
    )


class NewShow(Body):
    rounds: int | None = Field(None, ge=1, le=MAX_ROUNDS, description="Without it, three.")
    bonus: bool | None = Field(None, description="Whether a bonus round follows. Without it, yes.")
    pack: Id | None = Field(None, description="Such as `house-for-children`.", examples=[None])
    secrets: list[str | ChosenPhrase] | None = Field(
        None,
        min_length=1,
        max_length=MAX_ROUNDS + 1,
        description="Your own, in place of `pack`. The last is the bonus round's.",
        examples=[None],
    )
    extra_keys: ExtraKeys | None = Field(None, description=f"With `secrets`. {EXTRA_KEYS}")
    language: PhraseLanguage | None = Field(None, description=LANGUAGE_TO_PLAY)
    group: Id | None = Field(None, description="One of yours. Only its members take seats.")
    seconds: Seconds = None
    seats: list[NewSeat] | None = Field(
        None,
        max_length=MAX_SEATS,
        description="The computer's, and those that you play from your own login. "
        "One with a member's name is that member's too.",
    )
    follows: Id | None = Field(
        None,
        description="A show of yours that is over. Its seats and group come along, and so do "
        "its options unless you give others. It names this one as its `next`.",
    )

    @model_validator(mode="after")
    def check_together(self) -> Self:
        if self.secrets and self.pack is not None:
            raise invalid("secrets", _("Give secrets or a pack, and not both."))
        if self.extra_keys and not self.secrets:
            raise invalid("extra_keys", _("This is for secrets of your own. A pack has its own."))
        if self.follows is not None and (self.seats or self.group is not None):
            raise invalid("follows", _("A show has the seats and the group of the one it follows."))
        return self


class ShowChange(Body):
    hurry: bool = Field(description=HURRY)


class NewMove(Body):
    version: int = Field(description="The show's, as you saw it.", examples=[4])
    move: MoveName = Field(examples=["consonant"])
    guess: Annotated[str, Field(max_length=400)] | None = Field(
        None, description='A letter, the whole phrase, or for `letters` "CDMA".', examples=["T"]
    )

    @model_validator(mode="after")
    def check_guess(self) -> Self:
        if self.guess is None and self.move not in ("spin", "pass"):
            raise invalid("guess", _("That move needs a guess."))
        if self.guess is not None and self.move in ("spin", "pass"):
            raise invalid("guess", _("That move takes no guess."))
        return self


class ShowQuery(Paging):
    group: Id | None = Field(None, description="List this group's shows, in place of your own.")


class ShowSeat(BaseModel):
    id: str = Field(examples=["t5Gh2mQx8LwC4vNe"])
    name: str = Field(examples=["Gran"])
    computer: Skill | None = Field(examples=[None])
    mine: bool = Field(description="You sit in it, or you are the host and made it.")
    purse: int = Field(description="This round's money.", examples=[1200])
    bank: int = Field(description="What is safe.", examples=[3400])
    no_bankrupt: bool = Field(description=NO_BANKRUPT, examples=[False])
    free_vowels: bool = Field(description=FREE_VOWELS, examples=[False])
    host_only: bool = Field(description=HOST_ONLY, examples=[False])
    team: bool = Field(description="Whether others can join it by its name.")
    players: int = Field(description="How many users sit in it.", examples=[1])
    members: list[str] = Field(description="For the host of a group's show: who those are.")


class Show(View):
    id: str = Field(examples=["s6Rk3bZp9DfH2yUa"])
    code: str = Field(description="For `POST /join`.", examples=["K7WD6HP"])
    version: int = Field(examples=[4])
    language: str = Field(description="Of its phrases.", examples=["en"])
    seats: list[ShowSeat]
    hosting: bool = Field(description="Whether you are its host, who may take any person's turn.")
    group: str | None = Field(examples=[None])
    next: str | None = Field(description="The show that follows it.", examples=[None])
    seconds: Seconds
    hurry: bool = Field(description=HURRY, examples=[False])
    created_at: datetime
    moved_at: datetime
    settles_at: datetime = Field(
        description="Screens act out the `last` move until then. A script need not wait."
    )
    ends_at: datetime | None = Field(description="When the clock takes the turn.", examples=[None])
