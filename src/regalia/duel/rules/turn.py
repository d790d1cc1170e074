"""The course of a turn: privileges, replenishing, an action, a refill, effects, returning tokens.

Each step either waits for a move, by setting the phase, or goes on to the next step.
"""

from mypy_extensions import i64

from regalia.core import bits
from regalia.duel.rules import legal
from regalia.duel.rules.pieces import cards
from regalia.duel.rules.pieces.grid import LINE_CELLS
from regalia.duel.rules.play import ending, moves, phases
from regalia.duel.rules.play.player import Player
from regalia.duel.rules.play.table import Table
from regalia.jewels import gems, paying
from regalia.jewels.holder import NO_CARD, UNKNOWN


def apply(table: Table, move: i64) -> None:
    verb, subject = moves.VERB[move], moves.SUBJECT[move]
    if verb == moves.DEAL_TOKEN:
        _deal_token(table, subject)
        return
    player = table.player()
    if verb == moves.TAKE:
        take(table, player, LINE_CELLS[subject])
    elif verb == moves.RETURN:
        table.to_bag(player, gems.one(subject))
        _wind_up(table, player)
    elif verb == moves.DEAL:
        _deal_card(table, player, subject)
    elif verb == moves.BUY:
        _buy(table, player, subject)
    elif verb == moves.PRIVILEGE:
        player.privileges -= 1
        player.tokens += table.board.take(bits.only(subject))
    elif verb == moves.REPLENISH:
        table.grant_privilege(table.rival(), player)
        table.has_replenished = True
        table.phase = phases.REPLENISHING
    elif verb == moves.GOLD:
        table.has_replenished = False
        player.tokens += table.board.take(bits.only(subject))
        table.phase = phases.RESERVING
    else:
        _apply_later_step(table, player, verb, subject)


def _apply_later_step(table: Table, player: Player, verb: i64, subject: i64) -> None:
    if verb == moves.RESERVE:
        player.reserve(subject, False)
        table.vacate(table.slot_of(subject))
        _after_action(table, player)
    elif verb == moves.RESERVE_DECK:
        table.blind_deck = subject
        table.phase = phases.RESERVING_BLIND
    elif verb == moves.KEEP:
        table.payment = paying.keep(table.payment, subject, 1)
        _ask(table, player, phases.PAYING)
    elif verb == moves.PAY:
        _pay(table, player)
    elif verb == moves.COPY:
        player.colour_joker(table.effect, subject)
        _use_ability(table, player, cards.ABILITY[table.effect])
    elif verb == moves.GEM:
        player.tokens += table.board.take(bits.only(subject))
        _after_ability(table, player)
    elif verb == moves.STEAL:
        table.rival().tokens -= gems.one(subject)
        player.tokens += gems.one(subject)
        _after_ability(table, player)
    elif verb == moves.ROYAL:
        player.gain_royal(subject)
        _use_ability(table, player, cards.ROYAL_ABILITY[subject])
    elif verb == moves.DEAL_UNKNOWN:
        _deal_card(table, player, UNKNOWN + table.blind_deck)
    else:
        table.has_replenished = False
        _wind_up(table, player)


def _ask(table: Table, player: Player, phase: i64) -> None:
    """Waits for a choice. A single one is made at once, and an ability with none does nothing."""
    table.phase = phase
    choices = legal.choices_of(table)
    if not choices:
        _after_ability(table, player)
    elif not bits.has_several(choices):
        apply(table, legal.only_move(table))


# Chance


def _deal_token(table: Table, kind: i64) -> None:
    table.bag -= gems.one(kind)
    table.board.put(table.board.next_gap(), kind)
    if not table.bag:
        table.phase = phases.ACTING


def _deal_card(table: Table, player: Player, card: i64) -> None:
    if table.phase == phases.RESERVING_BLIND:
        player.reserve(card, True)
        table.blind_deck = 0
    else:
        table.lay(legal.dealing_slot(table), card)
    table.remove_from_deck(card)
    if table.phase != phases.LAYING_CARDS:
        _after_action(table, player)
    elif not table.slots_to_fill():
        table.phase = phases.LAYING_TOKENS


def skip_deal(table: Table) -> bool:
    """Goes on without the deal that is due, for a bot that judges a table before its luck.

    A slot stays empty, a card from a deck stays unknown, and tokens stay in the bag.
    """
    if table.phase == phases.REPLENISHING:
        table.phase = phases.ACTING
    elif table.phase == phases.RESERVING_BLIND or table.phase == phases.REFILLING:
        if table.phase == phases.RESERVING_BLIND:
            apply(table, moves.DEAL_UNKNOWN)
        if table.phase == phases.REFILLING:
            stocked, table.stocked_decks = table.stocked_decks, 0
            _after_action(table, table.player())
            table.stocked_decks = stocked
    else:
        return False
    return True


# The action


def earns_rival_a_privilege(taken: i64) -> bool:
    """Whether a line with these tokens does: three gems of one colour, or both pearls."""
    return gems.colours_with(taken, 3) != 0 or gems.count(taken, gems.PEARL) == 2


def take(table: Table, player: Player, cells: i64) -> None:
    table.has_replenished = False
    taken = table.board.take(cells)
    player.tokens += taken
    if earns_rival_a_privilege(taken):
        table.grant_privilege(table.rival(), player)
    _wind_up(table, player)


def _buy(table: Table, player: Player, card: i64) -> None:
    table.has_replenished = False
    table.buying = card
    table.payment = player.least_payment(card)
    if player.blind:
        table.turn_face_up(player, card)
    _ask(table, player, phases.PAYING)


def _pay(table: Table, player: Player) -> None:
    card = table.buying
    table.to_bag(player, table.payment)
    table.buying = NO_CARD
    table.payment = 0
    slot = table.slot_of(card)
    if slot >= 0:
        table.vacate(slot)
    else:
        player.release(player.place_of(card))
    player.gain_card(card)
    player.hoarding = 0
    table.effect = card
    _after_action(table, player)


# The rest of the turn


def _after_action(table: Table, player: Player) -> None:
    if table.slots_to_fill() and not table.late_refill:
        table.phase = phases.REFILLING
    elif cards.BONUS[table.effect] == cards.JOKER:
        _ask(table, player, phases.COPYING)
    else:
        _use_ability(table, player, cards.ABILITY[table.effect])


def _use_ability(table: Table, player: Player, ability: i64) -> None:
    if ability == cards.TAKE_GEM:
        _ask(table, player, phases.TAKING_GEM)
        return
    table.effect = NO_CARD
    if ability == cards.STEAL:
        _ask(table, player, phases.STEALING)
        return
    if ability == cards.EXTRA_TURN:
        table.has_extra_turn = True
    elif ability == cards.PRIVILEGE:
        table.grant_privilege(player, table.rival())
    _after_ability(table, player)


def _after_ability(table: Table, player: Player) -> None:
    table.effect = NO_CARD
    if player.is_owed_royal():
        _ask(table, player, phases.CHOOSING_ROYAL)
    else:
        _wind_up(table, player)


def _wind_up(table: Table, player: Player) -> None:
    if player.room() < 0:
        table.phase = phases.RETURNING
    elif table.late_refill and table.slots_to_fill():
        table.phase = phases.REFILLING
    else:
        ending.end_turn(table, player)
