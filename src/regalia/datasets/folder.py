"""A dataset's folder: numbered shards, and the terms on which they were made."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from regalia.core.errors import BadOption
from regalia.parallel.folders import Terms, claimed

# Readers of Parquet folders pass over a name that starts with an underscore.
TERMS = "_dataset.json"
SHARDS = "shard-*.parquet"
_CHECKSUM = "files_checksum"


def shard_path(folder: Path, number: int) -> Path:
    return folder / f"shard-{number:06}.parquet"


@contextmanager
def open_dataset(
    folder: Path, terms: Terms, checksum: str, was_the_same: Callable[[Terms, int], bool]
) -> Iterator[Terms]:
    """Gives the terms, with the seed settled. `checksum` is of the files that the games come from.

    Version 0.1.0 wrote no such checksum. Given that version's terms and when it wrote its first
    shard, `was_the_same` says whether the files are still those.
    """
    is_new = folder.is_dir() and not (folder / TERMS).exists()
    if is_new and any(not path.name.startswith((".", "_")) for path in folder.iterdir()):
        message = f"{folder} holds other files, which a reader would take for shards"
        raise BadOption("bad-value", message, field="out")

    def upgrade(kept: Terms) -> Terms:
        if _CHECKSUM in kept:
            return kept
        begun = min(path.stat().st_mtime_ns for path in folder.glob(SHARDS))
        return kept | {_CHECKSUM: checksum if was_the_same(kept, begun) else "of older files"}

    # Each shard names the version that wrote it, and a later one may add to them.
    wanted = {key: value for key, value in terms.items() if key != "regalia"}
    wanted[_CHECKSUM] = checksum
    with claimed(folder / TERMS, wanted, SHARDS, upgrade) as settled:
        yield settled
