"""Writes a graph of operators for ONNX Runtime, and starts it.

The `onnx` package would do the writing, but importing it takes as long as a bot may think.
The numbers of the fields and types are those of the standard's `onnx.proto`.
"""

import os
from collections.abc import Callable

import numpy as np

from regalia.bots.network import Array

FLOAT, BYTE = 1, 2
_TYPES = {"float32": FLOAT, "uint8": BYTE, "int8": 3, "int32": 6, "int64": 7}
_INT_ATTRIBUTE, _INTS_ATTRIBUTE = 2, 7
_IR_VERSION = 8
_OPERATOR_SETS = {"": 18, "com.microsoft": 1}


def _varint(number: int) -> bytes:
    number %= 1 << 64
    septets = [number >> shift & 0x7F for shift in range(0, max(1, number.bit_length()), 7)]
    return bytes([*(septet | 0x80 for septet in septets[:-1]), septets[-1]])


def _field(number: int, *values: int | str | bytes) -> bytes:
    """A Protocol Buffers field, once for each value."""
    parts = []
    for value in values:
        if isinstance(value, int):
            parts += [_varint(number << 3), _varint(value)]
        else:
            raw = value.encode() if isinstance(value, str) else value
            parts += [_varint(number << 3 | 2), _varint(len(raw)), raw]
    return b"".join(parts)


def _attribute(name: str, value: int | list[int]) -> bytes:
    if isinstance(value, int):
        return _field(1, name) + _field(3, value) + _field(20, _INT_ATTRIBUTE)
    return _field(1, name) + _field(8, *value) + _field(20, _INTS_ATTRIBUTE)


def _tensor_of_any_shape(name: str, kind: int) -> bytes:
    return _field(1, name) + _field(2, _field(1, _field(1, kind)))


class Graph:
    """From arrays of bytes to one of floats. A string names an input or an operator's result."""

    def __init__(self, *inputs: str) -> None:
        self._inputs = inputs
        self._nodes: list[bytes] = []
        self._constants: list[bytes] = []

    def add(self, operator: str, *inputs: str | Array, **attributes: int | list[int]) -> str:
        """Inputs that are not names are constants. An operator may have a domain before a colon."""
        domain, _, kind = operator.rpartition(":")
        names = [own if isinstance(own, str) else self._constant(own) for own in inputs]
        result = f"{kind}{len(self._nodes)}"
        settings = [_attribute(name, value) for name, value in attributes.items()]
        node = _field(1, *names) + _field(2, result) + _field(4, kind)
        self._nodes.append(node + _field(5, *settings) + _field(7, domain))
        return result

    def _constant(self, values: Array) -> str:
        name, array = f"constant{len(self._constants)}", np.asarray(values)
        raw = array.astype(array.dtype.newbyteorder("<")).tobytes()
        kind = _field(1, *array.shape) + _field(2, _TYPES[array.dtype.name])
        self._constants.append(kind + _field(8, name) + _field(9, raw))
        return name

    def _model(self, output: str) -> bytes:
        graph = _field(1, *self._nodes) + _field(2, "network") + _field(5, *self._constants)
        graph += _field(11, *(_tensor_of_any_shape(name, BYTE) for name in self._inputs))
        graph += _field(12, _tensor_of_any_shape(output, FLOAT))
        sets = [_field(1, name) + _field(2, version) for name, version in _OPERATOR_SETS.items()]
        return _field(1, _IR_VERSION) + _field(7, graph) + _field(8, *sets)

    def start(self, output: str) -> Callable[[dict[str, Array]], Array]:
        # Unless told so before it loads, ONNX Runtime reports its use to Microsoft.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        session = onnxruntime.InferenceSession(
            self._model(output), options, ["CPUExecutionProvider"]
        )
        return lambda inputs: session.run([output], inputs)[0]
