"""What one player could score, and how soon, by buying the cards on offer in turn.

The estimates are rough, and ignore the rivals. They are inputs for the network, which would find
such sums very hard to learn.
Time is counted in thirds of a turn, which is about what a token takes.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.packing import eight
from regalia.jewels import gems
from regalia.jewels.holder import MAX_RESERVED, NO_CARD
from regalia.search.networks.words import capped, greater, half, quarter, third_of
from regalia.splendor.bots.network import places
from regalia.splendor.bots.network.expansion_features import Goals
from regalia.splendor.rules.expansions import orient, strongholds
from regalia.splendor.rules.pieces.cards import (
    BONUS_COLOUR,
    BONUSES,
    COST,
    FIRST_ORIENT,
    NO_COLOUR,
    POINTS,
)
from regalia.splendor.rules.pieces.nobles import visit_points
from regalia.splendor.rules.play import reserving, taking
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import SLOTS
from regalia.splendor.rules.state import Splendor

TURN: Final = 3
# Plans of this many turns or more are counted together.
HORIZON: Final = 11
NEVER: Final = 99
UNLIMITED: Final = 99
_MAX_NOBLES: Final = 5
_NEAR_NOBLE: Final = 2
# Plans past these limits would double the work, and hardly change the network's outputs.
_LATEST_FIRST_CARD: Final = 4 * TURN
_LATEST_SECOND_CARD: Final = 4 * TURN
_DELAY_A_POINT: Final = 2
_LAST_EXTENDED_TURN: Final = 8
_LONGEST_GATHERING: Final = 7 * TURN
_GAIN_A_STEP: Final = 2
_PAIR_SAVES: Final = 2
_STARVED_DELAY: Final = 2
_BLOCKED_DELAY: Final = 4
# Under `strict_limit`, a player with no room for a card's tokens must first buy another card.
_TIME_TO_MAKE_ROOM: Final = 2 * TURN


@final
class Offer:
    """A card in the market or in the player's hand."""

    def __init__(self) -> None:
        self.card: i64 = NO_CARD
        self.due: i64 = 0
        self.bonus: i64 = 0
        self.points: i64 = 0
        self.time: i64 = 0
        # Eight inputs on the best plans that the card is part of, as `inputs` names them.
        self.marks: i64 = 0


@final
class Span:
    """The best that the player can do within a given number of turns."""

    def __init__(self) -> None:
        # The most points, and the most from reserved cards, which rivals cannot take away.
        self.most: i64 = 0
        self.safe: i64 = 0
        # The most promising plan, which `Planner._extend` continues: its score, the offers that it
        # buys as a bit set, and their totals.
        self.promise: i64 = 0
        self.offers: i64 = 0
        self.due: i64 = 0
        self.bonuses: i64 = 0
        self.points: i64 = 0
        # The cards' points and those of the nobles that they bring.
        self.gain: i64 = 0
        self.time: i64 = 0

    def consider(
        self, offers: i64, due: i64, bonuses: i64, points: i64, gain: i64, time: i64
    ) -> None:
        promise = NEVER + 4 * gain + gems.total(bonuses) - time
        if promise > self.promise:
            self.promise, self.offers, self.due = promise, offers, due
            self.bonuses, self.points, self.gain, self.time = bonuses, points, gain, time


def _rate(gain: i64, time: i64) -> i64:
    """Scores a plan by its points less its time, where a point is worth about a turn."""
    return capped(TURN * (gain + 4) - time)


def _turns(time: i64) -> i64:
    return min(HORIZON, third_of(time + TURN - 1))


def _needs_more_than(takes: i64, lacking: i64, gold: i64) -> i64:
    """1 if so many takes of one gem a colour leave more than the gold can pay, and else 0."""
    return i64(gems.total(gems.beyond(lacking, takes)) > gold)


def _if_short(short: i64, time: i64) -> i64:
    """The time, or 0 if no token is short. It uses a mask, since a branch would be slower."""
    return time & -short >> 63


def _if_allowed(player: Player, card: i64) -> i64:
    return card if card < FIRST_ORIENT or orient.allows(player, card) else i64(NO_CARD)


