"""`regalia arena`."""

import secrets
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from regalia import registry
from regalia.arena.entrant import read_entrant
from regalia.arena.match import Match, Outcome, play_match, standings
from regalia.arena.statistics import sequential_verdict
from regalia.cli import common
from regalia.cli.stopping import until_stopped
from regalia.core.counting import counted
from regalia.parallel.pool import Pool

_VERDICTS = {
    True: "The first bot is stronger.",
    False: "The first bot is not {lead:g} Elo stronger.",
    None: "No verdict yet; play more games.",
}


def arena(
    game_name: common.GameName,
    bots: Annotated[
        list[str],
        typer.Argument(help="One a seat: master, master:seconds=0.1, py:FILE:CLASS or cmd:COMMAND"),
    ],
    games: Annotated[int, typer.Option(min=1, max=10**7, help="How many games.")] = 100,
    seed: Annotated[int | None, typer.Option(help="Fixes the deals. Default: random.")] = None,
    nodes: Annotated[int | None, typer.Option(help="Simulations a move.")] = None,
    seconds: Annotated[float | None, typer.Option(help="Time a move.")] = None,
    option: common.GameOptions = None,
    workers: common.Workers = None,
    cluster: common.Cluster = None,
    records: Annotated[Path | None, typer.Option(help="Save each game in this folder.")] = None,
    stronger_by: Annotated[
        float | None,
        typer.Option(
            min=1, max=1000, help="Stop once it is clear if the first bot is so many Elo up."
        ),
    ] = None,
    as_json: common.AsJson = False,
) -> None:
    """Play bots against each other, with seats rotated on paired deals."""
    match = Match(
        registry.find(game_name).name,
        [read_entrant(bot, nodes, seconds) for bot in bots],
        common.read_options(game_name, len(bots), option),
        games,
        secrets.randbelow(10**9) if seed is None else seed,
        keep_records=records is not None,
    )
    if records:
        records.mkdir(parents=True, exist_ok=True)
        if any(records.glob(f"{match.game}-{match.seed}-*.txt")):
            raise typer.BadParameter(f"{records} already holds the records of this seed")
    with closing(common.open_pool(workers, cluster)) as pool:
        outcomes, verdict = _run(match, pool, records, stronger_by)
    rows = standings(match, outcomes) if outcomes else []
    if as_json:
        report = {"game": match.game, "options": match.options, "seed": match.seed}
        common.print_json(report | {"games": len(outcomes), "bots": rows, "is_stronger": verdict})
    else:
        _print_standings(rows, f"{match.game}: {counted(len(outcomes), 'game')}, seed {match.seed}")
        if stronger_by:
            print(_VERDICTS[verdict].format(lead=stronger_by))


def _run(
    match: Match, pool: Pool, records: Path | None, lead: float | None
) -> tuple[list[Outcome], bool | None]:
    """Ctrl-C keeps the games played so far."""
    outcomes: list[Outcome] = []
    wins, verdict = 0.0, None
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    hidden = not common.errors.is_terminal
    with Progress(*columns, console=common.errors, transient=True, disable=hidden) as progress:
        task = progress.add_task("Playing", total=match.games)
        with until_stopped():
            for outcome in play_match(match, pool):
                if records and outcome.record:
                    name = f"{match.game}-{match.seed}-{outcome.number + 1:05}.txt"
                    common.save_text(records / name, outcome.record)
                outcomes.append(replace(outcome, record=None))
                progress.advance(task)
                wins += outcome.shares[0]
                if lead and len(outcomes) % len(match.entrants) == 0:
                    verdict = sequential_verdict(wins, len(outcomes), len(match.entrants), lead)
                    if verdict is not None:
                        break
    return outcomes, verdict


def _print_standings(rows: list[dict[str, Any]], title: str) -> None:
    table = Table("Bot", title=title)
    for heading in ("Wins", "Share", "95% interval", "Elo", "Score"):
        table.add_column(heading, justify="right")
    for row in rows:
        low, high = row["interval"]
        figures = (f"{row['wins']:g}", f"{row['share']:.1%}", f"{low:.1%} to {high:.1%}")
        rating = "{:+} ({:+} to {:+})".format(row["rating"], *row["rating_interval"])
        table.add_row(common.as_text(row["bot"]), *figures, rating, f"{row['mean_score']:.1f}")
    common.console.print(table)
    for row in rows:
        if row["forfeits"]:
            reasons = "; ".join(row["forfeit_reasons"])
            print(f"{row['bot']} forfeited {counted(row['forfeits'], 'game')}: {reasons}")


COMMANDS = (arena,)
