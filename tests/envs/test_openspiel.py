"""OpenSpiel's information-state tensor, its starting positions, and its solvers on them."""

import json
import pickle
import random
from importlib import import_module
from importlib.util import find_spec

import numpy as np
import pyspiel
import pytest
from open_spiel.python import policy, rl_environment
from open_spiel.python.algorithms import expected_game_score, exploitability
from open_spiel.python.observation import INFO_STATE_OBS_TYPE, make_observation

import regalia
import regalia.envs.openspiel
from regalia import registry
from tests.support.games import start, walk
from tests.support.thorough import thorough
from tests.support.twins import TWINS

# Each endgame's states, its information sets, and seat 0's share of the win in an equilibrium.
ENDGAMES = {
    "assassin": (2605, 2041, 3 / 4),
    "witch": (2709, 2183, 2 / 3),
    "thief": (5153, 4227, 1 / 3),
}


def load(name, **parameters):
    return pyspiel.load_game(f"regalia_{name}".replace("-", "_"), parameters)


def test_a_name_of_two_words_is_written_as_openspiel_writes_its_own():
    game = pickle.loads(pickle.dumps(pyspiel.load_game("regalia_splendor_duel")))
    assert game.get_type().long_name == "Regalia's Splendor Duel"
    table = regalia.new("splendor-duel", seed=1)
    assert regalia.envs.openspiel.IsmctsBot(2, seed=1).choose(table) in table.legal_moves()


def play(state, text):
    state.apply_action(state.string_to_action(text))


def knowledge(state, seat):
    seen = make_observation(state.get_game(), INFO_STATE_OBS_TYPE)
    seen.set_from(state, seat)
    return seen.dict


@pytest.mark.parametrize("name", TWINS)
def test_a_tensor_holds_its_own_seats_secrets_and_no_others(name):
    *positions, moves = TWINS[name]
    one, other = (load(name, position=json.dumps(p)).new_initial_state() for p in positions)
    for move in moves[:-1]:
        assert one.information_state_tensor(0) == other.information_state_tensor(0)
        assert one.information_state_tensor(1) != other.information_state_tensor(1)
        for state in (one, other):
            play(state, move)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("splendor", {"players": 3, "expansions": "orient"}),
        ("citadels", {"players": 3, "preset": "dark-city"}),
        *(
            ("citadels", {"players": n, "edition": 2016, "preset": "random", "cast_seed": n})
            for n in (2, 3, 4, 7)
        ),
    ],
)
def test_moves_that_a_seat_is_told_the_same_of_give_it_the_same_tensor(name, options):
    state, rng, secrets = load(name, **options).new_initial_state(), random.Random(1), 0
    for _ in range(250):
        if state.is_terminal():
            break
        legal = state.legal_actions()
        other, state = (state.child(rng.choice(legal)) for _ in range(2))
        for seat in range(options["players"]):
            if state.information_state_string(seat) == other.information_state_string(seat):
                secrets += state.history() != other.history()
                assert state.information_state_tensor(seat) == other.information_state_tensor(seat)
                assert state.observation_string(seat) == other.observation_string(seat)
    assert secrets


def test_the_tensor_remembers_a_draft_and_the_latest_moves():
    state = load("citadels", endgame="assassin").new_initial_state()
    for move in ("pick king", "discard thief"):
        play(state, move)
    number = regalia.new("citadels").move_number("discard thief")
    own, rivals = knowledge(state, 0), knowledge(state, 1)
    assert own["moves"][0, :3].tolist() == rivals["moves"][0, :3].tolist() == [0, 1, 0]
    assert own["moves"][0, 3:] @ 2 ** np.arange(12) == number + 1
    assert not rivals["moves"][:, 3:].any()
    assert not own["moves"][2:].any()
    # The King's row: with seat 0, with seat 1, the first face down, face down later, in the pack.
    assert own["memory"][15:20].tolist() == [1, 0, 0, 0, 0]
    assert rivals["memory"][15:20].tolist() == [1, 0, 0, 1, 0]
    assert np.allclose(2 ** own["observation"] - 1, state.observation_tensor(0), atol=1e-3)


def test_splendors_tensor_remembers_the_cards_that_were_seen():
    state = load("splendor", position=json.dumps(TWINS["splendor"][0])).new_initial_state()
    own, rivals = knowledge(state, 1)["memory"], knowledge(state, 0)["memory"]
    assert (np.flatnonzero(rivals - own) + 1).tolist() == [50]


