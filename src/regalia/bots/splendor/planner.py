"""What one player could score, and how soon, by buying the cards on offer in turn.

These are rough guesses that ignore the rivals. A network finds such sums very hard to learn.
Time is counted in thirds of a turn, which is about what a token takes.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.bots.words import capped, eight, greater
from regalia.core import bits
from regalia.splendor import gems
from regalia.splendor.cards import BONUS, COST, NO_CARD, NOBLE_NEEDS, NOBLE_POINTS, POINTS
from regalia.splendor.player import MAX_RESERVED, Player
from regalia.splendor.state import SLOTS, Splendor

TURN: Final = 3
# Plans of this many turns or more are counted together.
HORIZON: Final = 11
NEVER: Final = 99
UNLIMITED: Final = 99
_MAX_NOBLES: Final = 5
_NEAR_NOBLE: Final = 2
_LATEST_FIRST_CARD: Final = 4 * TURN
_LATEST_SECOND_CARD: Final = 7 * TURN
_LAST_EXTENDED_TURN: Final = 8
# Under `strict_limit`, a hand too full to gather for a card must first be spent on another.
_TIME_TO_MAKE_ROOM: Final = 2 * TURN


@final
class Offer:
    """A card in the market or in the player's hand."""

    def __init__(self) -> None:
        self.card: i64 = NO_CARD
        self.is_reserved = False
        self.due: i64 = 0
        self.bonus: i64 = 0
        self.points: i64 = 0
        self.time: i64 = 0
        # Eight bytes on the best plans that the card is part of.
        self.marks: i64 = 0


@final
class _Plan:
    def __init__(self) -> None:
        self.promise: i64 = 0
        # The offers bought, as a bit set, and their sums.
        self.offers: i64 = 0
        self.due: i64 = 0
        self.bonuses: i64 = 0
        self.points: i64 = 0
        # The points with the nobles'.
        self.gain: i64 = 0
        self.time: i64 = 0


def _rate(gain: i64, time: i64) -> i64:
    """A point is worth about a turn."""
    return capped(TURN * (gain + 4) - time)


def _turns(time: i64) -> i64:
    # This divides by 3, which mypyc does slowly.
    return min(HORIZON, (time + TURN - 1) * 43 >> 7)


def _is_deeper(lacking: i64, takes: i64, gold: i64) -> i64:
    return i64(gems.total(gems.lacking(lacking, takes * gems.ONE_OF_EACH)) > gold)


