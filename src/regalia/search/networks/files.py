"""Networks as files, and as arrays."""

import json
import sys
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

from regalia.core.errors import BadOption

# An array of NumPy's or of PyTorch's.
Array = Any
Weights = Mapping[str, Array]
T = TypeVar("T")
MAX_FILE_SIZE = 50_000_000
# Features are bytes, and this brings them near 1.
FEATURE_SCALE = 0.25
# A file from `regalia exploit` also holds a model of the rival, whose layers' names begin so.
RIVALS = "rivals/"
_MAX_CACHED = 16
_loaded: dict[Hashable, Any] = {}


@dataclass(frozen=True)
class Design:
    # It changes whenever the features or the layers do. Old designs stay, so old files load.
    name: str
    shapes: dict[str, tuple[int, ...]]
    # The design that this grew from, by adding layers, rows and columns.
    older: "Design | None" = None
    # For each layer whose inputs come in several parts, the parts' sizes. Each part may grow in a
    # later design.
    parts: dict[str, tuple[int, ...]] = field(default_factory=dict)

    def lineage(self) -> list["Design"]:
        return [self, *(self.older.lineage() if self.older else [])]

    def of(self, weights: Weights) -> "Design":
        """The design, this one or an older one, whose shapes the weights have."""
        shapes = {name: array.shape for name, array in weights.items()}
        return next(design for design in self.lineage() if design.shapes == shapes)

    def grow(self, trained: Weights, fresh: Weights | None = None) -> dict[str, Array]:
        """Converts `trained`, whose design may be older, to this design with the same outputs.

        New units take their weights from `fresh`, or are zero. Weights from new units and inputs
        into old units are zero.
        """
        older = self.of(trained)
        zeros = {name: np.zeros(shape, np.float32) for name, shape in self.shapes.items()}
        fresh = fresh or zeros
        weights = dict(fresh)
        for name, old in trained.items():
            sizes = self.parts.get(name, self.shapes[name][:1])
            starts = np.cumsum([0, *sizes])
            old_sizes = zip(starts, older.parts.get(name, old.shape[:1]), strict=False)
            rows = np.concatenate([start + np.arange(size) for start, size in old_sizes])
            weights[name] = zeros[name]
            weights[name][rows] = fresh[name][rows]
            old_columns = weights[name][:, : old.shape[1]] if old.ndim == 2 else weights[name]
            old_columns[rows] = old
        return weights


def as_array(items: Any, kind: type = np.float64, count: int = -1) -> Array:
    """A view of a `vec`'s memory."""
    return np.frombuffer(items, kind, count)


def as_rows(words: vec[i64], count: int, width: int) -> Array:
    """Features are packed eight to a word, lowest byte first."""
    packed: Any = words if sys.byteorder == "little" else as_array(words, np.int64).byteswap()
    return np.ndarray((count, width * 8), np.uint8, packed)


def as_vec(values: Array) -> vec[float]:
    return vec[float](values.astype(np.float64).ravel())


def write_file(path: Path, arrays: Weights, facts: dict[str, Any]) -> None:
    """Replaces the file in one step, so that a crash never leaves half of it."""
    from safetensors.numpy import save

    draft = path.with_name(path.name + ".part")
    try:
        draft.write_bytes(save(dict(arrays), {"regalia": json.dumps(facts)}))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_file(path: Path) -> tuple[dict[str, Array], dict[str, Any]]:
    # The shipped networks play from their ONNX files, without this library.
    from safetensors import SafetensorError, safe_open

    try:
        with safe_open(path, "numpy") as file:
            facts = json.loads((file.metadata() or {}).get("regalia", "{}"))
            return {name: file.get_tensor(name) for name in file.keys()}, dict(facts)  # noqa: SIM118
    except (SafetensorError, OSError, ValueError, TypeError) as error:
        raise _bad_network(path, f"cannot be read as safetensors ({error})") from None


def with_prefix_removed(arrays: Weights, prefix: str) -> dict[str, Array]:
    """The arrays whose names begin with the prefix, under their names without it."""
    return {name.removeprefix(prefix): a for name, a in arrays.items() if name.startswith(prefix)}


def load_network(path: Path, design: Design, prefix: str = "") -> dict[str, Array]:
    if path.is_file() and path.stat().st_size > MAX_FILE_SIZE:
        raise _bad_network(path, f"is larger than {MAX_FILE_SIZE:,} bytes")
    arrays, facts = read_file(path)
    arrays = with_prefix_removed(arrays, prefix)
    design = next((each for each in design.lineage() if each.name == facts.get("design")), design)
    if facts.get("design") != design.name:
        found = str(facts.get("design", "none"))[:40]
        raise _bad_network(path, f"has the design {found}, and these features need {design.name}")
    for name, shape in design.shapes.items():
        if name not in arrays or arrays[name].shape != shape:
            raise _bad_network(path, f"has no layer {name} of the shape {shape}")
        if not np.isfinite(arrays[name]).all():
            raise _bad_network(path, f"has weights that are not numbers, in the layer {name}")
    return {name: arrays[name].astype(np.float32) for name in design.shapes}


def cached_network(path: Path, design: Design, build: Callable[..., T], *arguments: Hashable) -> T:
    """What `build` makes of a file's weights."""
    key = (_version_of(path), design.name, build, *arguments)
    return _cached(key, lambda: build(load_network(path, design), *arguments))


def cached_rivals(
    path: Path | None, design: Design, build: Callable[..., T], *arguments: Hashable
) -> T | None:
    """What `build` makes of the file's model of its rivals, or None if it has none."""

    def load(path: Path) -> T | None:
        has_model = with_prefix_removed(read_file(path)[0], RIVALS)
        return build(load_network(path, design, RIVALS), *arguments) if has_model else None

    if path is None:
        return None
    return _cached((_version_of(path), RIVALS, design.name, build, *arguments), lambda: load(path))


def _version_of(path: Path) -> Hashable:
    """The file's path and time of change, for a cache key, so that a changed file is read again."""
    return path, path.stat().st_mtime_ns if path.is_file() else 0


def _cached(key: Hashable, make: Callable[[], T]) -> T:
    if key not in _loaded:
        if len(_loaded) >= _MAX_CACHED:
            _loaded.clear()
        _loaded[key] = make()
    made: T = _loaded[key]
    return made


def _bad_network(path: Path, reason: str) -> BadOption:
    return BadOption("bad-value", f"the network {path} {reason}", field="network")
