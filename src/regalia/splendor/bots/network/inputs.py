"""The names of the network's inputs, a line for each word of eight bytes.

`features`, `lookahead` and `expansion_features` fill them. `name*` stands for five inputs, one for
each colour in the order of `colours`. A dash is always 0.
"""

from regalia.jewels.gems import COLOURS

_SEAT = """
    tokens* gold token_count is_there
    bonuses* cards reserved points_to_go
    nearest_noble second_noble all_nobles noble_help has_target has_turn best_buy nearness_to_target
"""
_SHARED = """
    bank* bank_gold is_acting is_returning
    noble_help* is_last_round short_takes seat
    demand* nobles first_deck passes
    rival_demand* - - -
"""
_PLANS = """
    bonus_ease* gold_to_come rival_distance cramped
    noble_1_lacks* noble_1_soon noble_1_ever noble_1_cards
    noble_2_lacks* noble_2_soon noble_2_ever noble_2_cards
    noble_3_lacks* noble_3_soon noble_3_ever noble_3_cards
    points_in_1 points_in_2 points_in_3 points_in_4 points_in_5 points_in_6 points_in_7 points_in_8
    wins_in_1 wins_in_2 wins_in_3 wins_in_4 wins_in_5 wins_in_6 wins_in_7 wins_in_8
    win_nearness best_rate points_in_10 safe_in_2 safe_in_4 safe_wins safe_win_in_1 safe_win_in_2
"""
_CARD = """
    lacking* in_market is_own is_rivals
    bonus* points level_2 level_3
"""
_WANT = "short is_affordable nearness due noble_help wins demand"
_OFFER = """
    due* starved soon spare_tokens
    rate wins_first wins_last rate_first rate_last gain_at_once wins_longer rate_longer
"""
_MODULES = """
    has_cities has_posts has_orient has_strongholds takes_gem discards copies claims
    takes_free_card fortifies conquers chooses_city effect_2 effect_3 took_two gave_one_up
    post_help* - - -
    rival_post_help* - - -
"""
_SEAT_MODULES = """
    post_1 post_2 post_3 post_4 post_5 card_gold claimed strongholds
    has_city city_points city_bonuses city_bonuses_met second_city points has_noble besieges
"""
_CARD_MODULES = """
    is_forbidden gold copy double reserve_noble copy_and_free_card free_card discard
    own_strongholds rival_strongholds is_besieged may_buy rival_may_buy post_help rival_post_help
    is_being_bought
"""


def _names(text: str, prefix: str = "") -> list[str]:
    return [
        f"{prefix}{name[:-1]}_{colour}" if name.endswith("*") else prefix + name
        for name in text.split()
        for colour in range(COLOURS if name.endswith("*") else 1)
    ]


TABLE = [name for seat in range(4) for name in _names(_SEAT, f"seat_{seat}.")] + _names(_SHARED)
CARD = [
    *_names(_CARD),
    *_names(_WANT, "own."),
    "is_face_down",
    *_names(_WANT, "rival."),
    "distance",
]
TIES = [f"{tie}_{colour}" for colour in range(COLOURS) for tie in ("lacks", "gives", "rival_lacks")]
# The lookahead features follow those above.
TABLE_LOOKAHEAD = _names(_PLANS, "own.") + _names(_PLANS, "rival.")
CARD_LOOKAHEAD = [*TIES, "-", *_names(_OFFER, "own.plan."), *_names(_OFFER, "rival.plan.")]
# And with expansions, these follow.
TABLE_EXPANSIONS = _names(_MODULES) + [
    name for seat in range(4) for name in _names(_SEAT_MODULES, f"seat_{seat}.")
]
CARD_EXPANSIONS = _names(_CARD_MODULES)
