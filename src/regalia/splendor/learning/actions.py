"""The moves that a table's options allow, which make up its compact action space."""

from collections.abc import Iterator

from regalia.jewels import gems
from regalia.splendor.rules.expansions.cities import ALL_CITIES
from regalia.splendor.rules.pieces.cards import FIRST, GOLD_CARD, KIND, LEVEL, LEVELS
from regalia.splendor.rules.play import moves
from regalia.splendor.rules.play.table import CITIES, ORIENT, STRONGHOLDS, TRADING_POSTS, Table


def possible_actions(table: Table) -> Iterator[int]:
    cards = range(1, FIRST[table.decks])
    nobles = range(0 if table.has(CITIES) else table.noble_count())
    yield from range(moves.TAKE, moves.RESERVE)
    yield from map(moves.reserve, cards)
    yield from map(moves.reserve_deck, range(table.decks))
    yield from map(moves.buy, cards)
    # Keeping a gem, paying, and returning a token.
    yield from range(moves.KEEP, moves.NOBLE)
    yield from (moves.NOBLE + noble for noble in nobles)
    yield moves.PASS
    if table.has(CITIES):
        yield from range(moves.CITY, moves.CITY + ALL_CITIES)
    if table.has(TRADING_POSTS):
        yield from range(moves.GEM, moves.GEM + gems.COLOURS)
    if table.has(ORIENT):
        yield from range(moves.SPEND, moves.DISCARD)
        yield from (moves.DISCARD - 1 + card for card in cards if KIND[card] != GOLD_CARD)
        yield from range(moves.COPY, moves.COPY + gems.COLOURS)
        yield from (moves.FREE - 1 + card for card in cards if LEVEL[card] < LEVELS - 1)
        yield from (moves.CLAIM + noble for noble in nobles)
    if table.has(STRONGHOLDS):
        yield from (moves.CONQUER, moves.DECLINE)
        for card in cards:
            yield from (moves.PLACE - 1 + card, moves.REMOVE - 1 + card)
            yield from (moves.move_stronghold(card, goal) for goal in cards if goal != card)
