"""Self-play that tries every move at some decisions, and plays each to the round's end.

The trials run in the true world, but the network that learns from them sees only the mover's
view. So it learns each move's average over all that the mover could not know.
"""

from typing import Any, Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from regalia.citadels.bots import worth
from regalia.citadels.bots.features import CONTEXT_WORDS, MOVE_WORDS, SEAT_WORDS
from regalia.citadels.bots.hands import HAND_WORDS, write_guess
from regalia.citadels.bots.playouts import Lane, Playouts
from regalia.citadels.bots.script import is_guessing_game
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.signals import check_interrupt
from regalia.parts.targets import td_lambda
from regalia.search.evaluator import gumbel

TRIED_MOVES: Final = 7
_LAMBDA: Final = 0.5
_LAST_ROUND: Final = 30
_PROBES_A_BATCH: Final = 48


@final
class SelfPlay(Playouts):
    def __init__(self, networks: list[Any], tables: list[Citadels], rng: Rng) -> None:
        super().__init__(networks)
        self.rng = rng
        self.games = [Lane(table) for table in tables]
        self.probe_chance = 0.0
        self.probes: list[Lane] = []
        self.trials: list[Lane] = []
        # Examples on rounds' starts.
        self.seat_rows = vec[i64]()
        self.shares = vec[float]()
        # Examples on hands, in pairs: a card that a seat holds, and one from the deck.
        self.hand_rows = vec[i64]()
        # Examples on decisions, each with TRIED_MOVES places, of which so many are used.
        self.contexts = vec[i64]()
        self.move_rows = vec[i64]()
        self.outcomes = vec[float]()
        self.move_counts = IntList()
        # For each decision: the mover's share as the round began, and what kind it is.
        self.earlier_shares = vec[float]()
        self.is_guessing = IntList()
        self.turns_left = IntList()

    def before_decision(self, lane: Lane) -> None:
        """Where a game has challengers, only they learn."""
        if lane.challengers and not bits.has(lane.challengers, lane.table.actor()):
            return
        is_telling = is_guessing_game(lane.legal.items[lane.legal.count >> 1])
        if self.rng.fraction() < self.probe_chance * (2.0 if is_telling else 1.0):
            probe = Lane(lane.table.clone())
            probe.challengers = lane.challengers
            probe.hedged = lane.hedged & ~bits.only(lane.table.actor())
            self.probes.append(probe)
            share = lane.values[lane.table.actor()] or 1.0 / float(lane.table.players)
            self.earlier_shares = append(self.earlier_shares, share)

    def run(self, probe_chance: float) -> None:
        playing, players = self.games, self.games[0].table.players
        rounds: list[list[Lane]] = []
        while playing and playing[0].last_round < _LAST_ROUND:
            self.probe_chance = probe_chance
            self.play(playing)
            self.probe_chance = 0.0
            self.judge(playing)
            playing = [lane for lane in playing if not lane.table.is_over]
            self.seat_rows = extend(
                self.seat_rows, self.words[: len(playing) * players * SEAT_WORDS]
            )
            for lane in playing:
                lane.last_round += 1
                self.shares = extend(self.shares, lane.values[:players])
                self._note_hand(lane.table)
            rounds.append(playing)
            while self.probes:
                self._try_moves(self.probes[:_PROBES_A_BATCH])
                self.probes = self.probes[_PROBES_A_BATCH:]
            check_interrupt()
        self._blend_shares(rounds, players)

    def _blend_shares(self, rounds: list[list[Lane]], players: i64) -> None:
        """Turns the estimates into TD(λ) targets, from each game's result backwards."""
        at: i64 = len(self.shares)
        for lanes in reversed(rounds):
            for lane in reversed(lanes):
                at -= players
                for seat in range(players):
                    estimate, target = self.shares[at + seat], lane.values[seat]
                    self.shares[at + seat] = target
                    lane.values[seat] = td_lambda(target, estimate, _LAMBDA)

    def _note_hand(self, table: Citadels) -> None:
        first = self.rng.below(table.players)
        for offset in range(bits.when(table.deck.size > 0, table.players)):
            seat = table.next_seat(first, offset)
            if table.seats[seat].hand.size:
                rows = vec[i64]([0] * (2 * HAND_WORDS))
                write_guess(table, seat, table.seats[seat].hand.random_card(self.rng), rows, 0)
                write_guess(table, seat, table.deck.random_card(self.rng), rows, HAND_WORDS)
                self.hand_rows = extend(self.hand_rows, rows)
                return

    def _try_moves(self, probes: list[Lane]) -> None:
        policy = self.policies[-1]
        policy.clear()
        for probe in probes:
            probe.table.list_moves(probe.legal)
            probe.start = policy.add(probe.table, probe.legal)
            self.is_guessing.add(policy.is_guessing.last())
            self.turns_left.add(worth.turns_left(probe.table))
        policy.run()
        self.contexts = extend(self.contexts, policy.contexts[: len(probes) * CONTEXT_WORDS])
        lanes: list[Lane] = []
        for probe in probes:
            self._branch(probe, lanes)
        self.play(lanes)
        self.judge(lanes)
        first: i64 = 0
        for probe in probes:
            count = min(probe.legal.count, TRIED_MOVES)
            for at in range(i64(TRIED_MOVES)):
                value = lanes[first + at].values[probe.table.actor()] if at < count else 0.0
                self.outcomes = append(self.outcomes, value)
            self.move_counts.add(count)
            first += count

    def _branch(self, probe: Lane, lanes: list[Lane]) -> None:
        """Of many moves, the likelier ones are tried more often."""
        table, legal, start = probe.table, probe.legal, probe.start
        policy, seed = self.policies[-1], self.rng.word()
        logits = policy.logits
        for index in range(legal.count):
            logits[start + index] = 0.3 * logits[start + index] + gumbel(self.rng)
        for place in range(i64(TRIED_MOVES)):
            best: i64 = 0
            for index in range(legal.count):
                if logits[start + index] > logits[start + best]:
                    best = index
            logits[start + best] = -1e9
            row = (start + best) * MOVE_WORDS
            self.move_rows = extend(self.move_rows, policy.moves[row : row + MOVE_WORDS])
            if place < legal.count:
                if len(lanes) == len(self.trials):
                    self.trials.append(Lane(table.clone()))
                lane = self.trials[len(lanes)]
                lane.table.setup = table.setup
                lane.table.copy_from(table)
                lane.last_round = table.round
                lane.challengers, lane.hedged = probe.challengers, probe.hedged
                lane.reseed(seed)
                lane.table.apply_unchecked(legal.items[best])
                lanes.append(lane)
