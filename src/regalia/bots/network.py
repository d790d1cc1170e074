"""Networks as files, and running them on NumPy. Training runs the same designs on PyTorch."""

import json
import threading
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save
from threadpoolctl import ThreadpoolController

from regalia.core.errors import BadOption

# An array of NumPy's or of PyTorch's.
Array = Any
Weights = Mapping[str, Array]
SHIPPED = Path(__file__).parent / "networks"
MAX_FILE_SIZE = 50_000_000
# Features are bytes, and this brings them near 1.
FEATURE_SCALE = 0.25
_MAX_CACHED = 16
_loaded: dict[Hashable, Any] = {}
_limiting = threading.Lock()


class Ops(Protocol):
    """What the two libraries spell differently."""

    def scaled(self, features: Array) -> Array: ...
    def bits(self, features: Array) -> Array: ...
    def rows(self, table: Array, numbers: Array) -> Array: ...
    def relu(self, values: Array) -> Array: ...
    def join(self, parts: list[Array]) -> Array: ...
    def split(self, values: Array, ends: list[int]) -> list[Array]: ...
    def greatest(self, values: Array) -> Array: ...


class NumpyOps:
    def scaled(self, features: Array) -> Array:
        values = features.astype(np.float32, order="C")
        values *= FEATURE_SCALE
        return values

    def bits(self, features: Array) -> Array:
        return np.unpackbits(features, axis=-1, bitorder="little").astype(np.float32, order="C")

    def rows(self, table: Array, numbers: Array) -> Array:
        return table.take(numbers, axis=0)

    def relu(self, values: Array) -> Array:
        # Against an array of zeros this is vectorised, and against the number it is not.
        flat = values.reshape(-1)
        np.maximum(flat, _zeros(1 << flat.size.bit_length())[: flat.size], out=flat)
        return values

    def join(self, parts: list[Array]) -> Array:
        return np.concatenate(parts, axis=-1)

    def split(self, values: Array, ends: list[int]) -> list[Array]:
        return [values[start:end] for start, end in pairwise([0, *ends, len(values)])]

    def greatest(self, values: Array) -> Array:
        return values.max(axis=0)


@cache
def _zeros(size: int) -> NDArray[np.float32]:
    return np.zeros(size, np.float32)


NUMPY = NumpyOps()


def linear(inputs: Array, matrix: Array) -> Array:
    """One large product is much faster than a stack of small ones."""
    return (inputs.reshape(-1, inputs.shape[-1]) @ matrix).reshape(*inputs.shape[:-1], -1)


def dense(ops: Ops, weights: Weights, name: str, inputs: Array, offset: Array = None) -> Array:
    """A layer with its activation. `offset` takes the place of its bias."""
    values = linear(inputs, weights[name])
    values += weights[f"{name}.bias"] if offset is None else offset
    return ops.relu(values)


@dataclass(frozen=True)
class Design:
    # It changes whenever the features or the layers do. Old designs stay, so old files load.
    name: str
    shapes: dict[str, tuple[int, ...]]
    # The design that this grew from, by adding layers, and rows at the ends of the old ones.
    older: "Design | None" = None

    def lineage(self) -> list["Design"]:
        return [self, *(self.older.lineage() if self.older else [])]

    def name_of(self, weights: Weights) -> str:
        shapes = {name: array.shape for name, array in weights.items()}
        return next(own.name for own in self.lineage() if own.shapes == shapes)


def as_array(items: Any, kind: type = np.float64, count: int = -1) -> Array:
    """A view of a `vec`'s memory."""
    return np.frombuffer(items, kind, count)


def as_rows(words: vec[i64], count: int, width: int) -> Array:
    """Features are packed eight to a word, lowest byte first."""
    packed = as_array(words, np.int64, count * width).astype("<i8", copy=False)
    return packed.view(np.uint8).reshape(count, width * 8)


def as_vec(values: Array) -> vec[float]:
    return vec[float](values.astype(np.float64).reshape(-1))


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()


@contextmanager
def one_thread() -> Iterator[None]:
    """Our matrices are so small that more threads only wait for each other."""
    # The limit is often the whole process's. A second thread would "restore" it to one.
    if not _limiting.acquire(blocking=False):
        yield
        return
    try:
        with _thread_pools().limit(limits=1, user_api="blas"):
            yield
    finally:
        _limiting.release()


def write_file(path: Path, arrays: Weights, facts: dict[str, Any]) -> None:
    """Replaces the file in one step, so that a crash never leaves half of it."""
    draft = path.with_name(path.name + ".part")
    try:
        draft.write_bytes(save(dict(arrays), {"regalia": json.dumps(facts)}))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_file(path: Path) -> tuple[dict[str, Array], dict[str, Any]]:
    try:
        with safe_open(path, "numpy") as file:
            facts = json.loads((file.metadata() or {}).get("regalia", "{}"))
            return {name: file.get_tensor(name) for name in file.keys()}, dict(facts)  # noqa: SIM118
    except (SafetensorError, OSError, ValueError, TypeError) as error:
        raise _bad_network(path, f"cannot be read as safetensors ({error})") from None


def load_network(path: Path, design: Design) -> dict[str, Array]:
    if path.is_file() and path.stat().st_size > MAX_FILE_SIZE:
        raise _bad_network(path, f"is larger than {MAX_FILE_SIZE:,} bytes")
    arrays, facts = read_file(path)
    design = next((own for own in design.lineage() if own.name == facts.get("design")), design)
    if facts.get("design") != design.name:
        found = str(facts.get("design", "none"))[:40]
        raise _bad_network(path, f"has the design {found}, and these features need {design.name}")
    for name, shape in design.shapes.items():
        if name not in arrays or arrays[name].shape != shape:
            raise _bad_network(path, f"has no layer {name} of the shape {shape}")
        if not np.isfinite(arrays[name]).all():
            raise _bad_network(path, f"has weights that are not numbers, in the layer {name}")
    return {name: arrays[name].astype(np.float32) for name in design.shapes}


def _as_loaded(weights: Weights) -> Weights:
    return weights


def cached_network(
    path: Path, design: Design, build: Callable[..., Any] = _as_loaded, *arguments: Hashable
) -> Any:
    """The weights, or what `build` makes of them. A file is read again only once it has changed."""
    key = (path, design.name, path.stat().st_mtime_ns if path.is_file() else 0, build, *arguments)
    if (network := _loaded.get(key)) is None:
        if len(_loaded) >= _MAX_CACHED:
            _loaded.clear()
        _loaded[key] = network = build(load_network(path, design), *arguments)
    return network


def _bad_network(path: Path, reason: str) -> BadOption:
    return BadOption("bad-value", f"the network {path} {reason}", field="network")
