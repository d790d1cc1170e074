"""Runs and reports `regalia arena --round-robin`."""

from pathlib import Path

from rich import box
from rich.table import Table

from regalia.arena.journal import Journal
from regalia.arena.round_robin import Meeting, RoundRobin, Standing, Tally, play_fixture
from regalia.cli import common
from regalia.cli.matches import print_forfeits, record_path, save_record
from regalia.cli.progress import progress_bar
from regalia.cli.stopping import until_stopped
from regalia.core.counting import counted
from regalia.core.errors import BadOption
from regalia.parallel.pool import Pool

_BAR_WIDTH = 20


def run(league: RoundRobin, pool: Pool, journal: Journal | None, records: Path | None) -> Tally:
    """Plays the round robin. After Ctrl-C it keeps the games played so far."""
    tally = Tally([entrant.label for entrant in league.entrants])
    for fixture in league.fixtures() if journal else ():
        if journal and (outcome := journal.find(fixture)):
            tally.add(fixture.labels, outcome)
    waiting = (fixture for fixture in league.fixtures() if not (journal and journal.find(fixture)))
    total = league.games * len(league.pairs())
    if records and tally.games == total:
        paths = (
            record_path(records, fixture.match, fixture.number) for fixture in league.fixtures()
        )
        if not any(path.exists() for path in paths):
            message = "the folder has all the games already, so --records would save none"
            raise BadOption("bad-value", message, field="records")
    note = "Stopped early. The same command resumes." if journal else "Stopped early."
    with progress_bar("Playing", total, tally.games) as advance, until_stopped(note):
        for _, (fixture, outcome) in pool.map(play_fixture, waiting):
            save_record(records, fixture.match, outcome)
            if journal:
                journal.add(fixture, outcome)
            tally.add(fixture.labels, outcome)
            advance(1)
    return tally


def report(
    league: RoundRobin, tally: Tally, anchor: str | None, plot: Path | None, as_json: bool
) -> None:
    rows, cross = tally.standings(anchor), tally.cross_table()
    games = counted(tally.games, "game")
    title = f"{league.game}, {league.players} players: {games}, seed {league.seed}"
    if as_json:
        terms = {"game": league.game, "players": league.players, "options": league.options}
        results = {"games": tally.games, "anchor": anchor, "bots": rows, "cross_table": cross}
        common.print_json(terms | {"seed": league.seed} | results)
    else:
        _print_ratings(rows, title)
        _print_cross_table(rows, cross)
        print_forfeits(rows)
    if plot:
        from regalia.arena.drawing import draw

        draw(plot, title, rows, cross)


def _bar(row: Standing, least: int, most: int) -> str:
    low, high, middle = (
        round((_BAR_WIDTH - 1) * (elo - least) / max(1, most - least))
        for elo in (*row["rating_interval"], row["rating"])
    )
    return " " * low + "─" * (middle - low) + "●" + "─" * (high - middle)


def _print_ratings(rows: list[Standing], title: str) -> None:
    ends = [end for row in rows for end in row["rating_interval"]]
    table = Table(title=title, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column("", justify="right")
    table.add_column("Bot", overflow="fold")
    for heading in ("Games", "Share", "Elo", "95% interval"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("", width=_BAR_WIDTH, no_wrap=True)
    for place, row in enumerate(rows, 1):
        table.add_row(
            str(place),
            common.as_text(row["bot"]),
            f"{row['games']:,}",
            f"{row['share']:.1%}",
            f"{row['rating']:+}",
            "{:+} to {:+}".format(*row["rating_interval"]),
            _bar(row, min(ends), max(ends)),
        )
    common.console.print(table)


def _print_cross_table(rows: list[Standing], cross: dict[str, dict[str, Meeting]]) -> None:
    """Prints plain lines, since a Rich table would cut figures short in a narrow terminal."""
    print("Each row's share of the wins against each column, in percent:")
    print("   " + "".join(f"{place:>4}" for place in range(1, len(rows) + 1)))
    for place, row in enumerate(rows, 1):
        meetings = [cross[row["bot"]].get(rival["bot"]) for rival in rows]
        shares = [meeting["share"] if meeting else None for meeting in meetings]
        cells = ("   ·" if share is None else f"{100 * share:4.0f}" for share in shares)
        print(f"{place:>3}{''.join(cells)}")
