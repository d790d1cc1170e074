"""A report as a table: for a terminal, as CSV, and in LaTeX."""

import re
from typing import NamedTuple

from regalia.arena.reports.schema import Report, RoundRobinReport, Row, Score
from regalia.core.counting import counted
from regalia.core.spreadsheets import text_cell, write_csv

_LATEX = str.maketrans(
    {letter: "\\" + letter for letter in "#$%&_{}"}
    # After a row's `\\`, a bracket or a star would be taken for its argument.
    | {letter: f"{{{letter}}}" for letter in "[]*"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        "'": r"\textquotesingle{}",
        '"': r"\texttt{\char34}",
    }
)
# TeX would join these pairs into one sign.
_LIGATURE = re.compile(r"([-,])(?=\1)")


class Cells(NamedTuple):
    """A table as it is read. Each row has a name, and then figures."""

    headings: list[str]
    rows: list[list[str]]


def _forfeits(report: Report) -> str:
    """How many times a bot forfeited, in words. It is empty if none did."""
    count = sum(row["forfeits"] for row in report["bots"])
    return counted(count, "forfeit") if count else ""


def title_of(report: Report) -> str:
    game, games = report["game"], counted(report["games"], "game")
    if forfeits := _forfeits(report):
        games += f" with {forfeits}"
    if report["kind"] == "rating":
        note = "" if report["is_complete"] else ", incomplete"
        return f"{game}, protocol {report['protocol']}: {games}{note}"
    players = f", {report['players']} players" if report["kind"] == "round-robin" else ""
    return f"{game}{players}: {games}, seed {report['seed']}"


def rating_text(report: Report, row: Row) -> str:
    """A protocol's rating is a place on the ladder. Any other is a lead, and so has a sign."""
    form = "{} ({} to {})" if report["kind"] == "rating" else "{:+} ({:+} to {:+})"
    return form.format(row["rating"], *row["rating_interval"])


def share_text(score: Score) -> str:
    return "" if score["share"] is None else f"{score['share']:.1%}"


def _score_cells(score: Score) -> list[str]:
    interval = "{:.1%} to {:.1%}".format(*score["interval"]) if score["interval"] else ""
    return [f"{round(score['wins'], 2):.10g}", share_text(score), interval]


def cells_of(report: Report) -> Cells:
    scored = ["Wins", "Share", "95% interval"]
    if report["kind"] == "rating":
        rows = [
            [row["name"], str(row["rating"]), str(row["games"]), *_score_cells(row)]
            for row in report["opponents"]
        ]
        return Cells(["Against", "Its Elo", "Games", *scored], rows)
    if report["kind"] == "round-robin":
        rows = [
            [row["name"], f"{row['games']:,}", share_text(row), rating_text(report, row)]
            for row in report["bots"]
        ]
        return Cells(["Bot", "Games", "Share", "Elo (95% interval)"], rows)
    rows = [
        [row["name"], *_score_cells(row), rating_text(report, row), f"{row['mean_score']:.1f}"]
        for row in report["bots"]
    ]
    return Cells(["Bot", *scored, "Elo", "Score"], rows)


def cross_shares(report: RoundRobinReport) -> list[list[float | None]]:
    """Each bot's share against each other one, in the order of the report's rows."""
    labels, cross = [row["bot"] for row in report["bots"]], report["cross_table"]
    return [
        [cross[label][rival]["share"] if rival in cross[label] else None for rival in labels]
        for label in labels
    ]


def _score_columns(score: Score, prefix: str = "") -> dict[str, object]:
    low, high = score["interval"] or (None, None)
    figures = {"games": score["games"], "wins": score["wins"], "share": score["share"]}
    figures |= {"share_low": low, "share_high": high}
    return {prefix + name: figure for name, figure in figures.items()}


def as_csv(report: Report) -> str:
    """A line for each bot."""
    rows = []
    for row in report["bots"]:
        low, high = row["rating_interval"]
        line: dict[str, object] = {"name": text_cell(row["name"]), "bot": text_cell(row["bot"])}
        line |= _score_columns(row) | {"rating": row["rating"]}
        line |= {"rating_low": low, "rating_high": high}
        line |= {"mean_score": row["mean_score"], "forfeits": row["forfeits"]}
        for seat, in_seat in enumerate(row["by_seat"]):
            line |= _score_columns(in_seat, f"seat_{seat}_")
        if report["kind"] == "rating":
            for opponent in report["opponents"]:
                line |= _score_columns(opponent, f"against_{opponent['name']}_")
        rows.append(line)
    if report["kind"] == "round-robin":
        for line, shares in zip(rows, cross_shares(report), strict=True):
            line |= {f"against_{place}": share for place, share in enumerate(shares, 1)}
    return write_csv([map(text_cell, rows[0]), *(line.values() for line in rows)])


def _latex_text(text: str) -> str:
    # A blank line would end the paragraph, and a line break would end a comment.
    one_line = " ".join("".join(c if c >= " " else " " for c in text).split())
    return _LIGATURE.sub(r"\1{}", one_line.translate(_LATEX))


def _latex_figure(text: str) -> str:
    return re.sub(r"[-+](?=\d)", r"$\g<0>$", text).replace("%", r"\%")


def as_latex(report: Report) -> str:
    """A `tabular` with the rules of the package booktabs."""
    headings, rows = cells_of(report)
    body = [[_latex_text(name), *map(_latex_figure, figures)] for name, *figures in rows]
    lines = [
        "% " + _latex_text(f"Regalia {report['version']}; {title_of(report)}"),
        r"% This needs \usepackage{booktabs}.",
        r"\begin{tabular}{l" + "r" * (len(headings) - 1) + "}",
        r"\toprule",
        " & ".join(map(_latex_text, headings)) + r" \\",
        r"\midrule",
        *(" & ".join(cells) + r" \\" for cells in body),
    ]
    if report["kind"] == "rating":
        (row,) = report["bots"]
        rating = f"{_latex_text(row['name'])}: {_latex_figure(rating_text(report, row))} Elo"
        protocol = f"protocol {report['protocol']}" + (
            "" if report["is_complete"] else ", incomplete"
        )
        lines += [r"\midrule", rf"\multicolumn{{{len(headings)}}}{{l}}{{{rating}, {protocol}}} \\"]
    if forfeits := _forfeits(report):
        lines += [r"\midrule", rf"\multicolumn{{{len(headings)}}}{{l}}{{With {forfeits}}} \\"]
    return "\n".join([*lines, r"\bottomrule", r"\end{tabular}", ""])
