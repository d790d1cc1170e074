"""Signatures of behaviour, which a change of structure or speed must leave as they are.

After a deliberate change of behaviour, `pytest --rewrite` renews them. Searches run on stand-ins
for the networks, whose rounding differs between processors.
"""

import json
import random
import re
from hashlib import sha256
from itertools import islice
from pathlib import Path
from zlib import crc32

import numpy as np
import pytest

import regalia
from regalia.bots.games import toolkit_for
from regalia.citadels.bots.evaluator import for_network
from regalia.citadels.bots.features import CONTEXT_WORDS, MOVE_WORDS, SEAT_WORDS
from regalia.core.intlist import IntList
from regalia.core.knowledge import belief_of_mover
from regalia.core.rng import Rng
from regalia.core.rollouts import perft
from regalia.duel.bots.network import places
from regalia.search.cache import EvaluationCache
from regalia.search.evaluator import VALUE_OUTPUTS
from regalia.search.networks import files
from regalia.search.root_moves import choices
from regalia.search.root_policies import Puct
from regalia.search.tree import Tree
from regalia.search.tree_search import TreeSearch, run
from regalia.splendor.bots.evaluator import for_play
from regalia.splendor.bots.network.features import MAX_SEATS, Encoder
from tests.support.games import SETUPS, setups_of, start, walk
from tests.support.server import Server

SIGNATURES = Path(__file__).with_name("signatures")
MOMENTS = re.compile(r'"(now|turn_began|at|created_at|updated_at)":\d+')


@pytest.fixture
def signed(request, pytestconfig):
    def check(found):
        path = SIGNATURES / (re.sub(r"\W+", "-", request.node.name[5:]).strip("-") + ".json")
        if pytestconfig.getoption("--rewrite"):
            path.write_text(json.dumps(found) + "\n")
        assert found == json.loads(path.read_text())

    return check


def digest(data):
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]


def noise(rows, each):
    """Numbers that change with every byte of their row."""
    seeds = np.array([crc32(row.tobytes()) for row in rows], np.uint64)[:, None]
    return files.as_vec((seeds * np.arange(1, each + 1, dtype=np.uint64) >> 7) % 16 / 16)


class SplendorNoise:
    checksum, has_lookahead, studies_searcher = "noise", True, False

    def __init__(self, players, has_expansions):
        self.has_expansions = has_expansions
        self.encoder = Encoder(players, has_expansions)

    def run(self, words, count):
        flat = files.as_rows(words, count, self.encoder.row_words).reshape(-1)
        tables, cards = np.split(flat, [8 * count * self.encoder.table_words])
        rows = np.hstack([tables.reshape(count, -1), cards.reshape(count, -1)])
        return noise(rows, MAX_SEATS + self.encoder.logits)


class DuelNoise:
    checksum = "noise"

    def run(self, words, count):
        return noise(files.as_rows(words, count, places.ROW_WORDS), VALUE_OUTPUTS + places.LOGITS)


class CitadelsNoise:
    def rate(self, contexts, decisions, moves, owners, count):
        own = files.as_rows(contexts, decisions, CONTEXT_WORDS)
        own = own[files.as_array(owners, np.int64, count)]
        return noise(np.hstack([own, files.as_rows(moves, count, MOVE_WORDS)]), 1)

    def judge(self, words, tables, seats):
        return noise(files.as_rows(words, tables * seats, SEAT_WORDS), 1)


def visit_counts(game):
    belief, allowed = belief_of_mover(game), IntList()
    belief.known.list_moves(allowed)
    if game.name == "splendor":
        evaluator = for_play(
            SplendorNoise(game.players, "expansions" in game.options), game.players
        )
    else:
        evaluator = for_network(CitadelsNoise())
    tree = Tree(belief, allowed, evaluator, Rng(1))
    run([TreeSearch(tree, Puct(1500 if game.name == "splendor" else 60), EvaluationCache())])
    return [[move, visits] for move, visits, _, _ in choices(tree)]


def scripted(setup):
    game, greedy = start(setup, 4), regalia.bot("greedy", 4)
    while not game.is_over:
        yield game
        game.play(greedy.choose(game))


def test_perft(signed):
    counts = {}
    for setup in SETUPS:
        games = islice(walk(start(setup, 5, chance="manual"), 5), 30, 151, 60)
        counts[setup] = [perft(game._referee.state, 4) for game in games]
    signed(counts)


def test_views_events_and_rollouts(signed):
    found = {}
    for setup in SETUPS:
        seen = [start(setup, 6).rollouts(20, seed=6)]
        for game in islice(walk(start(setup, 6), 6), 0, None, 7):
            seen += [game.view(0), game.view(None), game.position(), game.position_hash()]
            seen += [regalia.core.game.aids_of(game, game.to_move, not game.is_over)]
        found[setup] = digest([*seen, game.events(1)])
    signed(found)


def test_searches(signed):
    found = {}
    for setup in setups_of("splendor", "citadels"):
        counts = [visit_counts(game) for game in islice(scripted(setup), 1, None, 23)]
        found[setup] = [counts[0][:3], digest(counts)]
    signed(found)


def test_proofs(signed):
    found = {}
    for setup in ("splendor-2", "splendor-3", "splendor-4"):
        proves = toolkit_for("splendor").proves_win
        found[setup] = [
            [move for move in game.legal_numbers() if proves(belief_of_mover(game).known, move, 2)]
            for game in [own.copy() for own in scripted(setup)][-6:]
        ]
    signed(found)


@pytest.mark.parametrize("game", ["splendor", "citadels"])
def test_http_answers(game, signed, tmp_path):
    rng, answers = random.Random(1), []
    with Server(tmp_path / "signed.db", command=Server.SEEDED) as server:
        guests = [server.post("/guests", name=name) for name in "AB"]
        table = server.table(game=game, join=False, wait_for_host=True)
        for guest in guests:
            table.join(guest["name"], guest["token"])

        def note(path, method="GET", token=None, **body):
            answer = server.call(method, path, token, **body)
            text = MOMENTS.sub("", answer.text).replace(table.id, "ID")
            for guest in guests:
                text = text.replace(guest["id"], guest["name"])
            answers.append([answer.status_code, digest(sorted(re.split("[,{}]", text)))])

        note(table.path)
        note(f"{table.path}/start", "POST", table.host)
        for _ in range(40):
            state = table.state(table.state()["to_move"])
            token, version = table.tokens[state["seat"]], state["version"]
            move = rng.choice(state["legal_moves"])
            note(f"{table.path}/moves?since={version}", "POST", token, version=version, move=move)
        note(f"{table.path}/moves", "POST", token, version=0, move=move)
        note(f"{table.path}/chat", "POST", token, text="Good game")
        note(f"{table.path}/resign?since=0", "POST", token)
        for path in ("/record", "/ratings"):
            note(table.path + path)
        note(f"/studies/{table.id}", seat="all")
        for path in ("leaderboard", "lessons", "puzzles", "strategy"):
            note(f"/{path}/{game}")
        note("/me/tables", guest=guests[0]["token"], status="over")
    signed(answers)
