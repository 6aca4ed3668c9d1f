"""Parlour's API from Python. Importing this does not load the server.

    with Client("http://localhost:8000") as parlour:
        game = parlour.start("number")
        while game.status == "playing":
            game = parlour.guess(game, (game.board.low + game.board.high) // 2)

The names imported here are public. The modules that hold them are not.
"""

from parlour.client.account import Export as Export
from parlour.client.challenge_models import (
    Challenge as Challenge,
    ChallengeEntry as ChallengeEntry,
    ChallengePlayer as ChallengePlayer,
    ChallengeProgress as ChallengeProgress,
    ChallengeResult as ChallengeResult,
    CurrentGame as CurrentGame,
    ExportedChallenge as ExportedChallenge,
    Group as Group,
    Invitation as Invitation,
    LiveGame as LiveGame,
    LiveRound as LiveRound,
    OwnStanding as OwnStanding,
    PlayerStanding as PlayerStanding,
    ReportedGame as ReportedGame,
    Retry as Retry,
    RoundSecret as RoundSecret,
    StandingsEvent as StandingsEvent,
)
from parlour.client.client import Client as Client
from parlour.client.dailies import (
    DailyCalendar as DailyCalendar,
    DailyGame as DailyGame,
    DailyRecord as DailyRecord,
    DailyStreak as DailyStreak,
    DailySummary as DailySummary,
    WeekDay as WeekDay,
    WeekGame as WeekGame,
    WeekRow as WeekRow,
)
from parlour.client.errors import (
    ConnectionFailed as ConnectionFailed,
    ParlourError as ParlourError,
    Refused as Refused,
    ResponseError as ResponseError,
    ServerError as ServerError,
)
from parlour.client.groups import (
    AddedMembers as AddedMembers,
    ChallengeMarks as ChallengeMarks,
    ExportedGroup as ExportedGroup,
    HardWord as HardWord,
    Member as Member,
    MemberMarks as MemberMarks,
    PracticeWord as PracticeWord,
)
from parlour.client.models import (
    Activity as Activity,
    ApiToken as ApiToken,
    DeviceCode as DeviceCode,
    Doubt as Doubt,
    ExportedPack as ExportedPack,
    FieldError as FieldError,
    GameInfo as GameInfo,
    Health as Health,
    IssuedToken as IssuedToken,
    LanguageInfo as LanguageInfo,
    Leaderboard as Leaderboard,
    LeftOut as LeftOut,
    LeftOutColumn as LeftOutColumn,
    LeftOutLine as LeftOutLine,
    LevelInfo as LevelInfo,
    NameList as NameList,
    Pack as Pack,
    PackContents as PackContents,
    PackPhrase as PackPhrase,
    PhraseList as PhraseList,
    Review as Review,
    ReviewStep as ReviewStep,
    Score as Score,
    Scoreboard as Scoreboard,
    ServerInfo as ServerInfo,
    SkillPoint as SkillPoint,
    SkippedLine as SkippedLine,
    SolverMark as SolverMark,
    Standing as Standing,
    Totals as Totals,
    TurnReview as TurnReview,
    UploadedPack as UploadedPack,
    User as User,
)
from parlour.client.sessions import (
    Guess as Guess,
    MastermindBoard as MastermindBoard,
    MastermindFeedback as MastermindFeedback,
    MastermindHint as MastermindHint,
    MastermindSession as MastermindSession,
    MastermindTurn as MastermindTurn,
    NumberBoard as NumberBoard,
    NumberFeedback as NumberFeedback,
    NumberHint as NumberHint,
    NumberSession as NumberSession,
    NumberTurn as NumberTurn,
    Remark as Remark,
    Session as Session,
    Turn as Turn,
    WheelBoard as WheelBoard,
    WheelFeedback as WheelFeedback,
    WheelHint as WheelHint,
    WheelSession as WheelSession,
    WheelSyllable as WheelSyllable,
    WheelTurn as WheelTurn,
)
from parlour.client.show_models import (
    LastMove as LastMove,
    Show as Show,
    ShowSeat as ShowSeat,
    Solved as Solved,
    Wedge as Wedge,
)
