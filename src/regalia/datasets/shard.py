"""One Parquet file of a dataset: a row for each decision of some games."""

import json
from collections.abc import Collection, Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from regalia import registry
from regalia._version import __version__
from regalia.bots.searching import Finding
from regalia.core.observer import VERSION, Observer
from regalia.core.state import State
from regalia.search.rows import Rows

try:
    import pyarrow as pa
    import pyarrow.parquet as pq
except ImportError as error:
    raise ImportError("datasets need: pip install 'regalia[research]'") from error

FORMAT = 1
# The term for the checksum of the files that the games come from.
CHECKSUM = "files_checksum"
# Rows become arrays one row group at a time. A group's widest column has about this many entries.
_ENTRIES_A_GROUP = 1 << 20
_ENTRIES_A_BATCH = 1 << 16


class Example(NamedTuple):
    seat: int
    observation: bytes
    legal: list[int]
    finding: Finding


class PlayedGame(NamedTuple):
    number: int
    examples: list[Example]
    # By seat, the share of the win.
    result: list[float]


def describe(game: str, sample: State, is_sparse: bool) -> dict[str, Any]:
    """What all shards of a dataset must share."""
    return {
        "format": FORMAT,
        "regalia": __version__,
        "game": game,
        "rules": registry.find(game).revision,
        "players": sample.players,
        "observation_version": VERSION,
        "actions": registry.find(game).notation(sample).actions,
        "sparse": is_sparse,
    }


class ShardWriter:
    def __init__(self, game: str, sample: State, is_sparse: bool) -> None:
        words, actions = (
            registry.find(game).observer(sample).words,
            registry.find(game).notation(sample).actions,
        )
        self._rows = Rows(words, actions, sample.players)
        self._is_sparse = is_sparse
        self._names = registry.find(game).observation_names(sample)

    def example(self, observer: Observer, state: State, finding: Finding) -> Example:
        self._rows.clear()
        self._rows.add(observer, state)
        observation = bytes(memoryview(self._rows.observations))
        return Example(state.actor(), observation, self._rows.marked.to_list(), finding)

    def write(self, games: Iterable[PlayedGame], facts: dict[str, Any]) -> bytes:
        """The bytes of the Parquet file for these games."""
        rows = [(game, example) for game in games for example in game.examples]
        metadata = {"regalia": json.dumps(facts | {"observation_names": self._names})}
        schema, out = self._table([]).schema.with_metadata(metadata), pa.BufferOutputStream()
        width = len(self._names) if self._is_sparse else self._rows.actions
        group = max(1, _ENTRIES_A_GROUP // width)
        # Dictionaries and statistics cost time for each entry of the wide columns, and save little.
        settings = {"use_dictionary": False, "write_statistics": ["game", "seat", "action"]}
        # Parquet encodes entries in batches, and the default's small ones are slower.
        settings["write_batch_size"] = _ENTRIES_A_BATCH
        with pq.ParquetWriter(out, schema, compression="zstd", **settings) as writer:
            for start in range(0, len(rows), group):
                writer.write_table(self._table(rows[start : start + group]))
        return bytes(out.getvalue())

    def _table(self, rows: list[tuple[PlayedGame, Example]]) -> Any:
        count, players = len(rows), self._rows.players
        examples = [example for _, example in rows]
        findings = [example.finding for example in examples]
        observations = np.frombuffer(b"".join(e.observation for e in examples), np.uint8)
        choices = _sparse(examples) if self._is_sparse else _dense(examples, self._rows.actions)
        values = [finding.values or [np.nan] * players for finding in findings]
        results = [game.result for game, _ in rows]
        return pa.table(
            {
                "game": pa.array([game.number for game, _ in rows], pa.int64()),
                "seat": pa.array([example.seat for example in examples], pa.int8()),
                "observation": _lists(observations.reshape(count, len(self._names))),
                **choices,
                "value": _lists(np.array(values, np.float32).reshape(count, players)),
                "action": pa.array([finding.move for finding in findings], pa.int32()),
                "result": _lists(np.array(results, np.float32).reshape(count, players)),
            }
        )


def _dense(examples: list[Example], actions: int) -> dict[str, Any]:
    """Columns with an entry for every action."""
    masks, policies = (np.zeros((len(examples), actions), kind) for kind in (np.bool_, np.float32))
    masks[_cells([example.legal for example in examples])] = True
    given = [example.finding.policy for example in examples]
    policies[_cells(given)] = [share for policy in given for share in policy.values()]
    return {"mask": _lists(masks), "policy": _lists(policies)}


def _sparse(examples: list[Example]) -> dict[str, Any]:
    """Columns with an entry for each legal action, in rising order."""
    legal = [sorted(example.legal) for example in examples]
    policies = [
        [example.finding.policy.get(move, 0.0) for move in moves]
        for example, moves in zip(examples, legal, strict=True)
    ]
    return {
        "actions": pa.array(legal, pa.list_(pa.int32())),
        "policy": pa.array(policies, pa.list_(pa.float32())),
    }


def _cells(moves_by_row: Sequence[Collection[int]]) -> tuple[Any, Any]:
    """The row and column indices of those moves."""
    rows = np.repeat(np.arange(len(moves_by_row)), [len(moves) for moves in moves_by_row])
    return rows, np.fromiter(chain.from_iterable(moves_by_row), np.intp)


def _lists(matrix: Any) -> Any:
    entries = matrix.reshape(-1)
    if matrix.dtype == np.bool_:
        # Arrow keeps a bit for each boolean, and NumPy packs them faster.
        packed = pa.py_buffer(np.packbits(entries, bitorder="little"))
        entries = pa.Array.from_buffers(pa.bool_(), matrix.size, [None, packed])
    return pa.FixedSizeListArray.from_arrays(entries, matrix.shape[1])


def is_parquet(path: Path) -> bool:
    try:
        pq.read_metadata(path)
    except (OSError, ValueError):
        return False
    return True


def read_facts(path: Path) -> dict[str, Any] | None:
    """A shard's metadata with its `rows`, or None if the file is missing or damaged."""
    try:
        found = pq.read_metadata(path)
        return {**json.loads(found.metadata[b"regalia"]), "rows": found.num_rows}
    except (OSError, ValueError, KeyError, TypeError):
        return None
