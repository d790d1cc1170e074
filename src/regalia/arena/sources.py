"""The files that make a bot what it is, so that results can tell when they have changed."""

import hashlib
import json
import shutil
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from importlib.util import find_spec
from os.path import isfile
from pathlib import Path

from regalia import registry
from regalia.arena.entrant import Entrant
from regalia.arena.loading import names_function
from regalia.core.errors import BadOption
from regalia.search.levels import MASTER, Level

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


def bot_checksum(entrant: Entrant, game: str) -> str:
    """The SHA-256 of a bot's settings and of its files' contents. Their paths do not count.

    A folder's results outlast the tuning of a level. This checksum does not.
    """
    files = _network_files(entrant) + _program_files(entrant.command)
    facts: dict[str, object] = {"arguments": _arguments(entrant)}
    if entrant.command:
        facts["seconds"] = entrant.seconds
    elif entrant.name in ("random", "greedy"):
        facts["script"] = entrant.name
    else:
        level = entrant.level or registry.find(game).toolkit().levels.get(entrant.name, MASTER)
        # Settings at their defaults are left out, so that adding one changes no checksum.
        usual = asdict(Level(0))
        facts |= {key: value for key, value in asdict(level).items() if value != usual[key]}
        facts |= {"nodes": entrant.nodes or level.nodes, "seconds": entrant.seconds}
        if not (level.is_scripted or entrant.network or entrant.evaluator):
            files = sorted(_shipped_networks(game))
    facts["files"] = checksum(files)
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()


def _arguments(entrant: Entrant) -> list[str]:
    """What a bot's text says beside its files: a class, a function, or a program's arguments."""
    where = _hosted_class(entrant.command) or entrant.evaluator
    if where:
        return [where.rpartition(":")[2]] if names_function(where) else []
    return [
        argument.partition("=")[0] if isfile(argument.partition("=")[2]) else argument
        for argument in entrant.command[1:]
        if not isfile(argument)
    ]


def _hosted_class(command: tuple[str, ...]) -> str | None:
    """FILE.py:CLASS or MODULE:CLASS, if this is the command of a `py:` bot."""
    return command[-1] if command[1:3] == ("-m", "regalia.arena.host") else None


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
    if where := _hosted_class(command):
        return _python_file(where)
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
