"""The tuned numbers of a search. Each evaluator brings those that suit it."""

from typing import Final, final

from mypy_extensions import i64

# The part of a finished game's value that its margin decides, so that no bot dawdles.
MARGIN_SHARE: Final = 0.1


@final
class SearchParameters:
    def __init__(
        self,
        *,
        batch_size: i64 = 1,
        exploration: float = 0.9,
        first_play_reduction: float = 0.12,
        virtual_loss: float = 0.3,
        visits_per_extra_leaf: i64 = 16,
        timed_batch_growth: i64 = 1,
        visits_per_deal: i64 = 1,
        comeback: float = 1.0,
    ) -> None:
        self.batch_size = batch_size
        # PUCT's constant.
        self.exploration = exploration
        # How much worse than its siblings' average an untried move is taken to be.
        self.first_play_reduction = first_play_reduction
        # The same for a simulation whose leaf still waits in the batch.
        self.virtual_loss = virtual_loss
        # A young tree has too few branches to fill a batch, so batches grow with its visits.
        self.visits_per_extra_leaf = visits_per_extra_leaf
        # They grow so many times faster against the clock, where large batches save time.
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
