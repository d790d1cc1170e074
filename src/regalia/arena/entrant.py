"""A bot as it is named on a command line: `master:seconds=0.1`, `py:mine.py:Bot`, `cmd:./bot`."""

import re
import shlex
import shutil
import sys
import unicodedata
from dataclasses import dataclass, field, replace
from os.path import isfile
from pathlib import Path

from regalia.arena.loading import load_evaluator, names_function
from regalia.bots.bot import Bot, bot, mover_for, read_seconds
from regalia.bots.games import toolkit_for
from regalia.bots.movers import Mover
from regalia.bots.searching import SearchMover
from regalia.core.errors import BadOption, quoted
from regalia.core.fields import Field
from regalia.core.record import MAX_NAME_LENGTH
from regalia.core.state import State
from regalia.core.text import key_name, plain
from regalia.search.levels import Level

# A comma within a path separates nothing.
_NEXT_SETTING = re.compile(r",(?=\s*\w+\s*=)")
# As in Windows' paths, a backslash is itself, unless it stands before a space or a quote.
_BACKSLASH = re.compile(r"""('[^']*'|\\[\s"'])|\\""")
_PATHS = ("network", "evaluator")
_OUTSIDE = ("py", "cmd")


@dataclass(frozen=True)
class Entrant:
    label: str
    name: str
    nodes: int | None
    seconds: float | None
    network: str | None = None
    # An outside bot's command line.
    command: tuple[str, ...] = ()
    # An ONNX file, or a function as FILE.py:NAME or MODULE:NAME.
    evaluator: str | None = None
    # A rating protocol's own settings, which take the place of the named level's.
    level: Level | None = None
    # It is only shown, and changes neither the games nor what a folder keeps.
    given_name: str = field(default="", compare=False)

    @property
    def shown_name(self) -> str:
        return self.given_name or self.label

    def mover(self, game: str, sample: State) -> Mover:
        if self.level is None:
            return mover_for(self.make(0), game, sample)
        network = None if self.network is None else Path(self.network)
        return SearchMover(toolkit_for(game), self.level, None, None, network)

    def make(self, seed: int | None) -> Bot:
        return bot(
            self.name,
            seed,
            nodes=self.nodes,
            seconds=self.seconds,
            network=self.network,
            evaluator=None if self.evaluator is None else load_evaluator(self.evaluator),
        )


def read_settings(pairs: list[str], paths: tuple[str, ...] = ()) -> dict[str, str]:
    """Reads `name=value` arguments. Those named in `paths` are taken just as they were typed."""
    settings: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = plain(pair).partition("=")
        if not equals:
            raise BadOption("bad-value", f"write {quoted(pair)} as NAME=VALUE", field=name)
        if name.strip() in settings:
            raise BadOption("given-twice", f"{quoted(name)} is given twice", field=name)
        is_path = key_name(name) in paths and "=" in pair
        settings[name.strip()] = pair.partition("=")[2] if is_path else value.strip()
    return settings


def _read_command(kind: str, text: str) -> tuple[str, ...]:
    if kind == "py":
        source = text.rpartition(":")[0]
        if source.endswith(".py") and not isfile(source):
            raise BadOption("bad-value", f"there is no file {quoted(source)}", field="py")
        return (sys.executable, "-m", "regalia.arena.host", text)
    try:
        command = shlex.split(_BACKSLASH.sub(lambda found: found[1] or r"\\", text))
    except ValueError as error:
        raise BadOption("bad-value", f"cannot read the command: {error}", field="cmd") from None
    if not command or not shutil.which(command[0]):
        raise BadOption("bad-value", f"there is no program for {quoted(text)}", field="cmd")
    return tuple(command)


def _read_fields(name: str, text: str) -> dict[str, Field]:
    settings = read_settings(_NEXT_SETTING.split(text) if text else [], _PATHS)
    return Field(settings, name, BadOption).keyed("nodes", "seconds", *_PATHS)


def runs_code(text: str) -> bool:
    """Whether reading or seating this bot would start a program or import Python."""
    name, _, rest = text.partition(":")
    return name in _OUTSIDE or names_function(_read_fields(name, rest)["evaluator"].value or "")


def check_name(name: str) -> str:
    has_breaks = any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name)
    if has_breaks or len(name) > MAX_NAME_LENGTH:
        reason = f"must be one line of at most {MAX_NAME_LENGTH} characters, not {quoted(name)}"
        raise Field(name, "name", BadOption).refuse(reason)
    return name


def with_names(entrants: list[Entrant], names: list[str]) -> list[Entrant]:
    """Names the first entrants, in order. A blank name leaves its bot as it was typed."""
    if len(names) > len(entrants):
        message = f"there are {len(names)} names for {len(entrants)} bots"
        raise BadOption("bad-value", message, field="name")
    pairs = zip(entrants, names, strict=False)
    named = [replace(entrant, given_name=check_name(name.strip())) for entrant, name in pairs]
    return named + entrants[len(names) :]


def read_entrant(text: str, nodes: int | None = None, seconds: float | None = None) -> Entrant:
    """Parses a bot's name and settings.

    `nodes` and `seconds` apply to a bot that names no budget of its own.
    """
    name, _, rest = text.partition(":")
    if name in _OUTSIDE:
        seconds = None if seconds is None else read_seconds(seconds)
        return Entrant(text, "greedy", None, seconds, command=_read_command(name, rest))
    fields = _read_fields(name, rest)
    if not (fields["nodes"].is_absent and fields["seconds"].is_absent):
        nodes = None if fields["nodes"].is_absent else fields["nodes"].number(1, 10**9)
        try:
            seconds = None if fields["seconds"].is_absent else float(fields["seconds"].value)
        except ValueError:
            raise fields["seconds"].refuse("must be a number") from None
    network, evaluator = (fields[key].value for key in _PATHS)
    entrant = Entrant(text, name, nodes, seconds, network, evaluator=evaluator)
    return replace(entrant, name=entrant.make(0).name)
