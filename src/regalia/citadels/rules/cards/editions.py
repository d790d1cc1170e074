"""The two editions: which cards each has, at what cost, and its presets."""

from typing import NamedTuple

from regalia.citadels.rules.cards.characters import (
    clergy,
    hands,
    makers,
    marking,
    military,
    naming,
    royals,
    taxes,
)
from regalia.citadels.rules.cards.districts import bonuses, offers, payments, workshops
from regalia.citadels.rules.pieces import printed
from regalia.citadels.rules.pieces.names import BASIC_DISTRICTS
from regalia.citadels.rules.play.hooks import Character, District
from regalia.citadels.rules.play.setup import Edition

_NOBODY = Character("king", 0)
_BASIC = [District(name, cost, copies=copies) for name, _, cost, copies in BASIC_DISTRICTS]
_SHARED_CHARACTERS = [
    naming.Assassin("assassin", 1),
    naming.Witch("witch", 1),
    naming.Thief("thief", 2),
    hands.Magician("magician", 3),
    hands.Wizard("wizard", 3),
    royals.King("king", income_is_cards=False),
    clergy.Bishop(),
    makers.Alchemist("alchemist", 6),
    makers.Artist("artist", 9),
    royals.Queen("queen", 9),
]
_SHARED_DISTRICTS = [
    workshops.Smithy(),
    workshops.Museum(),
    bonuses.MapRoom("map-room", 5),
    offers.Park("park", 6),
    District("school-of-magic", 6, {printed.EXTRA_INCOME: 1}),
    District("great-wall", 6, {printed.SURCHARGE: 1}),
    District("dragon-gate", 6, {printed.EXTRA_POINTS: 2}),
]

CLASSIC = Edition(
    "classic",
    characters=[
        *_SHARED_CHARACTERS,
        taxes.ClassicTaxCollector(),
        royals.ClassicEmperor(),
        clergy.ClassicAbbot(),
        makers.Merchant(any_moment=False),
        makers.Architect(any_moment=False),
        makers.Navigator(any_moment=False),
        military.Warlord(acts_last=True),
        military.Diplomat(acts_last=True, from_complete_city=False),
    ],
    basic=_BASIC,
    purple=[
        *_SHARED_DISTRICTS,
        bonuses.HauntedCity("haunted-city", 2),
        District("keep", 3, {printed.IMMUNE: 1}, copies=2),
        workshops.Laboratory(coins=1),
        District("observatory", 5, {printed.EXTRA_DRAWN: 1}),
        offers.Graveyard("graveyard", 5),
        District("library", 6, {printed.EXTRA_KEPT: 1}),
        District("university", 6, {printed.EXTRA_POINTS: 2}),
        workshops.ClassicArmory(),
        offers.Lighthouse("lighthouse", 3),
        bonuses.ImperialTreasury("imperial-treasury", 4),
        bonuses.WishingWell(counts_itself=False),
        District("quarry", 5, {printed.EXTRA_COPIES: 1}),
        offers.PoorHouse("poor-house", 5),
        offers.BellTower("bell-tower", 5),
        District("factory", 6, {printed.PURPLE_DISCOUNT: 1}),
        District("hospital", 6, {printed.GATHERS_WHEN_KILLED: 1}),
        District("throne-room", 6, {printed.COINS_WHEN_CROWN_MOVES: 1}),
    ],
    nobody=_NOBODY,
    renamed={},
    face_up_first=False,
    ties_go_to_rank=False,
)

