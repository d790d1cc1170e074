"""What one player could score, and how soon, by buying the cards on offer in turn.

These are rough guesses that ignore the rivals. A network finds such sums very hard to learn.
Time is counted in thirds of a turn, which is about what a token takes.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.bots.words import capped, eight, greater, third_of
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
# Plans past these limits would double the work, and hardly change what a network thinks.
_LATEST_FIRST_CARD: Final = 4 * TURN
_LATEST_SECOND_CARD: Final = 4 * TURN
_DELAY_A_POINT: Final = 2
_LAST_EXTENDED_TURN: Final = 8
_LONGEST_GATHERING: Final = 7 * TURN
_GAIN_A_STEP: Final = 2
# Under `strict_limit`, a hand too full to gather for a card must first be spent on another.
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
        # Eight bytes on the best plans that the card is part of.
        self.marks: i64 = 0


@final
class Span:
    """What can be done in a number of turns."""

    def __init__(self) -> None:
        # The most points, and the most that rivals cannot deny.
        self.most: i64 = 0
        self.safe: i64 = 0
        # The rest is the plan to go on with: the offers bought, as a bit set, and their sums.
        self.promise: i64 = 0
        self.offers: i64 = 0
        self.due: i64 = 0
        self.bonuses: i64 = 0
        self.points: i64 = 0
        # The points with the nobles'.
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
    """A point is worth about a turn."""
    return capped(TURN * (gain + 4) - time)


def _turns(time: i64) -> i64:
    return min(HORIZON, third_of(time + TURN - 1))


def _is_deeper(lacking: i64, takes: i64, gold: i64) -> i64:
    return i64(gems.total(gems.lacking(lacking, takes * gems.ONE_OF_EACH)) > gold)


@final
class Planner:
    def __init__(self) -> None:
        # The market's slots, and then the player's reserved cards.
        self.offers = vec[Offer]([Offer() for _ in range(SLOTS + MAX_RESERVED)])
        # Those that bring points or a noble nearer, as a bit set.
        self.prizes: i64 = 0
        # For each colour, those that have its bonus; for each time, those to be had within it.
        self.by_bonus = vec[i64]([0] * gems.COLOURS)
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
        self.full_piles: i64 = 0

    def study(self, table: Splendor, player: Player, known_reserved: i64) -> None:
        self.to_go, self.tokens, self.bank = table.target - player.points, player.tokens, table.bank
        self.gold_to_come = min(gems.gold(table.bank), MAX_RESERVED - player.reserved_count)
        self.full_piles = gems.each_once(gems.lacking(table.bank, 3 * gems.ONE_OF_EACH)) * 0xFF
        self.room = player.room() if table.strict_limit else i64(UNLIMITED)
        self.winning_time, self.best_rate = NEVER, 0
        for span in self.spans:
            span.most = span.safe = span.promise = 0
        self._sort_nobles(table.nobles, player.bonuses)
        for slot in range(i64(SLOTS)):
            self._weigh(self.offers[slot], table.market[slot], player.bonuses, False)
        for place in range(i64(MAX_RESERVED)):
            card = player.reserved[place] if bits.has(known_reserved, place) else NO_CARD
            self._weigh(self.offers[SLOTS + place], card, player.bonuses, True)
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
        self.cards_to_noble = gems.total(self.nobles[0]) if self.noble_count else i64(NEVER)

    def _gain(self, points: i64, bonuses: i64) -> i64:
        is_noble_in_reach = gems.total(bonuses) >= self.cards_to_noble
        return points + self._noble_points(bonuses) if is_noble_in_reach else points

    def _noble_points(self, bonuses: i64) -> i64:
        """Only one noble comes in a turn."""
        met: i64 = 0
        for at in range(self.noble_count):
            met += i64(gems.lacking(self.nobles[at], bonuses) == 0)
        return NOBLE_POINTS * min(met, gems.total(bonuses))

    def _gathering(self, due: i64, paid_back: i64) -> i64:
        """The time to get the tokens, once those of `paid_back` have come back to the bank."""
        lacking, gold = gems.lacking(due, self.tokens), gems.gold(self.tokens)
        short = gems.total(lacking) - gold
        starved = max(0, gems.total(gems.lacking(lacking, self.bank + paid_back)) - gold)
        # A turn brings one of a colour, and gold stands in for the deepest needs.
        beyond = gems.lacking(lacking, gems.ONE_OF_EACH)
        head_start = 2 * i64(beyond & self.full_piles != 0)
        takes = 1 + i64(gems.total(beyond) > gold) + _is_deeper(lacking, 2, gold)
        takes += _is_deeper(lacking, 3, gold) + _is_deeper(lacking, 4, gold)
        blocked = max(0, starved - self.gold_to_come)
        time = max(short + 1 + 2 * starved, max(TURN, TURN * takes - head_start))
        # A mask, since a branch here is hard to predict.
        return time + (short + 1 >> 2) + starved + 4 * blocked & -short >> 63

    def _note(self, span: Span, gain: i64, time: i64) -> i64:
        """Returns how near a win the plan is, or 0."""
        span.most = max(span.most, gain)
        self.best_rate = max(self.best_rate, _rate(gain, time))
        if gain < self.to_go:
            return 0
        self.winning_time = min(self.winning_time, time)
        return max(0, TURN * HORIZON - time >> 1)

    def _weigh(self, offer: Offer, card: i64, bonuses: i64, is_reserved: bool) -> None:
        offer.card, offer.time = card, NEVER
        offer.points = offer.bonus = 0
        if card != NO_CARD:
            offer.due, offer.bonus = gems.lacking(COST[card], bonuses), gems.one(BONUS[card])
            time = self._gathering(offer.due, 0) + TURN
            if self.room != UNLIMITED:
                short = gems.total(gems.lacking(offer.due, self.tokens)) - gems.gold(self.tokens)
                time += _TIME_TO_MAKE_ROOM * i64(short > self.room)
            offer.points, offer.time = POINTS[card], time
            span, gain = self.spans[_turns(time)], self._gain(offer.points, offer.bonus)
            span.safe = max(span.safe, gain * i64(is_reserved))
            win = self._note(span, gain, time)
            offer.marks = eight(_rate(gain, time), win, win, 0, 0, 0, 0, 0)

    def _try_pairs(self) -> None:
        offers, openers, by_bonus = self.offers, self.openers, self.by_bonus
        wanted = gems.each_once(self.nobles[0]) * i64(self.cards_to_noble <= _NEAR_NOBLE)
        for time in range(i64(_LATEST_FIRST_CARD) + 1):
            openers[time] = 0
        for colour in range(i64(gems.COLOURS)):
            by_bonus[colour] = 0
        prizes: i64 = 0
        seconds: i64 = 0
        for at in range(i64(SLOTS + MAX_RESERVED)):
            offer = offers[at]
            openers[min(offer.time, _LATEST_FIRST_CARD + 1)] |= bits.only(at)
            by_bonus[BONUS[offer.card]] |= bits.only(at)
            prizes |= i64(offer.points | offer.bonus & wanted != 0) << at
            seconds |= i64(offer.time <= _LATEST_SECOND_CARD + _DELAY_A_POINT * offer.points) << at
        for time in range(i64(TURN), _LATEST_FIRST_CARD):
            openers[time + 1] |= openers[time]
        self.prizes = prizes
        seconds &= prizes
        while seconds:
            last = bits.lowest(seconds)
            seconds &= seconds - 1
            firsts = openers[min(offers[last].time + 1, _LATEST_FIRST_CARD)]
            self._try_before(last, firsts & ~bits.only(last) & (prizes | self._cheapening(last)))

    def _cheapening(self, at: i64) -> i64:
        """The offers whose bonus makes that one cheaper."""
        due, by_bonus = self.offers[at].due, self.by_bonus
        found: i64 = 0
        for colour in range(i64(gems.COLOURS)):
            found |= by_bonus[colour] * i64(gems.count(due, colour) > 0)
        return found

    def _try_before(self, last: i64, firsts: i64) -> None:
        """Tries each of the firsts as the way to that offer."""
        offers, spans = self.offers, self.spans
        second = offers[last]
        marks = second.marks
        while firsts:
            at = bits.lowest(firsts)
            firsts &= firsts - 1
            first = offers[at]
            due = first.due + gems.lacking(second.due, first.bonus)
            time = max(first.time + TURN, self._gathering(due, first.due) + 2 * TURN)
            bonuses, points = first.bonus + second.bonus, first.points + second.points
            span, gain = spans[_turns(time)], self._gain(points, bonuses)
            if last >= SLOTS:
                span.safe = max(span.safe, gain * (i64(at >= SLOTS) | i64(first.time == TURN)))
            win, rate = self._note(span, gain, time), _rate(gain, time)
            at_once = (gain + 2) * i64(time == 2 * TURN)
            first.marks = greater(first.marks, eight(0, win, 0, rate, 0, at_once, 0, 0))
            marks = greater(marks, eight(0, 0, win, 0, rate, at_once, 0, 0))
            span.consider(bits.only(at) | bits.only(last), due, bonuses, points, gain, time)
        second.marks = marks

    def _extend(self, plan: Span) -> None:
        """Tries each prize after the plan's."""
        offers, spans = self.offers, self.spans
        gathered = TURN * (gems.total(plan.bonuses) + 1)
        most_due = _LONGEST_GATHERING - gathered + gems.total(self.tokens)
        best_marks: i64 = 0
        prizes = self.prizes & ~plan.offers
        while prizes:
            at = bits.lowest(prizes)
            prizes &= prizes - 1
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
            members &= members - 1
