"""Puts into words why a move is illegal. The state alone decides that it is."""

from regalia.core import bits
from regalia.core.counting import counted
from regalia.core.errors import IllegalMove
from regalia.splendor.formats.piece_fields import deck_name
from regalia.splendor.formats.step_refusals import absent, occupied, step_refusal
from regalia.splendor.rules.expansions import orient, strongholds
from regalia.splendor.rules.pieces import gems
from regalia.splendor.rules.pieces.cards import CARDS, DECK, LEVELS, UNKNOWN
from regalia.splendor.rules.play import ending, moves, phases
from regalia.splendor.rules.play.player import MAX_RESERVED, MAX_TOKENS, Player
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
            return _return(table, move)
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


def _reserve(table: Splendor, verb: int, subject: int) -> IllegalMove:
    if table.player().reserved_count == MAX_RESERVED:
        return IllegalMove("reserve-full", f"you already hold {MAX_RESERVED} reserved cards")
    if verb == moves.RESERVE_DECK:
        return IllegalMove("deck-empty", f"{_deck(subject)} is empty", level=subject % LEVELS + 1)
    return absent(subject)


def _deck(deck: int) -> str:
    return f"{'Orient ' * (deck >= LEVELS)}deck {deck % LEVELS + 1}"


def _buy(table: Splendor, card: int) -> IllegalMove:
    player = table.player()
    is_unseen = table.is_unseen(card)
    held = UNKNOWN + DECK[card] if is_unseen else card
    if table.slot_of(card) < 0 and player.place_of(held) < 0:
        message = f"card {card} is neither on the table nor reserved by you"
        return IllegalMove("card-absent", message, card=card)
    if not orient.allows(player, card):
        return _not_allowed(player, card)
    lacking = gems.present(player.lacking(card))
    message = f"card {card} needs " + ", ".join(f"{n} more {gem}" for gem, n in lacking.items())
    if covered := sum(lacking.values()) - player.shortfall(card):
        message += f", and your gold covers only {covered}"
    return IllegalMove("cannot-afford", message, card=card, count=player.shortfall(card))


def _not_allowed(player: Player, card: int) -> IllegalMove:
    if orient.is_copy(card):
        return IllegalMove("nothing-to-copy", f"card {card} copies a bonus, and you have none")
    name, lacking = gems.NAMES[orient.discard_colour(card)], orient.lacking_to_discard(player, card)
    message = f"card {card} costs two {name} bonuses, and you lack {lacking}"
    return IllegalMove("too-few-to-discard", message, gem=name, count=lacking)


def _payment(table: Splendor, move: int) -> IllegalMove:
    verb = moves.VERB[move]
    if verb != moves.KEEP and orient.has_idle_gold_card(table):
        return IllegalMove("gold-card-idle", "the gold card must pay for something: keep a gem")
    if verb == moves.SPEND:
        return IllegalMove("cannot-spend", "that is no gold card of yours that could still pay")
    if verb == moves.KEEP and gems.count(table.payment, moves.SUBJECT[move]):
        return IllegalMove("no-spare-gold", "you have no more gold to put in")
    if verb == moves.KEEP:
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
    deck = table.dealing_deck()
    if table.phase == phases.LAYING_CITIES:
        return IllegalMove("bad-deal", "deal a city of a tile that is not on the table", why="city")
    if table.phase == phases.LAYING_NOBLES:
        message = f"deal a noble from 1 to {table.noble_count()} that is not on the table"
        return IllegalMove("bad-deal", message, why="noble")
    if move == moves.DEAL_UNKNOWN:
        return IllegalMove("bad-deal", "only a blind reserve can be dealt unseen")
    if moves.VERB[move] == moves.DEAL:
        message = f"card {moves.SUBJECT[move]} is not in {_deck(deck)}"
        return IllegalMove("bad-deal", message, why="deck", level=deck % LEVELS + 1)
    message = f"a card of {deck_name(deck)} must be dealt first"
    return IllegalMove("bad-deal", message, why="due", level=deck % LEVELS + 1)
