import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from librt.vecs import vec
from mypy_extensions import i64

import regalia
from regalia.core.packing import eight
from regalia.core.rng import Rng
from regalia.search.networks import words
from regalia.search.networks.files import as_rows
from regalia.splendor.bots.network.features import Encoder
from regalia.splendor.bots.network.planner import TURN, Planner
from regalia.splendor.rules.play import ending
from regalia.splendor.rules.play.phases import ACTING
from tests.splendor.tables import bonuses, table
from tests.support.games import EXPANSIONS

EIGHT_BYTES = st.lists(st.integers(0, 63), min_size=8, max_size=8)


def studied(game):
    state, planner = game._referee.state, Planner()
    planner.study(state, state.seats[state.seat], -1)
    return planner


def turns(players, bot="greedy", **options):
    for seed in range(3):
        game, player = regalia.new("splendor", players, seed, **options), regalia.bot(bot, seed)
        while not game.is_over:
            if game._referee.state.phase == ACTING:
                yield game
            game.play(player.choose(game))


def row(state):
    encoder = Encoder(state.players, state.expansions != 0)
    encoder.encode(state, out := vec[i64]([0] * encoder.row_words), 0)
    return as_rows(out, 1, encoder.row_words).copy()


def points_from(game, buy):
    seat, after = game.to_move, game.copy()
    after.play(buy)
    while after.to_move == seat and after._referee.state.phase != ACTING:
        after.play(after.legal_moves()[-1])
    return after.scores[seat] - game.scores[seat]


@given(EIGHT_BYTES, EIGHT_BYTES)
def test_words_compare_byte_by_byte(first, second):
    greater = words.greater(eight(*first), eight(*second))
    assert greater == eight(*map(max, first, second))


@pytest.mark.parametrize("players", [2, 4])
def test_a_plan_of_one_turn_is_the_best_purchase(players):
    found = set()
    for game in turns(players):
        if not ending.visitors(game._referee.state, game._referee.state.player()):
            buys = [move for move in game.legal_moves() if move.startswith("buy")]
            found.add(best := max((points_from(game, buy) for buy in buys), default=0))
            assert studied(game).spans[1].most == best
    assert max(found) >= 4


def test_a_plan_counts_on_the_bonus_of_its_first_card():
    # Card 17 is a green for 3 red, and card 58 brings 3 points for 6 green.
    player = {"cards": bonuses(green=2), "tokens": {"red": 3, "green": 3}}
    in_market = studied(table(player, market=[[17], [58], []]))
    assert [in_market.spans[1].most, in_market.spans[2].most, in_market.spans[2].safe] == [0, 3, 0]
    in_hand = studied(table(player | {"reserved": [58]}, market=[[17], [], []]))
    assert in_hand.spans[2].safe == 3


@pytest.mark.parametrize(("strict_limit", "turns"), [(False, 2), (True, 4)])
def test_under_a_strict_limit_a_full_hand_must_make_room(strict_limit, turns):
    # Card 17 costs 3 red.
    player = {"tokens": {"red": 2, "white": 4, "blue": 4}}
    game = table(player, market=[[17], [], []], options={"strict_limit": strict_limit})
    assert studied(game).offers[0].time == pytest.approx(TURN * turns, abs=1)


def test_the_nearest_city_passes_for_a_noble_that_the_win_needs():
    # City 5 asks for 13 points, 4 white and 3 red.
    player = {"cards": bonuses(white=3, red=3)}
    game = table(player, cities=[5, 7, 13], nobles=[], options={"expansions": ["cities"]})
    planner = studied(game)
    assert (planner.to_go, planner.cards_to_noble) == (13 + 3 - game.scores[0], 1)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    "options", [{"target": 21, "extra_nobles": True}, {"expansions": EXPANSIONS}]
)
def test_the_features_are_small_and_blind_to_hidden_cards(players, options):
    secrets = 0
    for game in turns(players, "random", **options):
        state = game._referee.state
        guess = state.clone()
        secrets += guess.hide_from(state.seat)
        guess.fill_unknowns(Rng(secrets))
        assert np.array_equal(row(guess), row(state))
        assert row(state).max() < 64
    assert secrets
