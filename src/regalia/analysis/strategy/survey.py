"""Makes all the figures of a strategy guide."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from regalia.analysis import shipped
from regalia.analysis.games import strategy_for
from regalia.analysis.given import open_record
from regalia.analysis.margins import Trial
from regalia.analysis.strategy.experiment import Shares, Task, play
from regalia.analysis.strategy.schemas import (
    GuidePosition,
    MeasuredClaim,
    MeasuredPosition,
    Strategy,
)
from regalia.core.intervals import Figure, mean_figure
from regalia.core.rng import rng_from
from regalia.core.seeds import seed_from
from regalia.parts.strategy import Claim, Verdict

# Does some work on each task, and yields each task's index and result in any order.
Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[tuple[int, Any]]]
_DEALS_A_TASK = 50
# Each move of a position gets this share of a habit's games. Its two main moves get a larger one,
# and so does any move that then trails the answer by less than `_CONTENDING`.
_FOR_ANY_MOVE, _FOR_MAIN_MOVES = 1 / 25, 2 / 5
_CONTENDING = 0.05
# An interval needs two samples.
_FEWEST = 2
# Two habits or moves are close if their shares of the wins differ by less than this.
_CLOSE = 0.03


def tasks(game: str, games: int, seed: int) -> list[Task]:
    found = []
    for players in strategy_for(game).players:
        deals = range(max(_FEWEST, math.ceil(games / players)))
        for first in deals[::_DEALS_A_TASK]:
            found.append(Task(game, players, seed, deals[first : first + _DEALS_A_TASK]))
    return found


def measure_position(task: tuple[GuidePosition, int, int]) -> MeasuredPosition:
    """Plays games on from each legal move, in worlds that the mover could not rule out."""
    position, games, seed = task
    game = open_record(position["record"])
    answer, instead = (game.move_number(position[key]) for key in ("answer", "instead"))
    few, many = (max(_FEWEST, int(games * share)) for share in (_FOR_ANY_MOVE, _FOR_MAIN_MOVES))
    trial = Trial(game, rng_from(seed_from(seed, position["chapter"])).state, {})
    trial.play(game.legal_numbers(), few)
    least = trial.chance(answer) - _CONTENDING
    trial.play([m for m in game.legal_numbers() if m == instead or trial.chance(m) >= least], many)
    # Moves met the same luck, so their gaps are better known than their own shares of the wins.
    gaps = {move: mean_figure(trial.gaps(answer, move)) for move in game.legal_numbers()}
    chances = {
        game.move_text(move): round(min(1, max(0, trial.chance(answer) - gap["value"])), 2)
        for move, gap in gaps.items()
    }
    return {**position, "chances": chances, "games": few, "gap": gaps[instead]}


def _gap(shares: Shares, claim: Claim) -> Figure:
    pairs = zip(shares[claim.habit], shares[claim.other], strict=True)
    return mean_figure([one - other for one, other in pairs])


def _measured(claim: Claim, by_size: dict[int, Shares]) -> MeasuredClaim:
    return {
        "habit": claim.habit,
        "verdict": claim.verdict,
        "other": claim.other,
        "players": list(claim.players),
        "gaps": {str(players): _gap(shares, claim) for players, shares in by_size.items()},
    }


def measure_guide(game: str, games: int | None, seed: int, mapper: Mapper) -> Strategy:
    """The figures are the same however `mapper` spreads the work."""
    games = games or strategy_for(game).games
    wanted = tasks(game, games, seed)
    by_size: dict[int, Shares] = defaultdict(lambda: defaultdict(list))
    for index, shares in sorted(mapper(play, wanted)):
        for name, by_deal in shares.items():
            by_size[wanted[index].players][name] += by_deal
    trials = [(position, games, seed) for position in shipped.strategy_positions(game)]
    positions = {found["chapter"]: found for _, found in mapper(measure_position, trials)}
    return {
        "command": f"regalia survey {game} --games {games} --seed {seed}",
        "games": games,
        "players": {
            str(players): {name: mean_figure(by_deal) for name, by_deal in shares.items()}
            for players, shares in by_size.items()
        },
        "chapters": [
            {
                "name": chapter.name,
                "habits": list(chapter.habits),
                "claims": [_measured(claim, by_size) for claim in chapter.claims],
                "position": positions[chapter.name],
            }
            for chapter in strategy_for(game).chapters
        ],
    }


def _holds(verdict: Verdict, gap: Figure) -> bool:
    return gap["interval"][0] > 0 if verdict == "better" else abs(gap["value"]) < _CLOSE


def unsupported(game: str, figures: Strategy) -> Iterator[str]:
    """Each thing that the guide's words say and its figures do not bear out."""
    for chapter in figures["chapters"]:
        name, position = chapter["name"], chapter["position"]
        for claim in chapter["claims"]:
            for players in claim["players"]:
                gap = claim["gaps"][str(players)]
                if not _holds(claim["verdict"], gap):
                    yield (
                        f"{name}: with {players} players, {claim['habit']} is said to be "
                        f"{claim['verdict']} against {claim['other']}, but the gap is {gap}."
                    )
        chances = position["chances"]
        if not _holds("better", position["gap"]):
            yield f"{name}: {position['answer']} does not clearly beat {position['instead']}."
        if chances[position["answer"]] < max(chances.values()) - _CLOSE:
            yield f"{name}: another move did better than {position['answer']}."
    for written in strategy_for(game).chapters:
        for habit, worse, milder in written.trends:
            # A seat with no habit wins one game in as many as there are players.
            most = worse * figures["players"][str(worse)][habit]["interval"][1]
            least = milder * figures["players"][str(milder)][habit]["interval"][0]
            if most >= least:
                yield f"{written.name}: {habit} is not clearly worse with {worse} than {milder}."
