"""Fuzzes every reader that we wrote: `make fuzz`.

Whatever they accept must play on and read back; whatever they refuse must be a RegaliaError.
"""

import json
import random
import sys
from contextlib import suppress
from itertools import islice
from pathlib import Path

ODD_VALUES = [None, True, -1, 0, 1, 2, 3, 9, 10**30, 1.5, "", "?1", "pay", "over", "king"]
ODD_VALUES += [[], {}, [[]], [1, 1]]
_SHORT = 120
_EDITIONS = [("splendor", {}), ("citadels", {}), ("citadels", {"edition": "2016"})]
STUDY = b"""regalia record 1
game: splendor
#| study 1
#| title: "Ideas"
deal 1
#| comment: Slow
#| (
#| deal 2
#| (
#| deal 3
#| )
#| deal 1
#| )
deal 2
"""
_SHORT_SEEDS = [
    b"master:nodes=3,seconds=0.1,network=a,b",
    b"cmd:sh 'a b' c\\d",
    b"edition=2016;preset=random;city_size=7",
    b"characters=witch, thief, wizard;purple=keep",
    b"target=21;short_takes=yes",
    b'{"move": "take red red"}',
    b"https://example.org/club",
]


def check_games(data):
    """Returns how many readers took it."""
    import regalia

    taken = 0
    for read in (regalia.from_record, regalia.from_position, regalia.from_view):
        try:
            game = read(data, seed=1, chance="manual")
        except regalia.RegaliaError:
            continue
        taken += 1
        for _ in range(3):
            position = game.position()
            assert regalia.from_position(position, chance="manual").position() == position
            for seat in (None, 0):
                game.sample(seat, seed=1)
                regalia.core.game.aids_of(game, seat, seat is not None and seat == game.to_move)
            if not game.is_over:
                game.play(game.legal_moves()[-1])
        game.events(0)
        assert regalia.from_record(game.record(), chance="manual").position() == game.position()
    return taken


def check_typed(data):
    """Moves, options, entrants, addresses, names, and an outside bot's answers."""
    import regalia
    from regalia.arena import entrant, outsider
    from regalia.cli.common import read_options
    from regalia.host import user_text
    from regalia.server import settings

    text = data.decode("utf-8", "replace")
    for name, options in _EDITIONS:
        game = regalia.new(name, chance="manual", **options)
        with suppress(outsider.Forfeit):
            outsider._read_move(data, game)
        with suppress(regalia.RegaliaError):
            read_options(name, 4, text.split(";"))
        try:
            move = game.move_text(text)
        except regalia.IllegalMove:
            continue
        assert game.move_text(move) == move
    for read in (entrant.read_entrant, settings.read_public_url):
        with suppress(regalia.RegaliaError):
            read(text)
    try:
        cleaned = user_text.clean(text, 200)
    except regalia.RegaliaError:
        return
    assert user_text.clean(cleaned, 200) == cleaned


def check_study(data):
    """Returns whether it was taken."""
    import regalia
    from regalia.analysis.study_file import read_study, write_study

    try:
        text = write_study(read_study(data))
    except regalia.RegaliaError:
        return False
    assert write_study(read_study(text)) == text
    return True


def check(data):
    if len(data) < _SHORT:
        check_typed(data)
    if b"#|" in data:
        check_study(data)
    return check_games(data)


def seeds():
    from tests.support.games import SETUPS, start, walk

    yield from _SHORT_SEEDS
    yield STUDY
    for setup in SETUPS:
        for step, game in enumerate(islice(walk(start(setup, 1, chance="manual"), 1), 0, 200, 13)):
            yield json.dumps(game.position() if step % 3 else game.view(0)).encode()
            yield game.record().encode() if step < 3 else "".join(game.history[-1:]).encode()


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def with_one_value_changed(document, rng):
    data = json.loads(document)
    spots = list(places(data))
    (holder, key), (other, other_key) = rng.choice(spots), rng.choice(spots)
    holder[key] = json.loads(json.dumps(rng.choice([rng.choice(ODD_VALUES), other[other_key]])))
    return json.dumps(data).encode()


def main():
    import atheris

    def mutate(data, most, seed):
        """Changed bytes are seldom still JSON, so documents mostly have a value changed."""
        with suppress(ValueError, IndexError, TypeError):
            if seed % 4 and data.startswith(b"{"):
                return with_one_value_changed(data, random.Random(seed))[:most]
        return atheris.Mutate(data, most)

    with atheris.instrument_imports(include=["regalia"]):
        check(b"")
        for number, seed in enumerate(seeds()):
            Path(sys.argv[1], f"seed-{number}").write_bytes(seed)
    atheris.Setup(sys.argv, check, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
