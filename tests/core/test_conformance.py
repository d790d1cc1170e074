"""What every game must do, at every table size."""

import copy
import json
import math
import os
import pickle
import subprocess
import sys
from importlib import import_module
from itertools import islice
from pathlib import Path

import pytest

import regalia
from regalia import registry
from tests.support.games import SETUPS, finished, start, walk

PLAYTHROUGHS = Path(__file__).parent / "playthroughs"
pytestmark = pytest.mark.parametrize("setup", SETUPS)


def moments(setup, every=1, seeds=(1, 2), **keywords):
    """Every so many moments of random games; fewer of Citadels, whose games are far longer."""
    if SETUPS[setup][0] == "citadels":
        every, seeds = 4 * every + 1, seeds[:1]
    for seed in seeds:
        yield from islice(walk(start(setup, seed, **keywords), seed), seed % every, None, every)


def census_of(setup):
    return import_module(f"tests.{registry.folder_of(SETUPS[setup][0]).name}.census").census


def through_json(data):
    return json.loads(json.dumps(data))


def viewers(game):
    return [None, *range(game.players)]


def test_no_piece_is_lost_or_made(setup):
    census = census_of(setup)
    counts = [census(game) for game in moments(setup, seeds=[7])]
    assert all(count == counts[0] for count in counts)


def test_a_position_reads_back_the_same_at_any_moment(setup):
    for game in moments(setup, every=3, chance="manual"):
        twin = regalia.from_position(through_json(game.position()), chance="manual")
        assert twin.position() == game.position()
        assert twin.position_hash() == game.position_hash()
        assert (twin.to_move, twin.legal_numbers()) == (game.to_move, game.legal_numbers())
        assert (twin.scores, twin.winners) == (game.scores, game.winners)
        assert twin.view(0) == game.view(0)


def test_a_game_read_from_a_position_plays_on_the_same(setup):
    history = finished(setup, 5).history
    game = start(setup, 5).rewound()
    twin = game.copy()
    for step, move in enumerate(history):
        if step % 23 == 0:
            twin = regalia.from_position(twin.position(), chance="manual")
        game.play(move)
        twin.play(move)
        assert twin.position_hash() == game.position_hash()
    assert twin.position() == game.position()


def test_different_positions_hash_differently(setup):
    seen = {}
    for game in moments(setup, every=2, seeds=[3], chance="manual"):
        position = game.position()
        position.pop("memory", None)
        assert seen.setdefault(game.position_hash(), position) == position


def test_a_record_reads_back_the_same_at_any_moment(setup):
    for game in moments(setup, every=41):
        twin = regalia.from_record(game.record())
        assert (twin.record(), twin.position()) == (game.record(), game.position())
        later = regalia.from_position(game.position(), seed=1)
        *_, later = islice(walk(later, 1), 9)
        assert regalia.from_record(later.record()).position() == later.position()


