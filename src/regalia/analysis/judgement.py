"""What the bots' search makes of a moment: each seat's chances, and the worth of a move."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from regalia.analysis import citadels, splendor
from regalia.analysis.orders import alternatives
from regalia.analysis.schemas import Advice, Reason
from regalia.bots.games import belief_of_mover, toolkit_for
from regalia.bots.levels import PROOF_TURNS
from regalia.bots.networks.threads import one_thread
from regalia.bots.search.cache import EvaluationCache
from regalia.bots.search.evaluator import NO_MOVE, Evaluator, Leaf
from regalia.bots.search.simulate import search
from regalia.bots.search.tree import ROOT, Tree
from regalia.core.errors import IllegalMove
from regalia.core.game import Game, true_state
from regalia.core.intlist import IntList
from regalia.core.rng import Rng, mix
from regalia.core.state import CHANCE, OVER, State

_MAX_GUESSES = 500
# The search values a later win a little less, which is no loss of chances.
_LEAST_LOSS = 0.005
_EXPLAINERS = {"splendor": splendor.explain, "citadels": citadels.explain}
_FORCED_WIN: Reason = {"code": "forced-win", "details": {}, "text": "It wins by force."}


def _settle(state: State, evaluator: Evaluator, rng: Rng) -> None:
    """Plays on to a state that the evaluator knows how to judge."""
    while (actor := state.actor()) != OVER:
        is_deal = actor == CHANCE
        move = state.random_move(rng) if is_deal else evaluator.unsearched_move(state, actor, rng)
        if move == NO_MOVE:
            return
        state.apply_unchecked(move)


def chances(game: Game, seed: int = 1) -> list[float]:
    """Each seat's chance of winning, from the whole truth, averaged over any deals now due."""
    if game.is_over:
        return [(seat in game.winners) / len(game.winners) for seat in range(game.players)]
    toolkit, state = toolkit_for(game.name), true_state(game)
    evaluator = toolkit.evaluator(state, None)
    evaluator.parameters.margin_share = 0.0
    leaves = [Leaf(state.clone()) for _ in range(toolkit.review_samples)]
    for number, leaf in enumerate(leaves):
        leaf.reseed(mix(seed, number))
        deals = Rng(mix(leaf.seed, 2))
        leaf.state.fill_unknowns(deals)
        _settle(leaf.state, evaluator, deals)
        leaf.value_as_finished(0.0)
    running = [leaf for leaf in leaves if leaf.state.actor() != OVER]
    with one_thread():
        for start in range(0, len(running), evaluator.parameters.batch_size):
            batch = running[start : start + evaluator.parameters.batch_size]
            evaluator.evaluate(batch, len(batch), Rng(seed))
    states = {leaf.state.fingerprint(): leaf.state for leaf in running}
    winners = {key: toolkit.sure_winner(own) for key, own in states.items()}
    for leaf in running:
        if (winner := winners[leaf.state.fingerprint()]) is not None:
            for seat in range(game.players):
                leaf.values[seat] = float(seat == winner)
    totals = [sum(leaf.values[seat] for leaf in leaves) for seat in range(game.players)]
    return [total / sum(totals) for total in totals]


@dataclass(frozen=True)
class Verdict:
    best: str
    reason: Reason
    # The mover's chance with the best move, and how much of it the move played gave up.
    chance: float
    loss: float


def _known_to_mover(game: Game, played: str | None) -> Game:
    """A record may leave out a card that its holder knew. A guess stands in for it."""
    seat = game.to_move
    for seed in range(_MAX_GUESSES):
        guess = game.sample(seat, seed)
        if played is None or played in guess.legal_moves():
            return guess
    raise IllegalMove("bad-deal", f"no hidden card fits the move {played}")


def judge(
    game: Game, played: str | None = None, effort: float = 1.0, also_played: Collection[str] = ()
) -> Verdict:
    """Judges the mover's options on what the mover knows."""
    if game.to_move is None:
        raise IllegalMove("game-over", "the game is over")
    if game.to_move == CHANCE:
        raise IllegalMove("bad-deal", "a deal is due first")
    toolkit, cache = toolkit_for(game.name), EvaluationCache()
    game = _known_to_mover(game, played)
    belief, allowed = belief_of_mover(game), IntList()
    for move in game.legal_moves() if played is None else alternatives(game, played, also_played):
        allowed.add(game.move_number(move))
    evaluator = toolkit.evaluator(belief.known, None)
    if played is not None:
        # Advice also seeks a wide margin, but a narrower win is no mistake.
        evaluator.parameters.margin_share = 0.0
    tree = Tree(belief, allowed, evaluator, Rng(1))
    nodes = max(8, int(effort * toolkit.review_nodes)) if allowed.count > 1 else 8
    with one_thread():
        search(tree, nodes, math.inf, cache=cache)
        sure = toolkit.winning_move(belief.known, allowed, PROOF_TURNS, math.inf)
        best = tree.child_for(tree.choices()[0][0] if sure == NO_MOVE else sure)
        own = best if played is None else tree.child_for(game.move_number(played))
        # Equal visits meet the same worlds and deals, so the two are compared like for like.
        most = max(tree.visits[best], tree.visits[own])
        for child in (best, own):
            in_all = tree.visits[ROOT] - 1 + most - tree.visits[child]
            search(tree, in_all, math.inf, child, cache=cache)
    if sure != NO_MOVE:
        is_as_good = own == best or toolkit.proves_win(belief.known, tree.move[own], PROOF_TURNS)
        text = game.move_text(tree.move[own if is_as_good else best])
        return Verdict(text, _FORCED_WIN, 1.0, 0.0 if is_as_good else _clamped(1 - tree.value(own)))
    is_lost = toolkit.sure_winner(belief.known) not in (None, game.to_move)
    if is_lost or tree.value(own) + _LEAST_LOSS >= tree.value(best):
        best = own
    text = game.move_text(tree.move[best])
    reason = _EXPLAINERS[game.name](game, text)
    chance = 0.0 if is_lost else _clamped(tree.value(best))
    return Verdict(text, reason, chance, _clamped(tree.value(best) - tree.value(own)))


def _clamped(share: float) -> float:
    return round(min(1.0, max(0.0, share)), 4)


def advise(game: Game) -> Advice:
    verdict = judge(game, effort=2.0)
    return {"move": verdict.best, "reason": verdict.reason, "chance": verdict.chance}
