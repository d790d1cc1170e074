"""Runs and reports one match of `regalia arena`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from rich import box
from rich.table import Table

from regalia.arena.match import Match, Outcome, play_match, standings
from regalia.arena.statistics import sequential_verdict
from regalia.cli import common
from regalia.cli.progress import progress_bar
from regalia.cli.stopping import until_stopped
from regalia.core.counting import counted
from regalia.parallel.pool import Pool

_VERDICTS = {
    True: "The first bot is stronger.",
    False: "The first bot is not {lead:g} Elo stronger.",
    None: "No verdict yet; play more games.",
}


def record_path(folder: Path, match: Match, number: int) -> Path:
    return folder / f"{match.game}-{match.seed}-{number + 1:05}.txt"


def save_record(folder: Path | None, match: Match, outcome: Outcome) -> None:
    if folder and outcome.record:
        common.save_text(record_path(folder, match, outcome.number), outcome.record)


def run(
    match: Match, pool: Pool, records: Path | None, lead: float | None
) -> tuple[list[Outcome], bool | None]:
    """Plays the match. After Ctrl-C it returns the games played so far."""
    outcomes: list[Outcome] = []
    wins, verdict = 0.0, None
    with progress_bar("Playing", match.games) as advance, until_stopped():
        for outcome in play_match(match, pool):
            save_record(records, match, outcome)
            outcomes.append(replace(outcome, record=None))
            advance(1)
            wins += outcome.shares[0]
            if lead and len(outcomes) % len(match.entrants) == 0:
                verdict = sequential_verdict(wins, len(outcomes), len(match.entrants), lead)
                if verdict is not None:
                    break
    return outcomes, verdict


def report(
    match: Match, outcomes: list[Outcome], lead: float | None, verdict: bool | None, as_json: bool
) -> None:
    rows = standings(match, outcomes) if outcomes else []
    if as_json:
        terms = {"game": match.game, "options": match.options, "seed": match.seed}
        common.print_json(terms | {"games": len(outcomes), "bots": rows, "is_stronger": verdict})
        return
    _print_standings(rows, f"{match.game}: {counted(len(outcomes), 'game')}, seed {match.seed}")
    print_forfeits(rows)
    if lead:
        print(_VERDICTS[verdict].format(lead=lead))


def _print_standings(rows: list[dict[str, Any]], title: str) -> None:
    table = Table(title=title, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    # Long names often differ only at their ends, so they are never cut short.
    table.add_column("Bot", overflow="fold")
    for heading in ("Wins", "Share", "95% interval", "Elo", "Score"):
        table.add_column(heading, justify="right", no_wrap=True)
    for row in rows:
        low, high = row["interval"]
        figures = (f"{row['wins']:g}", f"{row['share']:.1%}", f"{low:.1%} to {high:.1%}")
        rating = "{:+} ({:+} to {:+})".format(row["rating"], *row["rating_interval"])
        table.add_row(common.as_text(row["bot"]), *figures, rating, f"{row['mean_score']:.1f}")
    common.console.print(table)


def print_forfeits(rows: Sequence[Mapping[str, Any]]) -> None:
    for row in rows:
        if row["forfeits"]:
            reasons = "; ".join(row["forfeit_reasons"])
            print(f"{row['bot']} forfeited {counted(row['forfeits'], 'game')}: {reasons}")
