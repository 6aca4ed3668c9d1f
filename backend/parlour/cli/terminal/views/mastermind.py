"""Mastermind: rows of pegs. Each peg bears its initial, so it reads without colour too."""

import re
from collections.abc import Sequence
from typing import Any

from rich.text import Text

from parlour.cli.terminal.screen import Line
from parlour.cli.terminal.views.interface import InvalidInput, NightmareView
from parlour.client import MastermindSession

PEG_STYLES = {
    "red": "bright_white on red3",
    "green": "grey0 on green3",
    "blue": "bright_white on dodger_blue2",
    "yellow": "grey0 on yellow1",
    "cyan": "grey0 on cyan1",
    "magenta": "bright_white on magenta3",
    "orange": "grey0 on dark_orange",
    "white": "grey0 on grey93",
}
HOW_TO_ANSWER = "Type two counts, such as 1 2: pegs in place, then misplaced."


class MastermindView(NightmareView[MastermindSession]):
    guess_prompt = "Your code:"
    nightmare_intro = (
        "Think of a code of these colours, repeats allowed. It helps to write it down."
    )

    def board(self, game: MastermindSession, width: int) -> list[Line]:
        lines: list[Line] = [self._turn(game, turn.number) for turn in game.turns]
        if game.status != "playing":
            return lines
        if game.mode == "classic":
            hinted = {hint.position: _peg(hint.colour) for hint in game.hints}
            holes = [hinted.get(index, Text(" · ", "dim")) for index in range(game.board.pegs)]
            label = Text("  hinted" if hinted else "", "yellow")
            lines.append(Text.assemble("    ", Text(" ").join(holes), label))
        palette = Text(" ").join(
            Text.assemble((colour[0], _paint(colour)), colour[1:]) for colour in game.board.colours
        )
        lines.append(Text.assemble(f"{game.board.pegs} pegs, by initial: ", palette))
        return lines

    def _turn(self, game: MastermindSession, number: int) -> Text:
        turn = game.turns[number - 1]
        exact, partial = turn.feedback.exact, turn.feedback.partial
        return Text.assemble(
            (f"{number:>2}  ", "dim"),
            self.guess(turn.guess),
            "  ",
            ("●" * exact, "green"),
            ("○" * partial, "yellow"),
            ("·" * (game.board.pegs - exact - partial), "dim"),
            f"  {exact} in place, {partial} misplaced",
        )

    def guess(self, guess: Sequence[str]) -> Text:
        return Text(" ").join(map(_peg, guess))

    def question(self, game: MastermindSession) -> list[Line]:
        code = self.guess(game.question or ())
        return [Text.assemble(("Is it ", "bold"), code, (" ?", "bold")), HOW_TO_ANSWER]

    def read_answer(self, game: MastermindSession, typed: str) -> dict[str, Any]:
        counts = re.fullmatch(r"(\d)[\s,]*(\d)", typed)
        if not counts:
            raise InvalidInput("That is not two counts.")
        return {"exact": int(counts[1]), "partial": int(counts[2])}


def _paint(colour: str) -> str:
    return f"bold {PEG_STYLES.get(colour, 'reverse')}"


def _peg(colour: str) -> Text:
    return Text.assemble((f" {colour[:1].upper()} ", _paint(colour)))