def test_copies_share_the_future_and_nothing_else(setup):
    game = next(moments(setup, every=30, seeds=[29]))
    before = game.record()
    twins = [game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    twins.append(regalia.from_record(before, seed=29))
    endings = {list(walk(twin, 7))[-1].record() for twin in twins}
    assert game.record() == before
    assert endings == {list(walk(game.copy(), 7))[-1].record()}
    assert list(walk(game.copy(seed=1), 7))[-1].record() not in endings


def test_undo_restores_everything_and_the_same_deals_follow(setup):
    for game in moments(setup, every=23, seeds=[1]):
        if game.is_over:
            continue
        trial, move = game.copy(), game.legal_moves()[-1]
        trial.play(move)
        after = trial.history
        trial.undo()
        assert (trial.position(), trial.legal_moves()) == (game.position(), game.legal_moves())
        assert trial.events(0) == game.events(0)
        trial.play(move)
        assert trial.history == after


def test_every_unlisted_move_is_refused_and_changes_nothing(setup):
    for game in moments(setup, every=59, seeds=[1], chance="manual"):
        before, legal = game.position(), set(game.legal_numbers())
        assert len(legal) == len(set(game.legal_moves())) == len(game.legal_moves())
        assert legal or game.is_over
        # Of the 14,400 ways to move a stronghold, those between cards in sight are enough.
        in_sight = {str(card) for row in before.get("market", []) for card in row} | {"120"}
        for number, text in enumerate(game._texts):
            if text.startswith("move") and not set(text.split()[1:]) <= in_sight:
                continue
            if number not in legal and text != "deal ?":
                with pytest.raises(regalia.IllegalMove):
                    game.play(number)
        assert game.position() == before


def test_every_move_has_one_number_and_one_text(setup):
    game = start(setup, 1)
    for number, text in enumerate(game._texts):
        assert game.move_number(text) == game.move_number(f" {text.upper()} ") == number
        assert game.move_text(number) == text


def test_chance_outcomes_are_the_legal_moves_with_their_odds(setup):
    for game in moments(setup, seeds=[1], chance="manual"):
        outcomes = dict(game.chance_outcomes())
        if game.to_move == regalia.CHANCE:
            assert list(outcomes) == game.legal_moves()
            assert math.isclose(sum(outcomes.values()), 1)
        else:
            assert not outcomes


def test_a_sample_looks_the_same_to_its_seat_and_depends_on_nothing_else(setup):
    secrets_changed = 0
    for step, game in enumerate(moments(setup, every=5)):
        for seat in {game.to_move, viewers(game)[step % (game.players + 1)]}:
            view = game.view(seat)
            sample = game.sample(seat, seed=step)
            assert sample.view(seat) == view == through_json(view)
            assert (sample.to_move, sample.scores) == (game.to_move, game.scores)
            if seat == game.to_move:
                assert sample.legal_moves() == game.legal_moves()
            assert sample.sample(seat, seed=step).position() == sample.position()
            assert regalia.from_view(through_json(view), seed=step).position() == sample.position()
            secrets_changed += sample.position() != game.position()
    assert secrets_changed


def test_a_sample_is_a_whole_game(setup):
    census = census_of(setup)
    for step, game in enumerate(moments(setup, every=19)):
        sample = game.sample(step % game.players, seed=step)
        assert census(regalia.from_position(sample.position())) == census(game)
        assert math.isclose(sum(sample.rollouts(3, seed=step).wins), 3)


def test_rollouts_are_repeatable_and_leave_the_game_alone(setup):
    game = start(setup, 1)
    before = game.position()
    result = game.rollouts(50, seed=1)
    assert result == game.rollouts(50, seed=1) != game.rollouts(50, seed=2)
    assert math.isclose(sum(result.wins), 50)
    assert game.position() == before
    assert finished(setup, 1).rollouts(4).decisions == 0


def test_the_recorded_playthrough_is_unchanged(setup, pytestconfig):
    path, record = PLAYTHROUGHS / f"{setup}.txt", finished(setup, 2026).record()
    if pytestconfig.getoption("--rewrite"):
        path.write_text(record, encoding="utf-8")
    assert record == path.read_text(encoding="utf-8")
    assert regalia.from_record(path.read_bytes()).is_over


def signature(setup):
    game = start(setup, 3)
    rollouts = game.rollouts(1, seed=3)
    choices = [regalia.bot(name, seed=3, nodes=6).choose(game) for name in ("greedy", "master")]
    end = finished(setup, 3)
    return repr([rollouts, choices, end.record(), end.position_hash()])


def test_compiled_and_interpreted_play_the_same_games(setup, require):
    require(regalia.COMPILED, "The compiled engine")
    code = (
        "import regalia, tests.core.test_conformance as tests; assert not regalia.COMPILED;"
        "assert regalia.core.game.__file__.endswith('.py');"
        f"print(tests.signature({setup!r}))"
    )
    environment = os.environ | {"REGALIA_UNCOMPILED": "1"}
    output = subprocess.check_output(
        [sys.executable, "-c", code], env=environment, text=True, cwd=PLAYTHROUGHS.parents[2]
    )
    assert output.strip() == signature(setup)
