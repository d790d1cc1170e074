"""The `regalia` command, with workers that always fail."""

from concurrent.futures import BrokenExecutor

from regalia.cli import main
from regalia.server.workers.pool import Workers


async def fail(_, work):
    raise MemoryError if work.func.__name__ == "think" else BrokenExecutor


if __name__ == "__main__":
    Workers.run = fail
    main()
