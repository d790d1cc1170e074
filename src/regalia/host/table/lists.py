"""Tables in lists: what is stored of each, whose lists hold it, and how a reader sees it."""

from collections.abc import Iterable, Mapping
from typing import Any, cast

from regalia.host.schemas.tables import Summary
from regalia.host.table import entries, reports, waiting
from regalia.host.table.entries import Step
from regalia.host.table.names import Names, name_of
from regalia.host.table.table import Table

# A `Summary` with ids in the place of names, and with what is needed to show it to any reader.
StoredSummary = dict[str, Any]

_RESEATING = (
    entries.Create
    | entries.Join
    | entries.Reserve
    | entries.Vacate
    | entries.Arrange
    | entries.Close
    | entries.Claim
    | entries.Verdict
)


def stored_summary(table: Table) -> StoredSummary:
    info = reports.table_info(table)
    seats = [
        {**shown, "name": None, "sitter": seat.sitter}
        for shown, seat in zip(info["seats"], table.seats, strict=True)
    ]
    for stored in seats:
        stored.pop("form", None)
    return {
        **info,
        "seats": seats,
        "declined": table.declined if table.status == "waiting" else [],
        "host": table.host_guest,
        "awaits_host": waiting.awaits_host(table),
        "clock": table.clock_terms,
        "deadline": None if table.awaited is None else table.due_at,
        "created_at": table.created_at,
        "updated_at": table.updated_at,
    }


def open_since(table: Table) -> int | None:
    """When the table joined the list of open tables, or None if it is not in that list."""
    is_open = table.listed and table.status == "waiting" and waiting.has_free_seat(table)
    return table.created_at if is_open else None


def listed_for(table: Table) -> set[str]:
    """The players whose own lists hold the table.

    Those who hold a seat always have it. Its host has it until the result, and from then on so do
    the players who first sat down, since the result is theirs.
    """
    if table.status == "closed":
        return set()
    players = {seat.holder for seat in table.seats}
    players |= {seat.guest for seat in table.seats} if table.is_decided else {table.host_guest}
    return {player for player in players if player}


def sort_key(table_id: str, updated_at: int) -> str:
    """Orders a player's list by time. A request for the next page names the last key it got."""
    return f"{updated_at:015}-{table_id}"


def moves_in_lists(table: Table, step: Step) -> bool:
    """Whether the step, which has been applied, may change whose lists hold the table, or where."""
    keeps_its_place = isinstance(step, entries.Close) and table.is_decided
    return isinstance(step, _RESEATING) and not keeps_its_place


def named_ids(summaries: Iterable[StoredSummary]) -> list[str | None]:
    """The ids whose names `shown` needs."""
    found = []
    for stored in summaries:
        found += [seat[key] for seat in stored["seats"] for key in ("guest", "sitter")]
        found += stored["declined"]
    return found


def shown(stored: StoredSummary, names: Names, reader: str | None = None) -> Summary:
    """Turns `stored` into a summary, in place. With `reader`, it is as their own list shows it."""
    host, awaits_host, declined = map(stored.pop, ("host", "awaits_host", "declined"))
    for seat in stored["seats"]:
        seat["name"] = name_of(names, seat.pop("sitter"), seat["guest"])
    summary = cast(Summary, stored)
    if reader:
        summary["my_seats"] = seats = _seats_of(reader, summary)
        summary["is_host"] = host == reader
        summary["awaits_me"] = (host == reader and awaits_host) or _awaits(seats, summary)
        if declined:
            summary["declined"] = [{"id": player, "name": names.get(player)} for player in declined]
    return summary


def rated_seat(summary: Mapping[str, Any], player: str) -> int | None:
    """The first seat in which the player sat down, though it may have moved to another since."""
    guests = [seat["guest"] for seat in summary["seats"]]
    return guests.index(player) if player in guests else None


def _seats_of(player: str, summary: Summary) -> list[int]:
    """Once there is a result, a seat that has moved is also that of the player who sat down."""
    return [
        index
        for index, seat in enumerate(summary["seats"])
        if seat["holder"] == player or (summary["result"] and seat["guest"] == player)
    ]


def _awaits(seats: list[int], summary: Summary) -> bool:
    statuses = {seat: summary["seats"][seat]["status"] for seat in seats}
    if summary["status"] == "waiting":
        return "invited" in statuses.values()
    mover = summary["to_move"]
    return not summary["result"] and mover is not None and statuses.get(mover) == "present"
