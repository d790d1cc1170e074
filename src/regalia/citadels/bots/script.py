"""Rates each move for its mover, from the mover's own cards and what is public.

In a turn, the script plays its best-rated move until no move is rated above 0.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.bots import worth
from regalia.citadels.formats.cautions import names_a_character
from regalia.citadels.rules.cards.characters import clergy, military
from regalia.citadels.rules.pieces.names import COLOUR, GREEN, NONE, card_of
from regalia.citadels.rules.play import building, cities, moves, turn
from regalia.citadels.rules.play.draft import rank_named
from regalia.citadels.rules.play.table import Table
from regalia.citadels.rules.play.tasks import number_of, target_of
from regalia.core import bits

_FIRST: Final = 9.0
_BEFORE_BUILDING: Final = 7.0
_BUILDING: Final = 3.0
# The rating of an effect that the script does not know. It is positive, so the effect is used.
_NEW_EFFECT: Final = 1.0
_NEVER: Final = -3.0


def is_guessing_game(move: i64) -> bool:
    verb, is_naming = moves.verb(move), names_a_character(move)
    return verb == moves.PICK or verb == moves.BRIBE or verb == moves.REFUSE or is_naming


@final
class Script:
    def __init__(self, reads_world: bool) -> None:
        # Set only for a world sampled from the mover's own belief. Its hidden cards then agree
        # with what the mover remembers, so they may be read.
        self.reads_world = reads_world

    def rate(self, table: Table, seat: i64, move: i64) -> float:
        verb = moves.verb(move)
        if verb == moves.END or verb == moves.DECLINE or verb == moves.DONE:
            return 0.0
        if verb == moves.PICK:
            return self._rate_pick(table, seat, rank_named(table, move))
        if verb == moves.BUILD:
            return _rate_build(table, seat, moves.argument(move))
        if verb == moves.GATHER_COINS:
            return 5.0
        if verb == moves.GATHER_CARDS:
            return 5.0 + _wish_for_cards(table, seat)
        if verb == moves.INCOME:
            return _rate_income(table, seat)
        if verb == moves.KEEP or verb == moves.TAKE:
            return _worth_of_another(table, seat, moves.argument(move))
        if verb >= moves.FIRST_MOVES:
            return _NEW_EFFECT
        if verb >= moves.BORROW:
            return _rate_aimed(table, seat, move)
        if verb == moves.KILL or verb == moves.BEWITCH or verb == moves.WARRANT:
            return _FIRST + self._guess(table, seat, rank_named(table, move), False)
        if verb == moves.ROB or verb == moves.THREATEN:
            return _FIRST + self._guess(table, seat, rank_named(table, move), True)
        if verb == moves.SIGN:
            return self._guess(table, seat, rank_named(table, move), table.rank == 2)
        if verb == moves.DISCARD:
            rival = table.next_seat(seat)
            return worth.appeal(table, rival, rank_named(table, move), table.seats[rival].hand.size)
        if verb >= moves.USE_SMITHY:
            return _rate_district(table, seat, verb, moves.argument(move))
        return _rate_power(table, seat, move)

    def _rate_pick(self, table: Table, seat: i64, rank: i64) -> float:
        return worth.appeal(table, seat, rank, worth.useful_cards(table, seat))

    def _guess(self, table: Table, seat: i64, rank: i64, for_coins: bool) -> float:
        """The expected gain from naming a character, up to about 3."""
        if bits.has(table.face_up | table.seats[seat].ranks, rank):
            return -2.0 * _FIRST
        gain = 0.0
        for rival in range(table.players):
            player = table.seats[rival]
            is_unshown = bits.size(player.ranks & table.shown) < bits.size(player.ranks)
            if rival == seat or not is_unshown:
                continue
            liking = math.exp(0.7 * min(4.0, worth.appeal(table, rival, rank, player.hand.size)))
            if self.reads_world:
                liking *= float(table.players) if bits.has(player.ranks, rank) else 0.0
            danger = 0.5 + 2.5 / float(1 + worth.districts_to_go(table, rival))
            gain += liking * (float(player.coins) * 0.5 if for_coins else danger * danger)
        return min(6.0, 0.4 * gain / float(table.players))


def _rate_build(table: Table, seat: i64, card: i64) -> float:
    rating = _BUILDING + 0.25 * worth.built_worth(table, seat, card)
    builds_left = table.character().build_limit - table.turn.builds
    if 1 < worth.districts_to_go(table, seat) <= builds_left:
        # Several cheap districts finish the city now.
        rating = _BUILDING + 2.0 - 0.3 * float(table.setup.cost[card])
    return rating


def _best_affordable(table: Table, seat: i64, coins: i64) -> i64:
    best: i64 = NONE
    cards = table.seats[seat].hand.kinds()
    while cards:
        card = bits.lowest(cards)
        cards = bits.without_lowest(cards)
        cost = table.setup.cost[card]
        is_better = best == NONE or cost > table.setup.cost[best]
        is_affordable = building.price(table, seat, card) <= coins
        if is_affordable and is_better and worth.is_useful(table, seat, card):
            best = card
    return best


def _wish_for_cards(table: Table, seat: i64) -> float:
    """Above 0 when cards would serve better than coins."""
    cards, coins = worth.useful_cards(table, seat), table.seats[seat].coins
    if table.rank == 7 and table.played_by(7) == seat:
        cards += 2
    if table.completed:
        return 0.5 if not cards else -1.0
    if not cards:
        return 1.2
    if cards == 1 and coins + turn.income_due(table) >= 5:
        return 0.4
    return 0.3 if coins >= 9 and cards < 4 else -0.6 - 0.3 * float(cards)


def _rate_income(table: Table, seat: i64) -> float:
    """Rates taking income.

    It is taken after building if the district is affordable now and would raise it.
    """
    if not table.turn.gathered:
        return _FIRST if table.character().income_is_cards else 1.0
    coins = table.seats[seat].coins
    best = _best_affordable(table, seat, coins + turn.income_due(table))
    is_affordable = best != NONE and building.price(table, seat, best) <= coins
    return 2.5 if is_affordable and COLOUR[best] == table.character().colour else _BEFORE_BUILDING


def _worth_of_another(table: Table, seat: i64, card: i64) -> float:
    return _worth_of_copy(table, seat, card, table.seats[seat].hand.count(card) + 1)


def _worth_of_own(table: Table, seat: i64, card: i64) -> float:
    return _worth_of_copy(table, seat, card, table.seats[seat].hand.count(card))


def _worth_of_copy(table: Table, seat: i64, card: i64, copies: i64) -> float:
    """The worth of the last copy, when the hand holds `copies` of the card."""
    is_spare = copies > max(1, building.room_for_copies(table, seat, card))
    return 0.15 if is_spare else worth.hand_worth(table, seat, card)


def _has_built(table: Table, seat: i64) -> bool:
    """Whether the seat has built, or cannot. Its coins and cards are then spare."""
    return table.turn.gathered and (
        table.turn.builds > 0 or _best_affordable(table, seat, table.seats[seat].coins) == NONE
    )


def _rate_power(table: Table, seat: i64, move: i64) -> float:
    player, verb, argument = table.seats[seat], moves.verb(move), moves.argument(move)
    if verb == moves.SWAP:
        gain = 0.75 * float(table.seats[argument].hand.size) - float(
            worth.useful_cards(table, seat)
        )
        if gain <= 0.0:
            return _NEVER
        purse = player.coins + turn.gathered_coins(table, seat)
        builds_first = _best_affordable(table, seat, purse) != NONE and gain < 2.0
        return (1.5 if builds_first else _FIRST) + 0.2 * gain
    if verb == moves.REDRAW:
        return 1.2 - 1.1 * _worth_of_own(table, seat, argument)
    if verb == moves.GIVE:
        return -_worth_of_own(table, seat, argument)
    if verb == moves.LOOK:
        return (
            _BEFORE_BUILDING + 0.1 * float(table.seats[argument].hand.size)
            if table.turn.gathered
            else _NEVER
        )
    if verb == moves.SPY:
        victim = table.seats[moves.aimed_seat(move)]
        commonness = 1.3 if argument == GREEN else 1.0
        return _FIRST + 0.1 * commonness * float(victim.hand.size * (1 + min(victim.coins, 2)))
    if verb == moves.CROWN:
        # Crowning the player who sits just before the Emperor lets the Emperor pick second.
        distance = (seat - argument + table.players) % table.players
        return (
            _BEFORE_BUILDING
            + 1.0 / float(distance)
            + 0.4 * float(min(1, table.seats[argument].coins))
        )
    if verb == moves.TAKE_CARD or verb == moves.BONUS_CARDS:
        return (
            _FIRST
            + _wish_for_cards(table, seat)
            + (
                0.5
                if worth.useful_cards(table, seat) < 2 and not table.character().build_limit
                else 0.0
            )
        )
    if verb == moves.INCOME_CARDS:
        return _FIRST if not argument and not worth.useful_cards(table, seat) else _NEVER
    if verb == moves.GIVE_COIN:
        return -1.0
    if verb == moves.BRIBE or verb == moves.REFUSE:
        # Both moves lose about half the coins on average, but a bribe rounds down.
        return 0.2 * float(player.coins & 1) if verb == moves.BRIBE else 0.1
    if verb == moves.BEAUTIFY:
        is_spare = player.coins > 2 or worth.turns_left(table) <= 2
        return 1.0 if is_spare and _has_built(table, seat) else _NEVER
    if verb == moves.CEDE:
        task = table.agenda.last()
        price = military.exchange_price(table, target_of(task), number_of(task), argument)
        return -0.4 * float(price) - float(cities.value(table, seat, argument))
    if verb == moves.EXPOSE:
        return 1.0 if table.threats.real == table.rank else -1.0
    # What is left is a plain gain: a coin, taxes, a confiscation, the Seer's or Scholar's cards.
    return _FIRST


def _rate_district(table: Table, seat: i64, verb: i64, argument: i64) -> float:
    player = table.seats[seat]
    if verb == moves.USE_SMITHY:
        return (
            _BEFORE_BUILDING
            if not worth.useful_cards(table, seat) and not table.completed
            else _NEVER
        )
    if verb == moves.USE_LABORATORY or verb == moves.USE_MUSEUM:
        is_spare = _worth_of_own(table, seat, argument) < 0.5
        if is_spare or (table.completed and _has_built(table, seat)):
            return _BEFORE_BUILDING
        return 1.0 - 0.1 * _worth_of_own(table, seat, argument) if player.hand.size > 3 else _NEVER
    if verb == moves.USE_GRAVEYARD:
        return _worth_of_another(table, seat, number_of(table.agenda.last())) - 1.0
    if verb == moves.USE_BELL_TOWER:
        for rival in range(table.players):
            if (
                table.score(rival) > table.score(seat)
                or table.seats[rival].city.size > player.city.size
            ):
                return -1.0
        return 1.0
    if verb == moves.USE_FRAMEWORK:
        price = building.price(table, seat, argument)
        is_dear = table.setup.cost[argument] >= 5 and price > player.coins
        return _rate_build(table, seat, argument) - 0.9 if is_dear else _NEVER
    if verb == moves.USE_NECROPOLIS:
        return (
            _BUILDING - 0.5
            if cities.value(table, seat, argument) <= 2 and player.coins < 3
            else _NEVER
        )
    if verb == moves.USE_THIEVES_DEN:
        return _BUILDING + 1.0 if player.coins >= 3 else _NEVER
    if verb == moves.SPEND:
        return 0.6 - _worth_of_own(table, seat, argument)
    if verb == moves.USE_THEATER:
        rank = bits.lowest(player.ranks) if player.ranks else 0
        return (
            1.3 - worth.appeal(table, seat, rank, worth.useful_cards(table, seat))
            if rank
            else _NEVER
        )
    if verb == moves.OFFER:
        return -worth.appeal(
            table, seat, table.setup.rank_of[argument], worth.useful_cards(table, seat)
        )
    return 1.0


def _harm(table: Table, seat: i64, owner: i64, piece: i64) -> float:
    """What a rival's loss of a district is worth to the seat."""
    lead = float(table.score(owner) - table.score(seat))
    is_finishing = (
        worth.districts_to_go(table, owner) == 1 and worth.districts_to_go(table, seat) > 0
    )
    rivalry = min(1.0, max(0.15, 1.2 / float(table.players - 1) + 0.05 * lead))
    return rivalry * (float(cities.value(table, owner, piece)) + (4.5 if is_finishing else 1.2))


def _rate_aimed(table: Table, seat: i64, move: i64) -> float:
    verb = moves.verb(move)
    if verb == moves.BORROW:
        card = moves.argument(move)
        lacking = clergy.shortfall(table, card)
        return _rate_build(table, seat, card) - 0.2 * float(lacking) if lacking <= 3 else _NEVER
    owner, piece = moves.aimed_seat(move), moves.argument(move)
    if owner == seat:
        return _NEVER
    harm, value = _harm(table, seat, owner, piece), float(cities.value(table, owner, piece))
    if verb == moves.USE_ARMORY:
        return min(2.0, harm - 4.5)
    attacker = table.character()
    assert isinstance(attacker, military.Attacker)
    price = float(attacker.price(table, owner, piece))
    coin = 0.2 if table.completed else 0.8
    gain = harm - coin * price
    if verb == moves.SEIZE:
        gain = (
            0.4 * harm
            + worth.built_worth(table, seat, card_of(piece))
            + 1.0
            - coin * price
            - 0.2 * value
        )
    elif verb == moves.EXCHANGE:
        gain = 0.5 * price + 0.1 * harm - 0.3
    # Attacks come after building and income.
    return min(2.0, 0.3 * gain) if table.turn.gathered else _NEVER
