"""How a Duel playout is read into a story. It also keeps each turn's steps."""

from collections.abc import Iterator
from typing import NamedTuple

from regalia.core import bits
from regalia.duel.formats.view import cards_on_offer
from regalia.duel.rules.pieces import cards
from regalia.duel.rules.play import moves, phases
from regalia.duel.rules.play.player import Player
from regalia.duel.rules.state import Duel
from regalia.jewels import gems
from regalia.jewels.study.stories import Story

# What a crown and a privilege are worth, about in points.
_CROWN_WORTH, _PRIVILEGE_WORTH = 1.0, 0.25
_RESERVING = (moves.GOLD, moves.RESERVE, moves.RESERVE_DECK)
_ACTIONS = (moves.TAKE, moves.GOLD, moves.BUY, moves.PASS)
# The search has seen too little beyond the mover's next action, which is the line's third.
_ACTIONS_FOLLOWED = 3


class Step(NamedTuple):
    """A move or a card's deal, with the tables around it."""

    move: int
    before: Duel
    after: Duel

    @property
    def verb(self) -> int:
        return moves.VERB[self.move]

    @property
    def cells(self) -> int:
        """The cells that it empties, as a bit set."""
        return self.before.board.occupied() & ~self.after.board.occupied()


class DuelStory(Story[Duel]):
    POINTS = cards.POINTS

    def __init__(self, start: Duel, played: list[int], in_sight: frozenset[int]) -> None:
        self._steps: dict[int, list[Step]] = {}
        self.rival = 1 - int(start.seat)
        super().__init__(start, played, in_sight)

    @staticmethod
    def player(table: Duel, seat: int) -> Player:
        return table.seats[seat]

    @staticmethod
    def on_offer(table: Duel, seat: int) -> list[int]:
        return cards_on_offer(table, table.seats[seat])

    @staticmethod
    def opening(line: list[int], players: int) -> list[int]:
        """It also ends with replenishing, since what to take then depends on the new tokens."""
        actions = 0
        for at, move in enumerate(line):
            actions += moves.VERB[move] in _ACTIONS
            if actions > _ACTIONS_FOLLOWED:
                return line[:at]
            if move == moves.REPLENISH:
                return line[: at + 1]
        return line

    def play(self, table: Duel, move: int) -> None:
        verb = moves.VERB[move]
        if verb == moves.DEAL_TOKEN:
            table.apply_unchecked(move)
            return
        if verb == moves.BUY:
            self.note_purchase(table, moves.SUBJECT[move])
        elif verb == moves.RETURN:
            self.note_return(table)
        before = table.clone()
        table.apply_unchecked(move)
        self._steps.setdefault(len(self.tables) - 1, []).append(Step(move, before, table.clone()))

    def helpers(self, table: Duel, goal: int) -> Iterator[tuple[int, int]]:
        player, began = table.player(), self.start.seats[table.seat]
        # A joker that is still to be given its colour has no bonus yet.
        waiting = [self.start.effect] if self.start.phase == phases.COPYING else []
        for helper in sorted(set(player.cards()) - set(began.cards()).difference(waiting)):
            colour = cards.BONUS[helper]
            colour = player.colour_of_joker(helper) if colour == cards.JOKER else colour
            if colour != cards.NO_BONUS:
                without = player.wealth() - cards.BONUS_COUNT[helper] * gems.one(colour)
                if gems.shortfall(cards.COST[goal], without) > 0:
                    yield helper, colour

    def first_cards(self) -> list[int]:
        taken = self.subjects(0, moves.BUY) + self.subjects(0, moves.RESERVE)
        return [card for card in taken if self.start.slot_of(card) >= 0]

    def is_reserving(self) -> bool:
        return moves.VERB[self.moves[0]] in _RESERVING

    def card_worth(self, card: int) -> int:
        return super().card_worth(card) + int(cards.CROWNS[card])

    def standing(self, seat: int) -> float:
        player = self.end.seats[seat]
        besides = _CROWN_WORTH * int(player.crowns) + _PRIVILEGE_WORTH * int(player.privileges)
        return super().standing(seat) + besides

    def can_buy(self, table: Duel, seat: int, card: int) -> bool:
        return table.seats[seat].can_buy(card) and card in self.on_offer(table, seat)

    def is_in_reach(self, table: Duel, seat: int, card: int) -> bool:
        """Each privilege may bring a missing token."""
        player = table.seats[seat]
        return player.shortfall(card) <= player.privileges and card in self.on_offer(table, seat)

    def steps(self, turn: int) -> list[Step]:
        """The mover has the even turns, from 0, and the rival the odd ones."""
        return self._steps.get(turn, [])

    def steps_of(self, seat: int) -> list[Step]:
        return [step for turn in self._steps.values() for step in turn if step.before.seat == seat]

    def subjects(self, turn: int, verb: int) -> list[int]:
        return [moves.SUBJECT[step.move] for step in self.steps(turn) if step.verb == verb]

    def emptied(self, turn: int) -> int:
        """The cells from which a token is taken in that turn, as a bit set."""
        return bits.set_of([cell for step in self.steps(turn) for cell in bits.members(step.cells)])

    def payments(self) -> Iterator[tuple[int, int]]:
        """Each card for which the mover pays tokens after the first turn, and those tokens."""
        for step in self.steps_of(self.seat)[len(self.steps(0)) :]:
            paid = step.after.bag - step.before.bag
            if paid and step.verb != moves.RETURN:
                yield step.before.buying or moves.SUBJECT[step.move], paid
