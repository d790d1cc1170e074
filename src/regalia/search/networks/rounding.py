"""Rounds a graph's weights to the quantiser's steps, so that their errors cancel.

The quantiser alone takes each weight to its nearest step, and a trained network magnifies that.
Here the weights that are still to be rounded make up for it (GPTQ; Frantar and others, 2022).
"""

import threading

import numpy as np
import onnx
from threadpoolctl import threadpool_limits

from regalia.search.networks import runtime
from regalia.search.networks.files import Array

# The quantiser cuts each unit's largest weight into so many steps.
_STEPS = 64
# Regularises the inputs' moments, so that noise in the samples cannot move a weight far.
_DAMPING = 0.01
# The limit on BLAS threads is the whole process's, so two threads must not set and restore it.
_limiting_threads = threading.Lock()


def round_layers(model: onnx.ModelProto, samples: dict[str, Array]) -> None:
    """Rounds the 1x1 convolutions' weights in place. The samples are typical inputs."""
    constants = {tensor.name: tensor for tensor in model.graph.initializer}
    layers = [
        (node.input[0], constants[node.input[1]])
        for node in model.graph.node
        if node.op_type == "Conv" and constants[node.input[1]].dims[2:] == [1, 1]
    ]
    for (_, constant), inputs in zip(
        layers, _values_in(model, [name for name, _ in layers], samples), strict=True
    ):
        kernels = onnx.numpy_helper.to_array(constant)
        rows = np.moveaxis(inputs, 1, -1).reshape(-1, kernels.shape[1])
        # On matrices this small, more threads only wait for each other.
        with _limiting_threads, threadpool_limits(1, "blas"):
            rounded = _rounded(kernels[:, :, 0, 0].T, rows).T.reshape(kernels.shape)
        constant.CopyFrom(onnx.numpy_helper.from_array(rounded, constant.name))


def _values_in(model: onnx.ModelProto, names: list[str], samples: dict[str, Array]) -> list[Array]:
    probe, wanted = onnx.ModelProto(), sorted(set(names))
    probe.CopyFrom(model)
    del probe.graph.output[:]
    probe.graph.output.extend(onnx.ValueInfoProto(name=name) for name in wanted)
    values = runtime.start(probe.SerializeToString())(samples)
    return [values[wanted.index(name)] for name in names]


def _rounded(matrix: Array, inputs: Array) -> Array:
    """Rounds one layer's weights by GPTQ.

    The matrix has a row for each input, and a column for each unit.
    """
    inputs = inputs.astype(np.float64)
    moments = inputs.T @ inputs
    moments += np.eye(len(moments)) * (_DAMPING * moments.diagonal().mean() or 1)
    # The largest inputs' rows go first, while most rows are left to make up for their errors.
    order = np.argsort(-moments.diagonal(), kind="stable")
    spread = np.linalg.cholesky(np.linalg.inv(moments[np.ix_(order, order)])).T
    given = matrix[order].astype(np.float64)
    largest = np.abs(given).max(0)
    step = np.where(largest > 0, largest / _STEPS, 1)
    errors, rounded = np.zeros_like(given), np.empty_like(matrix)
    for row, weights in enumerate(given):
        wanted = weights - spread[:row, row] @ errors[:row]
        nearest = np.clip(np.round(wanted / step) * step, -largest, largest)
        # A unit's largest weight stays, since it sets the size of the steps.
        nearest = np.where(np.abs(weights) == largest, weights, nearest)
        rounded[order[row]], errors[row] = nearest, (wanted - nearest) / spread[row, row]
    return rounded
