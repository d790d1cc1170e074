"""Chooses between the compiled modules and their sources, before any of them is imported.

Python prefers an extension to its source, even a stale one. So the build leaves a checksum of
each source, and a mismatch sends every import to the sources.
"""

import json
import os
import sys
import warnings
import zlib
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path

STAMP = "_compiled.json"
_PACKAGE = Path(__file__).parent
# What `choose` decided. Users read it as `regalia.COMPILED`.
is_compiled = False


def checksum(source: Path) -> int:
    return zlib.crc32(source.read_bytes())


def _why_uncompiled() -> str | None:
    try:
        stamp = json.loads((_PACKAGE / STAMP).read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return "it was installed without a C compiler, or is not built yet"
    if stamp["python"] != sys.implementation.cache_tag:
        return "it was built for another Python"
    for name, expected in stamp["sources"].items():
        source = _PACKAGE / name
        if not source.exists() or checksum(source) != expected:
            return f"{name} has changed since it was built; run `make setup`"
    return None


def _use_sources() -> None:
    def find_sources(path: str) -> FileFinder:
        if not Path(path).is_relative_to(_PACKAGE):
            raise ImportError
        return FileFinder(path, (SourceFileLoader, SOURCE_SUFFIXES))

    sys.path_hooks.insert(0, find_sources)


def choose() -> bool:
    """Whether the compiled modules will be used."""
    global is_compiled
    if os.environ.get("REGALIA_UNCOMPILED", "0") in ("", "0"):
        reason = _why_uncompiled()
        if reason is None:
            is_compiled = True
            return True
        message = f"Regalia runs uncompiled, about 100 times slower: {reason}"
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    _use_sources()
    return False
