"""Playing many games with one function, a move of each in turn."""

import logging
from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from multiprocessing.pool import ThreadPool
from time import perf_counter
from typing import Any, Protocol

from parlour.client import bot_faults
from parlour.client.batches import BATCH_SIZE
from parlour.client.bot_faults import Fault
from parlour.client.errors import ParlourError, Refused
from parlour.client.sessions import Guess, Session

log = logging.getLogger("parlour.client")

# Takes a game that is under way, and returns a guess.
Bot = Callable[[Any], object]

MAX_KINDS_EXPLAINED = 3
# A reply that cannot be read costs a person nothing, so a bot too is asked again in each turn.
MORE_TRIES = 3
# A slow bot's guesses are sent this often, so that stopping it wastes little of its thinking.
SEND_EVERY_SECONDS = 1.0
# Only what is the bot's own doing may cost it a game.
BOTS_OWN_DOING = ("invalid_guess", "already_tried")
MOVED_ELSEWHERE = ("stale_move", "game_over")


class GameHost(Protocol):
    """A `Client`, or whatever keeps the games in its place."""

    def guess_many(
        self, guesses: Iterable[tuple[Session, Guess]], *, check_versions: bool
    ) -> list[Session | Refused]: ...
    def forfeit(self, game: Session) -> Session: ...
    def session(self, session_id: str) -> Session: ...


class Listener:
    """Hears how a bot is doing. This one logs what its author must know."""

    def finished(self, game: Session, fault: Fault | None) -> None:
        pass

    def explain(self, lines: list[str]) -> None:
        log.warning("The bot lost a game by an error. %s", "\n".join(lines))

    def waiting(self, error: ParlourError, seconds: float) -> None:
        log.warning("%s Waiting %.0f s.", bot_faults.one_line(error.detail), seconds)

    def seems_broken(self, fault: Fault, failed: int, played: int) -> None:
        """It failed in most of a batch. Raising here leaves those games as they are."""


class BotPlayer:
    def __init__(self, bot: Bot, host: GameHost, listener: Listener, jobs: int = 1) -> None:
        self._bot = bot
        self._jobs = jobs
        self._host = host
        self._listener = listener
        self.faults: Counter[object] = Counter()
        self.refused: Counter[str] = Counter()  # replies, by their game's id
        self.moves = 0
        self.seconds = 0.0  # inside the bot

    def play(self, games: Sequence[Session]) -> list[Session]:
        """Play them to their ends. One in which the bot fails is given up, so none can loop."""
        latest = {game.id: game for game in games}
        for game in games:
            if game.status != "playing":
                self._listener.finished(game, None)
        waiting = deque(game for game in games if game.status == "playing")
        played = len(waiting)
        failed: list[tuple[Session, Fault]] = []
        while waiting:
            for game, fault in self._move(waiting):
                latest[game.id] = game
                if fault and fault.trace is None:
                    self.refused[game.id] += 1
                    if len(game.refusals) < MORE_TRIES:
                        refusals = [*game.refusals, fault.reason]
                        waiting.append(game.model_copy(update={"refusals": refusals}))
                        continue
                if fault:
                    failed.append((game, fault))
                elif game.status == "playing":
                    waiting.append(game)
                else:
                    self._listener.finished(game, None)
        if 2 * len(failed) > played:
            self._listener.seems_broken(failed[0][1], len(failed), played)
        for game, fault in failed:
            latest[game.id] = self._give_up(game, fault)
        return [latest[game.id] for game in games]

    def _move(self, waiting: deque[Session]) -> list[tuple[Session, Fault | None]]:
        """One request's worth of moves, in the games that have waited longest."""
        outcomes: list[tuple[Session, Fault | None]] = []
        guesses: list[tuple[Session, Guess]] = []
        send_at = self.seconds + SEND_EVERY_SECONDS
        # Several for each job, so that one slow call seldom leaves the others idle.
        at_once = 1 if self._jobs == 1 else 4 * self._jobs
        while waiting and len(guesses) < BATCH_SIZE and self.seconds < send_at:
            count = min(at_once, len(waiting), BATCH_SIZE - len(guesses))
            games = [waiting.popleft() for _ in range(count)]
            for game, (guess, seconds) in zip(games, self._ask_all(games), strict=True):
                self.seconds += seconds
                self.moves += 1
                if isinstance(guess, Fault):
                    outcomes.append((game, guess))
                else:
                    guesses.append((game, guess))
        # Unchecked, a second run with the same code would spend a try on each move of the first.
        results = self._host.guess_many(guesses, check_versions=True)
        for (game, guess), result in zip(guesses, results, strict=True):
            if isinstance(result, Refused):
                outcomes.append(self._refused(game, guess, result))
            else:
                outcomes.append((result, None))
        return outcomes

    def _ask_all(self, games: list[Session]) -> list[tuple[Guess | Fault, float]]:
        if len(games) == 1:
            return [self._ask(games[0])]
        # Unlike a ThreadPoolExecutor's, its threads do not hold up Ctrl-C while a call hangs.
        with ThreadPool(min(self._jobs, len(games))) as threads:
            return threads.map(self._ask, games, chunksize=1)

    def _ask(self, game: Session) -> tuple[Guess | Fault, float]:
        """Its reply, and the seconds that it took."""
        began = perf_counter()
        try:
            returned = self._bot(game)
        except (Exception, SystemExit) as error:
            return bot_faults.raised(error), perf_counter() - began
        seconds = perf_counter() - began
        try:
            guess = bot_faults.read_guess(returned)
        except bot_faults.NotAGuess:
            return bot_faults.returned_nonsense(returned), seconds
        if bot_faults.is_a_sentence(guess, game):
            return bot_faults.returned_a_sentence(guess), seconds
        return guess, seconds

    def _refused(
        self, game: Session, guess: Guess, refusal: Refused
    ) -> tuple[Session, Fault | None]:
        if refusal.code in MOVED_ELSEWHERE:
            return self._host.session(game.id), None
        if refusal.code not in BOTS_OWN_DOING:
            raise refusal
        return game, bot_faults.was_refused(guess, refusal)

    def _give_up(self, game: Session, fault: Fault) -> Session:
        try:
            game = self._host.forfeit(game)
        except Refused as refusal:
            if refusal.code != "game_over":
                raise
            game = self._host.session(game.id)
        if fault.kind not in self.faults and len(self.faults) < MAX_KINDS_EXPLAINED:
            self._listener.explain(bot_faults.explain(fault, game))
        self.faults[fault.kind] += 1
        self._listener.finished(game, fault)
        return game
