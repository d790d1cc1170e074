"""A dataset's folder: numbered shards, each of which holds the terms on which it was made.

Polars and Hugging Face's `datasets` refuse a folder with any other file, unless it is hidden and
empty.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from regalia.core.errors import BadOption
from regalia.datasets.shard import CHECKSUM, is_parquet, read_facts
from regalia.parallel.folders import Terms, check_terms, locked, read_terms, with_seed

SHARDS = "shard-*.parquet"
# Version 0.1.0 kept the terms in this file too, and its shards hold no checksum. When such a folder
# resumes, the file gives way to an empty one, whose name ends with the checksum.
_OLD_TERMS = "_dataset.json"
_CHECKSUM_NOTE = ".checksum-"


def shard_path(folder: Path, number: int) -> Path:
    return folder / f"shard-{number:06}.parquet"


@contextmanager
def open_dataset(
    folder: Path, terms: Terms, was_the_same: Callable[[Terms, int], bool]
) -> Iterator[Terms]:
    """Locks the folder, checks that its shards have these terms, and settles the seed.

    Given version 0.1.0's terms and when it wrote its first shard, `was_the_same` says whether the
    files that the games came from are still those.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder):
        kept = next(filter(None, map(read_facts, sorted(folder.glob(SHARDS)))), None)
        if kept is None:
            _check_is_unused(folder)
        else:
            is_noted = CHECKSUM in kept
            if not is_noted:
                kept[CHECKSUM] = _old_checksum(folder, terms[CHECKSUM], was_the_same)
            # Each shard names the version that wrote it, and a later one may add to them.
            check_terms(folder, {"sparse": False} | kept | {"regalia": terms["regalia"]}, terms)
            if not is_noted:
                (folder / f"{_CHECKSUM_NOTE}{terms[CHECKSUM]}").touch()
        (folder / _OLD_TERMS).unlink(missing_ok=True)
        yield with_seed(terms | {"seed": kept["seed"]} if kept and "seed" in kept else terms)


def _check_is_unused(folder: Path) -> None:
    """Only damaged shards may lie in a folder that a run begins in."""
    for path in folder.iterdir():
        is_damaged = path.match(SHARDS) and not is_parquet(path)
        if not (is_damaged or path.name.startswith((".", "_"))):
            message = f"{folder} holds other files, which a reader would take for shards"
            raise BadOption("bad-value", message, field="out")


def _old_checksum(folder: Path, checksum: str, was_the_same: Callable[[Terms, int], bool]) -> str:
    if (folder / _OLD_TERMS).exists():
        kept = read_terms(folder / _OLD_TERMS)
        begun = min(path.stat().st_mtime_ns for path in folder.glob(SHARDS))
        return kept.get(CHECKSUM) or (checksum if was_the_same(kept, begun) else "of older files")
    is_noted = (folder / f"{_CHECKSUM_NOTE}{checksum}").exists()
    return checksum if is_noted else "of older files"
