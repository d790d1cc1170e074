"""Fuzzes the readers of moves, positions, views and records: `make fuzz`.

Whatever they accept must play on and read back; whatever they refuse must be a RegaliaError.
"""

import json
import sys
from itertools import islice
from pathlib import Path


def check(data):
    import regalia

    readers = (regalia.from_record, regalia.from_position, regalia.from_view)
    for read in readers:
        try:
            game = read(data, seed=1, chance="manual")
        except regalia.RegaliaError:
            continue
        for _ in range(3):
            position = game.position()
            assert regalia.from_position(position, chance="manual").position() == position
            for seat in (None, 0):
                game.sample(seat, seed=1)
            if not game.is_over:
                game.play(game.legal_moves()[-1])
        game.events(0)
        assert regalia.from_record(game.record(), chance="manual").position() == game.position()
    for name in regalia.registry.NAMES if len(data) < 60 else ():
        game = regalia.new(name, chance="manual")
        try:
            move = game.move_text(data.decode("utf-8", "replace"))
        except regalia.IllegalMove:
            continue
        assert game.move_text(move) == move


def seeds():
    from tests.support.games import SETUPS, start, walk

    for setup in SETUPS:
        for step, game in enumerate(islice(walk(start(setup, 1, chance="manual"), 1), 0, 200, 13)):
            yield json.dumps(game.position() if step % 3 else game.view(0)).encode()
            yield game.record().encode() if step < 3 else "".join(game.history[-1:]).encode()


def main():
    import atheris

    with atheris.instrument_imports(include=["regalia"]):
        for number, seed in enumerate(seeds()):
            Path(sys.argv[1], f"seed-{number}").write_bytes(seed)
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
