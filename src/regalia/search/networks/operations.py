"""Layers that run on NumPy in play, and on PyTorch in training."""

from functools import cache
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from regalia.search.networks.files import FEATURE_SCALE, Array, Weights


class Ops(Protocol):
    """What the two libraries spell differently."""

    def scaled(self, features: Array) -> Array: ...
    def bits(self, features: Array) -> Array: ...
    def rows(self, table: Array, numbers: Array) -> Array: ...
    def relu(self, values: Array) -> Array: ...
    def join(self, parts: list[Array]) -> Array: ...
    def greatest(self, values: Array) -> Array: ...


class NumpyOps:
    def scaled(self, features: Array) -> Array:
        values = features.astype(np.float32, order="C")
        values *= FEATURE_SCALE
        return values

    def bits(self, features: Array) -> Array:
        return np.unpackbits(features, axis=-1, bitorder="little").astype(np.float32, order="C")

    def rows(self, table: Array, numbers: Array) -> Array:
        return table.take(numbers, axis=0)

    def relu(self, values: Array) -> Array:
        # Against an array of zeros this is vectorised, and against the number it is not.
        flat = values.reshape(-1)
        np.maximum(flat, _zeros(1 << flat.size.bit_length())[: flat.size], out=flat)
        return values

    def join(self, parts: list[Array]) -> Array:
        return np.concatenate(parts, axis=-1)

    def greatest(self, values: Array) -> Array:
        return values.max(axis=0)


@cache
def _zeros(size: int) -> NDArray[np.float32]:
    return np.zeros(size, np.float32)


NUMPY = NumpyOps()


def linear(inputs: Array, matrix: Array) -> Array:
    """One large product is much faster than a stack of small ones."""
    return (inputs.reshape(-1, inputs.shape[-1]) @ matrix).reshape(*inputs.shape[:-1], -1)


def dense(ops: Ops, weights: Weights, name: str, inputs: Array, offset: Array = None) -> Array:
    """A layer with its activation. `offset` takes the place of its bias."""
    values = linear(inputs, weights[name])
    values += weights[f"{name}.bias"] if offset is None else offset
    return ops.relu(values)
