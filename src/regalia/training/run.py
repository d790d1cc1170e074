"""A training run: generations of self-play and learning, each ending in a checkpoint.

The workers play the next generation while the learner learns from this one. So a generation is
played by the network from two generations before it, and a checkpoint holds the one that plays
next. Everything random follows from the seed and the generation, so a resumed run is the same run.
"""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from time import process_time
from typing import Any

from regalia.arena.sources import checksum
from regalia.arena.statistics import elo, interval
from regalia.core.errors import BadOption
from regalia.core.seeds import seed_from
from regalia.parallel.pool import Pool
from regalia.parts.trainer import joined
from regalia.search.networks.files import (
    Weights,
    load_network,
    read_file,
    with_prefix_removed,
    write_file,
)
from regalia.training.cores import busy_shares
from regalia.training.games import trainer_for
from regalia.training.learner import Learner, Window, curve_writer, new_weights, rate_at
from regalia.training.shards import Network, Report, Tables, start_games

BEST = "best.safetensors"
_CHECKPOINT = "checkpoint.safetensors"
# Checkpoints of version 0.1.0 have no checksum of the network that they started from.
_UNKNOWN = "unknown"
_CURVES = {
    "elo": "match/elo",
    "share": "match/share",
    "positions": "self-play/positions",
    "evaluations_per_second": "self-play/evaluations_per_second",
    "cpu_seconds": "self-play/cpu_seconds",
}


@dataclass(frozen=True)
class Plan:
    game: str
    # The table sizes, of which one named twice is played twice as often.
    players: list[int]
    generations: int
    games: int
    simulations: int
    rate: float
    match_every: int
    match_games: int
    seed: int
    expansions: bool = False


def _follows(commands: list[str], earlier: list[str], name: str) -> bool:
    """Whether a run's commands are a network's, and then one that starts from its file."""
    later = commands[len(earlier) :]
    return commands[: len(earlier)] == earlier and any(
        first.endswith(f" --start-from {name}") for first in later[:1]
    )


