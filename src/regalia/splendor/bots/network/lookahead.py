"""Lookahead features: the planner's findings for the mover, and for one rival.

`inputs` names each byte that is written here.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core.packing import byte_at, eight, three
from regalia.jewels import gems
from regalia.jewels.holder import MAX_RESERVED, NO_CARD
from regalia.search.networks.words import FLAG, byte_in, capped, flag, half, quarter
from regalia.splendor.bots.network.colours import ColourOrder
from regalia.splendor.bots.network.planner import HORIZON, TURN, UNLIMITED, Offer, Planner
from regalia.splendor.bots.network.seats import SeatOrder
from regalia.splendor.rules.pieces.cards import BONUS_COLOUR, BONUSES
from regalia.splendor.rules.state import Splendor

# The table's row has `PLAYER_WORDS` words for each player. The first `COLOUR_WORDS` of them have a
# byte for each colour.
COLOUR_WORDS: Final = 4
PLAYER_WORDS: Final = 7
CARD_WORDS: Final = 6
# A card's words begin with three bytes for each colour: the gems that the mover lacks for it, its
# bonus, and the gems that the rival lacks.
TIES: Final = 3

_NEAREST_NOBLES: Final = 3
# The longest time counted for getting a bonus. It also applies when no card on offer has it.
_DEAREST: Final = 10


def _write_ties(mover_lack: i64, bonus: i64, rival_lack: i64, out: vec[i64], at: i64) -> None:
    """Interleaves three words of counts, so that each colour's three bytes lie together."""
    out[at] = eight(
        byte_in(mover_lack, 0), byte_in(bonus, 0), byte_in(rival_lack, 0),
        byte_in(mover_lack, 1), byte_in(bonus, 1), byte_in(rival_lack, 1),
        byte_in(mover_lack, 2), byte_in(bonus, 2),
    )  # fmt: skip
    out[at + 1] = eight(
        byte_in(rival_lack, 2),
        byte_in(mover_lack, 3), byte_in(bonus, 3), byte_in(rival_lack, 3),
        byte_in(mover_lack, 4), byte_in(bonus, 4), byte_in(rival_lack, 4), 0,
    )  # fmt: skip


@final
class LookaheadFeatures:
    def __init__(self, order: ColourOrder, seats: SeatOrder, market: i64) -> None:
        self.order = order
        self.seats = seats
        self.market = market
        self.mover = Planner(market)
        self.rival = Planner(market)
        self.no_offer = Offer()

    def study(self, table: Splendor) -> None:
        rival = self.seats.player(table, self.seats.rival_place)
        self.mover.study(table, table.player(), -1)
        self.rival.study(table, rival, ~rival.blind)

    def write_table(self, out: vec[i64], at: i64) -> None:
        self._write_player(self.mover, 0, out, at)
        self._write_player(self.rival, self.seats.rival_distance, out, at + PLAYER_WORDS)

    def _write_player(self, planner: Planner, offset: i64, out: vec[i64], at: i64) -> None:
        self._write_nobles(planner, offset, out, at)
        spans, to_go = planner.spans, planner.to_go
        points: i64 = 0
        wins: i64 = 0
        safe_wins: i64 = 0
        for turns in range(1, i64(9)):
            points |= byte_at(turns - 1, capped(spans[turns].most))
            wins |= byte_at(turns - 1, flag(spans[turns].most >= to_go))
            safe_wins += 2 * i64(spans[turns].safe >= to_go)
        at += COLOUR_WORDS
        out[at], out[at + 1] = points, wins
        out[at + 2] = eight(
            max(0, half(TURN * (HORIZON + 1) - planner.winning_time)),
            half(planner.best_rate),
            capped(spans[HORIZON - 1].most),
            spans[2].safe,
            spans[4].safe,
            safe_wins,
            flag(spans[1].safe >= to_go),
            flag(spans[2].safe >= to_go),
        )

    def _write_nobles(self, planner: Planner, offset: i64, out: vec[i64], at: i64) -> None:
        """Writes how cheap each colour's bonus is, and how far off the nearest nobles are."""
        cheapest: i64 = _DEAREST * gems.ONE_OF_EACH
        next_cheapest = cheapest
        for offer in planner.offers:
            if offer.bonus:
                colour, time = BONUS_COLOUR[offer.card], TURN + gems.total(offer.due)
                least, next_least = gems.count(cheapest, colour), gems.count(next_cheapest, colour)
                cheapest += (min(least, time) - least) * gems.one(colour)
                next_cheapest += (min(next_least, max(least, time)) - next_least) * gems.one(colour)
        ease = self.order.of(_DEAREST * gems.ONE_OF_EACH - cheapest)
        cramped = i64(planner.room != UNLIMITED) + max(0, 3 - planner.room)
        out[at] = ease | three(2 * planner.gold_to_come, 2 * max(0, offset - 1), 2 * cramped)
        for nth in range(i64(_NEAREST_NOBLES)):
            out[at + 1 + nth] = 0
            if nth < planner.noble_count:
                lacking = planner.nobles[nth]
                second = gems.beyond(lacking, 1)
                time = gems.total(cheapest & gems.full_bytes(lacking))
                time += gems.total(next_cheapest & gems.full_bytes(second))
                time += _DEAREST * gems.total(gems.beyond(second, 1))
                out[at + 1 + nth] = self.order.of(lacking) | three(
                    max(0, half(18 - time)), max(0, quarter(48 - time)), gems.total(lacking)
                )

    def write_card(self, index: i64, out: vec[i64], at: i64) -> None:
        """Writes a card's lookahead inputs.

        `index` counts through the market, and then each seat's reserved cards from the mover.
        """
        mover = self.mover.offers[index] if index < self.market + MAX_RESERVED else self.no_offer
        place = index - self.market - MAX_RESERVED * self.seats.rival_place
        rival = self.no_offer
        if index < self.market:
            rival = self.rival.offers[index]
        elif 0 <= place < MAX_RESERVED:
            rival = self.rival.offers[self.market + place]
        mover_lack = self._write_offer(self.mover, mover, out, at + 2)
        rival_lack = self._write_offer(self.rival, rival, out, at + 4)
        card = max(mover.card, rival.card)
        bonus = byte_at(self.order.place(BONUS_COLOUR[card]), FLAG * gems.total(BONUSES[card]))
        _write_ties(mover_lack, bonus, rival_lack, out, at)

    def _write_offer(self, planner: Planner, offer: Offer, out: vec[i64], at: i64) -> i64:
        """Fills two words, and returns what the player lacks."""
        if offer.card == NO_CARD:
            out[at] = out[at + 1] = 0
            return 0
        lacking, tokens = gems.lacking(offer.due, planner.tokens), planner.tokens
        starved = gems.total(gems.lacking(lacking, planner.bank)) - gems.gold(tokens)
        spare = gems.total(gems.lacking(tokens, offer.due))
        out[at] = self.order.of(offer.due) | three(
            2 * max(0, starved), max(0, half(24 - offer.time)), spare
        )
        out[at + 1] = offer.marks
        return self.order.of(lacking)
