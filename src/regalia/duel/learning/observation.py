"""Duel's observation, version 0. docs/research.md gives its layout."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core.observer import Observer
from regalia.core.packing import byte_at, eight, three
from regalia.core.state import State
from regalia.duel.rules.pieces import cards
from regalia.duel.rules.pieces.grid import SIDE, STRIDE
from regalia.duel.rules.play.player import Player
from regalia.duel.rules.play.table import PLAYERS, SLOTS
from regalia.duel.rules.state import Duel
from regalia.jewels.holder import MAX_RESERVED, NO_CARD

_TABLE_WORDS: Final = 4
_CARD_WORDS: Final = 2
_HOLDINGS_WORDS: Final = 3
_WORDS: Final[i64] = (
    _TABLE_WORDS
    + SIDE
    + SLOTS * _CARD_WORDS
    + PLAYERS * (_HOLDINGS_WORDS + MAX_RESERVED * _CARD_WORDS)
)


@final
class DuelObserver(Observer):
    def __init__(self, start: State) -> None:
        super().__init__(start)
        self.words = _WORDS

    def write(self, state: State, seat: i64, out: vec[i64], at: i64) -> None:
        assert isinstance(state, Duel)
        _write_table(state, seat, out, at)
        at += _TABLE_WORDS
        for row in range(i64(SIDE)):
            kinds: i64 = 0
            for column in range(i64(SIDE)):
                kinds |= byte_at(column, state.board.kind_at(column * STRIDE + row) + 1)
            out[at + row] = kinds
        at += SIDE
        for card in state.pyramid:
            _write_card(card, out, at)
            at += _CARD_WORDS
        for offset in range(i64(PLAYERS)):
            player = state.seats[seat ^ offset]
            _write_holdings(player, out, at)
            at += _HOLDINGS_WORDS
            for place in range(i64(MAX_RESERVED)):
                card = player.reserved[place]
                if player.shows_reserved(place, offset == 0):
                    _write_card(card, out, at)
                else:
                    out[at], out[at + 1] = three(0, 0, cards.CARDS + 1 + cards.LEVEL[card]), 0
                at += _CARD_WORDS


def _write_table(table: Duel, seat: i64, out: vec[i64], at: i64) -> None:
    decks = three(table.deck_sizes[0], table.deck_sizes[1], table.deck_sizes[2])
    # The turn's number would not fit a byte, so it is given as the round and its parity.
    out[at] = eight(seat, table.seat, table.phase, table.round(), table.turn & 1, 0, 0, 0) | decks
    out[at + 1] = table.bag | three(0, 0, table.privileges_in_supply())
    out[at + 2] = table.payment | three(0, 0, table.buying)
    out[at + 3] = eight(
        i64(table.has_replenished),
        i64(table.has_extra_turn),
        table.effect,
        table.royals_left() >> 1,
        i64(table.late_refill),
        i64(table.hoarding_loses),
        0,
        0,
    )


def _write_card(card: i64, out: vec[i64], at: i64) -> None:
    if card == NO_CARD:
        out[at] = out[at + 1] = 0
        return
    out[at] = cards.COST[card] | three(0, 0, card)
    bonus, count, ability = cards.BONUS[card] + 1, cards.BONUS_COUNT[card], cards.ABILITY[card]
    out[at + 1] = eight(bonus, count, cards.POINTS[card], cards.CROWNS[card], ability, 0, 0, 0)


def _write_holdings(player: Player, out: vec[i64], at: i64) -> None:
    out[at] = player.tokens | three(0, 0, player.privileges)
    out[at + 1] = player.bonuses | three(player.points, player.crowns, player.card_count())
    out[at + 2] = player.colour_points | three(player.royals >> 1, player.blind, player.hoarding)
