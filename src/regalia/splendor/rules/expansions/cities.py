"""Cities take the nobles' place, and taking one is how the game is won."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.jewels import gems
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import Table

# Each city is written as points:bonuses:extra, where extra is the number of bonuses needed in any
# one other colour. A line holds the two faces of a tile.
_FACES: Final = """
    14:21122:0 13:22222:0
    12:00000:6 15:00000:5
    13:40030:0 13:34000:0
    11:33033:0 11:30333:0
    14:00400:4 13:03400:0
    13:00304:0 13:00043:0
    16:11111:0 17:00000:0
""".split()  # noqa: SIM905
ALL_CITIES: Final = 14
ON_TABLE: Final = 3
# By id, which counts from 1.
LEAST_POINTS: Final = vec[i64]([0] + [int(face[:2]) for face in _FACES])
NEEDS: Final = vec[i64]([0] + [gems.read(face[3:8]) for face in _FACES])
ANY_ONE_COLOUR: Final = vec[i64]([0] + [int(face[9]) for face in _FACES])
_FIRST_FACES: Final = 0b010101010101010


def with_backs(cities: i64) -> i64:
    """Both faces of those cities' tiles, as a bit set of ids."""
    firsts = (cities | cities >> 1) & _FIRST_FACES
    return firsts | firsts << 1


def in_box(table: Table) -> i64:
    return bits.below(ALL_CITIES) << 1 & ~with_backs(table.cities)


def are_all_laid(table: Table) -> bool:
    return bits.size(table.cities) == ON_TABLE


def other_bonuses(player: Player, city: i64) -> i64:
    """The player's bonuses in the colours that the city does not list."""
    return player.bonuses & ~gems.full_bytes(NEEDS[city])


def lacking_of_any_colour(player: Player, city: i64) -> i64:
    return max(0, ANY_ONE_COLOUR[city] - gems.greatest(other_bonuses(player, city)))


def lacking_bonuses(player: Player, city: i64) -> i64:
    """The bonuses that the player lacks in the colours that the city lists."""
    return gems.lacking(NEEDS[city], player.bonuses)


def lacking_points(player: Player, city: i64) -> i64:
    return max(0, LEAST_POINTS[city] - player.points)


def met(table: Table, player: Player) -> i64:
    """The cities that the player qualifies for, as a bit set. They take one of them."""
    found: i64 = 0
    cities = bits.when(player.city == 0, table.cities)
    while cities:
        city = bits.lowest(cities)
        cities = bits.without_lowest(cities)
        if lacking_points(player, city) or lacking_bonuses(player, city):
            continue
        found |= i64(lacking_of_any_colour(player, city) == 0) << city
    return found


def take(table: Table, player: Player, city: i64) -> None:
    table.cities &= ~bits.only(city)
    player.city = city
