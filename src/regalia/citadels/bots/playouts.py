"""Plays many tables to the end of a round in step, each seat by the policy, and values them."""

from typing import Any, final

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
from regalia.core.intlist import IntList
from regalia.core.rng import Rng, mix
from regalia.core.state import CHANCE, MAX_PLAYERS
from regalia.search.evaluator import gumbel, softmax, value_finished
from regalia.search.parameters import MARGIN_SHARE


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


def sample_move(
    table: Citadels, legal: IntList, logits: vec[float], start: i64, seed: i64, noise: Rng
) -> i64:
    """Playouts with one seed give a seat's move the same noise, so they differ only by cause."""
    moment = mix(seed, (table.round * 16 + table.rank) * 16 + table.actor())
    moment = mix(moment, table.seats[table.actor()].ranks if table.players < 4 else 0)
    best, best_logit = legal.items[0], 0.0
    for index in range(legal.count):
        noise.state = mix(moment, legal.items[index])
        logit = logits[start + index] + gumbel(noise)
        if index == 0 or logit > best_logit:
            best, best_logit = legal.items[index], logit
    return best


@final
class Lane:
    def __init__(self, table: Citadels) -> None:
        self.table = table
        self.last_round = table.round
        self.values = vec[float]([0.0] * MAX_PLAYERS)
        # The seats that follow the second policy, as a bit set.
        self.challengers: i64 = 0
        # The seats whose guesses are taken to be less certain than the policy's.
        self.hedged: i64 = 0
        self.legal = IntList()
        self.deals = Rng(0)
        self.seed: i64 = 0
        self.side: i64 = 0
        self.start: i64 = 0
        # For each seat, how many deals it has had.
        self.dealt = vec[i64]([0] * MAX_PLAYERS)

    def reach_decision(self) -> bool:
        """Plays the deals and forced moves. False once the round is over."""
        table = self.table
        while not table.is_over and table.round <= self.last_round:
            if table.actor() == CHANCE:
                table.apply_unchecked(self._deal())
                continue
            table.list_moves(self.legal)
            if self.legal.count > 1:
                return True
            table.apply_unchecked(self.legal.items[0])
        return False

    def _deal(self) -> i64:
        """Lanes with one seed deal a seat the same cards, whatever the other seats have drawn."""
        table = self.table
        task = table.agenda.last()
        seat = seat_of(task)
        self.dealt[seat] += 1
        moment = mix(mix(self.seed, seat + 1), self.dealt[seat])
        if isinstance(step_of(task), Draw):
            return moves.number(moves.DEAL, _first_card(table.deck, moment))
        self.deals.state = moment
        return table.random_move(self.deals)

    def reseed(self, seed: i64) -> None:
        self.seed = seed
        for seat in range(i64(MAX_PLAYERS)):
            self.dealt[seat] = 0


class Playouts:
    def __init__(self, networks: list[Any]) -> None:
        """A second network plays each lane's challengers. The last one values the tables."""
        self.network = networks[-1]
        self.policies = [Policy(network) for network in networks]
        self.scene = Scene()
        self.words = vec[i64]([0] * 64)
        self.noise = Rng(0)
        self.evaluations: i64 = 0
        self.margin_share = MARGIN_SHARE

    def before_decision(self, lane: Lane) -> None:
        pass

    def play(self, lanes: list[Lane]) -> None:
        while True:
            lanes = [lane for lane in lanes if lane.reach_decision()]
            if not lanes:
                return
            for policy in self.policies:
                policy.clear()
            for lane in lanes:
                self.before_decision(lane)
                lane.side = lane.challengers >> lane.table.actor() & 1
                is_hedged = bits.has(lane.hedged, lane.table.actor())
                lane.start = self.policies[lane.side].add(lane.table, lane.legal, is_hedged)
            for policy in self.policies:
                policy.run()
            for lane in lanes:
                table, logits = lane.table, self.policies[lane.side].logits
                move = sample_move(table, lane.legal, logits, lane.start, lane.seed, self.noise)
                table.apply_unchecked(move)
            self.evaluations += len(lanes)

    def judge(self, lanes: list[Lane]) -> None:
        """Fills the lanes' values. `words` is left holding the rows of those not yet over."""
        players: i64 = lanes[0].table.players
        self.words = with_room(self.words, len(lanes) * players * SEAT_WORDS)
        running: list[Lane] = []
        for lane in lanes:
            if lane.table.is_over:
                value_finished(lane.table, lane.values, self.margin_share)
            else:
                self.scene.write_seats(lane.table, self.words, len(running) * players * SEAT_WORDS)
                running.append(lane)
        if not running:
            return
        logits: vec[float] = self.network.judge(self.words, len(running), players)
        at: i64 = 0
        for lane in running:
            for seat in range(players):
                lane.values[seat] = logits[at + seat]
            softmax(lane.values, players)
            at += players
        self.evaluations += len(running)
