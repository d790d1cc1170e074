"""Splendor's options. The option `expansions` is left out of a game that has none."""

from typing import get_args

from regalia.core import bits
from regalia.core.fields import Field
from regalia.splendor.formats.schemas import Expansion, SplendorOptions
from regalia.splendor.rules.play.table import Table, full_bank
from regalia.splendor.rules.state import Splendor

MAX_TARGET = 99
OPTION_NAMES = ("target", "short_takes", "extra_nobles", "strict_limit", "expansions")
# In the order of their bits in `Table.expansions`.
EXPANSIONS: tuple[Expansion, ...] = get_args(Expansion)


def read_options(given: Field) -> SplendorOptions:
    fields = given.keyed(*OPTION_NAMES)
    options: SplendorOptions = {
        "target": fields["target"].number(1, MAX_TARGET, 15),
        "short_takes": fields["short_takes"].flag(),
        "extra_nobles": fields["extra_nobles"].flag(),
        "strict_limit": fields["strict_limit"].flag(),
    }
    named = [] if fields["expansions"].is_absent else fields["expansions"].names(EXPANSIONS, 9)
    if named:
        options["expansions"] = [name for name in EXPANSIONS if name in named]
    return options


def write_options(table: Table) -> SplendorOptions:
    options: SplendorOptions = {
        "target": table.target,
        "short_takes": table.short_takes,
        "extra_nobles": table.extra_nobles,
        "strict_limit": table.strict_limit,
    }
    if table.expansions:
        options["expansions"] = [EXPANSIONS[bit] for bit in bits.members(table.expansions)]
    return options


def new_table(players: int, options: SplendorOptions, revision: int) -> Splendor:
    table = Splendor(
        players,
        options["target"],
        options["short_takes"],
        options["extra_nobles"],
        options["strict_limit"],
        revision,
        bits.set_of([EXPANSIONS.index(name) for name in options.get("expansions", [])]),
    )
    # A player alone has the bank of a game for two, from which two alike can be taken.
    table.bank = full_bank(max(players, 2))
    return table


def require(table: Table, expansion: int, field: Field) -> None:
    """Refuses a field that says something about an expansion that is not in play."""
    if field.value and not table.has(expansion):
        name = EXPANSIONS[bits.lowest(expansion)]
        raise field.refuse(f"belongs to the expansion {name}, which the options do not name")
