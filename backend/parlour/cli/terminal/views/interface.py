"""What the terminal needs from each game: how it looks, and how its answers are typed."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from rich.text import Text

from parlour.cli.terminal.screen import Line
from parlour.cli.terminal.words import pluralise
from parlour.client import Session

Game = TypeVar("Game", bound=Session)


class InvalidInput(Exception):
    """What was typed makes no sense here. The message says what would."""


class View(ABC, Generic[Game]):
    guess_prompt: str
    # Where guesses are letters and words, "h" and "quit" cannot be commands.
    guesses_are_words = False

    @abstractmethod
    def board(self, game: Game, width: int) -> list[Line]:
        """The game as it stands, in either mode."""

    def guess(self, guess: Any) -> Text:
        """A guess or a secret."""
        return Text.assemble((str(guess), "bold"))

    def defeat(self, game: Game) -> tuple[str, str]:
        """What a player who has run out of tries is told, and in what style."""
        return "You lost.", "bold red"

    def effort(self, game: Game) -> str:
        """What follows "Solved" or "Lost" in a result to share."""
        guesses = pluralise(len(game.turns), "guess", "guesses")
        return f"in {guesses}" if game.status == "won" else f"after {guesses}"


class NightmareView(View[Game]):
    """The view of a game that has nightmare mode too."""

    # What the player is asked to do before the first answer.
    nightmare_intro: str
    # What to ask before the game can start, if anything.
    template_prompt: str | None = None

    @abstractmethod
    def question(self, game: Game) -> list[Line]:
        """The computer's question, and how to answer it."""

    @abstractmethod
    def read_answer(self, game: Game, typed: str) -> dict[str, Any]:
        """The feedback that the player means. The server says whether it can be true."""

    def read_template(self, typed: str) -> str:
        return typed


AnyView = View[Any]
