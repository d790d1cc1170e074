"""Many Splendor games at once, each giving one leaf to a shared batch."""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from regalia.bots.networks.words import byte_in
from regalia.bots.search.evaluator import NO_MOVE, Leaf, value_finished
from regalia.bots.search.parameters import MARGIN_SHARE
from regalia.bots.splendor.evaluator import NetworkEvaluator
from regalia.bots.splendor.network.features import MAX_SEATS
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.signals import check_interrupt
from regalia.core.state import CHANCE, MAX_PLAYERS, OVER
from regalia.splendor.play import moves
from regalia.splendor.state import Splendor
from regalia.training.splendor.gumbel import GumbelSearch
from regalia.training.splendor.luck import Luck
from regalia.training.targets import td_lambda

_LAMBDA: Final = 0.8
# At a larger table a seat's target takes in only its own searches, so each counts for more.
_LAMBDA_FOR_OWN_SEARCHES: Final = 0.64
# An untrained network would play for ever, so its games are scored as they stand here.
_LAST_ROUND: Final = 45
ILLEGAL: Final = -1.0
_UNSEARCHED: Final = -9.0


@final
class Examples:
    """For each position: its features, the improved policy, and the seats' shares."""

    def __init__(self) -> None:
        self.words = vec[i64]()
        self.policies = vec[float]()
        self.values = vec[float]()
        self.count: i64 = 0


@final
class _Playing:
    def __init__(self, table: Splendor, evaluator: NetworkEvaluator, seed: i64) -> None:
        self.table = table
        self.deals = Rng(seed)
        self.search = GumbelSearch(table, evaluator, Rng(seed ^ 0x5DEECE66D))
        self.is_searching = False
        # The seats that the challenger plays, as a bit set.
        self.challengers: i64 = 0
        # This game's examples, and the order of the seats in each.
        self.examples = IntList()
        self.seatings = IntList()
        self.reserves = vec[i64]([0] * table.players)


@final
class SelfPlay:
    """With two evaluators it is a match, and `challengers` gives the second one's seats.

    With one that has a model of its rivals, `challengers` gives its own seat.
    """

    def __init__(
        self,
        evaluators: list[NetworkEvaluator],
        tables: list[Splendor],
        challengers: list[int],
        simulations: i64,
        rng: Rng,
    ) -> None:
        self.evaluators = evaluators
        self.simulations = simulations
        self.rng = rng
        self.noise = 1.0 if len(evaluators) == 1 else 0.0
        self.games: list[_Playing] = []
        self.examples = Examples()
        self.luck = Luck(evaluators[0], tables[0], rng)
        self.encoder = evaluators[0].encoder
        self.places = IntList()
        self.row = vec[i64]([0] * self.encoder.row_words)
        self.no_policy = vec[float]([ILLEGAL] * self.encoder.logits)
        self.outcome = vec[float]([0.0] * MAX_PLAYERS)
        self.evaluations: i64 = 0
        seed: i64 = 0
        for table, seats in zip(tables, challengers, strict=True):
            # A match deals the same cards again as the challenger goes round the table.
            seed = seed if seats > 1 and len(evaluators) > 1 else rng.word() << 24 ^ rng.word()
            self.games.append(_Playing(table, evaluators[0], seed))
            self.games[-1].challengers = seats

    def run(self) -> None:
        playing = self.games
        last_side: i64 = len(self.evaluators) - 1
        while playing:
            playing = [game for game in playing if self._advance(game)]
            for side in range(len(self.evaluators)):
                leaves: list[Leaf] = []
                for game in playing:
                    if min(game.challengers >> game.table.seat & 1, last_side) == side:
                        leaves.append(game.search.leaf)
                if leaves:
                    self.evaluators[side].evaluate(leaves, len(leaves), self.rng)
            for game in playing:
                game.search.absorb()
            self.evaluations += len(playing)
            check_interrupt()
        self.luck.flush()
        self.evaluations += self.luck.evaluations
        for game in self.games:
            self._finish(game)

    def _advance(self, game: _Playing) -> bool:
        """Plays on until a leaf needs evaluating. False once the game is over."""
        table, search, is_match = game.table, game.search, len(self.evaluators) > 1
        while not game.is_searching or not search.find_leaf():
            if game.is_searching:
                if not is_match:
                    self._note(game)
                game.reserves[table.seat] += i64(moves.RESERVE <= search.chosen() < moves.BUY)
                table.apply_unchecked(search.chosen())
                game.is_searching = False
            actor = table.actor()
            if actor == OVER or table.round > _LAST_ROUND:
                return False
            if actor == CHANCE:
                deal = table.random_move(game.deals)
                if game.examples.count:
                    self._note_forecast(game)
                    self.luck.weigh(table, deal, game.examples.last())
                table.apply_unchecked(deal)
                continue
            searcher = bits.lowest(game.challengers) if game.challengers else actor
            unsearched = self.evaluators[0].unsearched_move(table, searcher, self.rng)
            if unsearched != NO_MOVE:
                table.apply_unchecked(unsearched)
            else:
                search.begin(table, self.simulations, self.noise)
                game.is_searching = search.tree.allowed.count > 1
                if not game.is_searching:
                    table.apply_unchecked(search.tree.allowed.items[0])
        return True

    def _new_example(self, game: _Playing, table: Splendor) -> i64:
        examples = self.examples
        # Any seat's search may come upon this table.
        self.encoder.encode(table, self.row, 0, self.rng.below(table.players))
        examples.words = extend(examples.words, self.row)
        examples.policies = extend(examples.policies, self.no_policy)
        for _seat in range(i64(MAX_SEATS)):
            examples.values = append(examples.values, _UNSEARCHED)
        game.examples.add(examples.count)
        game.seatings.add(self.encoder.seats.seats)
        examples.count += 1
        return examples.count - 1

    def _note(self, game: _Playing) -> None:
        examples, search, table = self.examples, game.search, game.table
        example = self._new_example(game, table)
        self.places.count = 0
        self.encoder.list_logits(table, search.tree.allowed, self.places)
        search.improve_policy()
        for index in range(self.places.count):
            at = example * self.encoder.logits + self.places.items[index]
            examples.policies[at] = max(0.0, examples.policies[at]) + search.policy[index]
        # Of several rivals, the search has seen none clearly.
        for place in range(i64(2) if table.players == 2 else i64(1)):
            seat = self.encoder.seats.seat(place)
            examples.values[example * MAX_SEATS + place] = search.value_to(seat)

    def _note_forecast(self, game: _Playing) -> None:
        """An example on the table before its refill. With one move, it teaches no policy."""
        if self.rng.below(2):
            return
        table = game.table.clone()
        if self.evaluators[0].skip_deal(table) and table.actor() != OVER:
            example = self._new_example(game, table)
            self.examples.policies[example * self.encoder.logits] = 1.0

    def _finish(self, game: _Playing) -> None:
        """Turns the searches' values into TD(λ) targets, from the result backwards."""
        table, values, target = game.table, self.examples.values, self.outcome
        lambda_ = _LAMBDA if table.players == 2 else _LAMBDA_FOR_OWN_SEARCHES
        value_finished(table, target, MARGIN_SHARE)
        for step in range(game.examples.count - 1, -1, -1):
            for place in range(table.players):
                seat = byte_in(game.seatings.items[step], place)
                at = game.examples.items[step] * MAX_SEATS + place
                target[seat] -= self.luck.gain(game.examples.items[step], seat)
                if values[at] != _UNSEARCHED:
                    target[seat] = td_lambda(target[seat], values[at], lambda_)
                values[at] = target[seat]
