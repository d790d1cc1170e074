"""Draws a report: a match's shares, a round robin's ratings, or a rating's matches."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from regalia.arena.reports.schema import MatchReport, RatingReport, Report, RoundRobinReport, Row
from regalia.arena.reports.tables import cross_shares, rating_text, title_of
from regalia.arena.statistics import share_at
from regalia.core.errors import BadOption

try:
    from matplotlib import rc_context
    from matplotlib.figure import Figure
except ImportError as error:
    raise ImportError("--plot needs: pip install 'regalia[research]'") from error

_FORMATS = (".png", ".svg", ".pdf")
_INCHES_A_BOT = 0.36
_LONGEST_LABEL = 48
_DOTS_AN_INCH = 150
# Names are not formulas, and publishers refuse the Type 3 fonts that are the default.
_STYLE = {"text.parse_math": False, "text.usetex": False, "pdf.fonttype": 42}


def check_format(path: Path) -> None:
    if path.suffix.lower() not in _FORMATS:
        message = f"the plot's name must end in one of {', '.join(_FORMATS)}"
        raise BadOption("bad-value", message, field="plot")


def draw(report: Report, path: Path) -> None:
    with rc_context(_STYLE):
        if report["kind"] == "match":
            figure = _draw_match(report)
        elif report["kind"] == "round-robin":
            figure = _draw_round_robin(report)
        else:
            figure = _draw_rating(report)
        figure.suptitle(title_of(report))
        figure.savefig(path)


def _shortened(label: str) -> str:
    half = _LONGEST_LABEL // 2
    return label if len(label) <= _LONGEST_LABEL else f"{label[:half]}…{label[-half:]}"


def _two_panels(rows: list[Row], columns: int) -> tuple[Any, Any, Any]:
    """A figure with a line for each bot: a panel for intervals, and a grid beside it."""
    labels = [_shortened(row["name"]) for row in rows]
    width, height = (max(2.0, _INCHES_A_BOT * cells) for cells in (columns, len(rows)))
    size = (5 + width + 0.08 * max(map(len, labels)), height + 1)
    figure = Figure(size, _DOTS_AN_INCH, layout="constrained")
    intervals, grid = figure.subplots(1, 2, sharey=True, width_ratios=(4.5, width))
    intervals.set_yticks(range(len(rows)), labels)
    intervals.grid(alpha=0.3)
    return figure, intervals, grid


def _draw_grid(axes: Any, shares: Sequence[Sequence[float | None]], even: float) -> None:
    """Writes each share in percent, on blue if it is above the even share and red if below."""
    leads = [[float("nan")] * len(row) for row in shares]
    for place, row in enumerate(shares):
        for column, share in enumerate(row):
            if share is not None:
                leads[place][column] = (share - even) / (1 - even if share > even else even)
                axes.text(column, place, f"{100 * share:.0f}", ha="center", va="center", size=8)
    # The scale's dark ends are left unused, so that black figures stay legible.
    axes.imshow(leads, "RdBu", vmin=-1.7, vmax=1.7, aspect="auto")


def _draw_match(report: MatchReport) -> Any:
    rows, players = report["bots"], report["players"]
    figure, shares, seats = _two_panels(rows, players)
    for place, row in enumerate(rows):
        if row["share"] is not None and row["interval"]:
            shares.hlines(place, *(100 * end for end in row["interval"]))
            shares.plot(100 * row["share"], place, "oC0")
    shares.axvline(100 / players, color="grey", linestyle="--", linewidth=1)
    shares.set_xlim(-2, 102)
    shares.set_xlabel("% of the wins, with its 95% interval. An even share is dashed")
    _draw_grid(seats, [[seat["share"] for seat in row["by_seat"]] for row in rows], 1 / players)
    seats.set_xticks(range(players))
    seats.set_xlabel("% won in each seat")
    return figure


def _draw_round_robin(report: RoundRobinReport) -> Any:
    rows = report["bots"]
    places = range(len(rows))
    figure, ratings, table = _two_panels(rows, len(rows))
    ratings.hlines(places, *zip(*(row["rating_interval"] for row in rows), strict=True))
    ratings.plot([row["rating"] for row in rows], places, "o")
    ratings.set_xlabel("Elo, with its 95% interval")
    _draw_grid(table, cross_shares(report), 0.5)
    numbers = [str(place + 1) for place in places]
    table.set_xticks(places, numbers)
    table.secondary_yaxis("right").set_yticks(places, numbers)
    table.set_xlabel("Row's % against column")
    return figure


def _draw_rating(report: RatingReport) -> Any:
    (bot,), opponents = report["bots"], report["opponents"]
    figure = Figure((7, 4.4), _DOTS_AN_INCH, layout="constrained")
    axes = figure.subplots()
    ratings = [opponent["rating"] for opponent in opponents]
    ends = [*ratings, *bot["rating_interval"]]
    low, high = min(ends) - 100, max(ends) + 100
    scale = [low + (high - low) * step / 200 for step in range(201)]
    expected = [100 * share_at(bot["rating"] - rating, 2) for rating in scale]
    name = f"{_shortened(bot['name'])}: {rating_text(report, bot)}"
    band = axes.axvspan(*bot["rating_interval"], color="C1", alpha=0.3, linewidth=0)
    (curve,) = axes.plot(scale, expected, color="grey", linewidth=1)
    for opponent in opponents:
        if opponent["share"] is not None and opponent["interval"]:
            axes.vlines(opponent["rating"], *(100 * end for end in opponent["interval"]))
            axes.plot(opponent["rating"], 100 * opponent["share"], "oC0")
    names = axes.secondary_xaxis("top")
    names.set_xticks(ratings, [row["name"] for row in opponents], rotation=40, ha="left", size=8)
    axes.set(xlim=(low, high), ylim=(-2, 102), xlabel="The opponent's Elo")
    axes.set_ylabel("% won, with its 95% interval")
    axes.grid(alpha=0.3)
    labels = [name, "The share that this rating predicts"]
    figure.legend([band, curve], labels, loc="outside lower center", ncols=2, frameon=False)
    return figure
