"""A game as a row of frames: the start, and then the table after each player's decision."""

from collections.abc import Iterator
from dataclasses import dataclass

from regalia import registry
from regalia.core.errors import BadOption
from regalia.core.fields import Field
from regalia.core.game import Game
from regalia.core.rules import Json
from regalia.core.state import CHANCE

EVERYTHING = "all"


@dataclass(frozen=True)
class Decision:
    """A player's move and the deals that followed it. The set-up's deals have no move."""

    move: str | None
    deals: list[str]


def decisions(game: Game) -> list[Decision]:
    found, replayed = [Decision(None, [])], game.rewound()
    for move in game.history:
        if replayed.to_move == CHANCE:
            found[-1].deals.append(move)
        else:
            found.append(Decision(move, []))
        replayed.play(move)
    return found


def _moves(decision: Decision) -> Iterator[str]:
    yield from [decision.move] if decision.move else []
    yield from decision.deals


def game_at(game: Game, frame: int) -> Game:
    """The game as it stood, waiting for chance from there on."""
    played, replayed = decisions(game), game.rewound()
    for decision in played[: Field(frame, "frame", BadOption).number(0, len(played) - 1) + 1]:
        for move in _moves(decision):
            replayed.play(move)
    return replayed


def frames(game: Game, viewer: int | str | None) -> list[Json]:
    """Each frame's view and events, for a seat, a spectator, or with EVERYTHING shown."""
    rules, referee, shown = registry.find(game.name), game.rewound()._referee, []
    for decision in decisions(game):
        events = [e for move in _moves(decision) for e in referee.narrate(game.move_number(move))]
        if isinstance(viewer, str):
            told = [event.told_to(next(iter(event.private), None)) for event in events]
            view = rules.open_view(referee, max(0, referee.state.actor()))
        else:
            told, view = [event.told_to(viewer) for event in events], rules.view(referee, viewer)
        shown.append(
            {"view": view, "aids": rules.aids(referee, view["seat"], False), "events": told}
        )
    return shown
