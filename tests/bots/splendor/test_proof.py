import math

import pytest

import regalia
from regalia.core.intlist import IntList
from regalia.core.state import OVER
from regalia.search.evaluator import NO_MOVE
from regalia.splendor.bots.prover.search import Prover
from tests.splendor.tables import after, legal, table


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
    rival = regalia.bot("expert", 1)
    while not game.is_over:
        game.play((rival, master)[game.to_move].choose(game))
    assert game.winners == [1]
    assert game.view(None)["round"] == 2


@pytest.mark.parametrize("players", [3, 4])
def test_proofs_at_a_full_table_are_short_and_hold_against_any_play(players):
    proved = 0
    for seed in range(12):
        game, bot = regalia.new("splendor", players, seed), regalia.bot("greedy", seed)
        while not game.is_over:
            (state := game._referee.state.clone()).hide_from(seat := game.to_move)
            state.list_moves(moves := IntList())
            prover = Prover(state, 500_000, math.inf)
            if prover.winning_move(moves, 2) != NO_MOVE:
                proved += 1
                for rivals in ("random", "greedy", "hard", "expert"):
                    assert winners(game.sample(seat, proved), seat, rivals) == [seat]
            assert not prover.gave_up
            game.play(bot.choose(game))
    assert proved >= 12


def winners(game, seat, rivals):
    master, rival = regalia.bot("master", 1, nodes=1), regalia.bot(rivals, 1)
    while not game.is_over:
        game.play((master if game.to_move == seat else rival).choose(game))
    return game.winners
