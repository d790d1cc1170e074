"""Finds a solo challenge's par by a beam search, which knows the order of the decks.

It is no proof, and it never reserves from a deck or spends gold that it need not, so a player may
beat its par.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple, cast

from regalia.core import bits
from regalia.core.dealer import Dealer
from regalia.core.game import true_state
from regalia.core.intlist import IntList
from regalia.core.making import new_solo_game
from regalia.core.rng import key_from
from regalia.core.state import CHANCE
from regalia.jewels import gems
from regalia.splendor.definition import DEFINITION
from regalia.splendor.rules.pieces.cards import POINTS, deck_size
from regalia.splendor.rules.pieces.nobles import NOBLE_NEEDS, NOBLE_POINTS
from regalia.splendor.rules.play import moves, phases
from regalia.splendor.rules.state import Splendor

_POINTS = [int(points) for points in POINTS]
# A point counts for this much in a position's promise.
_POINT = 4.0
# A game is likely to take this many turns more than its target has points.
_SLOW_START = 4
# No one count of points and cards may fill more than this share of the beam, to keep it varied.
_MOST_ALIKE = 1 / 6
# A card in sight counts for this much less with each turn that it is away.
_FADING = 0.7
_MOST_TURNS = 40


class _Style(NamedTuple):
    """The searches differ in these, and each finds lines that the others miss."""

    token: float
    # What a bonus counts for, for each turn that is likely to be left.
    bonus: float
    # The tokens that a turn may return. Each one more makes a search several times slower.
    most_returned: int
    share_of_width: float


_STYLES = (_Style(0.3, 0.25, 1, 1), _Style(0.45, 0.4, 1, 1), _Style(0.5, 0.25, 3, 0.3))


class _Node(NamedTuple):
    table: Splendor
    line: tuple[int, ...]


class _Deal:
    def __init__(self, seed: int) -> None:
        self._key = key_from(seed)
        self._cards: dict[tuple[int, int], int] = {}

    def next_card(self, table: Splendor) -> int:
        deck = table.dealing_deck()
        place = deck, deck_size(deck) - table.deck_sizes[deck]
        if place not in self._cards:
            table.list_moves(unseen := IntList())
            dealer = Dealer(self._key, {table.chance_stream(): place[1]})
            self._cards[place] = dealer.choose(table, unseen)
        return self._cards[place]

    def turns_from(self, node: _Node, most_returned: int) -> list[_Node]:
        """Every way to play the rest of the turn."""
        node.table.list_moves(legal := IntList())
        ends = []
        for move in legal.to_list():
            if moves.RESERVE_DECK <= move < moves.BUY or moves.KEEP <= move < moves.PAY:
                continue
            after = node.table.clone()
            after.apply_unchecked(move)
            if after.player().room() < -most_returned:
                continue
            if after.actor() == CHANCE:
                after.apply_unchecked(self.next_card(after))
            child = _Node(after, (*node.line, move))
            is_ended = after.phase in (phases.ACTING, phases.FINISHED)
            ends += [child] if is_ended else self.turns_from(child, most_returned)
        return ends


@cache
def _turns_to_gather(lacking: int, gold: int) -> float:
    """Roughly. A turn brings three gems, but seldom more than one of a colour."""
    most = max(gems.count(lacking, colour) for colour in range(gems.COLOURS))
    return max(0, gems.total(lacking) - gold) / 5 + max(0, most - gold) / 2


def _promise(table: Splendor, style: _Style) -> float:
    """How far the player has come, with a share of the best cards and noble in sight."""
    player = table.player()
    needed, held = int(table.target - player.points), player.tokens
    bonus = style.bonus * max(1, int(table.target + _SLOW_START - table.round))
    gains, gold = [0.0, 0.0], gems.gold(held)
    for card in (*table.market, *player.reserved):
        if card:
            turns = _turns_to_gather(player.lacking(card), gold)
            gains.append((_POINT * min(needed, _POINTS[card]) + bonus) * _FADING ** (1 + turns))
    gains.sort()
    lacks = [
        gems.lacking(NOBLE_NEEDS[noble], player.bonuses) for noble in bits.members(table.nobles)
    ]
    noble = NOBLE_POINTS * _POINT / int(1 + min(map(gems.total, lacks))) if lacks else 0
    means = style.token * int(gems.total(held) + gold) - 0.3 * int(player.reserved_count)
    in_sight = 1.2 * gains[-1] + 0.5 * gains[-2] + noble
    return _POINT * int(player.points) + bonus * int(player.card_count) + means + in_sight


def _search(start: Splendor, deal: _Deal, width: int, style: _Style) -> _Node:
    beam, width = [_Node(start, ())], round(width * style.share_of_width)
    for _ in range(_MOST_TURNS):
        ends = (end for node in beam for end in deal.turns_from(node, style.most_returned))
        reached = {end.table.fingerprint(): end for end in ends}
        for node in reached.values():
            if node.table.score(0) >= start.target:
                return node
        going_on = (node for node in reached.values() if node.table.phase == phases.ACTING)
        beam, alike = [], Counter[tuple[int, int]]()
        for node in sorted(going_on, key=lambda node: -_promise(node.table, style)):
            kind = node.table.score(0), node.table.player().card_count
            alike[kind] += 1
            if alike[kind] <= width * _MOST_ALIKE:
                beam.append(node)
            if len(beam) == width:
                break
    raise AssertionError("the search reached no end")


def shortest_line(seed: int, target: int, width: int) -> list[str]:
    """The player's moves in the shortest game that the searches find."""
    game = new_solo_game(DEFINITION, seed, target, deals_by_hand=False)
    start, deal = cast(Splendor, true_state(game)), _Deal(seed)
    ends = [_search(start, deal, width, style) for style in _STYLES]
    return [game.move_text(move) for move in min(ends, key=lambda end: end.table.round).line]
