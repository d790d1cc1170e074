"""Evaluates leaves with an outside network, which sees what an environment would show it."""

from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.bots.playouts import sample_move
from regalia.citadels.learning.observation import CitadelsObserver
from regalia.citadels.rules.play.state import Citadels
from regalia.core.intlist import IntList
from regalia.core.observer import Observer
from regalia.core.rng import Rng, mix
from regalia.core.state import CHANCE, State
from regalia.search.evaluator import Evaluator, Leaf, value_finished
from regalia.search.parameters import SearchParameters
from regalia.search.rows import Rows


def _read_values(answer: vec[float], row: i64, leaf: Leaf) -> None:
    players = leaf.state.players
    for seat in range(players):
        leaf.values[seat] = answer[row * players + seat]


def _read_logits(answer: vec[float], start: i64, leaf: Leaf) -> i64:
    """Returns where the next row's logits start."""
    logits = leaf.logits
    for index in range(leaf.moves.count):
        logits[index] = answer[start + index]
    return start + leaf.moves.count


@final
class LeafEvaluator(Evaluator):
    """Asks the network once about each leaf. Every seat's moves branch the tree."""

    def __init__(
        self, network: Any, observer: Observer, actions: i64, parameters: SearchParameters
    ) -> None:
        super().__init__(parameters)
        self.network = network
        self.observer = observer
        self.rows = Rows(observer.words, actions, len(observer.notes))

    def evaluate(self, leaves: list[Leaf], count: i64, rng: Rng) -> None:
        rows = self.rows
        rows.clear()
        for index in range(count):
            rows.add(self.observer, leaves[index].state)
            rows.ask(leaves[index].moves)
        answer: vec[float] = self.network.answer(rows)
        start = count * rows.players
        for index in range(count):
            _read_values(answer, index, leaves[index])
            start = _read_logits(answer, start, leaves[index])


@final
class _Playout:
    def __init__(self, leaf: Leaf, table: Citadels) -> None:
        self.leaf = leaf
        self.table = table.clone()
        self.observer = CitadelsObserver(table)
        self.legal = IntList()
        self.deals = Rng(0)
        self.noise = Rng(0)

    def sample(self, logits: vec[float], start: i64) -> i64:
        return sample_move(self.table, self.legal, logits, start, self.leaf.seed, self.noise)


@final
class PlayoutEvaluator(Evaluator):
    """For Citadels, where rivals that branched the tree would act on the searcher's secrets.

    All seats follow the network's policy up to the searcher's first decision of the next round,
    and the network values that.
    """

    def __init__(
        self,
        network: Any,
        observer: Observer,
        actions: i64,
        parameters: SearchParameters,
        root: State,
    ) -> None:
        super().__init__(parameters)
        assert isinstance(root, Citadels)
        self.network = network
        self.observer = observer
        self.rows = Rows(observer.words, actions, root.players)
        self.round = root.round
        self.searcher = root.actor()
        self.playouts: list[_Playout] = []

    def is_horizon(self, state: State, searcher: i64) -> bool:
        assert isinstance(state, Citadels)
        return state.actor() != searcher or state.round > self.round

    def evaluate(self, leaves: list[Leaf], count: i64, rng: Rng) -> None:
        self.fill_logits(leaves, count, rng)
        running, rows = self.playouts[:count], self.rows
        while True:
            running = [playout for playout in running if self._reach_question(playout)]
            if not running:
                return
            rows.clear()
            for playout in running:
                rows.add(playout.observer, playout.table)
                rows.ask(playout.legal)
            answer: vec[float] = self.network.answer(rows)
            start = rows.count * rows.players
            going_on: list[_Playout] = []
            for row in range(rows.count):
                playout = running[row]
                if self._is_to_be_valued(playout.table):
                    _read_values(answer, row, playout.leaf)
                else:
                    playout.table.apply_unchecked(playout.sample(answer, start))
                    going_on.append(playout)
                start += playout.legal.count
            running = going_on

    def fill_logits(self, leaves: list[Leaf], count: i64, rng: Rng) -> None:
        rows = self.rows
        rows.clear()
        for index in range(count):
            playout = self._begin(index, leaves[index])
            if leaves[index].moves.count:
                rows.add(playout.observer, playout.table)
                rows.ask(leaves[index].moves)
        if rows.count:
            answer: vec[float] = self.network.answer(rows)
            start = rows.count * rows.players
            for index in range(count):
                start = _read_logits(answer, start, leaves[index])

    def _begin(self, index: i64, leaf: Leaf) -> _Playout:
        table = leaf.state
        assert isinstance(table, Citadels)
        if index == len(self.playouts):
            self.playouts.append(_Playout(leaf, table))
        playout = self.playouts[index]
        playout.leaf = leaf
        playout.table.copy_from(table)
        playout.deals.state = mix(leaf.seed, 1)
        playout.observer.imagine_notes(self.observer, self.searcher, table)
        playout.observer.note(table)
        return playout

    def _is_to_be_valued(self, table: Citadels) -> bool:
        return table.round > self.round and (table.actor() == self.searcher or self.searcher < 0)

    def _reach_question(self, playout: _Playout) -> bool:
        """Plays the deals and the forced moves. False if that ends the game."""
        table = playout.table
        while not table.is_over:
            if table.actor() == CHANCE:
                table.apply_unchecked(table.random_move(playout.deals))
                continue
            playout.observer.note(table)
            table.list_moves(playout.legal)
            if playout.legal.count > 1 or self._is_to_be_valued(table):
                return True
            table.apply_unchecked(playout.legal.items[0])
        value_finished(table, playout.leaf.values, self.parameters.margin_share)
        return False
