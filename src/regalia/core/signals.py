"""Interrupts long work. It is not compiled, since only interpreted code runs signal handlers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

_conditions: list[Callable[[], bool]] = []


class Interrupted(BaseException):
    """The work is no longer wanted. `except Exception` does not catch this."""


def check_interrupt() -> None:
    """Long loops call this now and then, which lets signal handlers and threads run."""
    for condition in _conditions:
        if condition():
            raise Interrupted


@contextmanager
def interrupted_when(condition: Callable[[], bool]) -> Iterator[None]:
    """Once the condition holds, `check_interrupt` raises Interrupted, in any thread."""
    _conditions.append(condition)
    try:
        yield
    finally:
        _conditions.pop()
