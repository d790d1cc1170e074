"""Runs in the second worker, which has NumPy and the networks, so that thinking blocks nothing.

A task and its outcome travel as pickles, between two workers that run the same code.
"""

import asyncio
import base64
import pickle
import traceback
from collections.abc import Generator
from typing import Any

from regalia.core.errors import RegaliaError

_is_given_up = False


def pack(value: object) -> str:
    return base64.b64encode(pickle.dumps(value)).decode()


def unpack(text: str) -> Any:
    return pickle.loads(base64.b64decode(text))


async def answer(task: str) -> str:
    """Runs a function with its arguments. It gives the result, or the error that was raised."""
    global _is_given_up
    _is_given_up = False
    try:
        function, arguments = unpack(task)
        result = function(*arguments)
        return pack(await _run_slices(result) if isinstance(result, Generator) else result)
    except RegaliaError as error:
        return pack(error)
    except Exception:
        return pack(RuntimeError(traceback.format_exc()))


def give_up() -> None:
    """Ends a task that runs in slices after its present one, since nobody wants its result."""
    global _is_given_up
    _is_given_up = True


async def _run_slices(slices: Generator[None, None, object]) -> object:
    while not _is_given_up:
        try:
            next(slices)
        except StopIteration as end:
            return end.value
        # This lets the worker hear its messages.
        await asyncio.sleep(0)
    return None
