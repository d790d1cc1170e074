"""A review's second look at a move, its verdicts in a decided game, and its summary."""

import subprocess
import sys
from random import Random
from typing import get_args

import pytest

import regalia
from regalia.analysis import judgement, playing_out, review, sequels
from regalia.analysis.summary import summaries, summary
from regalia.parts import reasons
from tests.analysis.test_analysis import blunder, played
from tests.splendor.tables import table
from tests.support.games import play

MARKET = [[8, 2, 3, 4], [41, 42, 43, 44], [71, 72, 73, 74]]


def noisy(means, asked):
    def outcomes(tries):
        asked.extend(tries)
        return [means[move] + Random(f"{move} {number}").gauss(0, 0.2) for move, number in tries]

    return outcomes


def test_the_best_alternative_is_measured_on_games_that_did_not_choose_it():
    asked = []
    outcomes = noisy({0: 0.3, 1: 0.35, 2: 0.6, 3: 0.2}, asked)
    gap = playing_out._measure(outcomes, 0, dict.fromkeys([1, 2, 3], 0.0), 0.1)
    assert (gap.better, gap.size) == (2, pytest.approx(0.3, abs=0.08))
    screened, measured = ({number for of, number in asked if of == move} for move in (1, 0))
    assert screened.isdisjoint(measured)


def test_a_close_call_gets_more_games_than_a_clear_one():
    def games(gap):
        asked = []
        playing_out._measure(noisy({0: 0.3, 1: 0.3 + gap}, asked), 0, {1: 0.0}, 0.1)
        return len(asked)

    assert games(0.1) > 2 * max(games(0.4), games(-0.2))


def test_refining_a_quick_review_gives_the_full_one_and_changes_only_provisional_entries():
    game = played("splendor", 2)
    quick, full = (regalia.review(game, quick=is_quick)["moves"] for is_quick in (True, False))
    assert quick != full
    assert full == [
        review.refined(game, entry["frame"], None) if "is_provisional" in entry else entry
        for entry in quick
    ]
    assert not [entry for entry in full if "is_provisional" in entry]


def lost_game():
    """Seat 0 has reached the target, and seat 1 has a last turn in which it could score 4."""
    winner = {"cards": [78, 82, 86, 8]}
    loser = {"reserved": [80], "tokens": {"blue": 4}, "cards": [9, 10, 11]}
    return table(winner, loser, to_move=1)


def test_a_lost_game_is_judged_by_points():
    game = lost_game()
    verdict = judgement.judge(game, "reserve deck 1")
    assert (verdict.loss, verdict.best, verdict.critique) == (0, "buy 80", None)
    assert (verdict.setback["unit"], verdict.setback["amount"]) == ("points", 4)
    assert judgement.judge(game, "buy 80").setback is None
    assert judgement.judge(game, "reserve deck 1", is_quick=True).is_provisional


def won_race():
    """Seat 0 is far ahead, and can win at once by buying card 8."""
    return table({"cards": [78, 82, 80], "reserved": [8], "tokens": {"green": 4}}, {})


def test_a_won_race_is_judged_by_turns():
    game = won_race()
    verdict = judgement.judge(game, "take white blue red")
    assert (verdict.loss, verdict.best) == (0, "buy 8")
    assert (verdict.setback["unit"], verdict.setback["amount"]) == ("turns", 1)
    assert judgement.judge(game, "buy 8").setback is None


def course(*steps):
    """A review of two seats, from each frame's mover, loss, kind, and seat 0's luck and chance."""
    entries = [{"frame": 0, "chances": [0.5, 0.5], "luck": [0, 0]}]
    for frame, (seat, loss, kind, luck, chance) in enumerate(steps, 1):
        entry = {"frame": frame, "seat": seat, "loss": loss, "luck": [luck, -luck]}
        critique = {"critique": {"why": {}, "kind": kind}} if kind else {}
        entries.append(entry | critique | {"chances": [chance, 1 - chance]})
    return entries


def test_a_game_turns_at_the_largest_swing_that_was_not_undone():
    entries = course(
        (0, 0.4, "tokens", 0, 0.1),
        (1, 0.6, "tempo", 0, 0.7),
        (0, 0.25, "defence", 0, 0.45),
        (1, 0, None, -0.2, 0.25),
        (0, 0.2, "defence", -0.05, 0),
    )
    assert summary(entries, 0)["text"] == [
        "The game turned at move 3, where your move cost you 25%.",
        "Luck was against you: in all, the deals cost you 25%, but your own moves lost more.",
        "Practise watching what a rival threatens: see moves 3, 5.",
    ]
    assert summary(entries, 1)["text"] == [
        "The game turned at move 3, where seat 0's move gave you 25%.",
        "Luck was with you: in all, the deals gave you 25%, but your own moves lost more.",
        "Practise scoring without losing a turn: see move 2.",
    ]
    assert [own["seat"] for own in summaries(entries, 1)] == [1]


def test_a_deal_can_turn_a_game_and_a_quiet_game_has_no_turning_point():
    lucky = summary(course((0, 0, None, 0.3, 0.8), (1, 0.01, None, 0, 0.81)), 0)
    assert (lucky["turning_point"]["cause"], lucky["focus"]) == ("deal", None)
    assert lucky["text"][1].endswith("gave you 30%, more than your own moves lost.")
    quiet = summary(course((0, 0.02, None, 0.01, 0.49)), 0)
    assert (quiet["turning_point"], quiet["fortune"]) == (None, "even")


def test_a_game_that_stops_while_it_is_even_has_not_turned():
    even = course((0, 0.12, "tokens", 0, 0.38), (1, 0.14, "tempo", 0, 0.52))
    assert [summary(even, seat)["turning_point"] for seat in (0, 1)] == [None, None]


def test_every_theme_and_kind_can_be_named_as_the_thing_to_practise():
    for topic in get_args(reasons.MistakeKind) + get_args(reasons.Theme):
        assert summary(course((0, 0.1, topic, 0, 0.4)), 0)["text"][2].startswith("Practise ")


def test_the_public_review_sums_up_each_seat_that_moved():
    (told,) = regalia.review(blunder())["summaries"]
    assert (told["seat"], told["turning_point"]["frame"]) == (1, 1)
    assert told["focus"] == {"topic": "finishing", "frames": [1]}


def test_a_line_has_a_step_for_each_decision_and_ends_before_an_impossible_move():
    start = table({"tokens": {"green": 4}}, market=MARKET).copy(chance="manual")
    moves = ["buy 8", "deal 9", "reserve deck 1", "deal 10", "buy 74", "take red red"]
    steps = sequels.steps(start, moves, 0)
    assert [(step["seat"], step["move"]) for step in steps] == [
        (None, None),
        (0, "buy 8"),
        (1, "reserve deck 1"),
    ]
    end = play(start.copy(), *moves[:4])
    assert steps[-1]["view"] == end.view(0)
    assert [event for step in steps for event in step["events"]] == end.events(0)


def test_the_command_sums_a_game_up_and_plays_moves_out_unless_it_is_quick(tmp_path):
    (record := tmp_path / "lost.txt").write_text(play(lost_game(), "reserve deck 1").record())
    command = [sys.executable, "-m", "regalia", "analyse", str(record)]
    full, quick = (
        " ".join(subprocess.check_output(command + flags, text=True).split())
        for flags in ([], ["--quick"])
    )
    assert "reserve deck 1 lost about 4 points. Better was buy 80." in full
    assert "No one moment turned the game." in quick
    assert "Better was" not in quick
