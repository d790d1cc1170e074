"""Shows the arena's reports in a terminal, and saves them as plots and tables."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.table import Table

from regalia.arena.reports import tables
from regalia.arena.reports.schema import RatingReport, Report, RoundRobinReport, Row
from regalia.cli import common
from regalia.core.counting import counted
from regalia.parallel.folders import write_whole

PANEL = "For a paper"
Plot = Annotated[
    Path | None, typer.Option(help="Draw it in a .png, .svg or .pdf.", rich_help_panel=PANEL)
]
Csv = Annotated[Path | None, typer.Option(help="Save its table as CSV.", rich_help_panel=PANEL)]
Latex = Annotated[Path | None, typer.Option(help="Save its table in LaTeX.", rich_help_panel=PANEL)]
_BAR_WIDTH = 20
_VERDICTS = {
    True: "The first bot is stronger.",
    False: "The first bot is not {lead:g} Elo stronger.",
    None: "No verdict yet; play more games.",
}


@dataclass(frozen=True)
class Output:
    """Where a report goes. Make it before the games, so that a bad path loses none of them."""

    as_json: bool
    plot: Path | None = None
    csv: Path | None = None
    latex: Path | None = None

    def __post_init__(self) -> None:
        if self.plot:
            from regalia.arena.reports.drawing import check_format

            check_format(self.plot)
        if len(self.paths()) > len(set(self.paths())):
            raise typer.BadParameter("--plot, --csv and --latex each need a file of their own")
        for path in self.paths():
            if path.is_dir():
                raise typer.BadParameter(f"{path} is a folder; give a file's name")
            path.parent.mkdir(parents=True, exist_ok=True)

    def paths(self) -> list[Path]:
        return [path.resolve() for path in (self.plot, self.csv, self.latex) if path]

    def show(self, report: Report) -> None:
        if self.as_json:
            common.print_json(report)
        else:
            _print_report(report)
        if not report["games"]:
            return
        if self.csv:
            write_whole(self.csv, tables.as_csv(report).encode(errors="replace"))
        if self.latex:
            write_whole(self.latex, tables.as_latex(report).encode(errors="replace"))
        if self.plot:
            from regalia.arena.reports.drawing import draw

            draw(report, self.plot)


def say(text: str) -> None:
    common.console.print(common.as_text(text), soft_wrap=True)


def _print_report(report: Report) -> None:
    headings, rows = tables.cells_of(report)
    title = common.as_text(tables.title_of(report))
    table = Table(title=title, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    if report["kind"] == "round-robin":
        table.add_column("", justify="right")
    # Long names often differ only at their ends, so they are never cut short.
    table.add_column(headings[0], overflow="fold")
    for heading in headings[1:]:
        table.add_column(heading, justify="right", no_wrap=True)
    if report["kind"] == "round-robin":
        table.add_column("", width=_BAR_WIDTH, no_wrap=True)
        bars = _bars(report["bots"])
        rows = [[str(place + 1), *cells, bars[place]] for place, cells in enumerate(rows)]
    for cells in rows:
        table.add_row(*map(common.as_text, cells))
    common.console.print(table)
    if report["kind"] == "round-robin":
        _print_cross_table(report)
    for row in report["bots"]:
        if row["forfeits"]:
            reasons = "; ".join(row["forfeit_reasons"])
            say(f"{row['name']} forfeited {counted(row['forfeits'], 'game')}: {reasons}")
    if report["kind"] == "rating":
        _print_rating(report)
    if report["kind"] == "match" and report["stronger_by"]:
        say(_VERDICTS[report["is_stronger"]].format(lead=report["stronger_by"]))


def _bars(rows: list[Row]) -> list[str]:
    """Each rating and its interval, drawn on one scale."""
    ends = [end for row in rows for end in (*row["rating_interval"], row["rating"])]
    least, span, bars = min(ends), max(1, max(ends) - min(ends)), []
    for row in rows:
        low, high, middle = (
            round((_BAR_WIDTH - 1) * (elo - least) / span)
            for elo in (*row["rating_interval"], row["rating"])
        )
        bars.append(" " * low + "─" * (middle - low) + "●" + "─" * (high - middle))
    return bars


def _print_cross_table(report: RoundRobinReport) -> None:
    """Prints plain lines, since a Rich table would cut figures short in a narrow terminal."""
    print("Each row's share of the wins against each column, in percent:")
    print("   " + "".join(f"{place:>4}" for place in range(1, len(report["bots"]) + 1)))
    for place, shares in enumerate(tables.cross_shares(report), 1):
        cells = ("   ·" if share is None else f"{100 * share:4.0f}" for share in shares)
        print(f"{place:>3}{''.join(cells)}")


def _print_rating(report: RatingReport) -> None:
    for row in report["bots"]:
        rating = tables.rating_text(report, row)
        if report["is_complete"]:
            say(f"{row['name']} is rated {rating} by protocol {report['protocol']}.")
        else:
            say(f"{row['name']} has {rating} so far. The protocol's rating needs all its games.")
        if row["share"] in (0, 1):
            bound = "lower" if row["share"] else "upper"
            say(f"It is beyond these opponents, so only the {bound} end of that means anything.")
