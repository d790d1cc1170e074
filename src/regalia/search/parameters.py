"""The tuned numbers of a search. Each evaluator brings those that suit it."""

from typing import Final, final

from mypy_extensions import i64

# The part of a finished game's value that its margin decides. It keeps a bot trying for points
# when the winner is no longer in doubt.
MARGIN_SHARE: Final = 0.1


@final
class SearchParameters:
    def __init__(
        self,
        *,
        batch_size: i64 = 1,
        largest_batch: i64 = 256,
        exploration: float = 0.9,
        first_play_reduction: float = 0.12,
        virtual_loss: float = 0.3,
        visits_per_extra_leaf: i64 = 16,
        timed_batch_growth: i64 = 1,
        visits_per_deal: i64 = 1,
        comeback: float = 1.0,
    ) -> None:
        # The most leaves that one search gathers in a step.
        self.batch_size = batch_size
        # The most leaves, of all searches together, that the evaluator is given at once.
        self.largest_batch = largest_batch
        # PUCT's constant.
        self.exploration = exploration
        # How much worse than its siblings' average an untried move is taken to be.
        self.first_play_reduction = first_play_reduction
        # How much worse than its node's mean a simulation counts while it waits for its value.
        self.virtual_loss = virtual_loss
        # A young tree has too few branches to fill a batch, so batches grow with its visits.
        self.visits_per_extra_leaf = visits_per_extra_leaf
        # In a timed search batches grow so many times faster, since large ones save time.
        self.timed_batch_growth = timed_batch_growth
        # Progressive widening: a chance node tries its nth deal after n * n times this many visits.
        self.visits_per_deal = visits_per_deal
        # The share of the visits to come that the second move could hope to gain on the first.
        self.comeback = comeback
        # The value of the table before a deal counts as much as this many deals that were tried.
        self.forecast_weight = 6.0
        # Each later decision counts a little less, so that a sure win is taken soon.
        self.discount = 0.999
        self.margin_share = MARGIN_SHARE
