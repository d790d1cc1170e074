"""What one seat knows, and the way back from that to worlds that fit it."""

from regalia.citadels.formats import amounts, memory_field, public_state
from regalia.citadels.formats.consistency import check_table
from regalia.citadels.formats.schemas import (
    CitadelsPlayer,
    CitadelsResult,
    CitadelsView,
)
from regalia.citadels.formats.vocabulary import MAX_LISTED, vocabulary_of
from regalia.citadels.rules.cards.characters.military import Attacker, shielded_seat
from regalia.citadels.rules.cards.options import REVISION
from regalia.citadels.rules.hidden import whereabouts
from regalia.citadels.rules.hidden.determinizer import Determinizer, possible_ranks, rank_matcher
from regalia.citadels.rules.hidden.information_set import InformationSet, ranks_seen
from regalia.citadels.rules.hidden.matching import Matcher
from regalia.citadels.rules.hidden.referee import CitadelsReferee, referee_in
from regalia.citadels.rules.hidden.seat_knowledge import IN_PACK
from regalia.citadels.rules.hidden.tracker import EMPTIED, KnowledgeTracker
from regalia.citadels.rules.pieces.names import NONE
from regalia.citadels.rules.play import cities, scoring
from regalia.citadels.rules.play.listener import ASIDE, BURIED, DECK, TUCKED
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.fields import Field
from regalia.core.rng import Rng
from regalia.core.state import MAX_PLAYERS

_VIEWER_KEYS = ("seat", "offered", "memory", "amounts", "result")
_SIZE_KEYS = ("pack_size", "aside_size", "museum_size", "buried_sizes")
_DERIVED_KEYS = (
    *("to_move", "deck_size", "size_to_complete", "shielded", "attack_ends_turn"),
    *("pack", "aside", "museum"),
)
_DERIVED_PLAYER_KEYS = ("hand", "characters", "suspects", "size", "score", "points")


def write_view(referee: CitadelsReferee, seat: int | None) -> CitadelsView:
    """The true table is read only for what follows from the public facts, such as scores."""
    table = referee.table
    known = referee.known_to(table.players if seat is None else seat)
    seen, knower, words = known.table, known.knower, vocabulary_of(table.setup)
    matcher = rank_matcher(knower, known.slots, known.pack_size)
    actor, shielded, attacker = seen.actor(), shielded_seat(table), seen.character()
    in_pack = possible_ranks(matcher, IN_PACK)
    return {
        **public_state.write_table(seen),
        "warrants": public_state.write_markers(seen, seen.warrants, known.has_hidden_warrant),
        "threats": public_state.write_markers(seen, seen.threats, known.has_hidden_threat),
        "seat": seat,
        "to_move": actor if actor >= 0 else None,
        "players": [_player(referee, at, known, matcher) for at in range(table.players)],
        "size_to_complete": cities.size_to_complete(seen),
        "shielded": None if shielded == NONE else shielded,
        "attack_ends_turn": isinstance(attacker, Attacker) and attacker.must_be_last(seen),
        "deck_size": sum(known.sizes[DECK:]),
        "buried_sizes": known.sizes[BURIED:],
        "pack_size": known.pack_size,
        "pack": words.characters(in_pack) if bits.size(in_pack) == known.pack_size else None,
        "aside_size": known.sizes[ASIDE],
        "aside": words.cards(knower.certain_in(ASIDE)),
        "museum_size": known.sizes[TUCKED],
        "museum": words.cards(knower.certain_in(TUCKED)),
        "offered": words.character(seen.offered),
        "memory": {
            **memory_field.write_shared(referee.memory),
            **memory_field.write_knowledge(referee.memory, knower),
        },
        "amounts": amounts.amounts(table) if actor == seat else {},
        "result": _result(table) if table.is_over else None,
    }


def write_open_view(referee: CitadelsReferee, seat: int) -> CitadelsView:
    table, view = referee.table, write_view(referee, seat)
    words = vocabulary_of(table.setup)
    for shown, player in zip(view["players"], table.seats, strict=True):
        shown["hand"], shown["suspects"] = words.cards(player.hand), []
        shown["characters"] = words.characters(player.ranks)
    view["warrants"] = public_state.write_markers(table, table.warrants)
    view["threats"] = public_state.write_markers(table, table.threats)
    return view


