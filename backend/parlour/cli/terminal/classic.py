"""Classic mode: the player guesses."""

from rich.text import Text

from parlour.cli.terminal.game_loop import GameLoop
from parlour.cli.terminal.screen import Line
from parlour.cli.terminal.words import pluralise

BARE_COMMANDS = ("h", "hint", "q", "quit", "exit", "giveup")


class ClassicLoop(GameLoop):
    @property
    def is_over(self) -> bool:
        return self.game.status != "playing"

    def introduction(self) -> str:
        own = (level.rules for level in self.info.levels if level.level == self.game.level)
        return next(own, None) or self.info.rules

    def prompt_lines(self) -> tuple[list[Line], str]:
        keys = "?" if self.view.guesses_are_words else "h or ?"
        hints = (
            f"{keys} for a hint ({self.game.hints_left} left) · " if self.game.hints_left else ""
        )
        return [Text(f"{hints}/giveup · /quit for now", "dim")], self.view.guess_prompt

    def handle_input(self, typed: str) -> list[Line]:
        is_bare_command = not self.view.guesses_are_words and typed.lower() in BARE_COMMANDS
        if typed == "?" or typed.startswith("/") or is_bare_command:
            return self.run_command(typed.lower().removeprefix("/"))
        if not typed:
            return []
        self.game = self.client.guess(self.game, typed, version=self.game.version)
        remark = self.game.turns[-1].remark
        return [Text(remark.text, "italic yellow")] if remark else []

    def run_command(self, command: str) -> list[Line]:
        if command not in ("?", "h", "hint"):
            return super().run_command(command)
        self.game = self.client.hint(self.game)
        return []

    def ending(self) -> list[Line]:
        game = self.game
        verdict = {
            "won": ("You won!", "bold green"),
            "forfeited": ("You gave up.", "bold"),
        }.get(game.status, self.view.defeat(game))
        lines: list[Line] = [Text.assemble(verdict, " The secret: ", self.view.guess(game.secret))]
        if game.score:
            lines.append(f"That scores {pluralise(game.score, 'point', 'points')}.")
        elif game.late and not game.daily:
            lines.append("It ended too late to count.")
        elif game.points and not game.daily:
            lines.append(f"That earns {pluralise(game.points, 'point', 'points')}.")
        return lines
