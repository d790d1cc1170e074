"""Splendor's observation, version 0. docs/research.md gives its layout."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.bots.networks.words import eight, three
from regalia.core import bits
from regalia.core.state import State
from regalia.envs._episode import Observer
from regalia.splendor.pieces.cards import BONUS_COLOUR, CARDS, COST, LEVEL, POINTS, UNKNOWN
from regalia.splendor.pieces.nobles import NOBLE_NEEDS
from regalia.splendor.play.player import MAX_RESERVED
from regalia.splendor.play.table import SLOTS
from regalia.splendor.state import Splendor

_NOBLE_PLACES: Final = 5
_CARD_WORDS: Final = vec[i64](
    [0]
    + [
        COST[card] | three(BONUS_COLOUR[card] + 1, POINTS[card], card)
        for card in range(1, CARDS + 1)
    ]
    + [0] * (UNKNOWN - CARDS - 1)
    + [three(0, 0, CARDS + 1 + level) for level in range(3)]
)


@final
class SplendorObserver(Observer):
    def __init__(self, start: State) -> None:
        super().__init__(start)
        players = start.players
        self.words = 3 + _NOBLE_PLACES + SLOTS + players * (2 + MAX_RESERVED)

    def write(self, state: State, seat: i64, out: vec[i64], at: i64) -> None:
        assert isinstance(state, Splendor)
        decks, market = state.deck_sizes, state.market
        out[at] = eight(
            seat, state.seat, state.phase, state.round, state.target, decks[0], decks[1], decks[2]
        )
        house_rules = i64(state.short_takes) + 2 * i64(state.strict_limit)
        out[at + 1] = state.bank | three(0, state.passes, house_rules)
        out[at + 2] = state.payment | three(0, 0, state.buying)
        at += 3
        nobles = state.nobles
        for _ in range(i64(_NOBLE_PLACES)):
            noble = bits.lowest(nobles) if nobles else i64(0)
            out[at] = NOBLE_NEEDS[noble] | three(0, 0, noble) if nobles else i64(0)
            nobles = bits.without_lowest(nobles)
            at += 1
        for slot in range(i64(SLOTS)):
            out[at + slot] = _CARD_WORDS[market[slot]]
        at += SLOTS
        for offset in range(state.players):
            other = seat + offset
            player = state.seats[other if other < state.players else other - state.players]
            out[at] = player.tokens
            out[at + 1] = player.bonuses | three(
                player.points, bits.size(player.nobles), player.blind
            )
            for place in range(i64(MAX_RESERVED)):
                card = player.reserved[place]
                is_hidden = offset > 0 and bits.has(player.blind, place)
                out[at + 2 + place] = _CARD_WORDS[UNKNOWN + LEVEL[card] if is_hidden else card]
            at += 2 + MAX_RESERVED
