"""The keys that the expansions add to a position, for the table and for each player."""

from collections.abc import Mapping

from regalia.core import bits
from regalia.core.fields import Field
from regalia.jewels.schemas import GEMS
from regalia.splendor.formats import piece_fields as pieces
from regalia.splendor.formats.options import require
from regalia.splendor.formats.schemas import ExpandedPlayer, ExpandedTable
from regalia.splendor.rules.expansions import cities, orient, strongholds, trading_posts
from regalia.splendor.rules.pieces.cards import ALL_CARDS, DECK, FIRST, LEVELS, NO_COLOUR
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import CITIES, ORIENT, STRONGHOLDS, TRADING_POSTS, Table

TABLE_KEYS = {"cities": CITIES, "orient": ORIENT, "discarded": ORIENT}
PLAYER_KEYS = {
    "city": CITIES,
    "posts": TRADING_POSTS,
    "copies": ORIENT,
    "claimed": ORIENT,
    "strongholds": STRONGHOLDS,
}


def write_table(table: Table) -> ExpandedTable:
    keys: ExpandedTable = {}
    if table.has(CITIES):
        keys["cities"] = bits.members(table.cities)
    if table.has(ORIENT):
        keys["orient"] = pieces.write_rows(table, LEVELS)
        keys["discarded"] = [
            FIRST[deck] + offset
            for deck, cards in enumerate(table.discarded)
            for offset in bits.members(cards)
        ]
    return keys


def write_player(table: Table, player: Player) -> ExpandedPlayer:
    keys: ExpandedPlayer = {}
    if table.has(CITIES):
        keys["city"] = player.city or None
    if table.has(TRADING_POSTS):
        keys["posts"] = bits.members(player.posts)
    if table.has(ORIENT):
        colours = {card: orient.colour_of(player, card) for card in copy_cards(player)}
        keys["copies"] = {str(card): GEMS[gem] for card, gem in colours.items() if gem != NO_COLOUR}
        keys["claimed"] = bits.members(player.claimed)
    if table.has(STRONGHOLDS):
        keys["strongholds"] = sorted(
            table.market[slot]
            for slot in bits.members(player.occupied)
            for _ in range(strongholds.count_on(player, slot))
        )
    return keys


def copy_cards(player: Player) -> list[int]:
    return [card for card in player.cards() if orient.is_copy(card)]


def read_table(table: Table, fields: dict[str, Field]) -> None:
    for key, expansion in TABLE_KEYS.items():
        require(table, expansion, fields[key])
    for field in fields["cities"].items(cities.ON_TABLE):
        table.cities |= bits.only(_read_city(table, field))
    if fields["orient"].value:
        pieces.read_rows(table, fields["orient"], LEVELS)
    for field in fields["discarded"].items(ALL_CARDS):
        card = pieces.take_card(table, field)
        table.discarded[DECK[card]] |= table.deck_bit(card)


def read_player(table: Table, player: Player, fields: dict[str, Field]) -> None:
    """Reads a player's expansion keys. The market and the player's cards must be read first."""
    for key, expansion in PLAYER_KEYS.items():
        require(table, expansion, fields[key])
    if not fields["city"].is_absent:
        player.city = _read_city(table, fields["city"])
    for field in fields["posts"].items(trading_posts.POSTS):
        post = field.number(1, trading_posts.POSTS)
        if bits.has(player.posts, post):
            raise fields["posts"].refuse(f"names post {post} twice")
        trading_posts.gain(player, bits.only(post))
    orient.count_gold_cards(player)
    _read_copies(table, player, fields["copies"])
    for field in fields["claimed"].items(table.players + 1):
        player.claimed |= bits.only(pieces.read_noble(table, field))
    _read_strongholds(table, player, fields["strongholds"])


def _read_city(table: Table, field: Field) -> int:
    city = field.number(1, cities.ALL_CITIES)
    in_play = table.cities | bits.set_of([player.city for player in table.seats if player.city])
    if bits.has(in_play, city):
        raise field.refuse(f"is city {city}, which is in two places", why="two-places")
    if bits.has(cities.with_backs(in_play), city):
        raise field.refuse(f"is city {city}, the back of a tile that is in play", why="same-tile")
    if bits.size(in_play) == cities.ON_TABLE:
        raise field.refuse(f"is a fourth city, and a game has {cities.ON_TABLE}", why="cities")
    return city


def _read_copies(table: Table, player: Player, copies: Field) -> None:
    owned = [str(card) for card in copy_cards(player)]
    if copies.value and not owned:
        raise copies.refuse("gives a colour, but the player owns no copy card")
    if isinstance(copies.value, Mapping):
        by_id = {
            str(pieces.read_card(table, Field(key, f"a key of {copies.path}", copies.error))): gem
            for key, gem in copies.value.items()
        }
        if len(by_id) < len(copies.value):
            raise copies.refuse("names a card twice")
        copies = Field(by_id, copies.path, copies.error)
    for card, field in copies.keyed(*owned).items():
        if not field.is_absent:
            orient.give_colour(player, int(card), GEMS.index(field.name(GEMS)))


def _read_strongholds(table: Table, player: Player, listed: Field) -> None:
    for field in listed.items(ALL_CARDS):
        card = pieces.read_card(table, field)
        slot = table.slot_of(card)
        if not strongholds.at_home(player):
            raise field.refuse("is a fourth stronghold, and a player has three")
        if slot < 0:
            raise field.refuse(f"is card {card}, which does not lie open in the market")
        if strongholds.bars(table, player, card):
            reason = f"is card {card}, which bears another player's stronghold"
            raise field.refuse(reason, why="occupied")
        strongholds.place(player, slot)
