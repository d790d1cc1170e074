import math

import pytest

import regalia
from regalia.bots.splendor.proof import Prover
from regalia.core.intlist import IntList
from regalia.core.state import OVER
from tests.splendor.tables import table


def legal(state):
    state.list_moves(moves := IntList())
    return moves.to_list()


def after(state, move):
    (child := state.clone()).apply_unchecked(move)
    return child


def plainly_wins(state, seat, last_round):
    """The definition, with no shortcuts."""
    if state.actor() == OVER:
        return state.winners() == 1 << seat
    if state.round > last_round:
        return False
    results = (plainly_wins(after(state, move), seat, last_round) for move in legal(state)[::-1])
    return any(results) if state.actor() == seat else all(results)


def endgames(players, games, strict_limit):
    """Turns near the end of short games, with the decks emptied so that plain search is quick."""
    for seed in range(games):
        game = regalia.new("splendor", players, seed, target=5, strict_limit=strict_limit)
        bot = regalia.bot("greedy", seed)
        while not game.is_over:
            state = game._referee.state.clone()
            if state.phase == 0 and game.scores[game.to_move] >= 2:
                for level in range(3):
                    state.deck_sizes[level] = 0
                yield state
            game.play(bot.choose(game))


@pytest.mark.parametrize(("players", "turns", "games"), [(2, 1, 20), (3, 1, 10), (2, 2, 3)])
@pytest.mark.parametrize("strict_limit", [False, True])
def test_the_prover_agrees_with_plain_search(players, turns, games, strict_limit):
    verdicts = set()
    for state in endgames(players, games, strict_limit):
        prover = Prover(state, 10**9, math.inf)
        for move in legal(state)[-4:]:
            proved = prover.wins_by(move, turns)
            assert proved == plainly_wins(after(state, move), state.seat, state.round + turns - 1)
            verdicts.add(proved)
    assert verdicts == {True, False}


def test_master_finds_a_win_in_two_turns_with_a_single_simulation():
    own = {"cards": [78, 82, 76], "tokens": {"black": 3}, "reserved": [24]}
    game, master = table({}, own, to_move=1), regalia.bot("master", 1, nodes=1)
    rival = regalia.bot("hard", 1)
    while not game.is_over:
        game.play((rival, master)[game.to_move].choose(game))
    assert game.winners == [1]
    assert game.view(None)["round"] == 2
