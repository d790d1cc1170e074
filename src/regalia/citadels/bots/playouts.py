"""Playouts to the end of a round, and the learned policy that plays and values them."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.bots.features import SEAT_WORDS, Scene
from regalia.citadels.bots.policy import Policy, with_room
from regalia.citadels.rules.pieces.pile import Pile
from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.drawing import Draw
from regalia.citadels.rules.play.hooks import step_of
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.rules.play.tasks import seat_of
from regalia.core import bits
from regalia.core.rng import mix
from regalia.core.state import MAX_PLAYERS
from regalia.search.evaluator import Leaf, softmax
from regalia.search.playouts import Playout, PlayoutPolicy

ANY_SEAT: Final = -1
# A search's priors are flatter than the policy, so that it also tries what the policy seldom plays.
_PRIOR_SHARPNESS: Final = 0.6
# The policy is least reliable where it must guess at rivals, so there the priors are flatter still.
# A bot samples such moves at this temperature, which without a search gives the policy again.
GUESS_TEMPERATURE: Final = 0.35


def _first_card(deck: Pile, shuffle: i64) -> i64:
    """The top card after that shuffle. A deck that lacks a few cards mostly has the same one."""
    cards, first = deck.kinds(), deck.first()
    highest: i64 = -1
    while cards:
        card = bits.lowest(cards)
        cards = bits.without_lowest(cards)
        for copy in range(deck.count(card)):
            height = mix(shuffle, card << 3 | copy)
            if height > highest:
                first, highest = card, height
    return first


@final
class RoundPlayout(Playout):
    """A playout that stops after `last_round`, at the first decision of `last_seat` if one is
    given.
    """

    def __init__(self, table: Citadels) -> None:
        super().__init__(table)
        self.table = table
        self.last_round = table.round
        self.last_seat: i64 = ANY_SEAT
        # The seats that follow the second of two networks, as a bit set.
        self.challengers: i64 = 0
        # The seats whose guesses are taken to be less certain than the policy's, as a bit set.
        self.hedged: i64 = 0
        # Which network was asked about the current decision, and where its logits start.
        self.side: i64 = 0
        self.start: i64 = 0
        # For each seat, how many deals it has had.
        self._dealt = vec[i64]([0] * MAX_PLAYERS)

    def restart(self, table: Citadels, last_round: i64, seed: i64) -> None:
        """Begins again from a copy of a table, which may have another cast."""
        self.table.setup = table.setup
        self.table.copy_from(table)
        self.last_round = last_round
        self.reseed(seed)

    def reseed(self, seed: i64) -> None:
        super().reseed(seed)
        for seat in range(i64(MAX_PLAYERS)):
            self._dealt[seat] = 0

    def is_done(self) -> bool:
        if self.table.round <= self.last_round:
            return False
        return self.last_seat == ANY_SEAT or self.table.actor() == self.last_seat

    def next_deal(self) -> i64:
        """Chooses the next deal.

        Playouts with one seed deal a seat the same cards, whatever the other seats drew.
        """
        table = self.table
        task = table.agenda.last()
        seat = seat_of(task)
        self._dealt[seat] += 1
        key = mix(mix(self.seed, seat + 1), self._dealt[seat])
        if isinstance(step_of(task), Draw):
            return moves.number(moves.DEAL, _first_card(table.deck, key))
        self.deals.state = key
        return table.random_move(self.deals)

    def next_noise_key(self) -> i64:
        """The key for this choice's sampling noise.

        A move has the same noise throughout a turn, however many moves came before it.
        """
        table = self.table
        key = mix(self.seed, (table.round * 16 + table.rank) * 16 + table.actor())
        return mix(key, bits.when(table.players < 4, table.seats[table.actor()].ranks))


def as_round(playout: Playout) -> RoundPlayout:
    assert isinstance(playout, RoundPlayout)
    return playout


class LearnedPolicy(PlayoutPolicy):
    """The networks as a playout policy.

    With two, the second plays each playout's challengers. The last gives the values.
    """

    def __init__(self, networks: list[Any]) -> None:
        self.network = networks[-1]
        self.policies = [Policy(network) for network in networks]
        self.scene = Scene()
        # The inputs for the tables that were last valued.
        self.words = vec[i64]([0] * 64)
        self.evaluations: i64 = 0

    def fill_priors(self, leaves: list[Leaf]) -> None:
        policy = self.policies[-1]
        policy.clear()
        # Each leaf is a world drawn from its mover's own belief, so it holds no real secret.
        policy.scene.reads_world = True
        for leaf in leaves:
            assert isinstance(leaf.state, Citadels)
            policy.add(leaf.state, leaf.moves)
        policy.scene.reads_world = False
        policy.run()
        start: i64 = 0
        for decision, leaf in enumerate(leaves):
            is_guessing = policy.is_guessing.items[decision]
            sharpness = GUESS_TEMPERATURE if is_guessing else _PRIOR_SHARPNESS
            for index in range(leaf.moves.count):
                leaf.logits[index] = sharpness * policy.logits[start + index]
            start += leaf.moves.count

    def fill_logits(self, playouts: list[Playout]) -> None:
        for policy in self.policies:
            policy.clear()
        for playout in playouts:
            asked = as_round(playout)
            seat = asked.table.actor()
            asked.side = asked.challengers >> seat & 1
            is_hedged = bits.has(asked.hedged, seat)
            asked.start = self.policies[asked.side].add(asked.table, asked.leaf.moves, is_hedged)
        for policy in self.policies:
            policy.run()
        for playout in playouts:
            asked = as_round(playout)
            logits, answer = asked.leaf.logits, self.policies[asked.side].logits
            for index in range(asked.leaf.moves.count):
                logits[index] = answer[asked.start + index]
        self.evaluations += len(playouts)

    def fill_values(self, playouts: list[Playout]) -> None:
        players = playouts[0].state.players
        self.words = with_room(self.words, len(playouts) * players * SEAT_WORDS)
        for row, playout in enumerate(playouts):
            self.scene.write_seats(as_round(playout).table, self.words, row * players * SEAT_WORDS)
        logits: vec[float] = self.network.judge(self.words, len(playouts), players)
        start: i64 = 0
        for playout in playouts:
            values = playout.leaf.values
            for seat in range(players):
                values[seat] = logits[start + seat]
            softmax(values, players)
            start += players
        self.evaluations += len(playouts)
