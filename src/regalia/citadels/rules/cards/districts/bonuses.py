"""Districts that only score."""

from typing import final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import COLOURS, PURPLE
from regalia.citadels.rules.play.hooks import District
from regalia.citadels.rules.play.scoring import count_of
from regalia.citadels.rules.play.table import Table
from regalia.core import bits


class HauntedQuarter(District):
    """Scores as any one colour."""

    def takes_any_colour(self, table: Table) -> bool:
        return True


@final
class HauntedCity(HauntedQuarter):
    """Scores as any one colour, unless it was built in the last round."""

    def on_built(self, table: Table, seat: i64) -> None:
        table.haunted_round = table.round

    def takes_any_colour(self, table: Table) -> bool:
        is_last_round = table.completed != 0 or table.is_over
        return not is_last_round or table.haunted_round != table.round


@final
class ImperialTreasury(District):
    """A point for each coin."""

    def points(self, table: Table, owner: i64, colours: i64) -> i64:
        return table.seats[owner].coins


@final
class MapRoom(District):
    """A point for each hand card."""

    def points(self, table: Table, owner: i64, colours: i64) -> i64:
        return table.seats[owner].hand.size


@final
class WishingWell(District):
    """A point for each purple district."""

    def __init__(self, counts_itself: bool) -> None:
        super().__init__("wishing-well", 5)
        self.counts_itself = counts_itself

    def points(self, table: Table, owner: i64, colours: i64) -> i64:
        return count_of(colours, PURPLE) - i64(not self.counts_itself)


@final
class Basilica(District):
    """A point for each district of odd value."""

    def points(self, table: Table, owner: i64, colours: i64) -> i64:
        player = table.seats[owner]
        odd: i64 = 0
        cards = player.city.kinds()
        while cards:
            card = bits.lowest(cards)
            beautified = player.beautified.count(card)
            odd += (
                player.city.count(card) - beautified if table.setup.cost[card] & 1 else beautified
            )
            cards = bits.without_lowest(cards)
        return odd


@final
class Capitol(District):
    """3 points for three districts of one colour."""

    def points(self, table: Table, owner: i64, colours: i64) -> i64:
        for colour in range(i64(COLOURS)):
            if count_of(colours, colour) >= 3:
                return 3
        return 0


@final
class IvoryTower(District):
    """5 points as the city's only purple district."""

    def points(self, table: Table, owner: i64, colours: i64) -> i64:
        return 5 if count_of(colours, PURPLE) == 1 else 0


@final
class Statue(District):
    """5 points with the crown."""

    def points(self, table: Table, owner: i64, colours: i64) -> i64:
        return 5 if table.crown == owner else 0
