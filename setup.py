"""Compiles the hot modules with mypyc and builds the pages. The rest is in pyproject.toml.

REGALIA_SKIP=compile, REGALIA_SKIP=pages or REGALIA_SKIP=compile,pages leaves those steps out.
REGALIA_REUSE=1 packs the compiled modules and the pages that `make setup` has put in src.
"""

import ast
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

sys.path.insert(0, "scripts")

import prerequisites
from hot_modules import C_FLAGS, GROUP, MYPYC_ARGUMENTS, PACKAGE, SOURCES, STAMP, stamp

SKIPPED = set(os.environ.get("REGALIA_SKIP", "").replace(",", " ").split())
REUSES = os.environ.get("REGALIA_REUSE") == "1"
COMPILES = not REUSES and "compile" not in SKIPPED
BUILDS_PAGES = not REUSES and "pages" not in SKIPPED
COLD_HEADER = "scripts/cold.h"
# At -O2 with generous inlining, GCC's code is nearly as fast as at -O3, and is built sooner.
GCC_FLAGS = [
    "-finline-limit=1000",
    "--param=inline-unit-growth=90",
    "--param=early-inlining-insns=14",
    "--param=inline-min-speedup=15",
    "-fno-reorder-blocks-and-partition",
    *("-include", COLD_HEADER),
]


def refuse(problem, way_around=""):
    if problem:
        sys.exit(f"error: {problem} {way_around}")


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
    """Compiles mypyc's C, and writes the stamp that says which sources it came from."""

    def run(self):
        text = stamp(sys.implementation.cache_tag)
        super().run()
        if self.extensions:
            folder = PACKAGE if self.inplace else Path(self.build_lib, "regalia")
            (folder / STAMP).write_text(text, encoding="utf-8")

    def build_extensions(self):
        # The first extension holds all the code. Each of the others only imports a module from it.
        library = self.extensions[0]
        library.depends += ["setup.py", "scripts/hot_modules.py", COLD_HEADER]
        for source in library.sources:
            add_docstrings(Path(source))
        if self.compiler.compiler_type == "unix":
            is_clang = prerequisites.compiles("int version = __clang_major__;\n")
            for extension in self.extensions:
                # mypyc makes warnings errors, so a new compiler's warning would stop an install.
                extension.extra_compile_args = [*extension.extra_compile_args, "-Wno-error"]
            library.extra_compile_args += C_FLAGS if is_clang else C_FLAGS + GCC_FLAGS
            self.parallel = True
        super().build_extensions()


class CopyCompiled(build_ext):
    """Takes the compiled modules from src, provided that they fit the sources."""

    def run(self):
        path = PACKAGE / STAMP
        if not path.exists() or path.read_text("utf-8") != stamp(sys.implementation.cache_tag):
            refuse("The compiled modules in src are missing or stale. Run `make setup`.")
        for extension in self.extensions:
            name = self.get_ext_filename(extension.name)
            shutil.copy(PACKAGE.parent / name, Path(self.build_lib, name))
        shutil.copy(path, Path(self.build_lib, "regalia"))


class BuildPages(build_py):
    """Builds the pages into src, from where they are packed with the Python modules."""

    def run(self):
        if not self.editable_mode:
            # setuptools would pack whatever an earlier build has left here.
            shutil.rmtree(self.build_lib, ignore_errors=True)
        if BUILDS_PAGES:
            self.build_pages()
        super().run()

    def build_pages(self):
        npm, installed = shutil.which("npm"), Path("web/node_modules/.package-lock.json")
        locked_at = Path("web/package-lock.json").stat().st_mtime
        if not installed.exists() or installed.stat().st_mtime < locked_at:
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd="web", check=True)
        subprocess.run([npm, "run", "build"], cwd="web", check=True)


def extensions():
    if REUSES:
        modules = ["regalia." + name.removesuffix(".py").replace("/", ".") for name in SOURCES]
        return [Extension(name, []) for name in (f"{GROUP}__mypyc", *modules)]
    if not COMPILES:
        return []
    from mypyc.build import mypycify

    os.environ["MYPYPATH"] = "src"
    return mypycify(MYPYC_ARGUMENTS, group_name=GROUP, opt_level="2", debug_level="0")


if SKIPPED - {"compile", "pages"}:
    refuse("REGALIA_SKIP may hold only the words compile and pages.")
refuse(prerequisites.this_python_problem())
refuse(
    COMPILES and prerequisites.compiler_problem(),
    "To run about 100 times slower with no compiler, set REGALIA_SKIP=compile.",
)
refuse(
    BUILDS_PAGES and "build_ext" not in sys.argv and prerequisites.node_problem(),
    "To install without the pages, set REGALIA_SKIP=pages.",
)

setup(
    ext_modules=extensions(),
    cmdclass={"build_ext": CopyCompiled if REUSES else BuildCompiled, "build_py": BuildPages},
)
