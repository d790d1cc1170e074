"""The inputs that Splendor's expansions add. `inputs` names each byte that is written here."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.packing import byte_at, eight, three
from regalia.jewels import gems
from regalia.jewels.holder import NO_CARD
from regalia.search.networks.words import capped, flag, half
from regalia.splendor.bots.network.colours import ColourOrder
from regalia.splendor.bots.network.seats import SeatOrder
from regalia.splendor.rules.expansions import cities, orient, strongholds, trading_posts
from regalia.splendor.rules.pieces.cards import BONUS_COLOUR, FIRST_ORIENT, KIND, LEVEL
from regalia.splendor.rules.pieces.nobles import NOBLE_NEEDS, NOBLE_POINTS
from regalia.splendor.rules.play import phases
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import CITIES, ORIENT, STRONGHOLDS, TRADING_POSTS
from regalia.splendor.rules.state import Splendor

TABLE_WORDS: Final = 12
CARD_WORDS: Final = 2
_SEATS: Final = 4
_FAR: Final = 40
# How much one more bonus helps to win a post, by the number of bonuses that are still lacking.
_HELP: Final = vec[i64]([0, 8, 4, 2, 1, 1])


def _city_lacks(player: Player, city: i64) -> i64:
    """The bonuses still lacking. A need for any one colour is counted on the player's best."""
    others, listed = cities.other_bonuses(player, city), cities.NEEDS[city]
    most = gems.greatest(others)
    lacking = cities.lacking_bonuses(player, city)
    for colour in range(i64(gems.COLOURS)):
        if gems.count(listed, colour) == 0 and gems.count(others, colour) == most:
            return lacking + cities.lacking_of_any_colour(player, city) * gems.one(colour)
    return lacking


def _distance(player: Player, city: i64) -> i64:
    return cities.lacking_points(player, city) + 2 * gems.total(_city_lacks(player, city))


def _nearest_city(player: Player, among: i64) -> i64:
    """The city of the set that the player is closest to winning, or 0 if the set is empty."""
    nearest: i64 = 0
    least: i64 = 0
    while among:
        city = bits.lowest(among)
        among = bits.without_lowest(among)
        distance = _distance(player, city)
        if not nearest or distance < least:
            nearest, least = city, distance
    return nearest


@final
class Goals:
    """What a player builds toward. With Cities, the nearest city counts as one more noble."""

    def __init__(self) -> None:
        # The bonuses that each noble still lacks.
        self.lacking = IntList()
        self.to_go: i64 = 0

    def study(self, table: Splendor, player: Player) -> None:
        self.lacking.count = 0
        self.to_go = table.target - player.points
        nobles = table.nobles | player.claimed
        while nobles:
            self.lacking.add(gems.lacking(NOBLE_NEEDS[bits.lowest(nobles)], player.bonuses))
            nobles = bits.without_lowest(nobles)
        if table.has(CITIES):
            city = player.city or _nearest_city(player, table.cities)
            lacking = bits.when(city > 0, _city_lacks(player, city))
            self.to_go = cities.LEAST_POINTS[city] - player.points if city else i64(_FAR)
            if lacking:
                self.lacking.add(lacking)
                self.to_go = max(0, self.to_go) + NOBLE_POINTS


def _may_buy(player: Player, card: i64, is_barred: bool) -> bool:
    return not is_barred and player.can_afford(card) and orient.allows(player, card)


def _post_help(table: Splendor, player: Player) -> i64:
    """For each colour, how much one more bonus would help to win the trading posts."""
    found: i64 = 0
    for post in range(1, bits.when(table.has(TRADING_POSTS), trading_posts.POSTS) + 1):
        if not bits.has(player.posts, post):
            lacking = trading_posts.lacking_bonuses(player, post)
            found += gems.each_once(lacking) * _HELP[gems.total(lacking)]
    return found


def _on_posts(player: Player) -> i64:
    word: i64 = 0
    for post in range(i64(trading_posts.POSTS)):
        word |= byte_at(post, flag(bits.has(player.posts, post + 1)))
    return word


