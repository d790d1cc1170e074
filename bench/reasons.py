"""Are the review's reasons true, varied and of use?

`python -m bench.reasons GAMES FOLDER` judges the moves of every other seat, in so many
games of each game, and prints the figures. It keeps each game's reasons in the folder, and resumes
from them. It also writes there `blind/cases.md` for a reader, the same cases without their
reasons, and `key.json`.
"""

import json
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, median
from time import process_time
from unittest.mock import patch

from bench.claims import holds, replayed
from bench.review import played_game
from regalia.analysis import reasons
from regalia.analysis.judgement import judge
from regalia.analysis.timeline import decisions, game_at
from regalia.core import pictures
from regalia.core.intervals import share_figure
from regalia.parts.claims import Fact
from regalia.parts.reasons import Reason
from regalia.registry import find

# No claim was tuned on these games.
_FIRST_SEEDS = {"splendor": 80_700_000, "citadels": 80_800_000}
_CASES_A_GAME = 50
# Every reason's shown lines are checked, and one in this many has all its playouts counted again.
_RECOUNTED = 6
_INTRODUCTION = """# Which move is better?

Each case has a position as the player to move saw it, two moves, and perhaps a note. Answer A or B.
The player to move is marked with `>`.
A note may be about either move. Its trial games play on after each, with the hidden cards guessed.
"""


def is_true_as_shown(why: Reason) -> bool:
    """Whether the claim holds on the line of its own move, and not on the other."""
    own, other = replayed(why["lines"], why["about"])
    return holds(why, own, other) and not holds(why, other, own)


def counted_again(why: Reason, comparison: reasons.Comparison, worlds: range) -> tuple[int, int]:
    """In how many of these worlds the claim holds after its own move, and after the other."""
    fact = Fact(why["code"], 0, why["details"])
    pairs = [replayed(comparison.lines(fact, world), why["about"]) for world in worlds]
    return sum(holds(why, *pair) for pair in pairs), sum(holds(why, *pair[::-1]) for pair in pairs)


def _checked(why: Reason, comparison: reasons.Comparison, is_recounted: bool) -> dict:
    said, worlds = (why["held"]["played"], why["held"]["best"]), why["held"]["of"]
    own, others = said if why["about"] == "played" else said[::-1]
    found = {"is_true": is_true_as_shown(why), "share": own / worlds}
    if is_recounted:
        found["is_counted_right"] = counted_again(why, comparison, range(worlds)) == (own, others)
        comparison.play()
        fresh = range(worlds, comparison.worlds)
        again, others_again = counted_again(why, comparison, fresh)
        found["gaps"] = [(own - others) / worlds, (again - others_again) / len(fresh)]
    return found


def _note(why: Reason, comparison: reasons.Comparison | None) -> str:
    """The reason, with blanks for the moves in place of the words that give the verdict."""
    if "about" in why:
        other = "best" if why["about"] == "played" else "played"
        names = f"Move <{why['about']}>", f"move <{other}>"
        return comparison.words(comparison.findings()[0], *names)
    return {
        "better-wins": "Move <best> wins by force.",
        "allows-win": "After move <played>, nothing can stop a rival's win.",
        "just-better": "None.",
    }[why["code"]]


def cases_of(name: str, seed: int) -> Iterator[dict]:
    """Each reason that the final review gives to the weak seat, and to every second seat after."""
    (game, weak), rng = played_game(name, seed), random.Random(seed)
    steps, compare, made = decisions(game), reasons.compare, []

    def noted(*arguments):
        began = process_time()
        made.append((compare(*arguments), process_time() - began))
        return made[-1][0]

    for frame, step in enumerate(steps):
        if not step.move or (step.seat - weak) % 2:
            continue
        ends = (at for at in range(frame, len(steps)) if steps[at].seat != step.seat)
        in_a_row = {each.move for each in steps[frame : next(ends, None)]}
        before = game_at(game, frame - 1)
        made.clear()
        with patch.object(reasons, "compare", noted):
            verdict = judge(before, step.move, in_a_row)
        if told := verdict.critique or verdict.setback:
            why, (comparison, seconds) = told["why"], made[-1] if made else (None, 0)
            picture = pictures.draw(find(name), before.view(step.seat), [None] * game.players)
            yield {
                "played": step.move,
                "best": told["best_line"][0],
                "is_setback": verdict.critique is None,
                "code": why["code"],
                "text": why["text"],
                "note": _note(why, comparison),
                "table": pictures.as_text(picture),
                "seconds": seconds,
                **(
                    _checked(why, comparison, not rng.randrange(_RECOUNTED))
                    if "held" in why
                    else {}
                ),
            }


