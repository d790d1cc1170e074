"""Positions: the whole truth as JSON-ready data."""

from regalia.citadels import facts, public, remembered
from regalia.citadels.belief import rank_matcher
from regalia.citadels.checks import check_table
from regalia.citadels.draft import OPEN_DRAFT
from regalia.citadels.knowledge import IN_PACK, Knowledge
from regalia.citadels.matching import Matcher
from regalia.citadels.memory import Memory
from regalia.citadels.names import CARDS_OF_COLOUR, COLOURS
from regalia.citadels.referee import CitadelsReferee
from regalia.citadels.state import Citadels
from regalia.citadels.table import GROUP_START, Table
from regalia.citadels.vocabulary import MAX_CARDS, vocabulary_of
from regalia.citadels.watcher import BURIED, FACE_DOWN, FIRST_DOWN, TUCKED
from regalia.core import bits
from regalia.core.fields import Field
from regalia.core.rng import Rng
from regalia.core.rules import Json
from regalia.core.state import MAX_PLAYERS

_RANK_SETS = ("pack", "first_down")
_SECRET_KEYS = ("buried", "aside", "museum", *_RANK_SETS, "offered", "memory")


def write_position(referee: CitadelsReferee) -> Json:
    table, memory = referee.table, referee.memory
    words = vocabulary_of(table.setup)
    players = [
        public.write_player(table, player)
        | {"hand": words.cards(player.hand), "characters": words.characters(player.ranks)}
        for player in table.seats
    ]
    knowers = [remembered.write_knowledge(memory, knower) for knower in memory.knowers]
    written = public.write_table(table) | {
        "players": players,
        "buried": [words.cards(group) for group in table.buried_groups()],
        "aside": words.cards(table.aside),
        "museum": words.cards(table.tucked),
        **{key: words.characters(getattr(table, key)) for key in _RANK_SETS},
        "offered": words.character(table.offered),
        "warrants": public.write_markers(table, table.warrants, True),
        "threats": public.write_markers(table, table.threats, True),
        "memory": remembered.write_shared(memory) | {"seats": knowers},
    }
    return {key: value for key, value in written.items() if value or key == "crown"}


def read_position(position: Field) -> CitadelsReferee:
    fields = position.keyed(*public.KEYS, *_SECRET_KEYS)
    keys = (*public.PLAYER_KEYS, "hand", "characters")
    players = [player.keyed(*keys) for player in fields["players"].items(MAX_PLAYERS, 2)]
    table = public.read_table(fields, players)
    _read_cards(table, fields, players)
    _read_characters(table, fields, players)
    check_table(table, position)
    referee = CitadelsReferee(table)
    if fields["memory"].is_absent:
        _start_memory(referee.memory)
    else:
        _read_memory(referee.memory, fields["memory"])
    referee.memory.recall_the_obvious()
    referee.settle()
    return referee


def _read_cards(table: Citadels, fields: dict[str, Field], players: list[dict[str, Field]]) -> None:
    words = vocabulary_of(table.setup)
    piles = [(player.hand, own["hand"]) for player, own in zip(table.seats, players, strict=True)]
    for pile, field in [*piles, (table.aside, fields["aside"]), (table.tucked, fields["museum"])]:
        for card in public.take_from_deck(table, words.read_cards(field), field):
            pile.add(card)
    for group in fields["buried"].items(MAX_CARDS):
        is_single = isinstance(group.value, str)
        cards = [words.read_card(group)] if is_single else words.read_cards(group)
        for index, card in enumerate(public.take_from_deck(table, cards, group)):
            table.buried.add(card + (0 if index else GROUP_START))


def _read_characters(
    table: Citadels, fields: dict[str, Field], players: list[dict[str, Field]]
) -> None:
    """A character that is named nowhere lies face down."""
    words, placed = vocabulary_of(table.setup), table.face_up
    owners = [
        (player, "ranks", own["characters"])
        for player, own in zip(table.seats, players, strict=True)
    ]
    for owner, key, field in [*owners, *((table, key, fields[key]) for key in _RANK_SETS)]:
        ranks = words.read_ranks(field)
        if ranks & placed:
            raise field.refuse(
                f"names the {words.characters(ranks & placed)[0]}, who is in two places"
            )
        placed |= ranks
        setattr(owner, key, ranks)
    table.face_down = table.setup.all_ranks & ~placed if placed else 0
    table.offered = words.read_rank(fields["offered"])
    for key in ("warrants", "threats"):
        if public.read_markers(table, getattr(table, key), fields[key]):
            raise fields[key].refuse("is signed, but names no real marker")
    if not placed and not table.agenda.count and not table.is_over:
        table.push(OPEN_DRAFT, 0)


def _start_memory(memory: Memory) -> None:
    memory.forget_draft()
    table = memory.table
    for seat, player in enumerate(table.seats):
        if any(table.setup.edition.card_names[card] == "museum" for card in player.city.cards()):
            memory.knowers[seat].see(TUCKED, table.tucked)


def _read_memory(memory: Memory, given: Field) -> None:
    table, fields = memory.table, given.keyed(*remembered.SHARED_KEYS, "seats")
    remembered.read_shared(memory, fields)
    count = len(memory.knowers)
    for knower, field in zip(memory.knowers, fields["seats"].items(count, count), strict=True):
        remembered.read_knowledge(memory, knower, field.keyed("cards", "characters"))
        if not _cards_are_true(table, knower) or not _ranks_are_true(memory, knower):
            raise field.refuse("remembers something that is not so; leave memory out to reset it")
    for index, (least, most) in enumerate(zip(memory.clues.least, memory.clues.most, strict=True)):
        held = table.seats[index // COLOURS].hand.count_among(CARDS_OF_COLOUR[index % COLOURS])
        if not least <= held <= most:
            raise fields["clues"].refuse(f"is wrong about the hand of seat {index // COLOURS}")


def _cards_are_true(table: Table, knower: Knowledge) -> bool:
    hidden = [
        table.pile(p).cards() if not table.players <= p < MAX_PLAYERS else [] for p in range(BURIED)
    ]
    hidden += table.buried_groups()
    known = knower.cards.to_list()
    for card in {facts.card_in(fact) for fact in known}:
        matcher = Matcher()
        for cards in hidden:
            matcher.sizes.add(cards.count(card))
        for fact in known:
            if facts.card_in(fact) == card:
                matcher.facts.add(fact)
        if not matcher.match(Rng(0)):
            return False
    return True


def _ranks_are_true(memory: Memory, knower: Knowledge) -> bool:
    table, truth = memory.table, Knowledge()
    truth.copy_from(knower)
    truth.confine(table.pack, IN_PACK)
    piles = {seat: player.ranks for seat, player in enumerate(table.seats)}
    for owner, ranks in (
        piles | {FIRST_DOWN: table.first_down, FACE_DOWN: table.face_down}
    ).items():
        if bits.size(ranks) != bits.size(memory.slots_of(owner)):
            return False
        truth.confine(ranks, memory.slots_of(owner))
    placed = table.pack + table.first_down + table.face_down + sum(piles.values())
    if bits.set_of([rank for rank, slots in enumerate(truth.ranks) if slots]) != placed:
        return False
    return rank_matcher(truth, memory.slots, bits.size(table.pack)).match(Rng(0))
