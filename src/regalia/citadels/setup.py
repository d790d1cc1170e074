"""An edition, and the fixed choices of one game."""

from typing import Final, final
from zlib import crc32

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.names import BASIC_DISTRICTS, CARDS, CHARACTERS, DISTRICT_NAMES
from regalia.citadels.pile import Pile
from regalia.citadels.units import TRAITS, Character, District
from regalia.core import bits

MAX_COST: Final = 6


@final
class Edition:
    def __init__(
        self,
        name: str,
        characters: list[Character],
        purple: list[District],
        renamed: dict[str, str],
        face_up_first: bool,
        ties_go_to_rank: bool,
    ) -> None:
        self.name = name
        self.face_up_first = face_up_first
        self.ties_go_to_rank = ties_go_to_rank
        self.card_names = [renamed.get(own, own) for own in DISTRICT_NAMES]
        self.characters = {character.name: character for character in characters}
        self.purple = {self.card_names[district.card]: district for district in purple}
        self.basic = [District(own, cost, None, copies) for own, _, cost, copies in BASIC_DISTRICTS]


@final
class Setup:
    """Never changes, so copies of a game share it."""

    def __init__(
        self,
        edition: Edition,
        characters: list[str],
        purple: list[str],
        city_size: i64,
        gather_first: bool,
        spare_own_city: bool,
    ) -> None:
        self.edition = edition
        self.character_names = characters
        self.purple_names = purple
        self.city_size = city_size
        self.gather_first = gather_first
        self.spare_own_city = spare_own_city
        rules = (edition.name, characters, purple, city_size, gather_first, spare_own_city)
        self.code: i64 = crc32(repr(rules).encode())

        # By rank. Rank 0 stands for the draft, and does nothing.
        cast = [edition.characters[name] for name in characters]
        with_draft = [Character("king", 0), *cast]
        self.cast = vec[Character](with_draft)
        self.last_rank: i64 = len(characters)
        self.all_ranks = bits.only(self.last_rank + 1) - 2
        self.meddlers = vec[Character]([character for character in cast if character.meddles])
        self.number_of = vec[i64]([character.number for character in self.cast])
        self.rank_of = vec[i64]([0] * CHARACTERS)
        for character in cast:
            self.rank_of[character.number] = character.rank

        # By card. Those that are not in the game keep a placeholder.
        self.districts = vec[District]([edition.basic[0]] * CARDS)
        self.cost = vec[i64]([0] * CARDS)
        self.deck = Pile()
        self.with_trait = vec[i64]([0] * TRAITS)
        # The cards that cost no more than each number of coins.
        self.within = vec[i64]([0] * (MAX_COST + 1))
        for district in edition.basic + [edition.purple[name] for name in purple]:
            self._add(district)

    def _add(self, district: District) -> None:
        self.districts[district.card] = district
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
