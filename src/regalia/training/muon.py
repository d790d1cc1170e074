"""Muon: momentum, with each matrix's update made nearly orthogonal.

PyTorch's own always multiplies in bfloat16, which is 20 times slower on a processor without it.
"""

import math
from typing import Any

import torch

_MOMENTUM = 0.95
# The published Newton-Schulz iteration.
_COEFFICIENTS = (3.4445, -4.775, 2.0315)
_ITERATIONS = 5
# This gives an update the size of AdamW's, so that both take the same rate.
_ADAMW_SIZE = 0.2


def _orthogonal(update: torch.Tensor) -> torch.Tensor:
    if update.shape[0] > update.shape[1]:
        return _orthogonal(update.T).T
    linear, cubic, quintic = _COEFFICIENTS
    update = update / update.norm().clamp(min=1e-7)
    for _ in range(_ITERATIONS):
        gram = update @ update.T
        factor = torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic)
        update = torch.addmm(update, factor, update, beta=linear)
    return update


class Muon(torch.optim.Optimizer):  # type: ignore[misc]
    def __init__(self, matrices: list[torch.Tensor], decay: float, precision: torch.dtype) -> None:
        super().__init__(matrices, {"lr": 0.0})
        self._decay, self._precision = decay, precision

    def step(self, closure: Any = None) -> Any:
        group = self.param_groups[0]
        with torch.no_grad():
            for weight in [each for each in group["params"] if each.grad is not None]:
                mean = self.state[weight].setdefault("momentum_buffer", torch.zeros_like(weight))
                mean.lerp_(weight.grad, 1 - _MOMENTUM)
                update = _orthogonal(weight.grad.lerp(mean, _MOMENTUM).to(self._precision))
                weight.mul_(1 - group["lr"] * self._decay)
                weight.sub_(update, alpha=group["lr"] * _ADAMW_SIZE * math.sqrt(max(weight.shape)))