REVISED = Edition(
    "2016",
    characters=[
        *_SHARED_CHARACTERS,
        marking.Magistrate("magistrate", 1, marking.LAY_WARRANTS),
        hands.Spy("spy", 2),
        marking.Blackmailer("blackmailer", 2, marking.LAY_THREATS),
        hands.Seer("seer", 3, build_limit=2),
        royals.Emperor(),
        royals.King("patrician", income_is_cards=True),
        clergy.Abbot(),
        clergy.Cardinal(),
        makers.Merchant(any_moment=True),
        makers.Trader(),
        makers.Architect(any_moment=True),
        makers.Navigator(any_moment=True),
        makers.Scholar("scholar", 7, build_limit=2),
        military.Warlord(acts_last=False),
        military.Diplomat(acts_last=False, from_complete_city=True),
        military.Marshal(),
        taxes.TaxCollector(),
    ],
    basic=_BASIC,
    purple=[
        *_SHARED_DISTRICTS,
        workshops.Armory(),
        bonuses.Basilica("basilica", 4),
        bonuses.Capitol("capitol", 5),
        District("factory", 5, {printed.PURPLE_DISCOUNT: 1}),
        payments.Framework(),
        District("gold-mine", 6, {printed.EXTRA_COINS: 1}),
        bonuses.HauntedQuarter("haunted-city", 2),
        bonuses.ImperialTreasury("imperial-treasury", 5),
        bonuses.IvoryTower("ivory-tower", 5),
        District("keep", 3, {printed.IMMUNE: 1}),
        workshops.Laboratory(coins=2),
        District("library", 6, {printed.EXTRA_KEPT: printed.UNLIMITED}),
        payments.Monument(),
        payments.Necropolis(),
        District("observatory", 4, {printed.EXTRA_DRAWN: 1}),
        offers.PoorHouse("poor-house", 4),
        District("quarry", 5, {printed.EXTRA_COPIES: printed.UNLIMITED}),
        payments.SecretVault("secret-vault", 0),
        District("stables", 2, {printed.OUTSIDE_LIMIT: 1}),
        bonuses.Statue("statue", 3),
        offers.Theater("theater", 6),
        payments.ThievesDen(),
        bonuses.WishingWell(counts_itself=True),
    ],
    nobody=_NOBODY,
    renamed={"battlefield": "barracks", "haunted-city": "haunted-quarter"},
    face_up_first=True,
    ties_go_to_rank=True,
)

EDITIONS = {edition.name: edition for edition in (CLASSIC, REVISED)}

# A new card goes here, after any others, since its numbers follow theirs: `REVISED.add(Card())`.


class Preset(NamedTuple):
    """The ninth character is used only where the table needs one."""

    characters: str
    purple: str
    house_rules: bool = False
    # In place of the edition's usual size.
    city_size: int | None = None


_FIRST_CAST = "assassin thief magician king bishop merchant architect warlord artist"
_BASE_PURPLE = """haunted-city keep laboratory smithy observatory library school-of-magic
    great-wall dragon-gate university"""

# Each edition's first preset is its base game.
PRESETS = {
    "classic": {
        "first-game": Preset(_FIRST_CAST, f"{_BASE_PURPLE} graveyard"),
        "dark-city": Preset(
            "witch thief wizard king abbot alchemist architect diplomat artist",
            f"{_BASE_PURPLE} lighthouse museum poor-house park",
        ),
        "hebrew": Preset(_FIRST_CAST, f"{_BASE_PURPLE} graveyard", house_rules=True),
    },
    "2016": {
        "first-game": Preset(
            _FIRST_CAST,
            """dragon-gate factory haunted-quarter imperial-treasury keep laboratory library
            map-room quarry school-of-magic smithy statue thieves-den wishing-well""",
        ),
        "ambitious-aristocrats": Preset(
            "magistrate thief wizard patrician bishop trader architect marshal queen",
            """capitol factory framework great-wall haunted-quarter keep necropolis park poor-house
            quarry school-of-magic stables statue thieves-den""",
        ),
        "cunning-agents": Preset(
            "witch blackmailer magician emperor abbot alchemist architect warlord tax-collector",
            """armory basilica dragon-gate gold-mine keep monument museum necropolis park poor-house
            quarry secret-vault smithy theater""",
        ),
        "illustrious-emissaries": Preset(
            "witch spy seer emperor bishop merchant scholar diplomat artist",
            """factory framework great-wall haunted-quarter ivory-tower keep library museum
            observatory park poor-house quarry school-of-magic smithy""",
        ),
        "devious-dignitaries": Preset(
            "magistrate blackmailer wizard king abbot alchemist navigator marshal queen",
            """dragon-gate factory framework haunted-quarter laboratory necropolis park poor-house
            secret-vault smithy stables theater thieves-den wishing-well""",
        ),
        "tenacious-delegates": Preset(
            "assassin spy seer king cardinal trader scholar diplomat artist",
            """basilica capitol haunted-quarter imperial-treasury laboratory library map-room
            observatory school-of-magic secret-vault smithy stables statue wishing-well""",
        ),
        "vicious-nobles": Preset(
            "assassin thief magician patrician cardinal merchant navigator warlord tax-collector",
            """armory basilica dragon-gate gold-mine imperial-treasury ivory-tower laboratory
            map-room monument museum school-of-magic statue thieves-den wishing-well""",
        ),
    },
}
for _presets in PRESETS.values():
    _presets["quick"] = _presets["first-game"]._replace(city_size=5)
