from datetime import datetime

from pydantic import BaseModel, Field

from parlour.features.accounts.schemas import ApiToken, User
from parlour.features.activity.schemas import Activity
from parlour.features.challenges.player_schemas import ChallengePlayer
from parlour.features.challenges.schemas import Challenge
from parlour.features.challenges.standing_schemas import ChallengeEntry
from parlour.features.groups.schemas import MemberMarks
from parlour.features.lists.schemas import LeftOut, PackPhrase
from parlour.features.memberships.schemas import Group, Member
from parlour.features.packs.schemas import Pack
from parlour.features.scores.schemas import Scoreboard
from parlour.features.sessions.schemas import AnyGuess, GameSession
from parlour.features.shows.schemas import Show


class ExportedPack(Pack):
    phrases: list[PackPhrase]
    left_out: LeftOut


class ExportedChallenge(Challenge):
    secret: AnyGuess | None = Field(description="The first of `secrets`.")
    secrets: list[AnyGuess | None] = Field(
        description="Null for a round that you could still play. Empty if they are separate."
    )
    roster: list[ChallengePlayer]


class ExportedGroup(Group):
    members: list[Member] = Field(description="All, if the group is yours, and otherwise you.")
    marks: list[MemberMarks] = Field(description="Theirs.")


class Export(BaseModel):
    exported_at: datetime
    user: User
    tokens: list[ApiToken]
    scores: Scoreboard
    sessions: list[GameSession]
    nicknames: dict[str, str] = Field(
        description="Your nicknames in challenges, by game session id."
    )
    activity: list[Activity]
    packs: list[ExportedPack]
    challenges: list[ExportedChallenge]
    entries: list[ChallengeEntry] = Field(description="The challenges that you have entered.")
    groups: list[ExportedGroup]
    shows: list[Show] = Field(description="Those that you hosted or had a seat in.")
