"""Self-play and matches on a real Ray cluster of two nodes, on loopback."""

import os
from contextlib import closing

import pytest
from ray.cluster_utils import Cluster

from regalia.arena.entrant import read_entrant
from regalia.arena.match import Match, play_match
from regalia.parallel.cluster import RayPool
from regalia.parallel.pool import LocalPool
from regalia.training.games import trainer_for
from regalia.training.learner import new_weights
from tests.support.thorough import thorough
from tests.support.training import self_play


@pytest.fixture
def cluster(monkeypatch):
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    monkeypatch.setattr("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False)
    # Even with statistics off, that server asks cloud metadata addresses where it is running.
    monkeypatch.setattr("ray._private.node.Node.start_api_server", lambda *_, **__: None)
    small = {"num_cpus": 1, "object_store_memory": 80 * 2**20, "node_ip_address": "127.0.0.1"}
    nodes = Cluster(initialize_head=True, head_node_args=small | {"include_dashboard": False})
    yield nodes, nodes.add_node(**small)
    nodes.shutdown()


@thorough
def test_a_cluster_gives_the_same_results_even_when_it_loses_a_node(cluster):
    nodes, second = cluster
    match = Match("splendor", [read_entrant("greedy"), read_entrant("random")], {}, 40, seed=1)
    terms = ("splendor", 2, 4, 3, 1, new_weights(trainer_for("splendor"), 1))
    with closing(RayPool(nodes.address)) as pool:
        workers = set()
        while len(workers) < 2:
            workers |= {pid for _, pid in pool.map(lambda _: os.getpid(), range(50))}
        outcomes = []
        for outcome in play_match(match, pool):
            outcomes.append(outcome)
            if len(outcomes) == 5:
                nodes.remove_node(second, allow_graceful=False)
        examples = self_play(*terms, pool=pool)
    assert sorted(outcomes, key=lambda own: own.number) == list(play_match(match, LocalPool(1)))
    assert (examples["position.cards"] == self_play(*terms)["position.cards"]).all()
