"""The networks' inputs: a decision as its mover sees it, or every seat at the start of a round.

`inputs` names each byte that is written here.
"""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.bots import worth
from regalia.citadels.bots.draft_memory import DraftMemory
from regalia.citadels.bots.race import race_word
from regalia.citadels.rules.cards.characters.military import Attacker
from regalia.citadels.rules.pieces.names import (
    BASIC_CARDS,
    COLOUR,
    COLOURS,
    FIRST_CARDS,
    FIRST_CHARACTERS,
    PURPLE_CARDS,
    card_of,
)
from regalia.citadels.rules.play import building, cities, moves, turn
from regalia.citadels.rules.play.table import Table
from regalia.core import bits
from regalia.core.packing import byte_at, eight, three
from regalia.search.networks.words import FLAG, byte_in, capped, flag, half, quarter

# Each kind of row is words of counts, and then words of single bits.
CONTEXT_COUNTS: Final = 9
CONTEXT_WORDS: Final = 13
SEAT_COUNTS: Final = 6
SEAT_WORDS: Final = 8
# A move's first two bytes number its verb and its subject.
MOVE_WORDS: Final = 5
VERBS: Final = 64
SUBJECTS: Final = 96
# A seat's first byte says that it is there, and its second is this times the script's logit.
PROSPECT_SCALE: Final = 12

_FIRST_CHARACTER: Final = 1
_FIRST_CARD: Final = 28
_FIRST_COLOUR: Final = 81
_RANK_BITS: Final = 10


def _subject(kind: str, argument: int) -> int:
    """The row for a move's card, character, colour or count. It is 0 for none or a new one."""
    if kind == "card" or kind == "piece":
        return _FIRST_CARD + card_of(argument) if card_of(argument) < FIRST_CARDS else 0
    if kind == "character":
        return _FIRST_CHARACTER + argument if argument < FIRST_CHARACTERS else 0
    return _FIRST_COLOUR + argument if kind == "colour" or kind == "count" else 0


def _describe_moves() -> vec[i64]:
    """For each move, a byte each: its verb's row, its subject's, and its seat plus one."""
    rows = {verb: row for row, verb in enumerate(moves.VERBS) if verb < moves.FIRST_MOVES}
    # A verb that is newer than the networks is shown to them as the use of a district.
    described = [rows[moves.USE_PARK]] * moves.MAX_MOVES
    for move, (verb, seat, argument) in enumerate(moves.ENTRIES):
        kinds = moves.VERBS[verb][1]
        if verb in rows:
            subject = _subject(kinds[-1] if kinds else "", argument)
            target = 1 + (seat if len(kinds) == 2 else argument) if "seat" in kinds else 0
            described[move] = eight(rows[verb], subject, target, 0, 0, 0, 0, 0)
    return vec[i64](described)


_DESCRIBED: Final = _describe_moves()


def _small(number: float) -> i64:
    return capped(i64(number + 0.5))


def _cast(table: Table, ranks: i64) -> i64:
    characters: i64 = 0
    while ranks:
        characters |= bits.only(table.setup.number_of[bits.lowest(ranks)])
        ranks = bits.without_lowest(ranks)
    return characters & bits.below(FIRST_CHARACTERS)


def _place_in_draft(table: Table, seat: i64) -> i64:
    return seat - table.crown if seat >= table.crown else seat - table.crown + table.players


def _shows_pack(table: Table, seat: i64) -> bool:
    """Whether the cards that lie after the seat are still just the pack that it passed on."""
    is_between = 0 < _place_in_draft(table, seat) < table.players - 1
    # With one character to spare, the last picker also gets the card that was laid down first.
    has_grown = is_between and table.players == table.setup.last_rank - 1
    return not has_grown and "theater" not in table.setup.purple_names


def _passed_on(table: Table, seat: i64) -> i64:
    """The pack that the seat passed on, which matters only to the ranks that name others."""
    if table.players < 4 or not 1 <= table.rank <= 2:
        return 0
    ranks = table.face_down
    for other in range(table.players):
        if _place_in_draft(table, other) > _place_in_draft(table, seat):
            ranks |= table.seats[other].ranks
    return ranks


def _income(table: Table, seat: i64, rank: i64) -> i64:
    return turn.income(table, seat, table.setup.cast[rank].colour)


def _keenness(table: Table, rival: i64, rank: i64) -> float:
    """How much the rival would want the character, judged from public facts."""
    return math.exp(0.7 * min(4.0, worth.appeal(table, rival, rank, table.seats[rival].hand.size)))


