"""A folder that holds one long job's results, so that the job can resume."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from regalia.core.errors import BadOption


def write_whole(path: Path, content: bytes) -> None:
    """A kill never leaves half of the file. Readers of datasets pass over the draft's name."""
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def claimed(folder: Path, name: str, terms: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Keeps other runs out, and checks that the terms in the file of that name are these.

    It gives the terms, in which a `seed` of None has become the folder's, or else a random one.
    """
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise _refusal(f"another run is writing to {folder}") from None
    try:
        yield _agree(folder / name, json.loads(json.dumps(terms)))
    finally:
        lock.release()


def _agree(path: Path, terms: dict[str, Any]) -> dict[str, Any]:
    if not path.exists():
        if terms.get("seed", 0) is None:
            terms["seed"] = secrets.randbelow(10**9)
        write_whole(path, json.dumps(terms, indent=2).encode() + b"\n")
        return terms
    try:
        kept = dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError):
        raise _refusal(f"{path} cannot be read as a run's terms") from None
    for key, wanted in terms.items():
        if key not in kept or (kept[key] != wanted and (key, wanted) != ("seed", None)):
            before, now = json.dumps(kept.get(key)), json.dumps(wanted)
            raise _refusal(
                f"{path.parent} holds a run with {key} {before}, not {now}; "
                "give the same to resume it, or another folder"
            )
    return kept


def _refusal(message: str) -> BadOption:
    return BadOption("bad-value", message, field="folder")
