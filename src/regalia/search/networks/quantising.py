"""Puts weights into an exported graph, and quantises it to int8 with ONNX Runtime's tools."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx

from regalia.core.errors import BadOption
from regalia.search.networks import runtime
from regalia.search.networks.files import Array, Weights
from regalia.search.networks.rounding import round_layers

# isort: split
# This import must follow that of `runtime`, which turns the telemetry off.
from onnxruntime import quantization

_MOST_VALUE = 10**9
# Inputs are bytes already, and so need no rounding.
_AS_THEY_ARE = [{"scale": np.array(1, np.float32), "zero_point": np.array(0, np.uint8)}]


class _Samples(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, inputs: dict[str, Array]) -> None:
        self._batches = iter([inputs])

    def get_next(self) -> dict[str, Array] | None:
        return next(self._batches, None)


def with_weights(graph: Path, weights: Weights) -> onnx.ModelProto:
    """Loads the exported graph, which takes its weights as inputs, and makes them constants."""
    model = onnx.load(graph)
    for given in [value for value in model.graph.input if value.name in weights]:
        model.graph.initializer.append(
            onnx.numpy_helper.from_array(weights[given.name], given.name)
        )
        model.graph.input.remove(given)
    return model


def refuse_overflow(model: onnx.ModelProto, samples: dict[str, Array]) -> None:
    if not np.abs(runtime.start(model.SerializeToString())(samples)[0]).max() < _MOST_VALUE:
        reason = f"has weights so large that its values pass {_MOST_VALUE:,}"
        raise BadOption("bad-value", f"the network {reason}", field="network")


def quantised(model: onnx.ModelProto, samples: dict[str, Array], operators: Sequence[str]) -> bytes:
    """Quantises the model's `operators` to int8.

    The samples are typical inputs, which show each layer's range.
    """
    with TemporaryDirectory() as folder:
        exact, folded, rounded = (Path(folder, name) for name in ("exact", "folded", "rounded"))
        onnx.save(model, exact)
        quantization.quant_pre_process(exact, folded, skip_symbolic_shape=True)
        model = onnx.load(folded)
        round_layers(model, samples)
        onnx.save(model, folded)
        nodes = model.graph.node
        inputs = [node.output[0] for node in nodes if node.op_type == "DequantizeLinear"]
        quantization.quantize_static(
            folded,
            rounded,
            _Samples(samples),
            op_types_to_quantize=list(operators),
            # The last node gives the outputs, which stay floats.
            nodes_to_exclude=[nodes[-1].name],
            per_channel=True,
            # With weights of all 8 bits, products overflow on x86 processors that lack VNNI.
            reduce_range=True,
            activation_type=quantization.QuantType.QUInt8,
            extra_options={"TensorQuantOverrides": dict.fromkeys(inputs, _AS_THEY_ARE)},
        )
        return rounded.read_bytes()