def _kept(name: str, seed: int, folder: Path) -> list[dict]:
    file = folder / "games" / f"{name}-{seed}.json"
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps([*cases_of(name, seed)]))
    return json.loads(file.read_text())


def _variety(cases: list[dict]) -> dict:
    """By kind of move: how many reasons it has, and the counts of the three commonest."""
    codes = defaultdict(Counter)
    for case in cases:
        codes[case["played"].split()[0]][case["code"]] += 1
    return {verb: {"reasons": by.total(), **dict(by.most_common(3))} for verb, by in codes.items()}


def _figures(cases: list[dict]) -> dict:
    claims = [case for case in cases if "is_true" in case]
    sample = [case for case in claims if "gaps" in case]
    gaps = [case["gaps"] for case in sample]
    return {
        "reasons": len(cases),
        "in_nearly_decided_games": sum(case["is_setback"] for case in cases),
        "claims": len(claims),
        "not_claims": Counter(case["code"] for case in cases if "is_true" not in case),
        "templates": len({case["code"] for case in claims}),
        "false_as_shown": [case["text"] for case in claims if not case["is_true"]],
        "recounted": len(sample),
        "miscounted": [case["text"] for case in sample if not case["is_counted_right"]],
        "same_way_in_fresh_worlds": share_figure(sum(gap > 0 for _, gap in gaps), len(gaps)),
        "mean_gap_said_and_fresh": [round(fmean(of), 3) for of in zip(*gaps, strict=True)],
        "median_share_held": round(median(case["share"] for case in claims), 2),
        "median_cpu_seconds": round(median(case["seconds"] for case in claims), 3),
        "variety": _variety(cases),
    }


def blind_cases(by_game: dict[str, list[dict]], folder: Path) -> None:
    """Writes a random sample of all the reasons, in which each letter is as often the better."""
    rng, noted, bare, key = random.Random(1), [_INTRODUCTION], [_INTRODUCTION], {}
    for name, cases in by_game.items():
        sample = rng.sample(cases, min(_CASES_A_GAME, len(cases)))
        orders = rng.sample([("AB", "BA")[at % 2] for at in range(len(sample))], len(sample))
        for case, (best, played) in zip(sample, orders, strict=True):
            number, moves = len(key) + 1, sorted([(played, case["played"]), (best, case["best"])])
            listed = "\n".join(f"- Move {letter}: {move}" for letter, move in moves)
            table = f"```text\n{case['table']}\n```"
            note = case["note"].replace("<best>", best).replace("<played>", played)
            bare.append(f"## Case {number}: {name.title()}\n\n{table}\n\n{listed}\n")
            noted.append(f"{bare[-1]}\nNote: {note}\n")
            key[number] = {"better": best, "game": name, "code": case["code"]}
    (folder / "blind").mkdir(exist_ok=True)
    (folder / "blind" / "cases.md").write_text("\n".join(noted), encoding="utf-8")
    (folder / "cases-without-notes.md").write_text("\n".join(bare), encoding="utf-8")
    (folder / "key.json").write_text(json.dumps(key, indent=1))


def measure(games: int, folder: Path) -> dict:
    by_game = {
        name: [case for seed in range(first, first + games) for case in _kept(name, seed, folder)]
        for name, first in _FIRST_SEEDS.items()
    }
    blind_cases(by_game, folder)
    return {name: _figures(cases) for name, cases in by_game.items()}


if __name__ == "__main__":
    match sys.argv[1:]:
        case [count, out]:
            print(json.dumps(measure(int(count), Path(out)), indent=1))
        case _:
            sys.exit(__doc__)
