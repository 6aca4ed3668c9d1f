"""Taking in a list's file, and reading it without keeping anybody waiting."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from starlette.datastructures import FormData

from parlour.errors import invalid
from parlour.features.accounts.callers import Caller
from parlour.kit.i18n import _
from parlour.kit.web.guards import GuardedRoute
from parlour.lists import MAX_BYTES
from parlour.lists.files import is_office_file

Result = TypeVar("Result")
Source = TypeVar("Source", bound=bytes | str)
Arguments = TypeVarTuple("Arguments")

# On a thread, a larger file would hold the GIL long enough for other players to notice.
SMALL_FILE_BYTES = 64 * 1024


class UploadRoute(GuardedRoute):
    max_bytes = MAX_BYTES + GuardedRoute.max_bytes  # the file, and the form around it
    too_large = _("A file may hold 5 MiB at most. Split it up.")


def check_one_file(form: FormData) -> None:
    """Left to itself, FastAPI keeps the last of several files, and names no cause for none."""
    files = form.getlist("file")
    if len(files) > 1:
        raise invalid("file", _("A list is read from one file. Send each by itself."))
    if not files or isinstance(files[0], str):
        how = 'Send the file as multipart/form-data, in a part named "file": curl -F file=@FILE.'
        raise invalid("file", how)


async def run_reader(
    caller: Caller,
    user_id: str,
    job: Callable[[Source, *Arguments], Result],
    source: Source,
    *arguments: *Arguments,
) -> Result:
    # A small workbook can unpack to a large one.
    may_be_slow = isinstance(source, bytes) and is_office_file(source)
    is_quick = len(source) <= SMALL_FILE_BYTES and not may_be_slow
    run = caller.executor.in_thread if is_quick else caller.executor.long_in_process
    return await run(caller.as_requester(user_id), job, source, *arguments)
