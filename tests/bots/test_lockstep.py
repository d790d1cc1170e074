"""Bots that move in many games at once play as they do in one, and know no more."""

import random
from collections import Counter

import numpy as np
import pytest

import regalia
from regalia.bots.lockstep.episode import Episode
from regalia.bots.lockstep.players import KNOWLEDGE, level_of, mover_for, script_mover, searcher_for
from regalia.bots.outside.games import observer_of
from regalia.core.game import referee_of
from regalia.core.knowledge import belief_of_mover
from regalia.core.rng import Rng, rng_from
from tests.envs.test_standards import every_game, every_table


def episode_at(game, seed=1):
    episode = Episode(referee_of(game), observer_of(game), Rng(seed))
    episode.luck = rng_from(seed)
    return episode


def moments(game, players, options, one_in, most=400):
    table, rng = regalia.new(game, players, 1, **options), random.Random(1)
    greedy = regalia.bot("greedy", 1)
    for _ in range(most):
        if table.is_over:
            return
        if not rng.randrange(one_in):
            yield table
        is_random = game == "citadels" or rng.random() < 0.4
        table.play(rng.choice(table.legal_moves()) if is_random else greedy.choose(table))


def chosen(mover, episodes):
    mover.choose(episodes)
    return [episode.choice for episode in episodes]


@every_table
def test_a_seats_belief_is_the_one_that_its_view_gives(game, players, options):
    for table in moments(game, players, options, 3):
        worlds = []
        for belief in (KNOWLEDGE[game].belief(episode_at(table)), belief_of_mover(table)):
            world = belief.known.clone()
            belief.sample_into(world, Rng(1))
            worlds.append((belief.known.fingerprint(), world.fingerprint(), belief.is_certain))
        assert worlds[0] == worlds[1]


@every_table
def test_greedy_plays_the_moves_of_the_bot(game, players, options):
    sample = referee_of(regalia.new(game, players, 1, **options)).state
    mover = script_mover("greedy", game, sample)
    for seed, table in enumerate(moments(game, players, options, 3)):
        move = table.move_number(regalia.bot("greedy", seed).choose(table))
        if game == "splendor" or table.move_text(move).split()[0] in ("build", "gather", "keep"):
            assert mover.move_at_once(episode_at(table, seed)) == move


@every_table
@pytest.mark.parametrize("name", ["greedy", "easy", "hard", "master"])
def test_no_choice_depends_on_a_secret(game, players, options, name):
    player = regalia.bot(name, nodes=4 if name == "master" else None)
    tables = [own.copy() for own in moments(game, players, options, 60 if name == "master" else 8)]
    mover, choices = mover_for(player, game, referee_of(tables[0]).state), []
    for seed in (1, 2):
        twins = [episode_at(table.sample(table.to_move, seed)) for table in tables]
        choices.append(chosen(mover, twins))
    assert choices[0] == choices[1]


@every_game
@pytest.mark.parametrize("name", ["random", "greedy", "medium", "hard", "level-5"])
def test_a_level_picks_each_move_as_often_as_its_bot_does(game, name):
    table, tries = regalia.new(game, 4, 2), 200
    mover = mover_for(regalia.bot(name), game, referee_of(table).state)
    together = Counter(chosen(mover, [episode_at(table, seed) for seed in range(tries)]))
    player = regalia.bot(name, 1)
    alone = Counter(table.move_number(player.choose(table)) for _ in range(tries))
    for move in together | alone:
        assert abs(together[move] - alone[move]) < 4 * (together[move] + alone[move]) ** 0.5


def test_searches_share_their_batches_and_each_finds_its_own_move():
    sizes = []

    def likes_red(observations, masks):
        sizes.append(len(masks))
        rows = observations.reshape(len(masks), -1, 8)
        first = np.where(rows[:, 0, 0] == 0, rows[:, 20, 3], rows[:, 25, 3]) / 4
        return np.zeros(masks.shape), np.stack([first, 1 - first], 1)

    tables = [regalia.new("splendor", seed=seed) for seed in range(20)]
    player = regalia.bot("master", nodes=200, evaluator=likes_red)
    level = level_of(player, "splendor")
    findings = searcher_for(player, "splendor", level).find(list(map(episode_at, tables)))
    assert min(sizes[:5]) == 20
    for finding in findings:
        assert tables[0].move_text(finding.move) == "take red red"
        assert sum(finding.policy.values()) == pytest.approx(1)
        assert 0.3 < finding.values[0] < 0.8
