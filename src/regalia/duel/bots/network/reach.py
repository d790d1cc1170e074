"""How soon one player could buy each card, and win, with the board as it is."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.packing import eight
from regalia.duel.bots.hauls import BestLines, Hauls
from regalia.duel.bots.outlook import (
    FAR,
    PLACES,
    Outlook,
    best_royal,
    colour_points_with,
    earns_royal,
    would_win,
)
from regalia.duel.rules.pieces import cards
from regalia.duel.rules.pieces.cards import BONUS, BONUS_COUNT, COST, CROWNS, JOKER, POINTS
from regalia.duel.rules.play.player import FIRST_ROYAL_CROWNS, SECOND_ROYAL_CROWNS, Player
from regalia.duel.rules.play.table import Table
from regalia.jewels import gems
from regalia.jewels.holder import NO_CARD
from regalia.search.networks.words import capped, flag, half

PLAYER_WORDS: Final = 4
# A card that lacks more tokens than this is not helped much by one line.
_NEAR: Final = 6
# With less progress, no two cards win.
_LEAST_FOR_A_PAIR: Final = 6


def scaled(worth: float, factor: float) -> i64:
    return capped(int(worth * factor + 0.5))


def _colour_points_with_both(player: Player, first: i64, second: i64) -> i64:
    if BONUS[first] == JOKER:
        first, second = second, first
    is_joined = BONUS[second] == JOKER or BONUS[second] == BONUS[first]
    return bits.when(is_joined, colour_points_with(player, first) + POINTS[second])


def _short_for_both(player: Player, first: i64, second: i64) -> i64:
    """The tokens that are missing to buy one card and then the other."""
    bonus = bits.when(BONUS[first] < gems.COLOURS, BONUS_COUNT[first] * gems.one(BONUS[first]))
    due = player.due(first) + gems.lacking(COST[second], player.bonuses + bonus)
    return max(0, gems.shortfall(due, player.tokens))


@final
class Reach:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        # By place: the tokens that are missing after the best line for that card.
        self.after_line = vec[i64]([0] * PLACES)
        # By place: the tokens that are missing for the nearest winning pair that has that card.
        self.for_pair = vec[i64]([0] * PLACES)
        # The places whose card could be bought in the player's next action, as a bit set.
        self.at_once: i64 = 0
        self._on_board: i64 = 0
        self._in_play: i64 = 0

    def study(self, table: Table, hauls: Hauls, privileges: i64) -> None:
        outlook = self.outlook
        self.at_once, self._on_board = 0, hauls.on_board
        self._in_play = hauls.on_board + gems.lacking(table.bag, 0)
        for place in range(i64(PLACES)):
            short = outlook.short[place]
            self.after_line[place], self.for_pair[place] = short, FAR
            if short > _NEAR:
                continue
            if outlook.is_within_privileges(place, hauls.on_board, privileges):
                self.at_once |= bits.only(place)
            lacking = outlook.player.lacking(outlook.cards[place])
            missing = least = gems.total(lacking)
            for haul in range(bits.when(short > 0, hauls.count)):
                least = min(least, gems.total(gems.lacking(lacking, hauls.tokens[haul])))
            self.after_line[place] = max(0, short - missing + least)
        if outlook.player.progress() >= _LEAST_FOR_A_PAIR:
            self._find_pairs(best_royal(table))

    def _find_pairs(self, royal: i64) -> None:
        player, held = self.outlook.player, self.outlook.cards
        for place in range(i64(PLACES)):
            first = held[place]
            if not POINTS[first] + CROWNS[first]:
                continue
            for other in range(place):
                second = held[other]
                points, crowns = POINTS[first] + POINTS[second], CROWNS[first] + CROWNS[second]
                colour = _colour_points_with_both(player, first, second)
                if second != NO_CARD and would_win(player, points, crowns, colour, royal):
                    short = min(
                        _short_for_both(player, first, second),
                        _short_for_both(player, second, first),
                    )
                    self.for_pair[place] = min(self.for_pair[place], short)
                    self.for_pair[other] = min(self.for_pair[other], short)

    def distance(self, place: i64) -> i64:
        """Eight bytes on how far off the place's card is."""
        outlook = self.outlook
        short = outlook.short[place]
        return eight(
            short,
            flag(short == 0),
            max(0, 8 - 2 * self.after_line[place]),
            flag(bits.has(self.at_once, place)),
            gems.total(outlook.player.due(outlook.cards[place])),
            2 * min(4, outlook.short_with(place, self._on_board)),
            2 * min(4, outlook.short_with(place, self._in_play)),
            flag(bits.has(outlook.winning, place)),
        )

    def promise(self, place: i64) -> i64:
        """Five bytes on what the place's card would bring."""
        outlook = self.outlook
        card = outlook.cards[place]
        return eight(
            flag(earns_royal(outlook.player, CROWNS[card])),
            colour_points_with(outlook.player, card),
            half(FAR - self.for_pair[place]),
            scaled(min(outlook.prospects[place], 4.0), 4.0),
            scaled(outlook.gains[place], 1.0),
            0,
            0,
            0,
        )

    def write_player(self, lines: BestLines, out: vec[i64], at: i64) -> None:
        player = self.outlook.player
        tokens, colour, crowns = player.tokens, gems.greatest(player.colour_points), player.crowns
        out[at] = eight(
            gems.total(tokens),
            2 * gems.gold(tokens),
            2 * gems.count(tokens, gems.PEARL),
            2 * player.privileges,
            2 * player.reserved_count,
            capped(gems.total(player.bonuses)),
            2 * bits.size(player.blind),
            2 * bits.size(player.royals),
        )
        next_royal = FIRST_ROYAL_CROWNS if crowns < FIRST_ROYAL_CROWNS else SECOND_ROYAL_CROWNS
        to_royal = next_royal - crowns
        out[at + 1] = eight(
            capped(player.points),
            crowns,
            colour,
            half(player.progress()),
            capped(player.points - 12),
            capped(2 * crowns - 10),
            capped(2 * colour - 10),
            bits.when(to_royal > 0, 8 - 2 * to_royal),
        )
        self._write_plans(lines, out, at + 2)

    def _write_plans(self, lines: BestLines, out: vec[i64], at: i64) -> None:
        outlook, player = self.outlook, self.outlook.player
        to_win = after_line = for_pair = i64(FAR)
        opened = extra_turns = i64(0)
        best_now = best_next = 0.0
        for place in range(i64(PLACES)):
            for_pair = min(for_pair, self.for_pair[place])
            if bits.has(outlook.winning, place):
                to_win = min(to_win, outlook.short[place])
                after_line = min(after_line, self.after_line[place])
            if bits.has(self.at_once, place):
                best_now = max(best_now, outlook.gains[place])
                extra_turns += i64(cards.ABILITY[outlook.cards[place]] == cards.EXTRA_TURN)
            elif not self.after_line[place]:
                best_next = max(best_next, outlook.gains[place])
                opened += 1
        out[at] = eight(
            max(0, 8 - to_win),
            2 * flag(self.at_once & outlook.winning != 0),
            max(0, 6 - 2 * after_line),
            FAR - for_pair,
            bits.size(self.at_once),
            opened,
            scaled(min(best_now, 8.0), 2.0),
            scaled(min(best_next, 8.0), 2.0),
        )
        out[at + 1] = eight(
            scaled(lines.left_without(0), 8.0),
            scaled(min(outlook.best_prospect, 8.0), 2.0),
            scaled(outlook.worth, 0.75),
            flag(extra_turns > 0),
            capped(6 - 2 * player.room()),
            2 * player.hoarding,
            2 * flag(player.meets_a_victory()),
            flag(player.is_owed_royal()),
        )
