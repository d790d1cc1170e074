"""A dataset's folder: numbered shards, and the terms on which they were made."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from regalia.core.errors import BadOption
from regalia.parallel.folders import claimed

# Readers of Parquet folders pass over a name that starts with an underscore.
TERMS = "_dataset.json"
SHARDS = "shard-*.parquet"


def shard_path(folder: Path, number: int) -> Path:
    return folder / f"shard-{number:06}.parquet"


@contextmanager
def open_dataset(folder: Path, terms: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Gives the terms, with the seed settled."""
    is_new = folder.is_dir() and not (folder / TERMS).exists()
    if is_new and any(not path.name.startswith((".", "_")) for path in folder.iterdir()):
        message = f"{folder} holds other files, which a reader would take for shards"
        raise BadOption("bad-value", message, field="out")
    with claimed(folder / TERMS, terms, SHARDS) as settled:
        yield settled
