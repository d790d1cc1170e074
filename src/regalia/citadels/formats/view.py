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
from regalia.citadels.rules.cards.districts.offers import RECAST
from regalia.citadels.rules.cards.options import REVISION
from regalia.citadels.rules.hidden import whereabouts
from regalia.citadels.rules.hidden.determinizer import Determinizer, possible_ranks, rank_matcher
from regalia.citadels.rules.hidden.matching import Matcher
from regalia.citadels.rules.hidden.referee import CitadelsReferee
from regalia.citadels.rules.hidden.seat_knowledge import IN_PACK, SeatKnowledge
from regalia.citadels.rules.hidden.tracker import EMPTIED, KnowledgeTracker
from regalia.citadels.rules.pieces.names import NONE
from regalia.citadels.rules.pieces.pile import Pile
from regalia.citadels.rules.play import cities, hooks, scoring
from regalia.citadels.rules.play.hooks import step_of
from regalia.citadels.rules.play.listener import ASIDE, TUCKED
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.rules.play.tasks import seat_of
from regalia.core import bits
from regalia.core.fields import Field
from regalia.core.rng import Rng
from regalia.core.state import MAX_PLAYERS

_SIZE_KEYS = ("pack_size", "aside_size", "museum_size", "buried_sizes")
_DERIVED_KEYS = (
    *("to_move", "deck_size", "size_to_complete", "shielded", "attack_ends_turn"),
    *("pack", "aside", "museum"),
)
_DERIVED_PLAYER_KEYS = ("hand", "characters", "suspects", "size", "score", "points")


