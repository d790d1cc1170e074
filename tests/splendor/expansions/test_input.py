import re

import pytest

import regalia
from tests.splendor.expansions.tables import owns, position


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (position("orient", owns(9, 96)), "copies gives it no colour"),
        (position("orient", owns(9, copies={"96": "red"})), "owns no copy card"),
        (position("orient", owns(9, 96, copies={"96": "gold"})), "cannot be 'gold'"),
        (position("orient", owns(91), discarded=[91]), "card 91, which is in two places"),
        (position("orient", orient=[[101], [], []]), "belongs to the Orient of level 2"),
        (position("orient", owns(claimed=[1]), nobles=[1]), "noble 1, who is in two places"),
        (position("orient", phase="copy", effect=96), "no card of the player's"),
        (position("strongholds", owns(strongholds=[1, 1, 2, 3])), "a fourth stronghold"),
        (position("strongholds", owns(strongholds=[40])), "does not lie open"),
        (position("strongholds", *[owns(strongholds=[1])] * 2), "another player's stronghold"),
        (position("strongholds", phase="conquest"), "no card to conquer"),
        (position("strongholds", owns(91)), "from 1 to 90"),
        (position("cities", cities=[3, 4]), "the back of a tile"),
        (position("cities", owns(city=3)), "is in two places"),
        (position("cities", owns(city=1)), "a fourth city"),
        (position("cities", nobles=[1]), "a game with cities has none"),
        (position("cities", owns(posts=[1])), "belongs to the expansion trading-posts"),
        (position("trading-posts", owns(posts=[1, 1])), "names post 1 twice"),
        (position("trading-posts", phase="gem"), "nothing to choose from"),
        (position("oriant"), "cannot be 'oriant'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_position_is_refused_with_its_cause(given, cause):
    with pytest.raises(regalia.RegaliaError, match=re.escape(cause)):
        regalia.from_position(given)


def test_an_empty_list_of_expansions_is_the_base_game():
    assert (
        regalia.new("splendor", 2, 1, expansions=[]).record()
        == regalia.new("splendor", 2, 1).record()
    )
