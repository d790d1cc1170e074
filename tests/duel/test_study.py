"""Duel's own reasons, its lesson, and how its puzzles count turns."""

import pytest

import regalia
from bench.reasons import counted_again
from regalia.analysis import lessons, puzzles, reasons, shipped
from regalia.analysis.refutation import turns_left
from regalia.duel.study.puzzles import is_fair
from regalia.duel.study.reasons import explain
from tests.analysis.test_reasons import searched
from tests.duel.tables import board, buying, table
from tests.support.games import play

FULL_HAND = {"white": 1, "blue": 4, "green": 3, "black": 2}
# Eight crowns and their two royals. Joker 51 has two more, for 6 green and a pearl.
CROWNED = {"cards": [59, 57, 55, 14, 4], "royals": [1, 3]}
# Nine points in red. Card 20 has one more, for 2 white and 3 blue.
RED = {"cards": [45, 61, 62]}
# The code and details; the mover, the rival and the rest of the table; the worse and better lines.
CASES = [
    ("gives-privilege", {}, {}, {}, {}, "take a1 b1 c1", "take b1 c1 d1"),
    ("spends-privilege", {}, {"privileges": 1}, {}, {}, "privilege a1, take d2", "take d2"),
    (
        "privilege-pays",
        {"card": 19},
        {},
        {"tokens": {"black": 2}},
        {"offer": [19], "board": board("wwwbg", "r..k.", "...r.")},
        "take a1 b1 c1, privilege d2, buy 19",
        "take b1 c1 d1, take d3",
    ),
    ("leaves-pearl", {}, {}, {}, {}, "take a1, take c2 d2 e2", "take b2 c2, take a1"),
    ("breaks-line", {"line": "c2 d2 e2"}, {}, {}, {}, "take a1, take c2 d2 e2", "take d2"),
    (
        "last-gold",
        {},
        {},
        {},
        {"board": board("wwwbg", "*....")},
        "take a1, gold a2",
        "gold a2, reserve 67",
    ),
    (
        "holds-up",
        {"gem": "pearl", "card": 30},
        {},
        {"tokens": {"red": 4}},
        {"board": board("wwwbg", "p....", "ggkkb")},
        "take e1, take a2, take a1, buy 30",
        "take a2, take a1",
    ),
    (
        "steal-holds-up",
        {"gem": "pearl", "card": 30},
        {"tokens": {"blue": 4, "red": 1, "gold": 2}},
        {"tokens": {"red": 3, "gold": 1, "pearl": 1, "white": 1}, "reserved": [30, 66, 67]},
        {"offer": [31], "board": board("wwwkg", "ggk..", "....k")},
        "buy 31, steal white, buy 30",
        "buy 31, steal pearl, take e3, take a1, take b1",
    ),
    ("refills-pearl", {}, {}, {}, {"board": board("wwwbg")}, "replenish, take a1", "take d1 e1"),
    ("forces-refill", {}, {}, {}, {"board": board("wbg..")}, "take a1, take b1", "take a1 b1 c1"),
    (
        "hands-back",
        {"count": 2},
        {"tokens": FULL_HAND},
        {},
        {"board": board("wwrrr", "pk...")},
        "take b1 c1",
        "take b2",
    ),
    (
        "wins-by-crowns",
        {},
        CROWNED | {"tokens": {"green": 4, "pearl": 1}},
        {"tokens": {"gold": 1}},
        {"offer": [51], "board": board("wwwbk", "*r...")},
        "take a1, gold a2, reserve 51",
        "buy 51",
    ),
    (
        "rival-wins-by-colour",
        {"gem": "red"},
        {},
        RED | {"tokens": {"white": 2, "blue": 3}},
        {"offer": [20], "board": board("wwkkg", "*r...")},
        "take e1, buy 20",
        "gold a2, reserve 20",
    ),
    (
        "this-turn",
        {"card": 19},
        {"tokens": {"black": 2}, "privileges": 1},
        {},
        {"offer": [19], "board": board("wwwbk", "rggrr")},
        "take a1",
        "privilege e1, buy 19",
    ),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_an_idea_of_duel_is_found_and_counted_as_an_independent_check_does(case):
    code, details, mover, rival, keys, worse, better = case
    comparison = reasons.Comparison(*searched(table(mover, rival, **keys), worse, better))
    comparison.play()
    finding = next(
        finding
        for finding in comparison.findings()
        if finding.fact.code == code and details.items() <= finding.fact.details.items()
    )
    assert counted_again(comparison.reason(finding), comparison, range(32)) == finding.counts


def test_a_rival_with_all_three_privileges_is_not_said_to_be_given_one():
    lines = searched(table({}, {"privileges": 3}), "take a1 b1 c1", "take b1 c1 d1")
    found = {finding.fact.code for finding in reasons.compare(*lines).findings()}
    assert not found & {"gives-privilege", "privilege-pays"}


@pytest.mark.parametrize(
    ("card", "mover", "rival", "text"),
    [
        (20, RED, {}, "It wins the game."),
        (4, {"cards": [9, 14]}, {}, "It brings a royal."),
        (4, {"cards": [9]}, {}, "It raises the crowns to 2."),
        (3, {}, {}, "It brings an extra turn."),
        (31, {}, {"tokens": {"green": 1}}, "It steals a token from the rival."),
        (31, {}, {"tokens": {"gold": 1}}, "It raises the score to 1."),
        (33, {"privileges": 3}, {}, "It raises the score to 2."),
    ],
)
def test_a_purchase_is_explained_by_what_it_really_brings(card, mover, rival, text):
    assert explain(buying(card, mover, rival), f"buy {card}")["text"] == text


def test_a_royal_or_a_colour_that_wins_is_explained_by_the_win():
    seventeen = {"cards": [55, 57, 9, 54, 60], "royals": [1]}
    eighteen = seventeen | {"cards": [*seventeen["cards"], 25]}
    texts = [
        explain(play(buying(4, mover), "buy 4"), "royal 2")["text"]
        for mover in (seventeen, eighteen)
    ]
    assert texts == ["It brings an extra turn.", "It wins the game."]
    joker = play(buying(27, {"cards": [*RED["cards"], 1]}), "buy 27")
    assert explain(joker, "copy red")["text"] == "It wins the game."
    assert explain(joker, "copy white")["text"] != "It wins the game."


def test_an_extra_turn_uses_up_none_of_a_puzzles_turns():
    game = table({"tokens": {"blue": 2, "green": 2, "pearl": 1}}, offer=[3], board=board("wwwbk"))
    left = [turns_left(play(game, move)) for move in ("buy 3", "take a1", "take b1", "take c1")]
    assert left == [2, 1, 1, 0]


def test_a_puzzle_is_unfair_if_the_prover_misses_a_win_by_a_token_from_the_bag():
    mover = {
        "cards": [*RED["cards"], 7],
        "tokens": {"white": 2, "blue": 1},
        "reserved": [20, 66, 67],
    }
    game = table(mover, board=board("ggkk.", "rr..."))
    assert puzzles.winning_move(game, 2) is None
    assert not is_fair(game)


def test_the_shipped_puzzles_call_no_winning_move_wrong():
    for puzzle in list(shipped.puzzles("splendor-duel").values())[::10]:
        assert is_fair(regalia.from_position(puzzle["position"]))


def test_the_shipped_puzzles_can_be_played_to_their_wins():
    for puzzle in list(shipped.puzzles("splendor-duel").values())[::10]:
        moves = []
        while (state := puzzles.attempt(puzzle, moves))["status"] == "playing":
            moves.append(state["next_move"])
        assert state["status"] == "solved"


def test_the_lesson_has_each_kind_of_move_and_ends_in_a_win_by_one_colour():
    frames = lessons.frames("splendor-duel")
    verbs = {frame["move"].split()[0] for frame in frames if frame["move"]}
    assert verbs == {"take", "privilege", "buy", "royal", "gold", "reserve", "replenish", "return"}
    assert frames[-1]["view"]["result"] == {"winners": [0], "scores": [12, 11], "reason": "colour"}
