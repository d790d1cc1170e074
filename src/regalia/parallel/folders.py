"""A folder that holds one long job's results, so that the job can resume."""

import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from operator import index
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from regalia.core.errors import BadOption

Terms = dict[str, Any]


def write_whole(path: Path, content: bytes) -> None:
    """Writes the file atomically, by way of a hidden draft that readers of datasets ignore."""
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Locks a folder or file against other runs, until the block or the process ends."""
    lock = FileLock(path / ".lock" if path.is_dir() else path.with_name(f".{path.name}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise _refusal(f"another run is writing to {path}") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def claimed(
    path: Path, terms: Terms, results: str, upgrade: Callable[[Terms], Terms] = dict
) -> Iterator[Terms]:
    """Locks a run's folder, and checks that the file `path` holds the same settings (`terms`).

    While no file in the folder matches the pattern `results`, new terms replace the old.
    `upgrade` adds the terms that an earlier version did not write.
    It yields the terms, with a `seed` of None replaced by the folder's seed or a random one.
    """
    folder = path.parent
    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder):
        wanted = json.loads(json.dumps(terms))
        has_begun = path.exists() and any(folder.glob(results))
        yield _agree(path, wanted, upgrade) if has_begun else _begin(path, wanted)


def with_seed(terms: Terms) -> Terms:
    """The terms, with a random `seed` in place of None."""
    return terms | {"seed": secrets.randbelow(10**9)} if terms.get("seed", 0) is None else terms


def _begin(path: Path, terms: Terms) -> Terms:
    terms = with_seed(terms)
    write_whole(path, json.dumps(terms, indent=2).encode() + b"\n")
    return terms


def read_terms(path: Path) -> Terms:
    try:
        written = dict(json.loads(path.read_bytes()))
        index(written.get("seed", 0))
    except (ValueError, TypeError):
        raise _refusal(f"{path} cannot be read as a run's terms") from None
    return written


def check_terms(folder: Path, kept: Terms, terms: Terms) -> None:
    """Refuses terms that differ from those that the folder has kept. Any seed fits None."""
    for key, wanted in json.loads(json.dumps(terms)).items():
        if key not in kept or (kept[key] != wanted and (key, wanted) != ("seed", None)):
            before, now = json.dumps(kept.get(key)), json.dumps(wanted)
            raise _refusal(
                f"{folder} holds a run with {key} {before}, not {now}; "
                "give the same to resume it, or another folder"
            )


def _agree(path: Path, terms: Terms, upgrade: Callable[[Terms], Terms]) -> Terms:
    written = read_terms(path)
    kept = upgrade(written)
    check_terms(path.parent, kept, terms)
    return kept if kept == written else _begin(path, kept)


def _refusal(message: str) -> BadOption:
    return BadOption("bad-value", message, field="folder")
