"""Which moves are legal. They are found as bit sets, from which a random one is quickly drawn."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.duel.rules.pieces.cards import BONUS, COST, FIRST
from regalia.duel.rules.pieces.grid import CELLS, LINES, STEPS, STRIDE
from regalia.duel.rules.play import moves, phases
from regalia.duel.rules.play.player import Player
from regalia.duel.rules.play.table import LEVEL_OF_SLOT, SLOTS, Table
from regalia.jewels import gems, paying

# The choices at the start of a turn fill six words, each of which holds two sets. The first has the
# single cells to take and the cells for a privilege. The next four have the first cells of the
# lines of two and of three in one direction. The last has the gold cells and the purchases.
_WORD: Final = 64
_UPPER: Final = 32
_LAST_WORD: Final = 5
# No cell has these two numbers, so in the first word they stand for replenishing and passing.
_REPLENISH: Final = 30
_PASS: Final = 31
# While paying, gold cannot be kept, so its bit stands for `pay`.
_PAY: Final = gems.GOLD


def _moves_by_bit() -> vec[i64]:
    found = [0] * (_WORD * (_LAST_WORD + 1))
    for number, line in enumerate(LINES):
        word = STEPS.index(line[1] - line[0]) + 1 if len(line) > 1 else 0
        found[word * _WORD + _UPPER * (len(line) == 3) + line[0]] = moves.TAKE + number
    for cell in CELLS:
        found[_UPPER + cell] = moves.on_cell(moves.PRIVILEGE, cell)
        found[_LAST_WORD * _WORD + cell] = moves.on_cell(moves.GOLD, cell)
    found[_REPLENISH], found[_PASS] = moves.REPLENISH, moves.PASS
    return vec[i64](found)


_MOVE_BY_BIT: Final = _moves_by_bit()


def list_moves(table: Table, out: IntList) -> None:
    out.count = 0
    if table.phase == phases.ACTING:
        _list_actions(table, table.player(), out)
        return
    choices = choices_of(table)
    while choices:
        out.add(_move_for(table, bits.lowest_of_32(choices)))
        choices = bits.without_lowest(choices)


def random_move(table: Table, rng: Rng) -> i64:
    if table.phase == phases.ACTING:
        return _random_action(table, table.player(), rng)
    if table.phase >= phases.LAYING_TOKENS:
        return moves.DEAL_TOKEN + gems.kind_of_nth(table.bag, rng.below(gems.total(table.bag)))
    return _move_for(table, rng.member(choices_of(table)))


# The start of a turn


def _lines(takable: i64, step: i64) -> i64:
    pairs = takable & takable >> step
    return pairs | (pairs & takable >> 2 * step) << _UPPER


def _gold_and_purchases(table: Table, player: Player) -> i64:
    """The purchases are the pyramid's slots, and then the places of the reserved cards."""
    purchases: i64 = 0
    costs, wealth = COST, player.wealth()
    slot_bit: i64 = 1
    for card in table.pyramid:
        purchases += bits.when(gems.shortfall(costs[card], wealth) <= 0, slot_bit)
        slot_bit += slot_bit
    for place in range(player.reserved_count):
        purchases |= i64(player.can_buy(player.reserved[place])) << SLOTS + place
    if purchases and not player.bonuses:
        for slot in range(i64(SLOTS)):
            purchases &= ~(i64(player.has_nothing_to_copy(table.pyramid[slot])) << slot)
    return bits.when(player.may_reserve(), table.board.cells_with(gems.GOLD)) | purchases << _UPPER


def _first_word(table: Table, takable: i64, last_word: i64) -> i64:
    may_spend = table.spendable_privileges() > 0
    must_pass = takable | last_word | table.bag == 0
    optional = bits.when(may_spend, takable) << _UPPER | i64(table.bag != 0) << _REPLENISH
    return takable | optional | i64(must_pass) << _PASS


def _action_for(table: Table, player: Player, word: i64, bit: i64) -> i64:
    if word < _LAST_WORD or bit < _UPPER:
        return _MOVE_BY_BIT[word * _WORD + bit]
    slot = bit - _UPPER
    card = table.pyramid[slot] if slot < SLOTS else player.reserved[slot - SLOTS]
    return moves.on_card(moves.BUY, card)


