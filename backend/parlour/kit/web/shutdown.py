"""Hearing of a shutdown as it begins. uvicorn tells the app only after the last answer."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def on_exit_signal(callback: Callable[[], None]) -> Iterator[None]:
    """Calls back before the server's own handler. Only the main thread gets signals."""

    def before(handler: Callable[..., object]) -> Callable[..., object]:
        def handle(*arguments: object) -> None:
            callback()
            handler(*arguments)

        return handle

    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                if callable(handler := signal.getsignal(number)):
                    restore.callback(signal.signal, number, signal.signal(number, before(handler)))
        yield
