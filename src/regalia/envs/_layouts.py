"""What OpenSpiel needs to know of each game."""

from typing import NamedTuple


class Layout(NamedTuple):
    # OpenSpiel's parameters, each with the value that means "not given". It reads 2016 as a number.
    parameters: dict[str, int | str]
    most_decisions_a_round: int


LAYOUTS = {
    "splendor": Layout(
        {
            "target": 0,
            "short_takes": False,
            "extra_nobles": False,
            "strict_limit": False,
            "expansions": "",
        },
        48,
    ),
    "citadels": Layout(
        {
            "edition": 0,
            "preset": "",
            "characters": "",
            "purple": "",
            "city_size": 0,
            "gather_first": False,
            "spare_own_city": False,
        },
        1000,
    ),
}
