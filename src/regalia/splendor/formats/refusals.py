"""Puts into words why a move is illegal. The state alone decides that it is."""

from regalia.core import bits
from regalia.core.counting import counted
from regalia.core.errors import IllegalMove
from regalia.jewels import gems
from regalia.jewels import refusals as shared
from regalia.jewels.holder import MAX_RESERVED, MAX_TOKENS
from regalia.splendor.formats.step_refusals import occupied, step_refusal
from regalia.splendor.rules.expansions import orient, strongholds
from regalia.splendor.rules.pieces.cards import CARDS, LEVELS
from regalia.splendor.rules.play import ending, moves, phases
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import ORIENT
from regalia.splendor.rules.play.taking import MOST_TAKEN, PAIR_PILE
from regalia.splendor.rules.state import Splendor


def refusal(table: Splendor, move: int) -> IllegalMove:
    match table.phase:
        case phases.ACTING:
            return _action(table, move)
        case phases.PAYING:
            return _payment(table, move)
        case phases.RETURNING:
            returned = moves.SUBJECT[move] if moves.VERB[move] == moves.RETURN else None
            return shared.returning(table.player(), returned)
        case phases.CHOOSING_NOBLE:
            choices = " or ".join(
                f"noble {noble}" for noble in bits.members(ending.visitors(table, table.player()))
            )
            return IllegalMove("choose-noble", f"choose who visits: {choices}")
        case phase if phases.is_decision(phase):
            return step_refusal(table, move)
    return _deal(table, move)


def _action(table: Splendor, move: int) -> IllegalMove:
    verb, subject = moves.VERB[move], moves.SUBJECT[move]
    is_of_card = verb in (moves.RESERVE, moves.BUY)
    is_of_orient = (
        subject > CARDS if is_of_card else verb == moves.RESERVE_DECK and subject >= LEVELS
    )
    if is_of_orient and not table.has(ORIENT):
        return IllegalMove("no-orient", "the Orient is not in this game")
    if is_of_card and strongholds.bars(table, table.player(), subject):
        return occupied(subject)
    match verb:
        case moves.TAKE:
            return _take(table, moves.TAKES[move])
        case moves.RESERVE | moves.RESERVE_DECK:
            return _reserve(table, verb, subject)
        case moves.BUY:
            return _buy(table, subject)
        case moves.PASS:
            return shared.passing()
    return IllegalMove("choose-action", "it is time to take gems, reserve or buy")


def _take(table: Splendor, colours: list[int]) -> IllegalMove:
    room = table.player().room()
    if table.strict_limit and len(colours) > room:
        message = f"you may not pass {MAX_TOKENS} tokens, and have room for {room} more"
        return IllegalMove("no-room", message, count=room)
    for colour in colours:
        name, left = gems.NAMES[colour], gems.count(table.bank, colour)
        if not left:
            return IllegalMove("pile-empty", f"the bank has no {name}", gem=name)
        if colours.count(colour) == 2:
            message = f"taking two {name} needs a pile of {PAIR_PILE}, and it has {left}"
            return IllegalMove("pile-small", message, gem=name, count=left)
    due = min(
        MOST_TAKEN,
        room if table.strict_limit else MOST_TAKEN,
        bits.size(gems.colours_with(table.bank, 1)),
    )
    message = f"take {counted(due, 'different gem')}, not {len(colours)}"
    return IllegalMove("take-more", message, count=due)


def _reserve(table: Splendor, verb: int, subject: int) -> IllegalMove:
    if table.player().reserved_count == MAX_RESERVED:
        return shared.reserve_full()
    if verb == moves.RESERVE_DECK:
        return IllegalMove("deck-empty", f"{_deck(subject)} is empty", level=subject % LEVELS + 1)
    return shared.absent(subject)


def _deck(deck: int) -> str:
    return f"{'Orient ' * (deck >= LEVELS)}deck {deck % LEVELS + 1}"


def _buy(table: Splendor, card: int) -> IllegalMove:
    player = table.player()
    if table.slot_of(card) < 0 and not table.may_hold(player, card):
        return shared.not_on_offer(card)
    if not orient.allows(player, card):
        return _not_allowed(player, card)
    return shared.too_dear(card, player.lacking(card), player.shortfall(card))


def _not_allowed(player: Player, card: int) -> IllegalMove:
    if orient.is_copy(card):
        return shared.nothing_to_copy(card)
    name, lacking = gems.NAMES[orient.discard_colour(card)], orient.lacking_to_discard(player, card)
    message = f"card {card} costs two {name} bonuses, and you lack {lacking}"
    return IllegalMove("too-few-to-discard", message, gem=name, count=lacking)


def _payment(table: Splendor, move: int) -> IllegalMove:
    verb = moves.VERB[move]
    if verb != moves.KEEP and orient.has_idle_gold_card(table):
        return IllegalMove("gold-card-idle", "the gold card must pay for something: keep a gem")
    if verb == moves.SPEND:
        return IllegalMove("cannot-spend", "that is no gold card of yours that could still pay")
    kept = moves.SUBJECT[move] if verb == moves.KEEP else None
    return shared.paying(table.buying, table.payment, kept)


def _deal(table: Splendor, move: int) -> IllegalMove:
    deck = table.dealing_deck()
    if table.phase == phases.LAYING_CITIES:
        return IllegalMove("bad-deal", "deal a city of a tile that is not on the table", why="city")
    if table.phase == phases.LAYING_NOBLES:
        message = f"deal a noble from 1 to {table.noble_count()} that is not on the table"
        return IllegalMove("bad-deal", message, why="noble")
    card = moves.SUBJECT[move] if moves.VERB[move] == moves.DEAL else None
    expansion = "Orient" * (deck >= LEVELS)
    return shared.dealing(card, move == moves.DEAL_UNKNOWN, deck % LEVELS + 1, expansion)