@final
class Planner:
    def __init__(self) -> None:
        # The market's slots, and then the player's reserved cards.
        self.offers = vec[Offer]([Offer() for _ in range(SLOTS + MAX_RESERVED)])
        # Those that bring points or a noble nearer, as a bit set.
        self.prizes: i64 = 0
        # What each noble still lacks, nearest first.
        self.nobles = vec[i64]([0] * _MAX_NOBLES)
        self.noble_count: i64 = 0
        # By turns: the most points, the most that rivals cannot deny, and the plan to go on with.
        self.most = vec[i64]([0] * (HORIZON + 1))
        self.safe = vec[i64]([0] * (HORIZON + 1))
        self.plans = vec[_Plan]([_Plan() for _ in range(HORIZON + 1)])
        self.winning_time: i64 = NEVER
        self.best_rate: i64 = 0
        self.to_go: i64 = 0
        self.tokens: i64 = 0
        self.bank: i64 = 0
        self.gold_to_come: i64 = 0
        # How many more tokens may be taken without spending any.
        self.room: i64 = UNLIMITED
        # A mask of the colours of which two may be taken.
        self.full_piles: i64 = 0

    def study(self, table: Splendor, player: Player, known_reserved: i64) -> None:
        self.to_go, self.tokens, self.bank = table.target - player.points, player.tokens, table.bank
        self.gold_to_come = min(gems.gold(table.bank), MAX_RESERVED - player.reserved_count)
        self.full_piles = gems.each_once(gems.lacking(table.bank, 3 * gems.ONE_OF_EACH)) * 0xFF
        self.room = player.room() if table.strict_limit else i64(UNLIMITED)
        self.winning_time, self.best_rate = NEVER, 0
        for turns in range(i64(HORIZON) + 1):
            self.most[turns] = self.safe[turns] = self.plans[turns].promise = 0
        self._sort_nobles(table.nobles, player.bonuses)
        for slot in range(i64(SLOTS)):
            self._weigh(self.offers[slot], table.market[slot], player.bonuses, False)
        for place in range(i64(MAX_RESERVED)):
            card = player.reserved[place] if bits.has(known_reserved, place) else NO_CARD
            self._weigh(self.offers[SLOTS + place], card, player.bonuses, True)
        self._try_pairs()
        least_gain: i64 = 0
        for turns in range(2, i64(_LAST_EXTENDED_TURN) + 1):
            plan = self.plans[turns]
            if plan.promise and least_gain <= plan.gain < self.to_go:
                least_gain = plan.gain + 1
                self._extend(plan)
        for turns in range(1, i64(HORIZON)):
            self.most[turns] = max(self.most[turns], self.most[turns - 1])
            self.safe[turns] = max(self.safe[turns], self.safe[turns - 1])

    def _sort_nobles(self, nobles: i64, bonuses: i64) -> None:
        self.noble_count = 0
        while nobles:
            lacking, at = gems.lacking(NOBLE_NEEDS[bits.lowest(nobles)], bonuses), self.noble_count
            nobles &= nobles - 1
            while at and gems.total(self.nobles[at - 1]) > gems.total(lacking):
                self.nobles[at] = self.nobles[at - 1]
                at -= 1
            self.nobles[at] = lacking
            self.noble_count += 1

    def _noble_points(self, bonuses: i64) -> i64:
        """Only one noble comes in a turn."""
        met: i64 = 0
        cards = gems.total(bonuses)
        for at in range(self.noble_count):
            if gems.total(self.nobles[at]) > cards:
                break
            met += i64(gems.lacking(self.nobles[at], bonuses) == 0)
        return NOBLE_POINTS * min(met, cards)

    def _gathering(self, due: i64, paid_back: i64) -> i64:
        """The time to get the tokens, once those of `paid_back` have come back to the bank."""
        lacking, gold = gems.lacking(due, self.tokens), gems.gold(self.tokens)
        short = gems.total(lacking) - gold
        if short <= 0:
            return 0
        starved = max(0, gems.total(gems.lacking(lacking, self.bank + paid_back)) - gold)
        # A turn brings one of a colour, and gold stands in for the deepest needs.
        beyond = gems.lacking(lacking, gems.ONE_OF_EACH)
        head_start = 2 * i64(beyond & self.full_piles != 0)
        takes = 1 + i64(gems.total(beyond) > gold) + _is_deeper(lacking, 2, gold)
        takes += _is_deeper(lacking, 3, gold) + _is_deeper(lacking, 4, gold)
        blocked = max(0, starved - self.gold_to_come)
        time = max(short + 1 + 2 * starved, max(TURN, TURN * takes - head_start))
        return time + (short + 1 >> 2) + starved + 4 * blocked

    def _note(self, gain: i64, time: i64, is_safe: bool) -> i64:
        """Returns how near a win the plan is, or 0."""
        turns = _turns(time)
        self.most[turns] = max(self.most[turns], gain)
        if is_safe:
            self.safe[turns] = max(self.safe[turns], gain)
        self.best_rate = max(self.best_rate, _rate(gain, time))
        if gain < self.to_go:
            return 0
        self.winning_time = min(self.winning_time, time)
        return max(0, TURN * HORIZON - time >> 1)

    def _weigh(self, offer: Offer, card: i64, bonuses: i64, is_reserved: bool) -> None:
        offer.card, offer.is_reserved, offer.time = card, is_reserved, NEVER
        offer.points = offer.bonus = 0
        if card != NO_CARD:
            offer.due, offer.bonus = gems.lacking(COST[card], bonuses), gems.one(BONUS[card])
            offer.points, offer.time = POINTS[card], self._gathering(offer.due, 0) + TURN
            short = gems.total(gems.lacking(offer.due, self.tokens)) - gems.gold(self.tokens)
            offer.time += _TIME_TO_MAKE_ROOM * i64(short > self.room)
            gain = offer.points + self._noble_points(offer.bonus)
            win = self._note(gain, offer.time, is_reserved)
            offer.marks = eight(_rate(gain, offer.time), win, win, 0, 0, 0, 0, 0)

    def _try_pairs(self) -> None:
        offers = self.offers
        is_noble_near = self.noble_count > 0 and gems.total(self.nobles[0]) <= _NEAR_NOBLE
        wanted = gems.each_once(self.nobles[0]) * i64(is_noble_near)
        openers: i64 = 0
        self.prizes = 0
        for at in range(i64(SLOTS + MAX_RESERVED)):
            offer = offers[at]
            openers |= i64(offer.time <= _LATEST_FIRST_CARD) << at
            self.prizes |= i64(offer.points | offer.bonus & wanted != 0) << at
        prizes = self.prizes
        while prizes:
            last = bits.lowest(prizes)
            prizes &= prizes - 1
            second = offers[last]
            if second.time > _LATEST_SECOND_CARD:
                continue
            firsts = openers & ~bits.only(last)
            while firsts:
                at = bits.lowest(firsts)
                firsts &= firsts - 1
                if offers[at].time <= second.time + 1:
                    self._try_pair(offers[at], second, bits.only(at) | bits.only(last))

    def _try_pair(self, first: Offer, second: Offer, both: i64) -> None:
        due = first.due + gems.lacking(second.due, first.bonus)
        time = max(first.time + TURN, self._gathering(due, first.due) + 2 * TURN)
        bonuses, points = first.bonus + second.bonus, first.points + second.points
        gain = points + self._noble_points(bonuses)
        is_safe = second.is_reserved and (first.is_reserved or first.time == TURN)
        win, rate = self._note(gain, time, is_safe), _rate(gain, time)
        at_once = (gain + 2) * i64(time == 2 * TURN)
        first.marks = greater(first.marks, eight(0, win, 0, rate, 0, at_once, 0, 0))
        second.marks = greater(second.marks, eight(0, 0, win, 0, rate, at_once, 0, 0))
        self._keep(both, due, bonuses, points, gain, time)

    def _extend(self, plan: _Plan) -> None:
        """Tries each prize after the plan's."""
        offers, gathered = self.offers, TURN * (gems.total(plan.bonuses) + 1)
        best_marks: i64 = 0
        prizes = self.prizes & ~plan.offers
        while prizes:
            at = bits.lowest(prizes)
            prizes &= prizes - 1
            offer = offers[at]
            due = plan.due + gems.lacking(offer.due, plan.bonuses)
            if gems.total(due) - gems.total(self.tokens) + gathered >= TURN * HORIZON:
                continue
            time = max(plan.time + TURN, self._gathering(due, plan.due) + gathered)
            bonuses, points = plan.bonuses + offer.bonus, plan.points + offer.points
            gain = points + self._noble_points(bonuses)
            marks = eight(0, 0, 0, 0, 0, 0, self._note(gain, time, False), _rate(gain, time))
            offer.marks, best_marks = greater(offer.marks, marks), greater(best_marks, marks)
            self._keep(plan.offers | bits.only(at), due, bonuses, points, gain, time)
        members = plan.offers
        while members:
            offer = offers[bits.lowest(members)]
            offer.marks = greater(offer.marks, best_marks)
            members &= members - 1

    def _keep(self, offers: i64, due: i64, bonuses: i64, points: i64, gain: i64, time: i64) -> None:
        plan, promise = self.plans[_turns(time)], NEVER + 4 * gain + gems.total(bonuses) - time
        if promise > plan.promise:
            plan.promise, plan.offers, plan.due = promise, offers, due
            plan.bonuses, plan.points, plan.gain, plan.time = bonuses, points, gain, time
