"""What both modes share: the board on the screen, the prompt, and the commands."""

from abc import ABC, abstractmethod

from rich.text import Text

from parlour.cli.terminal.screen import Line, Screen
from parlour.cli.terminal.views import VIEWS
from parlour.cli.terminal.views.interface import InvalidInput
from parlour.cli.terminal.words import day_in_words, pluralise
from parlour.client import Client, GameInfo, Refused, Session


class Quit(Exception):
    """The player has asked to stop for now."""


def caption(game: Session) -> str:
    if game.daily:
        return f"daily of {day_in_words(game.daily)}"
    if game.challenge:
        return f"{game.level}, challenge"
    if game.mode == "nightmare":
        return f"{game.level}, nightmare"
    return game.level if game.ranked else f"{game.level}, unranked"


class GameLoop(ABC):
    """One game being played. A subclass for each mode says what is asked and what a reply does."""

    def __init__(
        self, client: Client, screen: Screen, info: GameInfo, game: Session, occasion: str = ""
    ) -> None:
        self.client = client
        self.screen = screen
        self.info = info
        self.game = game
        self.occasion = occasion
        self.view = VIEWS[game.game]

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def introduction(self) -> str: ...

    @abstractmethod
    def prompt_lines(self) -> tuple[list[Line], str]:
        """The lines under the board, and the prompt."""

    @abstractmethod
    def handle_input(self, typed: str) -> list[Line]:
        """Make the move that was typed, and give the messages to show."""

    @abstractmethod
    def ending(self) -> list[Line]: ...

    def run(self, messages: list[Line]) -> None:
        with self.screen.alternate_screen():
            while not self.is_over:
                lines, prompt = self.prompt_lines()
                self.screen.draw([*self._board(), *_after_blank_line(messages), "", *lines])
                messages = self._respond(self.screen.ask(prompt))
        self.screen.draw([*self._board(), *_after_blank_line(messages), "", *self.ending()])

    def run_command(self, command: str) -> list[Line]:
        """The commands of both modes."""
        if command in ("q", "quit", "exit"):
            raise Quit
        if command != "giveup":
            raise InvalidInput("I do not know that command.")
        self.game = self.client.forfeit(self.game)
        return []

    def _respond(self, typed: str) -> list[Line]:
        try:
            return self.handle_input(typed)
        except InvalidInput as error:
            return [Text(str(error), "red")]
        except Refused as refusal:
            # The game may have moved on in another window. If it is gone, this raises.
            self.game = self.client.session(self.game.id)
            return [Text(refusal.detail, "red"), *self._undo_advice(refusal.conflicts)]

    def _undo_advice(self, conflicts: list[int]) -> list[Line]:
        # An answer that was refused is among the conflicts, but never became a turn.
        stored = [number for number in conflicts if number <= len(self.game.turns)]
        if not stored:
            return []
        return [Text(f"If you slipped earlier, /undo {stored[0]} goes back to that turn.", "red")]

    def _board(self) -> list[Line]:
        game = self.game
        facts = [caption(game)]
        if game.status == "playing":
            facts.append(pluralise(game.tries_left, "try", "tries") + " left")
        title = Text.assemble((self.info.title, "bold cyan"), *(f" · {fact}" for fact in facts))
        is_new = game.status == "playing" and not game.turns
        introduction = [self.introduction()] if is_new else []
        occasion = [Text(self.occasion, "bold")] if self.occasion else []
        return [*occasion, title, *introduction, "", *self.view.board(game, self.screen.width)]


def _after_blank_line(lines: list[Line]) -> list[Line]:
    return ["", *lines] if lines else []
