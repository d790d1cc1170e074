"""Layers that work on bytes, which run about twice as fast as on floats.

A layer's sample, which is what it gives on typical inputs, decides how it is rounded.
"""

from dataclasses import dataclass, replace

import numpy as np

from regalia.bots.graph import Graph
from regalia.bots.network import Array

MIDDLE = 128
# Without VNNI, x86 adds each two products of a byte and a weight in 16 bits.
_MOST_PRODUCT = 2**14 - 1
# Room for values beyond those of the sample.
_HEADROOM = 1.5
# How much to distrust the likenesses between channels that the sample shows.
_DAMPING = 0.03
# The kernels work on so many channels at once.
_LANES = 16
_ONE = np.float32(1)
_AS_IT_IS = (_ONE, np.uint8(0))


@dataclass(frozen=True)
class Bytes:
    """An operator's result, with channels last. Each byte stands for `(byte - zero) * step`."""

    name: str
    step: Array
    zero: Array
    sample: Array
    # Which of the network's channels are there at all.
    is_kept: Array
    most: int = 255


def _flat(values: Array) -> Array:
    return values.reshape(-1, values.shape[-1])


def step_for(sample: Array, zero: int = 0) -> Array:
    """A channel that the sample hardly stirs still gets the usual range."""
    reach = np.abs(_flat(sample)).max(0)
    return np.maximum(reach, reach.mean() + 1e-6) * _HEADROOM / (255 - zero)


def as_bytes(name: str, step: Array, sample: Array, zero: int = 0, most: int = 255) -> Bytes:
    channels = np.ones(sample.shape[-1], np.float32)
    return Bytes(name, step * channels, zero * channels, sample, channels > 0, most)


def _nearest_whole(exact: Array, swings: Array, most: int) -> Array:
    """Rounds row by row, each making up for the errors of those whose inputs swing with its own."""
    covariance = (swings.T @ swings).astype(np.float64) / len(swings)
    covariance += np.eye(len(exact)) * (_DAMPING * covariance.diagonal().mean() + 1e-3)
    root = np.linalg.cholesky(covariance).T
    shares = (root / root.diagonal()[:, None]).astype(np.float32)
    errors = np.zeros(exact.shape, np.float32)
    for row in reversed(range(len(exact))):
        wanted = exact[row] + shares[row] @ errors
        errors[row] = exact[row] - np.rint(np.minimum(np.maximum(wanted, -most), most))
    return np.rint(exact - errors)


def _rounded(inputs: Bytes, matrix: Array, bias: Array) -> tuple[Array, Array, Array]:
    """Whole weights for the input's bytes, each column's step, and the bias that goes with them."""
    most = min(127, _MOST_PRODUCT // inputs.most)
    exact, units = matrix[inputs.is_kept] * inputs.step[:, None], _flat(inputs.sample) / inputs.step
    # The bias counts in these steps too, and must fit 32 bits.
    step = np.maximum(np.abs(exact).max(0) / (most - 1), (1e-3 + np.abs(bias)) / 2**24)
    mean = units.mean(0)
    whole = _nearest_whole(exact / step, units - mean, most)
    return whole.astype(np.int8), step, bias + mean @ exact - (mean + inputs.zero) @ whole * step


class Quantiser(Graph):
    """Layers take arrays of four axes, the first with one entry. Samples lack that one."""

    def reshaped(self, name: str, *shape: int) -> str:
        return self.add("Reshape", name, np.array(shape, np.int64))

    def sliced(self, name: str, axis: int, start: int, end: int) -> str:
        return self.add("Slice", name, *np.array([[start], [end], [axis]], np.int64))

    def swapped(self, name: str, axis: int, axes: int = 4) -> str:
        """With that axis and the next in each other's place."""
        return self.add(
            "Transpose", name, perm=[*range(axis), axis + 1, axis, *range(axis + 2, axes)]
        )

    def joined(self, parts: list[Bytes]) -> Bytes:
        return Bytes(
            self.add("Concat", *(part.name for part in parts), axis=-1),
            np.concatenate([part.step for part in parts]),
            np.concatenate([part.zero for part in parts]),
            np.concatenate([part.sample for part in parts], -1),
            np.concatenate([part.is_kept for part in parts]),
        )

    def magnified(self, inputs: Bytes, factor: int) -> Bytes:
        """The same values in finer steps, as far as a byte reaches."""
        scale, nothing = np.float32(factor), np.uint8(0)
        operands = (inputs.name, scale, nothing, nothing, *_AS_IT_IS, *_AS_IT_IS)
        name = self.add("com.microsoft:QLinearAdd", *operands)
        return replace(inputs, name=name, step=inputs.step / factor)

    def from_floats(self, name: str, step: Array, sample: Array, zero: int = 0) -> Bytes:
        """The floats must already count in steps. What falls below the byte 0 becomes 0."""
        return as_bytes(self.add("QuantizeLinear", name, _ONE, np.uint8(zero)), step, sample, zero)

    def to_floats(self, inputs: Bytes, matrix: Array, bias: Array = 0.0) -> str:
        """A layer with no activation."""
        whole, step, bias = _rounded(inputs, matrix, bias)
        operands = (inputs.name, whole, _ONE, np.float32(step), "", "", np.float32(bias))
        return self.add("com.microsoft:MatMulIntegerToFloat", *operands)

    def dense(self, inputs: Bytes, matrix: Array, bias: Array) -> Bytes:
        """A layer with its activation, less the channels that stay furthest from firing."""
        sums = inputs.sample @ matrix[inputs.is_kept] + bias
        peaks = _flat(sums).max(0)
        wanted = (np.count_nonzero(peaks > 0) // _LANES + 1) * _LANES
        is_kept = (-peaks).argsort(kind="stable").argsort() < wanted
        sample = np.maximum(sums[..., is_kept], 0)
        step = step_for(sample)
        whole, own_step, bias = _rounded(inputs, matrix[:, is_kept], bias[is_kept])
        name = self._convolved(inputs, whole.T[:, :, None, None], own_step / step, bias / own_step)
        return replace(as_bytes(name, step, sample), is_kept=is_kept)

    def summed(self, inputs: Bytes, share: float) -> Bytes:
        """That share of the sum along the second axis."""
        sample = inputs.sample.sum(0) * share
        step = step_for(sample)
        kernels = np.ones((len(step), 1, len(inputs.sample), 1), np.int8)
        name = self._convolved(inputs, kernels, inputs.step * share / step, np.zeros_like(step))
        return replace(inputs, name=name, step=step, sample=sample)

    def greatest(self, inputs: Bytes) -> Bytes:
        shape = [len(inputs.sample), 1]
        name = self.add("com.microsoft:NhwcMaxPool", inputs.name, kernel_shape=shape)
        return replace(inputs, name=name, sample=inputs.sample.max(0))

    def _convolved(self, inputs: Bytes, kernels: Array, scale: Array, bias: Array) -> str:
        """Of the operators that multiply bytes and give bytes, this is the fastest."""
        weights = (kernels, np.float32(scale), np.int8(0))
        whole_bias = np.rint(bias).astype(np.int32)
        operands = (inputs.name, *_AS_IT_IS, *weights, *_AS_IT_IS, whole_bias)
        groups = len(inputs.step) // kernels.shape[1]
        return self.add("com.microsoft:QLinearConv", *operands, channels_last=1, group=groups)
