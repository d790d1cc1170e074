"""Calls an outside network, and checks its answers."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np
from librt.vecs import vec

from regalia.core.errors import BadOption, quoted
from regalia.search.networks.files import Array, as_array
from regalia.search.rows import Rows

Evaluate = Callable[[Array, Array], tuple[Array, Array]]
# Rounding may put a share this far past 0 or 1.
_SLACK = 1e-3
# It stands for minus infinity, which would make NaN of a softmax over nothing else.
_LEAST_LOGIT = -1e9


def observations_of(rows: Rows) -> Array:
    observations = as_array(rows.observations, np.uint8, 8 * rows.count * rows.words)
    return observations.reshape(rows.count, -1).copy()


def arrays_of(rows: Rows) -> tuple[Array, Array]:
    """The rows' observations and masks. They are copies, so a network may keep or change them."""
    masks = as_array(rows.masks, np.bool_, rows.count * rows.actions)
    return observations_of(rows), masks.reshape(rows.count, -1).copy()


class OutsideNetwork:
    """What a user gave as `evaluator`: a function on batches, or the path of an ONNX file."""

    def __init__(self, source: Evaluate | str | PathLike[str]) -> None:
        self._evaluate: Evaluate
        self._checksum: str | None = None
        if isinstance(source, str | PathLike):
            from regalia.bots.outside.onnx_file import OnnxFile

            file = OnnxFile(Path(source))
            self._evaluate, self._checksum, self._name = file, file.checksum, str(source)
        elif callable(source):
            self._evaluate = source
            self._name = getattr(source, "__name__", type(source).__name__)
        else:
            message = f"evaluator must be a function or an ONNX file's path, not {quoted(source)}"
            raise BadOption("bad-value", message, field="evaluator")

    def __deepcopy__(self, memo: object) -> "OutsideNetwork":
        """A bot's copy plays with the same network, as it does with ours."""
        return self

    def cache_name(self) -> str:
        """The key under which this network's answers are cached.

        A file has its checksum. A function may learn between two moves, so each search gets a new
        key.
        """
        return self._checksum or uuid4().hex

    def answer(self, rows: Rows) -> vec[float]:
        """Runs the network.

        Returns one flat list: every row's values, and then the logits that `rows` asks for.
        """
        try:
            given = self._evaluate(*arrays_of(rows))
        except Exception as error:
            raise self._fault(f"raised {type(error).__name__}: {error}") from error
        if not isinstance(given, tuple | list) or len(given) != 2:
            raise self._fault(f"must return logits and values, not one {type(given).__name__}")
        logits = self._read(given[0], "logits", (rows.count, rows.actions), "actions")
        values = self._read(given[1], "values", (rows.count, rows.players), "players")
        asked = logits.reshape(-1).take(as_array(rows.asked.items, np.int64, rows.asked.count))
        highest = asked.max(initial=0)
        if not highest < np.inf:
            kind = "NaN" if np.isnan(highest) else "infinity"
            raise self._fault(f"gave {kind} among the logits of legal moves")
        if not -_SLACK <= values.min() <= values.max() <= 1 + _SLACK:
            worst = values.flat[np.abs(values - 0.5).argmax()]
            shown = "NaN" if np.isnan(worst) else f"{worst:g}"
            raise self._fault(f"gave {shown} among the values, which are shares from 0 to 1")
        answer = np.concatenate([values.reshape(-1), asked], dtype=np.float64)
        return vec[float](np.maximum(answer, _LEAST_LOGIT, out=answer))

    def _read(self, given: Any, part: str, shape: tuple[int, int], columns: str) -> Array:
        try:
            array = np.asarray(given)
        except Exception as error:
            raise self._fault(f"gave {part} that NumPy cannot read: {error}") from error
        if array.dtype.kind not in "fiub":
            raise self._fault(f"gave {part} that are not numbers, but {array.dtype}")
        if array.shape != shape:
            raise self._fault(
                f"gave {part} of the shape {array.shape}, and must give {shape}: (n, {columns})"
            )
        return array

    def _fault(self, what: str) -> BadOption:
        return BadOption("bad-value", f"the evaluator {self._name} {what}", field="evaluator")
