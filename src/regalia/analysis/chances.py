"""Each seat's chance of winning at one moment, by the network alone."""

from regalia.analysis.games import analyst_for
from regalia.bots.games import toolkit_for
from regalia.core.game import Game, true_state
from regalia.core.knowledge import belief_of
from regalia.core.result import win_shares
from regalia.core.rng import Rng, mix
from regalia.core.state import CHANCE, OVER, Belief, State
from regalia.search.evaluator import NO_MOVE, Evaluator, Leaf, in_batches
from regalia.search.toolkit import Toolkit

_USUAL_TABLE = 4


def _settle(state: State, evaluator: Evaluator, rng: Rng) -> None:
    """Plays on to a state that the evaluator knows how to judge."""
    while (actor := state.actor()) != OVER:
        is_deal = actor == CHANCE
        move = state.random_move(rng) if is_deal else evaluator.unsearched_move(state, actor, rng)
        if move == NO_MOVE:
            return
        state.apply_unchecked(move)


class Moment:
    """Worlds sampled from one moment of a game. Its chances are known once they are evaluated.

    It uses what `viewer` knows, or without a viewer the full state.
    """

    def __init__(self, game: Game, evaluator: Evaluator, seed: int, viewer: int | None) -> None:
        self._result = win_shares(game.winners, game.players) if game.is_over else None
        self._leaves = [] if game.is_over else _sample(game, evaluator, seed, viewer)
        self.running = [leaf for leaf in self._leaves if leaf.state.actor() != OVER]

    def chances(self, toolkit: Toolkit) -> list[float]:
        if self._result is not None:
            return self._result
        seats = range(self._leaves[0].state.players)
        if toolkit.has_proofs:
            self._count_sure_wins(toolkit)
        totals = [sum(leaf.values[seat] for leaf in self._leaves) for seat in seats]
        return [total / sum(totals) for total in totals]

    def _count_sure_wins(self, toolkit: Toolkit) -> None:
        states = {leaf.state.fingerprint(): leaf.state for leaf in self.running}
        winners = {key: toolkit.sure_winner(state) for key, state in states.items()}
        for leaf in self.running:
            if (winner := winners[leaf.state.fingerprint()]) is not None:
                for seat in range(leaf.state.players):
                    leaf.values[seat] = float(seat == winner)


def _sample(game: Game, evaluator: Evaluator, seed: int, viewer: int | None) -> list[Leaf]:
    belief = Belief(true_state(game)) if viewer is None else belief_of(game, viewer)
    # At a larger table each seat's chance is smaller and varies less, so fewer worlds will do.
    samples = (
        analyst_for(game.name).review_samples * _USUAL_TABLE // max(_USUAL_TABLE, game.players)
    )
    leaves = [Leaf(belief.known.clone()) for _ in range(samples)]
    for number, leaf in enumerate(leaves):
        leaf.root = belief.known
        leaf.reseed(mix(seed, number))
        belief.sample_into(leaf.state, Rng(mix(leaf.seed, 3)))
        _settle(leaf.state, evaluator, Rng(mix(leaf.seed, 2)))
        if leaf.state.actor() == OVER:
            leaf.value_as_finished(0.0)
    return leaves


def evaluate(moments: list[Moment], evaluator: Evaluator) -> None:
    """Their worlds share the network's batches."""
    evaluator.parameters.margin_share = 0.0
    for batch in in_batches([leaf for moment in moments for leaf in moment.running], evaluator):
        evaluator.evaluate(batch)


def chances(game: Game, seed: int = 1, viewer: int | None = None) -> list[float]:
    """Each seat's chance of winning, averaged over any deals that are due."""
    toolkit = toolkit_for(game.name)
    evaluator = toolkit.evaluator(true_state(game), None)
    moment = Moment(game, evaluator, seed, viewer)
    evaluate([moment], evaluator)
    return moment.chances(toolkit)
