"""`regalia train`."""

import json
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from regalia import registry
from regalia.cli import common
from regalia.cli.exploit import exploit
from regalia.cli.stopping import until_stopped
from regalia.core.errors import BadOption
from regalia.parallel.folders import locked
from regalia.parallel.pool import usable_cores

_WORKER_NICENESS = 10
_MOST_CORES_LISTED = 8


def train(
    game_name: common.GameName,
    folder: Annotated[
        Path | None, typer.Option(help="Made or resumed. Default: runs/GAME.")
    ] = None,
    players: Annotated[
        list[int] | None,
        typer.Option(help="Repeat it to mix sizes. Default: Splendor 2, Citadels all."),
    ] = None,
    expansions: Annotated[bool, typer.Option("--expansions", help="Learn them all.")] = False,
    generations: Annotated[int, typer.Option(min=1, max=10**5)] = 200,
    games: Annotated[int, typer.Option(min=8, max=10**6, help="In each generation.")] = 512,
    simulations: Annotated[int, typer.Option(min=3, max=10**4, help="For a full search.")] = 48,
    rate: Annotated[float, typer.Option(min=0, max=1, help="The first learning rate.")] = 0.002,
    match_every: Annotated[int, typer.Option(min=1, help="Generations between matches.")] = 10,
    match_games: Annotated[int, typer.Option(min=8, max=10**6)] = 256,
    seed: int = 1,
    start_from: Annotated[Path | None, typer.Option(help="A network to go on from.")] = None,
    workers: common.Workers = None,
    cluster: common.Cluster = None,
    as_json: Annotated[bool, typer.Option("--json", help="A JSON line a generation.")] = False,
) -> None:
    """Learn a game by self-play. Run it again to resume."""
    from regalia.training.games import trainer_for
    from regalia.training.run import BEST, Plan, Run

    definition = registry.find(game_name)
    trainer = trainer_for(definition.name)
    if expansions and not trainer.knows_expansions:
        raise BadOption(
            "bad-value", f"{definition.name} has no expansions to learn", field="expansions"
        )
    sizes = [definition.read_players(size) for size in players or trainer.table_sizes]
    terms = (generations, games, simulations, rate, match_every, match_games, seed, expansions)
    plan, folder = Plan(definition.name, sizes, *terms), folder or Path("runs", definition.name)
    given = asdict(plan) | {"game": None, "players": None, "expansions": None}
    given["start_from"] = start_from and start_from.name
    flags = [f"--players {size}" for size in players or []] + ["--expansions"] * expansions
    flags += [
        f"--{name.replace('_', '-')} {value}" for name, value in given.items() if value is not None
    ]
    command = " ".join(["regalia train", definition.name, *flags])
    folder.mkdir(parents=True, exist_ok=True)
    note = "Stopped early. The same command goes on from the last generation."
    with locked(folder):
        # The learner works beside the workers, and goes first since they wait for its networks.
        run = Run(plan, folder, start_from, command, -(-(workers or usable_cores()) // 2))
        pool = common.open_pool(workers, cluster, _WORKER_NICENESS)
        with closing(pool), until_stopped(note):
            for entry in run.generations(pool):
                print(json.dumps(entry) if as_json else _line(entry, generations), flush=True)
    if run.curve and not as_json:
        ratings = [generation["elo"] for generation in run.curve if "elo" in generation]
        print(f"Strength: {_curve(ratings)}")
        print(f"The best network is {folder / BEST}")


def _line(entry: dict[str, Any], generations: int) -> str:
    losses = ", ".join(f"{name} loss {loss:.3f}" for name, loss in entry["losses"].items())
    line = (
        f"{entry['generation']}/{generations}: {entry['positions']:,} positions, {losses}, "
        f"{entry['evaluations_per_second']:,} evaluations/s a core, {_busy(entry['busy'])}"
    )
    if "elo" not in entry:
        return line
    low, high = entry["interval"]
    verdict = "promoted" if entry["promoted"] else "not promoted"
    result = f"{entry['share']:.0%} ({low:.0%} to {high:.0%}) against the best"
    return f"{line}\n  match: {result}, {entry['elo']:+} Elo from the start, {verdict}"


def _busy(shares: list[float]) -> str:
    if len(shares) > _MOST_CORES_LISTED:
        return f"cores {min(shares):.0%} to {max(shares):.0%} busy"
    return f"cores {' '.join(f'{share:.0%}' for share in shares)} busy"


def _curve(elos: list[int]) -> str:
    top = max([1, *elos])
    bars = common.sparkline([max(0, elo) / top for elo in elos], 60)
    return f"{bars} {top:+} Elo"


COMMANDS = (train, exploit)
