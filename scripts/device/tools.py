"""Installs the toolchain and downloads the libraries, once for each set of pinned versions."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

# Several checkouts may share one cache.
CACHE = Path(os.environ.get("REGALIA_DEVICE_CACHE", "build/device-cache")).absolute()
TOOLCHAIN = CACHE / "toolchain"
PYTHON = TOOLCHAIN / "bin/python"
PYODIDE = CACHE / "pyodide"
ONNX_RUNTIME = CACHE / "onnxruntime-web"
ONNX_RUNTIME_NOTICES = CACHE / "onnxruntime"
WHEELS = CACHE / "wheels"

# `patches.py` and web/src/device/networks.ts depend on the insides of these two versions.
PYODIDE_VERSION = "314.0.8"
ONNX_RUNTIME_VERSION = "1.31.1"
# These must be the Python and the platform of that Pyodide.
_PYTHON_VERSION = "3.14.2"
_PLATFORM = "pyemscripten_2026_0_wasm32"
_EMSCRIPTEN_VERSION = "4.0.9"
# The NumPy of constraints.txt still supports Python 3.11, and has no wheel for this platform.
_NUMPY = "numpy==2.6.0"
_LIBRARIES = (
    "annotated-types",
    "chardet",
    "librt",
    "mypy_extensions",
    "pydantic",
    "pydantic_core",
    "typing-inspection",
    "typing_extensions",
)
_PIP = ("-m", "pip", "install", "--quiet", "--no-compile", "--root-user-action=ignore")


def digest(*parts: bytes) -> str:
    whole = sha256()
    for part in parts:
        whole.update(sha256(part).digest())
    return whole.hexdigest()[:16]


def run(*command: str | Path, folder: Path | None = None) -> None:
    """Runs a program, and shows what it printed only if it fails."""
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        name = Path(command[0]).name
        sys.exit(f"{done.stdout}{done.stderr}\nThe build for devices stopped, as {name} failed.")


def pinned(*names: str) -> list[str]:
    constraints = Path("constraints.txt").read_text(encoding="utf-8")
    pins = dict(re.findall(r"^([\w.-]+)==([^\s;]+)", constraints, re.MULTILINE))
    return [f"{name}=={pins[name]}" for name in names]


def set_up() -> None:
    toolchain = [f"emscripten={_EMSCRIPTEN_VERSION}", f"python={_PYTHON_VERSION}", "pip"]
    _once(TOOLCHAIN, toolchain + pinned("mypy", "librt", "setuptools"), _install_toolchain)
    _once(WHEELS, [_NUMPY, *pinned(*_LIBRARIES)], _unpack_wheels)
    _once(PYODIDE, [f"pyodide@{PYODIDE_VERSION}"], _unpack_npm_package)
    _once(ONNX_RUNTIME, [f"onnxruntime-web@{ONNX_RUNTIME_VERSION}"], _unpack_npm_package)
    _once(ONNX_RUNTIME_NOTICES, [f"onnxruntime=={ONNX_RUNTIME_VERSION}"], _unpack_notices)


def _once(folder: Path, packages: list[str], install: Callable[[Path, list[str]], None]) -> None:
    stamp = folder.with_suffix(".txt")
    if folder.exists() and stamp.exists() and stamp.read_text().split() == packages:
        return
    print("Getting", ", ".join(packages), flush=True)
    stamp.unlink(missing_ok=True)
    shutil.rmtree(folder, ignore_errors=True)
    CACHE.mkdir(parents=True, exist_ok=True)
    install(folder, packages)
    stamp.write_text("\n".join(packages))


def _program(name: str, advice: str) -> str:
    return shutil.which(name) or sys.exit(f"The build for devices needs {name}. {advice}")


def _install_toolchain(folder: Path, packages: list[str]) -> None:
    micromamba = _program(
        "micromamba",
        "It installs Emscripten and Python 3.14 from conda-forge. To get it, see "
        "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html",
    )
    from_pypi = [package for package in packages if "==" in package]
    from_conda = [package for package in packages if package not in from_pypi]
    run(micromamba, "create", "--yes", "--prefix", folder, "--channel", "conda-forge", *from_conda)
    run(PYTHON, "-s", *_PIP, *from_pypi)


def _unpack_wheels(folder: Path, packages: list[str], platform: str = _PLATFORM) -> None:
    choice = ("--no-deps", "--only-binary=:all:", f"--platform={platform}")
    run(PYTHON, *_PIP, *choice, f"--target={folder}", *packages)


def _unpack_notices(folder: Path, packages: list[str]) -> None:
    """ONNX Runtime's package on npm lacks the licences, which its wheels have."""
    _unpack_wheels(folder, packages, "manylinux_2_28_x86_64")


def _unpack_npm_package(folder: Path, packages: list[str]) -> None:
    folder.mkdir()
    run(_program("npm", "It comes with Node.js."), "pack", *packages, folder=folder)
    (archive,) = folder.glob("*.tgz")
    with tarfile.open(archive) as package:
        for member in package:
            name = Path(member.name).name
            # ONNX Runtime's other builds would take over 100 MB.
            if name.startswith(("pyodide.", "python_stdlib.", "ort-wasm-simd-threaded.")) and (
                not re.search(r"\.(asyncify|jsep|jspi)\.", name)
            ):
                source = package.extractfile(member)
                assert source is not None
                (folder / name).write_bytes(source.read())
    archive.unlink()
