"""Shows how a move fails: the answers and deals that stop it, and the solver's best tries."""

from regalia.analysis.games import analyst_for
from regalia.analysis.position import analyse_position
from regalia.bots.bot import bot
from regalia.core.game import Game, true_state
from regalia.core.knowledge import belief_of_mover
from regalia.core.state import CHANCE, State

_NODES = 64
_MOST_STEPS = 300


def proof_state(game: Game) -> State:
    """The state in which a puzzle's win is proved.

    That is normally what the mover knows. If the win must come by the round's end, no secret
    affects it, so the full state serves.
    """
    is_by_round = analyst_for(game.name).puzzle_turns is None
    return true_state(game) if is_by_round else belief_of_mover(game).known


def turns_left(game: Game) -> int:
    """The solver's turns, with the present one, in a game that began at a puzzle's position."""
    analyst = analyst_for(game.name)
    return (analyst.puzzle_turns or 1) - analyst.puzzle_turns_spent(game)


def ranked_moves(game: Game) -> list[str]:
    return [ranked.move for ranked in analyse_position(game, _NODES, seed=1).moves]


class Refuter:
    def __init__(self, seat: int) -> None:
        self._seat, self._steps_left = seat, _MOST_STEPS

    def refute(self, game: Game) -> Game | None:
        """The game, played to the puzzle's end with no win. None if the solver wins from here."""
        self._steps_left -= 1
        turns = turns_left(game)
        if game.is_over or turns < 1:
            return None if game.winners == [self._seat] else game
        if self._steps_left < 0:
            return None
        if game.to_move == CHANCE:
            moves = game.legal_moves()
        elif game.to_move == self._seat:
            proves, state = analyst_for(game.name).proves_win, proof_state(game)
            if any(proves(state, move, turns) for move in game.legal_numbers()):
                return None
            # A bot also tries to lose by little.
            moves = [bot("master", 1, nodes=4 * _NODES).choose(game)]
        else:
            moves = ranked_moves(game)
        for move in moves:
            (after := game.copy()).play(move)
            if refuted := self.refute(after):
                return refuted
        return None
