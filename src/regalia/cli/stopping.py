"""Ctrl-C and SIGTERM end a command's work within two seconds, and it keeps its results so far."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from regalia.cli.common import errors

STOPPED = 130
_LAST_SECONDS = 1.6
_is_stopping = threading.Event()
was_cut_short = threading.Event()
# A command holds this while it reports its work so far, which the timer must not cut short. It
# reports before it closes its pool, since closing a cluster's may outlast the timer.
reporting = threading.Lock()


def _stop(*_: object) -> None:
    if not _is_stopping.is_set():
        _is_stopping.set()
        # If cleaning up hangs inside a library, this timer ends the process anyway.
        timer = threading.Timer(_LAST_SECONDS, _leave)
        timer.daemon = True
        timer.start()
        raise KeyboardInterrupt


def _leave() -> None:
    with reporting:
        sys.stdout.flush()
        os._exit(STOPPED)


def stop_on_signals() -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _stop)


@contextmanager
def until_stopped(note: str = "Stopped early.") -> Iterator[None]:
    """Ctrl-C leaves this block, and the command goes on to report or save its work so far."""
    try:
        yield
    except KeyboardInterrupt:
        errors.print(note)
        was_cut_short.set()
