"""Games with no server: the server's own moves, shown as the client's own models."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random

from pydantic_core import to_jsonable_python

from parlour.client import Guess, Refused, Session
from parlour.errors import Refusal
from parlour.features.sessions import moves
from parlour.features.sessions.moves import Position


@dataclass
class OfflineGame:
    round: int
    position: Position
    created_at: datetime
    version: int = 0


class OfflineGames:
    """Stands in for a `Client`. Its games look like the rounds of a challenge."""

    def __init__(self) -> None:
        self._games: dict[str, OfflineGame] = {}
        self._remarks = Random(0)

    def start(self, openings: Iterable[Position], first: int) -> list[Session]:
        """A new batch, in place of the last."""
        now = datetime.now(UTC)
        self._games = {
            f"round-{number}": OfflineGame(number, opening, now)
            for number, opening in enumerate(openings, first)
        }
        return list(map(self.session, self._games))

    def position(self, game: Session) -> Position:
        return self._games[game.id].position

    def guess_many(
        self, guesses: Iterable[tuple[Session, Guess]], *, check_versions: bool = False
    ) -> list[Session | Refused]:
        """Nobody else moves these games, so no version is ever stale."""
        return [self._guess(game, guess) for game, guess in guesses]

    def forfeit(self, game: Session) -> Session:
        return self._move_to(game, moves.forfeit(self.position(game)))

    def session(self, session_id: str) -> Session:
        """It shares nothing with the position, so a bot may do as it likes to it."""
        game = self._games[session_id]
        position, play = game.position, game.position.play
        ended = position.status != "playing"
        shown = {
            "id": session_id,
            "game": position.game.name,
            "level": position.level.name,
            "mode": position.mode,
            "status": position.status,
            "ranked": False,
            "tries_left": position.tries_left,
            "hints_left": position.hints_left,
            "board": position.game.board(play),
            "turns": play.turns,
            "hints": play.hints,
            "question": None,
            "secret": position.secret if ended else None,
            "score": 0 if ended else None,
            "squares": position.squares,
            "challenge": "compare",
            "round": game.round,
            "points": position.points if ended else None,
            "pack": None,
            "revealed": False,
            "version": game.version,
        }
        times = {"created_at": game.created_at, "finished_at": datetime.now(UTC) if ended else None}
        return Session.model_validate(to_jsonable_python(shown) | times)

    def _guess(self, game: Session, guess: Guess) -> Session | Refused:
        try:
            return self._move_to(game, moves.guess(self.position(game), guess, self._remarks))
        except Refusal as refusal:
            return Refused(refusal.code, refusal.detail)

    def _move_to(self, game: Session, position: Position) -> Session:
        kept = self._games[game.id]
        kept.position = position
        kept.version += 1
        return self.session(game.id)
