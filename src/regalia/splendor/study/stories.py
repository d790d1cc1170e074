"""Plays two Splendor lines on for a few turns, and notes who got what, and when."""

from functools import cached_property
from typing import cast

from regalia.core import bits
from regalia.core.state import OVER
from regalia.jewels import gems
from regalia.jewels.holder import UNKNOWN
from regalia.parts.claims import Fact
from regalia.search.comparing import Search
from regalia.search.playouts import Playout, play_on
from regalia.splendor.formats.view import cards_on_offer
from regalia.splendor.rules.pieces.cards import BONUS_COLOUR, BONUSES, NO_COLOUR
from regalia.splendor.rules.play import moves, phases
from regalia.splendor.rules.state import Splendor

# Every seat plays this many turns. The claims' words say the number.
_TURNS = 4
# What a card's bonus and a token are worth, about in points.
_CARD_WORTH, _TOKEN_WORTH = 0.9, 0.2
_ACTIONS = (moves.TAKE, moves.RESERVE, moves.RESERVE_DECK, moves.BUY, moves.PASS)


class SplendorStory:
    """One playout. Of the cards, it follows only those that the mover could see at its start."""

    def __init__(self, start: Splendor, played: list[int], in_sight: frozenset[int]) -> None:
        self.start, self.seat, self.moves, self.in_sight = start, start.seat, played, in_sight
        seats = range(start.players)
        # By seat, the table after each of its turns.
        self.after: list[list[Splendor]] = [[] for _ in seats]
        # By seat and card, in which of the seat's turns it came to own the card, counted from 0.
        self.gained: list[dict[int, int]] = [{} for _ in seats]
        # By seat, the cards that it reserved or came to own.
        self.taken: list[set[int]] = [set() for _ in seats]
        # By seat, each card that it could buy only with the bonus of an earlier one, and that one.
        self.chains: list[list[tuple[int, int]]] = [[] for _ in seats]
        # The cards that the mover, after the first turn, could not have bought without gold.
        self.paid_in_gold: set[int] = set()
        # The tokens that the mover handed back in each turn.
        self.returned = [0] * (_TURNS + 1)
        self.end = self._read(start.clone())
        self.winners = bits.members(self.end.winners()) if self.end.actor() == OVER else []

    def _read(self, table: Splendor) -> Splendor:
        for move in self.moves:
            seat, verb = table.seat, moves.VERB[move]
            if verb == moves.BUY:
                self._note_chains(table, card := moves.SUBJECT[move])
                if seat == self.seat and self.after[seat] and table.player().lacking(card):
                    self.paid_in_gold.add(card)
            elif verb == moves.RETURN and seat == self.seat:
                self.returned[len(self.after[seat])] += 1
            table.apply_unchecked(move)
            if table.phase in (phases.ACTING, phases.FINISHED):
                self._note_turn(table.clone(), seat)
        return table

    def _note_chains(self, table: Splendor, goal: int) -> None:
        player = table.player()
        for helper in self.gained[table.seat] if goal in self.in_sight else ():
            if BONUS_COLOUR[helper] != NO_COLOUR and helper in player.cards():
                player.add_bonuses(-BONUSES[helper])
                if not player.can_afford(goal):
                    self.chains[table.seat].append((goal, helper))
                player.add_bonuses(BONUSES[helper])

    def _note_turn(self, table: Splendor, seat: int) -> None:
        before = (self.after[seat] or [self.start])[-1].seats[seat]
        player = table.seats[seat]
        gained = set(player.cards()).difference(before.cards())
        self.gained[seat] |= dict.fromkeys(sorted(gained), len(self.after[seat]))
        self.taken[seat] |= gained | set(player.reserved).difference(before.reserved)
        self.after[seat].append(table)

    def moves_for(self, fact: Fact) -> list[int]:
        return self.moves

    @cached_property
    def standings(self) -> list[float]:
        """By seat, what it has at the end, about in points."""
        return [
            int(player.points)
            + _CARD_WORTH * int(player.card_count)
            + _TOKEN_WORTH * int(gems.total(player.tokens))
            for player in self.end.seats
        ]

    def could_have(self, seat: int, card: int, turns: int = _TURNS + 1) -> bool:
        """Whether the seat gets the card, or has the means for it, within so many of its turns.

        The means count at any time before the last of those turns, while the card is on offer.
        """
        tables = [self.start, *self.after[seat][: turns - 1]]
        return self.gained[seat].get(card, turns) < turns or any(
            table.seats[seat].can_afford(card) and card in cards_on_offer(table, table.seats[seat])
            for table in tables
        )


def _opening(line: list[int], players: int) -> list[int]:
    """The line up to the mover's next action. Beyond that the search has seen too little."""
    actions = [at for at, move in enumerate(line) if at == 0 or moves.VERB[move] in _ACTIONS]
    return line[: actions[players + 1]] if len(actions) > players + 1 else line


def stories(
    search: Search, played: list[int], best: list[int], worlds: range
) -> tuple[list[SplendorStory], list[SplendorStory]]:
    known = cast(Splendor, search.belief.known)
    end = (known.round + _TURNS, known.seat)
    seen = [*known.market, *(card for player in known.seats for card in player.reserved)]
    in_sight = frozenset(card for card in seen if 0 < card < UNKNOWN)

    def is_done(playout: Playout) -> bool:
        table = cast(Splendor, playout.state)
        return (table.round, table.seat) >= end

    starts = [cast(Splendor, search.world(number)) for number in worlds]
    playouts = [
        Playout(start.clone(), number, _opening(line, known.players))
        for line in (played, best)
        for number, start in zip(worlds, starts, strict=True)
    ]
    play_on(playouts, search.evaluator, is_done)
    told = [
        SplendorStory(start, playout.moves, in_sight)
        for start, playout in zip(starts * 2, playouts, strict=True)
    ]
    return told[: len(worlds)], told[len(worlds) :]
