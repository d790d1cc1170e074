"""Citadels for the networks: a decision as its mover sees it, and a round's start as a whole."""

import math
from itertools import product
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.bots.citadels import worth
from regalia.bots.words import FLAG, capped, eight, flag, three
from regalia.citadels import building, cities, moves, turn
from regalia.citadels.characters.military import Attacker
from regalia.citadels.names import CHARACTERS, COLOUR, COLOURS, PURPLE_CARDS, card_of
from regalia.citadels.table import Table
from regalia.core import bits

# Each kind of row is words of counts, and then words of single bits.
CONTEXT_COUNTS: Final = 7
CONTEXT_WORDS: Final = 10
SEAT_COUNTS: Final = 5
SEAT_WORDS: Final = 7
# A move's first two bytes number its verb and its subject.
MOVE_WORDS: Final = 4
VERBS: Final = 64
SUBJECTS: Final = 96
# A seat's first byte says that it is there, and its second is this times the script's logit.
PROSPECT_SCALE: Final = 12

_FIRST_CHARACTER: Final = 1
_FIRST_CARD: Final = 28
_FIRST_COLOUR: Final = 81


def _describe_moves() -> vec[i64]:
    """For each move, a byte each: its verb, its subject, and its seat plus one."""
    described = []
    for number, (_, kinds) in enumerate(moves.VERBS):
        for chosen in product(*[range(moves.ARGUMENT_SIZES[kind]) for kind in kinds]):
            subject = seat = 0
            for kind, argument in zip(kinds, chosen, strict=True):
                if kind == "seat":
                    seat = argument + 1
                elif kind == "card" or kind == "piece":
                    subject = _FIRST_CARD + card_of(argument)
                else:
                    subject = argument + (
                        _FIRST_CHARACTER if kind == "character" else _FIRST_COLOUR
                    )
            described.append(number | subject << 8 | seat << 16)
    return vec[i64](described)


_DESCRIBED: Final = _describe_moves()


def _small(number: float) -> i64:
    return capped(i64(number + 0.5))


def _cast(table: Table, ranks: i64) -> i64:
    characters: i64 = 0
    while ranks:
        characters |= bits.only(table.setup.number_of[bits.lowest(ranks)])
        ranks &= ranks - 1
    return characters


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


