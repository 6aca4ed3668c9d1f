"""Wheel of Fortune: the gallows, the letters tried, and the phrase's tiles."""

import re
import textwrap
import unicodedata
from itertools import zip_longest
from typing import Any

from rich.cells import cell_len, chop_cells
from rich.text import Text

from parlour.cli.terminal.screen import Line
from parlour.cli.terminal.views.interface import InvalidInput, NightmareView
from parlour.cli.terminal.words import pluralise
from parlour.client import WheelBoard, WheelSession

# Each digit is the miss that draws that limb.
GALLOWS = (
    "  +---+     ",
    "  |   1     ",
    "  |  324    ",
    "  |  5 6    ",
    "==+======   ",
)
LIMBS = "O|/\\/\\"
# Each digit is the miss that lets that balloon go.
BALLOONS = (
    "  1 3 2     ",
    "   4 6 5    ",
    "    \\|/     ",
    "     \\o     ",
    "     / \\    ",
)
LABEL_WIDTH = 10
NO_WORDS = ("n", "no", "none", "0", "-")
HOW_TO_ANSWER = "Type the numbers of its tiles, such as 2 7, or n for no."


class WheelView(NightmareView[WheelSession]):
    guess_prompt = "A letter, or the whole phrase:"
    nightmare_intro = "Keep your phrase to yourself. I will ask for one letter at a time."
    guesses_are_words = True
    template_prompt = "Think of an English phrase. How long is each word? For RED APPLE, type 3 5."

    def board(self, game: WheelSession, width: int) -> list[Line]:
        board = game.board
        missed = [_label(guess) for guess in _misses(game)]
        hinted = [_label(hint.letter) for hint in game.hints]
        unused = [_label(key) if key not in board.tried else "·" for key in board.keys]
        room = max(1, width - len(GALLOWS[0]) - LABEL_WIDTH)
        notes = [
            *_note("Category", board.category or "", "bold", room),
            *_note("Clue", board.clue or "", "italic", room),
            *_note("Accents", "count in the whole phrase" if board.accents_count else "", "", room),
            *_note("Missed", " ".join(missed), "red", room),
            *_note("Not it", _losing_phrase(game) or "", "red", room),
            *_note("Hinted", " ".join(hinted), "yellow", room),
            *_note("Unused", " ".join(unused) if game.status == "playing" else "", "", room),
        ]
        picture = _balloons if game.level == "easy" else _gallows
        beside = zip_longest(picture(len(missed)), notes, fillvalue=" " * len(GALLOWS[0]))
        lines: list[Line] = [Text.assemble(*parts) for parts in beside]
        if game.mode == "classic" or "_" not in board.template:
            return [*lines, "", *_tiles(board, width), *_hosts_word(game)]
        asked = " ".join(f"{turn.number}:{turn.guess}" for turn in game.turns)
        history = [Text(f"Turns  {asked}", "dim")] if asked else []
        return [*lines, *history, "", *_numbered_tiles(board, width)]

    def defeat(self, game: WheelSession) -> tuple[str, str]:
        if _losing_phrase(game):
            return "You lost on a wrong phrase.", "bold red"
        return ("A good try!", "bold") if game.level == "easy" else super().defeat(game)

    def effort(self, game: WheelSession) -> str:
        misses = pluralise(len(_misses(game)), "miss", "misses")
        if _losing_phrase(game):
            return f"on a wrong phrase, with {misses}"
        return f"with {misses}" if game.status == "won" else super().effort(game)

    def question(self, game: WheelSession) -> list[Line]:
        return [Text(f"Does it have the letter {game.question}?", "bold"), HOW_TO_ANSWER]

    def read_answer(self, game: WheelSession, typed: str) -> dict[str, Any]:
        if typed.lower() in NO_WORDS:
            return {"positions": []}
        positions = {str(tile): position for position, tile in _tile_numbers(game.board).items()}
        named = re.findall(r"[^\s,]+", typed)
        if not named or not all(name in positions for name in named):
            raise InvalidInput(f"The tiles are numbered from 1 to {len(positions)}.")
        return {"positions": [positions[name] for name in named]}

    def read_template(self, typed: str) -> str:
        if "_" in typed:
            return typed
        if re.search(r"[^\W\d]", typed):
            raise InvalidInput("Do not tell me the phrase! For THE CAT SAT, type 3 3 3.")
        return re.sub(r"\d{1,3}", lambda length: "_" * int(length[0]), typed.replace(",", " "))