def _on_cities(table: Splendor, player: Player) -> i64:
    """Five bytes on how close the player is to winning a city."""
    if not table.has(CITIES):
        return 0
    nearest = player.city or _nearest_city(player, table.cities)
    second = _nearest_city(player, table.cities & ~bits.only(nearest))
    missing = gems.total(_city_lacks(player, nearest))
    return eight(
        flag(player.city != 0),
        cities.lacking_points(player, nearest),
        missing,
        flag(missing == 0),
        half(capped(_FAR - _distance(player, second))) if second else i64(0),
        0,
        0,
        0,
    )


@final
class ExpansionFeatures:
    def __init__(self, order: ColourOrder, seats: SeatOrder) -> None:
        self.order = order
        self.seats = seats
        # `_post_help` for the mover and for the studied rival.
        self.mover_help: i64 = 0
        self.rival_help: i64 = 0

    def write_table(self, table: Splendor, out: vec[i64], at: i64) -> None:
        """Call this before `write_card`, which uses what it works out."""
        phase, rival = table.phase, self.seats.player(table, 1)
        self.mover_help, self.rival_help = (
            _post_help(table, table.player()),
            _post_help(table, rival),
        )
        out[at] = eight(
            flag(table.has(CITIES)),
            flag(table.has(TRADING_POSTS)),
            flag(table.has(ORIENT)),
            flag(table.has(STRONGHOLDS)),
            flag(phase == phases.TAKING_GEM),
            flag(phase == phases.DISCARDING),
            flag(phase == phases.COPYING),
            flag(phase == phases.CLAIMING),
        )
        out[at + 1] = eight(
            flag(phase == phases.TAKING_FREE_CARD),
            flag(phase == phases.FORTIFYING),
            flag(phase == phases.CONQUERING),
            flag(phase == phases.CHOOSING_CITY),
            flag(table.effect != NO_CARD and LEVEL[table.effect] == 1),
            flag(table.effect != NO_CARD and LEVEL[table.effect] == 2),
            flag(table.pair != 0),
            flag(table.given_up != NO_CARD),
        )
        out[at + 2] = self.order.of(self.mover_help)
        out[at + 3] = self.order.of(self.rival_help)
        for offset in range(i64(_SEATS)):
            first = at + 4 + 2 * offset
            out[first] = out[first + 1] = 0
            if offset < table.players:
                player = self.seats.player(table, offset)
                placed = strongholds.STRONGHOLDS_EACH - strongholds.at_home(player)
                out[first] = _on_posts(player) | three(
                    2 * player.card_gold, 4 * bits.size(player.claimed), 2 * placed
                )
                out[first + 1] = _on_cities(table, player) | three(
                    half(capped(player.points)),
                    flag(player.nobles != 0),
                    flag(player.occupied_thrice != 0),
                )

    def write_card(
        self, table: Splendor, card: i64, slot: i64, holder: i64, out: vec[i64], at: i64
    ) -> None:
        """Writes a card's expansion inputs.

        A market card has a `slot`, and a reserved one a `holder`. The other is -1.
        """
        out[at] = out[at + 1] = 0
        if card == NO_CARD:
            return
        mover = table.player()
        rival = self.seats.player(table, max(holder, 1))
        owner = strongholds.occupier(table, slot) if slot >= 0 else i64(-1)
        count = strongholds.count_on(table.seats[owner], slot) if owner >= 0 else i64(0)
        is_ours = owner == table.seat
        is_barred = holder > 0 or (owner >= 0 and not is_ours)
        is_barred_to_rival = holder == 0 or (owner >= 0 and table.seats[owner] is not rival)
        if card >= FIRST_ORIENT:
            out[at] = byte_at(KIND[card], flag(True)) | flag(not orient.allows(mover, card))
        out[at + 1] = eight(
            bits.when(is_ours, 3 * count),
            bits.when(not is_ours, 3 * count),
            flag(count == strongholds.STRONGHOLDS_EACH),
            flag(_may_buy(mover, card, is_barred)),
            flag(_may_buy(rival, card, is_barred_to_rival)),
            gems.count(self.mover_help, BONUS_COLOUR[card]),
            gems.count(self.rival_help, BONUS_COLOUR[card]),
            flag(card == table.buying),
        )
