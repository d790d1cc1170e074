"""Plays many worlds on in step, so that one batch of a network serves all their decisions."""

from collections.abc import Callable, Sequence
from typing import Final, final

from mypy_extensions import i64

from regalia.core.intlist import IntList
from regalia.core.rng import Rng, mix
from regalia.core.state import CHANCE, MAX_PLAYERS, OVER, State
from regalia.search.evaluator import NO_MOVE, Evaluator, Leaf, gumbel, in_batches

# A search's priors are flatter than the policy. Sampling at this temperature sharpens them again.
TEMPERATURE: Final = 0.5


class Playout:
    """One sampled game that is being played on.

    It begins with the moves of `opening`, as far as they are legal. Two playouts with the same seed
    get the same deals and sampling noise, as far as their moves allow. A game can extend this class
    to say where its playouts end, and to match their random numbers more closely.
    """

    def __init__(self, state: State, seed: i64 = 0, opening: Sequence[int] = ()) -> None:
        self.state = state
        # The leaf holds the legal moves and their logits, and at the end the values.
        self.leaf = Leaf(state)
        self.until: Callable[[Playout], bool] | None = None
        self.seed = seed
        self.deals = Rng(mix(seed, 1))
        self._noise = Rng(0)
        self._opening = list(reversed(opening))
        self._played = IntList()
        self._choices_made: list[int] = [0] * state.players

    @property
    def moves(self) -> list[int]:
        """All that has been played, deals included."""
        return self._played.to_list()

    def reseed(self, seed: i64) -> None:
        """Begins another playout from the state as it now stands."""
        self.seed = seed
        self.deals.state = mix(seed, 1)
        self._played.count = 0

    def is_done(self) -> bool:
        """Whether to stop although the game is not over. It is asked before every move."""
        return self.until is not None and self.until(self)

    def next_deal(self) -> i64:
        return self.state.random_move(self.deals)

    def next_noise_key(self) -> i64:
        """Names the choice that is due. Choices with the same key give a move the same noise."""
        seat = self.state.actor()
        self._choices_made[seat] += 1
        return mix(self.seed, MAX_PLAYERS * self._choices_made[seat] + seat)

    def reach_choice(self, policy: "PlayoutPolicy") -> bool:
        """Plays the deals, the opening and the forced moves. It returns False at the end."""
        state, legal, opening = self.state, self.leaf.moves, self._opening
        while (actor := state.actor()) != OVER and not self.is_done():
            if actor == CHANCE:
                self._play(self.next_deal())
                continue
            state.list_moves(legal)
            if opening:
                if legal.find(opening[-1]) >= 0:
                    self._play(opening.pop())
                    continue
                opening.clear()
            move = legal.last() if legal.count == 1 else policy.obvious_move(self)
            if move == NO_MOVE:
                self.leaf.fit_logits()
                return True
            self._play(move)
        return False

    def play_sample(self, temperature: float) -> None:
        """Plays a move drawn from the softmax of the leaf's logits."""
        legal, logits, key = self.leaf.moves.items, self.leaf.logits, self.next_noise_key()
        best, highest = legal[0], 0.0
        for index in range(self.leaf.moves.count):
            self._noise.state = mix(key, legal[index])
            noisy = logits[index] / temperature + gumbel(self._noise)
            if index == 0 or noisy > highest:
                best, highest = legal[index], noisy
        self._play(best)

    def _play(self, move: i64) -> None:
        self._played.add(move)
        self.state.apply_unchecked(move)
        observer = self.leaf.observer
        if observer is not None and self.state.actor() >= 0:
            observer.note(self.state)


class PlayoutPolicy:
    """What chooses the moves of playouts, and values the states in which they end."""

    def fill_priors(self, leaves: list[Leaf]) -> None:
        """Fills the logits of a tree's leaves, which may be flatter than those of a playout."""
        raise NotImplementedError

    def fill_logits(self, playouts: list[Playout]) -> None:
        raise NotImplementedError

    def fill_values(self, playouts: list[Playout]) -> None:
        """Fills the values of playouts that have ended before their games did."""
        raise NotImplementedError

    def obvious_move(self, playout: Playout) -> i64:
        """A move that needs no logits, or NO_MOVE."""
        return NO_MOVE


@final
class EvaluatorPolicy(PlayoutPolicy):
    """Every seat plays by an evaluator's logits."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator

    def fill_priors(self, leaves: list[Leaf]) -> None:
        for batch in in_batches(leaves, self.evaluator):
            self.evaluator.fill_logits(batch)

    def fill_logits(self, playouts: list[Playout]) -> None:
        self.fill_priors([playout.leaf for playout in playouts])

    def fill_values(self, playouts: list[Playout]) -> None:
        for playout in playouts:
            playout.leaf.moves.count = 0
        for batch in in_batches([playout.leaf for playout in playouts], self.evaluator):
            self.evaluator.evaluate(batch)

    def obvious_move(self, playout: Playout) -> i64:
        return self.evaluator.unsearched_move(playout.state, playout.state.actor(), playout.deals)


def play_out(playouts: list[Playout], policy: PlayoutPolicy, temperature: float = 1.0) -> None:
    """Plays until each playout is done or its game is over."""
    while playouts := [playout for playout in playouts if playout.reach_choice(policy)]:
        policy.fill_logits(playouts)
        for playout in playouts:
            playout.play_sample(temperature)


def judge(playouts: list[Playout], policy: PlayoutPolicy, margin_share: float) -> None:
    """Fills the values of playouts that have ended."""
    unfinished: list[Playout] = []
    for playout in playouts:
        if playout.state.actor() == OVER:
            playout.leaf.value_as_finished(margin_share)
        else:
            unfinished.append(playout)
    if unfinished:
        policy.fill_values(unfinished)


def play_on(
    playouts: list[Playout],
    evaluator: Evaluator,
    is_done: Callable[[Playout], bool] | None = None,
    temperature: float = TEMPERATURE,
) -> None:
    """Every seat plays by the evaluator's priors, until the game is over or `is_done` says so."""
    for playout in playouts:
        playout.until = is_done
    play_out(playouts, EvaluatorPolicy(evaluator), temperature)
