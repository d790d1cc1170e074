"""`regalia selfplay` and `regalia dataset`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from regalia import registry
from regalia.arena.entrant import read_entrant
from regalia.cli import common
from regalia.cli.progress import progress_bar
from regalia.cli.stopping import until_stopped
from regalia.core.counting import counted
from regalia.parallel.folders import Terms, write_whole

Out = Annotated[Path, typer.Option(help="The dataset's folder. The same command resumes there.")]
Sparse = Annotated[
    bool, typer.Option("--sparse", help="List only the legal actions and their policy; no mask.")
]
_MOST_REASONS = 20
Results = Iterator[tuple[int, tuple[range, bytes]]]


def selfplay(
    game_name: common.GameName,
    out: Out,
    games: Annotated[int, typer.Option(min=1, max=10**9, help="How many games in all.")] = 100,
    players: Annotated[int | None, typer.Option(help="Default: 2, or 5 in Citadels.")] = None,
    bot: Annotated[str, typer.Option(help="As in the arena: master:evaluator=my.onnx")] = "master",
    nodes: Annotated[
        int | None, typer.Option(help="Simulations a move. Default: the bot's, or 200.")
    ] = None,
    temperature: Annotated[
        float, typer.Option(min=0, max=100, help="At 1, moves are drawn by their visits.")
    ] = 0.0,
    seed: Annotated[int | None, typer.Option(help="Default: the folder's, or random.")] = None,
    option: common.GameOptions = None,
    shard_games: Annotated[
        int | None,
        typer.Option(min=1, max=1000, help="Games to a file. Default: 16, or 4 in Citadels."),
    ] = None,
    sparse: Sparse = False,
    workers: common.Workers = None,
    cluster: common.Cluster = None,
    as_json: common.AsJson = False,
) -> None:
    """Write a bot's games against itself as Parquet, with its search's policy and value."""
    from regalia.arena.sources import sources_of
    from regalia.datasets.folder import open_dataset
    from regalia.datasets.selfplay import SelfPlay, play_shard

    definition = registry.find(game_name)
    game, seats = definition.name, definition.read_players(players)
    options, size = common.read_options(game, seats, option), shard_games or definition.shard_games
    run = SelfPlay(game, seats, options, read_entrant(bot, nodes), temperature, size)
    sources = sources_of(run.bot, game)
    run = replace(run, is_sparse=sparse, checksum=sources.checksum)

    def was_the_same(kept: Terms, moment: int) -> bool:
        return bool(kept.get("network_sha256")) or sources.were_the_same_at(moment)

    with (
        open_dataset(out, run.terms() | {"seed": seed}, was_the_same) as terms,
        closing(common.open_pool(workers, cluster)) as pool,
    ):

        def play(shards: Iterable[range]) -> Results:
            for played in pool.map(partial(play_shard, replace(run, seed=terms["seed"])), shards):
                sources.check_unchanged()
                yield played

        _fill(out, games, size, play)
    _report(out, terms["seed"], as_json)


def dataset(
    records: Annotated[Path, typer.Argument(help="A folder of records.")],
    out: Out,
    game: Annotated[str | None, typer.Option(help="Default: the first record's.")] = None,
    players: Annotated[int | None, typer.Option(help="Default: the first record's.")] = None,
    sparse: Sparse = False,
    workers: common.Workers = None,
    as_json: common.AsJson = False,
) -> None:
    """Convert records to the Parquet columns that selfplay writes."""
    from regalia.datasets.folder import open_dataset
    from regalia.datasets.records import (
        SHARD_GAMES,
        convert_shard,
        list_records,
        plan,
        records_checksum,
        were_the_same,
    )

    if out.resolve().is_relative_to(records.resolve()):
        raise typer.BadParameter("--out must lie outside the folder of records")
    names = list_records(records)
    run = plan(records, names, game and registry.find(game).name, players)
    run = replace(run, is_sparse=sparse, checksum=records_checksum(records, names))
    with (
        open_dataset(out, run.terms(), partial(were_the_same, records, names)),
        closing(common.open_pool(workers, None)) as pool,
    ):

        def convert(shards: Iterable[range]) -> Results:
            tasks = ((shard, names[shard.start : shard.stop]) for shard in shards)
            return pool.map(partial(convert_shard, run), tasks)

        _fill(out, len(names), SHARD_GAMES, convert)
    _report(out, None, as_json)


def _fill(out: Path, games: int, size: int, make: Callable[[Iterable[range]], Results]) -> None:
    """Makes the shards that are missing, damaged or short. Ctrl-C keeps those that are done."""
    from regalia.datasets.folder import shard_path
    from regalia.datasets.shard import read_facts

    def missing() -> Iterator[range]:
        for first in range(0, games, size):
            numbers = range(first, min(games, first + size))
            facts = read_facts(shard_path(out, first // size))
            if facts and facts["games"] >= len(numbers):
                advance(len(numbers))
            else:
                yield numbers

    with (
        progress_bar("Games", games) as advance,
        until_stopped("Stopped early. The same command resumes."),
    ):
        for _, (numbers, content) in make(missing()):
            write_whole(shard_path(out, numbers.start // size), content)
            advance(len(numbers))


def _report(out: Path, seed: int | None, as_json: bool) -> None:
    from regalia.datasets.folder import SHARDS
    from regalia.datasets.shard import read_facts

    shards = games = rows = skipped = 0
    for facts in filter(None, map(read_facts, sorted(out.glob(SHARDS)))):
        left_out = facts.get("skipped", {})
        shards, games, rows = (
            shards + 1,
            games + facts["games"] - len(left_out),
            rows + facts["rows"],
        )
        for name, reason in left_out.items():
            if (skipped := skipped + 1) <= _MOST_REASONS:
                common.errors.print(common.as_text(f"Left out {name}: {reason}"))
    if as_json:
        counts = {"games": games, "rows": rows, "shards": shards, "skipped": skipped}
        common.print_json({"folder": str(out), "seed": seed} | counts)
        return
    held = f"{counted(games, 'game')}: {rows:,} rows in {counted(shards, 'shard')}"
    note = f" {counted(skipped, 'file')} left out." if skipped else ""
    print(f"{out} holds {held}{'' if seed is None else f', seed {seed}'}.{note}")


COMMANDS = (selfplay, dataset)