@pytest.mark.parametrize(
    "name", ["assassin", *(pytest.param(n, marks=thorough) for n in ("witch", "thief"))]
)
def test_in_an_endgame_the_tensor_has_perfect_recall(name):
    assert set(registry.find("citadels").endgames()) == set(ENDGAMES)
    game = load("citadels", endgame=name)
    seen = make_observation(game, INFO_STATE_OBS_TYPE)
    waiting, states, known = [game.new_initial_state()], 0, set()
    while waiting:
        state, states = waiting.pop(), states + 1
        waiting += map(state.child, state.legal_actions())
        if not state.is_terminal():
            seen.set_from(state, state.current_player())
            known.add((hash(state.information_state_string()), hash(seen.tensor.tobytes())))
    strings, tensors = map(set, zip(*known, strict=True))
    assert (states, len(known)) == ENDGAMES[name][:2]
    assert len(strings) == len(tensors) == len(known)


@thorough
@pytest.mark.parametrize("name", ENDGAMES)
def test_cfr_converges_on_an_endgame(name):
    game = load("citadels", endgame=name, actions="compact")
    solver = pyspiel.CFRPlusSolver(game)
    for _ in range(40):
        solver.evaluate_and_update_policy()
    found = policy.pyspiel_policy_to_python_policy(game, solver.tabular_average_policy())
    gap = exploitability.exploitability(game, found)
    assert gap < 0.02
    share = expected_game_score.policy_value(game.new_initial_state(), [found, found])[0]
    assert abs(share - ENDGAMES[name][2]) <= 2 * gap


@pytest.mark.parametrize("setup", ["splendor-orient", "citadels-2016-3"])
def test_a_game_starts_from_a_position_or_its_file_and_is_saved_with_it(setup, tmp_path):
    table = next(g for g in walk(start(setup, 1), 1) if len(g.history) > 60)
    text, path = json.dumps(table.position(), indent=1), tmp_path / "position.json"
    path.write_text(text.replace("\n", "\r\n"), "utf-16")
    games = [load(table.name, position=source, actions="compact") for source in (text, str(path))]
    path.unlink()
    for game in [*games, pyspiel.load_game(str(games[1])), pickle.loads(pickle.dumps(games[1]))]:
        state = game.new_initial_state()
        assert game.num_players() == table.players
        assert json.loads(str(state)) == table.position()
        assert {*map(state.action_to_string, state.legal_actions())} == {*table.legal_moves()}
    pyspiel.random_sim_test(load("citadels", endgame="witch"), 1, serialize=True, verbose=False)


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"endgame": "wich"}, "choose from assassin, thief, witch"),
        ({"endgame": "witch", "players": 3}, "is of citadels for 2, and this is citadels for 3"),
        ({"endgame": "witch", "city_size": 7}, "cannot go with city_size"),
        ({"endgame": "witch", "position": "{}"}, "cannot go with position"),
        ({"position": "missing.json"}, "missing.json' cannot be read"),
        ({"position": json.dumps(TWINS["splendor"][0])}, "is of splendor"),
        ({"position": '{"game": "citadels"}'}, "position.players"),
    ],
)
def test_a_bad_start_is_refused_with_its_cause(parameters, cause):
    with pytest.raises(regalia.RegaliaError, match=cause):
        load("citadels", **parameters)


@thorough
@pytest.mark.parametrize("name", ["splendor", "citadels"])
def test_nfsp_learns_from_whole_games(name, require):
    require(find_spec("torch"), "PyTorch")
    nfsp = import_module("open_spiel.python.pytorch.nfsp")
    game = load(name, players=2, actions="compact")
    env = rl_environment.Environment(game, seed=1)
    sizes = game.information_state_tensor_size(), game.num_distinct_actions()
    settings = {"min_buffer_size_to_learn": 64, "batch_size": 32, "replay_buffer_capacity": 2000}
    agents = [nfsp.NFSP(seat, *sizes, [32], 2000, 0.5, **settings) for seat in range(2)]
    for _ in range(12):
        step = env.reset()
        while not step.last():
            step = env.step([agents[step.current_player()].step(step).action])
        for agent in agents:
            agent.step(step)
    assert np.isfinite([float(loss) for agent in agents for loss in agent.loss]).all()


@thorough
@pytest.mark.parametrize("name", ["splendor", "citadels"])
def test_deep_cfr_learns_from_a_last_round(name, require):
    """It tries all of a seat's moves in each game that it samples, so a whole game is too long."""
    require(find_spec("torch"), "PyTorch")
    deep_cfr = import_module("open_spiel.python.pytorch.deep_cfr")
    if name == "splendor":
        late = start("splendor-2", 1).position() | {"round": 100}
        game = load(name, position=json.dumps(late))
    else:
        game = load(name, endgame="witch", actions="compact")
    sizes = {"batch_size_advantage": 4, "batch_size_strategy": 4, "memory_capacity": 2000}
    solver = deep_cfr.DeepCFRSolver(game, (16,), (16,), 2, 5, **sizes)
    _, advantage_losses, policy_loss = solver.solve()
    assert np.isfinite([*advantage_losses[0], *advantage_losses[1], policy_loss]).all()
