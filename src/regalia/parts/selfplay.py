"""Self-play of many games at once. Each game's search gives one leaf to a shared batch."""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import CHANCE, MAX_PLAYERS, OVER, Belief, State
from regalia.parts.luck import Luck
from regalia.parts.targets import td_lambda
from regalia.search.evaluator import NO_MOVE, NO_SEARCHER, VALUE_OUTPUTS, Evaluator, value_finished
from regalia.search.networks.words import byte_in
from regalia.search.parameters import MARGIN_SHARE
from regalia.search.root_policies import Gumbel
from regalia.search.tree import Tree
from regalia.search.tree_search import TreeSearch, finish_step

_LAMBDA: Final = 0.8
# Quick searches estimate less well, so with them a target leans more on what came later.
_UNEVEN_LAMBDA: Final = 0.88
ILLEGAL: Final = -1.0
NO_TARGET: Final = -9.0
# With uneven searches, one move in so many has the full search, and the others this much less.
_MOVES_A_FULL_SEARCH: Final = 4
_QUICK_SEARCH_DIVISOR: Final = 8
# One game in so many opens with some random moves, so that self-play meets varied positions.
_GAMES_AN_ODD_START: Final = 3
_FEWEST_ODD_MOVES: Final = 2
_MOST_ODD_MOVES: Final = 10
# Two players leave two seats' outputs free. They learn the mover's final lead and the rounds to
# come, scaled to about the size of 1.
_LEAD: Final = 2
_ROUNDS_LEFT: Final = 3
_AUXILIARY_SCALE: Final = 0.1
_USUAL_ROUNDS_LEFT: Final = 15


class Scribe:
    """Writes one game's positions and moves as its network reads them."""

    def __init__(self, row_words: i64, logits: i64, last_round: i64) -> None:
        self.row_words = row_words
        self.logits = logits
        # An untrained network would play for ever, so its games are scored as they stand here.
        self.last_round = last_round

    def encode(self, state: State, row: vec[i64], searcher: i64) -> i64:
        """Fills the row. It returns the seats in the order of the values, a byte for each."""
        raise NotImplementedError

    def list_logits(self, state: State, legal: IntList, out: IntList) -> None:
        """Adds each move's place among the logits, for the state that was last encoded."""
        raise NotImplementedError

    def round_of(self, state: State) -> i64:
        raise NotImplementedError

    def row_of(self, state: State) -> vec[i64]:
        """For interpreted code, which would leak a `vec` that it passed to `encode`."""
        row = vec[i64]([0] * self.row_words)
        self.encode(state, row, NO_SEARCHER)
        return row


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
    def __init__(self, table: State, evaluator: Evaluator, seed: i64) -> None:
        self.table = table
        self.deals = Rng(seed)
        self.tree = Tree(Belief(table.clone()), IntList(), evaluator, Rng(seed ^ 0x5DEECE66D))
        self.gumbel = Gumbel()
        self.search = TreeSearch(self.tree, self.gumbel)
        self.is_searching = False
        self.is_full_search = True
        # The random moves still to be played.
        self.odd_moves: i64 = 0
        # The seats that the challenger plays, as a bit set.
        self.challengers: i64 = 0
        # This game's examples, and the order of the seats and the round in each.
        self.examples = IntList()
        self.seatings = IntList()
        self.rounds = IntList()

    def reach_leaf(self) -> bool:
        """Searches until a leaf waits for the network. It returns False once the search is over."""
        while self.search.gather():
            if self.search.waiting_leaves():
                return True
        return False


