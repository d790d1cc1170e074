"""A progress bar, for commands that play many games."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from rich.progress import MofNCompleteColumn, Progress

from regalia.cli.common import errors


@contextmanager
def progress_bar(label: str, total: int, done: int = 0) -> Iterator[Callable[[int], None]]:
    """Yields a function that advances the bar. The bar is drawn only in a terminal."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        yield partial(bar.advance, bar.add_task(label, total=total, completed=done))
