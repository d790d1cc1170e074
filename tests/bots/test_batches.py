"""A bot chooses the same alone and in a batch of games, and knows no more in either."""

import random

import numpy as np
import pytest

import regalia
from regalia.arena.entrant import read_entrant
from regalia.arena.match import Match, play_games
from regalia.bots.bot import mover_for, take_seat
from regalia.bots.games import observer_of, toolkit_for
from regalia.bots.running import Episode
from regalia.core.game import referee_of, true_state
from regalia.core.knowledge import belief_of_mover
from regalia.core.rng import Rng, rng_from
from regalia.core.seeds import seed_from
from regalia.envs._opponents import make_movers
from regalia.envs._spec import Spec
from regalia.search.evaluator import NO_MOVE, Leaf
from tests.envs.test_standards import every_game, every_table
from tests.splendor.tables import bonuses
from tests.splendor.tables import table as position


def episode_at(game, seed=1):
    episode = Episode(referee_of(game), observer_of(game), Rng(seed))
    episode.luck, episode.observer = rng_from(seed), observer_of(game)
    return episode


def moments(game, players, options, one_in, most=400, seed=1):
    table, rng = regalia.new(game, players, seed, **options), random.Random(1)
    greedy = regalia.bot("greedy", 1)
    for _ in range(most):
        if table.is_over:
            return
        if not rng.randrange(one_in):
            yield table.copy()
        is_random = game == "citadels" or rng.random() < 0.4
        table.play(rng.choice(table.legal_moves()) if is_random else greedy.choose(table))


def chosen(mover, episodes):
    """As an environment asks for them."""
    for episode in episodes:
        episode.choice = mover.move_at_once(episode)
    mover.choose([episode for episode in episodes if episode.choice == NO_MOVE])
    return [episode.choice for episode in episodes]


def by_its_inputs(players):
    """An outside network whose answer for a row depends on all of that row, and on no other."""

    def evaluate(observations, masks):
        keys = observations.astype(np.int64) @ np.arange(1, observations.shape[1] + 1)
        logits = keys[:, None] * np.arange(1, masks.shape[1] + 1) % 7 / 3
        return logits, keys[:, None] * np.arange(1, players + 1) % 11 / 10

    return evaluate


@every_table
@pytest.mark.parametrize(
    "name",
    ["random", "greedy", "easy", "hard", "level-1", "level-7", "expert", "master", "outside"],
)
def test_a_bot_chooses_the_same_alone_and_in_a_batch(game, players, options, name):
    def make(seed):
        if name == "outside":
            return regalia.bot("master", seed, nodes=4, evaluator=by_its_inputs(players))
        return regalia.bot(name, seed, nodes=40 if name == "master" else None)

    # With a random preset, the two seeds give the games of one batch different casts.
    one_in = 80 if game == "citadels" else 20
    tables = [
        table for seed in (1, 2) for table in moments(game, players, options, one_in, 300, seed)
    ]
    alone = [table.move_number(make(seed).choose(table)) for seed, table in enumerate(tables)]
    episodes = [episode_at(table, seed) for seed, table in enumerate(tables)]
    assert len(tables) > 2
    assert chosen(mover_for(make(0), game, episodes[0].state), episodes) == alone


@pytest.mark.parametrize(
    ("game", "bots"),
    [
        ("splendor", ["level-9", "expert"]),
        ("splendor", ["hard", "random", "greedy"]),
        ("citadels", ["greedy", "hard", "level-3", "hard"]),
    ],
)
def test_the_arena_plays_the_games_that_its_bots_would_play_one_by_one(game, bots):
    entrants, players = list(map(read_entrant, bots)), len(bots)
    for outcome in play_games(Match(game, entrants, {}, 3, 5, keep_records=True), range(3)):
        deal, rotation = divmod(outcome.number, players)
        table = regalia.new(game, players, seed_from(5, deal))
        seated = [
            entrants[(seat + rotation) % players].make(seed_from(5, outcome.number, seat))
            for seat in range(players)
        ]
        while not table.is_over:
            table.play(seated[table.to_move].choose(table))
        assert regalia.from_record(outcome.record).history == table.history


