"""Twin games that a seat cannot tell apart give it the same views, inputs and choices.

A twin is made by changing the history, and is one if the seat is told the same. So these tests
rest neither on `view` nor on `sample`, which they check.
"""

import random
from functools import cache

import pytest

import regalia
from regalia.citadels.bots.features import CONTEXT_WORDS, MOVE_WORDS
from regalia.citadels.bots.policy import Policy
from regalia.core.game import aids_of, live_referee, true_state
from regalia.core.intlist import IntList
from regalia.core.knowledge import belief_of_mover
from regalia.core.rng import Rng
from tests.core.test_knowledge import worlds_of
from tests.support.games import SETUPS, history_as_seen, start, walk

_NEAR = 30
# Random casts seldom have the Theater.
TABLES = SETUPS | {"theater": ("citadels", 5, {"edition": "2016", "purple": "theater"})}


def changed(history, rng):
    """With the subjects of two recent moves swapped, or one given an earlier move's."""
    lines = [move.rpartition(" ") for move in history]
    one = rng.randrange(max(0, len(lines) - _NEAR), len(lines))
    other = rng.randrange(max(0, one - 8), len(lines))
    subjects = [subject for *_, subject in lines]
    subjects[one], subjects[other] = subjects[other], subjects[one]
    if lines[one][2].isdigit():
        subjects[one], subjects[other] = str(int(lines[one][2]) + 1), lines[other][2]
    return [verb + gap + subject for (verb, gap, _), subject in zip(lines, subjects, strict=True)]


def twin_of(game, rng):
    seat, history = game.to_move, game.history
    base = game.rewound()
    kept = max(0, len(history) - _NEAR - 8)
    for move in history[:kept]:
        base.play(move)
    for _ in range(25):
        twin = base.copy()
        try:
            for move in changed(history, rng)[kept:]:
                twin.play(move)
        except regalia.IllegalMove:
            continue
        is_other = twin.to_move == seat and twin.position_hash() != game.position_hash()
        if is_other and twin.events(seat) == game.events(seat):
            return twin
    return None


@cache
def twins(table):
    name, players, options = TABLES[table]
    rng, found = random.Random(1), []
    for seed in range(9):
        if seed >= 3 and len(found) >= 3:
            break
        for step, game in enumerate(walk(regalia.new(name, players, seed, **options), seed)):
            if game.is_over or step > 130:
                break
            names_a_character = game.legal_moves()[-1].split()[0] in ("kill", "rob", "warrant")
            if (names_a_character or step % 11 == 0) and (twin := twin_of(game, rng)):
                found.append((game.copy(), twin))
    assert len(found) >= 3
    return found


def policy_inputs(game, reads_world=False):
    table, legal, policy = game._referee.state, IntList(), Policy(None)
    policy.scene.reads_world = reads_world
    table.list_moves(legal)
    policy.add(table, legal)
    return list(policy.contexts)[:CONTEXT_WORDS], list(policy.moves)[: legal.count * MOVE_WORDS]


@pytest.mark.parametrize("table", TABLES)
def test_twins_give_the_same_view_aids_and_network_inputs(table):
    for game, twin in twins(table):
        seat = game.to_move
        assert twin.view(seat) == game.view(seat)
        assert aids_of(twin, seat, True) == aids_of(game, seat, True)
        if game.name == "citadels":
            assert policy_inputs(twin) == policy_inputs(game)


@pytest.mark.parametrize("table", TABLES)
def test_twins_give_the_same_belief_samples_and_history(table):
    def known(game):
        seat, world = game.to_move, true_state(game)
        live_referee(game).sample_into(seat, world, Rng(1))
        belief = belief_of_mover(game)
        samples = world.fingerprint(), game.sample(seat, 1).position()
        return belief.is_certain, worlds_of(belief), samples, history_as_seen(game, seat)

    for game, twin in twins(table):
        assert known(twin) == known(game)


@pytest.mark.parametrize("table", SETUPS)
def test_a_bot_chooses_alike_in_twins(table):
    for number, pair in enumerate(twins(table)[:9]):
        name = ("greedy", "hard", "expert")[number % 3]
        assert len({regalia.bot(name, number, nodes=20).choose(game) for game in pair}) == 1


@pytest.mark.parametrize("table", ["splendor-2", "citadels-5"])
def test_twins_would_expose_a_bot_that_peeks(table):
    assert any(game.rollouts(9, 1) != twin.rollouts(9, 1) for game, twin in twins(table))


def test_the_card_that_returns_to_the_pack_is_no_input_for_those_who_never_saw_it():
    def drafted(down, first):
        game = start("citadels-7", 1, chance="manual")
        while not game.legal_moves()[0].startswith("deal down"):
            game.play(game.legal_moves()[0])
        picks = [first, "assassin", "thief", "magician", "king", "bishop", "merchant"]
        for move in [f"deal down {down}", *(f"pick {name}" for name in picks)]:
            game.play(move)
        return game

    pair = drafted("warlord", "architect"), drafted("architect", "warlord")
    assert pair[0].events(1) == pair[1].events(1)
    assert policy_inputs(pair[0]) == policy_inputs(pair[1])
    assert policy_inputs(pair[0], reads_world=True) != policy_inputs(pair[1], reads_world=True)


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("edition", ["classic", "2016"])
def test_the_policy_has_the_same_inputs_in_any_world_that_the_mover_imagines(edition, players):
    for seed in range(2):
        game = regalia.new("citadels", players, seed, edition=edition, preset="random")
        for step, _ in zip(range(220), walk(game, seed), strict=False):
            if not game.is_over and (step % 4 == 0 or game._referee.state.rank in (1, 2)):
                assert policy_inputs(game.sample(game.to_move, step)) == policy_inputs(game)
