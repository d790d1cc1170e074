"""Positions: the whole truth as JSON-ready data, and the checks that refuse an impossible one."""

from typing import cast

from regalia.core import bits
from regalia.core.fields import Field
from regalia.splendor.formats.schemas import (
    Dealing,
    Holdings,
    OpenTable,
    Phase,
    Purchase,
    SplendorOptions,
    SplendorPosition,
)
from regalia.splendor.pieces import gems
from regalia.splendor.pieces.cards import CARDS, LEVEL, LEVELS, NO_CARD, UNKNOWN
from regalia.splendor.play import ending, phases
from regalia.splendor.play.buying import has_payment_choice
from regalia.splendor.play.dealing import go_on_setting_up
from regalia.splendor.play.ending import MAX_ROUNDS
from regalia.splendor.play.player import MAX_RESERVED, MAX_TOKENS, Player
from regalia.splendor.play.table import ROW, full_bank
from regalia.splendor.state import Splendor

MAX_TARGET = 99
PHASES: dict[int, Phase] = {
    phases.ACTING: "act",
    phases.PAYING: "pay",
    phases.RETURNING: "return",
    phases.CHOOSING_NOBLE: "noble",
    phases.REFILLING: "refill",
    phases.RESERVING_BLIND: "draw",
    phases.LAYING_CARDS: "set-up",
    phases.LAYING_NOBLES: "set-up",
    phases.FINISHED: "over",
}
_PHASE_NAMED: dict[str, int] = {name: phase for phase, name in PHASES.items()}
_UNKNOWN_CARDS = {f"?{level + 1}": UNKNOWN + level for level in range(LEVELS)}
KEYS = (
    *("game", "options", "round", "to_move", "market", "nobles", "players"),
    *("phase", "passes", "purchase", "dealing"),
)


OPTION_NAMES = ("target", "short_takes", "extra_nobles", "strict_limit")


def read_options(given: Field) -> SplendorOptions:
    fields = given.keyed(*OPTION_NAMES)
    return {
        "target": fields["target"].number(1, MAX_TARGET, 15),
        "short_takes": fields["short_takes"].flag(),
        "extra_nobles": fields["extra_nobles"].flag(),
        "strict_limit": fields["strict_limit"].flag(),
    }


def write_options(table: Splendor) -> SplendorOptions:
    return {
        "target": table.target,
        "short_takes": table.short_takes,
        "extra_nobles": table.extra_nobles,
        "strict_limit": table.strict_limit,
    }


def write_table(table: Splendor) -> OpenTable:
    market = [card or None for card in table.market]
    return {
        "game": "splendor",
        "options": write_options(table),
        "round": table.round,
        "to_move": None if table.phase == phases.FINISHED else table.seat,
        "market": [market[level * ROW : level * ROW + ROW] for level in range(LEVELS)],
        "nobles": bits.members(table.nobles),
    }


def write_purchase(table: Splendor) -> Purchase | None:
    return {"card": table.buying, "payment": gems.present(table.payment)} if table.buying else None


def write_dealing(table: Splendor) -> Dealing | None:
    if table.phase not in (phases.REFILLING, phases.RESERVING_BLIND):
        return None
    column = table.slot % ROW if table.phase == phases.REFILLING else None
    return {"level": table.dealing_deck() + 1, "column": column}


def write_position(table: Splendor) -> SplendorPosition:
    players = [_write_player(player) for player in table.seats]
    position = cast(SplendorPosition, {**write_table(table), "players": players})
    if table.phase != phases.ACTING:
        position["phase"] = PHASES[table.phase]
    if table.passes:
        position["passes"] = table.passes
    if purchase := write_purchase(table):
        position["purchase"] = purchase
    if deal := write_dealing(table):
        position["dealing"] = deal
    return position


