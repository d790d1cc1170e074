"""A game as a row of frames: the start, and then the table after each player's decision."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, cast

from regalia import registry
from regalia.analysis.schemas import Frame, PlayableFrame
from regalia.core.errors import BadOption
from regalia.core.fields import Field
from regalia.core.game import Game, referee_of
from regalia.core.referee import Event
from regalia.core.state import CHANCE
from regalia.parts.reasons import PlayedMove
from regalia.schemas import aids_of, events_of, view_of

EVERYTHING = "all"


@dataclass(frozen=True)
class Decision:
    """A player's move and the deals that followed it. The set-up's deals have no move."""

    move: str | None
    deals: list[str]
    seat: int | None = None

    @property
    def moves(self) -> list[str]:
        return [self.move, *self.deals] if self.move else self.deals


def decisions(game: Game) -> list[Decision]:
    found, replayed = [Decision(None, [])], game.rewound()
    for move in game.history:
        if replayed.to_move == CHANCE:
            found[-1].deals.append(move)
        else:
            found.append(Decision(move, [], replayed.to_move))
        replayed.play(move)
    return found


def game_at(game: Game, frame: int) -> Game:
    """The game as it stood at that frame. Its later deals must be entered by hand."""
    played, replayed = decisions(game), game.rewound()
    for decision in played[: Field(frame, "frame", BadOption).number(0, len(played) - 1) + 1]:
        for move in decision.moves:
            replayed.play(move)
    return replayed


def played_since(game: Game, first: int) -> list[PlayedMove]:
    """`history[first:]`, with who made each move."""
    replayed, found = game.rewound(), list[PlayedMove]()
    for at, move in enumerate(game.history):
        if at >= first:
            found.append({"seat": replayed.to_move or 0, "move": move})
        replayed.play(move)
    return found


def frame_of(game: Game, seat: int, may_move: bool) -> PlayableFrame:
    """The table now, with all that the seat has been told."""
    return {
        "view": view_of(game, seat),
        "aids": aids_of(game, seat, may_move),
        "events": events_of(game, seat),
        "legal_moves": game.legal_moves() if may_move else [],
    }


def tell_all(events: list[Event]) -> list[dict[str, Any]]:
    """Each event in its fullest form: with the private details of a seat that was told them."""
    return [event.told_to(next(iter(event.private), None)) for event in events]


def frames(game: Game, viewer: int | str | None, first: int = 0) -> Iterator[Frame]:
    """Each frame's view and events, for a seat, a spectator, or with EVERYTHING shown."""
    definition = registry.find(game.name)
    referee = referee_of(game_at(game, first - 1) if first else game.rewound())
    for decision in decisions(game)[first:]:
        events = [e for move in decision.moves for e in referee.narrate(game.move_number(move))]
        if isinstance(viewer, str):
            mover = max(0, referee.state.actor())
            view, aids = (
                definition.open_view(referee, mover),
                definition.aids(referee, mover, False),
            )
            told = tell_all(events)
        else:
            view, aids = definition.view(referee, viewer), definition.aids(referee, viewer, False)
            told = [event.told_to(viewer) for event in events]
        yield cast(Frame, {"view": view, "aids": aids, "events": told})