@final
class Planner:
    def __init__(self, market: i64 = SLOTS) -> None:
        # The offers are this many cards of the market, and then the player's reserved ones.
        self.market = market
        self.offers = vec[Offer]([Offer() for _ in range(market + MAX_RESERVED)])
        self.goals = Goals()
        # The offers that score points or help to win a noble, as a bit set.
        self.prizes: i64 = 0
        # Bit sets of offers: by the colour of their bonus, and by a time within which they can
        # be bought.
        self.by_bonus = vec[i64]([0] * (NO_COLOUR + 1))
        self.openers = vec[i64]([0] * (_LATEST_FIRST_CARD + 2))
        # What each noble still lacks, nearest first.
        self.nobles = vec[i64]([0] * _MAX_NOBLES)
        self.noble_count: i64 = 0
        self.cards_to_noble: i64 = NEVER
        self.spans = vec[Span]([Span() for _ in range(HORIZON + 1)])
        self.winning_time: i64 = NEVER
        self.best_rate: i64 = 0
        self.to_go: i64 = 0
        self.tokens: i64 = 0
        self.bank: i64 = 0
        self.gold_to_come: i64 = 0
        # How many more tokens may be taken without spending any.
        self.room: i64 = UNLIMITED
        # A mask of the colours of which two may be taken.
        self.pair_colours: i64 = 0

    def study(self, table: Splendor, player: Player, known_reserved: i64) -> None:
        self.goals.study(table, player)
        self.to_go, self.bank = self.goals.to_go, table.bank
        self.tokens = player.tokens + player.card_gold * gems.ONE_GOLD
        self.gold_to_come = reserving.gold_to_come(table.bank, player)
        self.pair_colours = gems.full_bytes(taking.pair_piles(table.bank))
        self.room = player.room() if table.strict_limit else i64(UNLIMITED)
        self.winning_time, self.best_rate = NEVER, 0
        for span in self.spans:
            span.most = span.safe = span.promise = 0
        self._sort_nobles()
        barred = strongholds.barred_slots(table, player) if table.expansions else i64(0)
        for at in range(self.market):
            card = bits.when(not bits.has(barred, places.slot_at(at)), places.card_at(table, at))
            self._weigh(self.offers[at], _if_allowed(player, card), player.bonuses, False)
        for place in range(i64(MAX_RESERVED)):
            card = _if_allowed(
                player, bits.when(bits.has(known_reserved, place), player.reserved[place])
            )
            self._weigh(self.offers[self.market + place], card, player.bonuses, True)
        self._try_pairs()
        least_gain: i64 = _GAIN_A_STEP
        for turns in range(2, i64(_LAST_EXTENDED_TURN) + 1):
            span = self.spans[turns]
            if span.promise and least_gain <= span.gain < self.to_go:
                least_gain = span.gain + _GAIN_A_STEP
                self._extend(span)
        most: i64 = 0
        safe: i64 = 0
        for span in self.spans:
            most, safe = max(most, span.most), max(safe, span.safe)
            span.most, span.safe = most, safe

    def _sort_nobles(self) -> None:
        self.noble_count = 0
        for index in range(self.goals.lacking.count):
            lacking, at = self.goals.lacking.items[index], self.noble_count
            while at and gems.total(self.nobles[at - 1]) > gems.total(lacking):
                self.nobles[at] = self.nobles[at - 1]
                at -= 1
            self.nobles[at] = lacking
            self.noble_count += 1
        self.cards_to_noble = gems.total(self.nobles[0]) if self.noble_count else i64(NEVER)

    def _gain(self, points: i64, bonuses: i64) -> i64:
        is_noble_in_reach = gems.total(bonuses) >= self.cards_to_noble
        return points + self._noble_points(bonuses) if is_noble_in_reach else points

    def _noble_points(self, bonuses: i64) -> i64:
        met: i64 = 0
        for at in range(self.noble_count):
            met += i64(gems.lacking(self.nobles[at], bonuses) == 0)
        return visit_points(met, gems.total(bonuses))

    def _gathering(self, due: i64, paid_back: i64) -> i64:
        """The time to get the tokens, once those of `paid_back` have come back to the bank."""
        lacking, gold = gems.lacking(due, self.tokens), gems.gold(self.tokens)
        short = gems.total(lacking) - gold
        # Gems that the bank does not have, and those of them that no reserve's gold can replace.
        starved = max(0, gems.total(gems.lacking(lacking, self.bank + paid_back)) - gold)
        blocked = max(0, starved - self.gold_to_come)
        # A take brings one of a colour, or two from a full pile.
        takes = 1 + _needs_more_than(1, lacking, gold) + _needs_more_than(2, lacking, gold)
        takes += _needs_more_than(3, lacking, gold) + _needs_more_than(4, lacking, gold)
        head_start = bits.when(gems.beyond(lacking, 1) & self.pair_colours != 0, _PAIR_SAVES)
        by_count = short + 1 + _STARVED_DELAY * starved
        by_depth = max(TURN, TURN * takes - head_start)
        # About one token in four is of a colour that is not wanted.
        wasted = quarter(short + 1)
        time = max(by_count, by_depth) + wasted + starved + _BLOCKED_DELAY * blocked
        return _if_short(short, time)

    def _note(self, span: Span, gain: i64, time: i64) -> i64:
        """Records a plan. Returns 0 unless it wins, and otherwise more the sooner it wins."""
        span.most = max(span.most, gain)
        self.best_rate = max(self.best_rate, _rate(gain, time))
        if gain < self.to_go:
            return 0
        self.winning_time = min(self.winning_time, time)
        return max(0, half(TURN * HORIZON - time))

    def _weigh(self, offer: Offer, card: i64, bonuses: i64, is_reserved: bool) -> None:
        offer.card, offer.time = card, NEVER
        offer.points = offer.bonus = 0
        if card != NO_CARD:
            offer.due, offer.bonus = gems.lacking(COST[card], bonuses), BONUSES[card]
            time = self._gathering(offer.due, 0) + TURN
            if self.room != UNLIMITED:
                short = gems.shortfall(offer.due, self.tokens)
                time += bits.when(short > self.room, _TIME_TO_MAKE_ROOM)
            offer.points, offer.time = POINTS[card], time
            span, gain = self.spans[_turns(time)], self._gain(offer.points, offer.bonus)
            span.safe = max(span.safe, bits.when(is_reserved, gain))
            win = self._note(span, gain, time)
            offer.marks = eight(_rate(gain, time), win, win, 0, 0, 0, 0, 0)

    def _try_pairs(self) -> None:
        offers, openers, by_bonus = self.offers, self.openers, self.by_bonus
        wanted = bits.when(self.cards_to_noble <= _NEAR_NOBLE, gems.each_once(self.nobles[0]))
        for time in range(i64(_LATEST_FIRST_CARD) + 1):
            openers[time] = 0
        for colour in range(i64(gems.COLOURS)):
            by_bonus[colour] = 0
        prizes: i64 = 0
        seconds: i64 = 0
        for at in range(self.market + MAX_RESERVED):
            offer = offers[at]
            openers[min(offer.time, _LATEST_FIRST_CARD + 1)] |= bits.only(at)
            by_bonus[BONUS_COLOUR[offer.card]] |= bits.only(at)
            is_prize = offer.points | (offer.bonus & wanted) != 0
            prizes |= i64(is_prize) << at
            seconds |= i64(offer.time <= _LATEST_SECOND_CARD + _DELAY_A_POINT * offer.points) << at
        for time in range(i64(TURN), _LATEST_FIRST_CARD):
            openers[time + 1] |= openers[time]
        self.prizes = prizes
        seconds &= prizes
        while seconds:
            last = bits.lowest(seconds)
            seconds = bits.without_lowest(seconds)
            firsts = openers[min(offers[last].time + 1, _LATEST_FIRST_CARD)]
            self._try_before(last, firsts & ~bits.only(last) & (prizes | self._cheapening(last)))

    def _cheapening(self, at: i64) -> i64:
        """The offers whose bonus makes the offer at that index cheaper."""
        due, by_bonus = self.offers[at].due, self.by_bonus
        found: i64 = 0
        for colour in range(i64(gems.COLOURS)):
            found |= bits.when(gems.count(due, colour) > 0, by_bonus[colour])
        return found

    def _try_before(self, last: i64, firsts: i64) -> None:
        """Tries the two-card plans that buy one of the offers in `firsts`, and then `last`."""
        offers, spans = self.offers, self.spans
        second = offers[last]
        marks = second.marks
        while firsts:
            at = bits.lowest(firsts)
            firsts = bits.without_lowest(firsts)
            first = offers[at]
            due = first.due + gems.lacking(second.due, first.bonus)
            time = max(first.time + TURN, self._gathering(due, first.due) + 2 * TURN)
            bonuses, points = first.bonus + second.bonus, first.points + second.points
            span, gain = spans[_turns(time)], self._gain(points, bonuses)
            if last >= self.market:
                is_first_safe = (at >= self.market) | (first.time == TURN)
                span.safe = max(span.safe, bits.when(is_first_safe, gain))
            win, rate = self._note(span, gain, time), _rate(gain, time)
            at_once = bits.when(time == 2 * TURN, gain + 2)
            first.marks = greater(first.marks, eight(0, win, 0, rate, 0, at_once, 0, 0))
            marks = greater(marks, eight(0, 0, win, 0, rate, at_once, 0, 0))
            span.consider(bits.only(at) | bits.only(last), due, bonuses, points, gain, time)
        second.marks = marks

    def _extend(self, plan: Span) -> None:
        """Tries adding each of the prizes to the end of the plan."""
        offers, spans = self.offers, self.spans
        gathered = TURN * (gems.total(plan.bonuses) + 1)
        most_due = _LONGEST_GATHERING - gathered + gems.total(self.tokens)
        best_marks: i64 = 0
        prizes = self.prizes & ~plan.offers
        while prizes:
            at = bits.lowest(prizes)
            prizes = bits.without_lowest(prizes)
            offer = offers[at]
            due = plan.due + gems.lacking(offer.due, plan.bonuses)
            if gems.total(due) >= most_due:
                continue
            time = max(plan.time + TURN, self._gathering(due, plan.due) + gathered)
            bonuses, points = plan.bonuses + offer.bonus, plan.points + offer.points
            span, gain = spans[_turns(time)], self._gain(points, bonuses)
            marks = eight(0, 0, 0, 0, 0, 0, self._note(span, gain, time), _rate(gain, time))
            offer.marks, best_marks = greater(offer.marks, marks), greater(best_marks, marks)
            span.consider(plan.offers | bits.only(at), due, bonuses, points, gain, time)
        members = plan.offers
        while members:
            offer = offers[bits.lowest(members)]
            offer.marks = greater(offer.marks, best_marks)
            members = bits.without_lowest(members)
