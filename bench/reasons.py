"""Are the review's reasons true, varied and of use?

`python -m bench.reasons GAMES FOLDER [FIRST_SEED]` reviews so many games of each game. It prints
the figures, and writes to the folder the cases for a blind reader, with their key beside it.
"""

import json
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import process_time
from typing import NamedTuple
from unittest.mock import patch

import regalia
from bench.claims import holds, replayed
from bench.review import played_game
from regalia.analysis import reasons
from regalia.analysis.timeline import game_at
from regalia.core import pictures
from regalia.core.intervals import share_figure
from regalia.parts.claims import Fact
from regalia.parts.reasons import Reason
from regalia.registry import find

_FIRST_SEED = 79_000_000
_CASES_A_GAME = 50
# A kind of move with fewer reasons than this is counted with the other rare kinds.
_FEWEST = 15
# Every reason's shown lines are checked, and one in this many has all its playouts counted again.
_RECOUNTED = 4
_INTRODUCTION = """# Which move is better?

Each case has a position as the player to move saw it, two moves, and perhaps a note. Answer A or B.
The player to move is marked with `>`.
A note's trial games play on after each move, with the hidden cards guessed.
"""


class Case(NamedTuple):
    played: str
    best: str
    why: Reason
    comparison: reasons.Comparison | None
    # As the mover saw it.
    table: str


def cases_of(name: str, seed: int, seconds: Counter) -> Iterator[Case]:
    """The critiques of a game's review, each with the playouts that it was drawn from."""
    game, _ = played_game(name, seed)
    made, compare = [], reasons.compare

    def noted(search, played, best):
        began = process_time()
        made.append((played[0], best[0], compare(search, played, best)))
        seconds["reasons"] += process_time() - began
        return made[-1][-1]

    began = process_time()
    with patch.object(reasons, "compare", noted):
        entries = regalia.review(game)["moves"]
    seconds["review"] += process_time() - began
    for entry in entries:
        if told := entry.get("critique") or entry.get("setback"):
            why, moves = told["why"], (entry["move"], told["best_line"][0])
            twins = [found for *two, found in made if tuple(map(game.move_text, two)) == moves]
            view = game_at(game, entry["frame"] - 1).view(entry["seat"])
            table = pictures.as_text(pictures.draw(find(name), view, [None] * game.players))
            yield Case(*moves, why, _source(why, twins), table)


def _source(why: Reason, comparisons: list[reasons.Comparison]) -> reasons.Comparison | None:
    """Of the comparisons of the same two moves in a game, the one that gave this claim."""
    for comparison in comparisons:
        found = comparison.findings()
        if found and comparison.lines(found[0].fact, found[0].world) == why.get("lines"):
            return comparison
    return None


def is_true_as_shown(why: Reason) -> bool:
    """Whether the claim holds on the line of its own move, and not on the other."""
    own, other = replayed(why["lines"], why["about"])
    return holds(why, own, other) and not holds(why, other, own)


def counted_again(why: Reason, comparison: reasons.Comparison, worlds: range) -> tuple[int, int]:
    """In how many of these worlds the claim holds after its own move, and after the other."""
    fact = Fact(why["code"], 0, why["details"])
    pairs = [replayed(comparison.lines(fact, world), why["about"]) for world in worlds]
    return sum(holds(why, *pair) for pair in pairs), sum(holds(why, *pair[::-1]) for pair in pairs)


def _said(why: Reason) -> tuple[int, int]:
    counts = why["held"]["played"], why["held"]["best"]
    return counts if why["about"] == "played" else counts[::-1]


def _truth(claims: list[Case]) -> dict:
    false = [case.why["text"] for case in claims if not is_true_as_shown(case.why)]
    miscounted, lasting, gaps, sample = [], 0, [], claims[::_RECOUNTED]
    for _, _, why, comparison, _ in sample:
        worlds = comparison.worlds
        if counted_again(why, comparison, range(worlds)) != _said(why):
            miscounted.append(why["text"])
        comparison.play()
        fresh = range(worlds, comparison.worlds)
        own, other = counted_again(why, comparison, fresh)
        lasting += own > other
        gaps.append(((_said(why)[0] - _said(why)[1]) / worlds, (own - other) / len(fresh)))
    return {
        "false_as_shown": false,
        "recounted": len(sample),
        "miscounted": miscounted,
        "same_way_in_fresh_worlds": share_figure(lasting, len(sample)),
        "mean_gap_said_and_fresh": [
            round(sum(of) / len(gaps), 3) for of in zip(*gaps, strict=True)
        ],
        "median_share_held": round(
            median(_said(case.why)[0] / case.why["held"]["of"] for case in claims), 2
        ),
    }