def _losing_phrase(game: WheelSession) -> str | None:
    """The wrong guess at the whole phrase that lost the game at once."""
    if game.status != "lost" or game.level == "easy":
        return None
    last = game.turns[-1]
    return last.guess if len(last.guess) > 1 and not last.feedback.wrong_accents else None


def _misses(game: WheelSession) -> list[str]:
    """A losing phrase is no miss, though the board charges it every try that was left."""
    turns = game.turns[:-1] if _losing_phrase(game) else game.turns
    return [turn.guess for turn in turns if not turn.feedback.positions]


def _label(key: str) -> str:
    """A sign cannot be drawn by itself, so it gets a circle to stand on."""
    return f"◌{key}" if unicodedata.category(key[0])[0] == "M" else key


def _note(label: str, text: str, style: str, room: int) -> list[Text]:
    return [
        Text.assemble((("" if number else label).ljust(LABEL_WIDTH), "dim"), (row, style))
        for number, row in enumerate(_wrap(text.split(), room, " "))
    ]


def _wrap(words: list[str], room: int, gap: str) -> list[str]:
    """By columns, which `textwrap` cannot count: a Korean letter takes two, and a sign none."""
    rows: list[str] = []
    for word in words:
        if rows and cell_len(rows[-1] + gap + word) <= room:
            rows[-1] += gap + word
        else:
            rows += chop_cells(word, max(2, room))
    return rows


def _hosts_word(game: WheelSession) -> list[Line]:
    hinted_since = game.hints and game.hints[-1].after_turn == len(game.turns)
    if game.mode != "classic" or game.status != "playing" or not game.turns or hinted_since:
        return []
    feedback = game.turns[-1].feedback
    if feedback.wrong_accents:
        return ["", Text("Every letter is right. Now mind the accents.", "italic yellow")]
    if game.level == "easy":
        word = "Well found!" if feedback.positions else "Not this time. Have another go."
        return ["", Text(word, "italic yellow")]
    return []


def _gallows(misses: int) -> list[Text]:
    def part(mark: str) -> tuple[str, str]:
        if not mark.isdigit():
            return mark, "dim"
        return LIMBS[int(mark) - 1] if int(mark) <= misses else " ", "bold red"

    return [Text.assemble(*map(part, row)) for row in GALLOWS]


def _balloons(misses: int) -> list[Text]:
    def part(mark: str) -> tuple[str, str]:
        if not mark.isdigit():
            return mark, "dim"
        return "O" if int(mark) > misses else " ", "bold cyan"

    return [Text.assemble(*map(part, row)) for row in BALLOONS]


def _tile_numbers(board: WheelBoard) -> dict[int, int]:
    """From a position in the template to its tile. People count letters only, and from 1."""
    tiles = [index for index, mark in enumerate(board.template) if mark == "_" or mark.isalpha()]
    return {position: number for number, position in enumerate(tiles, start=1)}


def _rows(board: WheelBoard, tiles_in_a_row: int) -> list[range]:
    """The template's positions, broken into rows between words."""
    rows = [range(0)]
    for row in textwrap.wrap(board.template, max(1, tiles_in_a_row), drop_whitespace=False):
        rows.append(range(rows[-1].stop, rows[-1].stop + len(row)))
    return rows[1:]


def _tiles(board: WheelBoard, width: int) -> list[Line]:
    syllables = {each.position: f"[{each.letters}]" for each in board.syllables}
    words: list[list[str]] = [[]]
    for position, character in enumerate(board.template):
        # A mark that is found stands on whatever is before it, be that a letter or a blank.
        is_attached = unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
        if character == " ":
            words.append([])
        elif words[-1] and (is_attached or position in board.joined):
            words[-1][-1] += character
        else:
            words[-1].append(syllables.get(position, character))
    rows = _wrap([" ".join(word) for word in words], width - 2, "   ")
    return [Text(f"  {row.strip()}", "bold") for row in rows]


def _numbered_tiles(board: WheelBoard, width: int) -> list[Line]:
    numbers = _tile_numbers(board)
    lines: list[Line] = []
    for row in _rows(board, width // 3):
        lines.append(Text("".join(f"{board.template[position]:>3}" for position in row), "bold"))
        lines.append(Text("".join(f"{numbers.get(position, ''):>3}" for position in row), "dim"))
    return lines
