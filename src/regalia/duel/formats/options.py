"""Duel's options."""

from regalia.core.fields import Field
from regalia.duel.formats.schemas import DuelOptions
from regalia.duel.rules.play.table import Table
from regalia.duel.rules.state import Duel

OPTION_NAMES = ("late_refill", "hoarding_loses")


def read_options(given: Field) -> DuelOptions:
    fields = given.keyed(*OPTION_NAMES)
    return {
        "late_refill": fields["late_refill"].flag(),
        "hoarding_loses": fields["hoarding_loses"].flag(),
    }


def write_options(table: Table) -> DuelOptions:
    return {"late_refill": table.late_refill, "hoarding_loses": table.hoarding_loses}


def new_table(options: DuelOptions, revision: int) -> Duel:
    return Duel(options["late_refill"], options["hoarding_loses"], revision)
