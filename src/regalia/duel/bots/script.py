"""Duel's script: an evaluator made of rules of thumb. Everything is valued in points."""

from typing import Final, final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.duel.bots.hauls import Hauls
from regalia.duel.bots.outlook import (
    ABILITY_WORTH,
    PLACES,
    PRIVILEGE_WORTH,
    TOKEN_WORTH,
    WIN_WORTH,
    Outlook,
)
from regalia.duel.rules.pieces.cards import BONUS, COST, POINTS, ROYAL_ABILITY, ROYAL_POINTS
from regalia.duel.rules.pieces.grid import LINE_CELLS
from regalia.duel.rules.play import moves, phases
from regalia.duel.rules.play.player import victory
from regalia.duel.rules.play.table import PRIVILEGES, SLOTS, Table
from regalia.duel.rules.state import Duel
from regalia.jewels import gems
from regalia.jewels.holder import NO_CARD
from regalia.search.evaluator import NO_MOVE, Evaluator, Leaf, softmax
from regalia.search.parameters import SearchParameters

_SHARPNESS: Final = 4.0
_TURN: Final = 0.5
# A purchase counts for this much more, since tokens in hand win nothing.
_EAGERNESS: Final = 0.3
# What the rival could take or buy next counts for this share of its worth.
_SPITE: Final = 0.2
_GOLD_WORTH: Final = 0.35
_RESERVED_PLACE: Final = 0.2
# What the best line of a board that was just filled is usually worth.
_FRESH_LINE: Final = 0.7


@final
class Study:
    """The table as its mover sees it. The script and the network both start from this."""

    def __init__(self) -> None:
        self.own, self.rival, self.hauls = Outlook(), Outlook(), Hauls()

    def follow(self, table: Table) -> None:
        self.own.study(table, table.player(), True)
        self.rival.study(table, table.rival(), False)
        self.hauls.study(table.board, self.own, self.rival)

    def obvious_move(self, table: Table) -> i64:
        """The move at a decision that is not worth a search, or NO_MOVE."""
        if table.phase == phases.PAYING:
            return moves.PAY
        if table.phase != phases.TAKING_GEM:
            return NO_MOVE
        self.follow(table)
        return moves.on_cell(moves.GEM, self.hauls.best_cell(BONUS[table.effect], False))


