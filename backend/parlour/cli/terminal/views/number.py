"""The number game: the guesses so far, and the range that is left."""

from typing import Any

from rich.text import Text

from parlour.cli.terminal.screen import Line
from parlour.cli.terminal.views.interface import InvalidInput, NightmareView
from parlour.client import NumberSession

VERDICTS = {
    "too_low": ("too low", "cyan"),
    "too_high": ("too high", "magenta"),
    "correct": ("correct", "bold green"),
}
# The player speaks of their own number, and the API of the guess.
ANSWERS = {
    "too_low": ("h", "higher", "+", ">", "too low", "too_low"),
    "too_high": ("l", "lower", "-", "<", "too high", "too_high"),
    "correct": ("y", "yes", "=", "c", "correct"),
}
HOW_TO_ANSWER = "Type h if yours is higher, l if it is lower, or y for yes."
NUMBERS_IN_A_CELL = 2
CELLS = 50


class NumberView(NightmareView[NumberSession]):
    guess_prompt = "Your guess:"
    nightmare_intro = "Think of a number in this range, and keep it to yourself."

    def board(self, game: NumberSession, width: int) -> list[Line]:
        lines: list[Line] = []
        for played in range(len(game.turns) + 1):
            if played:
                lines.append(self._turn(game, played))
            lines += [
                Text(f"    Hint: it is from {hint.low} to {hint.high}.", "yellow")
                for hint in game.hints
                if hint.after_turn == played
            ]
        if game.status != "playing":
            return lines
        return [*lines, *([""] if lines else []), _range(game.board.low, game.board.high)]

    def _turn(self, game: NumberSession, number: int) -> Text:
        turn = game.turns[number - 1]
        verdict = VERDICTS[turn.feedback.result]
        return Text.assemble((f"{number:>2}  ", "dim"), (f"{turn.guess:>3}  ", "bold"), verdict)

    def question(self, game: NumberSession) -> list[Line]:
        return [Text(f"Is it {game.question}?", "bold"), HOW_TO_ANSWER]

    def read_answer(self, game: NumberSession, typed: str) -> dict[str, Any]:
        for result, words in ANSWERS.items():
            if typed.lower() in words:
                return {"result": result}
        raise InvalidInput("I did not catch that.")


def _range(low: int, high: int) -> Text:
    first, last = (low - 1) // NUMBERS_IN_A_CELL, (high - 1) // NUMBERS_IN_A_CELL
    return Text.assemble(
        ("·" * first, "dim"),
        ("█" * (last - first + 1), "green"),
        ("·" * (CELLS - last - 1), "dim"),
        (f"  {low} to {high}" if low < high else f"  only {low}", "bold"),
    )