def _write_player(player: Player) -> Holdings:
    held = player.reserved[: player.reserved_count]
    reserved: list[int | str] = [card if card < UNKNOWN else f"?{LEVEL[card] + 1}" for card in held]
    return {
        "tokens": gems.by_name(player.tokens, len(gems.NAMES)),
        "cards": player.cards(),
        "reserved": reserved,
        "blind": [reserved[place] for place in bits.members(player.blind)],
        "nobles": bits.members(player.nobles),
    }


def read_position(position: Field, revision: int) -> Splendor:
    fields = position.keyed(*KEYS)
    fields["game"].name(["splendor"])
    players = fields["players"].items(4, 2)
    table = Splendor(len(players), **read_options(fields["options"]), revision=revision)
    table.round = fields["round"].number(1, MAX_ROUNDS, 1)
    table.seat = fields["to_move"].number(0, table.players - 1, 0)
    _read_market(table, fields["market"])
    for noble in fields["nobles"].items(table.players + 1):
        table.nobles |= bits.only(_read_noble(table, noble))
    for player, field in zip(table.seats, players, strict=True):
        _read_player(table, player, field)
    _read_turn(table, fields)
    for seat, player in enumerate(table.seats):
        held = gems.total(player.tokens)
        if held > MAX_TOKENS + (_tokens_just_taken(table) if seat == table.seat else 0):
            raise players[seat].refuse(f"holds {held} tokens, and the limit is {MAX_TOKENS}")
    return table


def _tokens_just_taken(table: Splendor) -> int:
    if table.strict_limit:
        return 0
    return {phases.RETURNING: 3, phases.REFILLING: 1, phases.RESERVING_BLIND: 1}.get(table.phase, 0)


def _read_card(field: Field, may_be_unknown: bool = False) -> int:
    if may_be_unknown and isinstance(field.value, str) and "?" in field.value:
        return _UNKNOWN_CARDS[field.name(_UNKNOWN_CARDS)]
    return field.number(1, CARDS)


def _take_card(table: Splendor, field: Field, may_be_unknown: bool = False) -> int:
    card = _read_card(field, may_be_unknown)
    if card < UNKNOWN and not table.is_unseen(card):
        raise field.refuse(f"is card {card}, which is in two places")
    if not table.deck_sizes[LEVEL[card]]:
        raise field.refuse(f"is one card more than level {LEVEL[card] + 1} has")
    table.remove_from_deck(card)
    return card


def _read_noble(table: Splendor, field: Field) -> int:
    noble = field.number(1, table.noble_count())
    if any(bits.has(owned, noble) for owned in (table.nobles, *(p.nobles for p in table.seats))):
        raise field.refuse(f"is noble {noble}, who is in two places")
    return noble


def _read_market(table: Splendor, market: Field) -> None:
    for level, row in enumerate(market.items(LEVELS, LEVELS)):
        for column, field in enumerate(row.items(ROW)):
            if field.is_absent:
                continue
            card = _take_card(table, field)
            if LEVEL[card] != level:
                raise field.refuse(f"is card {card}, which belongs to level {LEVEL[card] + 1}")
            table.lay(level * ROW + column, card)


def _read_tokens(field: Field) -> int:
    counts = field.keyed(*gems.NAMES).values()
    return gems.pack([count.number(0, MAX_TOKENS, 0) for count in counts])


def _read_player(table: Splendor, player: Player, field: Field) -> None:
    fields = field.keyed("tokens", "cards", "reserved", "blind", "nobles")
    player.tokens = _read_tokens(fields["tokens"])
    for colour, name in enumerate(gems.NAMES):
        if gems.count(player.tokens, colour) > gems.count(table.bank, colour):
            supply = gems.count(full_bank(table.players), colour)
            raise fields["tokens"].refuse(f"brings the {name} held above the game's {supply}")
    table.bank -= player.tokens
    for card in fields["cards"].items(CARDS):
        player.gain_card(_take_card(table, card))
    for noble in fields["nobles"].items(table.players + 1):
        player.gain_noble(_read_noble(table, noble))
    reserved = [_take_card(table, card, True) for card in fields["reserved"].items(MAX_RESERVED)]
    blind = [_read_card(card, True) for card in fields["blind"].items(MAX_RESERVED)]
    if not set(blind) <= set(reserved):
        raise fields["blind"].refuse("names a card that is not in reserved")
    for held in reserved:
        player.reserve(held, held in blind or held >= UNKNOWN)


