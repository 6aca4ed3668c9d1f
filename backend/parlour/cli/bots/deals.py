"""The secrets of a comparison."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, product
from pathlib import Path
from random import Random

from parlour.errors import invalid
from parlour.features.packs.builtin import load_builtin_packs
from parlour.features.sessions.moves import Position
from parlour.games import GAMES
from parlour.games.interface import AnyGame, Level, Phrase
from parlour.games.mastermind import MastermindBoard
from parlour.games.number import NumberBoard
from parlour.lists import read_phrase_file

DEFAULT_GAMES = 100
MAX_SECRETS = 100_000


@dataclass(frozen=True)
class Deals:
    game: AnyGame
    level: Level
    openings: list[Position]
    notes: list[str]


def deal_games(
    name: str, level_name: str | None, count: int | None, every: bool, seed: int, file: Path | None
) -> Deals:
    if name not in GAMES:
        raise invalid("game", f"There is no game {name!r}. Choose from: {', '.join(GAMES)}.")
    game = GAMES[name]
    level = game.level(level_name)
    if every and count:
        raise invalid("games", "Give --games or --all, not both.")
    if file and not game.uses_phrases:
        raise invalid("phrases", f"{game.title} takes no --phrases.")
    # Not the bots' own seed: one that guesses at random would draw the very secrets.
    rng = Random(f"secrets {seed}")
    phrases, notes = _phrases(game, file) if game.uses_phrases else ([], [])
    if every and not game.uses_phrases:
        deals = [game.deal(level, secret) for secret in _every_secret(game, level)]
        rng.shuffle(deals)  # Or the round would give the secret away.
    else:
        rng.shuffle(phrases)
        count = (
            len(phrases) if every else count or min(DEFAULT_GAMES, len(phrases) or DEFAULT_GAMES)
        )
        if 0 < len(phrases) < count:
            notes.append(f"There are more games than phrases ({len(phrases):,}), so they repeat.")
        next_phrase = cycle(phrases).__next__
        deals = [game.draw(level, rng, next_phrase) for _ in range(count)]
    openings = [Position(game, level, "classic", play, secret) for secret, play in deals]
    return Deals(game, level, openings, notes)


def _phrases(game: AnyGame, file: Path | None) -> tuple[list[Phrase], list[str]]:
    notes = []
    if file:
        reading = read_phrase_file(file)
        phrases: Sequence[Phrase] = reading.phrases
        if reading.remarks:
            notes.append(
                f"{file}: {reading.remarks:,} to look at. `parlour phrases check` lists them."
            )
    else:
        phrases = game.default_phrases or load_builtin_packs([]).all_phrases
    if playable := list(filter(game.can_play, phrases)):
        return playable, notes
    raise invalid("phrases", f"I found no phrase there that {game.title} can play.")


def _every_secret(game: AnyGame, level: Level) -> Sequence[object]:
    match game.empty_board(level):
        case NumberBoard(low=low, high=high):
            return range(low, high + 1)
        case MastermindBoard(pegs=pegs, colours=colours):
            if (count := len(colours) ** pegs) <= MAX_SECRETS:
                return list(product(colours, repeat=pegs))
            detail = f"That level has {count:,} secrets, and --all plays {MAX_SECRETS:,} at most."
        case _:
            detail = f"I cannot list every secret of {game.title}."
    raise invalid("all", f"{detail} Use --games.")
