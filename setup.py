"""Compiles the hot modules with mypyc and builds the pages. The rest is in pyproject.toml."""

import ast
import json
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/regalia")
# A folder's compiled.txt lists the modules in it that mypyc compiles, as a path or pattern a line.
SOURCES = [
    path.relative_to(PACKAGE).as_posix()
    for listing in sorted(PACKAGE.glob("*/compiled.txt"))
    for pattern in listing.read_text(encoding="utf-8").split()
    for path in sorted(listing.parent.glob(pattern))
    if path.stem != "__init__"
]
LOADER = runpy.run_path(str(PACKAGE / "_loader.py"))


def add_docstrings(source):
    """mypyc drops docstrings, so this writes those of the public class `Game` into its C tables.

    Nothing can set them later, as a compiled method's `__doc__` is read-only.
    """
    code = source.read_text(encoding="utf-8")
    if "___Game_methods[]" not in code:
        return
    module = ast.parse((PACKAGE / "core/game.py").read_text(encoding="utf-8"))
    (game,) = [node for node in module.body if getattr(node, "name", "") == "Game"]
    for node in [game, *game.body]:
        if not isinstance(node, ast.ClassDef | ast.FunctionDef) or not ast.get_docstring(node):
            continue
        doc = json.dumps(ast.get_docstring(node), ensure_ascii=False)
        # The text follows the signature of a class or a method, and replaces a property's NULL.
        old, new = r'--\n\n"', r'--\n\n"' + doc
        if node is game:
            start = code.index('PyDoc_STR("Game(')
        elif node.decorator_list:
            start = code.index(f'{{"{node.name}",', code.index("___Game_getseters[]"))
            old, new = "NULL, NULL}", doc + ", NULL}"
        else:
            start = code.index(f'{{"{node.name}",', code.index("___Game_methods[]"))
        code = code[:start] + code[start:].replace(old, new, 1)
    source.write_text(code, encoding="utf-8")


class BuildCompiled(build_ext):
    """Builds the extensions and stamps them. Without a C compiler it leaves the sources to run."""

    def run(self):
        stamp = {
            "python": sys.implementation.cache_tag,
            "sources": {name: LOADER["checksum"](PACKAGE / name) for name in SOURCES},
        }
        super().run()
        if self.extensions:
            folder = PACKAGE if self.inplace else Path(self.build_lib, "regalia")
            (folder / LOADER["STAMP"]).write_text(json.dumps(stamp))

    def build_extensions(self):
        if not self.has_compiler():
            print("warning: no C compiler works here; Regalia will run uncompiled", file=sys.stderr)
            self.extensions = []
            return
        for extension in self.extensions:
            for source in extension.sources:
                add_docstrings(Path(source))
        if self.compiler.compiler_type == "unix":
            # These let calls between our functions be inlined.
            flags = ["-fvisibility=hidden", "-finline-limit=1000", "--param=inline-unit-growth=90"]
            # Fused multiply-adds round differently, and a search must be the same on every machine.
            flags.append("-ffp-contract=off")
            # On a file as long as mypyc's, this one warning takes GCC longer than all the rest.
            flags.append("-Wno-misleading-indentation")
            for extension in self.extensions:
                extension.extra_compile_args = [*extension.extra_compile_args, *flags]
        self.parallel = True
        super().build_extensions()

    def has_compiler(self):
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text("#include <Python.h>\n")
            try:
                self.compiler.compile([str(probe)], output_dir=folder)
            except (BaseError, CCompilerError, OSError):
                return False
        return True


class BuildPages(build_py):
    """Puts fresh pages into a wheel. In a checkout, `make setup` builds them."""

    def run(self):
        if not self.editable_mode:
            npm = shutil.which("npm")
            if npm is None:
                print("warning: npm is missing, so the pages are not built", file=sys.stderr)
            else:
                if not Path("web/node_modules").exists():
                    subprocess.run([npm, "ci"], cwd="web", check=True)
                subprocess.run([npm, "run", "build"], cwd="web", check=True)
        super().run()


def extensions():
    """`make setup` compiles in a step of its own, so that it can install meanwhile."""
    if os.environ.get("REGALIA_COMPILE_LATER"):
        return []
    os.environ["MYPYPATH"] = "src"
    # The hot modules use no library, and reading the others' libraries would take minutes.
    flags = (
        "--no-site-packages --follow-imports=silent --ignore-missing-imports --cache-dir=build/mypy"
    )
    paths = [str(PACKAGE / name) for name in SOURCES]
    arguments = [*flags.split(), "--no-warn-unused-configs", *paths]
    return mypycify(arguments, group_name="regalia._hot", debug_level="0")


setup(
    ext_modules=extensions(),
    cmdclass={"build_ext": BuildCompiled, "build_py": BuildPages},
)
