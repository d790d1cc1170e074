"""A Splendor state as its mover sees it, for the network.

Seats are in order from the mover, so that what is learnt of one seat holds for all.
`inputs` names each byte that is written here.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.packing import byte_at, eight, three
from regalia.jewels import gems
from regalia.jewels.holder import MAX_RESERVED, MAX_TOKENS, NO_CARD
from regalia.search.evaluator import NO_SEARCHER, VALUE_OUTPUTS
from regalia.search.networks.words import FLAG, capped, flag, half, third_of
from regalia.splendor.bots.network import expansion_features, lookahead, places
from regalia.splendor.bots.network.colours import ColourOrder
from regalia.splendor.bots.network.expansion_features import ExpansionFeatures, Goals
from regalia.splendor.bots.network.seats import SeatOrder
from regalia.splendor.rules.pieces.cards import BONUS_COLOUR, BONUSES, LEVEL, LEVELS, POINTS
from regalia.splendor.rules.pieces.nobles import NOBLE_POINTS
from regalia.splendor.rules.play import ending
from regalia.splendor.rules.play.phases import ACTING, RETURNING
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import deck_of_slot
from regalia.splendor.rules.state import Splendor

MAX_SEATS: Final = VALUE_OUTPUTS
TABLE_WORDS: Final = 16
# The table's words whose first five bytes go by colour: the first two seats', and the shared ones.
COLOUR_WORDS: Final = (0, 1, 3, 4, 12, 13, 14, 15)
CARD_WORDS: Final = 4

# How much one more bonus helps to win a noble, by the number of bonuses that are still lacking.
_HELP: Final = vec[i64]([0, 12, 6, 3, 2] + [1] * 11)


def _write_face_down(level: i64, out: vec[i64], at: i64) -> None:
    out[at + 1] = three(0, flag(level == 1), flag(level == 2))
    out[at + 2] = three(0, 0, FLAG)


@final
class _Outlook:
    """What one player wants, by colour."""

    def __init__(self, player: Player, market: i64) -> None:
        self.player = player
        self.market = market
        self.goals = Goals()
        self.noble_help: i64 = 0
        self.completes_noble: i64 = 0
        self.noble_nearness: i64 = 0
        self.demand: i64 = 0
        self.best_buy: i64 = 0

    def study(self, table: Splendor, player: Player, known_reserved: i64) -> None:
        self.player = player
        self.noble_help = self.completes_noble = 0
        nearest: i64 = 0
        second: i64 = 0
        every: i64 = 0
        self.goals.study(table, player)
        for index in range(self.goals.lacking.count):
            lacking = self.goals.lacking.items[index]
            missing = gems.total(lacking)
            self.noble_help += gems.each_once(lacking) * _HELP[missing]
            self.completes_noble |= bits.when(missing == 1, lacking)
            nearness = max(0, 9 - missing)
            nearest, second = max(nearest, nearness), max(second, min(nearest, nearness))
            every += nearness
        self.noble_nearness = eight(nearest, second, half(every), _HELP[9 - nearest], 0, 0, 0, 0)
        self.demand = self.best_buy = 0
        for index in range(self.market):
            self._want(places.card_at(table, index))
        for place in range(player.reserved_count):
            if bits.has(known_reserved, place):
                self._want(player.reserved[place])
        self.demand = gems.quartered(self.demand)

    def _want(self, card: i64) -> None:
        lacking = self.player.lacking(card)
        short = gems.total(lacking) - gems.gold(self.player.means())
        if short <= 0:
            self.best_buy = max(self.best_buy, self.gain(card) + 1)
        elif short <= 7:
            self.demand += lacking * (i64(short <= 3) + half(POINTS[card] + 1))

    def gain(self, card: i64) -> i64:
        return POINTS[card] + NOBLE_POINTS * gems.count(self.completes_noble, BONUS_COLOUR[card])

    def on_card(self, table: Splendor, card: i64) -> i64:
        """Seven bytes on how soon the player could buy the card, and what it would gain."""
        player = self.player
        lacking, gold = player.lacking(card), gems.gold(player.means())
        short, due = max(0, gems.total(lacking) - gold), gems.total(player.due(card))
        turns = max(third_of(short + 2), gems.greatest(lacking) - gold)
        turns += 2 * i64(due > MAX_TOKENS) + i64(
            gems.total(gems.lacking(lacking, table.bank)) > gold
        )
        return eight(
            short,
            flag(short == 0),
            max(0, 8 - 2 * turns),
            due,
            gems.count(self.noble_help, BONUS_COLOUR[card]),
            flag(self.gain(card) >= self.goals.to_go),
            gems.count(self.demand, BONUS_COLOUR[card]),
            0,
        )


@final
class Encoder:
    """A row is the table's words and then each card's.

    In each, the lookahead features follow the basic ones, and the expansions' follow those.
    """

    def __init__(self, players: i64, has_expansions: bool, studies_searcher: bool = True) -> None:
        self.market = market = places.market_size(has_expansions)
        self.outlooks = vec[_Outlook]([_Outlook(Player(), market) for _ in range(MAX_SEATS)])
        self.order = ColourOrder()
        self.seats = SeatOrder(studies_searcher)
        self.has_expansions = has_expansions
        self.lookahead = lookahead.LookaheadFeatures(self.order, self.seats, market)
        self.expansions = ExpansionFeatures(self.order, self.seats)
        self.cards = market + MAX_RESERVED * players
        self.logits = places.PLAIN_LOGITS + 2 * (market + MAX_RESERVED)
        self.table_words = TABLE_WORDS + 2 * lookahead.PLAYER_WORDS
        self.table_words += bits.when(has_expansions, expansion_features.TABLE_WORDS)
        self.card_words = CARD_WORDS + lookahead.CARD_WORDS
        self.card_words += bits.when(has_expansions, expansion_features.CARD_WORDS)
        self.row_words = self.table_words + self.cards * self.card_words

    def encode(
        self, table: Splendor, out: vec[i64], start: i64, searcher: i64 = NO_SEARCHER
    ) -> None:
        """Fills `row_words` words. A face-down card is described by its level alone."""
        self._encode(table, searcher, out, start, start + self.table_words)

    def encode_in_batch(
        self, table: Splendor, out: vec[i64], row: i64, rows: i64, searcher: i64 = NO_SEARCHER
    ) -> None:
        """A batch is each row's table, and then each row's cards."""
        cards_start = rows * self.table_words + row * self.cards * self.card_words
        self._encode(table, searcher, out, row * self.table_words, cards_start)

    def _encode(
        self, table: Splendor, searcher: i64, out: vec[i64], start: i64, first_card: i64
    ) -> None:
        players, step = table.players, self.card_words
        self.seats.follow(table, searcher)
        for offset in range(players):
            player = self.seats.player(table, offset)
            self.outlooks[offset].study(table, player, ~player.blind if offset else i64(-1))
        self.order.follow(self.outlooks[0].player, self.outlooks[1].player)
        self._write_table(table, out, start)
        if self.has_expansions:
            last_words = start + self.table_words - expansion_features.TABLE_WORDS
            self.expansions.write_table(table, out, last_words)
        at = first_card
        for index in range(self.market):
            slot, card = places.slot_at(index), places.card_at(table, index)
            self._write_card(table, card, slot, -1, out, at)
            deck = deck_of_slot(slot)
            if card == NO_CARD and deck < table.decks and table.deck_sizes[deck]:
                _write_face_down(deck % LEVELS, out, at)
                out[at] = three(FLAG, 0, 0)
            at += step
        for offset in range(players):
            player = self.outlooks[offset].player
            for place in range(i64(MAX_RESERVED)):
                card = player.reserved[place]
                is_hidden = offset > 0 and bits.has(player.blind, place)
                self._write_card(table, i64(NO_CARD) if is_hidden else card, -1, offset, out, at)
                if is_hidden:
                    _write_face_down(LEVEL[card], out, at)
                at += step
        self.lookahead.study(table)
        self.lookahead.write_table(out, start + TABLE_WORDS)
        for index in range(self.cards):
            self.lookahead.write_card(index, out, first_card + CARD_WORDS + index * step)

    def _write_table(self, table: Splendor, out: vec[i64], at: i64) -> None:
        for offset in range(i64(MAX_SEATS)):
            out[at] = out[at + 1] = out[at + 2] = 0
            if offset < table.players:
                outlook = self.outlooks[offset]
                player = outlook.player
                tokens, to_go = player.tokens, outlook.goals.to_go
                has_turn = self.seats.seat(offset) >= table.seat
                out[at] = self.order.of(tokens) | three(gems.gold(tokens), gems.total(tokens), FLAG)
                out[at + 1] = self.order.of(player.bonuses) | three(
                    capped(player.card_count),
                    2 * player.reserved_count,
                    min(capped(to_go + 5), 24),
                )
                out[at + 2] = outlook.noble_nearness | byte_at(4, flag(to_go <= 0))
                out[at + 2] |= three(flag(has_turn), outlook.best_buy, min(capped(7 - to_go), 12))
            at += 3
        mover, rival = self.outlooks[0], self.outlooks[1]
        out[at] = self.order.of(table.bank) | three(
            gems.gold(table.bank), flag(table.phase == ACTING), flag(table.phase == RETURNING)
        )
        out[at + 1] = self.order.of(mover.noble_help) | three(
            flag(ending.is_goal_reached(table)), flag(table.short_takes), 2 * table.seat
        )
        out[at + 2] = self.order.of(mover.demand) | three(
            bits.size(table.nobles), min(table.deck_sizes[0], 4), 2 * table.passes
        )
        out[at + 3] = self.order.of(rival.demand)

    def _write_card(
        self, table: Splendor, card: i64, slot: i64, holder: i64, out: vec[i64], at: i64
    ) -> None:
        """Writes a card's inputs.

        A market card has a `slot`, and a reserved one a `holder`. The other is -1.
        """
        if self.has_expansions:
            last_words = at + self.card_words - expansion_features.CARD_WORDS
            self.expansions.write_card(table, card, slot, holder, out, last_words)
        if card == NO_CARD:
            out[at] = out[at + 1] = out[at + 2] = out[at + 3] = 0
            return
        wanted_by = self.outlooks[max(holder, 0)].player
        out[at] = self.order.of(wanted_by.lacking(card)) | three(
            flag(holder < 0), flag(holder == 0), flag(holder > 0)
        )
        bonus = byte_at(self.order.place(BONUS_COLOUR[card]), FLAG * gems.total(BONUSES[card]))
        out[at + 1] = bonus | three(
            2 * POINTS[card], flag(LEVEL[card] == 1), flag(LEVEL[card] == 2)
        )
        out[at + 2] = self.outlooks[0].on_card(table, card) if holder <= 0 else i64(0)
        nearest = max(holder, 1)
        for offset in range(i64(2), bits.when(holder < 0, table.players)):
            short = max(0, self.outlooks[offset].player.shortfall(card))
            if short < self.outlooks[nearest].player.shortfall(card):
                nearest = offset
        rivals = self.outlooks[nearest].on_card(table, card) | three(0, 0, 2 * nearest - 2)
        out[at + 3] = bits.when(holder != 0, rivals)

    def list_logits(self, table: Splendor, legal: IntList, out: IntList) -> None:
        """Adds each move's place among the logits, for the state that was last encoded."""
        for index in range(legal.count):
            out.add(places.logit_of(table, self.order, legal.items[index]))
