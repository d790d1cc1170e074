from collections import Counter

import pytest

import regalia
from regalia.analysis import draft, practice, puzzles, shipped
from regalia.citadels.study.puzzles import is_fair
from tests.analysis.test_analysis import blunder
from tests.citadels.tables import Table, seat
from tests.support.games import play
from tests.support.offers import STUDIED


def forced_wins(name):
    return [puzzle for puzzle in shipped.puzzles(name).values() if puzzle["theme"] == "forced-win"]


@pytest.mark.parametrize(
    ("name", "least"), [("splendor", 100), ("splendor-duel", 60), ("citadels", 60)]
)
def test_the_shipped_puzzles_are_many_graded_and_proved(name, least):
    listed = forced_wins(name)
    grades = Counter(own["grade"] for own in listed)
    assert len(listed) >= least
    assert min(grades[grade] for grade in ("easy", "medium", "hard")) >= 5
    for puzzle in listed:
        assert (
            puzzles.only_solution(regalia.from_position(puzzle["position"])) == puzzle["solution"]
        )


def test_a_citadels_puzzle_is_won_the_same_way_in_any_world_that_the_solver_cannot_rule_out():
    for puzzle in forced_wins("citadels"):
        game = regalia.from_position(puzzle["position"])
        solver = game.to_move
        worlds = [game.sample(solver, seed) for seed in range(3)]
        assert is_fair(game, puzzle["solution"])
        assert all(is_fair(own, puzzle["solution"]) for own in worlds)


@pytest.mark.parametrize("name", STUDIED)
def test_the_goal_follows_the_solver_and_any_other_move_is_refuted(name):
    puzzle = next(iter(shipped.puzzles(name).values()))
    first = puzzles.attempt(puzzle, [])
    solver = first["view"]["seat"]
    assert first["next_move"] == puzzle["solution"]
    for move in sorted(set(first["legal_moves"]) - {puzzle["solution"]})[::3]:
        failed = puzzles.attempt(puzzle, [move])
        line = [own["move"] for own in failed["refutation"]["line"]]
        end = play(regalia.from_position(puzzle["position"], chance="manual"), move, *line)
        assert (failed["status"], end.scores) == ("failed", failed["refutation"]["scores"])
        assert end.winners != [solver]
    moves, goals = [], []
    while (state := puzzles.attempt(puzzle, moves))["status"] == "playing":
        moves.append(state["next_move"])
        goals.append(state["turns_left"])
    assert state["status"] == "solved"
    assert (goals[0], goals[-1]) == ((None, None) if name == "citadels" else (2, 1))


def test_practice_takes_the_better_move_and_not_the_old_one():
    (mistake,) = regalia.review(game := blunder())["moves"]
    game.undo()
    tries = [[], ["buy 8"], [mistake["move"]], ["reserve deck 1"]]
    statuses = [practice.retry(game, mistake, moves)["status"] for moves in tries]
    assert statuses == ["playing", "right", "wrong", "wrong"]


def test_a_move_that_only_puts_the_question_off_is_no_answer():
    game = Table(seat("assassin", 3, "docks")).game
    mistake = {"frame": 1, "move": "kill thief", "best": "kill king", "loss": 0.2}
    assert practice.retry(game, mistake, ["gather coins"])["status"] == "playing"
    assert practice.retry(game, mistake, ["gather coins", "kill king"])["status"] == "right"


@pytest.mark.parametrize("players", [2, 5])
def test_a_draft_exercise_has_a_mixed_choice_and_a_guess_that_fits_the_view(players):
    exercise = draft.exercise(players, "classic", "first-game", 1)
    view, choices = exercise["view"], exercise["choices"]
    assert sorted(own["move"] for own in choices) == sorted(exercise["legal_moves"])
    assert sum(own["share"] for own in choices) == pytest.approx(1, abs=0.01)
    for choice in choices:
        assert choice["guess"][view["seat"]][choice["move"].split()[1]] == 1
        for guess in choice["guess"]:
            assert sum(guess.values()) == pytest.approx(2 if players < 4 else 1, abs=0.01)
            assert not set(guess) & set(view["face_up"])
