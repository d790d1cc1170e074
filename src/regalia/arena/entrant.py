"""A bot as it is named on a command line: `master` or `master:seconds=0.1,nodes=800`."""

from dataclasses import dataclass

from regalia.bots import Bot, bot
from regalia.core.errors import BadOption, quoted
from regalia.core.fields import Field
from regalia.core.text import plain


@dataclass(frozen=True)
class Entrant:
    label: str
    name: str
    nodes: int | None
    seconds: float | None

    def make(self, seed: int | None) -> Bot:
        return bot(self.name, seed, nodes=self.nodes, seconds=self.seconds)


def read_settings(pairs: list[str]) -> dict[str, str]:
    """Reads `name=value` arguments."""
    settings: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = plain(pair).partition("=")
        if not equals:
            raise BadOption("bad-value", f"write {quoted(pair)} as NAME=VALUE", field=name)
        if name.strip() in settings:
            raise BadOption("given-twice", f"{quoted(name)} is given twice", field=name)
        settings[name.strip()] = value.strip()
    return settings


def read_entrant(text: str, nodes: int | None = None, seconds: float | None = None) -> Entrant:
    """`nodes` and `seconds` apply to a bot that names no budget of its own."""
    name, _, own = text.partition(":")
    if own:
        budget = Field(read_settings(own.split(",")), name, BadOption).keyed("nodes", "seconds")
        nodes = None if budget["nodes"].is_absent else budget["nodes"].number(1, 10**9)
        try:
            seconds = None if budget["seconds"].is_absent else float(budget["seconds"].value)
        except ValueError:
            raise budget["seconds"].refuse("must be a number") from None
    checked = bot(name, 0, nodes=nodes, seconds=seconds)
    return Entrant(text, checked.name, nodes, seconds)
