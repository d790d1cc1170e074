"""The names of the networks' inputs, a line for each word of eight bytes. `features` fills them.

A name that begins with `unused` is always 0. Words of single bits follow those named here.
"""

from regalia.citadels.rules.pieces.names import COLOUR_NAMES

_HOLDINGS = f"""
    {" ".join(COLOUR_NAMES)} colours_lacking lacking_colours_in_hand points_behind
    cost_0 cost_1 cost_2 cost_3 cost_4 cost_5 cost_6 useful_cards
    coins first_coins hand_size score points_ahead districts_to_go one_to_go two_to_go
    picks_first place_in_draft players has_two_characters turns_left is_last_turn tax_pot purple
"""
_TURN = "has_gathered may_build used_power income is_last_round is_robbed is_marked has_warrant"
_RIVALS = "count coins most_coins most_cards fewest_cards urgency lead unshown"
_RACE = """
    dearest_now dearest_next dearest_later affordable
    cards_lacking coins_lacking finishes_with_one finishes_with_three
"""
_LEADER = "rivals_ahead to_go one_to_go coins cards has_no_cards picks_later has_played"

# Then bits: the cast and the purple city; the edition and the hand; the characters in this round;
# and those that the seat holds, and remembers from the draft.
CONTEXT = [
    *_HOLDINGS.split(),
    *_TURN.split(),
    *(f"{side}_{name}" for side in ("earlier", "later") for name in _RIVALS.split()),
    *_RACE.split(),
    *(f"leader_{name}" for name in _LEADER.split()),
]
# Then the first two of those words of bits.
SEAT = f"""
    is_there behind round deck_size unused_1 unused_2 unused_3 unused_4 {_HOLDINGS} {_RACE}
""".split()
HAND = """
    card cost coins_left coins_lacking is_affordable is_built is_new_colour of_its_colour
    coins hand_size is_only_card districts_to_go districts round score has_two_characters
""".split()  # noqa: SIM905
# The words are for the move itself, its character, its card, the seat that it is aimed at, and
# where its character may be.
MOVE = [
    "verb",
    "subject",
    "script_rating",
    "rank",
    "is_out",
    "is_later",
    "unused_1",
    "unused_2",
    "income",
    "best_rival_income",
    "liking",
    "holder_coins",
    "holder_urgency",
    "holder_lead",
    "appeal",
    "is_unwanted",
    "cost",
    "coins_left",
    "coins_lacking",
    "is_built",
    "in_hand",
    "is_new_colour",
    "brings_income",
    "completes_city",
    "target_coins",
    "target_cards",
    "target_lead",
    "target_urgency",
    "is_self",
    "target_place",
    "sits_before",
    "price",
    "was_gone",
    "went_between_picks",
    "was_passed_on",
    "was_buried",
    "chance_held",
    "expected_coins",
    "chance_with_leader",
    "leader_income",
]
