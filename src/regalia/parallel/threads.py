"""Keeps a worker process to one thread, since each core has a worker of its own."""

import os

_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


def use_one_thread() -> None:
    """Limits the numerical libraries that this process has loaded, and those that it will load."""
    # Only workers need this library.
    from threadpoolctl import threadpool_limits

    os.environ.update(dict.fromkeys(_THREAD_COUNTS, "1"))
    threadpool_limits(1)
