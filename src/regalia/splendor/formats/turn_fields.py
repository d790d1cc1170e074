"""The keys of a position in mid-turn, and the checks that its turn can go on."""

from regalia.core import bits
from regalia.core.fields import Field
from regalia.core.intlist import IntList
from regalia.jewels import gems
from regalia.jewels.fields import read_tokens
from regalia.jewels.holder import MAX_RESERVED, MAX_TOKENS, NO_CARD
from regalia.jewels.schemas import GEMS
from regalia.splendor.formats import piece_fields as pieces
from regalia.splendor.formats.options import require
from regalia.splendor.formats.schemas import Dealing, ExpandedTable, Phase, Purchase
from regalia.splendor.rules import legal, turn
from regalia.splendor.rules.expansions import cities, orient, strongholds
from regalia.splendor.rules.pieces.cards import (
    DISCARD,
    DOUBLE,
    FIRST_ORIENT,
    GOLD_CARD,
    KIND,
    NO_COLOUR,
    RESERVE_NOBLE,
)
from regalia.splendor.rules.play import buying, ending, phases
from regalia.splendor.rules.play.ending import MAX_ROUNDS
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import ORIENT, ROW, STRONGHOLDS, TRADING_POSTS, Table
from regalia.splendor.rules.play.taking import MOST_TAKEN

KEYS = ("phase", "passes", "purchase", "dealing", "emptied", "effect", "pair")
PHASES: dict[int, Phase] = {
    phases.ACTING: "act",
    phases.PAYING: "pay",
    phases.RETURNING: "return",
    phases.CHOOSING_NOBLE: "noble",
    phases.REFILLING: "refill",
    phases.RESERVING_BLIND: "draw",
    phases.LAYING_CITIES: "set-up",
    phases.LAYING_NOBLES: "set-up",
    phases.LAYING_CARDS: "set-up",
    phases.FINISHED: "over",
    phases.CHOOSING_CITY: "city",
    phases.TAKING_GEM: "gem",
    phases.DISCARDING: "discard",
    phases.COPYING: "copy",
    phases.CLAIMING: "claim",
    phases.TAKING_FREE_CARD: "free",
    phases.FORTIFYING: "stronghold",
    phases.CONQUERING: "conquest",
}
_PHASE_NAMED: dict[str, int] = {name: phase for phase, name in PHASES.items()}
# The phases to which each key belongs.
_BELONGS = {
    "purchase": ("pay", "discard"),
    "dealing": ("refill", "draw"),
    "emptied": ("copy", "claim", "free", "gem", "stronghold", "refill"),
    "effect": ("copy", "claim", "free"),
    "pair": ("gem",),
}
_LONGEST_CHAIN = 3


def write_purchase(table: Table) -> Purchase | None:
    if not table.buying:
        return None
    purchase: Purchase = {"card": table.buying, "payment": gems.present(buying.tokens_paid(table))}
    if table.spending or table.given_up:
        gold_cards = [FIRST_ORIENT + card for card in bits.members(table.spending)]
        purchase["discarded"] = gold_cards or [table.given_up]
    return purchase


def write_dealing(table: Table) -> Dealing | None:
    if table.phase == phases.RESERVING_BLIND:
        return {**pieces.write_deck(table.dealing_deck()), "column": None}
    return pieces.write_slot(table.slot) if table.phase == phases.REFILLING else None


def write_steps(table: Table) -> ExpandedTable:
    keys: ExpandedTable = {}
    if table.emptied:
        keys["emptied"] = [pieces.write_slot(slot) for slot in table.emptied_slots()]
    if table.effect:
        keys["effect"] = table.effect
    if table.pair:
        keys["pair"] = GEMS[bits.lowest(table.pair)]
    return keys


