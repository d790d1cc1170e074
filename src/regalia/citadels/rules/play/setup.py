"""An edition, and the fixed choices of one game."""

from collections.abc import Sequence
from typing import Final, final
from zlib import crc32

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import (
    DISTRICT_NAMES,
    FIRST_CARDS,
    FIRST_CHARACTERS,
    MAX_CARDS,
    MAX_CHARACTERS,
)
from regalia.citadels.rules.pieces.pile import Pile
from regalia.citadels.rules.pieces.printed import TRAITS, CharacterCard, DistrictCard
from regalia.core import bits

MAX_COST: Final = 6


@final
class Edition:
    def __init__(
        self,
        name: str,
        characters: Sequence[CharacterCard],
        basic: Sequence[DistrictCard],
        purple: Sequence[DistrictCard],
        nobody: CharacterCard,
        renamed: dict[str, str],
        face_up_first: bool,
        ties_go_to_rank: bool,
    ) -> None:
        self.name = name
        self.face_up_first = face_up_first
        self.ties_go_to_rank = ties_go_to_rank
        self.card_names = [renamed.get(card, card) for card in DISTRICT_NAMES]
        self.characters = {character.name: character for character in characters}
        self.purple = {self.card_names[district.card]: district for district in purple}
        self.basic = list(basic)
        # A placeholder with no powers for rank 0, which is the current rank during the draft.
        self.nobody = nobody

    def add(self, card: CharacterCard | DistrictCard) -> None:
        """Adds a card that is newer than the first release. Only games that name it use it."""
        if isinstance(card, CharacterCard):
            self.characters[card.name] = card
        else:
            self.card_names += DISTRICT_NAMES[len(self.card_names) :]
            self.purple[self.card_names[card.card]] = card


@final
class Setup:
    """A game's cast, deck and options. It never changes, so copies of the game share it."""

    def __init__(
        self,
        edition: Edition,
        characters: list[str],
        purple: list[str],
        city_size: i64,
        gather_first: bool,
        spare_own_city: bool,
        revision: i64,
    ) -> None:
        self.edition = edition
        self.character_names = characters
        self.purple_names = purple
        self.revision = revision
        self.city_size = city_size
        self.gather_first = gather_first
        self.spare_own_city = spare_own_city
        definition = (edition.name, characters, purple, city_size, gather_first, spare_own_city)
        self.code: i64 = crc32(repr(definition).encode())

        # The characters, indexed by rank.
        cast = [edition.characters[name] for name in characters]
        with_draft = [edition.nobody, *cast]
        self.cast = vec[CharacterCard](with_draft)
        self.last_rank: i64 = len(characters)
        self.all_ranks = bits.only(self.last_rank + 1) - 2
        self.meddlers = vec[CharacterCard]([character for character in cast if character.meddles])
        self.number_of = vec[i64]([character.number for character in self.cast])
        self.character_hooks = vec[i64]([character.hooks for character in self.cast])
        self.rank_of = vec[i64]([0] * MAX_CHARACTERS)
        for character in cast:
            self.rank_of[character.number] = character.rank

        # By card. Those that are not in the game keep a placeholder.
        self.districts = vec[DistrictCard]([edition.basic[0]] * MAX_CARDS)
        self.district_hooks = vec[i64]([edition.basic[0].hooks] * MAX_CARDS)
        self.cost = vec[i64]([0] * MAX_CARDS)
        self.deck = Pile()
        self.with_trait = vec[i64]([0] * TRAITS)
        # The cards that cost no more than each number of coins.
        self.within = vec[i64]([0] * (MAX_COST + 1))
        for district in edition.basic + [edition.purple[name] for name in purple]:
            self._add(district)
        has_new_district = self.deck.kinds() >> FIRST_CARDS != 0
        self.has_new_cards = has_new_district or max(self.number_of) >= FIRST_CHARACTERS

    def _add(self, district: DistrictCard) -> None:
        self.districts[district.card] = district
        self.district_hooks[district.card] = district.hooks
        self.cost[district.card] = district.cost
        for _ in range(district.copies):
            self.deck.add(district.card)
        for coins in range(district.cost, MAX_COST + 1):
            self.within[coins] |= bits.only(district.card)
        for trait in range(TRAITS):
            if district.traits[trait]:
                self.with_trait[trait] |= bits.only(district.card)

    def has_trait(self, card: i64, trait: i64) -> bool:
        return bits.has(self.with_trait[trait], card)
