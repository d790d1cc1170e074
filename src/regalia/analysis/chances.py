"""Each seat's chance of winning at one moment, by the network alone."""

from regalia.analysis.games import analyst_for
from regalia.bots.games import toolkit_for
from regalia.core.game import Game, true_state
from regalia.core.knowledge import belief_of
from regalia.core.result import win_shares
from regalia.core.rng import Rng, mix
from regalia.core.state import CHANCE, OVER, Belief, State
from regalia.search.evaluator import NO_MOVE, Evaluator, Leaf

_USUAL_TABLE = 4


def _settle(state: State, evaluator: Evaluator, rng: Rng) -> None:
    """Plays on to a state that the evaluator knows how to judge."""
    while (actor := state.actor()) != OVER:
        is_deal = actor == CHANCE
        move = state.random_move(rng) if is_deal else evaluator.unsearched_move(state, actor, rng)
        if move == NO_MOVE:
            return
        state.apply_unchecked(move)


def chances(game: Game, seed: int = 1, viewer: int | None = None) -> list[float]:
    """Each seat's chance of winning, averaged over any deals that are due.

    It uses what `viewer` knows, or without a viewer the full state.
    """
    if game.is_over:
        return win_shares(game.winners, game.players)
    belief = Belief(true_state(game)) if viewer is None else belief_of(game, viewer)
    toolkit = toolkit_for(game.name)
    evaluator = toolkit.evaluator(belief.known, None)
    evaluator.parameters.margin_share = 0.0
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
        leaf.value_as_finished(0.0)
    running = [leaf for leaf in leaves if leaf.state.actor() != OVER]
    for start in range(0, len(running), evaluator.parameters.batch_size):
        batch = running[start : start + evaluator.parameters.batch_size]
        evaluator.evaluate(batch)
    states = {leaf.state.fingerprint(): leaf.state for leaf in running}
    winners = {key: toolkit.sure_winner(state) for key, state in states.items()}
    for leaf in running:
        if (winner := winners[leaf.state.fingerprint()]) is not None:
            for seat in range(game.players):
                leaf.values[seat] = float(seat == winner)
    totals = [sum(leaf.values[seat] for leaf in leaves) for seat in range(game.players)]
    return [total / sum(totals) for total in totals]
