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
from regalia.citadels.bots.playouts import LearnedPolicy, RoundPlayout, as_round
from regalia.citadels.bots.script import is_guessing_game
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.signals import check_interrupt
from regalia.parts.targets import td_lambda
from regalia.search.evaluator import gumbel
from regalia.search.parameters import MARGIN_SHARE
from regalia.search.playouts import Playout, judge, play_out

TRIED_MOVES: Final = 7
_LAMBDA: Final = 0.5
_LAST_ROUND: Final = 30
_PROBES_A_BATCH: Final = 48


@final
class SelfPlay(LearnedPolicy):
    def __init__(self, networks: list[Any], tables: list[Citadels], rng: Rng) -> None:
        super().__init__(networks)
        self.rng = rng
        self.games = [RoundPlayout(table) for table in tables]
        self.probe_chance = 0.0
        self.probes: list[RoundPlayout] = []
        self.trials: list[RoundPlayout] = []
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

    def fill_logits(self, playouts: list[Playout]) -> None:
        for playout in playouts:
            self._consider_probe(as_round(playout))
        super().fill_logits(playouts)

    def _consider_probe(self, playout: RoundPlayout) -> None:
        """May keep this decision as a probe, whose moves will all be tried.

        In a game with challengers, only their decisions are kept.
        """
        if playout.challengers and not bits.has(playout.challengers, playout.table.actor()):
            return
        is_telling = is_guessing_game(playout.leaf.moves.items[playout.leaf.moves.count >> 1])
        if self.rng.fraction() < self.probe_chance * (2.0 if is_telling else 1.0):
            probe = RoundPlayout(playout.table.clone())
            probe.challengers = playout.challengers
            probe.hedged = playout.hedged & ~bits.only(playout.table.actor())
            self.probes.append(probe)
            share = playout.leaf.values[playout.table.actor()] or 1.0 / float(playout.table.players)
            self.earlier_shares = append(self.earlier_shares, share)

    def run(self, probe_chance: float) -> None:
        playing, players = self.games, self.games[0].table.players
        rounds: list[list[RoundPlayout]] = []
        while playing and playing[0].last_round < _LAST_ROUND:
            self.probe_chance = probe_chance
            self._finish_round(playing)
            self.probe_chance = 0.0
            playing = [playout for playout in playing if not playout.table.is_over]
            self.seat_rows = extend(
                self.seat_rows, self.words[: len(playing) * players * SEAT_WORDS]
            )
            for playout in playing:
                playout.last_round += 1
                self.shares = extend(self.shares, playout.leaf.values[:players])
                self._note_hand(playout.table)
            rounds.append(playing)
            while self.probes:
                self._try_moves(self.probes[:_PROBES_A_BATCH])
                self.probes = self.probes[_PROBES_A_BATCH:]
            check_interrupt()
        self._blend_shares(rounds, players)

    def _finish_round(self, unfinished: list[RoundPlayout]) -> None:
        playouts: list[Playout] = list(unfinished)
        play_out(playouts, self)
        judge(playouts, self, MARGIN_SHARE)

    def _blend_shares(self, rounds: list[list[RoundPlayout]], players: i64) -> None:
        """Turns the estimates into TD(λ) targets, from each game's result backwards."""
        at: i64 = len(self.shares)
        for playouts in reversed(rounds):
            for playout in reversed(playouts):
                at -= players
                for seat in range(players):
                    estimate, target = self.shares[at + seat], playout.leaf.values[seat]
                    self.shares[at + seat] = target
                    playout.leaf.values[seat] = td_lambda(target, estimate, _LAMBDA)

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

    def _try_moves(self, probes: list[RoundPlayout]) -> None:
        policy = self.policies[-1]
        policy.clear()
        for probe in probes:
            probe.table.list_moves(probe.leaf.moves)
            probe.start = policy.add(probe.table, probe.leaf.moves)
            self.is_guessing.add(policy.is_guessing.last())
            self.turns_left.add(worth.turns_left(probe.table))
        policy.run()
        self.contexts = extend(self.contexts, policy.contexts[: len(probes) * CONTEXT_WORDS])
        playouts: list[RoundPlayout] = []
        for probe in probes:
            self._branch(probe, playouts)
        self._finish_round(playouts)
        first: i64 = 0
        for probe in probes:
            count = min(probe.leaf.moves.count, TRIED_MOVES)
            for at in range(i64(TRIED_MOVES)):
                value = playouts[first + at].leaf.values[probe.table.actor()] if at < count else 0.0
                self.outcomes = append(self.outcomes, value)
            self.move_counts.add(count)
            first += count

    def _branch(self, probe: RoundPlayout, playouts: list[RoundPlayout]) -> None:
        """Starts playouts for the probe's moves.

        If it has too many to try all, the likelier ones are tried more often.
        """
        table, legal, start = probe.table, probe.leaf.moves, probe.start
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
                if len(playouts) == len(self.trials):
                    self.trials.append(RoundPlayout(table.clone()))
                playout = self.trials[len(playouts)]
                playout.restart(table, table.round, seed)
                playout.challengers, playout.hedged = probe.challengers, probe.hedged
                playout.table.apply_unchecked(legal.items[best])
                playouts.append(playout)
