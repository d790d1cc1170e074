"""Whether styles show, and what they cost: `python -m bench.styles GAME GAMES SEED [LEVEL…]`.

Each level plays a table of two against the level as it was rated, without a style.
Each deal is played from both seats. The habits are counts a game, with the style and then without.
"""

import json
import sys
from collections import Counter
from typing import Any

import regalia
from regalia import registry
from regalia.bots.games import toolkit_for
from regalia.bots.running import Episode
from regalia.bots.searching import SearchMover
from regalia.citadels.bots import toolkit as citadels_toolkit
from regalia.citadels.bots.styles import ATTACKS, FAVOURITE_RANKS
from regalia.citadels.rules.play import moves as citadels
from regalia.citadels.rules.play.draft import rank_named
from regalia.core import bits
from regalia.core.game import live_referee
from regalia.core.intervals import interval
from regalia.core.rng import Rng, mix
from regalia.core.state import OVER
from regalia.search.evaluator import NO_MOVE
from regalia.search.levels import Level
from regalia.splendor.bots import toolkit as splendor_toolkit
from regalia.splendor.rules.pieces.cards import LEVEL, POINTS
from regalia.splendor.rules.play import moves as splendor


def _splendor_habits(table: Any, move: int) -> dict[str, bool]:
    verb, card = splendor.VERB[move], splendor.SUBJECT[move]
    is_from_market = verb in (splendor.BUY, splendor.RESERVE) and table.slot_of(card) >= 0
    return {
        "cheap cards": verb == splendor.BUY and LEVEL[card] == 0,
        "reserves": verb in (splendor.RESERVE, splendor.RESERVE_DECK),
        "snatches": is_from_market
        and POINTS[card] > 0
        and table.seats[1 - table.seat].can_afford(card),
    }


def _citadels_habits(table: Any, move: int) -> dict[str, bool]:
    verb = citadels.verb(move)
    rank = rank_named(table, move) if verb == citadels.PICK else 0
    picks = {f"picks {ranks}": rank in ranks for ranks in FAVOURITE_RANKS.values()}
    is_cheap = verb == citadels.BUILD and table.setup.cost[citadels.argument(move)] <= 2
    return picks | {"attacks": verb in ATTACKS, "cheap builds": is_cheap}


RATED = {"splendor": splendor_toolkit.RATED_LEVELS, "citadels": citadels_toolkit.RATED_LEVELS}
_HABITS = {"splendor": _splendor_habits, "citadels": _citadels_habits}


def play(game: str, sides: list[Level], games: int, seed: int) -> tuple[float, list[Counter[str]]]:
    """The first side's wins, and each side's habits."""
    origin = live_referee(regalia.new(game, 2, chance="manual"))
    observer = registry.find(game).observer(origin.state)
    episodes = [Episode(origin, observer, Rng(mix(seed, number // 2))) for number in range(games)]
    movers = [SearchMover(toolkit_for(game), level, None, None, None) for level in sides]
    habits: list[Counter[str]] = [Counter(), Counter()]
    while any(episode.state.actor() != OVER for episode in episodes):
        for side, mover in enumerate(movers):
            due = [e for at, e in enumerate(episodes) if e.state.actor() == (at + side) % 2]
            for episode in due:
                episode.choice = mover.move_at_once(episode)
            mover.choose([episode for episode in due if episode.choice == NO_MOVE])
            for episode in due:
                habits[side].update(_HABITS[game](episode.state, episode.choice))
                episode.play(episode.choice)
    if game == "splendor":
        for at, episode in enumerate(episodes):
            table: Any = episode.state
            for side in range(2):
                habits[side]["nobles"] += bits.size(table.seats[(at + side) % 2].nobles)
    return sum(episode.share(at % 2) for at, episode in enumerate(episodes)), habits


def measure(game: str, name: str, games: int, seed: int) -> dict[str, Any]:
    level = toolkit_for(game).levels[name]
    wins, (styled, plain) = play(game, [level, RATED[game][name]], games, seed)
    return {
        "style": level.style,
        "wins": [round(100 * share, 1) for share in (wins / games, *interval(wins, games))],
        "habits": {
            habit: [round(side[habit] / games, 2) for side in (styled, plain)] for habit in styled
        },
    }


if __name__ == "__main__":
    game_name, count, first_seed, *names = sys.argv[1:]
    for name, found in toolkit_for(game_name).levels.items():
        if found.style and (name in names or not names):
            figures = measure(game_name, name, int(count), mix(int(first_seed), int(name[6:])))
            print(name, json.dumps(figures), flush=True)
