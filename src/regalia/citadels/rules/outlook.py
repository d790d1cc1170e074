"""What the rules allow a card or a turn to bring. Reviews and proofs ask these questions."""

from regalia.citadels.rules.cards.characters.marking import Blackmailer
from regalia.citadels.rules.cards.characters.naming import Thief
from regalia.citadels.rules.cards.districts.offers import BellTower
from regalia.citadels.rules.pieces.names import NONE
from regalia.citadels.rules.pieces.printed import EXTRA_POINTS, EXTRA_SIZE, OUTSIDE_LIMIT
from regalia.citadels.rules.play import building, cities, hooks
from regalia.citadels.rules.play.calling import MAX_ROUNDS
from regalia.citadels.rules.play.table import Table
from regalia.core import bits


def printed_points(table: Table, card: int) -> int:
    """What the card scores whatever else its owner has."""
    district = hooks.district(table, card)
    return district.cost + district.traits[EXTRA_POINTS] + district.points_in_hand()


def would_be_spare(table: Table, seat: int, card: int) -> bool:
    """Whether one more of that card in the hand would be a repeat that the seat cannot build."""
    if table.seat == seat and table.character().allows_repeats:
        return False
    return table.seats[seat].hand.count(card) >= building.room_for_copies(table, seat, card)


def escapes_theft(table: Table, rank: int) -> bool:
    """Whether the cast has a robber of later characters, and this rank plays too early for it."""
    robbers = [card for card in table.setup.cast if isinstance(card, Thief | Blackmailer)]
    return bool(robbers) and all(rank <= robber.rank for robber in robbers)


def may_end_game(table: Table, seat: int) -> bool:
    """False if the seat cannot make this round the last without drawing or being given a card."""
    if table.completed or table.round == MAX_ROUNDS:
        return True
    player = table.seats[seat]
    cards = player.hand.cards() + table.aside.cards() + ([] if table.site == NONE else [table.site])
    largest = cities.city_size(table, seat) + _most_growth(table, seat, cards)
    if any(isinstance(hooks.district(table, c), BellTower) for c in cards + player.city.cards()):
        largest = max(largest, *(cities.city_size(table, at) for at in range(table.players)))
        return largest >= min(cities.SIZE_AFTER_BELL, cities.size_to_complete(table))
    return largest >= cities.size_to_complete(table)


def _most_growth(table: Table, seat: int, cards: list[int]) -> int:
    """An upper bound on what the seat's remaining turns could add to its city from these cards."""
    ranks = table.seats[seat].ranks | bits.when(table.seat == seat, bits.only(table.rank))
    if table.bewitched and table.played_by(1) == seat:
        ranks |= bits.only(table.bewitched)
    cast = [table.setup.cast[rank] for rank in bits.members(ranks) if rank >= table.rank]
    outside_limit = sum(
        table.setup.has_trait(card, OUTSIDE_LIMIT)
        or any(hooks.hooks_of(character).builds_outside_limit(card) for character in cast)
        for card in cards
    )
    built = min(len(cards), outside_limit + sum(character.build_limit for character in cast))
    extra_size = sum(hooks.district(table, card).traits[EXTRA_SIZE] for card in cards)
    # A power such as the Marshal's or the Wizard's may add one more district in each turn.
    return built + extra_size + len(cast)