def _read_turn(table: Splendor, fields: dict[str, Field]) -> None:
    phase = fields["phase"]
    table.phase = _PHASE_NAMED[phase.name(_PHASE_NAMED, "act")]
    table.passes = fields["passes"].number(0, table.players, 0)
    if table.phase != phases.PAYING and not fields["purchase"].is_absent:
        raise fields["purchase"].refuse("belongs to the phase pay")
    is_dealing = table.phase in (phases.REFILLING, phases.RESERVING_BLIND)
    if not is_dealing and not fields["dealing"].is_absent:
        raise fields["dealing"].refuse("belongs to the phases refill and draw")
    if is_dealing:
        _read_dealing(table, fields["dealing"])
    elif table.phase == phases.PAYING:
        _read_purchase(table, fields["purchase"])
    elif table.phase == phases.RETURNING:
        if gems.total(table.player().tokens) <= MAX_TOKENS:
            raise phase.refuse("is return, but the player holds no token too many")
    elif table.phase == phases.CHOOSING_NOBLE:
        if bits.size(ending.visitors(table, table.player())) < 2:
            raise phase.refuse("is noble, but the player does not meet two nobles")
    elif table.phase == phases.LAYING_NOBLES:
        if any(p.tokens or p.bonuses or p.reserved_count or p.nobles for p in table.seats):
            raise phase.refuse("is set-up, but a player already holds something")
        go_on_setting_up(table)
    else:
        _finish_if_over(table, fields)
    if table.passes == table.players and table.phase not in (
        phases.FINISHED,
        phases.CHOOSING_NOBLE,
    ):
        raise fields["passes"].refuse("ends the game, yet a turn is in progress")


def _finish_if_over(table: Splendor, fields: dict[str, Field]) -> None:
    round_was_last = table.seat == 0 and ending.is_goal_reached(table)
    if round_was_last or table.passes == table.players:
        ending.finish(table)
    elif table.phase == phases.FINISHED:
        if table.round < MAX_ROUNDS and not ending.is_goal_reached(table):
            raise fields["phase"].refuse("is over, but nothing has ended the game")
        ending.finish(table)


def _read_dealing(table: Splendor, dealing: Field) -> None:
    fields = dealing.keyed("level", "column")
    level = fields["level"].number(1, LEVELS) - 1
    table.slot = level * ROW
    if not table.deck_sizes[level]:
        raise fields["level"].refuse("names an empty deck")
    if table.phase == phases.REFILLING:
        table.slot += fields["column"].number(0, ROW - 1)
        if table.market[table.slot] != NO_CARD:
            raise dealing.refuse("names a slot that holds a card")
    elif table.player().reserved_count == MAX_RESERVED:
        raise dealing.refuse(f"would bring the reserved cards above {MAX_RESERVED}")


def _read_purchase(table: Splendor, purchase: Field) -> None:
    fields = purchase.keyed("card", "payment")
    player = table.player()
    card = table.buying = _read_card(fields["card"])
    payment = table.payment = _read_tokens(fields["payment"])
    place = player.place_of(card)
    if table.slot_of(card) < 0 and (place < 0 or bits.has(player.blind, place)):
        raise fields["card"].refuse("is neither on the table nor face up in the buyer's hand")
    due = player.due(card)
    overpaid = gems.lacking(payment, due) or gems.lacking(payment, player.tokens)
    if overpaid or gems.total(payment) != gems.total(due) or not has_payment_choice(table, player):
        raise fields["payment"].refuse("is no open offer that the buyer could make for this card")