def tokens_just_taken(table: Table) -> int:
    """How many tokens over the limit the mover may hold at this point of the turn."""
    if table.strict_limit or table.phase in (phases.ACTING, phases.CHOOSING_NOBLE):
        return 0
    if table.has(STRONGHOLDS | TRADING_POSTS):
        # A conquest may follow a take, and bring a post's gem.
        return 0 if table.phase in (phases.CHOOSING_CITY, phases.FINISHED) else MOST_TAKEN + 1
    after_reserving = table.phase in (phases.REFILLING, phases.RESERVING_BLIND)
    return MOST_TAKEN if table.phase == phases.RETURNING else int(after_reserving)


def read_turn(table: Table, fields: dict[str, Field]) -> None:
    name = fields["phase"].name(_PHASE_NAMED, "act")
    table.phase = _PHASE_NAMED[name]
    table.passes = fields["passes"].number(0, table.players, 0)
    for key, its_phases in _BELONGS.items():
        if name not in its_phases and fields[key].value not in (None, []):
            raise fields[key].refuse(f"belongs to the phase {' or '.join(its_phases)}")
    if name in _BELONGS["dealing"]:
        _read_dealing(table, fields["dealing"])
    elif name in _BELONGS["purchase"]:
        _read_purchase(table, fields["purchase"])
    elif name in _BELONGS["effect"]:
        _read_effect(table, fields["effect"])
    elif name == "set-up":
        if any(_holds_something(player) for player in table.seats):
            raise fields["phase"].refuse("is set-up, but a player already holds something")
        turn.go_on_setting_up(table)
    elif name in ("act", "over"):
        _finish_if_over(table, fields["phase"])
    if not fields["pair"].is_absent:
        table.pair = bits.only(GEMS.index(fields["pair"].name(GEMS)))
    _read_emptied(table, fields["emptied"])
    if reason := _why_not_asked(table):
        raise fields["phase"].refuse(f"is {name}, but {reason}")
    is_closing = table.phase in (phases.FINISHED, phases.CHOOSING_NOBLE, phases.CHOOSING_CITY)
    if table.passes == table.players and not is_closing:
        raise fields["passes"].refuse("ends the game, yet a turn is in progress")


def _holds_something(player: Player) -> bool:
    of_expansions = player.city or player.posts or player.claimed or player.occupied
    held = player.tokens or player.card_count or player.reserved_count or player.nobles
    return bool(held or of_expansions)


def _why_not_asked(table: Table) -> str | None:
    """Why the game could not be waiting in this phase."""
    phase, player = table.phase, table.player()
    if phase == phases.RETURNING and gems.total(player.tokens) <= MAX_TOKENS:
        return "the player holds no token too many"
    if phase == phases.CHOOSING_NOBLE and bits.size(ending.visitors(table, player)) < 2:
        return "the player does not meet two nobles"
    if phase == phases.CHOOSING_CITY and bits.size(cities.met(table, player)) < 2:
        return "the player does not meet two cities"
    if phase == phases.CONQUERING and not legal.may_conquer(table, player):
        return "the player has no card to conquer and pay for"
    if phase == phases.FORTIFYING and not table.has(STRONGHOLDS):
        return "the game has no strongholds"
    if phase > phases.LAYING_CITIES:
        legal.list_moves(table, choices := IntList())
        return None if choices.count else "the player has nothing to choose from"
    return None


def _finish_if_over(table: Table, phase: Field) -> None:
    round_was_last = table.seat == 0 and ending.is_goal_reached(table)
    if round_was_last or table.passes == table.players:
        ending.finish(table)
    elif table.phase == phases.FINISHED:
        if table.round < MAX_ROUNDS and not ending.is_goal_reached(table):
            raise phase.refuse("is over, but nothing has ended the game")
        ending.finish(table)


def _read_empty_slot(table: Table, field: Field) -> int:
    fields = field.keyed("level", "orient", "column")
    deck = pieces.read_deck(table, fields)
    slot = deck * ROW + fields["column"].number(0, pieces.row_length(deck) - 1)
    if table.market[slot] != NO_CARD:
        raise field.refuse("names a slot that holds a card")
    return slot


