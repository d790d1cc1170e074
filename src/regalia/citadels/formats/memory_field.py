"""Writes and reads the `memory` key of views and positions, which docs/citadels.md describes."""

from regalia.citadels.formats.schemas import Clue, KnownCard, OwnMemory, SharedMemory
from regalia.citadels.formats.vocabulary import MAX_LISTED, vocabulary_of
from regalia.citadels.rules.hidden import whereabouts
from regalia.citadels.rules.hidden.seat_knowledge import MAX_SLOTS, SeatKnowledge
from regalia.citadels.rules.hidden.tracker import EMPTIED, NO_BOUND, KnowledgeTracker
from regalia.citadels.rules.pieces.names import COLOUR_NAMES, COLOURS
from regalia.citadels.rules.play.listener import ASIDE, DECK, FACE_DOWN, FIRST_DOWN, TUCKED
from regalia.core import bits
from regalia.core.fields import Field

_PLACES = {"aside": ASIDE, "museum": TUCKED, "deck": DECK}
_OWNERS = {"first-down": FIRST_DOWN, "down": FACE_DOWN, "empty": EMPTIED}
_PACK = {"pack": MAX_SLOTS}
SHARED_KEYS = ("slots", "clues")


def _write(numbers: list[int], names: dict[str, int]) -> list[int | str]:
    named = {number: name for name, number in names.items()}
    return [named.get(number, number) for number in numbers]


def _read(field: Field, last: int, names: dict[str, int]) -> list[int]:
    """Reads a list whose items are numbers up to `last`, or keys of `names`."""
    known = {str(number): number for number in range(last + 1)} | names
    return [
        item.number(0, last) if isinstance(item.value, float) else known[item.name(known)]
        for item in field.items(MAX_SLOTS + 2)
    ]


def write_shared(memory: KnowledgeTracker) -> SharedMemory:
    bounds = enumerate(zip(memory.clues.least, memory.clues.most, strict=True))
    clues: list[Clue] = [
        {
            "seat": index // COLOURS,
            "colour": COLOUR_NAMES[index % COLOURS],
            "least": least,
            "most": None if most == NO_BOUND else most,
        }
        for index, (least, most) in bounds
        if least or most != NO_BOUND
    ]
    return {"slots": _write(memory.slots.to_list(), _OWNERS), "clues": clues}


def read_shared(memory: KnowledgeTracker, fields: dict[str, Field]) -> None:
    last_seat = memory.table.players - 1
    fields["slots"].items(MAX_SLOTS)
    memory.slots.count = 0
    for owner in _read(fields["slots"], last_seat, _OWNERS):
        memory.slots.add(owner)
    if bits.size(memory.slots_of(EMPTIED) | memory.slots_of(FIRST_DOWN)) > 1:
        raise fields["slots"].refuse("has more than one first face-down character")
    for clue in fields["clues"].items(MAX_LISTED):
        parts = clue.keyed("seat", "colour", "least", "most")
        colour = COLOUR_NAMES.index(parts["colour"].name(COLOUR_NAMES))
        index = parts["seat"].number(0, last_seat) * COLOURS + colour
        memory.clues.least[index] = parts["least"].number(0, MAX_LISTED, 0)
        memory.clues.most[index] = parts["most"].number(0, MAX_LISTED, NO_BOUND)


def write_knowledge(memory: KnowledgeTracker, knower: SeatKnowledge) -> OwnMemory:
    words = vocabulary_of(memory.table.setup)
    cards = []
    for fact in sorted(knower.cards.to_list()):
        places = _write(bits.members(whereabouts.places_in(fact)), _PLACES)
        entry: KnownCard = {"card": words.card_names[whereabouts.card_in(fact)], "in": places}
        if whereabouts.end_group_in(fact):
            entry["buried"] = [whereabouts.first_group_in(fact), whereabouts.end_group_in(fact) - 1]
        cards.append(entry)
    ranks = [_write(bits.members(slots), _PACK) for slots in knower.ranks]
    return {"cards": cards, "characters": ranks[1 : memory.table.setup.last_rank + 1]}


def read_knowledge(
    memory: KnowledgeTracker, knower: SeatKnowledge, fields: dict[str, Field]
) -> None:
    table = memory.table
    for entry in fields["cards"].items(MAX_LISTED):
        parts = entry.keyed("card", "in", "buried")
        places = bits.set_of(_read(parts["in"], table.players - 1, _PLACES))
        span = [group.number(0, MAX_LISTED) for group in parts["buried"].items(2)]
        first, end = (span[0], span[-1] + 1) if span else (0, 0)
        card = vocabulary_of(table.setup).read_card(parts["card"])
        knower.cards.add(whereabouts.make_fact(card, places, first, end))
    ranks = fields["characters"].items(table.setup.last_rank, table.setup.last_rank)
    for rank, slots in enumerate(ranks, 1):
        knower.ranks[rank] = bits.set_of(_read(slots, memory.slots.count - 1, _PACK))
