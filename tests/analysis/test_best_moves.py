"""Best-move puzzles: what is shipped, what is said of it, and how a margin is confirmed."""

import re
from collections import Counter
from pathlib import Path

import pytest

import regalia
from regalia.analysis import margins, prospecting, puzzles, shipped
from regalia.analysis.puzzle_ratings import fitted_rating
from regalia.core.errors import IllegalMove

GAMES = ["splendor", "citadels"]
_MESSAGES = Path(__file__).parents[2] / "web/locales/en"


def best_moves(name):
    return [puzzle for puzzle in shipped.puzzles(name).values() if "explanation" in puzzle]


@pytest.mark.parametrize("name", GAMES)
def test_each_puzzle_has_a_chance_for_every_move_and_one_far_ahead(name):
    listed = best_moves(name)
    assert len(listed) >= 300
    assert len(shipped.puzzles(name)) == shipped.puzzle_count(name)
    assert min(Counter(puzzle["theme"] for puzzle in listed).values()) >= 5
    for puzzle in listed:
        chances = puzzle["explanation"]["chances"]
        best, *others = chances.values()
        assert sorted(chances) == sorted(regalia.from_position(puzzle["position"]).legal_moves())
        assert next(iter(chances)) == puzzle["solution"]
        assert best - max(others) >= margins.MARGIN
        assert others == sorted(others, reverse=True)


def test_citadels_has_many_puzzles_from_turns_in_the_middle_of_the_game():
    turns = [puzzle for puzzle in best_moves("citadels") if puzzle["theme"] == "turn"]
    assert len(turns) >= 100
    for puzzle in turns:
        view = regalia.from_position(puzzle["position"]).view(None)
        assert view["called"]
        assert max(player["size"] for player in view["players"]) < view["size_to_complete"]


@pytest.mark.parametrize("name", GAMES)
def test_the_pages_have_words_for_every_theme_and_reason(name):
    texts = "".join(file.read_text(encoding="utf-8") for file in _MESSAGES.glob("*.ftl"))
    told = [
        puzzle["explanation"][key] for puzzle in best_moves(name) for key in ("reason", "objection")
    ]
    wanted = {f"{'claim' if 'held' in why else 'why'}-{why['code']}" for why in told if why}
    wanted |= {f"theme-{puzzle['theme']}-about" for puzzle in shipped.puzzles(name).values()}
    assert wanted - set(re.findall(r"^([\w-]+) =", texts, re.MULTILINE)) == set()


@pytest.mark.parametrize("name", GAMES)
def test_only_the_first_move_is_judged_and_an_illegal_one_is_refused(name):
    puzzle = best_moves(name)[0]
    solution, other, *_ = puzzle["explanation"]["chances"]
    tries = [puzzles.attempt(puzzle, moves) for moves in ([], [other, solution], [solution])]
    assert [tried["status"] for tried in tries] == ["playing", "failed", "solved"]
    assert [bool(tried["legal_moves"]) for tried in tries] == [True, False, False]
    assert tries[0]["view"] == tries[2]["view"]
    with pytest.raises(IllegalMove):
        puzzles.attempt(puzzle, ["pass" if name == "splendor" else "end"])


@pytest.mark.parametrize("name", GAMES)
def test_games_that_are_played_out_depend_on_no_secret(name):
    games = (regalia.from_position(puzzle["position"]) for puzzle in best_moves(name))
    game = next(g for g in games if g.sample(g.to_move, 1).position_hash() != g.position_hash())
    moves = game.legal_numbers()[:2]
    trials = [margins.Trial(world, 7, {}) for world in (game, game.sample(game.to_move, 1))]
    for trial in trials:
        trial.play(moves, 24)
    assert trials[0].shares == trials[1].shares


@pytest.mark.parametrize("name", GAMES)
def test_a_wide_margin_is_confirmed_for_the_solution_and_for_no_other_move(name):
    def margin(puzzle):
        best, next_best, *_ = puzzle["explanation"]["chances"].values()
        return best - next_best

    puzzle = max(best_moves(name), key=margin)
    game = regalia.from_position(puzzle["position"])
    best, other, *_ = map(game.move_number, puzzle["explanation"]["chances"])
    assert margins.confirm(game, best, [other], seed=5)
    assert not margins.confirm(game, other, [best], seed=5)


@pytest.mark.thorough
@pytest.mark.parametrize("name", GAMES)
def test_the_miner_finds_a_shipped_puzzle_again(name):
    for puzzle in best_moves(name)[-5:]:
        found = prospecting.prospect((name, puzzle["id"] - prospecting.FIRST_ID))
        if found and found["position"] == puzzle["position"]:
            assert found["solution"] == puzzle["solution"]
            return
    pytest.fail("none of five puzzles was found again")


def test_a_puzzle_is_rated_where_half_of_the_tries_find_it():
    ratings = [1000, 1200, 1400, 1600, 1800] * 3
    fitted = [fitted_rating(ratings, found) for found in range(16)]
    assert fitted == sorted(set(fitted), reverse=True)
    assert fitted[7] + fitted[8] == 2 * 1400
