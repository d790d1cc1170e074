"""What mypyc compiles, and how. The native build and the WebAssembly build both read this.

Paths are relative to the root of the repository.
"""

import json
import runpy
from pathlib import Path

PACKAGE = Path("src/regalia")
GROUP = "regalia._hot"
# A folder's compiled.txt lists the modules in it that mypyc compiles, as a path or pattern a line.
SOURCES = [
    path.relative_to(PACKAGE).as_posix()
    for listing in sorted(PACKAGE.glob("*/compiled.txt"))
    for pattern in listing.read_text(encoding="utf-8").split()
    for path in sorted(listing.parent.glob(pattern))
    if path.stem != "__init__"
]
MYPYC_ARGUMENTS = [
    # The hot modules use no library, and reading the others' libraries would take minutes.
    "--no-site-packages",
    "--follow-imports=silent",
    "--ignore-missing-imports",
    "--cache-dir=build/mypy",
    "--no-warn-unused-configs",
    *(str(PACKAGE / name) for name in SOURCES),
]
# For GCC and Clang.
C_FLAGS = [
    # This lets calls between our functions be inlined.
    "-fvisibility=hidden",
    # Fused multiply-adds round differently, and a search must be the same on every machine.
    "-ffp-contract=off",
    # On a file as long as mypyc's, this one warning takes longer than all the rest of the build.
    "-Wno-misleading-indentation",
]

_LOADER = runpy.run_path(str(PACKAGE / "_loader.py"))
STAMP: str = _LOADER["STAMP"]


def stamp(cache_tag: str) -> str:
    """The text of the file from which `regalia._loader` learns which sources were compiled."""
    checksums = {name: _LOADER["checksum"](PACKAGE / name) for name in SOURCES}
    return json.dumps({"python": cache_tag, "sources": checksums})
