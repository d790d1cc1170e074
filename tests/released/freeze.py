"""Freezes samples of all that a release stores. Run it once, with that release on the path:

PYTHONPATH=RELEASE/src python -m tests.released.freeze tests/released/COMMIT
"""

import json
import os
import pickle
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import regalia
from tests.released import club, club_life, documented, probes, set_clock, surface
from tests.support.games import SETUPS, start
from tests.support.server import Server

NETWORKS = {
    "splendor-2": "splendor-2",
    "splendor-3": "splendor-3",
    "splendor-4": "splendor-4",
    "splendor-expansions": "splendor-all",
    "citadels": "citadels-5",
}
PICKLED = ("splendor-2", "splendor-4", "citadels-3", "citadels-2016-6")


def save(path, content):
    path.parent.mkdir(exist_ok=True)
    if not isinstance(content, str | bytes):
        content = json.dumps(content, ensure_ascii=False, separators=(",", ":")) + "\n"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


def freeze_games(folder):
    facts = {"records": {}, "positions": {}, "pickles": {}}

    def keep_record(name, record):
        save(folder / f"records/{name}.txt", record)
        facts["records"][name] = probes.game_facts(regalia.from_record(record, chance="manual"))

    for setup in SETUPS:
        game, bot = start(setup, 7), regalia.bot("greedy", 7)
        while game.view(None)["round"] < 4 or len(game.legal_moves()) < 3:
            game.play(bot.choose(game))
        save(folder / f"positions/{setup}.json", game.position())
        facts["positions"][setup] = probes.game_facts(regalia.from_position(game.position()))
        if setup in PICKLED:
            save(folder / f"pickles/{setup}.pickle", pickle.dumps(game))
            facts["pickles"][setup] = probes.played_on(game.copy())
            later = regalia.from_position(game.position(), seed=1)
            probes.played_on(later)
            names = ["Dana", "امید", *[None] * (game.players - 2)]
            keep_record(f"{setup}-from-position", later.record(names, "out of time"))
        while not game.is_over:
            game.play(bot.choose(game))
        keep_record(setup, game.record())
    keep_record("splendor-unknown", start("splendor-2", 7).record() + "reserve deck 3\ndeal ?\n")
    for kind, found in facts.items():
        save(folder / f"expected/{kind}.json", found)


def freeze_research(folder):
    save(
        folder / "expected/environments.json",
        {s: probes.environments(s) for s in probes.ENVIRONMENTS},
    )
    for setup in ("splendor-2", "citadels-2"):
        state = probes.open_spiel_state(*probes.ENVIRONMENTS[setup])
        save(folder / f"open_spiel/{setup}.pickle", pickle.dumps(state))
    numbers = {}
    for setup in ("splendor-2", "splendor-orient", "splendor-all", "citadels-2", "citadels-2016-2"):
        game = start(setup, 1)
        numbers[setup] = [len(game._texts), probes.move_texts(game, len(game._texts))]
    save(folder / "expected/move_numbers.json", numbers)
    choices = {}
    for name, setup in NETWORKS.items():
        shipped = next(Path(regalia.__file__).parent.rglob(f"{name}.safetensors"))
        save(network := folder / f"networks/{name}.safetensors", shipped.read_bytes())
        record = (folder / f"records/{setup}.txt").read_bytes()
        choices[name] = {"record": setup, "moves": probes.choices(network, [record])}
    save(folder / "expected/networks.json", choices)


def freeze_runs(folder):
    (folder / "runs").mkdir()
    starts = {
        "splendor": [],
        "citadels": ["--start-from", folder / "networks/citadels.safetensors"],
    }
    for game, flags in starts.items():
        with tempfile.TemporaryDirectory() as run:
            probes.training(game, run, 1, *flags)
            # The best network is written again from the checkpoint.
            Path(run, "best.safetensors").unlink()
            # TensorBoard's files are its own, and are named after the machine.
            shutil.rmtree(Path(run, "tensorboard"))
            shutil.make_archive(str(folder / f"runs/{game}"), "xztar", run)


