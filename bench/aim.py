"""How well each bot's Assassin and Thief aim: `python -m bench.aim FOLDER`.

The folder holds the records of a Citadels match, from `regalia arena --records`. A choice is a hit
if a rival holds the character that was named. The Assassin's best target ("mark") is the rival
with the most points, and the Thief's is the richest.
"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

import regalia
from regalia.core.intervals import share_figure


def tally(record: Path, counts: dict[str, Counter[str]]) -> None:
    played = regalia.from_record(record.read_bytes())
    game = played.rewound()
    for move in played.history:
        verb, _, character = move.partition(" ")
        if verb in ("kill", "rob"):
            players = game.position()["players"]
            prizes = game.scores if verb == "kill" else [player["coins"] for player in players]
            rivals = [seat for seat in range(game.players) if seat != game.to_move]
            victims = [prizes[seat] for seat in rivals if character in players[seat]["characters"]]
            tally = counts[f"{played.names[game.to_move or 0]}: {verb}"]
            tally["named"] += 1
            tally["hit"] += len(victims)
            tally["hit the best mark"] += max(prizes[seat] for seat in rivals) in victims
        game.play(move)


if __name__ == "__main__":
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for path in sorted(Path(sys.argv[1]).glob("*.txt")):
        tally(path, found)
    for label, tally in sorted(found.items()):
        named = tally.pop("named")
        print(label, named, json.dumps({kind: share_figure(tally[kind], named) for kind in tally}))