@final
class DuelScript(Evaluator):
    def __init__(self) -> None:
        super().__init__(SearchParameters())
        self.study = Study()

    def reads_hidden(self, legal: IntList) -> bool:
        return False

    def unsearched_move(self, state: State, searcher: i64, rng: Rng) -> i64:
        assert isinstance(state, Duel)
        return self.study.obvious_move(state)

    def evaluate(self, leaves: list[Leaf]) -> None:
        study = self.study
        for leaf in leaves:
            table = leaf.state
            assert isinstance(table, Duel)
            study.follow(table)
            for index in range(leaf.moves.count):
                leaf.logits[index] = _SHARPNESS * self._rate(table, leaf.moves.items[index])
            turn = _TURN + 0.3 * study.own.best_prospect if table.phase == phases.ACTING else 0.0
            leaf.values[table.seat] = 0.35 * (study.own.worth + turn)
            leaf.values[1 - table.seat] = 0.35 * study.rival.worth
            softmax(leaf.values, 2)

    def _rate(self, table: Table, move: i64) -> float:
        verb, subject, own = moves.VERB[move], moves.SUBJECT[move], self.study.own
        if verb == moves.TAKE:
            return self._rate_line(subject)
        if verb == moves.BUY:
            return self._rate_purchase(own.place_of(subject))
        if verb == moves.PRIVILEGE:
            return self._rate_privilege(table, subject)
        if verb == moves.REPLENISH:
            return self._rate_replenishing(table)
        if verb == moves.GOLD:
            return self._rate_gold()
        if verb == moves.RESERVE:
            return self._rate_reserving(own.place_of(subject))
        if verb == moves.RETURN:
            return -2.0 if subject == gems.GOLD else -_need(own, subject)
        if verb == moves.STEAL:
            return own.desire(subject) + _need(self.study.rival, subject)
        if verb == moves.GEM:
            return -self.study.hauls.rivals.left_without(bits.only(subject))
        if verb == moves.COPY:
            return self._rate_colour(table.effect, subject)
        if verb == moves.ROYAL:
            points = ROYAL_POINTS[subject]
            wins = WIN_WORTH if victory(own.player.points + points, 0, 0) else 0.0
            return wins + 0.6 * float(points) + ABILITY_WORTH[ROYAL_ABILITY[subject]]
        return -1.0 if verb == moves.KEEP else 0.0

    def _rate_line(self, line: i64) -> float:
        own, hauls = self.study.own, self.study.hauls
        haul = hauls.of_line[line]
        tokens, opened = hauls.tokens[haul], 0.0
        for place in range(i64(PLACES)):
            if 0 < own.short[place] <= gems.total(tokens) and not own.short_with(place, tokens):
                opened = max(opened, own.profit(place))
        excess = max(0, gems.total(tokens) - own.player.room())
        spoilt = hauls.rivals.left_without(0) - hauls.rivals.left_without(LINE_CELLS[line])
        return hauls.worths[haul] + 0.12 * opened - TOKEN_WORTH * float(excess) + _SPITE * spoilt

    def _threat(self, place: i64) -> float:
        """What the rival would lose with that place's card."""
        rival = self.study.rival
        if place >= SLOTS:
            return 0.0
        on_board, privileges = self.study.hauls.on_board, rival.player.privileges
        if bits.has(rival.winning, place) and rival.is_within_privileges(
            place, on_board, privileges
        ):
            return 0.5 * WIN_WORTH
        return _SPITE * rival.prospects[place]

    def _rate_purchase(self, place: i64) -> float:
        own = self.study.own
        if own.cards[place] == NO_CARD:
            return 0.0
        gold = max(0, own.player.shortfall(own.cards[place]) + gems.gold(own.player.tokens))
        freed = _RESERVED_PLACE if place >= SLOTS else 0.0
        return _EAGERNESS + own.profit(place) + self._threat(place) + freed - 0.1 * float(gold)

    def _rate_privilege(self, table: Table, cell: i64) -> float:
        own, hauls, kind = self.study.own, self.study.hauls, table.board.kind_at(cell)
        privileges = own.player.privileges
        # With all three in hand a further one would be lost, and a pearl is always worth having.
        is_spare = (privileges == PRIVILEGES or kind == gems.PEARL) and own.player.room() > 3
        kept = hauls.own.left_without(bits.only(cell))
        best = kept + own.desire(kind) - (0.0 if is_spare else 2.5 * PRIVILEGE_WORTH)
        for place in range(i64(PLACES)):
            short = own.short[place]
            if not short or not own.is_within_privileges(place, hauls.on_board, privileges):
                continue
            if own.short_with(place, gems.one(kind)) < short:
                spent = PRIVILEGE_WORTH * float(short)
                best = max(best, self._rate_purchase(place) - spent + 0.01 * kept)
        return best

    def _rate_replenishing(self, table: Table) -> float:
        fullness = float(min(10, gems.total(table.bag + self.study.hauls.on_board))) / 10.0
        excess = max(0, 3 - self.study.own.player.room())
        return _FRESH_LINE * fullness - PRIVILEGE_WORTH - TOKEN_WORTH * float(excess)

    def _rate_gold(self) -> float:
        best, player = 0.0, self.study.own.player
        for place in range(i64(SLOTS)):
            best = max(best, self._rate_reserving(place))
        gold = _GOLD_WORTH if player.room() > 0 else _GOLD_WORTH - TOKEN_WORTH
        return gold + best - _RESERVED_PLACE * float(1 + player.reserved_count)

    def _rate_reserving(self, place: i64) -> float:
        own = self.study.own
        return 0.3 * own.prospects[place] + 0.02 * own.gains[place] + self._threat(place)

    def _rate_colour(self, joker: i64, colour: i64) -> float:
        own = self.study.own
        points = gems.count(own.player.colour_points, colour)
        if victory(0, 0, points + POINTS[joker]):
            return WIN_WORTH
        return own.desire(colour) + 0.05 * float(points * POINTS[joker])


def _need(outlook: Outlook, kind: i64) -> float:
    """How much the player's prospects would suffer from losing one token of that kind."""
    need, held = 0.0, gems.count(outlook.player.wealth(), kind)
    for place in range(i64(PLACES)):
        card = outlook.cards[place]
        if card != NO_CARD and gems.count(COST[card], kind) >= held:
            need = max(need, outlook.prospects[place])
    return min(need, 6.0) / 3.0 + (TOKEN_WORTH if kind == gems.PEARL else 0.0)
