"""How fast the bots play through each interface, by CPU time. `python -m bench.doors [WORD…]`.

With words, it runs only the measurements whose names hold one of them.
"""

import json
import sys
from collections.abc import Callable
from functools import partial
from time import process_time

import regalia
from regalia import envs
from regalia.arena.entrant import read_entrant
from regalia.arena.match import Match, play_match
from regalia.parallel.pool import LocalPool

_PLAYERS = {"splendor": 2, "citadels": 5}
_BATCH = 256
# It does the work once, and returns how many units that was.
Work = Callable[[], int]


def _arena(game: str, bot: str, games: int) -> Work:
    match = Match(game, [read_entrant(bot)] * _PLAYERS[game], {}, games, seed=1)
    return lambda: len(list(play_match(match, LocalPool(1))))


def _positions(name: str) -> list[regalia.Game]:
    game, player, found = regalia.new(name, _PLAYERS[name], 1), regalia.bot("easy", 1), []
    while not game.is_over:
        if len(game.legal_moves()) > 1:
            found.append(game.copy())
        game.play(player.choose(game))
    return found


def _choose(game: str, bot: str) -> Work:
    player, positions = regalia.bot(bot, 1), _positions(game)
    return lambda: len([player.choose(position) for position in positions])


def _simulations(game: str, nodes: int) -> Work:
    positions = _positions(game)[1:30:6]
    return lambda: sum(
        nodes for position in positions if regalia.bot("master", 1, nodes=nodes).choose(position)
    )


def _batch(game: str, bot: str, steps: int) -> Work:
    env = envs.batch(game, _BATCH, _PLAYERS[game], seed=1, opponents=bot)
    return lambda: sum(_BATCH for _ in range(steps) if env.step(env.random_actions()))


def _measurements() -> dict[str, Callable[[], Work]]:
    found: dict[str, Callable[[], Work]] = {}
    for game in _PLAYERS:
        is_splendor = game == "splendor"
        found[f"{game} arena greedy, games"] = partial(_arena, game, "greedy", 16)
        for bot in ("random", "greedy", "easy", "hard"):
            found[f"{game} choose {bot}, moves"] = partial(_choose, game, bot)
        found[f"{game} search, simulations"] = partial(
            _simulations, game, 3000 if is_splendor else 400
        )
        for bot, steps in (("greedy", 40), ("easy", 40), ("hard", 40), ("expert", 2)):
            steps = steps if is_splendor else 1 + steps // 5
            found[f"{game} batch {bot}, steps"] = partial(_batch, game, bot, steps)
    return found


def a_second(work: Work) -> int:
    """The first run is left out, since it loads the networks."""
    work()
    units, began = 0, process_time()
    while (spent := process_time() - began) < 0.4:
        units += work()
    return round(units / spent)


if __name__ == "__main__":
    for label, prepare in _measurements().items():
        if not sys.argv[1:] or any(word in label for word in sys.argv[1:]):
            print(json.dumps({label: a_second(prepare())}), flush=True)
