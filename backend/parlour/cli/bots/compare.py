"""`parlour bot compare`."""

import random
from collections.abc import Iterable
from contextlib import chdir
from pathlib import Path
from typing import Literal

import numpy
import typer

from parlour.cli.bots.deals import Deals
from parlour.cli.bots.figures import BotResult, PlayedGame, print_histogram, print_table
from parlour.cli.bots.loading import CannotLoad, loaded_bot, place_in
from parlour.cli.bots.offline import OfflineGames
from parlour.cli.bots.progress import ProgressBar
from parlour.cli.common import INTERRUPTED, fail
from parlour.cli.terminal.screen import Screen, printable
from parlour.client import Session
from parlour.client.batches import BATCH_SIZE
from parlour.client.bot_faults import Fault
from parlour.client.bots import Bot, BotPlayer
from parlour.kit.spreadsheets import csv_lines
from parlour.solvers import SOLVERS

SOLVER_NAME = "Parlour's solver"


class Recorder(ProgressBar):
    def __init__(self, name: str, deals: Deals) -> None:
        super().__init__(name, len(deals.openings))
        self.errors: dict[str, str] = {}

    def finished(self, game: Session, fault: Fault | None) -> None:
        super().finished(game, fault)
        if fault:
            self.errors[game.id] = fault.lines()[0]


def compare_bots(
    files: list[Path],
    deals: Deals,
    seed: int,
    with_solver: bool,
    csv_file: Path | None,
    phrase_file: Path | None,
    jobs: int,
) -> None:
    screen = Screen()
    for file in files:  # A slip in the last name should not come to light after the first has run.
        if not file.is_file():
            fail(printable(f"{file} is not a file."))
    if csv_file:
        if csv_file.suffix == ".py" or _is_among(csv_file, [*files, phrase_file]):
            fail(printable(f"--csv would write over {csv_file}. Give it a name such as games.csv."))
        _write_csv(csv_file, [PlayedGame._fields], "w")
    games = "1 game" if len(deals.openings) == 1 else f"{len(deals.openings):,} games"
    screen.print(f"{deals.game.title}, {deals.level.name}: {games}, seed {seed}.", *deals.notes, "")

    results: list[BotResult] = []
    troubles: list[str] = []
    status = 0

    def keep(result: BotResult) -> None:
        results.append(result)
        if csv_file:
            _write_csv(csv_file, result.games, "a")
        print_histogram(screen, result)

    try:
        for file in files:
            try:
                keep(_play_file(file, deals, seed, jobs))
            except CannotLoad as reason:
                troubles.append(f"{file} cannot be loaded. {reason}")
                status = 1
        if results and with_solver and deals.game.name in SOLVERS:
            keep(_play_solver(deals, seed))
    except KeyboardInterrupt as stop:
        troubles.append(f"Stopped{place_in(file, stop)}. A bot that had not finished is left out.")
        status = INTERRUPTED
    if results:
        print_table(screen, results, deals.level)
    for trouble in troubles:
        typer.echo(printable(trouble), err=True)
    raise typer.Exit(status)


def _play_file(file: Path, deals: Deals, seed: int, jobs: int) -> BotResult:
    # So that a bot that tosses coins does the same every time.
    random.seed(seed)
    numpy.random.seed(seed % 2**32)
    recorder = Recorder(str(file), deals)
    # The directory is put back, in case the bot changes it.
    with chdir(Path.cwd()), recorder.showing(), loaded_bot(file) as bot:
        return _play(bot, OfflineGames(), deals, recorder, jobs)


def _play_solver(deals: Deals, seed: int) -> BotResult:
    host, solver, rng = OfflineGames(), SOLVERS[deals.game.name], random.Random(seed)

    def next_guess(game: Session) -> object:
        return solver.next_guess(host.position(game).play, game.tries_left, rng)

    recorder = Recorder(SOLVER_NAME, deals)
    with recorder.showing():
        return _play(next_guess, host, deals, recorder)


def _play(
    bot: Bot, host: OfflineGames, deals: Deals, recorder: Recorder, jobs: int = 1
) -> BotResult:
    """In the batches of `parlour bot run`, so that a bot with a memory fares the same in both."""
    player = BotPlayer(bot, host, recorder, jobs)
    name, played = recorder.name, []
    for start in range(0, len(deals.openings), BATCH_SIZE):
        batch = host.start(deals.openings[start : start + BATCH_SIZE], start + 1)
        for number, game in enumerate(player.play(batch), start + 1):
            error, refused = recorder.errors.get(game.id), player.refused[game.id]
            played.append(PlayedGame.of(name, number, host.position(game), error, refused))
    return BotResult(name, played, player.seconds / player.moves)


def _is_among(file: Path, others: list[Path | None]) -> bool:
    return file.exists() and any(other and file.samefile(other) for other in others)


def _write_csv(file: Path, rows: Iterable[Iterable[object]], mode: Literal["w", "a"]) -> None:
    try:
        # The byte-order mark tells Excel that it is UTF-8.
        with file.open(mode, encoding="utf-8-sig", newline="") as stream:
            stream.write(csv_lines(rows))
    except OSError as error:
        fail(printable(f"Cannot write {file}: {error.strerror}."))