def _variety(cases: list[Case]) -> dict:
    """By kind of move: its reasons, and the three commonest codes with their shares."""
    verbs = Counter(case.played.split()[0] for case in cases)
    codes = defaultdict(Counter)
    for case in cases:
        verb = case.played.split()[0]
        codes[verb if verbs[verb] >= _FEWEST else "the rest"][case.why["code"]] += 1
    return {
        verb: {"reasons": by.total()} | {c: round(n / by.total(), 2) for c, n in by.most_common(3)}
        for verb, by in codes.items()
    }


def _note(case: Case, letters: dict[str, str]) -> str:
    """The reason, with letters for the moves in place of the words that give the verdict."""
    if case.why["code"] == "better-wins":
        return f"Move {letters['best']} wins by force."
    if case.why["code"] == "allows-win":
        return f"After move {letters['played']}, nothing can stop a rival's win."
    if "about" not in case.why:
        return "None."
    move = letters[case.why["about"]]
    (other,) = {*letters.values()} - {move}
    return case.comparison.words(case.comparison.findings()[0], f"Move {move}", f"move {other}")


def blind_cases(by_game: dict[str, list[Case]], folder: Path) -> None:
    """Writes a random sample of all the critiques, with and without their notes."""
    rng, noted, bare, key = random.Random(1), [_INTRODUCTION], [_INTRODUCTION], {}
    for name, cases in by_game.items():
        for case in rng.sample(cases, min(_CASES_A_GAME, len(cases))):
            letters = dict(zip(("played", "best"), rng.sample("AB", 2), strict=True))
            moves = sorted([(letters["played"], case.played), (letters["best"], case.best)])
            number = len(key) + 1
            listed = "\n".join(f"- Move {letter}: {move}" for letter, move in moves)
            table = f"```text\n{case.table}\n```"
            bare.append(f"## Case {number}: {name.title()}\n\n{table}\n\n{listed}\n")
            noted.append(f"{bare[-1]}\nNote: {_note(case, letters)}\n")
            key[number] = {"better": letters["best"], "game": name, "code": case.why["code"]}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "cases.md").write_text("\n".join(noted), encoding="utf-8")
    folder.with_name(f"{folder.name}-without-notes.md").write_text(
        "\n".join(bare), encoding="utf-8"
    )
    folder.with_name(f"{folder.name}-key.json").write_text(json.dumps(key, indent=1))


def _figures(cases: list[Case]) -> dict:
    claims = [case for case in cases if "lines" in case.why]
    return {
        "reasons": len(cases),
        "claims": len(claims),
        "proofs": sum(case.why["code"] in ("better-wins", "allows-win") for case in cases),
        "templates": len({case.why["code"] for case in claims}),
        **_truth(claims),
        "variety": _variety(cases),
    }


def measure(games: int, folder: Path, first_seed: int) -> dict:
    seeds, seconds = range(first_seed, first_seed + games), defaultdict(Counter)
    by_game = {
        name: [case for seed in seeds for case in cases_of(name, seed, seconds[name])]
        for name in ("splendor", "citadels")
    }
    # The cases are written first, since the checks add worlds to their comparisons.
    blind_cases(by_game, folder)
    figures = {name: _figures(cases) for name, cases in by_game.items()}
    for name, spent in seconds.items():
        figures[name]["cpu_seconds_a_game"] = {key: round(s / games, 2) for key, s in spent.items()}
    return figures | {"cpu_seconds": round(process_time())}


if __name__ == "__main__":
    match sys.argv[1:]:
        case [count, out, *seed_given]:
            first = int([*seed_given, _FIRST_SEED][0])
            print(json.dumps(measure(int(count), Path(out), first), indent=1))
        case _:
            sys.exit(__doc__)
