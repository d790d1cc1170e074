"""Reads and writes of tables: their logs, their names, and the player's lists."""

import json
from collections.abc import Iterable
from dataclasses import asdict

from regalia.device import ratings
from regalia.device.documents import (
    LISTINGS,
    LOGS,
    MISTAKES,
    NAMES,
    PLAYER,
    PRACTISED_GAMES,
    RATED_GAMES,
    Listing,
    LogLine,
    Name,
    drop_reviews,
)
from regalia.device.store import Change
from regalia.host.refusal import Refusal
from regalia.host.schemas.answers import TableList
from regalia.host.study import recorded
from regalia.host.table import lists
from regalia.host.table.entries import Entry, Verdict
from regalia.host.table.names import Label
from regalia.host.table.table import Table, rebuild

_PAGE = 50


def from_log(table_id: str, log: Iterable[LogLine]) -> Table:
    try:
        return rebuild(table_id, [Entry.read(*line) for line in log])
    except Exception as error:
        # A log that was cut or edited can fail anywhere in the engine.
        raise Refusal("table-damaged") from error


async def load(change: Change, table_id: str) -> Table:
    try:
        log = await change.get(LOGS, table_id)
    except ValueError as error:
        raise Refusal("table-damaged") from error
    if log is None:
        raise Refusal("table-not-found")
    table = from_log(table_id, log)
    table.name_players(await names_of(change, table.named_ids))
    return table


def appended(log_text: str | None, entries: list[Entry]) -> str:
    """The log's text with more entries. The earlier ones are not encoded again."""
    lines = json.dumps(
        [[at, step.kind, asdict(step)] for at, step in entries], separators=(",", ":")
    )
    return f"{log_text[:-1]},{lines[1:]}" if log_text else lines


def play_of(log: Iterable[LogLine]) -> list[str]:
    """The entries that tell two games apart. Opening a table elsewhere only adds a token."""
    return [json.dumps(line, sort_keys=True) for line in log if line[1] not in ("sit", "rematch")]


async def delete(change: Change, table_id: str) -> None:
    """Deletes a game and all that was made from it. It needs no log, since that may be damaged."""
    listings = await change.all(LISTINGS)
    deleted = _sitters([listings.pop(table_id)] if table_id in listings else [])
    # A rematch has the same people, whose names it still needs.
    for sitter in deleted - _sitters(listings.values()) - {PLAYER.player}:
        change.remove(NAMES, sitter)
    change.remove(LOGS, table_id)
    change.remove(LISTINGS, table_id)
    change.remove(RATED_GAMES, table_id)
    change.remove(PRACTISED_GAMES, table_id)
    for id in await change.all(MISTAKES, f"{table_id}/"):
        change.remove(MISTAKES, id)
    for key in (table_id, recorded.key_up_to_verdict(table_id)):
        await drop_reviews(change, f"{key}/")


def _sitters(listings: Iterable[Listing]) -> set[str]:
    return {id for id in lists.named_ids(one["summary"] for one in listings) if id}


async def note_entries(change: Change, table: Table, added: list[Entry]) -> None:
    """Writes what follows from entries that the table has applied, beside the log itself."""
    summary, is_listed = lists.stored_summary(table), PLAYER.player in lists.listed_for(table)
    change.put(
        LISTINGS,
        table.id,
        Listing(summary=summary, is_listed=is_listed, is_decided=table.is_decided),
    )
    for at, step in added:
        if isinstance(step, Verdict) and step.rated:
            change.put(RATED_GAMES, table.id, ratings.rated_game(table, step.places, at))
    if table.status == "over" and (key := recorded.outdated_review(table)):
        await drop_reviews(change, f"{key}/")


async def names_of(change: Change, ids: Iterable[str | None]) -> dict[str, str]:
    found = {id: await change.get(NAMES, id) for id in set(ids) if id}
    return {id: document["name"] for id, document in found.items() if document}


async def player_name(change: Change) -> str | None:
    return (await names_of(change, [PLAYER.player])).get(PLAYER.player)


async def add_label(change: Change, label: Label) -> None:
    """A player who has no name yet takes the one that they typed for their own seat."""
    name = await player_name(change)
    if label.is_own and name in (None, label.name):
        change.put(NAMES, PLAYER.player, Name(name=label.name, is_own=True))
    else:
        change.put(NAMES, label.sitter, Name(name=label.name, is_own=label.is_own))


async def rename_player(change: Change, name: str | None) -> None:
    for id, document in (await change.all(NAMES)).items():
        if document["is_own"]:
            change.remove(NAMES, id)
    if name:
        change.put(NAMES, PLAYER.player, Name(name=name, is_own=True))


def _sort_key(summary: lists.StoredSummary) -> str:
    return lists.sort_key(summary["id"], summary["updated_at"])


async def own_summaries(change: Change, is_over: bool) -> list[lists.StoredSummary]:
    """The player's tables, the newest first. `is_over` asks for those that have their result."""
    listings = (await change.all(LISTINGS)).values()
    found = [
        one["summary"] for one in listings if one["is_listed"] and one["is_decided"] == is_over
    ]
    return sorted(found, key=_sort_key, reverse=True)


async def own_tables(change: Change, is_over: bool, before: str | None) -> TableList:
    """One page of the player's list."""
    found = await own_summaries(change, is_over)
    found = [summary for summary in found if not before or _sort_key(summary) < before]
    page, changes = found[:_PAGE], (await ratings.history(change)).changes
    names = {id: document["name"] for id, document in (await change.all(NAMES)).items()}
    last = _sort_key(page[-1]) if len(found) > _PAGE else None
    shown = [lists.shown(summary, names, PLAYER.player) for summary in page]
    for summary in shown:
        moved = changes.get(summary["id"])
        summary["rating_change"] = moved["after"] - moved["before"] if moved else None
    return {"tables": shown, "next": last}
