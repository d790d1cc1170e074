"""Runs an ONNX model."""

import os
from collections.abc import Callable

from regalia.search.networks.files import Array

# Unless told so before it loads, ONNX Runtime reports its use to Microsoft.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime


def session_for(model: bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


def start(model: bytes) -> Callable[[dict[str, Array]], Array]:
    """The model as a function from its inputs, by name, to its one output."""
    session = session_for(model)
    return lambda inputs: session.run(None, inputs)[0]
