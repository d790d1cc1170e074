"""Reads the rivals: a world counts for more, the likelier their choices would be in it."""

import math
from time import perf_counter
from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from regalia.citadels.bots import draft_memory
from regalia.citadels.bots.hands import HAND_WORDS, write_guess
from regalia.citadels.bots.policy import Policy
from regalia.citadels.rules.hidden.determinizer import Determinizer
from regalia.citadels.rules.pieces.names import MAX_CARDS, NONE
from regalia.citadels.rules.play import draft, moves
from regalia.citadels.rules.play.listener import FACE_DOWN, NOBODY
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import Belief, State

_WORLDS_A_BATCH: Final = 32
_MOST_WORLDS: Final = 1024
# Rivals do not play our policy exactly, so each of their choices is taken to be random with this
# probability.
_WHIM: Final = 0.1


def infer(
    belief: Determinizer, network: Any, worlds: i64, deadline: float, rng: Rng, is_hedged: bool
) -> Belief:
    """Samples up to `worlds` worlds by the deadline, and weights each by how likely the rivals'
    choices are in it.

    `network` says how the rivals play.
    """
    table = belief.known
    assert isinstance(table, Citadels)
    belief.hand_odds = _hand_odds(table, network)
    reader = _DraftReader(table, network, is_hedged)
    if not reader.has_choices_to_read(table):
        return belief
    weighted = WeightedWorlds(table)
    while True:
        batch = [table.clone() for _ in range(_WORLDS_A_BATCH)]
        for world in batch:
            belief.sample_into(world, rng)
        weighted.add(batch, reader.likelihoods(batch))
        if len(weighted.worlds) >= min(worlds, _MOST_WORLDS) or perf_counter() >= deadline:
            return weighted


def _hand_odds(table: Citadels, network: Any) -> vec[float]:
    """The log-odds that each seat holds each card.

    Empty in round 1, when hands are still as dealt.
    """
    if table.round == 1:
        return vec[float]()
    rows = table.players * MAX_CARDS
    words = vec[i64]([0] * (rows * HAND_WORDS))
    for seat in range(table.players):
        for card in bits.members(table.setup.deck.kinds()):
            write_guess(table, seat, card, words, (seat * MAX_CARDS + card) * HAND_WORDS)
    odds: vec[float] = network.guess_hands(words, rows)
    return odds


@final
class WeightedWorlds(Belief):
    def __init__(self, known: State) -> None:
        super().__init__(known)
        self.worlds: list[Citadels] = []
        # The running sum of the worlds' weights.
        self.sums = vec[float]([0.0])

    def add(self, worlds: list[Citadels], weights: vec[float]) -> None:
        self.worlds += worlds
        for weight in weights:
            self.sums = append(self.sums, self.sums[len(self.sums) - 1] + weight)

    def sample_into(self, state: State, rng: Rng) -> None:
        low: i64 = 0
        high: i64 = len(self.worlds)
        ticket = rng.fraction() * self.sums[high]
        while high - low > 1:
            middle = low + high >> 1
            if self.sums[middle] <= ticket:
                low = middle
            else:
                high = middle
        state.copy_from(self.worlds[low])


def _chooser(table: Citadels, back: i64) -> i64:
    """The seat whose choice took that entry of the draft from the pack, or NONE."""
    owner = draft_memory.entry(table.drafters, back)
    if owner == FACE_DOWN and table.players == 2:
        owner = draft_memory.entry(table.drafters, back + 1)
    return owner if owner < table.players else i64(NONE)


@final
class _DraftReader:
    """Plays each world's draft again, and asks the policy about the rivals' choices."""

    def __init__(self, table: Citadels, network: Any, is_hedged: bool) -> None:
        self.policy = Policy(network)
        self.is_hedged = is_hedged
        self.replay = table.clone()
        self.legal = IntList()
        # A rival whose turns are over no longer holds the coins and cards that it chose by.
        self.rivals: i64 = 0
        for seat in range(table.players):
            if seat != table.actor() and table.seats[seat].ranks & ~table.shown:
                self.rivals |= bits.only(seat)
        # For each choice: its world, its first logit, its number of moves, and the one made.
        self.choices = IntList()

    def has_choices_to_read(self, table: Citadels) -> bool:
        return self.rivals != 0 and table.drafted != 0

    def likelihoods(self, worlds: list[Citadels]) -> vec[float]:
        self.policy.clear()
        self.choices.count = 0
        for index in range(len(worlds)):
            self._replay(worlds[index], index)
        self.policy.run()
        weights, logits = vec[float]([1.0] * len(worlds)), self.policy.logits
        choices = self.choices.items
        for at in range(0, self.choices.count, 4):
            start, count, made = choices[at + 1], choices[at + 2], choices[at + 3]
            total = 0.0
            for index in range(count):
                total += math.exp(min(60.0, logits[start + index] - logits[start + made]))
            weights[choices[at]] *= (1.0 - _WHIM) / total + _WHIM / float(count)
        return weights

    def _replay(self, world: Citadels, index: i64) -> None:
        table, length = self.replay, draft_memory.length(world)
        table.copy_from(world)
        draft.clear_round(table)
        table.face_up, table.pack = world.face_up, world.pack
        for back in range(length):
            table.pack |= bits.only(draft_memory.entry(world.drafted, back))
            # The crown may have moved since, but it lay with whoever picked first.
            table.crown = table.crown if _chooser(world, back) == NONE else _chooser(world, back)
        for back in range(length - 1, -1, -1):
            rank = draft_memory.entry(world.drafted, back)
            owner, seat = draft_memory.entry(world.drafters, back), _chooser(world, back)
            if seat != NONE and bits.has(self.rivals, seat) and bits.has_several(table.pack):
                self._ask(draft.PICK if owner == seat else draft.DISCARD, seat, rank, index)
            draft.leave_pack(table, rank, owner, NOBODY)

    def _ask(self, step: draft.Choose, seat: i64, rank: i64, index: i64) -> None:
        table = self.replay
        table.agenda.count = 0
        table.push(step, seat)
        table.list_moves(self.legal)
        self.choices.add(index)
        self.choices.add(self.policy.add(table, self.legal, self.is_hedged))
        self.choices.add(self.legal.count)
        self.choices.add(self.legal.find(moves.number(step.verb, table.setup.number_of[rank])))
