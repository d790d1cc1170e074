"""Positions: the whole truth as JSON-ready data."""

from typing import cast

from regalia.citadels.formats import memory_field, public_state
from regalia.citadels.formats.consistency import check_table
from regalia.citadels.formats.schemas import CitadelsPosition, WholePlayer
from regalia.citadels.formats.vocabulary import MAX_LISTED, vocabulary_of
from regalia.citadels.rules.hidden import whereabouts
from regalia.citadels.rules.hidden.determinizer import rank_matcher
from regalia.citadels.rules.hidden.matching import Matcher
from regalia.citadels.rules.hidden.referee import CitadelsReferee
from regalia.citadels.rules.hidden.seat_knowledge import IN_PACK, SeatKnowledge
from regalia.citadels.rules.hidden.tracker import KnowledgeTracker
from regalia.citadels.rules.pieces.names import CARDS_OF_COLOUR, COLOURS
from regalia.citadels.rules.play.draft import OPEN_DRAFT
from regalia.citadels.rules.play.listener import BURIED, FACE_DOWN, FIRST_DOWN, TUCKED
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.rules.play.table import GROUP_START, Table
from regalia.core import bits
from regalia.core.fields import Field
from regalia.core.rng import Rng
from regalia.core.state import MAX_PLAYERS

_RANK_SETS = ("pack", "first_down")
_SECRET_KEYS = ("buried", "aside", "museum", *_RANK_SETS, "offered", "memory")


def write_position(referee: CitadelsReferee) -> CitadelsPosition:
    table, memory = referee.table, referee.memory
    words = vocabulary_of(table.setup)
    players: list[WholePlayer] = [
        {
            **public_state.write_player(table, player),
            "hand": words.cards(player.hand),
            "characters": words.characters(player.ranks),
        }
        for player in table.seats
    ]
    knowers = [memory_field.write_knowledge(memory, knower) for knower in memory.knowers]
    written = {
        **public_state.write_table(table),
        "players": players,
        "buried": [words.cards(group) for group in table.buried_groups()],
        "aside": words.cards(table.aside),
        "museum": words.cards(table.tucked),
        "pack": words.characters(table.pack),
        "first_down": words.characters(table.first_down),
        "offered": words.character(table.offered),
        "warrants": public_state.write_markers(table, table.warrants),
        "threats": public_state.write_markers(table, table.threats),
        "memory": {**memory_field.write_shared(memory), "seats": knowers},
    }
    kept = {key: value for key, value in written.items() if value or key == "crown"}
    return cast(CitadelsPosition, kept)


def read_position(position: Field, revision: int) -> CitadelsReferee:
    fields = position.keyed(*public_state.KEYS, *_SECRET_KEYS)
    keys = (*public_state.PLAYER_KEYS, "hand", "characters")
    players = [player.keyed(*keys) for player in fields["players"].items(MAX_PLAYERS, 2)]
    table = public_state.read_table(fields, players, revision)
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
    piles = [
        (player.hand, given["hand"]) for player, given in zip(table.seats, players, strict=True)
    ]
    for pile, field in [*piles, (table.aside, fields["aside"]), (table.tucked, fields["museum"])]:
        for card in public_state.take_from_deck(table, words.read_cards(field), field):
            pile.add(card)
    for group in fields["buried"].items(MAX_LISTED):
        is_single = isinstance(group.value, str)
        cards = [words.read_card(group)] if is_single else words.read_cards(group)
        for index, card in enumerate(public_state.take_from_deck(table, cards, group)):
            table.buried.add(card + (0 if index else GROUP_START))


def _read_characters(
    table: Citadels, fields: dict[str, Field], players: list[dict[str, Field]]
) -> None:
    """A character that is named nowhere lies face down."""
    words, placed = vocabulary_of(table.setup), table.face_up
    piles = []
    for field in [
        *(given["characters"] for given in players),
        *(fields[key] for key in _RANK_SETS),
    ]:
        ranks = words.read_ranks(field)
        if ranks & placed:
            twice = words.characters(ranks & placed)[0]
            reason = f"names the {twice}, who is in two places"
            raise field.refuse(reason, why="held-twice", character=twice)
        placed |= ranks
        piles.append(ranks)
    *held, table.pack, table.first_down = piles
    for player, ranks in zip(table.seats, held, strict=True):
        player.ranks = ranks
    table.face_down = table.setup.all_ranks & ~placed if placed else 0
    table.offered = words.read_rank(fields["offered"])
    for key, markers in (("warrants", table.warrants), ("threats", table.threats)):
        if public_state.read_markers(table, markers, fields[key]):
            raise fields[key].refuse("is signed, but names no real marker")
    if not placed and not table.agenda.count and not table.is_over:
        table.push(OPEN_DRAFT, 0)


def _start_memory(memory: KnowledgeTracker) -> None:
    memory.forget_draft()
    table = memory.table
    for seat, player in enumerate(table.seats):
        if any(table.setup.edition.card_names[card] == "museum" for card in player.city.cards()):
            memory.knowers[seat].see(TUCKED, table.tucked)


def _read_memory(memory: KnowledgeTracker, given: Field) -> None:
    table, fields = memory.table, given.keyed(*memory_field.SHARED_KEYS, "seats")
    memory_field.read_shared(memory, fields)
    count = len(memory.knowers)
    for knower, field in zip(memory.knowers, fields["seats"].items(count, count), strict=True):
        memory_field.read_knowledge(memory, knower, field.keyed("cards", "characters"))
        if not _cards_are_true(table, knower) or not _ranks_are_true(memory, knower):
            raise field.refuse("remembers something that is not so; leave memory out to reset it")
    for index, (least, most) in enumerate(zip(memory.clues.least, memory.clues.most, strict=True)):
        held = table.seats[index // COLOURS].hand.count_among(CARDS_OF_COLOUR[index % COLOURS])
        if not least <= held <= most:
            raise fields["clues"].refuse(f"is wrong about the hand of seat {index // COLOURS}")


def _cards_are_true(table: Table, knower: SeatKnowledge) -> bool:
    hidden = [
        table.pile(p).cards() if not table.players <= p < MAX_PLAYERS else [] for p in range(BURIED)
    ]
    hidden += table.buried_groups()
    known = knower.cards.to_list()
    for card in {whereabouts.card_in(fact) for fact in known}:
        matcher = Matcher()
        for cards in hidden:
            matcher.sizes.add(cards.count(card))
        for fact in known:
            if whereabouts.card_in(fact) == card:
                matcher.facts.add(fact)
        if not matcher.match(Rng(0)):
            return False
    return True


def _ranks_are_true(memory: KnowledgeTracker, knower: SeatKnowledge) -> bool:
    table, truth = memory.table, SeatKnowledge()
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
