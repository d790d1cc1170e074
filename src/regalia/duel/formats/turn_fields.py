"""The keys of a position in mid-turn."""

from regalia.core import bits
from regalia.core.fields import Field
from regalia.duel.formats.piece_fields import CARD_FIELDS
from regalia.duel.formats.schemas import DuelDealing, DuelPhase, DuelPurchase
from regalia.duel.rules import legal
from regalia.duel.rules.pieces.cards import LEVELS
from regalia.duel.rules.play import ending, phases
from regalia.duel.rules.play.table import FIRST_SLOT, Table
from regalia.jewels import gems, paying
from regalia.jewels.fields import read_tokens

PHASES: dict[int, DuelPhase] = {
    phases.ACTING: "act",
    phases.RESERVING: "reserve",
    phases.PAYING: "pay",
    phases.COPYING: "copy",
    phases.TAKING_GEM: "gem",
    phases.STEALING: "steal",
    phases.CHOOSING_ROYAL: "royal",
    phases.RETURNING: "return",
    phases.REFILLING: "refill",
    phases.RESERVING_BLIND: "draw",
    phases.LAYING_CARDS: "set-up",
    phases.LAYING_TOKENS: "set-up",
    phases.REPLENISHING: "replenish",
    phases.FINISHED: "over",
}
_PHASE_NAMED: dict[str, int] = {name: phase for phase, name in PHASES.items()}
# The phases to which each key belongs.
_BELONGS = {
    "replenished": ("act", "replenish"),
    "purchase": ("pay",),
    "effect": ("refill", "copy", "gem"),
    "extra_turn": ("return", "refill"),
    "dealing": ("refill", "draw"),
}
KEYS = ("phase", *_BELONGS)


def write_purchase(table: Table) -> DuelPurchase | None:
    return {"card": table.buying, "payment": gems.present(table.payment)} if table.buying else None


def write_dealing(table: Table) -> DuelDealing | None:
    if table.phase == phases.RESERVING_BLIND:
        return {"level": table.blind_deck + 1, "column": None}
    return write_slot_due(table) if table.phase == phases.REFILLING else None


def write_slot_due(table: Table) -> DuelDealing:
    level = legal.dealing_deck(table)
    return {"level": level + 1, "column": legal.dealing_slot(table) - FIRST_SLOT[level]}


def read_turn(table: Table, fields: dict[str, Field]) -> None:
    name = fields["phase"].name(_PHASE_NAMED, "act")
    table.phase = _PHASE_NAMED[name]
    for key, its_phases in _BELONGS.items():
        is_given = fields[key].flag() if key in ("replenished", "extra_turn") else fields[key].value
        if is_given and name not in its_phases:
            raise fields[key].refuse(f"belongs to the phase {' or '.join(its_phases)}")
    table.has_replenished = fields["replenished"].flag() or name == "replenish"
    table.has_extra_turn = fields["extra_turn"].flag()
    if name in ("copy", "gem") or not fields["effect"].is_absent:
        table.effect = CARD_FIELDS.read(table, fields["effect"])
        if table.effect not in table.player().cards():
            raise fields["effect"].refuse("must be a card that the mover has bought")
    if name == "pay":
        _read_purchase(table, fields["purchase"])
    elif name in _BELONGS["dealing"]:
        _read_dealing(table, fields["dealing"])
    elif name == "set-up" and table.slots_to_fill():
        table.phase = phases.LAYING_CARDS
    elif name == "over":
        ending.finish(table)


def _read_dealing(table: Table, dealing: Field) -> None:
    fields = dealing.keyed("level", "column")
    if table.phase == phases.RESERVING_BLIND:
        table.blind_deck = fields["level"].number(1, LEVELS) - 1
        if not bits.has(table.stocked_decks, table.blind_deck):
            raise fields["level"].refuse("names a deck that is empty")
    elif table.slots_to_fill() and not dealing.is_absent:
        due = write_slot_due(table)
        if [field.number(0, len(table.pyramid)) for field in fields.values()] != [*due.values()]:
            raise dealing.refuse("must name the empty slot of the pyramid")


def _read_purchase(table: Table, purchase: Field) -> None:
    fields = purchase.keyed("card", "payment")
    player = table.player()
    card = table.buying = CARD_FIELDS.read(table, fields["card"])
    if table.slot_of(card) < 0 and player.place_of(card) < 0:
        raise fields["card"].refuse("is neither in the pyramid nor reserved by the mover")
    if not player.can_buy(card):
        raise fields["card"].refuse("is a card that the mover cannot buy")
    table.turn_face_up(player, card)
    table.payment = read_tokens(fields["payment"], gems.KINDS)
    covered = gems.lacking(player.due(card), table.payment)
    is_exact = table.payment == paying.with_gold(player.due(card), covered, gems.total(covered))
    lacks_gold = gems.gold(table.payment) > gems.gold(player.tokens)
    if not is_exact or lacks_gold or gems.lacking(table.payment, player.tokens):
        raise fields["payment"].refuse("must be the card's price, in tokens that the mover holds")
