"""The files that make a bot what it is, so that a resumed job can tell when they have changed."""

import hashlib
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.util import find_spec
from os.path import isfile
from pathlib import Path

from regalia import registry
from regalia.arena.entrant import Entrant
from regalia.core.errors import BadOption

# Version 0.1.0 stored no checksums with its results. These are the checksums of the networks that
# it shipped, one for each game.
_FIRST_SHIPPED = {
    "b117727e3d5102a73f7bc96b196f1d12839868224162722b9e738a488affcdc5",
    "1621d9eda1feadca779429c451eedd92256724f85e2105eba9947cdf684aaa0c",
}


def checksum(paths: Iterable[Path]) -> str:
    """The SHA-256 of the files' contents. Their names and dates do not count."""
    whole = hashlib.sha256()
    for path in paths:
        try:
            with path.open("rb") as file:
                whole.update(hashlib.file_digest(file, "sha256").digest())
        except OSError:
            # A program may be executable but not readable.
            whole.update(b"unreadable")
    return whole.hexdigest()


def are_older(paths: Iterable[Path], moment: int) -> bool:
    """Whether none was written after `moment`, in nanoseconds."""
    return all(path.stat().st_mtime_ns <= moment for path in paths)


@dataclass(frozen=True)
class Sources:
    """A bot's files, as they were when a job began."""

    checksum: str
    own_files: list[Path]
    has_newer_shipped_networks: bool
    # The files that a worker may load in mid-job, each with the time of its last change.
    networks: dict[Path, int | None]

    def were_the_same_at(self, moment: int) -> bool:
        """Whether the bot's files are unchanged since `moment`.

        This serves old results, which have a time but no checksum.
        """
        return not self.has_newer_shipped_networks and are_older(self.own_files, moment)

    def check_unchanged(self) -> None:
        """Call this before keeping a result under `checksum`."""
        for path, changed in self.networks.items():
            if _changed_at(path) != changed:
                message = f"{path} changed while it was playing; play a copy that stays as it is"
                raise BadOption("bad-value", message, field="bot")


def sources_of(entrant: Entrant, game: str) -> Sources:
    networks = _network_files(entrant)
    times = {path: _changed_at(path) for path in networks}
    files = networks + _program_files(entrant.command)
    # A level is retuned to the same strength when the shipped networks change, so its old results
    # stay valid. That is not so for `master`, or for a level that is given its own budget.
    has_budget = entrant.nodes is not None or entrant.seconds is not None
    is_level = entrant.name != "master" and not has_budget
    is_scripted = entrant.name in ("random", "greedy")
    if is_level or is_scripted or entrant.network or entrant.evaluator:
        return Sources(checksum(files), files, False, times)
    shipped = checksum(sorted(_shipped_networks(game)))
    return Sources(shipped, [], shipped not in _FIRST_SHIPPED, {})


def _shipped_networks(game: str) -> Iterable[Path]:
    return registry.folder_of(game).glob("bots/trained/*.safetensors")


def _changed_at(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.is_file() else None


def _network_files(entrant: Entrant) -> list[Path]:
    where = entrant.network or entrant.evaluator
    if where is None:
        return []
    # PyTorch exports an ONNX model's weights to a second file.
    return _existing([where, f"{where}.data"]) or _python_file(where)


def _program_files(command: tuple[str, ...]) -> list[Path]:
    """The program and each file that its arguments name. Files that these load are not found."""
    if not command:
        return []
    program, *arguments = command
    if arguments[:2] == ["-m", "regalia.arena.host"]:
        return _python_file(arguments[-1])
    values = [argument.partition("=")[2] for argument in arguments]
    return _existing([shutil.which(program) or program, *arguments, *values])


def _python_file(where: str) -> list[Path]:
    """Finds the source file of FILE.py:NAME or MODULE:NAME."""
    source = where.rpartition(":")[0]
    if source.endswith(".py"):
        return _existing([source])
    # A bot's process looks in the working folder first.
    local = source.replace(".", "/")
    if found := _existing([f"{local}.py", f"{local}/__init__.py"]):
        return found
    try:
        module = find_spec(source)
    except (ImportError, ValueError):
        return []
    return _existing([module.origin] if module and module.origin else [])


def _existing(names: list[str]) -> list[Path]:
    return [Path(name) for name in names if isfile(name)]
