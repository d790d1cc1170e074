"""Many Splendor games at once, each giving one leaf to a shared batch."""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from regalia.bots.evaluator import MARGIN_SHARE, Leaf, judge_finished
from regalia.bots.splendor.features import LOGITS, MAX_SEATS
from regalia.bots.splendor.learned import LearnedJudge
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.signals import check_interrupt
from regalia.core.state import CHANCE, MAX_PLAYERS, OVER
from regalia.splendor import moves
from regalia.splendor.state import PAYING, Splendor
from regalia.training.splendor.gumbel import GumbelSearch
from regalia.training.splendor.luck import Luck

_LAMBDA: Final = 0.8
# An untrained network would play for ever, so its games are scored as they stand here.
_LAST_ROUND: Final = 45
ILLEGAL: Final = -1.0
_UNSEARCHED: Final = -9.0


@final
class Lessons:
    """For each position: its features, the improved policy, and the shares from the mover on."""

    def __init__(self) -> None:
        self.words = vec[i64]()
        self.policies = vec[float]()
        self.values = vec[float]()
        self.count: i64 = 0


@final
class _Playing:
    def __init__(self, table: Splendor, judge: LearnedJudge, seed: i64) -> None:
        self.table = table
        self.deals = Rng(seed)
        self.search = GumbelSearch(table, judge, Rng(seed ^ 0x5DEECE66D))
        self.is_searching = False
        # Who judges for each seat, as a bit set of the challenger's.
        self.challengers: i64 = 0
        # This game's lessons, and who moved in each.
        self.lessons = IntList()
        self.movers = IntList()
        self.reserves = vec[i64]([0] * table.players)


@final
class SelfPlay:
    """With two judges it is a match: each game gives the second one seat, in rotation."""

    def __init__(
        self, judges: list[LearnedJudge], tables: list[Splendor], simulations: i64, rng: Rng
    ) -> None:
        self.judges = judges
        self.simulations = simulations
        self.rng = rng
        self.noise = 1.0 if len(judges) == 1 else 0.0
        self.games: list[_Playing] = []
        self.lessons = Lessons()
        self.luck = Luck(judges[0], tables[0], rng)
        self.encoder = judges[0].encoder
        self.places = IntList()
        self.row = vec[i64]([0] * self.encoder.row_words)
        self.no_policy = vec[float]([ILLEGAL] * LOGITS)
        self.outcome = vec[float]([0.0] * MAX_PLAYERS)
        self.evaluations: i64 = 0
        self.challenger_wins = 0.0
        seed: i64 = 0
        for table in tables:
            seat = len(self.games) % table.players if len(judges) > 1 else 0
            seed = seed if seat else rng.word() << 24 ^ rng.word()
            self.games.append(_Playing(table, judges[0], seed))
            self.games[-1].challengers = bits.only(seat) if len(judges) > 1 else 0

    def run(self) -> None:
        playing = self.games
        while playing:
            playing = [game for game in playing if self._advance(game)]
            for side in range(len(self.judges)):
                leaves: list[Leaf] = []
                for game in playing:
                    if game.challengers >> game.table.seat & 1 == side:
                        leaves.append(game.search.leaf)
                if leaves:
                    self.judges[side].evaluate(leaves, len(leaves), self.rng)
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
        table, search, is_match = game.table, game.search, len(self.judges) > 1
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
                if game.lessons.count:
                    self._note_forecast(game)
                    self.luck.weigh(table, deal, game.lessons.last())
                table.apply_unchecked(deal)
            elif table.phase == PAYING:
                table.apply_unchecked(moves.PAY)
            else:
                search.begin(table, self.simulations, self.noise)
                game.is_searching = search.tree.allowed.count > 1
                if not game.is_searching:
                    table.apply_unchecked(search.tree.allowed.items[0])
        return True

    def _new_lesson(self, game: _Playing, table: Splendor, value: float) -> i64:
        lessons = self.lessons
        self.encoder.encode(table, self.row, 0)
        lessons.words = extend(lessons.words, self.row)
        lessons.policies = extend(lessons.policies, self.no_policy)
        for _seat in range(i64(MAX_SEATS)):
            lessons.values = append(lessons.values, value)
        game.lessons.add(lessons.count)
        game.movers.add(table.seat)
        lessons.count += 1
        return lessons.count - 1

    def _note(self, game: _Playing) -> None:
        lessons, search, table = self.lessons, game.search, game.table
        lesson = self._new_lesson(game, table, 0.0)
        self.places.count = 0
        self.encoder.list_logits(table, search.tree.allowed, self.places)
        search.improve_policy()
        for index in range(self.places.count):
            at = lesson * LOGITS + self.places.items[index]
            lessons.policies[at] = max(0.0, lessons.policies[at]) + search.policy[index]
        for offset in range(table.players):
            seat = (table.seat + offset) % table.players
            lessons.values[lesson * MAX_SEATS + offset] = search.value_to(seat)

    def _note_forecast(self, game: _Playing) -> None:
        """A lesson on the table before its refill. With one move, it teaches no policy."""
        if self.rng.below(2):
            return
        table = game.table.clone()
        if self.judges[0].put_off_deal(table) and table.actor() != OVER:
            lesson = self._new_lesson(game, table, _UNSEARCHED)
            self.lessons.policies[lesson * LOGITS] = 1.0

    def _finish(self, game: _Playing) -> None:
        """Turns the searches' values into TD(λ) targets, from the result backwards."""
        table, values, target = game.table, self.lessons.values, self.outcome
        winners = table.winners()
        if winners & game.challengers:
            self.challenger_wins += 1.0 / float(bits.size(winners))
        judge_finished(table, target, MARGIN_SHARE)
        for step in range(game.lessons.count - 1, -1, -1):
            for offset in range(table.players):
                seat = (game.movers.items[step] + offset) % table.players
                at = game.lessons.items[step] * MAX_SEATS + offset
                target[seat] -= self.luck.gain(game.lessons.items[step], seat)
                if values[at] != _UNSEARCHED:
                    target[seat] = _LAMBDA * target[seat] + (1.0 - _LAMBDA) * values[at]
                values[at] = target[seat]
