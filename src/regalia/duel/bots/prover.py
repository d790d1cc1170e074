"""Proves wins by exhaustive search: against any defence, any deal and any hidden card.

A turn here lasts until the rival moves, so extra turns are free. The hero, for whom the win is
proved, counts on no card that has yet to be dealt, and on no line of tokens from the bag. The
rival may buy any card that could be dealt, and after a replenish may take any three tokens. So a
proof always holds, though a rare win that needs every deal to help is not found.
"""

from time import perf_counter
from typing import Final, final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import mix
from regalia.duel.bots.outlook import KINDS, PLACES, best_royal, earns_royal, would_win
from regalia.duel.rules import legal, turn
from regalia.duel.rules.pieces import cards
from regalia.duel.rules.pieces.cards import BONUS, CROWNS, FIRST, POINTS
from regalia.duel.rules.pieces.grid import ALL_CELLS, LINE_CELLS, LONGEST_LINE
from regalia.duel.rules.play import moves, phases
from regalia.duel.rules.play.ending import has_won
from regalia.duel.rules.play.table import LEVEL_OF_SLOT, PRIVILEGES, SLOTS
from regalia.duel.rules.state import Duel
from regalia.jewels import gems
from regalia.jewels.holder import NO_CARD, UNKNOWN
from regalia.search.evaluator import NO_MOVE
from regalia.search.key_index import NOT_FOUND, KeyIndex

_NODES_A_CLOCK_READ: Final = 512
# Besides the engine's moves, the rival has two kinds of imagined ones. One takes any cells, and
# the other buys a card that could be dealt to an empty slot.
_TAKE_ANY: Final = 1 << 40
_BUY_UNDEALT: Final = 1 << 41


def has_goal_in_reach(table: Duel, seat: i64, turns: i64) -> bool:
    """Whether the seat would win with all the cards that so many turns could bring within reach."""
    player = table.seats[seat]
    spare = player.privileges + (LONGEST_LINE + PRIVILEGES) * (turns - 1)
    # A purchase that brings an extra turn may bring more cards within reach than can be foreseen.
    has_extra_turn = table.has_extra_turn and table.seat == seat
    points = crowns = jokers = i64(0)
    colours = player.colour_points
    for place in range(i64(PLACES)):
        card = table.pyramid[place] if place < SLOTS else player.reserved[place - SLOTS]
        if card == NO_CARD or card >= UNKNOWN or player.shortfall(card) > spare:
            continue
        points, crowns = points + POINTS[card], crowns + CROWNS[card]
        jokers += bits.when(BONUS[card] == cards.JOKER, POINTS[card])
        colours += bits.when(BONUS[card] < gems.COLOURS, POINTS[card] * gems.one(BONUS[card]))
        has_extra_turn = has_extra_turn or cards.ABILITY[card] == cards.EXTRA_TURN
    royals = 2 * best_royal(table)
    if would_win(player, points, crowns, gems.greatest(colours) + jokers, royals):
        return True
    return (has_extra_turn or earns_royal(player, crowns)) and player.progress() >= 8


@final
class Prover:
    def __init__(self, table: Duel, max_nodes: i64, deadline: float) -> None:
        self.hero = table.seat
        self.max_nodes = max_nodes
        self.deadline = deadline
        self.nodes: i64 = 0
        # Once it has run out of nodes or time, "no" means only "not proved".
        self.gave_up = False
        self._tables = [table.clone()]
        self._choices = [IntList()]
        # Killer moves: by depth, the one that last settled a line often settles the next.
        self._killers = IntList()
        self._killers.add(NO_MOVE)
        self._known = KeyIndex()

    def winning_move(self, allowed: IntList, most_turns: i64) -> i64:
        """A move of the quickest forced win, or NO_MOVE. It takes no needless optional step."""
        table = self._tables[0]
        for turns in range(1, most_turns + 1):
            if table.phase == phases.ACTING and not has_goal_in_reach(table, self.hero, turns):
                continue
            for is_optional in range(i64(2)):
                for index in range(allowed.count):
                    move = allowed.items[index]
                    if _is_optional(move) == bool(is_optional) and self.wins_by(move, turns):
                        return move
        return NO_MOVE

    def wins_by(self, move: i64, turns: i64) -> bool:
        """Whether the mover's move forces a win within so many turns, this one included."""
        return _is_sure(self._tables[0], move) and self._wins_after(0, move, turns, 0)

    def is_won_for(self, seat: i64, turns: i64) -> bool:
        """Whether that seat, which need not be the mover, can force a win from here."""
        self.hero = seat
        self._known.clear()
        table = self._tables[0]
        if table.phase == phases.LAYING_CARDS or table.phase == phases.LAYING_TOKENS:
            return False
        return self._wins_after(0, NO_MOVE, turns, 0)

    def _wins_after(self, depth: i64, move: i64, turns: i64, shuffled: i64) -> bool:
        """`shuffled` is the cells whose tokens could lie in another order."""
        self.nodes += 1
        is_late = self.nodes % _NODES_A_CLOCK_READ == 0 and perf_counter() > self.deadline
        self.gave_up = self.gave_up or is_late or self.nodes > self.max_nodes
        if self.gave_up:
            return False
        if depth + 1 == len(self._tables):
            self._tables.append(self._tables[0].clone())
            self._choices.append(IntList())
            self._killers.add(NO_MOVE)
        before, table = self._tables[depth], self._tables[depth + 1]
        table.copy_from(before)
        shuffled = _play(table, move, shuffled)
        if table.phase == phases.FINISHED:
            return has_won(table, self.hero)
        turns -= i64(before.seat == self.hero and table.seat != self.hero)
        return turns > 0 and self._wins(depth + 1, turns, shuffled)

    def _wins(self, depth: i64, turns: i64, shuffled: i64) -> bool:
        table = self._tables[depth]
        is_hero = table.seat == self.hero
        is_acting = table.phase == phases.ACTING
        # With `hoarding_loses` a game can also be won by the rival's fault, which is not sought.
        if is_acting and not has_goal_in_reach(table, self.hero, turns + i64(not is_hero)):
            return False
        key = mix(table.fingerprint(), shuffled << 4 | turns)
        found = self._known.find(key)
        if found != NOT_FOUND:
            return found == 1
        choices = self._choices[depth]
        table.list_moves(choices)
        if is_hero:
            _keep_heros_moves(table, choices, turns, shuffled)
        elif is_acting:
            _add_imagined_moves(table, choices, shuffled)
        killer = choices.find(self._killers.items[depth])
        if killer > 0:
            choices.items[0], choices.items[killer] = choices.items[killer], choices.items[0]
        wins = not is_hero
        for index in range(choices.count):
            if self._wins_after(depth, choices.items[index], turns, shuffled) == is_hero:
                self._killers.items[depth], wins = choices.items[index], is_hero
                break
        self._known.enter(key, i64(wins))
        return wins


