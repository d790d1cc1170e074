"""Trading Posts: five sets of bonuses, each of which earns a lasting power."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.jewels import gems
from regalia.splendor.rules.play.buying import FIRST_RESERVED
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import Table

GEM_AFTER_BUYING: Final = 1
GEM_AFTER_TAKING_TWO: Final = 2
DOUBLE_GOLD: Final = 3
FIVE_POINTS: Final = 4
POINT_PER_POST: Final = 5
POSTS: Final = 5
POWERS: Final = (
    *("gem_after_buying", "gem_after_taking_two"),
    *("double_gold", "five_points", "point_per_post"),
)
# By id, which counts from 1: the bonuses and the nobles that each asks for.
_NEEDS: Final = "00000 10030 20000 03001 00500 00003"
NEEDS: Final = vec[i64]([gems.read(digits) for digits in _NEEDS.split()])
NOBLES_NEEDED: Final = vec[i64]([0, 0, 0, 0, 1, 0])


def lacking_bonuses(player: Player, post: i64) -> i64:
    return gems.lacking(NEEDS[post], player.bonuses)


def lacks_noble(player: Player, post: i64) -> bool:
    return NOBLES_NEEDED[post] > 0 and player.nobles == 0


def newly_met(player: Player) -> i64:
    """The posts that the player has earned and does not hold yet, as a bit set of ids."""
    met: i64 = 0
    for post in range(1, i64(POSTS) + 1):
        met |= i64(lacking_bonuses(player, post) == 0 and not lacks_noble(player, post)) << post
    return met & ~player.posts


def points_of(post: i64, held: i64) -> i64:
    """The points that a post is worth. `held` is the bit set of its owner's posts."""
    if post == POINT_PER_POST:
        return bits.size(held)
    return bits.when(post == FIVE_POINTS, 5)


def points_of_all(held: i64) -> i64:
    fixed = bits.when(bits.has(held, FIVE_POINTS), points_of(FIVE_POINTS, held))
    return fixed + bits.when(bits.has(held, POINT_PER_POST), points_of(POINT_PER_POST, held))


def gain(player: Player, posts: i64) -> None:
    if posts:
        player.points += points_of_all(player.posts | posts) - points_of_all(player.posts)
        player.posts |= posts
        player.has_double_gold = bits.has(player.posts, DOUBLE_GOLD)


def purchases_with_double_gold(table: Table, player: Player) -> i64:
    """Replaces `buying.legal_purchases` for a player whose gold counts double."""
    purchases: i64 = 0
    for slot in range(i64(len(table.market))):
        purchases |= i64(player.can_afford(table.market[slot])) << slot
    for place in range(player.reserved_count):
        purchases |= i64(player.can_afford(player.reserved[place])) << FIRST_RESERVED + place
    return purchases


def gems_on_offer(table: Table, player: Player) -> i64:
    """The colours that a post's gem may have, as a bit set."""
    post = i64(GEM_AFTER_TAKING_TWO) if table.pair else i64(GEM_AFTER_BUYING)
    if not bits.has(player.posts, post) or (table.strict_limit and player.room() <= 0):
        return 0
    return gems.colours_with(table.bank, 1) & ~table.pair
