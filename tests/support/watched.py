"""The `regalia` command, which prints each task for study that a worker ends or drops."""

import asyncio

from regalia.cli import main
from regalia.server.workers.pool import Workers

_run = Workers.run


async def run(workers, work):
    task, *arguments = work.args
    # A bot's turn has the bot's name in the place of a task.
    name = getattr(task, "__name__", task)
    numbers = [argument for argument in arguments if isinstance(argument, int)]
    print("began", name, *numbers, flush=True)
    try:
        answer = await _run(workers, work)
    except asyncio.CancelledError:
        print("dropped", name, *numbers, flush=True)
        raise
    print("ended", name, *numbers, flush=True)
    return answer


if __name__ == "__main__":
    Workers.run = run
    main()