def _is_optional(move: i64) -> bool:
    verb = moves.VERB[move]
    return verb == moves.PRIVILEGE or verb == moves.REPLENISH or verb == moves.KEEP


def _is_sure(table: Duel, move: i64) -> bool:
    """False for the purchase of a card that the mover's own unknown card only might be."""
    return moves.VERB[move] != moves.BUY or not table.is_unseen(moves.SUBJECT[move])


def _play(table: Duel, move: i64, shuffled: i64) -> i64:
    """Plays on to the next decision, and returns the cells that are shuffled then."""
    if move >= _BUY_UNDEALT:
        slot, card = move >> 8 & 0xFF, move & 0xFF
        table.lay(slot, card)
        table.remove_from_deck(card)
        turn.apply(table, moves.on_card(moves.BUY, card))
    elif move >= _TAKE_ANY:
        turn.take(table, table.player(), move & ALL_CELLS)
        shuffled = ALL_CELLS
    elif move != NO_MOVE:
        turn.apply(table, move)
    while table.phase == phases.REPLENISHING:
        shuffled |= bits.only(table.board.next_gap())
        turn.apply(table, moves.DEAL_TOKEN + bits.lowest_of_32(legal.choices_of(table)))
    turn.skip_deal(table)
    return shuffled


def _keep_heros_moves(table: Duel, choices: IntList, turns: i64, shuffled: i64) -> None:
    """Drops the moves that count on luck, and those of a last turn that cannot help."""
    count, choices.count = choices.count, 0
    for index in range(count):
        move = choices.items[index]
        verb, subject = moves.VERB[move], moves.SUBJECT[move]
        is_kept = _is_sure(table, move)
        if verb == moves.TAKE:
            is_kept = turns > 1 and not LINE_CELLS[subject] & shuffled
        elif verb == moves.GOLD:
            is_kept = turns > 1
        elif verb == moves.RESERVE_DECK:
            is_kept = not table.slots_to_fill()
        elif verb == moves.PRIVILEGE and turns == 1:
            # In the last turn only a token's kind matters, and not where it lay.
            alike = table.board.cells_with(table.board.kind_at(subject))
            is_kept = subject == bits.lowest_of_32(alike)
        if is_kept:
            choices.add(move)


def _add_imagined_moves(table: Duel, choices: IntList, shuffled: i64) -> None:
    slots = table.slots_to_fill()
    while slots:
        slot = bits.lowest_of_32(slots)
        slots = bits.without_lowest(slots)
        deck = LEVEL_OF_SLOT[slot]
        for card in range(FIRST[deck], FIRST[deck + 1]):
            if table.is_unseen(card) and table.player().can_buy(card):
                choices.add(_BUY_UNDEALT | slot << 8 | card)
    if shuffled:
        _add_any_takes(table, choices, 0, 0)


def _add_any_takes(table: Duel, choices: IntList, taken: i64, first_kind: i64) -> None:
    """Adds each way to take more tokens, of that kind and later ones, from any cells."""
    for kind in range(first_kind, KINDS):
        cells = table.board.cells_with(kind) & ~taken
        if cells and kind != gems.GOLD:
            more = taken | cells & -cells
            choices.add(_TAKE_ANY | more)
            if bits.size(more) < LONGEST_LINE:
                _add_any_takes(table, choices, more, kind)
