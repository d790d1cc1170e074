"""The strategy guides: their experiment, their habits, and what their shipped figures bear out."""

import copy
import json
from dataclasses import replace

import pytest

import regalia
from regalia import registry
from regalia.analysis import shipped
from regalia.analysis.games import strategy_for
from regalia.analysis.given import open_record
from regalia.analysis.strategy import experiment, survey
from regalia.core import bits
from regalia.core.game import true_state
from regalia.core.rng import rng_from
from regalia.core.seeds import seed_from
from regalia.parts.strategy import FREE
from regalia.search.evaluator import as_int_list

GUIDED = [game for game in registry.NAMES if registry.find(game).strategy()]
each_game = pytest.mark.parametrize("game", GUIDED)


def figures_of(game):
    return json.loads(shipped.strategy(game))


def share_with(game, habit, seat, seed):
    """Plays a game of two the slow way: the habit is asked at each of the seat's choices."""
    guide = strategy_for(game)
    playout = guide.playout(true_state(regalia.new(game, 2, chance="manual")).clone(), seed)
    policy, state, leaf = guide.policy(playout.state), playout.state, playout.leaf
    while playout.reach_choice(policy):
        if state.actor() == seat and (allowed := habit(state, leaf.moves.to_list())):
            leaf.moves = as_int_list(allowed)
        policy.fill_logits([playout])
        playout.play_sample(guide.temperature)
    return bits.has(state.winners(), seat) / bits.size(state.winners())


@pytest.mark.parametrize(("game", "name"), [("splendor", "late-grab"), ("citadels", "save-up")])
def test_reusing_the_free_games_moves_changes_no_result(monkeypatch, game, name):
    guide = strategy_for(game)
    habit = guide.habits[name]
    only = replace(guide, habits={name: habit, "idle": lambda _, legal: legal})
    monkeypatch.setattr(experiment, "strategy_for", lambda _: only)
    shares = experiment.play(experiment.Task(game, 2, 7, range(8)))
    seeds = [rng_from(seed_from(7, 2, deal)).state for deal in range(8)]
    slow = [sum(share_with(game, habit, seat, seed) for seat in (0, 1)) / 2 for seed in seeds]
    assert shares[name] == slow != shares[FREE]
    assert shares["idle"] == shares[FREE] == [0.5] * 8


@each_game
def test_habits_allow_only_legal_moves_and_read_no_secret(game):
    habits, narrowed = strategy_for(game).habits, 0
    table, bot = regalia.new(game, 4, seed=3), regalia.bot("greedy", seed=3)
    while not table.is_over:
        legal, other = table.legal_numbers(), table.sample(table.to_move, seed=1)
        for name, habit in habits.items():
            allowed = habit(true_state(table), legal)
            assert set(allowed) <= set(legal), name
            assert allowed == habit(true_state(other), legal), name
            narrowed += 0 < len(allowed) < len(legal)
        table.play(bot.choose(table))
    assert narrowed > 100


@each_game
def test_the_shipped_figures_are_those_of_the_guide_as_written(game):
    guide, figures = strategy_for(game), figures_of(game)
    assert 8 <= len(guide.chapters) <= 12
    assert figures["games"] == guide.games
    assert {row for chapter in guide.chapters for row in chapter.habits} == {FREE, *guide.habits}
    listed = zip(guide.chapters, figures["chapters"], shipped.strategy_positions(game), strict=True)
    for chapter, measured, position in listed:
        assert (chapter.name, list(chapter.habits)) == (measured["name"], measured["habits"])
        assert list(chapter.claims) == [
            (claim["habit"], claim["verdict"], claim["other"], tuple(claim["players"]))
            for claim in measured["claims"]
        ]
        assert position.items() <= measured["position"].items()
        legal = open_record(position["record"]).legal_moves()
        assert set(measured["position"]["chances"]) == set(legal)


@each_game
def test_the_figures_bear_out_every_claim(game):
    assert list(survey.unsupported(game, figures_of(game))) == []


def test_claims_that_new_figures_overturn_are_named():
    figures = figures_of("splendor")
    opening, patience, colours = figures["chapters"][:3]
    opening["claims"][0]["gaps"]["3"]["interval"][0] = -0.01
    patience["position"]["gap"]["interval"][0] = 0
    colours["position"]["chances"][colours["position"]["instead"]] = 1
    figures["players"]["4"]["no-top-row"] = copy.deepcopy(figures["players"]["4"][FREE])
    faults = list(survey.unsupported("splendor", figures))
    assert [fault.split(":")[0] for fault in faults] == ["opening", "patience", "colours", "crowd"]


def test_the_figures_do_not_depend_on_the_order_in_which_tasks_end(monkeypatch):
    monkeypatch.setattr(survey, "_DEALS_A_TASK", 1)
    done = {}

    def in_order(work, tasks):
        done[work] = list(enumerate(map(work, tasks)))
        return iter(done[work])

    figures = survey.measure_guide("citadels", 8, 2, in_order)
    assert figures == survey.measure_guide("citadels", 8, 2, lambda work, _: reversed(done[work]))
    assert figures["command"] == "regalia survey citadels --games 8 --seed 2"
    assert list(figures["players"]) == ["2", "4", "6"]
