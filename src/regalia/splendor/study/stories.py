"""How a Splendor playout is read into a story."""

from collections.abc import Iterator

from regalia.jewels.study.stories import Story
from regalia.splendor.formats.view import cards_on_offer
from regalia.splendor.rules.pieces import cards
from regalia.splendor.rules.play import moves
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.state import Splendor

_ACTIONS = (moves.TAKE, moves.RESERVE, moves.RESERVE_DECK, moves.BUY, moves.PASS)


class SplendorStory(Story[Splendor]):
    POINTS = cards.POINTS

    @staticmethod
    def player(table: Splendor, seat: int) -> Player:
        return table.seats[seat]

    @staticmethod
    def on_offer(table: Splendor, seat: int) -> list[int]:
        return cards_on_offer(table, table.seats[seat])

    @staticmethod
    def opening(line: list[int], players: int) -> list[int]:
        """The line up to the mover's next action. Beyond that the search has seen too little."""
        actions = [at for at, move in enumerate(line) if at == 0 or moves.VERB[move] in _ACTIONS]
        return line[: actions[players + 1]] if len(actions) > players + 1 else line

    def play(self, table: Splendor, move: int) -> None:
        if moves.VERB[move] == moves.BUY:
            self.note_purchase(table, moves.SUBJECT[move])
        elif moves.VERB[move] == moves.RETURN:
            self.note_return(table)
        table.apply_unchecked(move)

    def helpers(self, table: Splendor, goal: int) -> Iterator[tuple[int, int]]:
        player = table.player()
        for helper in self.gained[table.seat]:
            if cards.BONUS_COLOUR[helper] != cards.NO_COLOUR and helper in player.cards():
                player.add_bonuses(-cards.BONUSES[helper])
                is_needed = not player.can_afford(goal)
                player.add_bonuses(cards.BONUSES[helper])
                if is_needed:
                    yield helper, cards.BONUS_COLOUR[helper]

    def first_cards(self) -> list[int]:
        first = self.moves[0]
        return [moves.SUBJECT[first]] if moves.VERB[first] in (moves.BUY, moves.RESERVE) else []

    def is_reserving(self) -> bool:
        return moves.VERB[self.moves[0]] in (moves.RESERVE, moves.RESERVE_DECK)
