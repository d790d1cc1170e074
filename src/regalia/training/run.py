"""A training run: generations of self-play and learning, each ending in a checkpoint.

Everything random follows from the seed and the generation, so a resumed run is the same run.
"""

import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np

from regalia.arena.statistics import elo, interval
from regalia.bots.networks.files import Weights, load_network, read_file, write_file
from regalia.core.errors import BadOption
from regalia.parallel.pool import Pool, seed_from
from regalia.training.games import TRAINERS
from regalia.training.learner import BATCH_SIZE, Learner, draw_examples, grown, new_weights
from regalia.training.shards import Report, Shard, play_shard
from regalia.training.trainer import Examples

BEST = "best.safetensors"
_CHECKPOINT = "checkpoint.safetensors"
# More games at once would outgrow the processor's cache.
_SHARD_GAMES = 128
_MAX_WINDOW = 20
_REUSE = 4
_LAST_RATE_SHARE = 0.04


@dataclass(frozen=True)
class Plan:
    game: str
    players: int | None
    generations: int
    games: int
    simulations: int
    rate: float
    match_every: int
    match_games: int
    seed: int


def _part(arrays: Weights, prefix: str) -> Weights:
    return {name.removeprefix(prefix): a for name, a in arrays.items() if name.startswith(prefix)}


class Run:
    def __init__(self, plan: Plan, folder: Path, start: Path | None, command: str, threads: int):
        self.plan, self._folder, self._trainer = plan, folder, TRAINERS[plan.game]
        # One entry a generation.
        self.curve: list[dict[str, Any]] = []
        self._commands = [command]
        self._earlier_seconds = 0.0
        moments: Weights = {}
        fresh = new_weights(self._trainer, seed_from(plan.seed))
        if (folder / _CHECKPOINT).exists():
            arrays, facts = read_file(folder / _CHECKPOINT)
            self._resume(facts)
            weights, moments, self._best = (_part(arrays, p) for p in ("now/", "moments/", "best/"))
        elif start:
            weights = self._best = grown(fresh, load_network(start, self._trainer.design))
            earlier = read_file(start)[1]
            self._commands = [*earlier.get("commands", []), command]
            self._earlier_seconds = earlier.get("cpu_seconds", 0.0)
        else:
            weights = self._best = fresh
        folder.mkdir(parents=True, exist_ok=True)
        self._learner = Learner(self._trainer, weights, moments, threads)
        self._window = {
            g: read_file(self._examples_file(g))[0] for g in self._kept(len(self.curve))
        }
        if self.curve:
            self._write_best()

    def _resume(self, facts: dict[str, Any]) -> None:
        for name, value in asdict(self.plan).items():
            if name != "generations" and facts["plan"][name] != value:
                message = f"{self._folder} holds a run with {name} {facts['plan'][name]}"
                raise BadOption("bad-value", f"{message}, not {value}", field=name)
        self.curve, self._earlier_seconds = facts["curve"], facts["earlier_seconds"]
        is_same = facts["commands"][-1] == self._commands[0]
        self._commands = facts["commands"] + ([] if is_same else self._commands)

    def _examples_file(self, generation: int) -> Path:
        return self._folder / f"lessons-{generation}.safetensors"

    def _kept(self, generation: int) -> range:
        """Early games are poor, so the window starts short and grows."""
        size = min(_MAX_WINDOW, 1 + generation // 3)
        return range(max(1, generation - size + 1), generation + 1)

    def generations(self, pool: Pool) -> Iterator[dict[str, Any]]:
        for generation in range(len(self.curve) + 1, self.plan.generations + 1):
            entry = self._play_and_learn(pool, generation)
            if generation % self.plan.match_every == 0 or generation == self.plan.generations:
                entry |= self._challenge(pool, generation, entry["cpu_seconds"])
            self.curve.append(entry)
            self._save()
            yield entry

    def _play(self, pool: Pool, games: int, seed: int, *sides: Weights) -> list[Report]:
        plan = self.plan
        sizes = [min(_SHARD_GAMES, games - done) for done in range(0, games, _SHARD_GAMES)]
        shards = [
            Shard(plan.game, plan.players, size, plan.simulations, seed_from(seed, at), *sides)
            for at, size in enumerate(sizes)
        ]
        return [report for _, report in sorted(pool.map(play_shard, shards), key=lambda p: p[0])]

    def _play_and_learn(self, pool: Pool, generation: int) -> dict[str, Any]:
        plan, seed = self.plan, seed_from(self.plan.seed, generation)
        reports = self._play(pool, plan.games, seed, self._learner.weights)
        started = process_time()
        examples: Examples = {
            name: np.concatenate([report.examples[name] for report in reports])
            for name in reports[0].examples
        }
        write_file(self._examples_file(generation), examples, {})
        self._window = {g: self._window.get(g, examples) for g in self._kept(generation)}
        positions = min(len(rows) for rows in examples.values())
        count = max(BATCH_SIZE, _REUSE * positions)
        drawn = draw_examples(list(self._window.values()), count, np.random.default_rng(seed))
        decay = (1 + math.cos(math.pi * generation / plan.generations)) / 2
        losses = self._learner.learn(drawn, plan.rate * max(decay, _LAST_RATE_SHARE))
        playing = sum(report.cpu_seconds for report in reports)
        return {
            "generation": generation,
            "positions": positions,
            "losses": losses,
            "evaluations_per_second": round(sum(r.evaluations for r in reports) / playing),
            "cpu_seconds": round(playing + process_time() - started, 1),
        }

    def _challenge(self, pool: Pool, generation: int, seconds: float) -> dict[str, Any]:
        """The newest network takes one seat against the best, and replaces it if it does better."""
        games, newest = self.plan.match_games, self._learner.weights
        seed = seed_from(self.plan.seed, generation, "match")
        reports = self._play(pool, games, seed, self._best, newest)
        wins, even = sum(r.wins for r in reports), sum(r.even_wins for r in reports)
        # Half a win and half a loss more keep a clean sweep finite.
        lead = elo((wins + 0.5) / (games + 1), (games + 1) / (even + 0.5))
        best_elo = max((own["elo"] for own in self.curve if own.get("promoted")), default=0)
        if wins > even:
            self._best = newest
        return {
            "share": round(wins / games, 3),
            "interval": [round(end, 3) for end in interval(wins, games)],
            "elo": best_elo + lead,
            "promoted": wins > even,
            "cpu_seconds": round(seconds + sum(report.cpu_seconds for report in reports), 1),
        }

    def _save(self) -> None:
        parts = {
            "now/": self._learner.weights,
            "moments/": self._learner.moments,
            "best/": self._best,
        }
        arrays = {prefix + name: a for prefix, part in parts.items() for name, a in part.items()}
        facts = {"plan": asdict(self.plan), "curve": self.curve, "commands": self._commands}
        write_file(
            self._folder / _CHECKPOINT, arrays, facts | {"earlier_seconds": self._earlier_seconds}
        )
        self._write_best()
        for old in set(self._folder.glob("lessons-*")) - set(
            map(self._examples_file, self._window)
        ):
            old.unlink()

    def _write_best(self) -> None:
        promoted = max((own["generation"] for own in self.curve if own.get("promoted")), default=0)
        seconds = sum(entry["cpu_seconds"] for entry in self.curve[:promoted])
        facts = {
            "design": self._trainer.design.name_of(self._best),
            "commands": self._commands,
            "generation": promoted,
            "cpu_seconds": round(self._earlier_seconds + seconds),
        }
        write_file(self._folder / BEST, self._best, facts)
