"""Evaluates leaves with a user's network, which sees what an environment would show it."""

from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.search.evaluator import Evaluator, Leaf
from regalia.search.parameters import SearchParameters
from regalia.search.rows import Rows


@final
class OutsideEvaluator(Evaluator):
    """Asks the network once about each leaf. The tree must have an observer."""

    def __init__(self, network: Any, rows: Rows) -> None:
        super().__init__(
            SearchParameters(
                batch_size=128,
                largest_batch=128,
                exploration=0.3,
                first_play_reduction=0.04,
                virtual_loss=0.05,
                visits_per_extra_leaf=16,
                timed_batch_growth=2,
                comeback=0.4,
            )
        )
        self.network = network
        self.cache_name = network.cache_name()
        self.rows = rows

    def evaluate(self, leaves: list[Leaf]) -> None:
        rows, players = self.rows, self.rows.players
        rows.clear()
        for leaf in leaves:
            assert leaf.observer is not None
            rows.add(leaf.observer, leaf.state)
            rows.ask(leaf.moves)
        # The answer has every row's values, and then the logits that were asked for.
        answer: vec[float] = self.network.answer(rows)
        next_value: i64 = 0
        next_logit = rows.count * players
        for leaf in leaves:
            values, logits = leaf.values, leaf.logits
            for seat in range(players):
                values[seat] = answer[next_value + seat]
            for index in range(leaf.moves.count):
                logits[index] = answer[next_logit + index]
            next_value += players
            next_logit += leaf.moves.count
