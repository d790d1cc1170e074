"""What a program can learn from stored things through public names alone.

A release answered these once, in `freeze.py`. Every later version must answer alike.
"""

import json
import shutil
import subprocess
import sys
from hashlib import sha256

import numpy as np

import regalia
import regalia.envs

COMMAND = [sys.executable, "-m", "regalia"]
ENVIRONMENTS = {
    "splendor-2": ("splendor", 2, {}),
    "splendor-4": ("splendor", 4, {"short_takes": True}),
    "citadels-2": ("citadels", 2, {}),
    "citadels-5": ("citadels", 5, {"preset": "dark-city"}),
    "citadels-2016-8": ("citadels", 8, {"edition": "2016", "preset": "random"}),
    "splendor-all": ("splendor", 3, {"expansions": "cities trading-posts orient strongholds"}),
}


def differences(released, now, path=""):
    """Where `now` lacks or has changed something. It may have more fields."""
    if isinstance(released, dict) and isinstance(now, dict):
        for key, part in released.items():
            yield from differences(part, now.get(key, "(missing)"), f"{path}.{key}")
    elif isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        for index, pair in enumerate(zip(released, now, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif released != now:
        yield f"{path}: was {released!r:.200}, is {now!r:.200}"


def shape(data):
    """The fields of an answer and their types. A list stands by its first item."""
    if isinstance(data, dict):
        return {key: shape(part) for key, part in data.items()}
    if isinstance(data, list):
        return [shape(part) for part in data[:1]]
    return "number" if type(data) in (int, float) else type(data).__name__


def digest(parts):
    return sha256(b"".join(np.asarray(part, "<f8").tobytes() for part in parts)).hexdigest()[:24]


def game_facts(game):
    names = ("name", "players", "options", "names", "to_move", "scores", "winners", "places")
    return {name: getattr(game, name) for name in names} | {
        "hash": game.position_hash(),
        "legal": dict(
            zip(game.legal_moves(), map(game.move_number, game.legal_moves()), strict=True)
        ),
        "legal_numbers": game.legal_numbers(),
        "view": game.view(0),
        "last_events": game.events(0)[-12:],
    }


def played_on(game):
    """The moves and deals that follow when the highest number is always played."""
    start = len(game.history)
    while not game.is_over and len(game.history) < start + 40:
        game.play(game.legal_numbers()[-1])
    return game.history[start:]


def move_texts(game, count):
    return sha256("\n".join(map(game.move_text, range(count))).encode()).hexdigest()[:24]


def choices(network, records):
    """What the network likes best, at every third decision of these games."""
    chosen = []
    for record in records:
        whole = regalia.from_record(record, chance="manual")
        game = whole.rewound()
        for step, move in enumerate(whole.history):
            if step % 3 == 0 and game.to_move >= 0 and len(game.legal_moves()) > 2:
                chosen.append(regalia.bot("master", 1, nodes=1, network=network).choose(game))
            game.play(move)
    return chosen


def _some_legal(mask, step):
    legal = np.flatnonzero(mask)
    return int(legal[step * 7919 % len(legal)])


def _aec(name, players, options):
    env = regalia.envs.aec(name, players, **options)
    env.reset(seed=1)
    for step, _ in enumerate(env.agent_iter(600)):
        seen, reward, is_over, _, _ = env.last()
        yield from (seen["observation"], seen["action_mask"], reward)
        yield env.observe("player_1")["observation"]
        env.step(None if is_over else _some_legal(seen["action_mask"], step))


def _single(name, players, options):
    env = regalia.envs.single(name, players, "random", **options)
    seen, _ = env.reset(seed=1)
    for step in range(150):
        seen, reward, is_over, _, info = env.step(_some_legal(env.action_masks(), step))
        yield from (seen, env.action_masks(), reward, info["seat"])
        if is_over:
            yield env.reset()[0]


def _batch(name, players, options):
    env = regalia.envs.batch(name, 3, players, seed=1, **options)
    for _ in range(900):
        yield from (part.copy() for part in (*env.step(env.random_actions()), env.to_move))
    yield env.masks


def open_spiel_state(name, players, options):
    import pyspiel

    import regalia.envs.openspiel  # noqa: F401

    given = options | {"players": players} | ({"edition": 2016} if "edition" in options else {})
    state = pyspiel.load_game(f"regalia_{name}", given).new_initial_state()
    for step in range(90):
        legal = state.legal_actions()
        state.apply_action(legal[step * 7919 % len(legal)])
    return state


def open_spiel_facts(state):
    return [state.current_player(), state.legal_actions(), digest([state.observation_tensor(0)])]


def environments(setup):
    terms = ENVIRONMENTS[setup]
    runs = {"aec": _aec, "single": _single, "batch": _batch}
    found = {kind: digest(run(*terms)) for kind, run in runs.items()}
    return found | {"open_spiel": open_spiel_facts(open_spiel_state(*terms))}


def printed(*arguments, folder=None):
    return subprocess.check_output([*COMMAND, *map(str, arguments)], text=True, cwd=folder)


def training(game, folder, generations, *flags):
    terms = ["--games=8", "--simulations=4", "--match-games=8", "--workers=1", "--json", *flags]
    lines = printed("train", game, "--folder", folder, "--generations", generations, *terms)
    return [json.loads(line) for line in lines.splitlines()]


# These run in a folder that holds `network.safetensors` and `records`, and each makes one more.
JOBS = {
    "league": "arena splendor random greedy easy hard:network=network.safetensors --round-robin "
    "--seed 1 --folder league --games",
    "selfplay": "selfplay splendor --bot master:network=network.safetensors --nodes 4 --seed 1 "
    "--shard-games 1 --out selfplay --games",
    "dataset": "dataset records --game splendor --players 2 --out dataset",
}
# The games that each job had played when it was frozen.
SIZES = {"league": [8], "selfplay": [2], "dataset": []}


def job(name, folder, *games):
    arguments = [*JOBS[name].split(), *games, "--workers", 1, "--json"]
    return json.loads(printed(*arguments, folder=folder))


def prepare_jobs(release, folder):
    shutil.copy(release / "networks/splendor-2.safetensors", folder / "network.safetensors")
    shutil.copytree(release / "records", folder / "records")


_LISTENING_BOT = """import json, sys
for line in sys.stdin:
    open(sys.argv[1], "w").write(line)
    print(json.dumps({"move": json.loads(line)["legal_moves"][-1]}), flush=True)
"""


def reports(record, scratch):
    """The shapes of what the commands print, and of what the arena asks an outside bot."""
    (scratch / "bot.py").write_text(_LISTENING_BOT)
    outsider = f"cmd:{sys.executable} {scratch / 'bot.py'} {scratch / 'request.json'}"
    arena = ("splendor", outsider, "greedy", "--games", 1, "--seed", 1, "--workers", 1)
    commands = {"replay": [record], "analyse": [record], "arena": arena}
    found = {name: json.loads(printed(name, *own, "--json")) for name, own in commands.items()}
    # A reason's details, and the events and view of a request, depend on how the bots played.
    found["analyse"]["moves"][0]["reason"]["details"] = {}
    request = json.loads((scratch / "request.json").read_text()) | {"view": {}, "events": [{}]}
    return shape(found | {"request": request}) | {"protocol": request["protocol"]}
