"""Loads a user's Python, as a command line names it."""

import runpy
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from regalia.core.errors import BadOption


def names_in(source: str) -> dict[str, Any]:
    """What FILE.py or MODULE defines."""
    if not source.endswith(".py"):
        return vars(import_module(source))
    sys.path.insert(0, str(Path(source).parent))
    return runpy.run_path(source)


def names_function(where: str) -> bool:
    """Whether an evaluator is written FILE.py:NAME or MODULE:NAME, so that loading it runs code."""
    source, _, name = where.rpartition(":")
    return bool(source) and name.isidentifier()


@cache
def load_evaluator(where: str) -> Any:
    """The function that FILE.py:NAME or MODULE:NAME names. Anything else is an ONNX file's path."""
    source, _, name = where.rpartition(":")
    if where.endswith(".py"):
        raise _refusal(where, f"names no function; write {where}:FUNCTION")
    if not names_function(where):
        return where
    try:
        found = names_in(source)
    except Exception as error:
        raise _refusal(where, f"cannot be loaded: {type(error).__name__}: {error}") from error
    if not callable(found.get(name)):
        raise _refusal(where, f"cannot be loaded: {source} has no function {name}")
    return found[name]


def _refusal(where: str, reason: str) -> BadOption:
    return BadOption("bad-value", f"the evaluator {where} {reason}", field="evaluator")
