from datetime import datetime

from pydantic import BaseModel, Field

from parlour.accounts.schemas import ApiToken, User
from parlour.activity.schemas import Activity
from parlour.challenges.result_schemas import ChallengeEntry
from parlour.challenges.schemas import Challenge, ChallengePlayer
from parlour.packs.schemas import LeftOut, Pack, PackPhrase
from parlour.scores.schemas import Scoreboard
from parlour.sessions.schemas import AnyGuess, GameSession


class ExportedPack(Pack):
    phrases: list[PackPhrase]
    left_out: LeftOut


class ExportedChallenge(Challenge):
    secret: AnyGuess | None = Field(description="The first of `secrets`.")
    secrets: list[AnyGuess | None] = Field(
        description="Null for a round that you could still play. Empty if they are separate."
    )
    roster: list[ChallengePlayer]


class Export(BaseModel):
    exported_at: datetime
    user: User
    tokens: list[ApiToken]
    scores: Scoreboard
    sessions: list[GameSession]
    nicknames: dict[str, str] = Field(description="The names you gave, by game session id.")
    activity: list[Activity]
    packs: list[ExportedPack]
    challenges: list[ExportedChallenge]
    entries: list[ChallengeEntry] = Field(description="The challenges that you have entered.")
