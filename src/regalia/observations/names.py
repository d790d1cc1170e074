"""The name of each byte of an observation.

Each line of a layout is a row of eight. `name*` stands for five bytes, one for each colour, and a
dash for one that is always 0.
"""

from collections.abc import Callable

from regalia.citadels.learning.observation import CitadelsObserver
from regalia.citadels.rules.pieces.names import MAX_RANK
from regalia.citadels.rules.play.state import Citadels
from regalia.core.state import State
from regalia.splendor.rules.pieces import gems
from regalia.splendor.rules.play.player import MAX_RESERVED
from regalia.splendor.rules.play.table import MOST_SLOTS, ROW
from regalia.splendor.rules.state import Splendor

_UNUSED = "-"
_SPLENDOR_TABLE = """
    seat to_move phase round target deck_1.size deck_2.size deck_3.size
    bank* bank.gold passes house_rules
    payment* payment.gold - payment.card
"""
_NOBLE = "needs* - - id"
_CARD = "cost* bonus points id"
_HOLDINGS = """
    tokens* tokens.gold - -
    bonuses* points nobles blind
"""
_EXPANSIONS = """
    expansions effect_card first_discard pair payment.card_gold
    orient_deck_1.size orient_deck_2.size orient_deck_3.size
"""
_CITY = "needs* needs.any_one points id"
_EXPANSION_HOLDINGS = """
    city posts card_gold cards claimed_low claimed_high - -
    copies* - - -
"""
_CITADELS_TABLE = """
    seat to_move question question.target question.count question.card round rank_called
    size_to_complete deck_size tax_pot museum_size aside_size is_2016 gather_first spare_own_city
"""
_TURN = "gathered took_income is_closed builds power_uses spent districts_used paid_for_build"
_RANK = "character holder is_face_up was_in_pack struck is_robbed warrant threat"
_CITIZEN = "coins hand_size city_size score has_crown completed characters is_seat"


def _named(layout: str, *parts: str) -> list[str]:
    """The layout once for each part, with the part's name before each of its own."""
    names = []
    for prefix in [f"{part}." for part in parts] or [""]:
        for name in layout.split():
            if name.endswith("*"):
                names += [f"{prefix}{name[:-1]}.{gem}" for gem in gems.NAMES[: gems.COLOURS]]
            else:
                names.append(name if name == _UNUSED else prefix + name)
    return names


def _numbered(part: str, count: int) -> list[str]:
    return [f"{part}_{number + 1}" for number in range(count)]


def _cards(rows: str, width: int) -> list[str]:
    return [card for row in _numbered(rows, 3) for card in _numbered(f"{row}.card", width)]


def _splendor(table: State) -> list[str]:
    assert isinstance(table, Splendor)
    players = ["own", *_numbered("rival", table.players - 1)]
    names = _named(_SPLENDOR_TABLE) + _named(_NOBLE, *_numbered("noble", 5))
    names += _named(_CARD, *_cards("level", ROW))
    for player in players:
        names += _named(_HOLDINGS, player)
        names += _named(_CARD, *_numbered(f"{player}.reserved", MAX_RESERVED))
    if table.expansions:
        names += _named(_EXPANSIONS) + _named(_CITY, *_numbered("city", 3))
        names += _named(_CARD, *_cards("orient", 2))
        slots = _cards("level", ROW) + _cards("orient", ROW)
        names += _named("strongholds", *slots[:MOST_SLOTS]) + _named(_EXPANSION_HOLDINGS, *players)
    return names


def _citadels(table: State) -> list[str]:
    assert isinstance(table, Citadels)
    width, cards = 8 * CitadelsObserver(table).pile_words, table.setup.edition.card_names
    pile = " ".join([*cards, *[_UNUSED] * width][:width])
    names = _named(_CITADELS_TABLE) + _named(_TURN, "turn")
    names += _named(_RANK, *_numbered("rank", MAX_RANK)) + _named(pile, "hand", "aside")
    for seat in (f"seat_{number}" for number in range(table.players)):
        names += _named(_CITIZEN, seat) + _named(pile, f"{seat}.city", f"{seat}.beautified")
    return names


_LAYOUTS: dict[str, Callable[[State], list[str]]] = {"splendor": _splendor, "citadels": _citadels}


def observation_names(game: str, sample: State) -> list[str]:
    """No two are the same."""
    names = enumerate(_LAYOUTS[game](sample))
    return [f"unused_{index}" if name == _UNUSED else name for index, name in names]
