"""`regalia bench`."""

from typing import Annotated, Any

import typer
from rich.table import Table

import regalia
from regalia import registry
from regalia.cli import common
from regalia.cli.stopping import until_stopped

_ROWS = {
    "players": "Players",
    "rollout_decisions_per_second": "Random play, decisions/s",
    "baseline_decisions_per_second": "The same in C, decisions/s",
    "ratio_to_baseline": "Ratio to C",
    "python_decisions_per_second": "From a Python loop, decisions/s",
    "simulations_per_second": "Search, simulations/s",
    "batch_steps_per_second": "Batch environment, steps/s",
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
) -> None:
    """Measure the engines' speed on one core."""
    from regalia.cli.speed.engines import import_milliseconds, measure_game

    names = [registry.find(name).name for name in games or registry.NAMES]
    figures: dict[str, dict[str, Any]] = {name: {} for name in names}
    import_time, peers = import_milliseconds(), {}
    with until_stopped():
        for name in names:
            figures[name] = measure_game(name, seconds)
        peers = _measure_environments(figures, seconds)
    if as_json:
        report = {"compiled": regalia.COMPILED, "import_milliseconds": import_time}
        common.print_json(report | {"games": figures, "peers": peers})
        return
    how = "compiled" if regalia.COMPILED else "uncompiled"
    table = Table("", caption=f"{how}; import regalia takes {import_time:g} ms")
    for name in names:
        table.add_column(name, justify="right")
    for key, label in _ROWS.items():
        cells = [figures[name].get(key) for name in names]
        table.add_row(label, *("-" if cell is None else f"{cell:,}" for cell in cells))
    common.console.print(table)
    for key, figure in peers.items():
        common.console.print(f"{_PEERS[key]}: {figure:,} steps/s")


def _measure_environments(figures: dict[str, dict[str, Any]], seconds: float) -> dict[str, int]:
    """Adds to each game's figures, and returns the peers'. It needs the `research` extra."""
    try:
        from regalia.cli.speed import environments
    except ImportError:
        return {}
    for name, own in figures.items():
        own.update(environments.measure_environments(name, seconds))
    return environments.measure_peers(seconds)
