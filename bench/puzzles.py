"""Do the best-move puzzles' margins hold? `python -m bench.puzzles GAME PUZZLES [THEME…]`.

A random sample is played out again, on seeds that neither found nor confirmed them.
"""

import json
import random
import sys
from statistics import median
from time import process_time

import regalia
from regalia.analysis import shipped
from regalia.analysis.margins import MARGIN, Trial
from regalia.analysis.schemas import Puzzle
from regalia.core.intervals import share_figure

_SEED = 88_000_000
# Every other move gets a few games. The best two of them, and the miner's next best, then get many
# new ones beside the solution.
_FEW, _MANY, _CONTENDERS = 40, 400, 2


def margin(puzzle: Puzzle) -> float:
    game = regalia.from_position(puzzle["position"])
    best, *others = map(game.move_number, puzzle["explanation"]["chances"])
    first, second = (Trial(game, _SEED + 2 * puzzle["id"] + stage, {}) for stage in (0, 1))
    first.play(others, _FEW)
    contenders = {others[0], *sorted(others, key=first.chance)[-_CONTENDERS:]}
    second.play([best, *contenders], _MANY)
    return second.chance(best) - max(map(second.chance, contenders))


def recheck(name: str, count: int, themes: list[str]) -> dict:
    listed = [puzzle for puzzle in shipped.puzzles(name).values() if "explanation" in puzzle]
    listed = [puzzle for puzzle in listed if puzzle["theme"] in themes or not themes]
    margins = [margin(puzzle) for puzzle in random.Random(_SEED).sample(listed, count)]
    return {
        "margin_holds": share_figure(sum(found >= MARGIN for found in margins), count),
        "median": round(median(margins), 3),
        "least": round(min(margins), 3),
        "cpu_seconds": round(process_time()),
    }


if __name__ == "__main__":
    match sys.argv[1:]:
        case [game_name, sample, *wanted]:
            print(json.dumps(recheck(game_name, int(sample), wanted)))
        case _:
            sys.exit(__doc__)