def _player(
    referee: CitadelsReferee, at: int, known: InformationSet, matcher: Matcher
) -> CitadelsPlayer:
    table, player = referee.table, referee.table.seats[at]
    words, slots = vocabulary_of(table.setup), referee.memory.slots_of(at)
    seen = ranks_seen(table, at, known.seat)
    suspects = possible_ranks(matcher, slots) if seen != player.ranks else 0
    colours = scoring.best_colours(table, at)
    return {
        **public_state.write_player(table, player),
        "hand_size": known.sizes[at],
        "hand": words.cards(known.knower.certain_in(at)),
        "characters": words.characters(seen),
        "suspects": words.characters(suspects & ~seen),
        "size": cities.city_size(table, at),
        "score": table.score(at),
        "points": {
            "districts": scoring.district_points(table, at),
            "colours": scoring.colour_points(colours),
            "completion": scoring.completion_points(table, at),
            "purple": scoring.purple_points(table, at, colours) + scoring.hand_points(table, at),
        },
    }


def _result(table: Citadels) -> CitadelsResult:
    scores, winners = (
        [table.score(at) for at in range(table.players)],
        bits.members(table.winners()),
    )
    return {
        "winners": winners,
        "scores": scores,
        "reason": "complete" if table.completed else "round-limit",
        "tie_break": scores.count(max(scores)) > len(winners),
    }


def read_view(view: Field) -> Determinizer:
    """The belief that a view gives. It refuses a view that no game could give."""
    belief = Determinizer(_read_information(view))
    assert isinstance(belief.known, Citadels)
    _deal(belief, belief.known, Rng(0), view)
    return belief


def imagine(view: Field, rng: Rng) -> CitadelsReferee:
    belief = read_view(view)
    world = belief.information.table.clone()
    _deal(belief, world, rng, view)
    return referee_in(world, belief.information)


def _deal(belief: Determinizer, table: Citadels, rng: Rng, view: Field) -> None:
    if not belief.deal(table, rng):
        raise view.refuse("is impossible: no deal of the hidden cards fits its memory")
    placed = table.pack | table.first_down | table.face_down | sum(p.ranks for p in table.seats)
    if placed & table.face_up or placed | table.face_up not in (0, table.setup.all_ranks):
        raise view.refuse("is impossible: its memory loses or doubles a character")
    check_table(table, view)
    settled = table.clone()
    settled.settle()
    if settled.fingerprint() != table.fingerprint():
        raise view.refuse("is impossible: its agenda does not wait for a move")


def _read_information(view: Field) -> InformationSet:
    fields = view.keyed(*public_state.KEYS, *_VIEWER_KEYS, *_SIZE_KEYS, *_DERIVED_KEYS)
    keys = (*public_state.PLAYER_KEYS, "hand_size", *_DERIVED_PLAYER_KEYS)
    players = [player.keyed(*keys) for player in fields["players"].items(MAX_PLAYERS, 2)]
    seen = public_state.read_table(fields, players, REVISION)
    memory = KnowledgeTracker(seen)
    seat = fields["seat"].number(0, seen.players - 1, seen.players)
    knower = memory.knowers[seat]
    parts = fields["memory"].keyed(*memory_field.SHARED_KEYS, "cards", "characters")
    memory_field.read_shared(memory, parts)
    memory_field.read_knowledge(memory, knower, parts)

    hands = [player["hand_size"].number(0, MAX_LISTED) for player in players]
    others = [fields[key].number(0, MAX_LISTED, 0) for key in ("aside_size", "museum_size")]
    buried = [size.number(1, MAX_LISTED) for size in fields["buried_sizes"].items(MAX_LISTED)]
    deck = seen.deck.size - sum(hands + others + buried)
    if deck < 0:
        raise view.refuse("is impossible: it counts more cards than the game has")
    remembered = [whereabouts.card_in(fact) for fact in knower.cards.to_list()]
    public_state.take_from_deck(seen, remembered, fields["memory"])
    seen.deck.clear()
    sizes = [*hands, *[0] * (MAX_PLAYERS - len(hands)), *others, deck, *buried]
    pack_size = fields["pack_size"].number(0, seen.setup.last_rank, 0)
    filled = memory.slots.count - bits.size(memory.slots_of(EMPTIED))
    if filled + pack_size != sum(slots != 0 for slots in knower.ranks):
        raise fields["memory"].refuse("does not have one character for each slot")

    known = InformationSet(seen, seat, knower, memory, sizes, pack_size)
    known.has_hidden_warrant = public_state.read_markers(seen, seen.warrants, fields["warrants"])
    known.has_hidden_threat = public_state.read_markers(seen, seen.threats, fields["threats"])
    seen.offered = vocabulary_of(seen.setup).read_rank(fields["offered"])
    return known
