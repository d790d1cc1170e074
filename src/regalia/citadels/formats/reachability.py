"""Finds why no real game could reach a position, although the engine can play on from it.

Such a position is not refused, since records and studies may start from one. The position editor
gets the reason as the `impossible` aid.
"""

from regalia.citadels.rules.pieces.printed import EXTRA_COPIES, UNLIMITED
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.schemas import Cause


def why_unreachable(table: Citadels) -> Cause | None:
    setup, most = table.setup, _most_copies(table)
    has_artist = any(character.name == "artist" for character in setup.cast)
    for seat, player in enumerate(table.seats):
        for card in bits.members(player.city.kinds()):
            name = setup.edition.card_names[card]
            if player.city.count(card) > most:
                return _cause("repeated", seat=seat, card=name, count=most)
            if player.beautified.has(card) and not has_artist:
                return _cause("no-artist", seat=seat, card=name)
    if table.completed and not table.rank and not table.is_over:
        return _cause("complete", seat=bits.lowest(table.completed))
    return None


def _most_copies(table: Citadels) -> int:
    """How many copies of one district a city could have in this game.

    A Wizard in the cast or a Quarry in the deck is enough, since duplicates outlast the Quarry.
    """
    setup = table.setup
    if any(character.allows_repeats for character in setup.cast):
        return UNLIMITED
    cards = bits.members(setup.deck.kinds())
    return 1 + sum(setup.districts[card].traits[EXTRA_COPIES] for card in cards)


def _cause(why: str, **details: str | int) -> Cause:
    return {"code": "bad-value", "details": {"why": why, **details}}
