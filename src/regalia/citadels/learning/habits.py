"""A model of one bot's picks and targets: our policy, corrected by the bot's own answers.

A move's logit gains four leanings: for that move, for it in this round and seat, for it with these
characters in hand, and for it with just these on offer. So a few answers show a general habit, and
many show the exact choice. A further weight says how much more sharply than our policy it chooses.
"""

from typing import Any, NamedTuple

import numpy as np
from librt.vecs import vec

from regalia.citadels.bots import inputs
from regalia.citadels.bots.features import CONTEXT_WORDS, MOVE_WORDS, VERBS
from regalia.citadels.bots.policy import Policy, logit_weights
from regalia.citadels.bots.script import is_guessing_game
from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.state import Citadels
from regalia.core.intlist import IntList
from regalia.search.networks.files import Array, as_array, as_rows, as_vec

# Leanings are found by a hash of so many bits.
_HASH_BITS = 16
_MIXER = np.uint64(0x9E3779B97F4A7C15)
# Before any answer, each leaning and each verb's added sharpness have these standard deviations.
_LEANING_SPREAD = 1.0
_SHARPNESS_SPREAD = 0.4
# An advantage counts as at most this far below its decision's best, in logits.
_MOST_GAP = 8.0
_FITTING_STEPS = 16
# Five weights act on each logit, so each takes this share of its own Newton step.
_STEP_SHARE = 0.3
_LEAST_CURVATURE = 0.02
_PLACE = inputs.CONTEXT.index("place_in_draft")


def is_secret_choice(move: int) -> bool:
    return is_guessing_game(move) or moves.verb(move) == moves.DISCARD


def _by_verb() -> Array:
    """By a verb's number among the inputs, what its advantage counts for. It is 0 if not asked."""
    sharpness = np.zeros(VERBS)
    for row, verb in enumerate(moves.VERBS):
        if verb < moves.FIRST_MOVES and is_secret_choice(verb):
            sharpness[row] = logit_weights(is_guessing_game(verb))[1]
    return sharpness


_SHARPNESS = _by_verb()


class _Terms(NamedTuple):
    """For each move, the weights that act on its logit, and what each is multiplied by."""

    places: Array
    factors: Array


class Habits:
    """It stands in for a network, as the model of a search's rivals."""

    def __init__(self, network: Any) -> None:
        self._network = network
        self.guess_hands = network.guess_hands
        self.round = 0
        # The leanings, and then the added sharpness for each verb.
        self._weights = np.zeros(2**_HASH_BITS + VERBS)
        # For each batch of answers: the terms, our logits, the moves' counts, and those made.
        self._answers: list[tuple[Array, ...]] = []

    def rate(self, contexts: Any, decisions: int, rows: Any, owners: Any, count: int) -> vec[float]:
        gains: vec[float] = self._network.rate(contexts, decisions, rows, owners, count)
        move_bytes, owned = as_rows(rows, count, MOVE_WORDS), as_array(owners, np.int64, count)
        sharpness = _SHARPNESS[move_bytes[:, 0]]
        if not sharpness.any():
            return gains
        context_bytes = as_rows(contexts, decisions, CONTEXT_WORDS)
        terms = self._terms(context_bytes, move_bytes, owned, as_array(gains))
        added = (self._weights[terms.places] * terms.factors).sum(1)
        return as_vec(as_array(gains) + added / np.maximum(sharpness, 1))

    def _terms(self, contexts: Array, rows: Array, owners: Array, gains: Array) -> _Terms:
        verbs, words = rows[:, 0].astype(np.int64), contexts.view(np.uint64)[owners]
        # The last two words of a context hold what is on offer, and what is held or remembered.
        seat = contexts[owners, _PLACE].astype(np.uint64) + np.uint64(256 * self.round)
        key, places = np.zeros(len(rows), np.uint64), []
        for part in ((256 * verbs + rows[:, 1]).astype(np.uint64), seat, *words.T[:-3:-1]):
            key = (key ^ key >> np.uint64(29) ^ part) * _MIXER
            places.append((key >> np.uint64(64 - _HASH_BITS)).astype(np.int64))
        sharpness, firsts = _SHARPNESS[verbs], np.flatnonzero(np.diff(owners, prepend=-1))
        gaps = sharpness * (gains - np.maximum.reduceat(gains, firsts)[owners])
        factors = [*[sharpness > 0] * len(places), np.maximum(gaps, -_MOST_GAP)]
        return _Terms(np.stack([*places, 2**_HASH_BITS + verbs], 1), np.stack(factors, 1))

    def note(self, tables: list[Citadels], answers: list[int]) -> None:
        """Keeps the bot's move at each of these tables, for the next `fit`."""
        policy, legal, made = Policy(self._network), IntList(), []
        for table, answer in zip(tables, answers, strict=True):
            table.list_moves(legal)
            made.append(policy.add(table, legal) + legal.find(answer))
        policy.run()
        count, owners = policy.owners.count, policy.owners.items
        gains = self._network.rate(policy.contexts, len(tables), policy.moves, owners, count)
        owned = as_array(owners, np.int64, count)
        contexts = as_rows(policy.contexts, len(tables), CONTEXT_WORDS)
        terms = self._terms(
            contexts, as_rows(policy.moves, count, MOVE_WORDS), owned, as_array(gains)
        )
        logits = as_array(policy.logits, count=count).copy()
        is_made = np.isin(np.arange(count), np.array(made))
        self._answers.append((*terms, logits, np.bincount(owned), is_made))

    def fit(self) -> None:
        """Moves the weights toward those that are likeliest, given all the answers."""
        if not self._answers:
            return
        places, factors, logits, counts, is_made = map(
            np.concatenate, zip(*self._answers, strict=True)
        )
        used, at = np.unique(places, return_inverse=True)
        at, firsts = at.reshape(places.shape), np.cumsum(counts) - counts
        weights = self._weights[used]
        stiffness = np.where(used < 2**_HASH_BITS, _LEANING_SPREAD, _SHARPNESS_SPREAD) ** -2.0

        def summed(by_term: Array) -> Array:
            return np.bincount(at.ravel(), by_term.ravel(), len(used))

        for _ in range(_FITTING_STEPS):
            fitted = logits + (weights[at] * factors).sum(1)
            odds = np.exp(fitted - np.maximum.reduceat(fitted, firsts).repeat(counts))
            chances = odds / np.add.reduceat(odds, firsts).repeat(counts)
            slope = summed((is_made - chances)[:, None] * factors) - stiffness * weights
            spread = chances * (1 - chances) + _LEAST_CURVATURE
            weights += _STEP_SHARE * slope / (summed(spread[:, None] * factors**2) + stiffness)
        self._weights[used] = weights
