"""The script for games with expansions. Worths are in points."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.jewels import gems
from regalia.search.evaluator import NO_MOVE, Leaf
from regalia.search.parameters import SearchParameters
from regalia.splendor.bots.script import (
    GOLD_WORTH,
    NEARNESS,
    NOBLE_WORTH,
    SHARPNESS,
    TOKEN_WORTH,
    WIN_WORTH,
    SplendorScript,
    rivals_nearness,
)
from regalia.splendor.rules import legal
from regalia.splendor.rules.expansions import cities, orient, strongholds, trading_posts
from regalia.splendor.rules.pieces import cards
from regalia.splendor.rules.pieces.cards import BONUS_COLOUR, BONUSES, KIND, POINTS
from regalia.splendor.rules.pieces.nobles import NOBLE_NEEDS
from regalia.splendor.rules.play import moves, phases
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import CITIES, MOST_SLOTS, ORIENT, ROW, TRADING_POSTS
from regalia.splendor.rules.state import Splendor

# A city is valued like the base game's target, less what it still lacks.
_CITY: Final = 15.0
_HOLDING_A_CITY: Final = 6.0
_SPARE_POINT: Final = 0.25
# What each post's power brings over a whole game, by id.
_POWERS: Final = vec[float]([0.0, 2.8, 0.8, 2.0, 0.0, 1.5])
_NOBLE_AS_BONUSES: Final = 3
_CLAIM: Final = 0.4
# By the number of strongholds on a card, the share of its prospect that they secure.
_SECURED: Final = vec[float]([0.0, 0.3, 0.6, 1.2])
_DENIED: Final = 0.25
# By the number of a rival's strongholds on a card, the share of its prospect that removing one
# takes away.
_UNSETTLED: Final = vec[float]([0.0, 0.15, 0.25, 0.7])
# A stronghold step has scores of choices, and a search can try only the best few.
_STEP_SHARPNESS: Final = 4.0


def _missing(player: Player, city: i64) -> i64:
    listed = gems.total(cities.lacking_bonuses(player, city))
    return listed + cities.lacking_of_any_colour(player, city)


def _distance(player: Player, city: i64, a_bonus: float) -> float:
    return float(cities.lacking_points(player, city)) + a_bonus * float(_missing(player, city))


def _nearest_city(table: Splendor, player: Player, a_bonus: float) -> i64:
    """The city that the player is closest to winning, or 0 if none is left."""
    nearest: i64 = 0
    left = table.cities
    while left:
        city = bits.lowest(left)
        left = bits.without_lowest(left)
        if not nearest or _distance(player, city, a_bonus) < _distance(player, nearest, a_bonus):
            nearest = city
    return nearest


@final
class ExpansionScript(SplendorScript):
    def __init__(self) -> None:
        super().__init__(SearchParameters(exploration=0.5, first_play_reduction=0.06))
        # These too describe the player last studied.
        self.point_worth = 1.0
        self.best_copy = 0.0
        self.claim_worth = 0.0
        # By level, the most that an open card would bring if it came free.
        self.best_free = vec[float]([0.0] * cards.LEVELS)
        # By slot, what one more stronghold there is worth, and one less.
        self.placing = vec[float]([0.0] * MOST_SLOTS)
        self.lifting = vec[float]([0.0] * MOST_SLOTS)
        self.trial = Player()

    def unsearched_move(self, state: State, searcher: i64, rng: Rng) -> i64:
        assert isinstance(state, Splendor)
        may_pay = state.phase == phases.PAYING and not orient.has_idle_gold_card(state)
        return moves.PAY if may_pay else NO_MOVE

    def time_left(self, table: Splendor) -> float:
        if not table.has(CITIES):
            return super().time_left(table)
        least = 20.0
        for player in table.seats:
            city = _nearest_city(table, player, 1.0)
            least = min(least, 0.0 if player.city else _distance(player, city, 1.0))
        return max(0.05, least / 20.0)

    def final_worth(self, table: Splendor, player: Player, worth: float) -> float:
        is_mid_turn = player is table.player()
        if not table.has(CITIES):
            return max(worth, float(player.points)) if is_mid_turn else float(player.points)
        return worth if player.city or is_mid_turn else 0.0

    # What holdings are worth

    def study_expansions(self, table: Splendor, player: Player, time_left: float) -> float:
        worth = self._study_cities(table, player, time_left) if table.has(CITIES) else 0.0
        if table.has(TRADING_POSTS):
            worth += self._study_posts(table, player, time_left)
        if table.has(ORIENT):
            worth += self._study_orient(table, player)
        if player is table.player():
            worth += self._worth_to_come(table, player)
        return worth

    def _study_cities(self, table: Splendor, player: Player, time_left: float) -> float:
        # Early on, bonuses come along the way. Late, each missing one costs a turn or more.
        a_bonus, points = 1.9 - 1.5 * time_left, float(player.points)
        city = player.city or _nearest_city(table, player, a_bonus)
        spare = float(max(0, player.points - cities.LEAST_POINTS[city]))
        self.point_worth = 1.0 if cities.lacking_points(player, city) else _SPARE_POINT
        if player.city or (player is table.player() and cities.met(table, player)):
            self.point_worth = 1.0
            return _HOLDING_A_CITY
        if not city:
            return -points
        lacking, others = cities.lacking_bonuses(player, city), cities.other_bonuses(player, city)
        most = gems.greatest(others) if cities.lacking_of_any_colour(player, city) else i64(-1)
        for colour in range(i64(gems.COLOURS)):
            is_unlisted = gems.count(cities.NEEDS[city], colour) == 0
            if gems.count(lacking, colour) or (is_unlisted and gems.count(others, colour) == most):
                self.bonus_worth[colour] += a_bonus
        return _CITY - _distance(player, city, a_bonus) + _SPARE_POINT * spare - points

    def _study_posts(self, table: Splendor, player: Player, time_left: float) -> float:
        worth, points = 0.0, trading_posts.points_of_all(player.posts)
        for post in range(1, i64(trading_posts.POSTS) + 1):
            power = _POWERS[post] * time_left
            if bits.has(player.posts, post):
                worth += power
                continue
            lacks_noble = trading_posts.lacks_noble(player, post)
            if lacks_noble and not table.nobles | player.claimed:
                continue
            power += float(trading_posts.points_of_all(player.posts | bits.only(post)) - points)
            lacking = trading_posts.lacking_bonuses(player, post)
            missing = gems.total(lacking) + bits.when(lacks_noble, _NOBLE_AS_BONUSES)
            worth += power * (0.7 * NEARNESS[missing] if missing else 1.0)
            for colour in range(i64(gems.COLOURS)):
                if gems.count(lacking, colour):
                    self.bonus_worth[colour] += power * (NEARNESS[missing - 1] - NEARNESS[missing])
        return worth

    def _study_orient(self, table: Splendor, player: Player) -> float:
        self.claim_worth = _CLAIM if table.nobles else 0.0
        self.best_copy = 0.0
        for colour in range(i64(gems.COLOURS)):
            if gems.count(player.bonuses, colour):
                self.best_copy = max(self.best_copy, self.bonus_worth[colour])
        barred = strongholds.barred_slots(table, player)
        for level in range(i64(2)):
            best = 0.0
            for deck in range(level, i64(cards.DECKS), cards.LEVELS):
                for slot in range(ROW * deck, ROW * deck + ROW):
                    if bits.has(table.open_slots & ~barred, slot):
                        best = max(best, self.gain(player, table.market[slot]))
            self.best_free[level] = best
        return GOLD_WORTH * float(player.card_gold) + _CLAIM * float(bits.size(player.claimed))

    def _worth_to_come(self, table: Splendor, player: Player) -> float:
        """The worth of what the mover is about to get, so that a turn's middle looks as good as its
        end.
        """
        if table.phase == phases.DISCARDING or table.phase == phases.PAYING:
            return self.gain(player, table.buying)
        if table.phase == phases.CONQUERING:
            card = strongholds.besieged_card(table, player)
            return max(
                0.0, self.gain(player, card) - TOKEN_WORTH * float(gems.total(player.due(card)))
            )
        worth = self.best_copy if table.phase == phases.COPYING else 0.0
        if table.effect and legal.free_slots(table, player):
            worth += self.best_free[cards.LEVEL[table.effect] - 1]
        return worth + (TOKEN_WORTH if table.phase == phases.TAKING_GEM else 0.0)

    # What cards are worth

    def gain(self, player: Player, card: i64) -> float:
        kind, bonus = KIND[card], self.bonus_worth[BONUS_COLOUR[card]]
        worth = self.point_worth * float(POINTS[card]) + bonus
        if kind == cards.PLAIN:
            return worth
        if kind == cards.GOLD_CARD:
            return GOLD_WORTH * orient.GOLD_A_CARD
        if kind == cards.DOUBLE:
            return worth + 0.9 * bonus
        if kind == cards.RESERVE_NOBLE:
            return worth + self.claim_worth
        if kind == cards.DISCARD:
            return worth - self._loss_to_buy(player, card)
        worth += self.best_copy if orient.is_copy(card) else 0.0
        return worth if kind == cards.COPY else worth + self.best_free[cards.LEVEL[card] - 1]

    def _loss_to_buy(self, player: Player, card: i64) -> float:
        """Estimates the worth of the cards that must be discarded to buy this one.

        Of many cards of a colour, two are likely to have no points.
        """
        colour = orient.discard_colour(card)
        points = 0.4 if gems.count(player.bonuses, colour) > 2 else 0.9
        return points + 2.0 * self.bonus_worth[colour]

    def turns_away(self, player: Player, card: i64) -> i64:
        if KIND[card] == cards.DISCARD:
            return 2 * orient.lacking_to_discard(player, card)
        return super().turns_away(player, card) + bits.when(not orient.allows(player, card), 2)

    def sureness(self, table: Splendor, player: Player, place: i64) -> float:
        if place >= len(table.market):
            return 1.15
        if bits.has(strongholds.barred_slots(table, player), place):
            return 0.3
        return 1.0 + 0.4 * _SECURED[strongholds.count_on(player, place)]

    def reaches_goal(self, table: Splendor, player: Player, card: i64) -> bool:
        if KIND[card] == cards.DISCARD:
            return False
        trial = self.trial
        trial.copy_from(player)
        trial.copy_expansions_from(player)
        trial.points += POINTS[card]
        trial.bonuses += BONUSES[card]
        if table.has(TRADING_POSTS):
            trading_posts.gain(trial, trading_posts.newly_met(trial))
        return trial.points >= table.goal or cities.met(table, trial) != 0

    # What moves are worth

    def rate_moves(self, table: Splendor, player: Player, leaf: Leaf) -> None:
        if table.phase != phases.FORTIFYING:
            super().rate_moves(table, player, leaf)
            return
        self._study_slots(table, player)
        for index in range(leaf.moves.count):
            worth = self._rate_step(table, leaf.moves.items[index])
            leaf.logits[index] = _STEP_SHARPNESS * SHARPNESS * worth

    def rate(self, table: Splendor, player: Player, move: i64) -> float:
        verb, subject = moves.VERB[move], moves.SUBJECT[move]
        if verb == moves.TAKE and move >= moves.TAKE_TWO:
            has_third = bits.has(player.posts, trading_posts.GEM_AFTER_TAKING_TWO)
            return super().rate(table, player, move) + (TOKEN_WORTH if has_third else 0.0)
        if verb == moves.GEM:
            return self.desire[subject]
        if verb == moves.COPY:
            return self.bonus_worth[subject] + 0.2 * self.desire[subject]
        if verb == moves.FREE:
            wins = WIN_WORTH if self.reaches_goal(table, player, subject) else 0.0
            return wins + self.gain(player, subject)
        if verb == moves.CLAIM:
            missing = gems.total(gems.lacking(NOBLE_NEEDS[subject], player.bonuses))
            return 0.7 * NOBLE_WORTH[missing] + rivals_nearness(table, subject)
        if verb == moves.DISCARD:
            return -float(POINTS[subject]) - (0.5 if KIND[subject] == cards.DOUBLE else 0.0)
        if verb == moves.SPEND:
            return -0.6
        if verb == moves.CITY:
            return self._rate_city(table, subject)
        if verb == moves.CONQUER:
            return self.rate_purchase(table, player, strongholds.besieged_card(table, player))
        return super().rate(table, player, move)

    def _rate_city(self, table: Splendor, city: i64) -> float:
        """Rates taking a city.

        It is best to take the one that a rival who is still to move is nearest to.
        """
        least = 30.0
        for seat in range(table.seat + 1, table.players):
            least = min(least, _distance(table.seats[seat], city, 2.0))
        return -0.3 * least

    def _study_slots(self, table: Splendor, player: Player) -> None:
        slots = table.open_slots
        while slots:
            slot = bits.lowest(slots)
            slots = bits.without_lowest(slots)
            card, owner = table.market[slot], strongholds.occupier(table, slot)
            own, wanted = self.prospect(player, card), self._wanted_by_rivals(table, card)
            count = strongholds.count_on(table.seats[owner], slot) if owner >= 0 else i64(0)
            if owner >= 0 and owner != table.seat:
                opened = _SECURED[1] * own if count == 1 else 0.0
                self.lifting[slot] = _UNSETTLED[count] * wanted + opened
                continue
            first = _DENIED * wanted
            more = _SECURED[min(count + 1, 3)] - _SECURED[count]
            self.placing[slot] = more * own + (0.0 if count else first)
            last = _SECURED[count] - _SECURED[max(count - 1, 0)]
            self.lifting[slot] = -last * own - (first if count == 1 else 0.0)

    def _wanted_by_rivals(self, table: Splendor, card: i64) -> float:
        fewest: i64 = 20
        for seat in range(table.players):
            if seat != table.seat:
                fewest = min(fewest, self.turns_away(table.seats[seat], card))
        return float(POINTS[card] + 1) * NEARNESS[fewest]

    def _rate_step(self, table: Splendor, move: i64) -> float:
        if moves.VERB[move] == moves.MOVE:
            origin, goal = table.slot_of(moves.origin_of(move)), table.slot_of(moves.goal_of(move))
            return self.lifting[origin] + self.placing[goal]
        slot = table.slot_of(moves.SUBJECT[move])
        return self.placing[slot] if moves.VERB[move] == moves.PLACE else self.lifting[slot]
