"""Compiles the hot modules into one WebAssembly side module."""

import os
import re
import shlex
import shutil
import sysconfig
import tempfile
import zipfile
from contextlib import chdir
from pathlib import Path

from scripts import hot_modules
from scripts.device import contents, tools

_HERE = Path(__file__).parent.absolute()
_FLAGS = [
    *("-O2", "-g0", "-DNDEBUG", "-fPIC", "-fvisibility=hidden", "-fno-strict-overflow", "-w"),
    # Pyodide's own code is built with these two.
    *("-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm"),
    *hot_modules.C_FLAGS,
    # `CFLAGS=-O1` compiles sooner.
    *shlex.split(os.environ.get("CFLAGS", "")),
]
_LIBRARY = hot_modules.GROUP + "__mypyc"
PATH = _LIBRARY.replace(".", "/") + ".cpython-314-wasm32-emscripten.so"


def build() -> bytes:
    sources = [contents.PACKAGE / name for name in hot_modules.SOURCES if contents.is_shipped(name)]
    inputs = [*sources, _HERE / "engine.py", _HERE / "initialise.c", tools.CACHE / "toolchain.txt"]
    settings = repr((_FLAGS, hot_modules.MYPYC_ARGUMENTS, tools.PYODIDE_VERSION)).encode()
    key = tools.digest(settings, *(path.read_bytes() for path in inputs))
    built = tools.CACHE / "engines" / f"{key}.wasm"
    if not built.exists():
        print(f"Compiling {len(sources)} modules to WebAssembly", flush=True)
        built.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=built.parent) as folder:
            _compile(sources, Path(folder)).replace(built)
    return built.read_bytes()


def _compile(sources: list[Path], folder: Path) -> Path:
    # mypyc writes C for the pointer size that it finds here when it is imported.
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4
    from mypyc.build import mypycify

    # A folder of its own keeps this apart from a native build that runs at the same time.
    for name in ("src", "pyproject.toml"):
        (folder / name).symlink_to(Path(name).absolute())
    flags = [each for each in hot_modules.MYPYC_ARGUMENTS if not each.endswith(".py")]
    os.environ["MYPYPATH"] = "src"
    with chdir(folder):
        # The other extensions are a stub for each module, and `initialise.c` replaces them all.
        library, *_ = mypycify([*flags, *map(str, sources)], group_name=hot_modules.GROUP)
    includes = [f"-I{each}" for each in (_write_headers(folder), *library.include_dirs)]
    emcc = (tools.PYTHON, tools.TOOLCHAIN / "bin/emcc")
    tools.run(
        *emcc, "-c", *_FLAGS, *includes, *library.sources, _HERE / "initialise.c", folder=folder
    )
    exports = f"-sEXPORTED_FUNCTIONS=_PyInit_{_LIBRARY.split('.')[-1]},_PyInit__initialise"
    # Linking at -O0 skips wasm-opt, which on conda-forge is too old for this Emscripten.
    linking = ("-O0", "-g0", "-sSIDE_MODULE=2", "-fwasm-exceptions", "-Wl,--strip-all", exports)
    tools.run(*emcc, *linking, *folder.glob("*.o"), "-o", "engine.wasm", folder=folder)
    return folder / "engine.wasm"


def _write_headers(folder: Path) -> Path:
    """Copies Python's headers, with the values in `pyconfig.h` that Pyodide was built with."""
    headers = Path(shutil.copytree(sysconfig.get_path("include"), folder / "python"))
    with zipfile.ZipFile(tools.PYODIDE / "python_stdlib.zip") as library:
        settings = library.read("_sysconfigdata__emscripten_wasm32-emscripten.py").decode()
    values = dict(re.findall(r"'(\w+)': (\d+)[,}]", settings))

    def definition(line: re.Match[str]) -> str:
        name = line[1] or line[2]
        if name not in values:
            return line[0]
        return "" if values[name] == "0" else f"#define {name} {values[name]}"

    config = headers / "pyconfig.h"
    defined_or_not = r"^#define (\w+) \d+$|^/\* #undef (\w+) \*/$"
    config.write_text(re.sub(defined_or_not, definition, config.read_text(), flags=re.MULTILINE))
    return headers
