"""The name of each byte of Citadels' observation."""

from regalia.citadels.learning.observation import CitadelsObserver
from regalia.citadels.rules.pieces.names import MAX_RANK
from regalia.citadels.rules.play.state import Citadels
from regalia.parts.layouts import UNUSED, distinct, named, numbered

_TABLE = """
    seat to_move question question.target question.count question.card round rank_called
    size_to_complete deck_size tax_pot museum_size aside_size is_2016 gather_first spare_own_city
"""
_TURN = "gathered took_income is_closed builds power_uses spent districts_used paid_for_build"
_RANK = "character holder is_face_up was_in_pack struck is_robbed warrant threat"
_CITIZEN = "coins hand_size city_size score has_crown completed characters is_seat"


def observation_names(table: Citadels) -> list[str]:
    width, cards = 8 * CitadelsObserver(table).pile_words, table.setup.edition.card_names
    pile = " ".join([*cards, *[UNUSED] * width][:width])
    names = named(_TABLE) + named(_TURN, "turn")
    names += named(_RANK, *numbered("rank", MAX_RANK)) + named(pile, "hand", "aside")
    for seat in (f"seat_{number}" for number in range(table.players)):
        names += named(_CITIZEN, seat) + named(pile, f"{seat}.city", f"{seat}.beautified")
    return distinct(names)
