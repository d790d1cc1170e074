"""The features that tell of plans: the mover's, and those of the rival with the most points."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.bots.splendor.colours import ColourOrder
from regalia.bots.splendor.planner import HORIZON, TURN, UNLIMITED, Offer, Planner
from regalia.bots.words import capped, eight, flag, three
from regalia.splendor import gems
from regalia.splendor.cards import BONUS, NO_CARD
from regalia.splendor.player import MAX_RESERVED
from regalia.splendor.state import SLOTS, Splendor

# Each player's words on the table begin with those that go by colour.
COLOUR_WORDS: Final = 4
PLAYER_WORDS: Final = 7
CARD_WORDS: Final = 6
# A card's words begin with its ties to each colour: what each player lacks, and its bonus.
TIES: Final = 3

_NEAREST_NOBLES: Final = 3
# The time that a bonus takes at most, as when no card on offer has it.
_DEAREST: Final = 10


def _first_three_ties(counts: i64) -> i64:
    """Spreads the first three colours' bytes to every third."""
    return counts & 0xFF | (counts & 0xFF00) << 16 | (counts & 0xFF0000) << 32


def _last_two_ties(counts: i64) -> i64:
    return counts >> 16 & 0xFF00 | counts & 0xFF00000000


@final
class PlanWriter:
    def __init__(self, order: ColourOrder) -> None:
        self.order = order
        self.own = Planner()
        self.rival = Planner()
        # Counted from the mover.
        self.rival_offset: i64 = 1
        self.no_offer = Offer()

    def study(self, table: Splendor) -> None:
        self.rival_offset = 1
        rival = table.seats[(table.seat + 1) % table.players]
        for offset in range(2, table.players):
            other = table.seats[(table.seat + offset) % table.players]
            if other.points > rival.points:
                rival, self.rival_offset = other, offset
        self.own.study(table, table.seats[table.seat], -1)
        self.rival.study(table, rival, ~rival.blind)

    def write_table(self, out: vec[i64], at: i64) -> None:
        self._write_player(self.own, 0, out, at)
        self._write_player(self.rival, self.rival_offset, out, at + PLAYER_WORDS)

    def _write_player(self, planner: Planner, offset: i64, out: vec[i64], at: i64) -> None:
        self._write_nobles(planner, offset, out, at)
        spans, to_go = planner.spans, planner.to_go
        points: i64 = 0
        wins: i64 = 0
        safe_wins: i64 = 0
        for turns in range(i64(8), 0, -1):
            points = points << 8 | capped(spans[turns].most)
            wins = wins << 8 | flag(spans[turns].most >= to_go)
            safe_wins += 2 * i64(spans[turns].safe >= to_go)
        at += COLOUR_WORDS
        out[at], out[at + 1] = points, wins
        out[at + 2] = eight(
            max(0, TURN * (HORIZON + 1) - planner.winning_time >> 1),
            planner.best_rate >> 1,
            capped(spans[HORIZON - 1].most),
            spans[2].safe,
            spans[4].safe,
            safe_wins,
            flag(spans[1].safe >= to_go),
            flag(spans[2].safe >= to_go),
        )

    def _write_nobles(self, planner: Planner, offset: i64, out: vec[i64], at: i64) -> None:
        """The cheapest bonus of each colour, and the way to the nearest nobles."""
        cheapest: i64 = _DEAREST * gems.ONE_OF_EACH
        next_cheapest = cheapest
        for offer in planner.offers:
            if offer.card != NO_CARD:
                colour, time = BONUS[offer.card], TURN + gems.total(offer.due)
                least, next_least = gems.count(cheapest, colour), gems.count(next_cheapest, colour)
                cheapest += (min(least, time) - least) * offer.bonus
                next_cheapest += (min(next_least, max(least, time)) - next_least) * offer.bonus
        ease = self.order.of(_DEAREST * gems.ONE_OF_EACH - cheapest)
        cramped = i64(planner.room != UNLIMITED) + max(0, 3 - planner.room)
        out[at] = ease | three(2 * planner.gold_to_come, 2 * max(0, offset - 1), 2 * cramped)
        for nth in range(i64(_NEAREST_NOBLES)):
            out[at + 1 + nth] = 0
            if nth < planner.noble_count:
                lacking = planner.nobles[nth]
                second = gems.lacking(lacking, gems.ONE_OF_EACH)
                time = gems.total(cheapest & gems.each_once(lacking) * 0xFF)
                time += gems.total(next_cheapest & gems.each_once(second) * 0xFF)
                time += _DEAREST * gems.total(gems.lacking(second, gems.ONE_OF_EACH))
                out[at + 1 + nth] = self.order.of(lacking) | three(
                    max(0, 18 - time >> 1), max(0, 48 - time >> 2), gems.total(lacking)
                )

    def write_card(self, index: i64, out: vec[i64], at: i64) -> None:
        """`index` counts through the market, and then each seat's reserved cards from the mover."""
        own = self.own.offers[index] if index < SLOTS + MAX_RESERVED else self.no_offer
        place = index - SLOTS - MAX_RESERVED * self.rival_offset
        rival = self.no_offer
        if index < SLOTS:
            rival = self.rival.offers[index]
        elif 0 <= place < MAX_RESERVED:
            rival = self.rival.offers[SLOTS + place]
        own_lack = self._write_offer(self.own, own, out, at + 2)
        rival_lack = self._write_offer(self.rival, rival, out, at + 4)
        card = max(own.card, rival.card)
        bonus = flag(card != NO_CARD) << 8 * self.order.place(BONUS[card])
        # The third colour's last tie begins the second word.
        first = _first_three_ties(own_lack) | _first_three_ties(bonus) << 8
        out[at] = first | _first_three_ties(rival_lack & 0xFFFF) << 16
        second = _last_two_ties(own_lack) | _last_two_ties(bonus) << 8
        out[at + 1] = second | _last_two_ties(rival_lack) << 16 | gems.count(rival_lack, 2)

    def _write_offer(self, planner: Planner, offer: Offer, out: vec[i64], at: i64) -> i64:
        """Fills two words, and returns what the player lacks."""
        if offer.card == NO_CARD:
            out[at] = out[at + 1] = 0
            return 0
        lacking, tokens = gems.lacking(offer.due, planner.tokens), planner.tokens
        starved = gems.total(gems.lacking(lacking, planner.bank)) - gems.gold(tokens)
        spare = gems.total(gems.lacking(tokens, offer.due))
        out[at] = self.order.of(offer.due) | three(
            2 * max(0, starved), max(0, 24 - offer.time >> 1), spare
        )
        out[at + 1] = offer.marks
        return self.order.of(lacking)
