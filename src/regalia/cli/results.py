"""`regalia repeat` and `regalia report`, which start from the arena's saved JSON."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from regalia.arena.match import Match, goes_by_the_clock
from regalia.arena.reports.schema import Report
from regalia.cli import common, matches, showing
from regalia.cli.replay import read_file
from regalia.cli.stopping import was_cut_short

ResultsFile = Annotated[
    Path, typer.Argument(help="What `arena --json` or `rate --json` printed, or - for input.")
]


def _read(path: Path) -> Report:
    from regalia.arena.reports.reading import MAX_REPORT_SIZE, read_report

    return read_report(read_file(path, MAX_REPORT_SIZE))


def report(
    file: ResultsFile,
    plot: showing.Plot = None,
    csv: showing.Csv = None,
    latex: showing.Latex = None,
) -> None:
    """Show saved results, and plot or export them. It plays nothing."""
    output = showing.Output(False, plot, csv, latex)
    if file.resolve() in output.paths():
        raise typer.BadParameter(f"{file} holds the results; give another file to write")
    output.show(_read(file))


def repeat(
    file: ResultsFile,
    bot: Annotated[
        list[str] | None,
        typer.Option(help="A bot of the file that runs code, or your own copy of one. Repeatable."),
    ] = None,
    workers: common.Workers = None,
    cluster: common.Cluster = None,
    records: matches.Records = None,
    as_json: common.AsJson = False,
) -> None:
    """Play saved results' games again. The exit status is 1 if the result differs."""
    from regalia.arena.gauntlet import Gauntlet
    from regalia.arena.reports import making, repeating
    from regalia.cli import fixtures

    saved = _read(file)
    plan = repeating.plan_of(saved, bot or [], records is not None)
    places = [place for start, stop in saved["played"] for place in range(start, stop)]
    matches.prepare_records(records, plan if isinstance(plan, Match) else None)
    watch = matches.Checksums(plan.game, plan.entrants)
    changes = list(repeating.changed_terms(saved, watch.at_start))
    timed = (entrant for entrant in plan.entrants if goes_by_the_clock(entrant, plan.game))
    notes = dict.fromkeys(
        f"{bot.shown_name} goes by the clock, so its games vary." for bot in timed
    )
    for line in (*changes, *notes):
        common.errors.print(common.as_text(line))

    def setting() -> making.Setting:
        return making.Setting(saved["nodes"], saved["seconds"], watch.unchanged())

    again: Report
    with closing(common.open_pool(workers, cluster)) as pool:
        if isinstance(plan, Match):
            assert saved["kind"] == "match"
            outcomes = matches.run(plan, pool, records, None, places)
            again = making.match_report(plan, setting(), outcomes, saved["stronger_by"])
        elif isinstance(plan, Gauntlet):
            played = fixtures.run(plan, pool, None, records, places)
            again = making.rating_report(plan, setting(), played)
        else:
            assert saved["kind"] == "round-robin"
            played = fixtures.run(plan, pool, None, records, places)
            again = making.round_robin_report(plan, setting(), played, saved["anchor"])
    if was_cut_short.is_set():
        showing.Output(as_json).show(again)
        return
    differences = list(repeating.changed_results(saved, again))
    again["is_same"], again["differences"] = not differences, changes + differences
    showing.Output(as_json).show(again)
    if not as_json:
        verdict = "The result differs." if differences else "The result is the same."
        for line in (verdict, *again["differences"]):
            showing.say(line)
    sys.exit(1 if differences else 0)


COMMANDS = (repeat, report)
