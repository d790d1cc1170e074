"""Cards, characters and seats as they are written in positions and views."""

from functools import lru_cache

from regalia.citadels.rules.pieces.names import MAX_RANK
from regalia.citadels.rules.pieces.pile import Pile
from regalia.citadels.rules.play.setup import Setup
from regalia.core import bits
from regalia.core.fields import Field

MAX_LISTED = 100


class Vocabulary:
    def __init__(self, setup: Setup) -> None:
        self.card_names = setup.edition.card_names
        self._cards = {self.card_names[card]: card for card in setup.deck.cards()}
        self._rank_names = ["", *setup.character_names]
        self._ranks = {name: rank for rank, name in enumerate(setup.character_names, 1)}

    def cards(self, cards: Pile | list[int]) -> list[str]:
        numbers = cards.cards() if isinstance(cards, Pile) else sorted(cards)
        return [self.card_names[card] for card in numbers]

    def character(self, rank: int) -> str | None:
        return self._rank_names[rank] or None

    def characters(self, ranks: int) -> list[str]:
        return [self._rank_names[rank] for rank in bits.members(ranks)]

    def read_card(self, field: Field) -> int:
        return self._cards[field.name(self._cards)]

    def read_cards(self, field: Field) -> list[int]:
        return [self.read_card(item) for item in field.items(MAX_LISTED)]

    def read_rank(self, field: Field) -> int:
        """Reads a character's name as its rank. An absent field gives 0."""
        return 0 if field.is_absent else self._ranks[field.name(self._ranks)]

    def read_ranks(self, field: Field) -> int:
        ranks = [self._ranks[item.name(self._ranks)] for item in field.items(MAX_RANK)]
        if len(set(ranks)) < len(ranks):
            raise field.refuse("names a character twice")
        return bits.set_of(ranks)


@lru_cache(maxsize=256)
def vocabulary_of(setup: Setup) -> Vocabulary:
    return Vocabulary(setup)
