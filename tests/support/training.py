"""Self-play for tests of training."""

import regalia
from regalia.core.game import true_state
from regalia.parallel.pool import LocalPool
from regalia.search.networks.files import load_network
from regalia.training.games import trainer_for
from regalia.training.shards import Network, Tables, start_games


def shipped_weights(game, players):
    trainer = trainer_for(game)
    graphs = trainer.graphs(true_state(regalia.new(game, players, 1)))
    return load_network(graphs[0].shipped_weights, trainer.design)


def self_play(game, players, games, simulations, seed, weights, has_expansions=False, pool=None):
    """The examples from one shard of games."""
    tables = Tables(game, [players], has_expansions)
    wait = start_games(pool or LocalPool(1), tables, [Network(weights)], games, simulations, seed)
    (report,) = wait()
    return report.examples
