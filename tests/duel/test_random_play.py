"""The fast paths agree with the rules said plainly."""

from collections import Counter
from itertools import islice, product

import pytest

from regalia.core.game import true_state
from regalia.core.rng import Rng
from tests.duel.soak import soak
from tests.duel.tables import CARDS
from tests.support.games import start, walk


def plain_actions(view):
    """The moves at the start of a turn, worked out from a view with no bit sets."""
    player = view["players"][view["to_move"]]
    cells = {(x, y): view["board"][y][x] for x, y in product(range(5), repeat=2)}
    names = {(x, y): f"{'abcde'[x]}{y + 1}" for x, y in cells}
    takable = {cell for cell, letter in cells.items() if letter not in ".*"}
    actions = set()
    for (x, y), (dx, dy), length in product(takable, [(0, 1), (1, -1), (1, 0), (1, 1)], (1, 2, 3)):
        line = [(x + dx * step, y + dy * step) for step in range(length)]
        if set(line) <= takable:
            actions.add("take " + " ".join(names[cell] for cell in line))
    if len(player["reserved"]) < 3:
        actions |= {f"gold {names[cell]}" for cell, letter in cells.items() if letter == "*"}
    means = Counter(player["tokens"]) + Counter(player["bonuses"])
    offered = [card for row in view["pyramid"] for card in row if card]
    for card in offered + [entry["card"] for entry in player["reserved"]]:
        may_copy = CARDS[card]["bonus"] != "joker" or any(player["bonuses"].values())
        if may_copy and (Counter(CARDS[card]["cost"]) - means).total() <= means["gold"]:
            actions.add(f"buy {card}")
    if any(view["bag"].values()):
        actions.add("replenish")
    if player["privileges"] and not view["replenished"]:
        actions |= {f"privilege {names[cell]}" for cell in takable}
    return actions or {"pass"}


@pytest.mark.parametrize("seed", range(8))
def test_the_legal_actions_are_those_that_the_rules_say_plainly(seed):
    for game in walk(start("splendor-duel-2", seed), seed):
        if not game.is_over and (view := game.view(game.to_move))["phase"] == "act":
            assert set(game.legal_moves()) == plain_actions(view)


def test_a_random_move_is_uniform_among_decisions_and_follows_the_odds_of_chance():
    rng = Rng(1)
    for game in islice(walk(start("splendor-duel-2", 3, chance="manual"), 3), 5, 200, 13):
        even = [(move, 1 / len(game.legal_moves())) for move in game.legal_moves()]
        odds, state = dict(game.chance_outcomes() or even), true_state(game)
        draws = 60 * len(odds)
        drawn = Counter(game.move_text(state.random_move(rng)) for _ in range(draws))
        assert set(drawn) == set(odds)
        assert all(
            abs(drawn[move] - p * draws) < 5 * (p * draws) ** 0.5 for move, p in odds.items()
        )


def test_random_games_lose_no_token_card_royal_or_privilege():
    assert soak(deals=10, games_each=25) == 1000
