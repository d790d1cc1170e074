"""OpenSpiel's solvers on an endgame of Citadels, each judged by its exact exploitability."""

import argparse
import time
from collections.abc import Iterator

import numpy as np
import pyspiel
from open_spiel.python import policy, rl_environment
from open_spiel.python.algorithms import expected_game_score, exploitability

import regalia.envs.openspiel  # noqa: F401

# A solver yields how many steps it has made, and its policy so far.
Progress = Iterator[tuple[int, policy.Policy]]


def cfr(game: pyspiel.Game, iterations: int = 100) -> Progress:
    solver = pyspiel.CFRPlusSolver(game)
    for iteration in range(1, iterations + 1):
        solver.evaluate_and_update_policy()
        if iteration in (10, 30, iterations):
            average = solver.tabular_average_policy()
            yield iteration, policy.pyspiel_policy_to_python_policy(game, average)


def deep_cfr(game: pyspiel.Game, iterations: int = 20) -> Progress:
    from open_spiel.python.pytorch.deep_cfr import DeepCFRSolver

    solver = DeepCFRSolver(
        game,
        policy_network_layers=(64,),
        advantage_network_layers=(64,),
        num_iterations=iterations,
        num_traversals=10,
        learning_rate=3e-3,
        batch_size_advantage=32,
        batch_size_strategy=64,
        memory_capacity=20_000,
        policy_network_train_steps=1500,
        advantage_network_train_steps=100,
    )
    solver.solve()

    def among_legal_actions(state: pyspiel.State) -> dict[int, float]:
        """The network spreads some probability over illegal actions too."""
        shares = solver.action_probabilities(state)
        return {action: share / sum(shares.values()) for action, share in shares.items()}

    yield iterations, policy.tabular_policy_from_callable(game, among_legal_actions)


def nfsp(game: pyspiel.Game, episodes: int = 3000) -> Progress:
    from open_spiel.python.pytorch.nfsp import MODE, NFSP

    env = rl_environment.Environment(game, seed=1)
    sizes = game.information_state_tensor_size(), game.num_distinct_actions()
    settings = {"optimizer_str": "adam", "rl_learning_rate": 1e-3, "sl_learning_rate": 1e-3}
    settings |= {"learn_every": 16, "batch_size": 64, "replay_buffer_capacity": 10_000}
    settings |= {"epsilon_decay_duration": 5000, "update_target_network_every": 100}
    agents = [NFSP(seat, *sizes, [64], 10_000, 0.5, **settings) for seat in range(2)]
    for _ in range(episodes):
        step = env.reset()
        while not step.last():
            step = env.step([agents[step.current_player()].step(step).action])
        for agent in agents:
            agent.step(step)

    def average(state: pyspiel.State) -> dict[int, float]:
        env.set_state(state)
        agent = agents[state.current_player()]
        with agent.temp_mode_as(MODE.AVERAGE_POLICY):
            shares = agent.step(env.get_time_step(), is_evaluation=True).probs
        return {action: shares[action] for action in state.legal_actions()}

    yield episodes, policy.tabular_policy_from_callable(game, average)


SOLVERS = {"cfr": cfr, "deep-cfr": deep_cfr, "nfsp": nfsp}


def report(game: pyspiel.Game, steps: int, found: policy.Policy) -> None:
    gap = exploitability.exploitability(game, found)
    share = expected_game_score.policy_value(game.new_initial_state(), [found, found])[0]
    spent = f"{steps:5} steps, {time.process_time():3.0f} CPU-seconds"
    print(f"{spent}: exploitability {gap:.4f}, seat 0 wins {share:.4f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("endgame", nargs="?", default="assassin")
    parser.add_argument("--solver", choices=SOLVERS, default="cfr")
    parser.add_argument("--steps", type=int, help="iterations, or NFSP's episodes")
    arguments = parser.parse_args()
    np.random.seed(1)

    parameters = {"endgame": arguments.endgame, "actions": "compact"}
    game = pyspiel.load_game("regalia_citadels", parameters)
    report(game, 0, policy.UniformRandomPolicy(game))
    solve = SOLVERS[arguments.solver]
    for steps, found in solve(game, arguments.steps) if arguments.steps else solve(game):
        report(game, steps, found)


if __name__ == "__main__":
    main()
