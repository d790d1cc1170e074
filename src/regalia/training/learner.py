"""Gradient steps, in PyTorch."""

import math
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from regalia.parts.trainer import Examples, Losses, Trainer, joined
from regalia.search.networks.files import Array, Weights

try:
    import torch
    from torch.utils.tensorboard import SummaryWriter

    from regalia.training.muon import Muon
except ImportError as error:
    raise ImportError(
        "training needs PyTorch and TensorBoard: pip install 'regalia[train]'"
    ) from error

BATCH_SIZE = 1024
_DECAY = 0.02
_LAST_RATE_SHARE = 0.04
_MAX_WINDOW = 20
# The average of the weights covers about the last quarter of the steps, and at most so many.
_MOST_AVERAGED_STEPS = 300


def _has_bfloat16(device: torch.device) -> bool:
    """Hardware bfloat16 nearly doubles the speed of learning, but emulating it is slower."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    abilities: Mapping[str, object] = getattr(torch.cpu, "get_capabilities", dict)()
    return bool(abilities.get("avx512_bf16") or abilities.get("amx_bf16"))


def _is_matrix(weight: Array) -> bool:
    """Matrices are optimised by Muon, which is faster for them than AdamW."""
    return bool(weight.ndim == 2 and min(weight.shape) > 1)


def new_weights(trainer: Trainer, seed: int) -> dict[str, Array]:
    rng, weights = np.random.default_rng(seed), {}
    for name, shape in trainer.design.shapes.items():
        is_silent = len(shape) == 1 or name in trainer.silent_layers
        spread = 0 if is_silent else math.sqrt(1 / shape[0])
        weights[name] = rng.normal(0, spread, shape).astype(np.float32)
    return weights


def draw_examples(window: list[Examples], count: int, rng: np.random.Generator) -> Examples:
    """`count` rows of each group, evenly from the window's generations and in random order."""
    parts, each = [], -(-count // len(window))
    for examples in window:
        sizes = {name.partition(".")[0]: len(rows) for name, rows in sorted(examples.items())}
        chosen = {group: rng.integers(size, size=each) for group, size in sizes.items()}
        parts.append(
            {name: rows[chosen[name.partition(".")[0]]] for name, rows in examples.items()}
        )
    order = rng.permutation(each * len(window))[:count]
    return {name: rows[order] for name, rows in joined(parts).items()}


def curve_writer(folder: Path) -> Any:
    return SummaryWriter(folder)


def rate_at(first_rate: float, progress: float) -> float:
    """A cosine decay, over a run whose progress goes from 0 to 1."""
    return first_rate * max((1 + math.cos(math.pi * progress)) / 2, _LAST_RATE_SHARE)


class Window:
    """The latest generations' examples. Early games are poor, so it starts short and grows."""

    def __init__(self) -> None:
        self.by_generation: dict[int, Examples] = {}

    @staticmethod
    def generations(latest: int) -> range:
        return range(max(1, latest - min(_MAX_WINDOW - 1, latest // 3)), latest + 1)

    def add(self, generation: int, examples: Examples) -> None:
        held = self.by_generation | {generation: examples}
        self.by_generation = {g: held[g] for g in self.generations(generation) if g in held}

    @property
    def latest_positions(self) -> int:
        return min(map(len, self.by_generation[max(self.by_generation)].values()))

    def draw(self, reuse: int, seed: int) -> Examples:
        count = max(BATCH_SIZE, reuse * self.latest_positions)
        return draw_examples(list(self.by_generation.values()), count, np.random.default_rng(seed))


class Learner:
    def __init__(self, losses: Losses, weights: Weights, moments: Weights, threads: int) -> None:
        torch.set_num_threads(threads)
        torch.set_flush_denormal(True)
        self._losses = losses
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self._weights = {
            name: torch.tensor(weights[name], device=self._device, requires_grad=True)
            for name in sorted(weights)
        }
        matrices = [weight for weight in self._weights.values() if _is_matrix(weight)]
        others = [weight for weight in self._weights.values() if not _is_matrix(weight)]
        self._is_halved = _has_bfloat16(self._device)
        self._muon = Muon(matrices, _DECAY, torch.bfloat16 if self._is_halved else torch.float32)
        self._adam = torch.optim.AdamW(others, weight_decay=_DECAY, fused=True)
        for key, moment in moments.items():
            name, _, kind = key.partition(":")
            self._state_of(self._weights[name])[kind] = torch.tensor(moment, device=self._device)

    def _state_of(self, weight: Array) -> dict[str, Array]:
        state: dict[str, Array] = (self._muon if _is_matrix(weight) else self._adam).state[weight]
        return state

    @property
    def weights(self) -> dict[str, Array]:
        return {
            name: weight.detach().cpu().numpy().copy() for name, weight in self._weights.items()
        }

    @property
    def average(self) -> dict[str, Array]:
        """The average of the latest steps' weights, which plays better than the last step's."""
        return {
            name: self._state_of(weight).get("average", weight).detach().cpu().numpy().copy()
            for name, weight in self._weights.items()
        }

    def _update_average(self) -> None:
        steps = max(float(state.get("step", 0)) for state in self._adam.state.values())
        share = max(1 / _MOST_AVERAGED_STEPS, 4 / (steps + 4))
        for weight in self._weights.values():
            if weight.grad is None:
                continue
            state = self._state_of(weight)
            if "average" not in state:
                state["average"] = weight.detach().clone()
            state["average"].lerp_(weight.detach(), share)

    @property
    def moments(self) -> dict[str, Array]:
        return {
            f"{name}:{kind}": moment.cpu().numpy()
            for name, weight in self._weights.items()
            for kind, moment in self._state_of(weight).items()
        }

    def learn(self, examples: Examples, rate: float) -> dict[str, float]:
        """Goes through the examples once, and returns the mean losses."""
        optimizers = (self._muon, self._adam)
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = rate
        steps = len(next(iter(examples.values()))) // BATCH_SIZE
        means: Counter[str] = Counter()
        for start in range(0, steps * BATCH_SIZE, BATCH_SIZE):
            losses = self._losses_on(
                {n: rows[start : start + BATCH_SIZE] for n, rows in examples.items()}
            )
            torch.stack(list(losses.values())).sum().backward()
            torch.nn.utils.clip_grad_norm_(self._weights.values(), 2.0)
            for optimizer in optimizers:
                optimizer.step()
            self._update_average()
            for optimizer in optimizers:
                optimizer.zero_grad()
            means.update({name: loss.item() / steps for name, loss in losses.items()})
        return {name: round(mean, 4) for name, mean in means.items()}

    def examine(self, examples: Examples) -> dict[str, float]:
        """The losses, without learning."""
        with torch.no_grad():
            return {name: round(loss.item(), 4) for name, loss in self._losses_on(examples).items()}

    def _losses_on(self, examples: Examples) -> dict[str, Array]:
        batch = {name: torch.from_numpy(rows).to(self._device) for name, rows in examples.items()}
        with torch.autocast(self._device.type, torch.bfloat16, self._is_halved):
            return self._losses(self._weights, batch)