def write_view(referee: CitadelsReferee, seat: int | None) -> CitadelsView:
    table, memory = referee.table, referee.memory
    words, knower = vocabulary_of(table.setup), _knower(referee, seat)
    matcher = rank_matcher(knower, memory.slots, bits.size(table.pack))
    actor, shielded, attacker = table.actor(), shielded_seat(table), table.character()
    in_pack = possible_ranks(matcher, IN_PACK)
    is_offering = seat is not None and bits.has(table.seats[seat].ranks, table.offered)
    warrants, threats = (
        public_state.write_markers(table, own, table.played_by(own.owner_rank) == seat)
        for own in (table.warrants, table.threats)
    )
    return {
        **public_state.write_table(table),
        "warrants": warrants,
        "threats": threats,
        "seat": seat,
        "to_move": actor if actor >= 0 else None,
        "players": [_player(referee, at, seat, knower, matcher) for at in range(table.players)],
        "size_to_complete": cities.size_to_complete(table),
        "shielded": None if shielded == NONE else shielded,
        "attack_ends_turn": isinstance(attacker, Attacker) and attacker.must_be_last(table),
        "deck_size": table.deck_size(),
        "buried_sizes": [len(group) for group in table.buried_groups()],
        "pack_size": bits.size(table.pack),
        "pack": words.characters(in_pack) if bits.size(in_pack) == bits.size(table.pack) else None,
        "aside_size": table.aside.size,
        "aside": words.cards(knower.certain_in(ASIDE)),
        "museum_size": table.tucked.size,
        "museum": words.cards(knower.certain_in(TUCKED)),
        "offered": words.character(table.offered) if is_offering else None,
        "memory": {
            **memory_field.write_shared(memory),
            **memory_field.write_knowledge(memory, knower),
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
    view["warrants"] = public_state.write_markers(table, table.warrants, True)
    view["threats"] = public_state.write_markers(table, table.threats, True)
    return view


def _knower(referee: CitadelsReferee, seat: int | None) -> SeatKnowledge:
    """At the end, a card that scores from the hand is shown to all."""
    table, knower = referee.table, referee.memory.knowers[-1 if seat is None else seat]
    if not table.is_over:
        return knower
    final = SeatKnowledge()
    final.copy_from(knower)
    for card in bits.members(table.setup.deck.kinds()):
        if hooks.district(table, card).points_in_hand():
            holders = [at for at, player in enumerate(table.seats) if player.hand.has(card)]
            final.learn_whether_in_hand(card, holders[0] if holders else NONE)
    return final


def _player(
    referee: CitadelsReferee, at: int, viewer: int | None, knower: SeatKnowledge, matcher: Matcher
) -> CitadelsPlayer:
    table, player = referee.table, referee.table.seats[at]
    words = vocabulary_of(table.setup)
    known = player.ranks if at == viewer else player.ranks & table.shown
    suspects = possible_ranks(matcher, referee.memory.slots_of(at)) if known != player.ranks else 0
    colours = scoring.best_colours(table, at)
    return {
        **public_state.write_player(table, player),
        "hand_size": player.hand.size,
        "hand": words.cards(knower.certain_in(at)),
        "characters": words.characters(known),
        "suspects": words.characters(suspects & ~known),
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


class ReadView:
    """A view, checked and ready to be sampled."""

    def __init__(self, view: Field) -> None:
        own_keys = ("seat", "offered", "memory", "amounts", "result")
        fields = view.keyed(*public_state.KEYS, *own_keys, *_SIZE_KEYS, *_DERIVED_KEYS)
        keys = (*public_state.PLAYER_KEYS, "hand_size", *_DERIVED_PLAYER_KEYS)
        players = [player.keyed(*keys) for player in fields["players"].items(MAX_PLAYERS, 2)]
        blank = public_state.read_table(fields, players, REVISION)
        self.memory = KnowledgeTracker(blank)
        self.viewer = fields["seat"].number(0, blank.players - 1, blank.players)
        self.knower = self.memory.knowers[self.viewer]
        parts = fields["memory"].keyed(*memory_field.SHARED_KEYS, "cards", "characters")
        memory_field.read_shared(self.memory, parts)
        memory_field.read_knowledge(self.memory, self.knower, parts)
        self._where = view
        self.belief = self._make_belief(blank, fields, players)
        assert isinstance(self.belief.known, Citadels)
        self._deal(self.belief.known, Rng(0))

    def imagine(self, rng: Rng) -> CitadelsReferee:
        table = self.belief.blank.clone()
        self._deal(table, rng)
        return self.referee_of(table)

    def referee_of(self, table: Citadels) -> CitadelsReferee:
        """One of the belief's worlds, with the viewer's memory."""
        referee = CitadelsReferee(table)
        memory = referee.memory
        memory.copy_from(self.memory)
        for knower in memory.knowers:
            if knower is not memory.knowers[self.viewer]:
                memory.know_no_ranks(knower)
        memory.recall_the_obvious()
        referee.settle()
        return referee

    def _deal(self, table: Citadels, rng: Rng) -> None:
        if not self.belief.deal(table, rng):
            raise self._where.refuse("is impossible: no deal of the hidden cards fits its memory")
        placed = table.pack | table.first_down | table.face_down | sum(p.ranks for p in table.seats)
        if placed & table.face_up or placed | table.face_up not in (0, table.setup.all_ranks):
            raise self._where.refuse("is impossible: its memory loses or doubles a character")
        check_table(table, self._where)
        settled = table.clone()
        settled.settle()
        if settled.fingerprint() != table.fingerprint():
            raise self._where.refuse("is impossible: its agenda does not wait for a move")

    def _make_belief(
        self, blank: Citadels, fields: dict[str, Field], players: list[dict[str, Field]]
    ) -> Determinizer:
        hands = [player["hand_size"].number(0, MAX_LISTED) for player in players]
        others = [fields[key].number(0, MAX_LISTED, 0) for key in ("aside_size", "museum_size")]
        buried = [size.number(1, MAX_LISTED) for size in fields["buried_sizes"].items(MAX_LISTED)]
        deck = blank.deck.size - sum(hands + others + buried)
        if deck < 0:
            raise self._where.refuse("is impossible: it counts more cards than the game has")
        known = [whereabouts.card_in(fact) for fact in self.knower.cards.to_list()]
        public_state.take_from_deck(blank, known, fields["memory"])
        unplaced = Pile()
        unplaced.copy_from(blank.deck)
        blank.deck.clear()
        sizes = [*hands, *[0] * (MAX_PLAYERS - len(hands)), *others, deck, *buried]
        pack_size = fields["pack_size"].number(0, blank.setup.last_rank, 0)
        filled = self.memory.slots.count - bits.size(self.memory.slots_of(EMPTIED))
        if filled + pack_size != sum(slots != 0 for slots in self.knower.ranks):
            raise fields["memory"].refuse("does not have one character for each slot")
        hidden = [
            public_state.read_markers(blank, markers, fields[key])
            for key, markers in (("warrants", blank.warrants), ("threats", blank.threats))
        ]
        blank.offered = vocabulary_of(blank.setup).read_rank(fields["offered"])
        memory = self.memory
        belief = Determinizer(
            blank, self.knower, memory.slots, memory.clues, sizes, pack_size, unplaced
        )
        belief.hidden_warrant, belief.hidden_threat = hidden
        if blank.agenda.count and step_of(blank.agenda.last()) is RECAST and not blank.offered:
            belief.offering_seat = seat_of(blank.agenda.last())
        return belief
