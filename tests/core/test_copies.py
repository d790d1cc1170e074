"""Every public object copies and pickles in mid-play, and the copy goes on alike."""

import copy
import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import gymnasium
import numpy as np
import pettingzoo
import pyspiel
import pytest

import regalia
from regalia import envs, registry
from regalia.envs.openspiel import IsmctsBot
from tests.support.games import at_most
from tests.support.going_on import GO_ON, go_on_from_pickle

RANDOM_CAST = {name: {} for name in registry.NAMES} | {"citadels": {"preset": "random"}}


def seeded(env):
    env.reset(seed=1)
    return env


def spiel(name):
    return pyspiel.load_game(f"regalia_{name}".replace("-", "_"), {"players": at_most(name, 3)})


MAKERS = {
    "game": lambda name: regalia.new(name, at_most(name, 3), 1),
    "bot": lambda name: (regalia.bot("master", 1, nodes=150), regalia.new(name, 2, 1)),
    "bot: greedy": lambda name: (regalia.bot("greedy", 1), regalia.new(name, 2, 1)),
    "bot: ismcts": lambda name: (IsmctsBot(2, 1), regalia.new(name, 2, 1)),
    "aec": lambda name: seeded(envs.aec(name, at_most(name, 4), **RANDOM_CAST[name])),
    "aec: made": lambda name: seeded(pettingzoo.make("aec", f"regalia/{name}-v0")),
    "single": lambda name: seeded(
        envs.single(name, at_most(name, 3), ["greedy", "random"][: at_most(name, 3) - 1])
    ),
    "single: made": lambda name: seeded(gymnasium.make(f"regalia/{name}-v0", opponents="random")),
    "batch": lambda name: envs.batch(name, 5, at_most(name, 4), seed=1, **RANDOM_CAST[name]),
    "spiel_game": spiel,
    "spiel_state": lambda name: spiel(name).new_initial_state(),
}


@pytest.fixture(scope="module")
def other_process():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        yield pool


def each(copier, thing):
    return tuple(map(copier, thing)) if isinstance(thing, tuple) else copier(thing)


@pytest.mark.parametrize("maker", MAKERS)
@pytest.mark.parametrize("name", registry.NAMES)
def test_a_copy_goes_on_alike(name, maker, other_process):
    kind, thing = maker.partition(":")[0], MAKERS[maker](name)
    GO_ON[kind](thing)
    pickled = pickle.dumps(thing)
    copies = [each(copy.deepcopy, thing), pickle.loads(pickled)]
    # A shallow copy of a library's wrapper shares what it wraps.
    copies += [] if maker.endswith("made") else [each(copy.copy, thing)]
    elsewhere = other_process.submit(go_on_from_pickle, kind, pickled)
    went = GO_ON[kind](thing)
    assert [GO_ON[kind](own) for own in copies] == [went] * len(copies)
    assert elsewhere.result() == went


def test_a_batchs_copy_keeps_the_last_steps_results():
    env = envs.batch("splendor", 20, seed=1)
    while not env.done.any():
        env.step(env.random_actions())
    twin = pickle.loads(pickle.dumps(env))
    for name in ("observations", "masks", "to_move", "rewards", "done"):
        assert np.array_equal(getattr(twin, name), getattr(env, name))


def test_results_and_errors_pickle():
    rollouts = regalia.new("splendor").rollouts(3)
    assert pickle.loads(pickle.dumps(rollouts)) == rollouts
    with pytest.raises(regalia.IllegalMove) as caught:
        regalia.from_record(regalia.new("splendor", seed=1).record() + "buy 90")
    twin = pickle.loads(pickle.dumps(caught.value))
    assert (str(twin), twin.details) == (str(caught.value), caught.value.details)
