"""One running game behind an environment: its arrays, its checked moves and its pictures."""

from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces

from regalia.bots.running import Episode
from regalia.core.errors import BadOption, IllegalMove, quoted
from regalia.core.fields import Field
from regalia.core.game import Game, begin
from regalia.core.pictures import as_text
from regalia.envs._episodes import Sheet
from regalia.envs._pictures import as_image
from regalia.envs._spec import SavedEpisode, Spec
from regalia.search.networks.files import as_array

RENDER_MODES = ["ansi", "human", "rgb_array"]


def observation_space(spec: Spec) -> spaces.Box:
    return spaces.Box(0, 127, (spec.size,), np.uint8)


def read_render_mode(mode: str | None) -> str | None:
    if mode is None or (isinstance(mode, str) and mode in RENDER_MODES):
        return mode
    raise Field(mode, "render_mode", BadOption).refuse(f"must be one of {', '.join(RENDER_MODES)}")


def read_action(action: Any) -> int:
    try:
        return index(action)
    except TypeError:
        message = f"an action is a whole number, not {quoted(action)}"
        raise IllegalMove("unknown-move", message, move=quoted(action)) from None


class Table:
    def __init__(self, spec: Spec, episode: Episode) -> None:
        self._spec, self.episode = spec, episode
        self._game: Game | None = None
        self._replayed = 0
        self._sheet = Sheet(spec.size // 8, spec.space)
        self._observation = as_array(self._sheet.words, np.uint8)
        self._mask = as_array(self._sheet.marks, np.int8)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._spec, self._spec.save(self.episode))

    def observation(self, seat: int) -> Any:
        self._sheet.observe(self.episode.observer, self.episode.state, seat)
        return self._observation.copy()

    def mask(self, seat: int) -> Any:
        if self.episode.state.actor() == seat:
            self._sheet.mark(self.episode, 1)
        mask = self._mask.copy()
        self._sheet.mark(self.episode, 0)
        return mask

    def allows(self, action: int) -> bool:
        is_known = 0 <= action < self._spec.actions
        return is_known and self.episode.legal.find(self._spec.space.moves.item(action)) >= 0

    def play(self, action: int) -> None:
        self.episode.play(self._spec.space.moves.item(action))

    def game(self) -> Game:
        """The same game with its seats' memory, which costs time and so is kept only on demand."""
        history, definition = self.episode.history, self._spec.definition
        if self._game is None:
            is_from_start = self._spec.position is None
            self._game = begin(definition, self.episode.origin, is_from_start, b"", True)
        for step in range(self._replayed, history.count):
            self._game.play(history.items[step])
        self._replayed = history.count
        return self._game

    def render(self, mode: str | None, seat: int | None) -> Any:
        if mode is None:
            return None
        names = [f"player_{at}" for at in range(self._spec.players)]
        markup = self._spec.definition.draw(self.game().view(seat), names)
        if mode == "human":
            return print(as_text(markup))
        return as_text(markup) if mode == "ansi" else as_image(markup)


def _restore(spec: Spec, saved: SavedEpisode) -> Table:
    return Table(spec, spec.restore(saved))
