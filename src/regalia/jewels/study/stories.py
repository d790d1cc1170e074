"""Plays two lines on for a few turns, and notes who got what, and when.

A turn lasts until another seat is to move, so an extra turn is part of the one that earned it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Generic, Protocol, Self, TypeVar, cast

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.state import CHANCE, OVER, State
from regalia.jewels import gems
from regalia.parts.claims import Fact
from regalia.search.comparing import Search
from regalia.search.playouts import Playout, play_on

# Every seat plays this many turns. The claims' words say the number.
TURNS = 4
# What a card's bonus and a token are worth, about in points.
_CARD_WORTH, _TOKEN_WORTH = 0.9, 0.2
Table = TypeVar("Table", bound=State)


class Buyer(Protocol):
    tokens: i64
    points: i64
    reserved: vec[i64]
    reserved_count: i64

    def cards(self) -> list[int]: ...

    def lacking(self, card: i64) -> i64: ...

    def shortfall(self, card: i64) -> i64: ...


def _after_turns(playouts: list[Playout], turns: int) -> Callable[[Playout], bool]:
    """Tells when a playout has had so many turns in all. It must be asked before every move."""
    movers = {playout: [playout.state.actor()] for playout in playouts}

    def is_done(playout: Playout) -> bool:
        seats, actor = movers[playout], playout.state.actor()
        if actor not in (seats[-1], CHANCE):
            seats.append(actor)
        return len(seats) > turns

    return is_done


class Story(ABC, Generic[Table]):
    """One playout. Of the cards, it follows only those that the mover could see at its start."""

    # By card, its points.
    POINTS: vec[i64]

    def __init__(self, start: Table, played: list[int], in_sight: frozenset[int]) -> None:
        self.start, self.moves, self.in_sight = start, played, in_sight
        self.seat, seats = int(start.actor()), range(start.players)
        # The table before each turn of any seat, and at the end.
        self.tables = [start]
        # By seat, the table after each of its turns.
        self.after: list[list[Table]] = [[] for _ in seats]
        # By seat and card, in which of the seat's turns it came to own the card, counted from 0.
        self.gained: list[dict[int, int]] = [{} for _ in seats]
        # By seat, the cards that it reserved or came to own.
        self.taken: list[set[int]] = [set() for _ in seats]
        # By seat, each card that it could buy only with the bonus of an earlier one, with that one
        # and its colour.
        self.chains: list[list[tuple[int, int, int]]] = [[] for _ in seats]
        # The cards that the mover, after the first turn, could not have bought without gold.
        self.paid_in_gold: set[int] = set()
        # The tokens that the mover handed back in each turn.
        self.returned = [0] * (TURNS + 1)
        self.end = self._read(cast(Table, start.clone()))
        self.winners = bits.members(self.end.winners()) if self.end.actor() == OVER else []
        # By seat, what it has at the end, about in points.
        self.standings = [self.standing(seat) for seat in seats]

    # What each game says for itself

    @staticmethod
    @abstractmethod
    def player(table: Table, seat: int) -> Buyer: ...

    @staticmethod
    @abstractmethod
    def on_offer(table: Table, seat: int) -> list[int]:
        """The open cards, and those of the seat's reserved cards that are known."""

    @staticmethod
    @abstractmethod
    def opening(line: list[int], players: int) -> list[int]:
        """As much of the search's line as is worth following."""

    @abstractmethod
    def play(self, table: Table, move: int) -> None:
        """Plays the move, and calls `note_purchase` or `note_return` before it if it is one."""

    @abstractmethod
    def helpers(self, table: Table, goal: int) -> Iterable[tuple[int, int]]:
        """The mover's new cards without whose bonus the goal is too dear, with their colours."""

    @abstractmethod
    def first_cards(self) -> list[int]:
        """The open cards that the first move leads the mover to buy or reserve in this turn."""

    @abstractmethod
    def is_reserving(self) -> bool:
        """Whether the first move reserves a card."""

    def card_worth(self, card: int) -> int:
        return int(self.POINTS[card]) + 1

    def standing(self, seat: int) -> float:
        player = self.player(self.end, seat)
        tokens = int(gems.total(player.tokens))
        return int(player.points) + _CARD_WORTH * len(player.cards()) + _TOKEN_WORTH * tokens

    def can_buy(self, table: Table, seat: int, card: int) -> bool:
        return self.player(table, seat).shortfall(card) <= 0 and card in self.on_offer(table, seat)

    def is_in_reach(self, table: Table, seat: int, card: int) -> bool:
        """Whether the seat might buy the card in a turn that began at this table."""
        return self.can_buy(table, seat, card)

    # Reading the playout

    def _read(self, table: Table) -> Table:
        seat = self.seat
        for move in self.moves:
            self.play(table, move)
            if table.actor() not in (seat, CHANCE):
                self._note_turn(cast(Table, table.clone()), seat)
                seat = table.actor()
        return table

    def note_purchase(self, table: Table, card: int) -> None:
        seat = table.actor()
        if card in self.in_sight:
            self.chains[seat] += [(card, *helper) for helper in self.helpers(table, card)]
        if seat == self.seat and self.after[seat] and self.player(table, seat).lacking(card):
            self.paid_in_gold.add(card)

    def note_return(self, table: Table) -> None:
        self.returned[len(self.after[self.seat])] += table.actor() == self.seat

    def _note_turn(self, table: Table, seat: int) -> None:
        before, player = self.player(self.tables[-1], seat), self.player(table, seat)
        gained = set(player.cards()).difference(before.cards())
        self.gained[seat] |= dict.fromkeys(sorted(gained), len(self.after[seat]))
        self.taken[seat] |= gained | set(player.reserved).difference(before.reserved)
        self.after[seat].append(table)
        self.tables.append(table)

    def moves_for(self, fact: Fact) -> list[int]:
        return self.moves

    def held(self, kind: int, seat: int | None = None) -> int:
        """The mover's tokens of a kind, or that seat's, once the first turn is over."""
        player = self.player(self.tables[1], self.seat if seat is None else seat)
        return gems.count(player.tokens, kind)

    def could_have(self, seat: int, card: int, turns: int = TURNS + 1, since: int = 0) -> bool:
        """Whether the seat gets the card, or has the means for it, within so many of its turns.

        The means count at any time before the last of those turns, while the card is on offer.
        They count from the table of the number `since`.
        """
        players = self.start.players
        tables = self.tables[since : (seat - self.seat) % players + (turns - 1) * players + 1]
        return self.gained[seat].get(card, turns) < turns or any(
            self.is_in_reach(table, seat, card) for table in tables
        )

    @classmethod
    def of_lines(
        cls, search: Search, played: list[int], best: list[int], worlds: range
    ) -> tuple[list[Self], list[Self]]:
        known = cast(Table, search.belief.known)
        seats = range(known.players)
        in_sight = frozenset(card for seat in seats for card in cls.on_offer(known, seat))
        starts = [cast(Table, search.world(number)) for number in worlds]
        playouts = [
            Playout(start.clone(), number, cls.opening(line, known.players))
            for line in (played, best)
            for number, start in zip(worlds, starts, strict=True)
        ]
        play_on(playouts, search.evaluator, _after_turns(playouts, TURNS * known.players))
        told = [
            cls(start, playout.moves, in_sight)
            for start, playout in zip(starts * 2, playouts, strict=True)
        ]
        return told[: len(worlds)], told[len(worlds) :]
