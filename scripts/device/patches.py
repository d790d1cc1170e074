"""The changes that we make to Pyodide and ONNX Runtime. Each fails if the text has changed."""

import sys

from scripts.device import tools


def _patched(content: bytes, changes: dict[bytes, bytes]) -> bytes:
    for old, new in changes.items():
        if content.count(old) != 1:
            sys.exit(f"scripts/device/patches.py does not fit this version: it expected {old!r}")
        content = content.replace(old, new)
    return content


def pyodide_loader() -> bytes:
    """Pyodide has no option for who reads its files, so this exports a function to set that."""
    changes = {
        b"var _;f.IN_NODE?_=de:f.IN_SHELL?_=ue:_=fe;": (
            b"var _;export function readWith(read){_=path=>({binary:read(path)})}"
        ),
        # In Node, it would import this package for sockets, which we do not use.
        b'await import("ws")': b"null",
        b"//# sourceMappingURL=pyodide.mjs.map": b"",
    }
    return _patched((tools.PYODIDE / "pyodide.mjs").read_bytes(), changes)


# ONNX Runtime is published only with threads. It then asks for 4 GB of shared memory even for one
# thread, which some phones refuse. These two patches give it plain memory of at most 1 GB.


def onnx_runtime_loader() -> bytes:
    changes = {
        b"var SharedArrayBuffer=globalThis.SharedArrayBuffer??(new WebAssembly.Memory("
        b"{initial:0,maximum:0,shared:!0})).buffer.constructor,": b"var ",
        b"{initial:256,maximum:65536,shared:!0}": b"{initial:256,maximum:16384}",
        # It would wait for messages from other threads, which needs shared memory.
        b"xd=!Atomics.waitAsync||": b"xd=!0||",
    }
    return _patched((tools.ONNX_RUNTIME / "ort-wasm-simd-threaded.mjs").read_bytes(), changes)


def onnx_runtime() -> bytes:
    # This is the import of the memory "a.a". Its flags go from 3, shared, to 1.
    memory = b"\x01a\x01a\x02%c\x80\x02\x80\x80\x04"
    wasm = (tools.ONNX_RUNTIME / "ort-wasm-simd-threaded.wasm").read_bytes()
    return _patched(wasm, {memory % 3: memory % 1})
