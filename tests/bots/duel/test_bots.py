"""How Duel's bots play, and what the search makes of its rules."""

import pytest

import regalia
from regalia.bots.games import toolkit_for
from regalia.core.game import true_state
from regalia.core.knowledge import belief_of_mover
from regalia.core.rng import Rng
from regalia.core.state import CHANCE
from regalia.duel.rules import turn
from regalia.search.evaluator import Leaf, as_int_list
from regalia.search.root_moves import child_for
from regalia.search.root_policies import Puct
from regalia.search.tree import NO_NODE, Tree
from regalia.search.tree_search import TreeSearch, run
from tests.duel.tables import board, buying, table

TOOLKIT = toolkit_for("splendor-duel")


def wins(first, second, games, **options):
    won = 0
    for number in range(games):
        game, seat = regalia.new("splendor-duel", seed=number // 2, **options), number % 2
        bots = {seat: regalia.bot(first, number), 1 - seat: regalia.bot(second, number)}
        while not game.is_over:
            game.play(bots[game.to_move].choose(game))
        won += list(game.winners) == [seat]
    return won


@pytest.mark.parametrize("options", [{}, {"late_refill": True, "hoarding_loses": True}])
def test_the_script_beats_random_play_and_the_network_beats_the_script(options):
    assert wins("greedy", "random", 10, **options) >= 9
    assert wins("expert", "greedy", 10, **options) >= 8


def test_a_win_by_colour_with_fewer_points_has_the_better_margin():
    game = buying(20, {"cards": [45, 61, 62]}, {"cards": [67, 54, 30]})
    game.play("buy 20")
    assert game.scores[0] < game.scores[1]
    leaf = Leaf(true_state(game))
    leaf.value_as_finished(1.0)
    assert leaf.values[0] > 0.5 > leaf.values[1]


def test_a_replenish_is_one_node_whose_draws_grow_with_its_visits():
    game = table(board=board("w...."))
    evaluator = TOOLKIT.evaluator(true_state(game), None)
    tree = Tree(belief_of_mover(game), as_int_list(game.legal_numbers()), evaluator, Rng(1))
    search = TreeSearch(tree, Puct(0))
    run([search])
    node = child_for(tree, game.move_number("replenish"))
    search.policy = Puct(300, through=node)
    run([search])
    draws, draw = [], tree.first_child[node]
    while draw != NO_NODE:
        draws.append(draw)
        draw = tree.next_sibling[draw]
    assert 8 <= len(draws) <= 11
    # The player's own choice comes right after each, with no node for a single token.
    assert all(game.move_text(tree.move[tree.first_child[d]])[:4] != "deal" for d in draws[1:])


@pytest.mark.parametrize("late_refill", [False, True])
@pytest.mark.parametrize(
    "moves", [["replenish"], ["gold b3", "reserve 67"], ["gold b3", "reserve deck 1"]]
)
def test_a_deal_can_be_skipped_with_nothing_dealt(moves, late_refill):
    game = table(chance="manual", options={"late_refill": late_refill})
    for move in moves:
        game.play(move)
    state = true_state(game)
    unseen, bag = state.unseen_counts(), state.bag
    assert state.actor() == CHANCE
    assert turn.skip_deal(state)
    assert state.actor() == (0 if moves == ["replenish"] else 1)
    assert (state.unseen_counts(), state.bag, state.stocked_decks) == (unseen, bag, 0b111)


def test_of_two_equal_lines_a_bot_takes_the_one_that_spoils_the_rivals():
    game = table(
        {"reserved": [55, 57, 59]}, board=board("p....", ".....", "..k..", "..p..", "..g..")
    )
    legal = [game.move_number(move) for move in ("take a1", "take c4")]
    for evaluator in (TOOLKIT.script(true_state(game)), TOOLKIT.evaluator(true_state(game), None)):
        leaf = Leaf(true_state(game))
        leaf.moves = as_int_list(legal)
        leaf.fit_logits()
        evaluator.evaluate([leaf])
        assert leaf.logits[1] > leaf.logits[0]


def test_the_script_reserves_the_card_with_which_the_rival_would_win():
    rival = {"cards": [45, 61, 62], "tokens": {"white": 2, "blue": 3}}
    game, bot = table({}, rival, [20], board=board("ggg.*")), regalia.bot("greedy", 1)
    game.play(bot.choose(game))
    assert bot.choose(game) == "reserve 20"


@pytest.mark.parametrize(
    ("style", "liked"),
    [("courtier", {"buy 4"}), ("builder", {"buy 4", "buy 20"}), ("hoarder", {"gold a1"})],
)
def test_each_style_likes_its_own_moves(style, liked):
    game = table({"tokens": {"white": 2, "blue": 3}}, offer=[4, 20], board=board("*...."))
    legal = game.legal_numbers()
    likings = zip(legal, TOOLKIT.likings(true_state(game), legal, style), strict=True)
    assert {game.move_text(move) for move, liking in likings if liking == 1} == liked


def test_a_level_that_overlooks_cards_names_none_of_them():
    game = table()
    game.play("gold b3")
    belief, seen = TOOLKIT.overlook(belief_of_mover(game), game.legal_numbers(), 0.6, Rng(1))
    noticed = {f"reserve {card}" for card in belief.known.pyramid if card}
    assert 0 < len(noticed) < 12
    assert {game.move_text(move) for move in seen if "deck" not in game.move_text(move)} == noticed
