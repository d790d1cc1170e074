"""Says what this machine lacks for building Regalia, before anything slow has started.

The Makefile runs this file, and setup.py imports it. It must run on Pythons that are too old for
Regalia, so that it can say so.
"""

from __future__ import annotations

import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

_NODE = "Node 20.19 or a later 20, or Node 22.12 or later"
_HOW_TO_GET_A_COMPILER = {
    "darwin": "Run `xcode-select --install`.",
    "win32": "Install the Visual Studio 2022 Build Tools, with their C++ workload.",
}
_ON_LINUX = "On Debian or Ubuntu, install gcc and python3-dev; on Fedora, gcc and python3-devel."


def python_problem(version: tuple[int, int], macos: str, machine: str) -> str | None:
    """`macos` is the version of macOS, and empty on other systems."""
    if version < (3, 11):
        return f"Regalia needs Python 3.11 or later, and this is {version[0]}.{version[1]}."
    if macos and version >= (3, 14) and (machine == "x86_64" or int(macos.split(".")[0]) < 14):
        return (
            "Regalia needs Python 3.11, 3.12 or 3.13 on this Mac. For later ones, ONNX Runtime"
            " supports only Apple silicon with macOS 14 or later."
        )
    return None


def this_python_problem() -> str | None:
    return python_problem(sys.version_info[:2], platform.mac_ver()[0], platform.machine())


def compiles(code: str) -> bool:
    """Whether the compiler that setuptools will use accepts this C, with Python's headers."""
    headers = sysconfig.get_path("include")
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.c")
        probe.write_text(code, encoding="utf-8")
        if sys.platform == "win32":
            return _compiles_on_windows(probe, headers)
        compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC"))
        try:
            command = [*compiler, "-I", headers, "-c", str(probe), "-o", f"{probe}.o"]
            return subprocess.run(command, capture_output=True).returncode == 0
        except OSError:
            return False


def _compiles_on_windows(probe: Path, headers: str) -> bool:
    # Only setuptools knows where Visual Studio is. Importing it also provides distutils.
    from setuptools.errors import BaseError, CCompilerError  # noqa: I001
    from distutils.ccompiler import new_compiler

    try:
        new_compiler().compile([str(probe)], str(probe.parent), include_dirs=[headers])
    except (BaseError, CCompilerError, OSError):
        return False
    return True


def compiler_problem() -> str | None:
    if compiles("#include <Python.h>\n"):
        return None
    cause = "Python's headers are missing" if compiles("int probe;\n") else "no C compiler works"
    advice = _HOW_TO_GET_A_COMPILER.get(sys.platform, _ON_LINUX)
    return f"Regalia needs a C11 compiler and Python's headers, and {cause} here. {advice}"


def node_problem() -> str | None:
    node = shutil.which("node")
    if node is None:
        return f"Regalia's pages need {_NODE}, and Node is not installed."
    said = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    version = tuple(map(int, re.findall(r"\d+", said)[:2]))
    if not ((20, 19) <= version < (21,) or version >= (22, 12)):
        return f"Regalia's pages need {_NODE}, and {node} is {said or 'broken'}."
    if shutil.which("npm") is None:
        return "Regalia's pages need npm, which is not installed beside Node."
    return None


def _venv_problem() -> str | None:
    try:
        import ensurepip  # noqa: F401
    except ImportError:
        return "This Python cannot make a virtual environment. Install python3-venv."
    return None


if __name__ == "__main__":
    unfit = this_python_problem()
    if unfit:
        unfit += " Install such a Python, or name it: make run PYTHON=/path/to/python"
    if sys.argv[1:] == ["--python"]:
        sys.exit(unfit)
    problems = [unfit] if unfit else [_venv_problem(), compiler_problem()]
    sys.exit("\n".join(filter(None, [*problems, node_problem()])) or None)