class Run:
    def __init__(self, plan: Plan, folder: Path, start: Path | None, command: str, threads: int):
        self.plan, self._folder, self._trainer = plan, folder, trainer_for(plan.game)
        # The learning curve, with one entry for each generation.
        self.curve: list[dict[str, Any]] = []
        self._commands = [command]
        self._earlier_seconds = 0.0
        # The checksum of the network that the run began with, or None if it began afresh.
        self._start = start and checksum([start])
        moments: Weights = {}
        playing: Weights = {}
        design = self._trainer.design
        fresh = new_weights(self._trainer, seed_from(plan.seed))
        if (folder / _CHECKPOINT).exists():
            arrays, facts = read_file(folder / _CHECKPOINT)
            self._check_start(facts, start)
            self._resume(facts)
            now, best = (with_prefix_removed(arrays, prefix) for prefix in ("now/", "best/"))
            weights, best = design.grow(now, fresh), design.grow(best, fresh)
            if design.of(now) is design:
                moments = with_prefix_removed(arrays, "moments/")
                playing = with_prefix_removed(arrays, "playing/")
        elif start:
            weights = best = design.grow(load_network(start, design), fresh)
            earlier = read_file(start)[1]
            self._commands = [*earlier.get("commands", []), command]
            self._earlier_seconds = earlier.get("cpu_seconds", 0.0)
        else:
            weights = best = fresh
        folder.mkdir(parents=True, exist_ok=True)
        self._learner = Learner(self._trainer.losses, weights, moments, threads)
        self._best, self._newest = Network(best), Network(self._learner.average)
        # The network that plays the next generation's games.
        self._playing = Network(playing) if playing else self._newest
        self._window = Window()
        for generation in Window.generations(len(self.curve)):
            # An older design's examples have another name, and are of no use.
            if self._examples_file(generation).exists():
                self._window.add(generation, read_file(self._examples_file(generation))[0])
        self._writer = curve_writer(folder / "tensorboard")
        if self.curve:
            self._write_best()

    def _check_start(self, facts: dict[str, Any], start: Path | None) -> None:
        """Refuses to resume a run with a `start` network other than the one that it began with."""
        began_with = facts.get("start", _UNKNOWN)
        if start is None:
            self._start = began_with
            return
        earlier = read_file(start)[1].get("commands", [])
        if began_with == _UNKNOWN and _follows(facts["commands"], earlier, start.name):
            began_with = self._start
        if began_with != self._start:
            message = (
                f"{self._folder} holds a run that did not start from what {start} holds; "
                "leave out --start-from to resume it, or give another folder"
            )
            raise BadOption("bad-value", message, field="start_from")

    def _resume(self, facts: dict[str, Any]) -> None:
        plan = {"expansions": False} | facts["plan"]
        # The first release wrote one table size, or none for all.
        if not isinstance(plan["players"], list):
            plan["players"] = (
                [plan["players"]] if plan["players"] else list(self._trainer.table_sizes)
            )
        for name, value in asdict(self.plan).items():
            if name != "generations" and plan[name] != value:
                message = f"{self._folder} holds a run with {name} {plan[name]}"
                raise BadOption("bad-value", f"{message}, not {value}", field=name)
        if (done := len(facts["curve"])) > self.plan.generations:
            message = f"{self._folder} holds a run that is already at generation {done}"
            raise BadOption(
                "bad-value", f"{message}, past {self.plan.generations}", field="generations"
            )
        self.curve, self._earlier_seconds = facts["curve"], facts["earlier_seconds"]
        is_same = facts["commands"][-1] == self._commands[0]
        self._commands = facts["commands"] + ([] if is_same else self._commands)

    def _examples_file(self, generation: int) -> Path:
        return self._folder / f"examples-{generation}.safetensors"

    def generations(self, pool: Pool) -> Iterator[dict[str, Any]]:
        plan, first = self.plan, len(self.curve) + 1
        queued: deque[Callable[[], list[Report]]] = deque()

        def queue(generation: int, network: Network) -> None:
            if generation <= plan.generations:
                seed = seed_from(plan.seed, generation)
                queued.append(self._start_games(pool, [network], plan.games, seed))

        busy_shares()
        queue(first, self._playing)
        queue(first + 1, self._newest)
        for generation in range(first, plan.generations + 1):
            entry = self._learn(generation, queued.popleft()())
            started, match = process_time(), None
            self._playing, self._newest = self._newest, Network(self._learner.average)
            if generation % plan.match_every == 0 or generation == plan.generations:
                seed, sides = seed_from(plan.seed, generation, "match"), [self._best, self._newest]
                match = self._start_games(pool, sides, plan.match_games, seed)
            queue(generation + 2, self._newest)
            entry["cpu_seconds"] = round(entry["cpu_seconds"] + process_time() - started, 1)
            if match:
                entry |= self._judge(match(), entry["cpu_seconds"])
            entry["busy"] = busy_shares()
            self.curve.append(entry)
            self._save()
            self._log(entry)
            yield entry

    def _start_games(
        self, pool: Pool, networks: list[Network], games: int, seed: int
    ) -> Callable[[], list[Report]]:
        plan = self.plan
        tables = Tables(plan.game, plan.players, plan.expansions)
        return start_games(pool, tables, networks, games, plan.simulations, seed)

    def _learn(self, generation: int, reports: list[Report]) -> dict[str, Any]:
        plan, seed = self.plan, seed_from(self.plan.seed, generation)
        started = process_time()
        examples = joined([report.examples for report in reports])
        write_file(self._examples_file(generation), examples, {})
        self._window.add(generation, examples)
        rate = rate_at(plan.rate, generation / plan.generations)
        losses = self._learner.learn(self._window.draw(self._trainer.reuse, seed), rate)
        playing = sum(report.cpu_seconds for report in reports)
        return {
            "generation": generation,
            "positions": self._window.latest_positions,
            "losses": losses,
            "evaluations_per_second": round(sum(r.evaluations for r in reports) / playing),
            "cpu_seconds": playing + process_time() - started,
        }

    def _judge(self, reports: list[Report], seconds: float) -> dict[str, Any]:
        """The newest network took one seat against the best, and replaces it if it did better."""
        games = self.plan.match_games
        wins, even = sum(r.wins for r in reports), sum(r.even_wins for r in reports)
        # Half a win and half a loss more keep a clean sweep finite.
        lead = elo((wins + 0.5) / (games + 1), (games + 1) / (even + 0.5))
        best_elo = max((entry["elo"] for entry in self.curve if entry.get("promoted")), default=0)
        if wins > even:
            self._best = self._newest
        return {
            "share": round(wins / games, 3),
            "interval": [round(end, 3) for end in interval(wins, games)],
            "elo": best_elo + lead,
            "promoted": wins > even,
            "cpu_seconds": round(seconds + sum(report.cpu_seconds for report in reports), 1),
        }

    def _log(self, entry: dict[str, Any]) -> None:
        """Writes a generation's figures for TensorBoard."""
        figures = {f"loss/{name}": loss for name, loss in entry["losses"].items()}
        figures |= {tag: entry[name] for name, tag in _CURVES.items() if name in entry}
        for tag, figure in figures.items():
            self._writer.add_scalar(tag, figure, entry["generation"])
        self._writer.flush()

    def _save(self) -> None:
        parts = {
            "now/": self._learner.weights,
            "moments/": self._learner.moments,
            "best/": self._best.weights,
            "playing/": self._playing.weights,
        }
        arrays = {prefix + name: a for prefix, part in parts.items() for name, a in part.items()}
        facts = {"plan": asdict(self.plan), "curve": self.curve, "commands": self._commands}
        write_file(
            self._folder / _CHECKPOINT,
            arrays,
            facts | {"earlier_seconds": self._earlier_seconds, "start": self._start},
        )
        self._write_best()
        for old in set(self._folder.glob("examples-*")) - set(
            map(self._examples_file, self._window.by_generation)
        ):
            old.unlink()

    def _write_best(self) -> None:
        promoted = max(
            (entry["generation"] for entry in self.curve if entry.get("promoted")), default=0
        )
        seconds = sum(entry["cpu_seconds"] for entry in self.curve[:promoted])
        facts = {
            "design": self._trainer.design.name,
            "commands": self._commands,
            "generation": promoted,
            "cpu_seconds": round(self._earlier_seconds + seconds),
        }
        write_file(self._folder / BEST, self._best.weights, facts)
