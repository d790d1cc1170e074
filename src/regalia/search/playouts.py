"""Plays many worlds on in step, each seat by the network's first instinct."""

from collections.abc import Callable, Sequence

from regalia.core.rng import Rng, mix
from regalia.core.state import CHANCE, OVER, State
from regalia.search.evaluator import NO_MOVE, Evaluator, Leaf, gumbel

# A search's priors are flatter than the policy, and this sharpens them again.
TEMPERATURE = 0.5
# A move that is this much less likely than the best, in logits over the temperature, is left out.
_HOPELESS = 8.0


class Playout:
    """Two with one seed meet the same luck, as far as their moves allow."""

    def __init__(self, state: State, seed: int, opening: Sequence[int] = ()) -> None:
        self.state = state
        # Each with its deals.
        self.moves: list[int] = []
        self._opening = list(reversed(opening))
        self._leaf = Leaf(state)
        self._seed = seed
        self._deals = Rng(mix(seed, 1))
        self._noise = Rng(0)
        self._decisions = [0] * state.players

    def _play(self, move: int) -> None:
        self.moves.append(move)
        self.state.apply_unchecked(move)

    def _reach_choice(self, evaluator: Evaluator, is_done: Callable[["Playout"], bool]) -> bool:
        """Plays the deals, the opening and what is forced. False once it is done."""
        state, legal = self.state, self._leaf.moves
        while (actor := state.actor()) != OVER and not is_done(self):
            if actor == CHANCE:
                self._play(state.random_move(self._deals))
                continue
            state.list_moves(legal)
            if self._opening and legal.find(self._opening[-1]) >= 0:
                self._play(self._opening.pop())
                continue
            self._opening.clear()
            move = legal.last() if legal.count == 1 else NO_MOVE
            if move == NO_MOVE:
                move = evaluator.unsearched_move(state, actor, self._deals)
            if move == NO_MOVE:
                self._leaf.fit_logits()
                return True
            self._play(move)
        return False

    def _choose(self, temperature: float) -> None:
        legal, seat = self._leaf.moves.to_list(), self.state.actor()
        logits = [logit / temperature for logit in self._leaf.logits[: len(legal)]]
        self._decisions[seat] += 1
        moment, least = mix(self._seed, 8 * self._decisions[seat] + seat), max(logits) - _HOPELESS
        best, highest = NO_MOVE, least - _HOPELESS
        for move, logit in zip(legal, logits, strict=True):
            if logit > least:
                self._noise.state = mix(moment, move)
                if (noisy := logit + gumbel(self._noise)) > highest:
                    best, highest = move, noisy
        self._play(best)


def play_on(
    playouts: list[Playout],
    evaluator: Evaluator,
    is_done: Callable[[Playout], bool] = lambda playout: False,
    temperature: float = TEMPERATURE,
) -> None:
    """Until each is over or done. `is_done` is asked before every move."""
    rng, size = Rng(0), evaluator.parameters.batch_size
    while playouts := [own for own in playouts if own._reach_choice(evaluator, is_done)]:
        for start in range(0, len(playouts), size):
            leaves = [own._leaf for own in playouts[start : start + size]]
            evaluator.fill_logits(leaves, len(leaves), rng)
        for playout in playouts:
            playout._choose(temperature)
