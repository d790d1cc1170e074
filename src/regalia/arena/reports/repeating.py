"""Sets a saved report's games up again, and says how their results differ from it."""

import shlex
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice

from regalia import registry
from regalia._version import __version__
from regalia.arena.entrant import Entrant, read_entrant, runs_code
from regalia.arena.gauntlet import Gauntlet, find_protocol
from regalia.arena.match import Match
from regalia.arena.reports.making import resolved_options
from regalia.arena.reports.schema import Report, Row
from regalia.arena.round_robin import RoundRobin
from regalia.arena.sources import bot_checksum
from regalia.core.errors import BadOption

_SHOWN_DIGITS = 12


def plan_of(report: Report, named: list[str], keep_records: bool) -> Match | RoundRobin | Gauntlet:
    """`named` holds the bots that the user has typed. No other bot may run code."""
    if not report["games"]:
        raise BadOption("bad-value", "these results hold no games", field="file")
    game, games, seed = registry.find(report["game"]).name, report["planned_games"], report["seed"]
    players = registry.find(game).read_players(report["players"])
    options = resolved_options(game, players, report["options"])
    entrants = _entrants(report, game, named)
    plan: Match | RoundRobin | Gauntlet
    if report["kind"] == "match":
        plan = Match(game, entrants, options, games, seed, keep_records)
    elif report["kind"] == "rating":
        plan = Gauntlet(game, entrants[0], find_protocol(game, report["protocol"]), keep_records)
    else:
        entrants.sort(key=lambda entrant: report["order"].index(entrant.label))
        neighbours = report["neighbours"]
        plan = RoundRobin(game, entrants, players, options, games, seed, neighbours, keep_records)
    if report["played"][-1][1] > plan.total:
        message = f"the results list more games than the {plan.total:,} that were planned"
        raise BadOption("bad-value", message, field="file")
    return plan


def _entrants(report: Report, game: str, named: list[str]) -> list[Entrant]:
    """A named bot takes the place of the one with the same text, or else the same checksum."""
    rows, nodes, seconds = report["bots"], report["nodes"], report["seconds"]
    stand_ins: dict[str, Entrant] = {}
    for text in named:
        entrant = read_entrant(text, nodes, seconds)
        checksum = bot_checksum(entrant, game)
        same = [row for row in rows if row["bot"] == text]
        same = same or [row for row in rows if row["checksum"] == checksum]
        if not same:
            message = f"no bot of these results is written {text}, or has its checksum"
            raise BadOption("bad-value", message, field="bot")
        stand_ins |= {row["bot"]: entrant for row in same}
    labels = dict.fromkeys(row["bot"] for row in rows)
    if unnamed := [label for label in labels if label not in stand_ins and runs_code(label)]:
        flags = " ".join(f"--bot {shlex.quote(label)}" for label in unnamed)
        message = f"these results ask to run code on your machine; if you trust it, add {flags}"
        raise BadOption("bad-value", message, field="bot")
    # A round robin's deals come from its bots' labels, so a stand-in keeps the label.
    return [
        replace(
            stand_ins.get(row["bot"]) or read_entrant(row["bot"], nodes, seconds),
            label=row["bot"],
            given_name=row["name"],
        )
        for row in rows
    ]


def changed_terms(report: Report, checksums: Mapping[str, str]) -> Iterator[str]:
    """What is no longer as the report says. `checksums` has today's, by label."""
    if report["version"] != __version__:
        yield f"The version differs: it was {report['version']}, and this is {__version__}."
    if report["rules"] != (rules := registry.find(report["game"]).revision):
        yield f"The rules differ: their revision was {report['rules']}, and is {rules}."
    saved = {row["bot"]: (row["name"], row["checksum"]) for row in report["bots"]}
    if report["kind"] == "rating":
        for label, row in zip(islice(checksums, 1, None), report["opponents"], strict=False):
            saved[label] = (label, row["checksum"])
    for label, (name, checksum) in saved.items():
        if checksum != checksums[label]:
            was, now = (
                (text or "unknown")[:_SHOWN_DIGITS] for text in (checksum, checksums[label])
            )
            yield f"The checksum of {name} differs: it was {was}, and is {now}."


def changed_results(saved: Report, again: Report) -> Iterator[str]:
    """The figures are compared as well as the games' checksum, since a file can be edited."""
    if saved["results_checksum"] != again["results_checksum"]:
        yield "The games' winners or scores differ."
    for was, now in zip(_by_label(saved), _by_label(again), strict=True):
        if was["wins"] != now["wins"]:
            yield f"The wins of {was['name']} were {was['wins']:.10g}, and are {now['wins']:.10g}."
        elif keys := _changed_keys(was, now, ignored=("checksum", "forfeit_reasons")):
            yield f"These figures of {was['name']} differ: {', '.join(keys)}."
    if keys := _changed_keys(
        saved, again, ignored=("version", "rules", "results_checksum", "bots")
    ):
        yield f"These fields differ: {', '.join(keys)}."


def _by_label(report: Report) -> list[Row]:
    return sorted(report["bots"], key=lambda row: row["bot"])


def _changed_keys(
    was: Mapping[str, object], now: Mapping[str, object], ignored: tuple[str, ...]
) -> list[str]:
    return [key for key, value in now.items() if key not in ignored and was[key] != value]