def _read_dealing(table: Table, dealing: Field) -> None:
    fields = dealing.keyed("level", "orient", "column")
    deck = pieces.read_deck(table, fields)
    if not table.deck_sizes[deck]:
        raise fields["level"].refuse("names an empty deck")
    if table.phase == phases.REFILLING:
        table.slot = _read_empty_slot(table, dealing)
    elif table.player().reserved_count == MAX_RESERVED:
        raise dealing.refuse(f"would bring the reserved cards above {MAX_RESERVED}")
    else:
        table.slot = deck * ROW


def _read_emptied(table: Table, emptied: Field) -> None:
    if emptied.value and not table.expansions:
        raise emptied.refuse("belongs to games with expansions")
    for field in emptied.items(_LONGEST_CHAIN):
        slot = _read_empty_slot(table, field)
        is_being_dealt = table.phase == phases.REFILLING and slot == table.slot
        if is_being_dealt or slot in table.emptied_slots():
            raise field.refuse("names a slot that is refilled already")
        table.await_refill(slot)


def _read_effect(table: Table, field: Field) -> None:
    require(table, ORIENT, field)
    player, card = table.player(), pieces.read_card(table, field)
    has_colour = card in player.cards() and orient.colour_of(player, card) != NO_COLOUR
    fits = {
        phases.COPYING: card in player.cards() and orient.is_copy(card) and not has_colour,
        phases.CLAIMING: has_colour and KIND[card] == RESERVE_NOBLE,
        phases.TAKING_FREE_CARD: has_colour,
    }
    if not fits[table.phase]:
        raise field.refuse("is no card of the player's with that effect to come")
    table.effect = card


def _read_purchase(table: Table, purchase: Field) -> None:
    fields = purchase.keyed("card", "payment", "discarded")
    player = table.player()
    card = table.buying = pieces.read_card(table, fields["card"])
    place, slot = player.place_of(card), table.slot_of(card)
    if slot < 0 and (place < 0 or bits.has(player.blind, place)):
        raise fields["card"].refuse("is neither on the table nor face up in the buyer's hand")
    if strongholds.bars(table, player, card) or not orient.allows(player, card):
        raise fields["card"].refuse("is one that the buyer may not buy")
    if (KIND[card] == DISCARD) != (table.phase == phases.DISCARDING):
        raise fields["card"].refuse("is not paid for in this phase")
    if table.phase == phases.PAYING:
        _read_payment(table, player, fields)
        return
    if read_tokens(fields["payment"]):
        raise fields["payment"].refuse("holds tokens, and this card takes none")
    for field in fields["discarded"].items(1):
        first = pieces.read_card(table, field)
        if first not in orient.discardable(table, player) or KIND[first] == DOUBLE:
            raise field.refuse("is not the first of two cards that could pay")
        table.given_up = first


def _read_payment(table: Table, player: Player, fields: dict[str, Field]) -> None:
    for field in fields["discarded"].items(5):
        card = pieces.read_card(table, field)
        is_owned = KIND[card] == GOLD_CARD and card in player.cards()
        if not is_owned or bits.has(table.spending, card - FIRST_ORIENT):
            raise field.refuse("is no gold card that the buyer has to spend")
        orient.spend(table, card)
    tokens, due = read_tokens(fields["payment"]), player.due(table.buying)
    gold = player.gold_for(gems.lacking(due, tokens))
    table.payment = player.payment_with(due, gold)
    has_gold = gems.gold(tokens) <= gems.gold(player.tokens)
    is_held = has_gold and not gems.lacking(tokens, player.tokens)
    is_of_use = table.card_gold - orient.GOLD_A_CARD < gems.total(player.gold_for(due))
    is_offer = buying.tokens_paid(table) == tokens and is_held and is_of_use
    if not is_offer or not legal.has_payment_choice(table, player):
        raise fields["payment"].refuse("is no open offer that the buyer could make for this card")