@final
class SelfPlay:
    """Plays many games in step.

    With two evaluators it is a match, and `challengers` gives the second one's seats. With one that
    has a model of its rivals, `challengers` gives its own seat.
    """

    def __init__(
        self,
        evaluators: list[Evaluator],
        scribe: Scribe,
        tables: list[State],
        challengers: list[int],
        simulations: i64,
        rng: Rng,
    ) -> None:
        self.evaluators = evaluators
        self.simulations = simulations
        self.rng = rng
        self.noise = 1.0 if len(evaluators) == 1 else 0.0
        self.is_uneven = False
        self.games: list[_Playing] = []
        self.examples = Examples()
        self.luck = Luck(evaluators[0], tables[0], rng)
        self.scribe = scribe
        self.places = IntList()
        self.row = vec[i64]([0] * self.scribe.row_words)
        self.no_policy = vec[float]([ILLEGAL] * self.scribe.logits)
        self.outcome = vec[float]([0.0] * MAX_PLAYERS)
        self.evaluations: i64 = 0
        seed: i64 = 0
        for table, seats in zip(tables, challengers, strict=True):
            # A match deals the same cards again as the challenger goes round the table.
            seed = seed if seats > 1 and len(evaluators) > 1 else rng.word() << 24 ^ rng.word()
            self.games.append(_Playing(table, evaluators[0], seed))
            self.games[-1].challengers = seats

    def vary_searches(self) -> None:
        """Turns on uneven searches and odd starts, and with two players auxiliary targets."""
        self.is_uneven = True
        for game in self.games:
            if self.rng.below(_GAMES_AN_ODD_START) == 0:
                choices = _MOST_ODD_MOVES - _FEWEST_ODD_MOVES + 1
                game.odd_moves = _FEWEST_ODD_MOVES + self.rng.below(choices)

    def run(self) -> None:
        playing = self.games
        while playing := [game for game in playing if self._advance(game)]:
            finish_step([game.search for game in playing])
            self.evaluations += len(playing)
        self.luck.flush()
        self.evaluations += self.luck.evaluations
        for game in self.games:
            self._finish(game)
            if self.is_uneven and game.table.players == 2:
                self._note_auxiliary_targets(game)

    def _advance(self, game: _Playing) -> bool:
        """Plays on until a leaf needs evaluating. False once the game is over."""
        table, is_match = game.table, len(self.evaluators) > 1
        while not game.is_searching or not game.reach_leaf():
            if game.is_searching:
                if not is_match:
                    self._note(game)
                table.apply_unchecked(game.gumbel.chosen(game.tree))
                game.is_searching = False
            actor = table.actor()
            if actor == OVER or self.scribe.round_of(table) > self.scribe.last_round:
                return False
            if actor == CHANCE:
                self._deal(game)
                continue
            if game.odd_moves:
                game.odd_moves -= 1
                table.apply_unchecked(table.random_move(self.rng))
                continue
            searcher = bits.lowest(game.challengers) if game.challengers else actor
            unsearched = self.evaluators[0].unsearched_move(table, searcher, self.rng)
            if unsearched != NO_MOVE:
                table.apply_unchecked(unsearched)
            else:
                self._begin_search(game)
                game.is_searching = game.tree.allowed.count > 1
                if not game.is_searching:
                    table.apply_unchecked(game.tree.allowed.items[0])
        return True

    def _deal(self, game: _Playing) -> None:
        if not game.examples.count:
            game.table.deal(game.deals)
            return
        self._note_forecast(game)
        before = game.table.clone()
        game.table.deal(game.deals)
        self.luck.weigh(before, game.table.clone(), game.examples.last())

    def _begin_search(self, game: _Playing) -> None:
        """Starts a full or a quick search.

        This is playout cap randomisation: the policy needs deep searches, and the value many games.
        """
        game.is_full_search = not self.is_uneven or self.rng.below(_MOVES_A_FULL_SEARCH) == 0
        if game.is_full_search:
            game.gumbel.begin(self.simulations, self.noise)
        else:
            game.gumbel.begin(self.simulations // _QUICK_SEARCH_DIVISOR, 0.0)
        table, tree = game.table, game.tree
        is_challenger = len(self.evaluators) > 1 and bits.has(game.challengers, table.actor())
        tree.evaluator = self.evaluators[1 if is_challenger else 0]
        tree.belief.known.copy_from(table)
        tree.belief.is_certain = not tree.belief.known.hide_from(table.actor())
        table.list_moves(tree.allowed)
        tree.restart()

    def _new_example(self, game: _Playing, table: State) -> i64:
        examples = self.examples
        # Any seat's search may reach this table, so it is encoded for a random searcher.
        seats = self.scribe.encode(table, self.row, self.rng.below(table.players))
        examples.words = extend(examples.words, self.row)
        examples.policies = extend(examples.policies, self.no_policy)
        for _seat in range(i64(VALUE_OUTPUTS)):
            examples.values = append(examples.values, NO_TARGET)
        game.examples.add(examples.count)
        game.seatings.add(seats)
        game.rounds.add(self.scribe.round_of(table))
        examples.count += 1
        return examples.count - 1

    def _note(self, game: _Playing) -> None:
        examples, table = self.examples, game.table
        example = self._new_example(game, table)
        if game.is_full_search:
            self._note_policy(game, example)
        else:
            self._teach_no_policy(example)
        # With several rivals, only the mover's value is searched deeply enough to be a target.
        for place in range(i64(2) if table.players == 2 else i64(1)):
            seat = byte_in(game.seatings.last(), place)
            examples.values[example * VALUE_OUTPUTS + place] = game.gumbel.value_to(game.tree, seat)

    def _note_policy(self, game: _Playing, example: i64) -> None:
        policies = self.examples.policies
        self.places.count = 0
        self.scribe.list_logits(game.table, game.tree.allowed, self.places)
        game.gumbel.improve_policy(game.tree)
        for index in range(self.places.count):
            at = example * self.scribe.logits + self.places.items[index]
            policies[at] = max(0.0, policies[at]) + game.gumbel.policy[index]

    def _teach_no_policy(self, example: i64) -> None:
        """Marks a single move as legal, so that the example adds nothing to the policy's loss."""
        self.examples.policies[example * self.scribe.logits] = 1.0

    def _note_forecast(self, game: _Playing) -> None:
        """An example on the table before a deal."""
        if self.rng.below(2):
            return
        table = game.table.clone()
        if self.evaluators[0].skip_deal(table) and table.actor() != OVER:
            self._teach_no_policy(self._new_example(game, table))

    def _note_auxiliary_targets(self, game: _Playing) -> None:
        table, values = game.table, self.examples.values
        for step in range(game.examples.count):
            mover, at = (
                byte_in(game.seatings.items[step], 0),
                game.examples.items[step] * VALUE_OUTPUTS,
            )
            lead = table.progress(mover) - table.progress(1 - mover)
            rounds_left = self.scribe.round_of(table) - game.rounds.items[step]
            values[at + _LEAD] = _AUXILIARY_SCALE * float(lead)
            values[at + _ROUNDS_LEFT] = _AUXILIARY_SCALE * float(rounds_left - _USUAL_ROUNDS_LEFT)

    def _finish(self, game: _Playing) -> None:
        """Turns the searches' values into TD(λ) targets, from the result backwards."""
        table, values, target = game.table, self.examples.values, self.outcome
        lambda_ = _UNEVEN_LAMBDA if self.is_uneven else _LAMBDA
        # At a larger table a seat's target takes in only its own searches, so each counts for more.
        lambda_ *= 1.0 if table.players == 2 else lambda_
        value_finished(table, target, MARGIN_SHARE)
        for step in range(game.examples.count - 1, -1, -1):
            for place in range(table.players):
                seat = byte_in(game.seatings.items[step], place)
                at = game.examples.items[step] * VALUE_OUTPUTS + place
                target[seat] -= self.luck.gain(game.examples.items[step], seat)
                if values[at] != NO_TARGET:
                    target[seat] = td_lambda(target[seat], values[at], lambda_)
                values[at] = target[seat]
