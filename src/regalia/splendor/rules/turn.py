"""The course of a turn: an action, refills, a conquest, returning tokens, a noble, posts, a city.

Each step either waits for a move, by setting the phase, or goes on to the next step.
"""

from mypy_extensions import i64

from regalia.core import bits
from regalia.jewels import gems
from regalia.jewels.holder import NO_CARD, UNKNOWN
from regalia.splendor.rules import legal
from regalia.splendor.rules.expansions import cities, orient, strongholds, trading_posts
from regalia.splendor.rules.pieces.cards import DISCARD, KIND, RESERVE_NOBLE
from regalia.splendor.rules.play import buying, dealing, ending, moves, phases, reserving
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import (
    CITIES,
    ORIENT,
    ROW,
    STRONGHOLDS,
    TRADING_POSTS,
    Table,
    deck_of_slot,
)


def apply(table: Table, move: i64) -> None:
    player = table.player()
    if move < moves.RESERVE:
        _take(table, player, move)
        return
    verb, subject = moves.VERB[move], moves.SUBJECT[move]
    if verb == moves.DEAL:
        _deal(table, player, subject)
    elif verb == moves.RETURN:
        table.give(player, -gems.one(subject))
        _wind_up(table, player)
    elif verb == moves.BUY:
        table.passes = 0
        _buy(table, player, subject)
    elif verb == moves.RESERVE or verb == moves.RESERVE_DECK:
        _reserve(table, player, verb, subject)
    elif verb == moves.KEEP:
        buying.keep_gem(table, player, subject)
        _ask_how_to_pay(table, player)
    elif verb == moves.PAY:
        _pay(table, player)
    elif verb == moves.NOBLE:
        ending.receive_noble(table, player, subject)
        _close_turn(table, player)
    elif verb == moves.PASS:
        table.passes += 1
        _wind_up(table, player)
    elif verb == moves.DEAL_NOBLE:
        table.nobles |= bits.only(subject)
        go_on_setting_up(table)
    elif verb == moves.DEAL_UNKNOWN:
        _deal(table, player, UNKNOWN + table.dealing_deck())
    else:
        _apply_of_expansions(table, player, move)


def _apply_of_expansions(table: Table, player: Player, move: i64) -> None:
    verb, subject = moves.VERB[move], moves.SUBJECT[move]
    if verb >= moves.PLACE:
        strongholds.make_step(table, player, move)
        refill(table, player)
    elif verb == moves.GEM:
        table.give(player, gems.one(subject))
        _after_gem(table, player)
    elif verb == moves.SPEND:
        orient.spend(table, subject)
        _ask_how_to_pay(table, player)
    elif verb == moves.DISCARD:
        if orient.discard(table, player, subject):
            _pay(table, player)
    elif verb == moves.COPY:
        orient.give_colour(player, table.effect, subject)
        _offer_free_card(table, player)
    elif verb == moves.FREE:
        _gain(table, player, subject)
    elif verb == moves.CLAIM:
        orient.claim(table, player, subject)
        _offer_gem(table, player)
    elif verb == moves.CONQUER:
        _buy(table, player, strongholds.besieged_card(table, player))
    elif verb == moves.DECLINE:
        _wind_up(table, player)
    elif verb == moves.CITY:
        cities.take(table, player, subject)
        ending.end_turn(table)
    else:
        table.cities |= bits.only(subject)
        go_on_setting_up(table)


def go_on_setting_up(table: Table) -> None:
    slots = dealing.slots_to_lay(table)
    if slots:
        table.slot = bits.lowest(slots)
        table.phase = phases.LAYING_CARDS
    elif table.has(CITIES):
        table.phase = phases.ACTING if cities.are_all_laid(table) else phases.LAYING_CITIES
    else:
        table.phase = phases.LAYING_NOBLES if dealing.lacks_nobles(table) else phases.ACTING


# Taking and reserving


def _take(table: Table, player: Player, move: i64) -> None:
    table.passes = 0
    table.give(player, moves.TAKEN[move])
    if table.has(TRADING_POSTS) and move >= moves.TAKE_TWO:
        table.pair = bits.only(move - moves.TAKE_TWO)
        _offer_gem(table, player)
    else:
        _offer_conquest(table, player)


