"""The contents of an OpenSpiel state: a game, with all that each seat has been told."""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core.errors import BadPosition
from regalia.core.fields import Field
from regalia.core.intlist import IntList
from regalia.core.observer import Observer
from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.schemas import View
from regalia.core.state import CHANCE
from regalia.envs._actions import ALL
from regalia.envs._spec import Spec

# How many of the latest moves an information-state tensor holds.
RECENT_MOVES = 32
# In place of a move whose card or character the seat did not see.
UNSEEN = -1
# Moves as one seat saw them, the latest first. Each is who moved, and the move's number.
Recent = tuple[tuple[int, int], ...]

as_json = json.JSONEncoder(separators=(",", ":")).encode


class Play:
    """It never changes, so OpenSpiel's clones share it. A saved state holds it as a pickle."""

    def __init__(
        self,
        spec: Spec,
        referee: Referee,
        observer: Observer,
        told: list[str],
        recent: list[Recent] | None = None,
        resampled: tuple[Referee, int] | None = None,
    ) -> None:
        self.spec, self.referee, self.observer, self.told = spec, referee, observer, told
        self.actor: int = referee.state.actor()
        self.recent: list[Recent] = recent or [()] * spec.players
        # After a resampling: the new world, and the seat that sampled it. Each other seat's log
        # begins with its view of that world, which is written only if the log is read.
        self.resampled = resampled

    def __deepcopy__(self, memo: object) -> "Play":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        position = self.spec.definition.position(self.referee)
        logs = [self.log(seat) for seat in range(self.spec.players)]
        notes = list(self.observer.notes)
        return restore, (position, logs, notes, self.recent, self.spec.saved_actions())

    @cached_property
    def moves(self) -> list[int]:
        """The legal moves' numbers, in rising order."""
        legal = IntList()
        self.referee.state.list_moves(legal)
        return sorted(legal.to_list())

    @cached_property
    def actions(self) -> list[int]:
        """The action of each of those moves. Chance's count from the first deal."""
        if self.actor == CHANCE:
            return [move - self.spec.notation.first_deal for move in self.moves]
        if self.spec.space.is_compact:
            return list(self.spec.space.actions_for(self.moves).tolist())
        return self.moves

    def log(self, seat: int) -> str:
        if self.resampled is None or seat == self.resampled[1]:
            return self.told[seat]
        return as_json(self.spec.definition.view(self.resampled[0], seat)) + self.told[seat]

    def view(self, seat: int) -> View:
        return self.spec.definition.view(self.referee, seat)

    def resample(self, seat: int, rng: Rng) -> "Play":
        world, seats = self.referee.sample(seat, rng), range(self.spec.players)
        notes = [self.observer.notes[at] if at == seat else 0 for at in seats]
        told = [self.log(at) if at == seat else "" for at in seats]
        recent = [self.recent[at] if at == seat else () for at in seats]
        observer = _observer(self.spec, world, notes)
        return Play(self.spec, world, observer, told, recent, (world, seat))

    def after(self, move: int) -> "Play":
        """Each seat's log gets all that it sees and is told, for perfect recall."""
        referee, before = self.referee.copy(), self.referee.state
        events = referee.narrate(move)
        public = [as_json(event.public) for event in events]
        text, told, recent = self.spec.notation.texts[move], [], []
        for seat in range(self.spec.players):
            seen = move if before.shows_move(move, seat) else UNSEEN
            # Events alone may leave out part of an open move, until a later one completes it.
            lines = [f"{self.actor} moves" if seen == UNSEEN else f"{self.actor}: {text}"]
            lines += [
                as_json(event.told_to(seat)) if seat in event.private else line
                for event, line in zip(events, public, strict=True)
            ]
            told.append(f"{self.told[seat]}\n{' '.join(lines)}")
            recent.append(((self.actor, seen), *self.recent[seat][: RECENT_MOVES - 1]))
        observer = _observer(self.spec, referee, list(self.observer.notes))
        return Play(self.spec, referee, observer, told, recent, self.resampled)


def _observer(spec: Spec, referee: Referee, notes: Sequence[int]) -> Observer:
    observer = spec.observer()
    observer.notes = vec[i64](notes)
    observer.note(referee.state)
    return observer


def begin(spec: Spec, referee: Referee, is_new_game: bool) -> Play:
    """At a position, each seat's log begins with its view."""
    told = [
        f"seat {seat}" if is_new_game else as_json(spec.definition.view(referee, seat))
        for seat in range(spec.players)
    ]
    return Play(spec, referee, _observer(spec, referee, [0] * spec.players), told)


def read(position: dict[str, Any], actions: object = ALL) -> tuple[Spec, Referee]:
    spec = Spec(position["game"], len(position["players"]), position["options"], actions=actions)
    field = Field(position, "position", BadPosition)
    return spec, spec.definition.read_position(field, spec.definition.revision)


def restore(
    position: dict[str, Any],
    told: list[str],
    notes: list[int],
    recent: list[Recent] | None = None,
    actions: object = ALL,
) -> Play:
    spec, referee = read(position, actions)
    return Play(spec, referee, _observer(spec, referee, notes), told, recent)
