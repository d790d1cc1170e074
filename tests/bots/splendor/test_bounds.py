"""The prover's shortcuts hold for whatever then happens."""

from itertools import pairwise

import pytest

import regalia
from regalia.core.rng import Rng
from regalia.core.state import OVER
from regalia.splendor.bots.prover.ceiling import Ceiling
from regalia.splendor.bots.prover.floor import Floor
from regalia.splendor.rules.play import ending
from regalia.splendor.rules.play.phases import ACTING, PAYING
from tests.splendor.tables import after, bonuses, holding, legal, table


def histories(players):
    """Every state of some games, deals included. One move in four is random."""
    for seed in range(6):
        game = regalia.new("splendor", players, seed, strict_limit=seed == 0)
        states, set_up = [game._referee.state.clone()], len(game.history)
        bots, rng = [regalia.bot(name, seed) for name in ("greedy", "random")], Rng(seed)
        while not game.is_over:
            game.play(bots[rng.below(4) == 0].choose(game))
        for move in game.history[set_up:]:
            states.append(after(states[-1], game.move_number(move)))
        yield states


def turn_starts(states, seat):
    return [at for at, own in enumerate(states) if own.phase == ACTING and own.seat == seat]


def best_gain(state, seat):
    """Of the turn being played, by trying everything."""
    if state.actor() == OVER or state.seat != seat:
        return state.score(seat)
    moves = legal(state)
    if state.actor() != seat or (
        state.phase == ACTING and not ending.visitors(state, state.player())
    ):
        moves = moves[-15:] if state.actor() == seat else moves[:1]
    return max(best_gain(after(state, move), seat) for move in moves)


@pytest.mark.parametrize("players", [2, 4])
def test_nobody_passes_the_ceiling(players):
    tight = 0
    for states in histories(players):
        ceiling = Ceiling(states[0])
        for seat in range(players):
            starts = turn_starts(states, seat)
            for at, state in enumerate(states):
                coming = [start for start in starts if start >= at]
                if state.phase == PAYING or len(coming) < 3:
                    continue
                (known := state.clone()).hide_from((seat + 1) % players)
                for turns in range(3):
                    ceiling.study(known, seat, turns)
                    standing = states[coming[turns]].standing(seat)
                    assert ceiling.can_reach(standing)
                    tight += turns == 2 and not ceiling.can_reach(standing + 128)
    assert tight > 100


@pytest.mark.parametrize("players", [2, 4])
def test_no_rival_pushes_a_seat_below_its_floor(players):
    gains = set()
    for states in histories(players):
        floor = Floor(states[0])
        for seat in range(players):
            starts = turn_starts(states, seat)
            for before, start in pairwise(starts):
                for state in states[before + 1 : start + 1]:
                    (short := state.clone()).target = state.score(seat) + 1
                    if state.phase != PAYING and (gain := floor.gain(short, seat)):
                        assert state.score(seat) + gain <= best_gain(states[start], seat)
                        gains.add(gain)
    assert len(gains) >= 4


@pytest.mark.parametrize(
    ("rivals", "gain"),
    [
        ([{}], 1),
        ([{}, {}], 0),
        ([{"reserved": [71, 72, 73]}], 2),
        ([{"reserved": [71, 72, 73]} | holding(red=4, gold=1)], 1),
    ],
)
def test_a_rival_denies_one_card_and_only_if_it_can_reserve_or_pay(rivals, gain):
    # Card 43 brings 2 points for 5 red, and card 8 brings 1 for 4 green.
    own = {"cards": bonuses(red=5, green=4)}
    state = table(*rivals, own, market=[[8], [43], []], nobles=[10])._referee.state.clone()
    state.target = 1
    assert Floor(state).gain(state, len(rivals)) == gain
