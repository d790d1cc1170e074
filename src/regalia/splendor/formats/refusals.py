"""Puts into words why a move is illegal. The state alone decides that it is."""

from regalia.core import bits
from regalia.core.counting import counted
from regalia.core.errors import IllegalMove
from regalia.splendor.pieces import gems
from regalia.splendor.pieces.cards import LEVEL, UNKNOWN
from regalia.splendor.play import ending, moves, phases
from regalia.splendor.play.player import MAX_RESERVED, MAX_TOKENS
from regalia.splendor.play.taking import MOST_TAKEN, PAIR_PILE
from regalia.splendor.state import Splendor


def refusal(table: Splendor, move: int) -> IllegalMove:
    match table.phase:
        case phases.ACTING:
            return _action(table, move)
        case phases.PAYING:
            return _payment(table, move)
        case phases.RETURNING:
            return _return(table, move)
        case phases.CHOOSING_NOBLE:
            choices = " or ".join(
                f"noble {noble}" for noble in bits.members(ending.visitors(table, table.player()))
            )
            return IllegalMove("choose-noble", f"choose who visits: {choices}")
    return _deal(table, move)


def _action(table: Splendor, move: int) -> IllegalMove:
    if move < moves.RESERVE:
        return _take(table, moves.TAKES[move])
    if move < moves.BUY:
        return _reserve(table, move)
    if move < moves.KEEP:
        return _buy(table, move - moves.BUY + 1)
    if move == moves.PASS:
        return IllegalMove("cannot-pass", "passing is allowed only when nothing else is")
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


def _reserve(table: Splendor, move: int) -> IllegalMove:
    if table.player().reserved_count == MAX_RESERVED:
        return IllegalMove("reserve-full", f"you already hold {MAX_RESERVED} reserved cards")
    if move >= moves.RESERVE_DECK:
        level = move - moves.RESERVE_DECK + 1
        return IllegalMove("deck-empty", f"deck {level} is empty", level=level)
    card = move - moves.RESERVE + 1
    return IllegalMove("card-absent", f"card {card} is not on the table", card=card)


def _buy(table: Splendor, card: int) -> IllegalMove:
    player = table.player()
    is_unseen = table.is_unseen(card)
    held = UNKNOWN + LEVEL[card] if is_unseen else card
    if table.slot_of(card) < 0 and player.place_of(held) < 0:
        message = f"card {card} is neither on the table nor reserved by you"
        return IllegalMove("card-absent", message, card=card)
    lacking = gems.present(player.lacking(card))
    message = f"card {card} needs " + ", ".join(f"{n} more {gem}" for gem, n in lacking.items())
    if gems.gold(player.tokens):
        message += f", and your gold covers only {gems.gold(player.tokens)}"
    return IllegalMove("cannot-afford", message, card=card, count=player.shortfall(card))


def _payment(table: Splendor, move: int) -> IllegalMove:
    if moves.KEEP <= move < moves.PAY:
        name = gems.NAMES[move - moves.KEEP]
        return IllegalMove("not-in-payment", f"the payment holds no {name} to keep", gem=name)
    message = f"finish paying for card {table.buying}: pay, or keep a gem and spend gold for it"
    return IllegalMove("finish-paying", message)


def _return(table: Splendor, move: int) -> IllegalMove:
    if moves.RETURN <= move < moves.NOBLE:
        name = gems.NAMES[move - moves.RETURN]
        return IllegalMove("token-absent", f"you hold no {name} to return", gem=name)
    excess = -table.player().room()
    message = f"first return {excess} of your tokens, down to {MAX_TOKENS}"
    return IllegalMove("return-first", message, count=excess)


def _deal(table: Splendor, move: int) -> IllegalMove:
    level = table.dealing_deck()
    if table.phase == phases.LAYING_NOBLES:
        message = f"deal a noble from 1 to {table.noble_count()} that is not on the table"
    elif move == moves.DEAL_UNKNOWN:
        message = "only a blind reserve can be dealt unseen"
    elif moves.DEAL <= move < moves.DEAL_NOBLE:
        message = f"card {move - moves.DEAL + 1} is not in deck {level + 1}"
    else:
        message = f"a card of level {level + 1} must be dealt first"
    return IllegalMove("bad-deal", message)
