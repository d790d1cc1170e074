"""Runs an ONNX model. Regalia's own networks reach ONNX Runtime only through `start`."""

import os
import sys
from collections.abc import Callable
from functools import partial

from regalia.search.networks import web_runtime
from regalia.search.networks.files import Array

# Unless this is set before it is imported, ONNX Runtime reports its use to Microsoft.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

_IS_IN_BROWSER = sys.platform == "emscripten"
if not _IS_IN_BROWSER:
    import onnxruntime

Inputs = dict[str, Array]


def start(model: bytes) -> Callable[[Inputs], list[Array]]:
    """Returns a function from the model's inputs, by name, to its outputs. It uses one thread."""
    if _IS_IN_BROWSER:
        return web_runtime.start(model)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    return partial(session.run, [output.name for output in session.get_outputs()])
