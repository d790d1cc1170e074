"""An outside network that is an ONNX file."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from regalia.core.errors import BadOption
from regalia.search.networks.files import Array
from regalia.search.networks.runtime import onnxruntime  # type: ignore[attr-defined]

_INPUTS = ("observations", "masks")
_OUTPUTS = ("logits", "values")
# ONNX's names for types, where NumPy's differ.
_TYPES = {"float": "float32", "double": "float64"}
_ONLY_FATAL_ERRORS = 4


def _refusal(path: Path, reason: str) -> BadOption:
    return BadOption("bad-value", f"the evaluator {path} {reason}", field="evaluator")


@lru_cache(maxsize=16)
def _session(path: Path, checksum: str) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = _ONLY_FATAL_ERRORS
    # By its path, since a large model keeps its weights in a file beside it.
    return onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])


def _in_order(ports: list[Any], names: tuple[str, str]) -> list[Any]:
    """Orders a model's inputs or outputs by `names` if it uses those, and otherwise as it lists
    them.
    """
    named = {port.name: port for port in ports}
    return [named[name] for name in names] if named.keys() >= set(names) else ports


class OnnxFile:
    """Calls the model as a function. It need not take the masks."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise _refusal(path, "is not a file")
        self._path, facts = path.resolve(), path.stat()
        self.checksum = f"{self._path} {facts.st_size} {facts.st_mtime_ns}"
        try:
            self._session = _session(self._path, self.checksum)
        except Exception as error:
            # ONNX Runtime's errors have no closer base class.
            raise _refusal(path, f"cannot be read as ONNX: {error}") from None
        inputs = _in_order(self._session.get_inputs(), _INPUTS)
        outputs = _in_order(self._session.get_outputs(), _OUTPUTS)
        if len(inputs) not in (1, 2) or len(outputs) != 2:
            raise _refusal(path, "must take observations and masks, and give logits and values")
        if any(port.shape and isinstance(port.shape[0], int) for port in inputs):
            raise _refusal(path, "takes batches of one size; export it with a dynamic first axis")
        self._types = {port.name: port.type.removeprefix("tensor(")[:-1] for port in inputs}
        self._outputs = [port.name for port in outputs]

    def __reduce__(self) -> tuple[Any, ...]:
        return OnnxFile, (self._path,)

    def __call__(self, *arrays: Array) -> tuple[Array, Array]:
        inputs = {
            name: np.asarray(array, _TYPES.get(kind, kind))
            for (name, kind), array in zip(self._types.items(), arrays, strict=False)
        }
        logits, values = self._session.run(self._outputs, inputs)
        return logits, values