def _random_action(table: Table, player: Player, rng: Rng) -> i64:
    takable, last = table.board.takable(), _gold_and_purchases(table, player)
    first = _first_word(table, takable, last)
    down, rising = _lines(takable, 1), _lines(takable, STRIDE - 1)
    across, falling = _lines(takable, STRIDE), _lines(takable, STRIDE + 1)
    before_down = bits.size(first)
    before_rising = before_down + bits.size(down)
    before_across = before_rising + bits.size(rising)
    before_falling = before_across + bits.size(across)
    before_last = before_falling + bits.size(falling)
    ticket = rng.below(before_last + bits.size(last))
    if ticket < before_down:
        return _action_for(table, player, 0, bits.nth(first, ticket))
    if ticket >= before_last:
        return _action_for(table, player, _LAST_WORD, bits.nth(last, ticket - before_last))
    if ticket < before_rising:
        return _action_for(table, player, 1, bits.nth(down, ticket - before_down))
    if ticket < before_across:
        return _action_for(table, player, 2, bits.nth(rising, ticket - before_rising))
    if ticket < before_falling:
        return _action_for(table, player, 3, bits.nth(across, ticket - before_across))
    return _action_for(table, player, 4, bits.nth(falling, ticket - before_falling))


def _list_actions(table: Table, player: Player, out: IntList) -> None:
    takable, last = table.board.takable(), _gold_and_purchases(table, player)
    _list_word(table, player, 0, _first_word(table, takable, last), out)
    _list_word(table, player, 1, _lines(takable, 1), out)
    _list_word(table, player, 2, _lines(takable, STRIDE - 1), out)
    _list_word(table, player, 3, _lines(takable, STRIDE), out)
    _list_word(table, player, 4, _lines(takable, STRIDE + 1), out)
    _list_word(table, player, _LAST_WORD, last, out)
    if player.holds_unknown():
        for card in table.possible_unknowns(player):
            if player.can_buy(card):
                out.add(moves.on_card(moves.BUY, card))


def _list_word(table: Table, player: Player, word: i64, choices: i64, out: IntList) -> None:
    while choices:
        out.add(_action_for(table, player, word, bits.lowest(choices)))
        choices = bits.without_lowest(choices)


# What follows the action


def dealing_slot(table: Table) -> i64:
    return bits.lowest_of_32(table.slots_to_fill())


def dealing_deck(table: Table) -> i64:
    if table.phase == phases.RESERVING_BLIND:
        return table.blind_deck
    return LEVEL_OF_SLOT[dealing_slot(table)]


def choices_of(table: Table) -> i64:
    """The legal choices in any phase but ACTING, as a bit set that `_move_for` reads."""
    phase = table.phase
    if phase == phases.RETURNING:
        return gems.kinds_in(table.player().tokens)
    if phase == phases.RESERVING:
        return table.open_slots | table.stocked_decks << SLOTS
    if phase == phases.PAYING:
        return paying.keepable(table.payment, gems.gold(table.player().tokens)) | 1 << _PAY
    if phase == phases.COPYING:
        return gems.colours_with(table.player().bonuses, 1)
    if phase == phases.TAKING_GEM:
        return table.board.cells_with(BONUS[table.effect])
    if phase == phases.STEALING:
        return gems.kinds_but_gold(table.rival().tokens)
    if phase == phases.CHOOSING_ROYAL:
        return table.royals_left()
    if phase < phases.LAYING_TOKENS:
        return table.unseen[dealing_deck(table)]
    return bits.when(phase != phases.FINISHED, gems.kinds_in(table.bag))


def _move_for(table: Table, choice: i64) -> i64:
    phase = table.phase
    if phase == phases.RETURNING:
        return moves.RETURN + choice
    if phase == phases.RESERVING:
        if choice >= SLOTS:
            return moves.RESERVE_DECK + choice - SLOTS
        return moves.on_card(moves.RESERVE, table.pyramid[choice])
    if phase == phases.PAYING:
        return moves.PAY if choice == _PAY else moves.on_gem_or_pearl(moves.KEEP, choice)
    if phase == phases.COPYING:
        return moves.COPY + choice
    if phase == phases.TAKING_GEM:
        return moves.on_cell(moves.GEM, choice)
    if phase == phases.STEALING:
        return moves.on_gem_or_pearl(moves.STEAL, choice)
    if phase == phases.CHOOSING_ROYAL:
        return moves.ROYAL - 1 + choice
    if phase < phases.LAYING_TOKENS:
        return moves.on_card(moves.DEAL, FIRST[dealing_deck(table)] + choice)
    return moves.DEAL_TOKEN + choice


def only_move(table: Table) -> i64:
    """The move to play without asking, where `choices_of` has just one."""
    return _move_for(table, bits.lowest_of_32(choices_of(table)))
