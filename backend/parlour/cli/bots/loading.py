"""Running a bot's file."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from parlour.client.bot_faults import one_line, summary_of
from parlour.client.bots import Bot

# Not "__main__", so that what a file does as a script is left undone.
MODULE_NAME = "parlour_bot"


class CannotLoad(Exception):
    """The message says why, in one line."""


@contextmanager
def loaded_bot(file: Path) -> Iterator[Bot]:
    """It can import the files beside it. They are forgotten after, for the next bot has its own."""
    folder = file.resolve().parent
    path, modules = sys.path.copy(), set(sys.modules)
    sys.path.insert(0, str(folder))
    try:
        yield _load(file)
    finally:
        sys.path[:] = path
        sys.modules.pop(MODULE_NAME, None)
        for name in set(sys.modules) - modules:
            top = folder / name.partition(".")[0]
            if top.is_dir() or top.with_name(f"{top.name}.py").is_file():
                del sys.modules[name]


def _load(file: Path) -> Bot:
    try:
        source = file.read_bytes()
    except OSError as error:
        raise CannotLoad(f"{error.strerror}.") from None
    module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
    module.__file__ = str(file.absolute())
    try:
        exec(compile(source, file, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise CannotLoad(one_line(summary_of(error)) + _place_of(error, file)) from None
    bot: Bot | None = getattr(module, "next_guess", None)
    if not callable(bot):
        raise CannotLoad("It has no function next_guess(game).")
    return bot


def _place_of(error: BaseException, file: Path) -> str:
    if isinstance(error, SyntaxError) and error.filename:
        return f" ({error.filename}, line {error.lineno})"
    return place_in(file, error)


def place_in(file: Path, error: BaseException) -> str:
    """The line of the bot's own file that was running, as words to add to a sentence."""
    lines = [
        line
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == str(file)
    ]
    return f" ({file}, line {lines[-1]})" if lines else ""
