"""Runs an ONNX model in a browser, through web/src/device/networks.ts.

Pyodide passes objects to JavaScript slowly, so only numbers cross: addresses, sizes and shapes.
"""

from collections.abc import Callable, Mapping
from importlib import import_module

import numpy as np

from regalia.search.networks.files import Array

# ONNX's numbers for the types of elements.
_TYPES = {1: np.float32, 2: np.uint8, 7: np.int64}


def _place_of(array: Array) -> tuple[int, int]:
    return array.__array_interface__["data"][0], array.nbytes


def start(model: bytes) -> Callable[[Mapping[str, Array]], list[Array]]:
    # The page's worker provides this module, so it exists nowhere else.
    session = import_module("onnxruntime_web").load(*_place_of(np.frombuffer(model, np.uint8)))
    wanted = [(name, _TYPES[kind]) for name, kind in session.inputs]
    forward, take_output = session.run, session.takeOutput

    def run(inputs: Mapping[str, Array]) -> list[Array]:
        arrays = [np.ascontiguousarray(inputs[name], kind) for name, kind in wanted]
        numbers: list[int] = []
        for array in arrays:
            numbers += (*_place_of(array), array.ndim, *array.shape)
        words = np.empty(forward(*numbers), np.int32)
        take_output(_place_of(words)[0])
        rank = words.item(0)
        return [words[1 + rank :].view(np.float32).reshape(words[1 : 1 + rank].tolist())]

    return run
