"""The analysis board's table at the end of one line."""

from typing import cast

from regalia import registry
from regalia.analysis.schemas import BoardScene
from regalia.analysis.timeline import played_since, tell_all
from regalia.core.game import Game, referee_of
from regalia.core.state import CHANCE
from regalia.schemas import GameEvent, aids_of, events_of, position_of, view_of


def scene(game: Game, moves: list[str], draws: bool, shows_all: bool) -> BoardScene:
    """Plays `moves` and describes the board then. With `draws`, the deals that are due follow."""
    known = len(game.history)
    for move in moves:
        # In a gesture or a line of analysis, what follows a deal does not depend on it.
        if game.to_move == CHANCE and not game.move_text(move).startswith("deal"):
            game = _dealt(game)
        game.play(move)
    game = _dealt(game) if draws else game
    is_deal = game.to_move == CHANCE
    may_move = not is_deal and not game.is_over
    seat = (game.to_move if may_move else game.last_mover) or 0
    if shows_all:
        view = registry.find(game.name).open_view(referee_of(game), seat)
        referee = referee_of(game.rewound())
        told = [event for move in game.history for event in referee.narrate(game.move_number(move))]
        events = cast(list[GameEvent], tell_all(told))
    else:
        view, events = view_of(game, seat), events_of(game, seat)
    return {
        "view": view,
        "aids": aids_of(game, seat, may_move),
        "events": events,
        "legal_moves": game.legal_moves() if may_move else [],
        "to_move": game.to_move,
        "deals": [{"move": move, "chance": odds} for move, odds in game.chance_outcomes()],
        "played": played_since(game, known),
        "position": position_of(game),
        "places": game.places,
        "names": game.names,
    }


def _dealt(game: Game) -> Game:
    """A copy of the game with the due deals drawn.

    Without a seed, they come from the system's generator.
    """
    return game.copy(chance="auto").copy(chance="manual")