class Scene:
    """Writes a state's rows of inputs, and keeps the figures that those rows share."""

    def __init__(self) -> None:
        self.scores = vec[i64]([0] * 8)
        self.to_go = vec[i64]([0] * 8)
        self.turns_left: i64 = 0
        self.passed_on: i64 = 0
        self.knows_pack = True
        # Set only for a world sampled from the mover's own belief. Its hidden cards then agree
        # with what the mover remembers, so they may be read.
        self.reads_world = False
        self.memory = DraftMemory()
        # The rival who is ahead.
        self.leader: i64 = 0
        # When a character is to be named: for each rival, its keenness for all that it may hold.
        self.keenness = vec[float]([0.0] * 8)

    def look_at(self, table: Table) -> None:
        self.turns_left = 0 if table.completed else 9
        for seat in range(table.players):
            self.scores[seat] = table.score(seat)
            self.to_go[seat] = worth.districts_to_go(table, seat)
            self.turns_left = min(self.turns_left, self.to_go[seat])

    def _write_holdings(self, table: Table, seat: i64, out: vec[i64], at: i64) -> None:
        """Writes four words on the seat's city, coins, hand and place in the draft."""
        player, setup = table.seats[seat], table.setup
        useful = building.unbarred_cards(table, seat)
        colours: i64 = 0
        lacking: i64 = 0
        in_reach: i64 = 0
        for colour in range(i64(COLOURS)):
            count = player.districts_of(colour)
            colours |= byte_at(colour, 2 * count)
            lacking |= i64(count == 0) << colour
        by_cost: i64 = 0
        cards = useful
        while cards:
            card = bits.lowest(cards)
            cards = bits.without_lowest(cards)
            by_cost += byte_at(setup.cost[card], 3)
            in_reach |= bits.only(COLOUR[card]) & lacking
        best_rival: i64 = 0
        for rival in range(table.players):
            best_rival = max(best_rival, self.scores[rival] if rival != seat else i64(0))
        lead, to_go = self.scores[seat] - best_rival, self.to_go[seat]
        out[at] = colours | three(
            2 * bits.size(lacking), 2 * bits.size(in_reach), half(max(0, -lead))
        )
        out[at + 1] = by_cost | three(0, 0, min(bits.size(useful), 6) * 2)
        out[at + 2] = eight(
            min(player.coins, 16),
            2 * min(player.coins, 4),
            min(player.hand.size, 12),
            quarter(self.scores[seat]),
            half(capped(lead)),
            to_go,
            flag(to_go <= 1),
            flag(to_go <= 2),
        )
        place = _place_in_draft(table, seat)
        out[at + 3] = eight(
            flag(place == 0),
            8 * place // table.players,
            table.players,
            flag(table.players < 4),
            self.turns_left,
            flag(self.turns_left <= 1),
            min(table.tax_pot, 12),
            2 * bits.size(useful & PURPLE_CARDS),
        )

    def _write_cards(self, table: Table, seat: i64, out: vec[i64], at: i64) -> None:
        player, setup = table.seats[seat], table.setup
        known = bits.below(FIRST_CARDS)
        purple = (player.purple() & known) >> BASIC_CARDS
        out[at] = _cast(table, setup.all_ranks) | purple << FIRST_CHARACTERS
        out[at + 1] = (player.hand.kinds() & known) << 1 | i64(setup.edition.face_up_first)

    def write_seats(self, table: Table, out: vec[i64], at: i64) -> None:
        """A row for each seat. They show every hand, so a bot uses them only on sampled worlds."""
        self.look_at(table)
        turns = self.turns_left
        best = 0.0
        for seat in range(table.players):
            best = max(best, worth.prospects(table, seat, turns))
        for seat in range(table.players):
            behind = (best - worth.prospects(table, seat, turns)) / (2.6 + 0.35 * float(turns))
            scaled = min(i64(PROSPECT_SCALE * behind + 0.5), 127)
            round_number, deck_size = min(table.round, 16), min(table.deck_size(), 16)
            out[at] = eight(FLAG, scaled, round_number, deck_size, 0, 0, 0, 0)
            self._write_holdings(table, seat, out, at + 1)
            out[at + 5] = race_word(table, seat, self.to_go[seat])
            self._write_cards(table, seat, out, at + SEAT_COUNTS)
            at += SEAT_WORDS

    def write_context(self, table: Table, seat: i64, out: vec[i64], at: i64) -> None:
        self.look_at(table)
        self.knows_pack = not 1 <= table.rank <= 2 or self.reads_world or _shows_pack(table, seat)
        self.passed_on = _passed_on(table, seat) if self.knows_pack else i64(0)
        held, state = table.seats[seat].ranks, table.turn
        self._write_holdings(table, seat, out, at)
        is_playing = table.rank > 0 and table.seat == seat
        out[at + 4] = eight(
            flag(state.gathered),
            flag(state.builds < table.character().build_limit),
            flag(state.power_uses > 0),
            2 * turn.income_due(table) if is_playing else i64(0),
            flag(table.completed != 0),
            flag(bits.has(held, table.robbed)),
            flag(held & (table.warrants.ranks | table.threats.ranks) & ~table.shown != 0),
            flag(bits.has(table.warrants.ranks, table.rank)),
        )
        out[at + 5] = self._rivals(table, seat, True)
        out[at + 6] = self._rivals(table, seat, False)
        out[at + 7] = race_word(table, seat, self.to_go[seat])
        out[at + 8] = self._on_leader(table, seat)
        self._write_cards(table, seat, out, at + CONTEXT_COUNTS)
        acting = _cast(table, bits.only(table.rank) if table.rank else held)
        on_offer, gone = table.pack | self.passed_on, table.shown | bits.only(table.killed)
        ranks = on_offer | table.face_up << _RANK_BITS | gone << 2 * _RANK_BITS
        out[at + 11] = acting | ranks << FIRST_CHARACTERS
        memory = self.memory
        memory.recall(table, seat)
        ranks = held << _RANK_BITS | bits.only(table.robbed)
        ranks = (ranks << _RANK_BITS | memory.before) << _RANK_BITS | memory.between
        out[at + 12] = (ranks << _RANK_BITS | memory.after) << _RANK_BITS | memory.buried
        self.keenness[seat] = 0.0

    def _on_leader(self, table: Table, seat: i64) -> i64:
        leader = table.next_seat(seat)
        ahead: i64 = 0
        for rival in range(table.players):
            if rival != seat:
                ahead += i64(self._progress(rival) > self._progress(seat))
                leader = rival if self._progress(rival) > self._progress(leader) else leader
        self.leader, player = leader, table.seats[leader]
        return eight(
            2 * ahead,
            self.to_go[leader],
            flag(self.to_go[leader] <= 1),
            min(player.coins, 12),
            min(player.hand.size, 8),
            flag(player.hand.size == 0),
            flag(_place_in_draft(table, leader) > _place_in_draft(table, seat)),
            flag(player.ranks & table.shown != 0),
        )

    def _progress(self, seat: i64) -> i64:
        return self.scores[seat] - 2 * self.to_go[seat]

    def _rivals(self, table: Table, seat: i64, are_earlier: bool) -> i64:
        """A word that sums up the rivals who pick before the seat, or those who pick after it."""
        count: i64 = 0
        coins: i64 = 0
        most_coins: i64 = 0
        most_cards: i64 = 0
        fewest_cards: i64 = 4
        urgency: i64 = 0
        lead: i64 = 0
        unshown: i64 = 0
        place = _place_in_draft(table, seat)
        for rival in range(table.players):
            if rival != seat and (_place_in_draft(table, rival) < place) == are_earlier:
                player = table.seats[rival]
                count += 1
                coins += player.coins
                most_coins = max(most_coins, player.coins)
                most_cards = max(most_cards, player.hand.size)
                fewest_cards = min(fewest_cards, player.hand.size)
                urgency = max(urgency, 8 - 2 * self.to_go[rival])
                lead = max(lead, self.scores[rival] - self.scores[seat] + 6)
                unshown += i64(player.ranks & table.shown == 0)
        return eight(
            2 * count,
            half(capped(coins)),
            min(most_coins, 12),
            min(most_cards, 12),
            4 - fewest_cards,
            urgency,
            half(capped(lead)),
            2 * unshown,
        )

    def write_move(
        self, table: Table, seat: i64, move: i64, rating: float, out: vec[i64], at: i64
    ) -> None:
        """Writes a move's inputs, for the state whose context was last written.

        `rating` is the script's.
        """
        described = _DESCRIBED[move]
        subject, target = byte_in(described, 1), byte_in(described, 2) - 1
        out[at] = eight(byte_in(described, 0), subject, _small(rating + 4.0), 0, 0, 0, 0, 0)
        out[at + 1] = out[at + 2] = out[at + 3] = out[at + 4] = 0
        if _FIRST_CHARACTER <= subject < _FIRST_CARD:
            self._write_character(
                table, seat, table.setup.rank_of[subject - _FIRST_CHARACTER], out, at
            )
        elif _FIRST_CARD <= subject < _FIRST_COLOUR:
            out[at + 2] = _on_card(table, seat, subject - _FIRST_CARD)
        if target >= 0:
            out[at + 3] = self._on_target(table, seat, target, move)

    def _may_hold(self, table: Table, seat: i64, rival: i64, is_later: bool) -> bool:
        """Whether the rival may hold a character that the seat passed on, or else never saw."""
        is_on_that_side = (_place_in_draft(table, rival) > _place_in_draft(table, seat)) == is_later
        has_shown = table.seats[rival].ranks & table.shown != 0
        fits = (is_on_that_side or not self.knows_pack) and not has_shown
        return rival != seat and (fits or table.players < 4)

    def _sum_keenness(self, table: Table, seat: i64) -> None:
        """Fills `keenness`. That makes the seat's own entry positive, which marks it as filled."""
        gone = table.face_up | table.seats[seat].ranks | table.shown | self.memory.buried
        for rival in range(table.players):
            self.keenness[rival] = 1e-6
            for rank in range(1, table.setup.last_rank + 1):
                is_later = bits.has(self.passed_on, rank)
                if not bits.has(gone, rank) and self._may_hold(table, seat, rival, is_later):
                    self.keenness[rival] += _keenness(table, rival, rank)

    def _write_character(self, table: Table, seat: i64, rank: i64, out: vec[i64], at: i64) -> None:
        is_out = bits.has(table.face_up | table.seats[seat].ranks, rank)
        is_later = table.rank == 0 or bits.has(self.passed_on, rank)
        memory = self.memory
        is_at_large = table.rank > 0 and not is_out and not bits.has(memory.buried, rank)
        if is_at_large and self.keenness[seat] == 0.0:
            self._sum_keenness(table, seat)
        liking, coins, danger, threat = 1e-6, 0.0, 0.0, 0.0
        held, loot, by_leader = 0.0, 0.0, 0.0
        best_income: i64 = 0
        for rival in range(table.players):
            if self._may_hold(table, seat, rival, is_later):
                player, keen = table.seats[rival], _keenness(table, rival, rank)
                liking += keen
                coins += keen * float(player.coins)
                danger += keen * float(max(0, 8 - 2 * self.to_go[rival]))
                threat += keen * float(capped(self.scores[rival] - self.scores[seat] + 8))
                best_income = max(best_income, _income(table, rival, rank))
                chance = min(1.0, keen / self.keenness[rival]) if is_at_large else 0.0
                held += chance
                loot += chance * float(player.coins)
                by_leader = chance if rival == self.leader else by_leader
        out[at + 4] = eight(
            flag(bits.has(memory.before, rank)),
            flag(bits.has(memory.between, rank)),
            flag(bits.has(memory.after, rank)),
            flag(bits.has(memory.buried, rank)),
            _small(12.0 * held),
            _small(4.0 * loot),
            _small(16.0 * by_leader),
            3 * _income(table, self.leader, rank),
        )
        out[at] |= eight(0, 0, 0, rank, flag(is_out), flag(is_later), 0, 0)
        out[at + 1] = eight(
            3 * _income(table, seat, rank),
            3 * best_income,
            _small(0.5 * liking),
            _small(2.0 * coins / liking),
            _small(2.0 * danger / liking),
            _small(0.5 * threat / liking),
            _small(4.0 + 2.0 * worth.appeal(table, seat, rank, worth.useful_cards(table, seat))),
            flag(liking < 1e-3),
        )

    def _on_target(self, table: Table, seat: i64, target: i64, move: i64) -> i64:
        player, attacker = table.seats[target], table.character()
        price: i64 = 0
        if isinstance(attacker, Attacker) and moves.verb(move) == attacker.verb:
            price = attacker.price(table, target, moves.argument(move))
        return eight(
            min(player.coins, 12),
            min(player.hand.size, 12),
            half(capped(self.scores[target] - self.scores[seat] + 12)),
            max(0, 8 - 2 * self.to_go[target]),
            flag(target == seat),
            8 * _place_in_draft(table, target) // table.players,
            flag(table.next_seat(target) == seat),
            2 * price,
        )


def _on_card(table: Table, seat: i64, card: i64) -> i64:
    player = table.seats[seat]
    left = player.coins - building.price(table, seat, card)
    return eight(
        table.setup.cost[card],
        min(capped(left), 8),
        min(capped(-left), 8),
        flag(player.city.has(card)),
        2 * player.hand.count(card),
        flag(player.districts_of(COLOUR[card]) == 0),
        flag(COLOUR[card] == table.character().colour),
        flag(cities.city_size(table, seat) + 1 >= cities.size_to_complete(table)),
    )
