"""Takes back a request for a table, when its answer was lost and its sender wants another."""

from regalia.host.table import upkeep
from regalia.host.table.entries import Step
from regalia.host.table.making import TablePlan
from regalia.host.table.table import Table
from regalia.host.tokens import hashed


def retract(plan: TablePlan, table: Table) -> list[Step]:
    """Closes the plan's table, unless someone else has come to it or a person has moved."""
    own = {hashed(token) for token in plan.answer()["tokens"]}
    is_in_use = any(
        seat.own_moves or (seat.token_hash not in own and seat.status != "invited")
        for seat in table.people
    )
    return [] if is_in_use or table.is_decided else upkeep.close(table)