@every_table
def test_a_script_that_claims_to_read_nothing_hidden_rates_all_worlds_alike(game, players, options):
    compared = 0
    for table in moments(game, players, options, 1, 1500):
        truth, belief = Leaf(true_state(table)), belief_of_mover(table)
        script, imagined = toolkit_for(game).script(truth.state), Leaf(belief.known.clone())
        belief.sample_into(imagined.state, Rng(compared))
        for leaf in (truth, imagined):
            truth.state.list_moves(leaf.moves)
            leaf.fit_logits()
        if not script.reads_hidden(truth.moves):
            script.fill_logits([truth, imagined])
            assert list(truth.logits) == list(imagined.logits)
            compared += 1
    assert compared > 30


@every_table
@pytest.mark.parametrize("name", ["greedy", "easy", "hard", "master"])
def test_no_choice_depends_on_a_secret(game, players, options, name):
    player = regalia.bot(name, nodes=4 if name == "master" else None)
    tables = list(moments(game, players, options, 60 if name == "master" else 8))
    mover, choices = mover_for(player, game, true_state(tables[0])), []
    for seed in (1, 2):
        twins = [episode_at(table.sample(table.to_move, seed)) for table in tables]
        choices.append(chosen(mover, twins))
    assert choices[0] == choices[1]


@every_game
def test_the_searches_of_several_games_share_their_batches(game):
    sizes = []

    def evaluate(observations, masks):
        sizes.append(len(masks))
        return by_its_inputs(2)(observations, masks)

    def calls(episodes):
        sizes.clear()
        mover_for(player, game, episodes[0].state).choose(episodes)
        return len(sizes)

    player = regalia.bot("master", 1, nodes=3, evaluator=evaluate)
    episodes = [episode_at(regalia.new(game, 2, seed), seed) for seed in range(20)]
    take_seat(player, episodes[0])
    assert calls(episodes) < 3 * calls(episodes[:1])


def test_each_search_in_a_batch_tells_what_it_found():
    def likes_red(observations, masks):
        rows = observations.reshape(len(masks), -1, 8)
        first = np.where(rows[:, 0, 0] == 0, rows[:, 20, 3], rows[:, 25, 3]) / 4
        return np.zeros(masks.shape), np.stack([first, 1 - first], 1)

    tables = [regalia.new("splendor", seed=seed) for seed in range(20)]
    player = regalia.bot("master", nodes=200, evaluator=likes_red)
    mover = mover_for(player, "splendor", true_state(tables[0]))
    for finding in mover.find(list(map(episode_at, tables))):
        assert tables[0].move_text(finding.move) == "take red red"
        assert sum(finding.policy.values()) == pytest.approx(1)
        assert 0.3 < finding.values[0] < 0.8


@pytest.mark.parametrize(("name", "simulations"), [("hard", 0), ("expert", 20), ("level-14", 300)])
def test_a_batchs_opponent_finishes_a_won_game_as_it_does_at_a_table(name, simulations):
    game = position({"cards": [78, 82, *bonuses(white=2, blue=2, green=2)]})
    at_table, in_batch = episode_at(game), episode_at(game)
    mover_for(regalia.bot(name), "splendor", at_table.state).choose([at_table])
    make_movers([name], Spec("splendor", 2, {}))[0].choose([in_batch])
    assert at_table.choice == in_batch.choice
    assert at_table.simulations == in_batch.simulations == simulations


@pytest.mark.parametrize("name", ["hard", "expert", "level-5"])
@pytest.mark.parametrize(
    ("game", "options"),
    [("splendor", [{"target": 4}, {}]), ("citadels", [{"preset": "random"}, {"city_size": 5}])],
)
def test_a_mover_that_is_used_again_chooses_as_a_new_one_does(name, game, options):
    def mover():
        return mover_for(regalia.bot(name), game, true_state(regalia.new(game, 3)))

    kept = mover()
    for seed in range(8):
        table, player = regalia.new(game, 3, seed, **options[seed // 2 % 2]), regalia.bot("easy", 1)
        for _ in range(4 * seed):
            table.play(player.choose(table))
        before = table.position()
        found = [one.find([episode_at(table, seed)]) for one in (kept, mover())]
        assert found[0] == found[1]
        assert table.position() == before
