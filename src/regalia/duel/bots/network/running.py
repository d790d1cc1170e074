"""Runs Duel's network in int8 on ONNX Runtime."""

from functools import cache
from hashlib import blake2b
from pathlib import Path

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

from regalia.duel.bots.network.places import ROW_WORDS
from regalia.duel.bots.network.samples import sample_words
from regalia.search.networks import files, runtime
from regalia.search.networks.files import Array, Weights
from regalia.search.networks.graphs import Graph

INPUT = "rows"
_SAMPLES = 1000
_BATCH = 128
_INT8_OPERATORS = ("Conv", "Add", "Relu", "MaxPool", "Expand")


def _samples() -> runtime.Inputs:
    return {INPUT: files.as_rows(sample_words(_SAMPLES), _SAMPLES, ROW_WORDS).copy()}


GRAPH = Graph(
    "duel", Path(__file__).parents[1] / "trained/duel.safetensors", _samples, _INT8_OPERATORS
)


class DuelNetwork:
    def __init__(self, model: bytes) -> None:
        self.checksum = blake2b(model, digest_size=16).hexdigest()
        self._forward = runtime.start(model)

    def run(self, words: vec[i64], count: int) -> vec[float]:
        """Runs the network on so many rows that `Encoder.encode` wrote."""
        return files.as_vec(self._forward({INPUT: files.as_rows(words, count, ROW_WORDS)})[0])

    def outputs_for(self, rows: Array) -> Array:
        """The outputs for any number of rows of bytes."""
        batches = [rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH)]
        return np.concatenate([self._forward({INPUT: batch})[0] for batch in batches])


def from_weights(weights: Weights) -> DuelNetwork:
    """Quantising is slow, so keep the result."""
    return DuelNetwork(GRAPH.build(weights))


@cache
def shipped() -> DuelNetwork:
    return DuelNetwork(GRAPH.shipped_file.read_bytes())
