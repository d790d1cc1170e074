"""`regalia bench`."""

from contextlib import closing
from typing import Annotated, Any

import typer
from rich.table import Table

from regalia import _loader, registry
from regalia.cli import common
from regalia.cli.stopping import until_stopped
from regalia.parallel.pool import LocalPool

_ROWS = {
    "players": "Players",
    "rollout_decisions_per_second": "Random play, decisions/s",
    "baseline_decisions_per_second": "The same in C, decisions/s",
    "ratio_to_baseline": "Ratio to C",
    "python_decisions_per_second": "From a Python loop, decisions/s",
    "simulations_per_second": "Search, simulations/s",
    "free_evaluator_simulations_per_second": "With an evaluator that costs nothing",
    "batch_steps_per_second": "Batch environment, steps/s",
    "batch_against_greedy_steps_per_second": "Batch against greedy, learner's steps/s",
    "processes_steps_per_second": "{workers} such batches, steps/s by the clock",
    "processes_steps_per_cpu_second": "{workers} such batches, steps/s of CPU time",
    "batch_against_hard_steps_per_second": "Batch against hard, learner's steps/s",
    "single_against_greedy_steps_per_second": "Single against greedy, steps/s",
    "pettingzoo_steps_per_second": "PettingZoo, steps/s",
    "game_bytes": "A finished game, bytes",
}
_PEERS = {
    "openspiel_hearts_steps_per_second": "OpenSpiel's hearts, with observations",
    "pettingzoo_tictactoe_steps_per_second": "PettingZoo's tic-tac-toe",
}


def bench(
    games: Annotated[list[str] | None, typer.Argument(help="Default: every game.")] = None,
    seconds: Annotated[float, typer.Option(min=0.01, max=600, help="For each figure.")] = 2.0,
    as_json: common.AsJson = False,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="Also step a batch in so many processes.")
    ] = None,
) -> None:
    """Measure the engines' speed on one core."""
    from regalia.cli.speed.engines import import_milliseconds, measure_game

    names = [registry.find(name).name for name in games or registry.NAMES]
    figures: dict[str, dict[str, Any]] = {name: {} for name in names}
    import_time, peers = import_milliseconds(), {}
    with until_stopped():
        for name in names:
            figures[name] = measure_game(name, seconds)
        peers = _measure_environments(figures, seconds, workers)
    if as_json:
        report = {"compiled": _loader.is_compiled, "import_milliseconds": import_time}
        common.print_json(report | {"games": figures, "peers": peers})
        return
    how = "compiled" if _loader.is_compiled else "uncompiled"
    table = Table("", caption=f"{how}; import regalia takes {import_time:g} ms")
    for name in names:
        table.add_column(name, justify="right")
    for key, label in _ROWS.items():
        cells = [figures[name].get(key) for name in names]
        if workers or "{workers}" not in label:
            shown = ("-" if cell is None else f"{cell:,}" for cell in cells)
            table.add_row(label.format(workers=workers), *shown)
    common.console.print(table)
    for key, figure in peers.items():
        common.console.print(f"{_PEERS[key]}: {figure:,} steps/s")


def _measure_environments(
    figures: dict[str, dict[str, Any]], seconds: float, workers: int | None
) -> dict[str, int]:
    """Adds the environments' speeds to `figures`, and returns those of other libraries."""
    try:
        from regalia.cli.speed import environments
    except ImportError:
        return {}
    for name, measured in figures.items():
        measured.update(environments.measure_environments(name, seconds))
        if workers:
            with closing(LocalPool(workers)) as pool:
                measured.update(environments.measure_processes(name, seconds, pool, workers))
    return environments.measure_peers(seconds)
