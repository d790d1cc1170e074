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
from regalia.search.networks.files import as_array
from regalia.search.rows import Rows

try:
    import pyarrow as pa
    import pyarrow.parquet as pq
except ImportError as error:
    raise ImportError("datasets need: pip install 'regalia[research]'") from error

FORMAT = 1
# Masks and policies are expanded to full width one row group at a time. A group has about this many
# entries.
_ENTRIES_A_GROUP = 1 << 20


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


def describe(game: str, sample: State) -> dict[str, Any]:
    """What all shards of a dataset must share."""
    return {
        "format": FORMAT,
        "regalia": __version__,
        "game": game,
        "rules": registry.find(game).revision,
        "players": sample.players,
        "observation_version": VERSION,
        "actions": registry.find(game).notation(sample).actions,
    }


class ShardWriter:
    def __init__(self, game: str, sample: State) -> None:
        words, actions = (
            registry.find(game).observer(sample).words,
            registry.find(game).notation(sample).actions,
        )
        self._rows = Rows(words, actions, sample.players)
        self._names = registry.find(game).observation_names(sample)

    def example(self, observer: Observer, state: State, finding: Finding) -> Example:
        self._rows.clear()
        self._rows.add(observer, state)
        observation = as_array(self._rows.observations, np.uint8).tobytes()
        return Example(state.actor(), observation, self._rows.marked.to_list(), finding)

    def write(self, games: Iterable[PlayedGame], facts: dict[str, Any]) -> bytes:
        """The bytes of the Parquet file for these games."""
        rows = [(game, example) for game in games for example in game.examples]
        metadata = {"regalia": json.dumps(facts | {"observation_names": self._names})}
        schema, out = self._table([]).schema.with_metadata(metadata), pa.BufferOutputStream()
        group = max(1, _ENTRIES_A_GROUP // self._rows.actions)
        # Dictionaries and statistics cost time for each entry of the wide columns, and save little.
        settings = {"use_dictionary": False, "write_statistics": ["game", "seat", "action"]}
        with pq.ParquetWriter(out, schema, compression="zstd", **settings) as writer:
            for start in range(0, len(rows), group):
                writer.write_table(self._table(rows[start : start + group]))
        return bytes(out.getvalue())

    def _table(self, rows: list[tuple[PlayedGame, Example]]) -> Any:
        count, actions, players = len(rows), self._rows.actions, self._rows.players
        examples = [example for _, example in rows]
        findings = [example.finding for example in examples]
        observations = np.frombuffer(b"".join(e.observation for e in examples), np.uint8)
        masks, policies = (np.zeros((count, actions), kind) for kind in (np.bool_, np.float32))
        masks[_cells([example.legal for example in examples])] = True
        shares = [share for finding in findings for share in finding.policy.values()]
        policies[_cells([finding.policy for finding in findings])] = shares
        values = [finding.values or [np.nan] * players for finding in findings]
        results = [game.result for game, _ in rows]
        return pa.table(
            {
                "game": pa.array([game.number for game, _ in rows], pa.int64()),
                "seat": pa.array([example.seat for example in examples], pa.int8()),
                "observation": _lists(observations.reshape(count, len(self._names))),
                "mask": _lists(masks),
                "policy": _lists(policies),
                "value": _lists(np.array(values, np.float32).reshape(count, players)),
                "action": pa.array([finding.move for finding in findings], pa.int32()),
                "result": _lists(np.array(results, np.float32).reshape(count, players)),
            }
        )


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


def read_facts(path: Path) -> dict[str, Any] | None:
    """A shard's metadata with its `rows`, or None if the file is missing or damaged."""
    try:
        found = pq.read_metadata(path)
        return {**json.loads(found.metadata[b"regalia"]), "rows": found.num_rows}
    except (OSError, ValueError, KeyError, TypeError):
        return None
