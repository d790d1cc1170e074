"""What one player holds."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from regalia.citadels.rules.pieces.names import BEAUTIFIED, CARDS_OF_COLOUR, PURPLE_CARDS
from regalia.citadels.rules.pieces.pile import Pile
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import mix


@final
@mypyc_attr(acyclic=True)
class Player:
    def __init__(self) -> None:
        self.coins: i64 = 0
        self.hand = Pile()
        self.city = Pile()
        # The part of the city that carries the Artist's coin.
        self.beautified = Pile()
        # The characters held, as a bit set of ranks.
        self.ranks: i64 = 0

    def copy_from(self, source: "Player") -> None:
        self.coins = source.coins
        self.hand.copy_from(source.hand)
        self.city.copy_from(source.city)
        self.beautified.copy_from(source.beautified)
        self.ranks = source.ranks

    def hash_into(self, hashed: i64) -> i64:
        hashed = self.beautified.hash_into(self.city.hash_into(self.hand.hash_into(hashed)))
        return mix(hashed, self.coins << 16 | self.ranks)

    def purple(self) -> i64:
        return self.city.kinds() & PURPLE_CARDS

    def districts_of(self, colour: i64) -> i64:
        return self.city.count_among(CARDS_OF_COLOUR[colour])

    def has_plain(self, card: i64) -> bool:
        return self.city.count(card) > self.beautified.count(card)

    def is_beautified(self, piece: i64) -> bool:
        """Whether the piece is a beautified copy.

        A district's bare name means a plain copy if the city has one.
        """
        return piece >= BEAUTIFIED or not self.has_plain(piece)

    def list_pieces(self, out: IntList) -> None:
        out.count = 0
        cards = self.city.kinds()
        while cards:
            card = bits.lowest(cards)
            cards = bits.without_lowest(cards)
            out.add(card)
            if self.beautified.has(card) and self.has_plain(card):
                out.add(BEAUTIFIED + card)
