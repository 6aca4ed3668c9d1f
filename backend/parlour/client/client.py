"""The client itself: playing, scores, and the way to the rest of the API."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, Self, TypedDict, TypeVar, Unpack, overload

import httpx

from parlour.client.account import Account
from parlour.client.batches import BATCH_SIZE, GuessResults
from parlour.client.bot_runs import StopIfBroken, play_challenge
from parlour.client.bots import Bot, BotPlayer, Listener
from parlour.client.challenge_models import OwnStanding
from parlour.client.challenges import Challenges
from parlour.client.connection import Connection, Resource, normalise_token, path_segment
from parlour.client.dailies import Dailies
from parlour.client.errors import Refused
from parlour.client.groups import Groups
from parlour.client.models import (
    Activity,
    GameInfo,
    Health,
    Leaderboard,
    Model,
    Review,
    Scoreboard,
    ServerInfo,
    SkillPoint,
    SolverMark,
    Standing,
    Status,
)
from parlour.client.packs import Packs
from parlour.client.sessions import Guess, MastermindSession, NumberSession, Session, WheelSession
from parlour.client.shows import Shows

Game = TypeVar("Game", bound=Session)


class Setup(TypedDict, total=False):
    level: str | None
    mode: Literal["classic", "nightmare"] | None
    secret: Guess | None
    pack: str | None
    template: str | None
    language: str | None


class Client(Resource):
    """A Parlour server. With no `token`, the client becomes a guest when it first needs to.

    Reads, and writes that take an Idempotency-Key, are sent again after a dropped connection, a
    429 or a 503: at most `retries` times, with at most `max_wait` seconds of pauses in all.
    The daily puzzles turn at midnight in `time_zone`, which is this machine's unless you say.
    `language` is that of the server's prose. Each game chooses the language of its own phrases.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        timeout: float = 30,
        retries: int = 4,
        max_wait: float = 30,
        transport: httpx.BaseTransport | None = None,
        time_zone: str | None = None,
        language: str | None = None,
    ) -> None:
        super().__init__(
            Connection(url, token, timeout, retries, max_wait, transport, time_zone, language)
        )
        self.account = Account(self._connection)
        self.packs = Packs(self._connection)
        self.challenges = Challenges(self._connection)
        self.groups = Groups(self._connection)
        self.shows = Shows(self._connection)
        self.dailies = Dailies(self._connection)

    @property
    def url(self) -> str:
        return self._connection.url

    @property
    def token(self) -> str | None:
        """Keep it, to come back as the same player. Set it, to play as another."""
        return self._connection.token

    @token.setter
    def token(self, token: str | None) -> None:
        self._connection.token = normalise_token(token)

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    # Playing

    @overload
    def start(self, game: Literal["number"], **setup: Unpack[Setup]) -> NumberSession: ...
    @overload
    def start(self, game: Literal["wheel"], **setup: Unpack[Setup]) -> WheelSession: ...
    @overload
    def start(self, game: Literal["mastermind"], **setup: Unpack[Setup]) -> MastermindSession: ...
    @overload
    def start(self, game: str, **setup: Unpack[Setup]) -> Session: ...
    def start(self, game: str, **setup: Unpack[Setup]) -> Session:
        """Start a game. With a `secret` or the id of a `pack` it is practice, and unranked.

        With `mode="nightmare"` the computer guesses, and `wheel` needs a `template`: "___ _____".
        """
        body = {"game": game, **setup}
        return self._fetch(Session, "POST", "/sessions", body=body, idempotent=True)

    def guess(self, game: Game, guess: Guess, *, version: int | None = None) -> Game:
        """With `version=game.version`, it is refused as `stale_move` if the game has moved on."""
        return self._move(game, "POST", "guesses", {"guess": guess, "version": version})

    def guess_many(
        self, guesses: Iterable[tuple[Session, Guess]], *, check_versions: bool = False
    ) -> list[Session | Refused]:
        """A guess in each of many games, 200 to a request. A refusal is given, and not raised.

        With `check_versions`, one is refused as `stale_move` if its game has moved on.
        """
        items = [
            {"session": game.id, "guess": guess}
            | ({"version": game.version} if check_versions else {})
            for game, guess in guesses
        ]
        return [
            result.unwrap()
            for start in range(0, len(items), BATCH_SIZE)
            for result in self._fetch(
                GuessResults,
                "POST",
                "/guesses",
                body={"guesses": items[start : start + BATCH_SIZE]},
                idempotent=True,
            ).items
        ]

    def hint(self, game: Game) -> Game:
        """The hint is the last of the new game's `hints`."""
        return self._move(game, "POST", "hints")

    def forfeit(self, game: Game) -> Game:
        return self._move(game, "POST", "forfeit")

    def answer(
        self, game: Game, feedback: Model | Mapping[str, Any], *, version: int | None = None
    ) -> Game:
        """Nightmare mode: give the feedback to `game.question`, as a model or a dict."""
        fields = feedback.model_dump() if isinstance(feedback, Model) else dict(feedback)
        return self._move(game, "POST", "answers", {"feedback": fields, "version": version})

    def take_back(self, game: Game, turn: int, *, version: int | None = None) -> Game:
        """Nightmare mode: take back the answer of this turn, counted from 1, and the later ones."""
        return self._move(game, "DELETE", f"answers/{turn:d}", version=version)

    def reveal(self, game: Game, secret: Guess) -> Game:
        """Nightmare mode, after the end: have your secret checked against your answers."""
        return self._move(game, "POST", "reveal", {"secret": secret})

    def review(self, game: Session) -> Review:
        """Grade each turn of a finished classic game."""
        return self._fetch(Review, "GET", f"/sessions/{path_segment(game.id)}/review")

    def _move(
        self, game: Game, method: str, move: str, body: dict[str, Any] | None = None, **query: Any
    ) -> Game:
        path = f"/sessions/{path_segment(game.id)}/{move}"
        return self._fetch(type(game), method, path, query=query, body=body, idempotent=True)

    # Bots

    def run_bot(
        self,
        next_guess: Bot,
        code: str,
        *,
        nickname: str | None = None,
        stop_if_broken: bool = False,
    ) -> OwnStanding:
        """Join a challenge by its code or a personal one, and play every round that is left.

        With `stop_if_broken`, a bot that fails in most of a batch raises `broken_bot`, and leaves
        those games unfinished. It sits out a rate limit or a server's restart.
        """
        challenge = self.challenges.join(code).to_play()
        listener = StopIfBroken() if stop_if_broken else Listener()
        player = BotPlayer(next_guess, self, listener)
        return play_challenge(self.challenges, challenge, nickname, player, listener)

    def play_out(self, next_guess: Bot, games: Iterable[Session]) -> list[Session]:
        """Play games to their ends, in batches. One in which the bot fails is given up."""
        return BotPlayer(next_guess, self, Listener()).play(list(games))

    # Looking back

    def session(self, session_id: str) -> Session:
        """A game of yours as it now stands. `isinstance` tells a type checker which game."""
        return self._fetch(Session, "GET", f"/sessions/{path_segment(session_id)}")

    def sessions(
        self,
        *,
        game: str | None = None,
        status: Status | None = None,
        mode: Literal["classic", "nightmare"] | None = None,
        challenge: str | None = None,
    ) -> Iterator[Session]:
        """Your games, newest first."""
        return self._paginate(
            Session, "/sessions", game=game, status=status, mode=mode, challenge=challenge
        )

    def scores(self, username: str | None = None) -> Scoreboard:
        """Your own, or the ranked scores of any account."""
        if username is None:
            return self._fetch(Scoreboard, "GET", "/users/me/scores")
        path = f"/users/{path_segment(username)}/scores"
        return self._fetch(Scoreboard, "GET", path, public=True)

    def leaderboard(
        self,
        game: str,
        *,
        level: str | None = None,
        period: Literal["all", "week", "day"] = "all",
        bots: bool = False,
        by: Literal["points", "skill"] | None = None,
    ) -> Iterator[Standing]:
        """Best first. People and bots are ranked apart."""
        path = f"/leaderboards/{path_segment(game)}"
        board = {"level": level, "period": period, "bots": bots, "by": by}
        return self._paginate(Standing, path, public=True, **board)

    def solver_mark(self, game: str, *, level: str | None = None) -> SolverMark | None:
        """The skill of Parlour's own solver, where it has one."""
        path, query = f"/leaderboards/{path_segment(game)}", {"by": "skill", "level": level}
        return self._fetch(Leaderboard, "GET", path, query=query, public=True).solver

    def skill_history(self, game: str, *, level: str | None = None) -> Iterator[SkillPoint]:
        """Your skill after each ranked game, newest first."""
        return self._paginate(SkillPoint, f"/users/me/skill/{path_segment(game)}", level=level)

    def activity(self, *, order: Literal["newest", "oldest"] = "newest") -> Iterator[Activity]:
        return self._paginate(Activity, "/users/me/activity", order=order)

    def log_visit(self, kind: str) -> None:
        """Note in your activity that you saw a page: home, rules, credits or analysis."""
        self._send("POST", "/users/me/activity", body={"kind": kind})

    # The server

    def games(self) -> Iterator[GameInfo]:
        """The games on offer, with their rules and levels."""
        return self._paginate(GameInfo, "/games", public=True)

    def server_info(self) -> ServerInfo:
        return self._fetch(ServerInfo, "GET", "/server", public=True)

    def health(self) -> Health:
        """Raises unless the server and its database are well."""
        return self._fetch(Health, "GET", "/health", public=True)