class Scene:
    """What is worked out once for all the rows of a state."""

    def __init__(self) -> None:
        self.scores = vec[i64]([0] * 8)
        self.to_go = vec[i64]([0] * 8)
        self.turns_left: i64 = 0
        self.passed_on: i64 = 0
        self.knows_pack = True
        # Only for a world drawn from the mover's own belief, where it stands for their memory.
        self.reads_world = False

    def look_at(self, table: Table) -> None:
        self.turns_left = 0 if table.completed else 9
        for seat in range(table.players):
            self.scores[seat] = table.score(seat)
            self.to_go[seat] = worth.districts_to_go(table, seat)
            self.turns_left = min(self.turns_left, self.to_go[seat])

    def _write_holdings(self, table: Table, seat: i64, out: vec[i64], at: i64) -> None:
        """Four words, which include the seat's own hand."""
        player, setup = table.seats[seat], table.setup
        useful = player.hand.kinds() & ~player.city.kinds()
        colours: i64 = 0
        lacking: i64 = 0
        in_reach: i64 = 0
        for colour in range(i64(COLOURS)):
            count = player.districts_of(colour)
            colours |= 2 * count << 8 * colour
            lacking |= i64(count == 0) << colour
        by_cost: i64 = 0
        cards = useful
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            by_cost += bits.only(8 * setup.cost[card]) * 3
            in_reach |= bits.only(COLOUR[card]) & lacking
        best_rival: i64 = 0
        for rival in range(table.players):
            best_rival = max(best_rival, self.scores[rival] if rival != seat else 0)
        lead, to_go = self.scores[seat] - best_rival, self.to_go[seat]
        out[at] = colours | three(
            2 * bits.size(lacking), 2 * bits.size(in_reach), min(lead, 0) * -1 >> 1
        )
        out[at + 1] = by_cost | three(0, 0, min(bits.size(useful), 6) * 2)
        out[at + 2] = eight(
            min(player.coins, 16),
            2 * min(player.coins, 4),
            min(player.hand.size, 12),
            self.scores[seat] >> 2,
            capped(lead) >> 1,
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
        out[at] = player.purple() >> 17 << CHARACTERS | _cast(table, setup.all_ranks)
        out[at + 1] = player.hand.kinds() << 1 | i64(setup.edition.face_up_first)

    def write_seats(self, table: Table, out: vec[i64], at: i64) -> None:
        """A row for each seat. They show every hand, so a bot uses them only on sampled worlds."""
        self.look_at(table)
        turns = self.turns_left
        best = 0.0
        for seat in range(table.players):
            best = max(best, worth.prospects(table, seat, turns))
        for seat in range(table.players):
            behind = (best - worth.prospects(table, seat, turns)) / (2.6 + 0.35 * float(turns))
            out[at] = FLAG | min(i64(PROSPECT_SCALE * behind + 0.5), 127) << 8
            out[at] |= min(table.round, 16) << 16 | min(table.deck_size(), 16) << 24
            self._write_holdings(table, seat, out, at + 1)
            self._write_cards(table, seat, out, at + SEAT_COUNTS)
            at += SEAT_WORDS

    def write_context(self, table: Table, seat: i64, out: vec[i64], at: i64) -> None:
        self.look_at(table)
        self.knows_pack = not 1 <= table.rank <= 2 or self.reads_world or _shows_pack(table, seat)
        self.passed_on = _passed_on(table, seat) if self.knows_pack else 0
        own, state = table.seats[seat].ranks, table.turn
        self._write_holdings(table, seat, out, at)
        is_playing = table.rank > 0 and table.seat == seat
        out[at + 4] = eight(
            flag(state.gathered),
            flag(state.builds < table.character().build_limit),
            flag(state.power_uses > 0),
            2 * turn.income_due(table) if is_playing else 0,
            flag(table.completed != 0),
            flag(bits.has(own, table.robbed)),
            flag(own & (table.warrants.ranks | table.threats.ranks) & ~table.shown != 0),
            flag(bits.has(table.warrants.ranks, table.rank)),
        )
        out[at + 5] = self._rivals(table, seat, True)
        out[at + 6] = self._rivals(table, seat, False)
        self._write_cards(table, seat, out, at + CONTEXT_COUNTS)
        acting = _cast(table, bits.only(table.rank) if table.rank else own)
        out[at + 9] = acting | (table.pack | self.passed_on) << 27 | table.face_up << 37
        out[at + 9] |= (table.shown | bits.only(table.killed)) << 47

    def _rivals(self, table: Table, seat: i64, are_earlier: bool) -> i64:
        """Those who pick before the seat, or after it."""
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
            capped(coins) >> 1,
            min(most_coins, 12),
            min(most_cards, 12),
            4 - fewest_cards,
            urgency,
            capped(lead) >> 1,
            2 * unshown,
        )

    def write_move(
        self, table: Table, seat: i64, move: i64, rating: float, out: vec[i64], at: i64
    ) -> None:
        """For the state whose context was last written. `rating` is the script's."""
        described = _DESCRIBED[move]
        subject, target = described >> 8 & 0xFF, (described >> 16) - 1
        out[at] = described & 0xFFFF | _small(rating + 4.0) << 16
        out[at + 1] = out[at + 2] = out[at + 3] = 0
        if _FIRST_CHARACTER <= subject < _FIRST_CARD:
            self._write_character(
                table, seat, table.setup.rank_of[subject - _FIRST_CHARACTER], out, at
            )
        elif _FIRST_CARD <= subject < _FIRST_COLOUR:
            out[at + 2] = _on_card(table, seat, subject - _FIRST_CARD)
        if target >= 0:
            out[at + 3] = self._on_target(table, seat, target, move)

    def _write_character(self, table: Table, seat: i64, rank: i64, out: vec[i64], at: i64) -> None:
        is_out = bits.has(table.face_up | table.seats[seat].ranks, rank)
        is_later = table.rank == 0 or bits.has(self.passed_on, rank)
        place = _place_in_draft(table, seat)
        liking, coins, danger, threat = 1e-6, 0.0, 0.0, 0.0
        best_income: i64 = 0
        for rival in range(table.players):
            player = table.seats[rival]
            has_shown = player.ranks & table.shown != 0
            is_on_that_side = (_place_in_draft(table, rival) > place) == is_later
            fits = (is_on_that_side or not self.knows_pack) and not has_shown
            if rival != seat and (fits or table.players < 4):
                keen = math.exp(0.7 * min(4.0, worth.appeal(table, rival, rank, player.hand.size)))
                liking += keen
                coins += keen * float(player.coins)
                danger += keen * float(max(0, 8 - 2 * self.to_go[rival]))
                threat += keen * float(capped(self.scores[rival] - self.scores[seat] + 8))
                best_income = max(best_income, _income(table, rival, rank))
        out[at] |= rank << 24 | flag(is_out) << 32 | three(flag(is_later), 0, 0)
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
            price = attacker.price(table, target, moves.aimed_piece(move))
        return eight(
            min(player.coins, 12),
            min(player.hand.size, 12),
            capped(self.scores[target] - self.scores[seat] + 12) >> 1,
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
