"""Writes the files that a browser downloads, and `device.json`, which lists them."""

import gzip
import io
import json
import marshal
import tarfile
import warnings
from collections.abc import Callable
from functools import partial
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from compression import zstd

from scripts.device import contents, engine, patches, tools
from scripts.device.contents import Files

Compress = Callable[[bytes], bytes]
# A download that breaks loses at most one piece of each part.
_PIECE_SIZE = 1_000_000
_OWN_SOURCE = Path(__file__).read_bytes()
# A browser can unpack only gzip. Once Python runs, it unpacks the rest, which zstd makes smaller.
_GZIP = partial(gzip.compress, mtime=0)
_ZSTD = partial(zstd.compress, level=18)
_HOST = ["loader", "pyodide", "interpreter", "standard", "libraries", "engine", "regalia"]
_ROLES = {"host": _HOST, "thinker": [*_HOST, "onnxLoader", "onnx", "numpy", "networks"]}


def write(folder: Path) -> None:
    scripts = {
        "loader": patches.pyodide_loader(),
        "pyodide": (tools.PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "onnxLoader": patches.onnx_runtime_loader(),
    }
    packed = {
        "interpreter": _binary((tools.PYODIDE / "pyodide.asm.wasm").read_bytes(), _GZIP),
        "standard": _archive(contents.standard_library(), _GZIP),
        "onnx": _binary(patches.onnx_runtime(), _ZSTD),
        "libraries": _archive(contents.wheels(is_numpy=False)),
        "numpy": _archive(contents.wheels(is_numpy=True)),
        "engine": _archive({contents.SITE + engine.PATH: engine.build()}),
        "networks": _archive(contents.networks()),
        # Our own code keeps its assertions, so that it behaves as it does on a server.
        "regalia": _archive(contents.package(), optimize=0),
    }
    folder.mkdir(parents=True, exist_ok=True)
    stale = set(folder.iterdir())

    def save(name: str, content: bytes, suffix: str) -> dict[str, object]:
        path = folder / f"{name}-{tools.digest(content)}{suffix}"
        path.write_bytes(content)
        stale.discard(path)
        return {"name": path.name, "size": len(content)}

    parts = {name: [save(name, script, ".js")] for name, script in scripts.items()}
    for name, content in packed.items():
        starts = range(0, len(content), _PIECE_SIZE)
        # A host might unpack a file named .gz on the way, or might not.
        parts[name] = [save(name, content[at : at + _PIECE_SIZE], ".bin") for at in starts]
    licences = save("licences", contents.licences(), ".txt")
    for path in stale:
        path.unlink()
    manifest = {"roles": _ROLES, "parts": parts, "licences": licences}
    (folder / "device.json").write_text(json.dumps(manifest, indent=1) + "\n")


def _compressed(key: str, make: Callable[[], bytes], compress: Compress) -> bytes:
    kept = tools.CACHE / "packed" / key
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        draft = kept.with_suffix(".part")
        draft.write_bytes(compress(make()))
        draft.replace(kept)
    return kept.read_bytes()


def _binary(content: bytes, compress: Compress) -> bytes:
    return _compressed(tools.digest(_OWN_SOURCE, content), lambda: content, compress)


def _archive(files: Files, compress: Compress = _ZSTD, optimize: int = 2) -> bytes:
    key = tools.digest(_OWN_SOURCE, repr(list(files)).encode(), *files.values())
    return _compressed(key, lambda: _tar(files, optimize), compress)


def _tar(files: Files, optimize: int) -> bytes:
    """An archive in which bytecode takes the place of each Python source."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for path, content in files.items():
            if path.endswith(".py"):
                path, content = path + "c", _bytecode(path, content, optimize)
            if len(path.encode()) >= tarfile.LENGTH_NAME:
                raise ValueError(f"{path} is too long for the reader in web/src/device/files.ts")
            member = tarfile.TarInfo(path)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def _bytecode(path: str, source: bytes, optimize: int) -> bytes:
    with warnings.catch_warnings(action="ignore"):
        name = path.removeprefix(contents.SITE)
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    # The rest of the header describes the source, which is not shipped.
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
