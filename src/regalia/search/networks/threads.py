"""Keeps NumPy to one thread."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

_limiting = threading.Lock()


@cache
def _thread_pools() -> Any:
    # A controller finds only what is loaded. Loading these late keeps `import regalia` quick.
    import numpy  # noqa: F401
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


@contextmanager
def one_thread() -> Iterator[None]:
    """Our matrices are so small that more threads only wait for each other."""
    # The limit is often the whole process's. A second thread would "restore" it to one.
    if not _limiting.acquire(blocking=False):
        yield
        return
    try:
        with _thread_pools().limit(limits=1, user_api="blas"):
            yield
    finally:
        _limiting.release()