def _reserve(table: Table, player: Player, verb: i64, subject: i64) -> None:
    table.passes = 0
    reserving.take_gold(table, player)
    if verb == moves.RESERVE_DECK:
        table.slot = subject * ROW
        table.phase = phases.RESERVING_BLIND
    else:
        player.reserve(subject, False)
        _vacate(table, player, table.slot_of(subject))
        refill(table, player)


def _vacate(table: Table, player: Player, slot: i64) -> None:
    table.vacate(slot)
    if player.occupied:
        strongholds.send_home(player, slot)


# A purchase: paying, the card, its effect, a gem, a stronghold step


def _buy(table: Table, player: Player, card: i64) -> None:
    buying.offer(table, player, card)
    if KIND[card] == DISCARD:
        table.phase = phases.DISCARDING
        return
    if player.card_gold:
        orient.spend_what_is_needed(table, player)
    _ask_how_to_pay(table, player)


def _ask_how_to_pay(table: Table, player: Player) -> None:
    if legal.has_payment_choice(table, player):
        table.phase = phases.PAYING
    else:
        _pay(table, player)


def _pay(table: Table, player: Player) -> None:
    card = buying.pay(table, player)
    if table.spending:
        orient.give_up_gold_cards(table, player)
    _gain(table, player, card)


def _gain(table: Table, player: Player, card: i64) -> None:
    slot = table.slot_of(card)
    if slot >= 0:
        _vacate(table, player, slot)
    else:
        player.release(player.place_of(card))
    player.gain_card(card)
    if table.has(ORIENT):
        _start_effect(table, player, card)
    elif table.expansions:
        _offer_gem(table, player)
    else:
        refill(table, player)


def _start_effect(table: Table, player: Player, card: i64) -> None:
    orient.count_gold_cards(player)
    table.effect = card
    if orient.is_copy(card):
        table.phase = phases.COPYING
    elif KIND[card] == RESERVE_NOBLE and table.nobles:
        table.phase = phases.CLAIMING
    else:
        _offer_free_card(table, player)


def _offer_free_card(table: Table, player: Player) -> None:
    if legal.free_slots(table, player):
        table.phase = phases.TAKING_FREE_CARD
    else:
        _offer_gem(table, player)


def _offer_gem(table: Table, player: Player) -> None:
    table.effect = NO_CARD
    if trading_posts.gems_on_offer(table, player):
        table.phase = phases.TAKING_GEM
    else:
        _after_gem(table, player)


def _after_gem(table: Table, player: Player) -> None:
    is_purchase = table.pair == 0
    table.pair = 0
    if is_purchase and table.has(STRONGHOLDS) and strongholds.count_steps(table, player):
        table.phase = phases.FORTIFYING
    else:
        refill(table, player)


# The rest of the turn


def refill(table: Table, player: Player) -> None:
    while table.emptied:
        slot = table.next_emptied()
        if table.deck_sizes[deck_of_slot(slot)]:
            table.slot = slot
            table.phase = phases.REFILLING
            return
    _offer_conquest(table, player)


def _deal(table: Table, player: Player, card: i64) -> None:
    table.remove_from_deck(card)
    if table.phase == phases.RESERVING_BLIND:
        player.reserve(card, True)
    else:
        table.lay(table.slot, card)
    if table.phase == phases.LAYING_CARDS:
        go_on_setting_up(table)
    else:
        refill(table, player)


def _offer_conquest(table: Table, player: Player) -> None:
    # A conquest sends the strongholds home, so a second one is never offered.
    if player.occupied_thrice and legal.may_conquer(table, player):
        table.phase = phases.CONQUERING
    else:
        _wind_up(table, player)


def _wind_up(table: Table, player: Player) -> None:
    if player.room() < 0:
        table.phase = phases.RETURNING
        return
    visitors = ending.visitors(table, player)
    if bits.has_several(visitors):
        table.phase = phases.CHOOSING_NOBLE
        return
    if visitors:
        ending.receive_noble(table, player, bits.lowest(visitors))
    _close_turn(table, player)


def _close_turn(table: Table, player: Player) -> None:
    if table.expansions:
        _gain_posts_and_city(table, player)
    else:
        ending.end_turn(table)


def _gain_posts_and_city(table: Table, player: Player) -> None:
    if table.has(TRADING_POSTS):
        trading_posts.gain(player, trading_posts.newly_met(player))
    met = cities.met(table, player) if table.cities else i64(0)
    if bits.has_several(met):
        table.phase = phases.CHOOSING_CITY
        return
    if met:
        cities.take(table, player, bits.lowest(met))
    ending.end_turn(table)
