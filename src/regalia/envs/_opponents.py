"""Reads a batch's opponents: bots, and a user's functions."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from regalia.bots.bot import MASTER_NODES, Bot, bot, mover_for
from regalia.bots.movers import FunctionMover, Mover
from regalia.bots.outside.network import observations_of
from regalia.core.errors import BadOption, quoted
from regalia.core.fields import Field
from regalia.core.rng import Rng
from regalia.envs._actions import ActionSpace
from regalia.envs._spec import Spec
from regalia.search.networks.files import Array, as_array
from regalia.search.rows import Rows

Opponent = str | Bot | Callable[[Array, Array], Any]
Opponents = Opponent | Sequence[Opponent]
MAX_OPPONENTS = 1000


def listed(opponents: Opponents) -> list[Opponent]:
    several = opponents if isinstance(opponents, list | tuple) else [opponents]
    return [item.value for item in Field(several, "opponents", BadOption).items(MAX_OPPONENTS, 1)]


def make_movers(opponents: list[Opponent], spec: Spec) -> list[Mover]:
    return [_mover(opponent, spec) for opponent in opponents]


def _mover(opponent: Opponent, spec: Spec) -> Mover:
    if isinstance(opponent, str | Bot):
        player = bot(opponent) if isinstance(opponent, str) else opponent
        return mover_for(player, spec.definition.name, spec.sample, MASTER_NODES)
    if callable(opponent):
        rows = Rows(spec.size // 8, spec.notation.actions, spec.players)
        return FunctionMover(_Policy(opponent, spec.space), rows)
    message = f"an opponent is a bot, a bot's name or a function, not {quoted(opponent)}"
    raise BadOption("bad-value", message, field="opponents")


class _Policy:
    """Calls a user's function, which gives actions, or logits as an evaluator does."""

    def __init__(self, function: Callable[[Array, Array], Any], space: ActionSpace) -> None:
        self._function = function
        self._space = space

    def __call__(self, rows: Rows, rng: Rng) -> Array:
        """The number of the move for each row."""
        moves: Array = self._space.moves[self._choose(rows, rng)]
        return moves

    def _masks(self, rows: Rows) -> Array:
        marked = as_array(rows.marked.items, np.int64, rows.marked.count)
        row, moves = np.divmod(marked, int(rows.actions))
        masks = np.zeros((rows.count, len(self._space)), np.bool_)
        masks[row, self._space.actions_for(moves)] = True
        return masks

    def _choose(self, rows: Rows, rng: Rng) -> Array:
        masks = self._masks(rows)
        try:
            given = self._function(observations_of(rows), masks.copy())
            is_evaluator = isinstance(given, tuple) and len(given) == 2 and np.ndim(given[0]) == 2
            answer = np.asarray(given[0] if is_evaluator else given)
        except Exception as error:
            raise self._fault(f"raised {type(error).__name__}: {error}") from error
        if answer.shape == masks.shape and answer.dtype.kind == "f":
            return self._sample(answer, masks, rng)
        if answer.shape != (rows.count,) or answer.dtype.kind not in "iu":
            raise self._fault(
                f"gave {answer.dtype} of the shape {answer.shape}, and must give whole numbers of "
                f"the shape ({rows.count},), or logits of the shape {masks.shape}"
            )
        actions = np.ascontiguousarray(answer, np.int64)
        within = actions.clip(0, masks.shape[1] - 1)
        is_legal = (actions == within) & masks[np.arange(rows.count), within]
        if not is_legal.all():
            row = is_legal.argmin()
            raise self._fault(f"gave the action {answer[row]} for row {row}, whose mask forbids it")
        return actions

    def _sample(self, logits: Array, masks: Array, rng: Rng) -> Array:
        legal = logits[masks]
        if not legal.max() < np.inf:
            raise self._fault("gave NaN or infinity among the logits of legal moves")
        noise = np.random.default_rng(rng.word()).gumbel(size=len(legal))
        scores = np.full(masks.shape, -np.inf)
        scores[masks] = np.maximum(legal, -1e9, dtype=np.float64) + noise
        return scores.argmax(1).astype(np.int64)

    def _fault(self, what: str) -> BadOption:
        name = getattr(self._function, "__name__", type(self._function).__name__)
        return BadOption("bad-value", f"the opponent {name} {what}", field="opponents")