def freeze_jobs(folder, scratch):
    probes.prepare_jobs(folder, scratch)
    reports = {name: probes.job(name, scratch, *games) for name, games in probes.SIZES.items()}
    for name in reports:
        shutil.copytree(scratch / name, folder / "jobs" / name, ignore=lambda *_: [".lock"])
    save(folder / "expected/jobs.json", reports)


def _study_tree(server, game):
    """A main line with a comment on each move, and a variation inside a variation."""
    tree = server.post("/boards/start", position=game.position())
    tree |= {"title": 'Ideas "quoted" رنگ', "comment": "On the start\nשורה שנייה"}

    def add(parent, game, choice):
        move = game.legal_moves()[choice]
        node = {"parent": parent, "move": move, "seat": game.to_move, "comment": f"On {move}"}
        tree["nodes"].append(node)
        game.play(move)
        return len(tree["nodes"]) - 1

    game, main = game.copy(chance="manual"), -1
    side_game = game.copy()
    for _ in range(4):
        main = add(main, game, -1)
    side = add(-1, side_game, 0)
    inner_game = side_game.copy()
    add(side, side_game, 0)
    add(side, inner_game, -1)
    return tree


def freeze_studies(folder, scratch):
    trees = {}
    with Server(scratch / "studies.db") as server:
        for setup in ("splendor-2", "citadels-2016-4"):
            game = regalia.from_position((folder / f"positions/{setup}.json").read_bytes())
            written = server.call("POST", "/boards/file", tree=_study_tree(server, game))
            save(path := folder / f"studies/{setup}.txt", written.raise_for_status().content)
            trees[setup] = club.study_tree(server, path)
    save(folder / "expected/studies.json", trees)


def _copy_database(source, target):
    with closing(sqlite3.connect(source)) as database:
        database.execute("VACUUM INTO ?", [str(target)])


def freeze_browser(folder, scratch):
    from tests.released import browser_life

    save(folder / "browser/kept.json", browser_life.live(scratch / "browser.db"))
    _copy_database(scratch / "browser.db", folder / "browser/server.sqlite")


def freeze_database(folder, scratch):
    texts = ("records/splendor-2-from-position.txt", "studies/splendor-2.txt")
    path = scratch / "club.db"
    kept = club_life.live(path, *((folder / name).read_text(encoding="utf-8") for name in texts))
    _copy_database(path, folder / "club.sqlite")
    with Server(path, command=set_clock.command(kept["moment"])) as server:
        save(folder / "expected/club.json", {"kept": kept, "readings": club.readings(server, kept)})


def freeze_surface(folder, scratch):
    record = folder / "records/splendor-2-from-position.txt"
    with Server(scratch / "other.db") as server:
        names = uncompiled_surface() | {"routes": surface.routes(server)}
        answers = club.answers(server, record.read_text("utf-8"))
    docs = documented.Docs(Path(regalia.__file__).parents[2])
    found = (names, answers, probes.reports(record, scratch))
    for file, content in zip(documented.HELD, found, strict=True):
        save(folder / file, json.dumps(docs.shown_part(file, content), indent=1) + "\n")


def uncompiled_surface():
    command = [sys.executable, "-m", surface.__name__]
    return json.loads(
        subprocess.check_output(command, env=os.environ | {"REGALIA_UNCOMPILED": "1"})
    )


if __name__ == "__main__":
    (target := Path(sys.argv[1])).mkdir()
    freeze_games(target)
    freeze_research(target)
    freeze_runs(target)
    with tempfile.TemporaryDirectory() as temporary:
        for freeze in (
            freeze_jobs,
            freeze_studies,
            freeze_database,
            freeze_browser,
            freeze_surface,
        ):
            freeze(target, Path(temporary))
