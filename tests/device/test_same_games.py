"""The build for devices plays and thinks as the native build does. It runs in Node here."""

import numpy as np
import pytest

from tests.device import both_builds
from tests.support.device import BUILD, InNode, natively
from tests.support.games import SETUPS, setups_of
from tests.support.offers import STUDIED

EACH_GAME = ["splendor-all", "citadels-2016-5"]
# Between them these use every shipped network but Splendor's with expansions for two and for four.
EACH_NETWORK = ["splendor-2", "splendor-3", "splendor-4", *EACH_GAME]


@pytest.fixture
def start(require, tmp_path):
    require((BUILD / "device.json").exists(), "build/device, which `make site` writes,")
    return lambda role: InNode(role, tmp_path)


def assert_same(python, function, *arguments):
    assert python.call(function, *arguments) == natively(function, *arguments), arguments


def test_the_host_plays_and_studies_without_numpy(start):
    with start("host") as host:
        for setup in SETUPS:
            assert_same(host, both_builds.random_game, setup, 1)
        for setup in EACH_GAME:
            assert_same(host, both_builds.study_without_networks, setup, 1)
        imported = host.call(both_builds.import_all, "regalia.host")
    assert "regalia.host.study.tasks" in imported["names"]
    assert imported["is_compiled"]
    assert not imported["has_numpy"]


def test_the_thinker_chooses_and_analyses_alike(start):
    with start("thinker") as thinker:
        # No shipped module needs one that the build leaves out.
        assert "regalia.analysis.review" in thinker.call(both_builds.import_all, "regalia")["names"]
        for setup in EACH_GAME:
            assert_same(thinker, both_builds.bots_game, setup, 2, "greedy")
            assert_analyses_agree(thinker, setup)
        assert_hints_and_reviews(thinker, "splendor-2")
        for setup in EACH_NETWORK:
            theirs = thinker.call(both_builds.network_outputs, setup, 1)
            ours = natively(both_builds.network_outputs, setup, 1)
            # Processors round int8 layers differently, so the searches may part after a while.
            common = theirs.keys() & ours.keys()
            assert common
            for inputs in common:
                np.testing.assert_allclose(theirs[inputs], ours[inputs], atol=0.02)


def assert_analyses_agree(thinker, setup):
    theirs = thinker.call(both_builds.analysis, setup, 1, 60)
    ours = natively(both_builds.analysis, setup, 1, 60)
    assert theirs["nodes"] == ours["nodes"]
    assert theirs["chances"] == pytest.approx(ours["chances"], abs=0.01)
    for field, error in (("prior", 0.01), ("visits", 2)):
        found, expected = ({m["move"]: m[field] for m in each["moves"]} for each in (theirs, ours))
        assert found == pytest.approx(expected, abs=error)


def assert_hints_and_reviews(thinker, setup):
    told = thinker.call(both_builds.hint_and_review, setup, 1)
    assert told["move"] in told["legal"]
    assert told["hint"]["move"] in told["legal"]
    assert told["review"]["entries"]


@pytest.mark.thorough
def test_every_table_is_played_and_analysed_alike(start):
    with start("thinker") as thinker:
        for setup in SETUPS:
            assert_same(thinker, both_builds.random_game, setup, 3)
            assert_same(thinker, both_builds.bots_game, setup, 3, "greedy")
        for setup in setups_of(*STUDIED):
            assert_analyses_agree(thinker, setup)
        for setup in EACH_GAME:
            assert_hints_and_reviews(thinker, setup)
