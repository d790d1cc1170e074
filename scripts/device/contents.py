"""Chooses the files of each archive. Paths are relative to Python's library folder."""

import json
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from scripts import hot_modules
from scripts.device import tools

Files = dict[str, bytes]
PACKAGE = Path("src/regalia")
SITE = "site-packages/"

# In each list, a pattern matches a path, a folder, or a module's name without `.py`.
_NOT_OURS_TO_SHIP = """
    *__main__ arena cli datasets envs parallel server training */learning */baseline bots/outside
    core/pictures parts/convolutions parts/copying parts/luck parts/selfplay parts/targets
    parts/trainer search/networks/quantising search/networks/rounding
    *.safetensors *-layers.onnx */compiled.txt _compiled.json py.typed *.so *.pyd *__pycache__
"""
_UNUSED_IN_PYTHON = """
    __hello__ __phello__ _markupbase _pydatetime _pyio _pyrepl antigravity argparse bdb cProfile cmd
    compileall configparser doctest filecmp fileinput ftplib getopt getpass html
    http/client http/cookie* http/server imaplib logging/config logging/handlers mailbox mimetypes
    modulefinder multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty
    py_compile pyclbr pydoc rlcompleter sched shelve smtplib socketserver sqlite3 symtable tabnanny
    tarfile this timeit tomllib trace tty unittest urllib/request urllib/robotparser wave wsgiref
    xml xmlrpc zipapp */__main__ site-packages email/mime *.rst *.txt
"""
_UNUSED_IN_WHEELS = """
    bin *.dist-info *.pyi *.pxd *.h *.c *.a *.typed *__pycache__ */tests */__main__
    librt/base64* librt/internal* librt/random* librt/strings* librt/threading* librt/time*
    pydantic/v1 pydantic/mypy
    chardet/models/*.yaml
    numpy/_core/include numpy/_core/lib numpy/_core/*_tests.* numpy/_core/_simd.* numpy/_pyinstaller
    numpy/conftest numpy/ctypeslib numpy/f2py numpy/fft numpy/linalg/lapack_lite* numpy/ma
    numpy/polynomial numpy/random numpy/testing numpy/typing
"""


def _matches(path: str, patterns: str) -> bool:
    return any(
        fnmatchcase(path, pattern + ending)
        for pattern in patterns.split()
        for ending in ("", ".py", "/*")
    )


def is_shipped(path: str) -> bool:
    """Whether a device needs this file of the package."""
    return not _matches(path, _NOT_OURS_TO_SHIP)


def _paths_in(folder: Path) -> list[str]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in files)


def _read(folder: Path, paths: Iterable[str], prefix: str = SITE) -> Files:
    return {prefix + path: (folder / path).read_bytes() for path in paths}


def standard_library() -> Files:
    with zipfile.ZipFile(tools.PYODIDE / "python_stdlib.zip") as library:
        paths = [path for path in library.namelist() if not path.endswith("/")]
        used = {path: library.read(path) for path in paths if not _matches(path, _UNUSED_IN_PYTHON)}
    return used | _read(Path(__file__).parent, ["sitecustomize.py"])


def wheels(is_numpy: bool) -> Files:
    paths = [path for path in _paths_in(tools.WHEELS) if not _matches(path, _UNUSED_IN_WHEELS)]
    return _read(tools.WHEELS, (path for path in paths if path.startswith("numpy/") == is_numpy))


def networks() -> Files:
    paths = [path for path in _paths_in(PACKAGE) if is_shipped(path) and path.endswith(".onnx")]
    return _read(PACKAGE, paths, SITE + "regalia/")


def package() -> Files:
    """Our uncompiled modules and their data."""
    paths = [path for path in _paths_in(PACKAGE) if is_shipped(path) and not path.endswith(".onnx")]
    files = _read(PACKAGE, sorted(set(paths) - set(hot_modules.SOURCES)), SITE + "regalia/")
    # The compiled modules come without their sources, so the stamp has none to check.
    stamp = {"python": "cpython-314", "sources": {}}
    files[SITE + "regalia/_compiled.json"] = json.dumps(stamp).encode()
    return files


def licences() -> bytes:
    (emscripten,) = tools.TOOLCHAIN.glob("lib/emscripten-*/LICENSE")
    notices = tools.ONNX_RUNTIME_NOTICES / "onnxruntime"
    texts = {
        "Regalia": Path("LICENSE"),
        "Python": tools.TOOLCHAIN / "lib/python3.14/LICENSE.txt",
        "Emscripten": emscripten,
        "ONNX Runtime": notices / "LICENSE",
        "The libraries inside ONNX Runtime": notices / "ThirdPartyNotices.txt",
    }
    for path in _paths_in(tools.WHEELS):
        if ".dist-info/licenses/" in path:
            texts[path.replace(".dist-info/licenses/", ", ")] = tools.WHEELS / path
    pyodide = (
        f"Pyodide {tools.PYODIDE_VERSION} is under the Mozilla Public License 2.0, which is at\n"
        "https://mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide.\n"
        "The change to its loader is in scripts/device/patches.py of Regalia's source.\n"
    )
    parts = {name: path.read_text(encoding="utf-8") for name, path in texts.items()}
    sections = ({"Pyodide": pyodide} | parts).items()
    return "\n".join(f"{name}\n{'=' * len(name)}\n\n{text}\n" for name, text in sections).encode()
