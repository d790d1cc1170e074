"""What one seat knows, and the way back from that to worlds that fit it."""

from regalia.citadels import cities, facts, prices, public, remembered, scoring
from regalia.citadels.belief import CitadelsBelief, possible_ranks, rank_matcher
from regalia.citadels.characters.military import Attacker, shielded_seat
from regalia.citadels.checks import check_table
from regalia.citadels.districts.offers import RECAST
from regalia.citadels.knowledge import IN_PACK, Knowledge
from regalia.citadels.matching import Matcher
from regalia.citadels.memory import EMPTIED, Memory
from regalia.citadels.names import NONE
from regalia.citadels.pile import Pile
from regalia.citadels.referee import CitadelsReferee
from regalia.citadels.state import Citadels
from regalia.citadels.units import seat_of, step_of
from regalia.citadels.vocabulary import MAX_CARDS, vocabulary_of
from regalia.citadels.watcher import ASIDE, TUCKED
from regalia.core import bits
from regalia.core.fields import Field
from regalia.core.rng import Rng
from regalia.core.rules import Json
from regalia.core.state import MAX_PLAYERS

_SIZE_KEYS = ("pack_size", "aside_size", "museum_size", "buried_sizes")
_DERIVED_KEYS = (
    *("to_move", "deck_size", "size_to_complete", "shielded", "attack_ends_turn"),
    *("pack", "aside", "museum"),
)
_DERIVED_PLAYER_KEYS = ("hand", "characters", "suspects", "size", "score", "points")


def write_view(referee: CitadelsReferee, seat: int | None) -> Json:
    table, memory = referee.table, referee.memory
    words, knower = vocabulary_of(table.setup), _knower(referee, seat)
    matcher = rank_matcher(knower, memory.slots, bits.size(table.pack))
    actor, shielded, attacker = table.actor(), shielded_seat(table), table.character()
    in_pack = possible_ranks(matcher, IN_PACK)
    is_offering = seat is not None and bits.has(table.seats[seat].ranks, table.offered)
    markers = {
        key: public.write_markers(table, own, table.played_by(own.owner_rank) == seat)
        for key, own in (("warrants", table.warrants), ("threats", table.threats))
    }
    return {
        **public.write_table(table),
        **markers,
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
        "memory": remembered.write_shared(memory) | remembered.write_knowledge(memory, knower),
        "amounts": prices.amounts(table) if actor == seat else {},
        "result": _result(table) if table.is_over else None,
    }


def _knower(referee: CitadelsReferee, seat: int | None) -> Knowledge:
    """At the end, a card that scores from the hand is shown to all."""
    table, knower = referee.table, referee.memory.knowers[-1 if seat is None else seat]
    if not table.is_over:
        return knower
    final = Knowledge()
    final.copy_from(knower)
    for card in bits.members(table.setup.deck.kinds()):
        if table.setup.districts[card].points_in_hand():
            holders = [at for at, player in enumerate(table.seats) if player.hand.has(card)]
            final.learn_whether_in_hand(card, holders[0] if holders else NONE)
    return final


def _player(
    referee: CitadelsReferee, at: int, viewer: int | None, knower: Knowledge, matcher: Matcher
) -> Json:
    table, player = referee.table, referee.table.seats[at]
    words = vocabulary_of(table.setup)
    known = player.ranks if at == viewer else player.ranks & table.shown
    suspects = possible_ranks(matcher, referee.memory.slots_of(at)) if known != player.ranks else 0
    colours = scoring.best_colours(table, at)
    return public.write_player(table, player) | {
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


def _result(table: Citadels) -> Json:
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
        fields = view.keyed(*public.KEYS, *own_keys, *_SIZE_KEYS, *_DERIVED_KEYS)
        keys = (*public.PLAYER_KEYS, "hand_size", *_DERIVED_PLAYER_KEYS)
        players = [player.keyed(*keys) for player in fields["players"].items(MAX_PLAYERS, 2)]
        blank = public.read_table(fields, players)
        self.memory = Memory(blank)
        self.viewer = fields["seat"].number(0, blank.players - 1, blank.players)
        self.knower = self.memory.knowers[self.viewer]
        parts = fields["memory"].keyed(*remembered.SHARED_KEYS, "cards", "characters")
        remembered.read_shared(self.memory, parts)
        remembered.read_knowledge(self.memory, self.knower, parts)
        self._where = view
        self.belief = self._make_belief(blank, fields, players)
        assert isinstance(self.belief.known, Citadels)
        self._deal(self.belief.known, Rng(0))

    def imagine(self, rng: Rng) -> CitadelsReferee:
        referee = CitadelsReferee(self.belief.blank.clone())
        self._deal(referee.table, rng)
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
    ) -> CitadelsBelief:
        hands = [player["hand_size"].number(0, MAX_CARDS) for player in players]
        others = [fields[key].number(0, MAX_CARDS, 0) for key in ("aside_size", "museum_size")]
        buried = [size.number(1, MAX_CARDS) for size in fields["buried_sizes"].items(MAX_CARDS)]
        deck = blank.deck.size - sum(hands + others + buried)
        if deck < 0:
            raise self._where.refuse("is impossible: it counts more cards than the game has")
        known = [facts.card_in(fact) for fact in self.knower.cards.to_list()]
        public.take_from_deck(blank, known, fields["memory"])
        unplaced = Pile()
        unplaced.copy_from(blank.deck)
        blank.deck.clear()
        sizes = [*hands, *[0] * (MAX_PLAYERS - len(hands)), *others, deck, *buried]
        pack_size = fields["pack_size"].number(0, blank.setup.last_rank, 0)
        filled = self.memory.slots.count - bits.size(self.memory.slots_of(EMPTIED))
        if filled + pack_size != sum(slots != 0 for slots in self.knower.ranks):
            raise fields["memory"].refuse("does not have one character for each slot")
        hidden = [
            public.read_markers(blank, getattr(blank, k), fields[k])
            for k in ("warrants", "threats")
        ]
        blank.offered = vocabulary_of(blank.setup).read_rank(fields["offered"])
        memory = self.memory
        belief = CitadelsBelief(
            blank, self.knower, memory.slots, memory.clues, sizes, pack_size, unplaced
        )
        belief.hidden_warrant, belief.hidden_threat = hidden
        if blank.agenda.count and step_of(blank.agenda.last()) is RECAST and not blank.offered:
            belief.offering_seat = seat_of(blank.agenda.last())
        return belief
