"""Python runs this as it starts in a browser.

It unpacks the archives for web/src/device/python.ts, and finds the compiled modules in their file.
"""

import sys
from functools import cache
from importlib import import_module
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from types import ModuleType
from typing import Any

from compression import zstd

_LIBRARY = "regalia._hot__mypyc"
_BYTES_AT_ONCE = 1 << 20


def from_zstd(packed: Any) -> Any:
    """Takes and returns a Uint8Array. Python's memory never shrinks, so it holds only a part."""
    source = packed.to_bytes()
    whole = import_module("js").Uint8Array.new(zstd.get_frame_info(source).decompressed_size)
    decompressor, start = zstd.ZstdDecompressor(), 0
    while not decompressor.eof:
        part = decompressor.decompress(source, _BYTES_AT_ONCE)
        if not part and not decompressor.eof:
            raise EOFError("an archive is cut short")
        whole.subarray(start, start + len(part)).assign(part)
        source, start = b"", start + len(part)
    return whole


@cache
def _initialiser() -> ModuleType:
    path = str(import_module(_LIBRARY).__file__)
    loader = ExtensionFileLoader("_initialise", path)
    return loader.create_module(ModuleSpec(loader.name, loader, origin=path))


class CompiledModules:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("regalia.") or name == _LIBRARY:
            return None
        capsule = getattr(import_module(_LIBRARY), "init_" + name.replace(".", "___"), None)
        return ModuleSpec(name, self, loader_state=capsule) if capsule else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        module: ModuleType = _initialiser().call(spec.loader_state)
        return module

    def exec_module(self, module: ModuleType) -> None:
        """The initialiser has already run the module's code."""


sys.meta_path.append(CompiledModules())
