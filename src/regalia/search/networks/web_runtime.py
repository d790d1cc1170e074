"""Runs an ONNX model in a browser, through web/src/device/networks.ts."""

from collections.abc import Callable, Mapping
from importlib import import_module

import numpy as np

from regalia.search.networks.files import Array

# ONNX's numbers for the types of elements.
_TYPES = {1: np.float32, 2: np.uint8, 7: np.int64}


def start(model: bytes) -> Callable[[Mapping[str, Array]], list[Array]]:
    # The page's worker provides this module, so it exists nowhere else.
    session = import_module("onnxruntime_web").load(model)
    wanted = [(name, _TYPES[kind]) for name, kind in session.inputs]
    forward = session.run

    def run(inputs: Mapping[str, Array]) -> list[Array]:
        arrays = [np.ascontiguousarray(inputs[name], kind) for name, kind in wanted]
        words = np.frombuffer(forward(*arrays).to_bytes(), np.int32)
        values_start = 1 + int(words[0])
        return [words[values_start:].view(np.float32).reshape(words[1:values_start].tolist())]

    return run
