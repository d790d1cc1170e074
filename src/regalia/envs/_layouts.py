"""What the environments need to know of each game."""

from typing import NamedTuple

from regalia.envs._citadels import CitadelsObserver
from regalia.envs._episode import Observer
from regalia.envs._splendor import SplendorObserver


class Layout(NamedTuple):
    observer: type[Observer]
    # OpenSpiel's parameters, each with the value that means "not given". It reads 2016 as a number.
    parameters: dict[str, int | str]
    most_decisions_a_round: int


LAYOUTS = {
    "splendor": Layout(
        SplendorObserver,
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
        CitadelsObserver,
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
