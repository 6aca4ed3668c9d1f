"""`parlour bot run`."""

import sys
from contextlib import ExitStack, redirect_stdout
from pathlib import Path

import typer

from parlour.cli.bots.figures import mean_and_error
from parlour.cli.bots.loading import CannotLoad, loaded_bot, place_in
from parlour.cli.bots.progress import ProgressBar
from parlour.cli.common import INTERRUPTED, fail
from parlour.cli.prompts import interruptible
from parlour.cli.terminal.connection import Server, connect, join, server_of_link
from parlour.cli.terminal.options import LINK
from parlour.cli.terminal.screen import Screen, printable
from parlour.client import Challenge, OwnStanding, ParlourError
from parlour.client.bot_faults import Fault
from parlour.client.bot_runs import play_challenge
from parlour.client.bots import BotPlayer

GO_ON = "Run the same command again to go on."


class RunProgress(ProgressBar):
    def __init__(self, file: Path, rounds: int, stop_if_broken: bool | None) -> None:
        super().__init__(str(file), rounds)
        self._stop_if_broken = stop_if_broken

    def seems_broken(self, fault: Fault, failed: int, played: int) -> None:
        if self._stop_if_broken is False:
            return
        self.tell(f"{self.name} failed in {failed} of {played} games, which are not lost yet.")
        self.tell(*(f"  {line}" for line in fault.lines()), "")
        if self._stop_if_broken or not self._agrees_to_lose():
            raise ParlourError("broken_bot", f"Those games are waiting. Mend the bot. {GO_ON}")
        self._stop_if_broken = False

    def _agrees_to_lose(self) -> bool:
        with self.hidden(), interruptible():
            return typer.confirm("Lose them, and every other game in which it fails?", err=True)


def run_bot(
    file: Path,
    code: str,
    nickname: str | None,
    stop_if_broken: bool | None,
    jobs: int,
    url: str | None,
    token: str | None,
) -> None:
    if (link := LINK.fullmatch(code)) and link["page"] == "join":
        code, url = link["name"], server_of_link(link["server"], url, token)
    screen = Screen()
    try:
        with ExitStack() as stack:
            server = stack.enter_context(connect(url))
            try:
                with redirect_stdout(sys.stderr):
                    bot = stack.enter_context(loaded_bot(file))
            except CannotLoad as reason:
                fail(printable(f"{file} cannot be loaded. {reason}"))
            challenge = _join(server, code, token, screen)
            # Nobody may be there to ask, and a live round would not wait for the answer.
            can_ask = sys.stdin.isatty() and sys.stderr.isatty() and challenge.pace != "live"
            if stop_if_broken is None and not can_ask:
                stop_if_broken = False
            progress = RunProgress(file, challenge.rounds, stop_if_broken)
            player = BotPlayer(bot, server.client, progress, jobs)
            _play(server, challenge, nickname, player, progress, screen)
    except KeyboardInterrupt as stop:
        typer.echo(printable(f"Stopped{place_in(file, stop)}. {GO_ON}"), err=True)
        raise typer.Exit(INTERRUPTED) from None


def _join(server: Server, code: str, token: str | None, screen: Screen) -> Challenge:
    challenge = join(server, code, token, screen)
    rounds = "1 round" if challenge.rounds == 1 else f"{challenge.rounds:,} rounds"
    screen.print(
        f"{challenge.title or 'A challenge'}: {rounds} of {challenge.game}, {challenge.level}."
    )
    if challenge.pace == "live" and challenge.status == "open":
        screen.print("It is live: the bot plays each round as it opens.")
    return challenge


def _play(
    server: Server,
    challenge: Challenge,
    nickname: str | None,
    player: BotPlayer,
    progress: RunProgress,
    screen: Screen,
) -> None:
    challenges = server.client.challenges
    try:
        with progress.showing():
            standing = play_challenge(challenges, challenge, nickname, player, progress)
    except ParlourError as error:
        if error.code == "challenge_closed" and (so_far := challenges.my_standing(challenge.id)):
            _print_standing(screen, so_far, challenge)
        if error.code == "connection_failed":
            fail(printable(f"{error.detail} {GO_ON}"))
        raise
    if not player.moves and standing.played + standing.late:
        screen.print("Every round had been played already.")
    if refused := player.refused.total():
        screen.print(f"Replies that were refused in this run: {refused:,}.")
    if errors := player.faults.total():
        screen.print(f"Games lost by an error in this run: {errors:,}.")
    _print_standing(screen, standing, challenge)


def _print_standing(screen: Screen, standing: OwnStanding, challenge: Challenge) -> None:
    mean, error = standing.mean_tries, standing.mean_tries_error
    row = {
        "player": standing.name,
        # As in the browser: a place would tell how the others did.
        **({} if challenge.private else {">place": str(standing.place or "-")}),
        ">points": f"{standing.points:,}",
        ">wins": f"{standing.won}/{standing.played}",
        ">mean tries": "-" if mean is None else mean_and_error(mean, error),
    }
    screen.table(list(row), [list(row.values())])
    if standing.late:
        screen.print(f"Games that ended too late to count: {standing.late:,}.")
    if unplayed := challenge.rounds - standing.played - standing.late:
        screen.print(f"Rounds not finished: {unplayed:,}.")
