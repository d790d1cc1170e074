"""The one place that knows which games there are."""

from importlib import import_module

from regalia.core.errors import BadOption
from regalia.core.fields import Field
from regalia.core.rules import Rules

NAMES = ("splendor", "citadels")


def find(name: object) -> Rules:
    """A game's rules. Each game loads when it is first asked for."""
    known = Field(name, "game", BadOption).name(NAMES)
    rules: Rules = import_module(f"regalia.{known}.rules").RULES
    return rules
