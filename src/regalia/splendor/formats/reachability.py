"""Finds why no real game could reach a position, although the engine can play on from it.

Such a position is not refused, since programs and studies set up partial tables on purpose.
"""

from collections.abc import Iterator

from regalia.core import bits
from regalia.core.schemas import Cause
from regalia.splendor.formats.expansion_fields import copy_cards
from regalia.splendor.formats.piece_fields import row_length
from regalia.splendor.rules.expansions import cities, orient, trading_posts
from regalia.splendor.rules.pieces.cards import BONUS_COLOUR, LEVELS
from regalia.splendor.rules.play import phases
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import CITIES, ORIENT, ROW, TRADING_POSTS, Table

_Details = dict[str, str | int]


def nobles_laid(players: int) -> int:
    return players + 1


def why_impossible(table: Table) -> Cause | None:
    """The first reason found, or None. A position in mid-turn is not checked."""
    if table.phase not in (phases.ACTING, phases.FINISHED):
        return None
    details = next(_faults(table), None)
    return None if details is None else {"code": "bad-value", "details": details}


def _faults(table: Table) -> Iterator[_Details]:
    for deck in range(table.decks):
        is_full = all(table.market[deck * ROW + column] for column in range(row_length(deck)))
        if table.deck_sizes[deck] and not is_full:
            yield {"why": "orient-hole" if deck >= LEVELS else "hole", "level": deck % LEVELS + 1}
    if table.has(CITIES):
        taken = sum(player.city != 0 for player in table.seats)
        if bits.size(table.cities) + taken != cities.ON_TABLE:
            yield {"why": "city-count", "count": cities.ON_TABLE}
    else:
        held = sum(bits.size(player.nobles | player.claimed) for player in table.seats)
        if bits.size(table.nobles) + held != nobles_laid(table.players):
            yield {"why": "noble-count", "count": nobles_laid(table.players)}
    for seat, player in enumerate(table.seats):
        for why in _player_faults(table, player):
            yield {"why": why, "seat": seat}


def _player_faults(table: Table, player: Player) -> Iterator[str]:
    if table.has(ORIENT):
        printed = {BONUS_COLOUR[card] for card in player.cards()}
        if any(orient.colour_of(player, card) not in printed for card in copy_cards(player)):
            yield "nothing-copied"
    # With the Orient, the cards that earned a noble or a post may have been given up since.
    elif player.nobles & ~player.nobles_met:
        yield "noble-unearned"
    for post in bits.members(player.posts):
        lacks_cards = trading_posts.lacking_bonuses(player, post) and not table.has(ORIENT)
        if lacks_cards or trading_posts.lacks_noble(player, post):
            yield "post-unearned"
    if table.has(TRADING_POSTS) and trading_posts.newly_met(player):
        yield "post-due"
    if cities.met(table, player):
        yield "city-due"
