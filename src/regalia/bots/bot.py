"""A bot by name, with its budget and its random numbers. Alone, it plays a batch of one game."""

import copy
from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from regalia.bots.games import read_evaluator, toolkit_with
from regalia.bots.levels import ALL_NAMES
from regalia.bots.movers import Mover, RandomMover, ScriptMover
from regalia.bots.running import RunningGame, WrappedGame
from regalia.bots.searching import SearchMover, SpareTime
from regalia.core.errors import BadOption, IllegalMove, quoted
from regalia.core.fields import Field
from regalia.core.game import Game
from regalia.core.rng import rng_from
from regalia.core.state import State
from regalia.search.cache import EvaluationCache
from regalia.search.evaluator import NO_MOVE, as_int_list
from regalia.search.levels import MASTER, MAX_NODES

MAX_SECONDS = 3600
# The simulations of `master` in an environment. By the clock, its games would not repeat.
MASTER_NODES = 2000


class Bot:
    """Made by `regalia.bot`."""

    def __init__(
        self,
        name: str,
        seed: int | None,
        nodes: int | None,
        seconds: float | None,
        network: str | PathLike[str] | None,
        evaluator: object = None,
    ) -> None:
        if not isinstance(network, str | PathLike | None):
            raise Field(network, "network", BadOption).refuse(
                f"must be a file's path, not {quoted(network)}"
            )
        self._network = None if network is None else Path(network)
        self.name = Field(name, "bot", BadOption).name(ALL_NAMES)
        if evaluator is not None and (network is not None or self.name in ("random", "greedy")):
            other = "a network" if network is not None else f"{self.name}, which does not search"
            raise Field(evaluator, "evaluator", BadOption).refuse(f"cannot go with {other}")
        self._outside = read_evaluator(evaluator)
        self._rng = rng_from(seed)
        self._cache = EvaluationCache()
        self._nodes = (
            None if nodes is None else Field(nodes, "nodes", BadOption).number(1, MAX_NODES)
        )
        self._seconds = None if seconds is None else read_seconds(seconds)

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"

    def __copy__(self) -> "Bot":
        return copy.deepcopy(self)

    def choose(self, game: Game, among: Iterable[str] | None = None) -> str:
        """A move for the seat to move. `among` restricts the choice."""
        check_game(game)
        seat = game.to_move
        if seat is None:
            raise IllegalMove("game-over", "the game is over")
        if seat < 0:
            raise IllegalMove("bad-deal", "a deal is due, and bots do not deal")
        if self.name == "random" and among is None:
            # This is `RandomMover`'s move. Setting a mover up would take longer than choosing.
            legal = game.legal_numbers()
            return game.move_text(legal[self._rng.below(len(legal))])
        running = WrappedGame(game)
        if among is not None:
            running.legal = as_int_list(_allowed_moves(game, running.legal.to_list(), among))
        take_seat(self, running)
        mover = mover_for(self, game.name, running.state)
        move = mover.move_at_once(running)
        if move == NO_MOVE:
            mover.choose([running])
            move = running.choice
        return game.move_text(move)


def bot(
    name: str,
    seed: int | None = None,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
    network: str | PathLike[str] | None = None,
    evaluator: Callable[[Any, Any], tuple[Any, Any]] | str | PathLike[str] | None = None,
) -> Bot:
    """A bot by name. With a seed and `nodes`, its choices are repeatable.

    `evaluator` takes the place of our network in its search. It is a function from batches of
    observations and masks to logits and values, or the path of an ONNX file that does the same.
    """
    return Bot(name, seed, nodes, seconds, network, evaluator)


def mover_for(player: Bot, game: str, sample: State, master_nodes: int | None = None) -> Mover:
    """The bot's way of choosing, in games like the sample.

    With `master_nodes` its choices must be repeatable: `master` gets that many simulations unless
    it has its own, and a bot with `seconds` is refused. So is a network that cannot be loaded,
    before any game depends on it.
    """
    if player.name == "random":
        return RandomMover()
    toolkit = toolkit_with(game, player._outside)
    if player.name == "greedy" and toolkit.script:
        return ScriptMover(toolkit, sample)
    if master_nodes and player._seconds is not None:
        message = "a bot that plays many games at once takes nodes, and not seconds"
        raise BadOption("bad-value", message, field="seconds")
    level = toolkit.levels.get(player.name, MASTER)
    if master_nodes and player._network and not level.is_scripted:
        toolkit.evaluator(sample, player._network)
    nodes = player._nodes or (master_nodes if level is MASTER else None)
    return SearchMover(toolkit, level, nodes, player._seconds, player._network)


def take_seat(player: Bot, game: RunningGame) -> None:
    """Makes the game's next choice draw on this bot's random numbers and cache."""
    game.luck, game.cache = player._rng, player._cache


def choose_at_table(player: Bot, game: Game, spare: SpareTime | None) -> str:
    """Chooses the bot's move at a live table.

    A forced move takes as long as any other, since the rivals may not know that it was forced.
    """
    running = WrappedGame(game)
    take_seat(player, running)
    mover = mover_for(player, game.name, running.state)
    if isinstance(mover, SearchMover):
        mover.choose_with_spare_time(running, spare)
    else:
        mover.choose([running])
    return game.move_text(running.choice)


def check_game(game: object) -> None:
    if not isinstance(game, Game):
        raise Field(game, "game", BadOption).refuse(f"must be a regalia.Game, not {quoted(game)}")


def read_seconds(seconds: object) -> float:
    if isinstance(seconds, int | float) and 0 < seconds <= MAX_SECONDS:
        return float(seconds)
    reason = f"must be above 0 and at most {MAX_SECONDS}, not {quoted(seconds)}"
    raise Field(seconds, "seconds", BadOption).refuse(reason)


def _allowed_moves(game: Game, legal: list[int], among: Iterable[str]) -> list[int]:
    if not isinstance(among, Iterable):
        raise Field(among, "among", BadOption).refuse(f"must be some moves, not {quoted(among)}")
    wanted = {game.move_number(move) for move in ([among] if isinstance(among, str) else among)}
    if not wanted:
        raise Field(among, "among", BadOption).refuse("is empty")
    for move in wanted.difference(legal):
        # The game says why the move is illegal.
        game.copy().play(move)
    return [move for move in legal if move in wanted] + sorted(wanted.difference(legal))
