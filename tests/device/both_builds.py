"""Functions that the tests run both here and in a browser's Python. They return plain data."""

import base64
import dataclasses
import importlib
import json
import pkgutil
import sys
from hashlib import sha256
from itertools import islice

import regalia
from regalia.core.game import aids_of
from tests.support.games import start, walk


def digest(data):
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]


def random_game(setup, seed):
    seen = []
    for game in islice(walk(start(setup, seed), seed), 0, None, 15):
        aids = aids_of(game, game.to_move, not game.is_over)
        seen.append(digest([game.view(0), game.view(None), game.position(), aids]))
    *_, game = walk(game, seed)
    rollouts = start(setup, seed).rollouts(5, seed=seed)
    return {"record": game.record(), "seen": seen, "events": game.events(1), "rollouts": rollouts}


def bots_game(setup, seed, name, nodes=None):
    game, player = start(setup, seed), regalia.bot(name, seed, nodes=nodes)
    while not game.is_over:
        game.play(player.choose(game))
    return game.record()


def _middle_of(setup, seed):
    return next(islice(walk(start(setup, seed), seed), 30, None))


def analysis(setup, seed, nodes):
    return dataclasses.asdict(regalia.analyse(_middle_of(setup, seed), nodes=nodes, seed=seed))


def network_outputs(setup, seed):
    """What each network answers in a short search, for each input's digest."""
    from regalia.search.networks import runtime

    outputs, real_start = {}, runtime.start

    def watched(model):
        forward = real_start(model)

        def run(inputs):
            found = forward(inputs)
            key = digest([len(model), *(array.tolist() for array in inputs.values())])
            outputs[key] = found[0].tolist()
            return found

        return run

    running = importlib.import_module(_RUNNING[start(setup, seed).name])
    running.shipped.cache_clear()
    runtime.start = watched
    try:
        regalia.bot("master", seed, nodes=20).choose(_middle_of(setup, seed))
    finally:
        runtime.start = real_start
        running.shipped.cache_clear()
    return outputs


_RUNNING = {
    "splendor": "regalia.splendor.bots.network.running",
    "citadels": "regalia.citadels.bots.running",
}


def study_without_networks(setup, seed):
    """The work that the host does itself, so that it never waits behind a search."""
    from regalia.analysis import shipped
    from regalia.host import catalog
    from regalia.host.schemas import study
    from regalia.host.study import tasks

    record = _middle_of(setup, seed).record()
    uploaded, stored = tasks.read_upload(
        study.Upload(file=base64.b64encode(record.encode("utf-16")).decode())
    )
    tree = tasks.board_start(study.BoardStart(position=regalia.from_record(record).position()))
    game = regalia.from_record(record).name
    return {
        "catalog": digest(catalog.describe({}, {}, None)),
        "upload": [uploaded["page"], stored],
        "facts": tasks.frames(record, "0", 0)[0],
        "scene": tasks.board_scene(study.SceneQuery(record=record)),
        "study": tasks.write_study(tree),
        "opening": tasks.opening(record, 5)[:3],
        "lessons": [digest(tasks.lesson(name)) for name in shipped.lessons(game)],
    }


def hint_and_review(setup, seed):
    from regalia.host import bots
    from regalia.host.study import tasks

    game = next(islice(walk(start(setup, seed), seed), 3, None))
    view = game.view(game.to_move)
    return {
        "legal": game.legal_moves(),
        "move": bots.think("easy", view),
        "hint": tasks.hint(view),
        "review": tasks.review_part(game.record(), 0, "0"),
    }


def import_all(package):
    found = pkgutil.walk_packages(importlib.import_module(package).__path__, package + ".")
    names = [importlib.import_module(module.name).__name__ for module in found]
    return {"names": names, "is_compiled": regalia.COMPILED, "has_numpy": "numpy" in sys.modules}
