"""One Parquet file of a dataset: a row for each decision of some games."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

import regalia
from regalia import registry
from regalia.bots.outside.network import arrays_of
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
# Masks and policies are spelt out only for a row group at a time, of about so many entries.
_ENTRIES_A_GROUP = 1 << 20


class Example(NamedTuple):
    seat: int
    observation: Any
    legal: Any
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
        "regalia": regalia.__version__,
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
        (observation,), (mask,) = arrays_of(self._rows)
        return Example(state.actor(), observation, np.flatnonzero(mask), finding)

    def write(self, games: Iterable[PlayedGame], facts: dict[str, Any]) -> bytes:
        """The file's content."""
        rows = [(game, example) for game in games for example in game.examples]
        metadata = {"regalia": json.dumps(facts | {"observation_names": self._names})}
        schema, out = self._table([]).schema.with_metadata(metadata), pa.BufferOutputStream()
        group = max(1, _ENTRIES_A_GROUP // self._rows.actions)
        with pq.ParquetWriter(out, schema, compression="zstd") as writer:
            for start in range(0, len(rows), group):
                writer.write_table(self._table(rows[start : start + group]))
        return bytes(out.getvalue())

    def _table(self, rows: list[tuple[PlayedGame, Example]]) -> Any:
        count, actions, players = len(rows), self._rows.actions, self._rows.players
        observations = np.zeros((count, len(self._names)), np.uint8)
        masks, policies = (np.zeros((count, actions), kind) for kind in (np.bool_, np.float32))
        values, results = np.full((2, count, players), np.nan, np.float32)
        for row, (game, (_, observation, legal, finding)) in enumerate(rows):
            observations[row], masks[row, legal], results[row] = observation, True, game.result
            policies[row, list(finding.policy)] = list(finding.policy.values())
            values[row] = finding.values or np.nan
        return pa.table(
            {
                "game": pa.array([game.number for game, _ in rows], pa.int64()),
                "seat": pa.array([own.seat for _, own in rows], pa.int8()),
                "observation": _lists(observations),
                "mask": _lists(masks),
                "policy": _lists(policies),
                "value": _lists(values),
                "action": pa.array([own.finding.move for _, own in rows], pa.int32()),
                "result": _lists(results),
            }
        )


def _lists(matrix: Any) -> Any:
    return pa.FixedSizeListArray.from_arrays(matrix.reshape(-1), matrix.shape[1])


def read_facts(path: Path) -> dict[str, Any] | None:
    """A shard's metadata with its `rows`, or None if the file is missing or damaged."""
    try:
        found = pq.read_metadata(path)
        return {**json.loads(found.metadata[b"regalia"]), "rows": found.num_rows}
    except (OSError, ValueError, KeyError, TypeError):
        return None
