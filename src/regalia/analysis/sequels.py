"""The tables along a line of a review, for a player to step through."""

from regalia.analysis.schemas import LineStep
from regalia.core.game import Game
from regalia.core.state import CHANCE
from regalia.schemas import aids_of, events_of, view_of


def steps(start: Game, moves: list[str], seat: int) -> list[LineStep]:
    """The start, and then the table after each decision and its deals, as the seat sees them.

    A line without deals needs a game that deals for itself. Since such a line may meet other cards
    than it was found with, it ends before a move that cannot be played.
    """
    game = start.copy()

    def step(mover: int | None, move: str | None, since: int) -> LineStep:
        view, aids = view_of(game, seat), aids_of(game, seat, False)
        events = events_of(game, seat, since)
        return {"seat": mover, "move": move, "view": view, "aids": aids, "events": events}

    found, since = [step(None, None, 0)], 0
    for move in moves:
        if move not in game.legal_moves():
            break
        mover = game.to_move
        decision: str | None = move
        if mover == CHANCE:
            last = found.pop()
            mover, decision = last["seat"], last["move"]
        else:
            since = len(game.history)
        game.play(move)
        found.append(step(mover, decision, since))
    return found
