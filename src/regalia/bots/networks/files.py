"""Networks as files, and as arrays."""

import json
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from regalia.core.errors import BadOption

# An array of NumPy's or of PyTorch's.
Array = Any
Weights = Mapping[str, Array]
T = TypeVar("T")
SHIPPED = Path(__file__).parent
MAX_FILE_SIZE = 50_000_000
# Features are bytes, and this brings them near 1.
FEATURE_SCALE = 0.25
_MAX_CACHED = 16
_loaded: dict[Hashable, Any] = {}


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


def cached_network(path: Path, design: Design, build: Callable[..., T], *arguments: Hashable) -> T:
    """What `build` makes of the weights. A file is read again only once it has changed."""
    key = (path, design.name, path.stat().st_mtime_ns if path.is_file() else 0, build, *arguments)
    network: T | None = _loaded.get(key)
    if network is None:
        if len(_loaded) >= _MAX_CACHED:
            _loaded.clear()
        _loaded[key] = network = build(load_network(path, design), *arguments)
    return network


def _bad_network(path: Path, reason: str) -> BadOption:
    return BadOption("bad-value", f"the network {path} {reason}", field="network")
