"""Nightmare mode: the computer guesses, and the player answers."""

import re

from rich.text import Text

from parlour.cli.terminal.game_loop import GameLoop
from parlour.cli.terminal.screen import Line
from parlour.cli.terminal.views import nightmare_view
from parlour.cli.terminal.views.interface import InvalidInput
from parlour.cli.terminal.words import pluralise

BARE_COMMANDS = re.compile(r"(u|undo)\s*\d*|q|quit|exit|giveup")


class NightmareLoop(GameLoop):
    keeps_secret = False

    @property
    def is_caught(self) -> bool:
        return any(turn.remark and turn.remark.kind == "untrue" for turn in self.game.turns)

    @property
    def awaits_reveal(self) -> bool:
        unchecked = self.game.status == "won" and not self.game.revealed
        return (unchecked or self.is_caught) and not self.keeps_secret

    @property
    def is_over(self) -> bool:
        return self.game.status != "playing" and not self.awaits_reveal

    def introduction(self) -> str:
        return nightmare_view(self.game.game).nightmare_intro

    def prompt_lines(self) -> tuple[list[Line], str]:
        if self.is_caught:
            return [
                Text("As it stands, you lose. If you mistyped your secret, type it again.", "bold"),
                Text("Enter accepts the loss · /undo [TURN]", "dim"),
            ], "Your secret:"
        if self.awaits_reveal:
            return [
                Text(
                    "I am out of tries. Tell me your secret, and I will check your answers.", "bold"
                ),
                Text("Enter keeps it to yourself · /undo [TURN]", "dim"),
            ], "Your secret:"
        undo = "/undo [TURN] · " if self.game.turns else ""
        commands = Text(f"{undo}/giveup · /quit for now", "dim")
        return [*nightmare_view(self.game.game).question(self.game), commands], "Your answer:"

    def handle_input(self, typed: str) -> list[Line]:
        # A secret may be any word at all.
        is_bare_command = not self.awaits_reveal and BARE_COMMANDS.fullmatch(typed.lower())
        if typed.startswith("/") or is_bare_command:
            return self.run_command(typed.lower().removeprefix("/"))
        if not self.awaits_reveal:
            feedback = nightmare_view(self.game.game).read_answer(self.game, typed)
            self.game = self.client.answer(self.game, feedback, version=self.game.version)
        elif typed:
            self.game = self.client.reveal(self.game, typed)
        else:
            self.keeps_secret = True
        return []

    def run_command(self, command: str) -> list[Line]:
        undo = re.fullmatch(r"(?:u|undo)\s*(\d{0,4})", command)
        if not undo:
            return super().run_command(command)
        if not self.game.turns:
            raise InvalidInput("There is no answer to take back.")
        turn = int(undo[1] or len(self.game.turns))
        self.game = self.client.take_back(self.game, turn, version=self.game.version)
        return [Text(f"Back to turn {turn}.", "yellow")]

    def ending(self) -> list[Line]:
        game = self.game
        if game.status == "forfeited":
            return [Text("You gave up.", "bold")]
        if self.is_caught:
            verdict = "Not every answer was true, so you lost."
            told = self.view.guess(game.secret)
            return [Text.assemble((verdict, "bold red"), " The secret that you told me: ", told)]
        if game.status == "lost":
            verdict = f"I found it in {pluralise(len(game.turns), 'turn', 'turns')}, so you lost."
            return [
                Text.assemble((verdict, "bold red"), " Your secret: ", self.view.guess(game.secret))
            ]
        if not game.revealed:
            return [Text.assemble(("You won!", "bold green"), " I shall have to take your word.")]
        secret = self.view.guess(game.secret)
        return [Text.assemble(("You won!", "bold green"), " Every answer was true of ", secret)]
