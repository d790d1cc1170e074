"""Duel's prover. Cards 45, 61 and 62 make 9 points in red, so one more red point wins."""

import math

import pytest

import regalia
from regalia.bots.games import toolkit_for
from regalia.core.game import true_state
from regalia.core.knowledge import belief_of_mover
from regalia.duel.bots.prover import Prover
from regalia.search.evaluator import NO_MOVE, as_int_list
from tests.duel.tables import board, table

TOOLKIT = toolkit_for("splendor-duel")
NINE_RED = {"cards": [45, 61, 62]}
# With this hand a player can reserve no more, and buy nothing.
HELPLESS = {"reserved": [55, 57, 59]}


def proves(game, move, turns):
    return TOOLKIT.proves_win(belief_of_mover(game).known, game.move_number(move), turns)


def nine_red(rival=None, offer=(20,), mover=None, **keys):
    """Card 20 is red, has a point, and costs 2 white and 3 blue."""
    return table(NINE_RED | (mover or {}), rival, offer, **{"board": board("wb.r*")} | keys)


def test_a_purchase_that_wins_is_proved_and_no_other_action_is():
    game = nine_red(mover={"tokens": {"white": 2, "blue": 3}})
    winning = {move for move in game.legal_moves() if proves(game, move, 1)}
    assert winning == {"buy 20", "replenish"}
    for name in ("level-1", "easy", "master"):
        assert regalia.bot(name, 1).choose(game) == "buy 20"


def test_privileges_fetch_what_the_winning_card_lacks():
    game = nine_red(mover={"tokens": {"white": 1, "blue": 2}, "privileges": 2})
    assert proves(game, "privilege a1", 1)
    assert proves(game, "privilege b1", 1)
    assert proves(game, "privilege d1", 1) is False
    assert proves(game, "replenish", 1) is False


def test_an_extra_turn_is_part_of_the_turn_that_earned_it():
    # Card 6 is blue and brings an extra turn, for 2 green, 2 red and a pearl.
    tokens = {"white": 2, "blue": 2, "green": 2, "pearl": 1}
    game = nine_red(mover={"tokens": tokens}, offer=(20, 6), board=board("kk..."))
    assert proves(game, "buy 6", 1)


@pytest.mark.parametrize(
    ("rival", "is_forced"),
    [
        (HELPLESS, True),
        # The rival reserves the card,
        ({}, False),
        # or buys it,
        (HELPLESS | {"tokens": {"gold": 1, "white": 1}, "cards": [7, 8, 9]}, False),
        # or steals a gem with card 35.
        ({"reserved": [55, 57, 35], "tokens": {"green": 4, "black": 3}}, False),
    ],
)
def test_a_win_in_two_turns_must_survive_every_defence(rival, is_forced):
    mover = {"tokens": {"white": 2, "blue": 2}}
    game = nine_red(rival, mover=mover, board=board("b...*"))
    assert proves(game, "take a1", 1) is False
    assert proves(game, "take a1", 2) is is_forced


def test_a_hidden_card_may_be_the_one_that_steals():
    rival = {"reserved": [55, 57, 40], "tokens": {"green": 4, "black": 3}}
    mover = {"tokens": {"white": 2, "blue": 2}}
    for blind, is_forced in (([], True), ([40], False)):
        game = nine_red(rival | {"blind": blind}, (20, 32, 33, 34, 36), mover, board=board("b...."))
        assert proves(game, "take a1", 2) is is_forced


def test_no_win_is_found_in_what_the_movers_own_unknown_card_might_be():
    mover = {"tokens": {"white": 2, "blue": 3}, "reserved": ["?1"], "blind": ["?1"]}
    game = nine_red(mover=mover, offer=(), chance="manual")
    assert "buy 20" in game.legal_moves()
    legal = as_int_list(game.legal_numbers())
    assert TOOLKIT.winning_move(true_state(game), legal, 1, math.inf) == NO_MOVE
    assert TOOLKIT.proves_win(true_state(game), game.move_number("buy 20"), 1) is False


def test_a_proof_that_runs_out_of_positions_says_so():
    game = nine_red(HELPLESS, mover={"tokens": {"white": 2, "blue": 2}})
    prover = Prover(true_state(game), 3, math.inf)
    assert not prover.wins_by(game.move_number("take b1"), 2)
    assert prover.gave_up


def test_a_proved_win_is_won_against_any_play_and_any_deal():
    proofs = 0
    for seed in range(12):
        game, script = regalia.new("splendor-duel", seed=seed), regalia.bot("greedy", seed)
        while not game.is_over and _proved_move(game) == NO_MOVE:
            game.play(script.choose(game))
        if game.is_over:
            continue
        hero = game.to_move
        proofs += not proves(game, game.move_text(_proved_move(game)), 1)
        assert TOOLKIT.sure_winner(belief_of_mover(game).known) in (hero, None)
        for attempt in range(8):
            twin = regalia.from_position(game.position(), seed=attempt)
            rival, replies = regalia.bot("random" if attempt else "greedy", attempt), 0
            while not twin.is_over:
                is_hero = twin.to_move == hero
                twin.play(twin.move_text(_proved_move(twin)) if is_hero else rival.choose(twin))
                replies += not is_hero and twin.to_move == hero
            assert list(twin.winners) == [hero]
            assert replies <= 1
    assert proofs >= 3


def _proved_move(game):
    legal = as_int_list(game.legal_numbers())
    return TOOLKIT.winning_move(belief_of_mover(game).known, legal, 2, math.inf)
