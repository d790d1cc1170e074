"""PPO on the batch, until it beats `greedy` at Splendor or Citadels with two players."""

import argparse
import time

import citadels_network
import numpy as np
import splendor_network
import torch
from torch import Tensor

import regalia.envs
from regalia.arena.statistics import interval

Network = splendor_network.Network | citadels_network.Network
# For each game: its network, the actions that this is built for, and the updates that it needs.
LEARNERS = {
    "splendor": (splendor_network.Network, "all", 150),
    "citadels": (citadels_network.Network, "compact", 100),
}
GAMES, STEPS, MINIBATCH, EPOCHS = 256, 32, 512, 2
GAE_LAMBDA, CLIP, ENTROPY = 0.85, 0.2, 0.01


def batch(game: str, size: int, seed: int, opponents: str | list) -> regalia.envs.batch:
    return regalia.envs.batch(game, size, seed=seed, opponents=opponents, actions=LEARNERS[game][1])


def judge(network: Network, observations: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
    """Each move's log-probability, and the mover's share of the win."""
    logits, values = network(observations, masks)
    return logits.log_softmax(1), values.gather(1, observations[:, :1].long())[:, 0]


@torch.no_grad()
def collect(network: Network, env: regalia.envs.batch) -> list[Tensor]:
    """Plays some steps in every game, and estimates each action's advantage."""
    steps = []
    for _ in range(STEPS):
        observations, masks = torch.tensor(env.observations), torch.tensor(env.masks)
        log_policy, value = judge(network, observations, masks)
        action = torch.multinomial(log_policy.exp(), 1)
        _, reward, done = map(torch.tensor, env.step(action[:, 0].numpy()))
        chosen = log_policy.gather(1, action)
        steps.append((observations, masks, action, chosen, value, reward, done))
    *seen, values, rewards, done = (torch.stack(column) for column in zip(*steps, strict=True))
    ahead = last = judge(network, torch.tensor(env.observations), torch.tensor(env.masks))[1]
    returns = torch.zeros_like(values)
    for step in reversed(range(STEPS)):
        ahead = torch.where(done[step], rewards[step].float(), last.lerp(ahead, GAE_LAMBDA))
        returns[step], last = ahead, values[step]
    return [column.flatten(0, 1) for column in (*seen, returns, returns - values)]


def learn(network: Network, optimiser: torch.optim.Optimizer, columns: list[Tensor]) -> None:
    for _ in range(EPOCHS):
        for rows in torch.randperm(GAMES * STEPS).split(MINIBATCH):
            minibatch = [column[rows] for column in columns]
            observations, masks, action, old, returns, advantage = minibatch
            log_policy, value = judge(network, observations, masks)
            advantage = (advantage - advantage.mean()) / (advantage.std() + 1e-8)
            ratio = (log_policy.gather(1, action) - old).exp()[:, 0]
            gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
            entropy = -(log_policy.exp() * log_policy).sum(1)
            loss = torch.nn.functional.binary_cross_entropy(value, returns)
            optimiser.zero_grad()
            (2 * loss - gain.mean() - ENTROPY * entropy.mean()).backward()
            optimiser.step()


@torch.no_grad()
def wins_against_greedy(network: Network, game: str, games: int, seed: int) -> float:
    """Counts the network's wins in that many games against `greedy`.

    Finished games restart, so only the first game in each of the batch's slots counts. Otherwise
    short games would be counted more often than long ones.
    """
    env = batch(game, games, seed, "greedy")
    wins, running = 0.0, np.ones(games, bool)
    while running.any():
        logits, _ = network(torch.tensor(env.observations), torch.tensor(env.masks))
        _, rewards, done = env.step(logits.argmax(1).numpy())
        wins, running = wins + rewards[running].sum(), running & ~done
    return wins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=LEARNERS, default="splendor")
    parser.add_argument("--updates", type=int)
    parser.add_argument("--games", type=int, default=2000, help="for the final match")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    torch.manual_seed(arguments.seed)
    torch.set_num_threads(1)

    game = arguments.game
    make_network, _, usual_updates = LEARNERS[game]
    network, updates = make_network(), arguments.updates or usual_updates

    @torch.no_grad()
    def itself(observations: np.ndarray, masks: np.ndarray) -> Tensor:
        return network(torch.from_numpy(observations), torch.from_numpy(masks))[0]

    # A new network never beats `greedy`, so at first it learns only from games against itself.
    league = [itself, "greedy"]
    env = batch(game, GAMES, arguments.seed, league)
    optimiser = torch.optim.Adam(network.parameters(), 3e-3)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.05, updates)
    for update in range(1, updates + 1):
        learn(network, optimiser, collect(network, env))
        schedule.step()
        if update % 25 == 0:
            share = wins_against_greedy(network, game, 200, seed=update) / 200
            steps, seconds = update * GAMES * STEPS, time.process_time()
            print(f"{steps:9,} steps, {seconds:3.0f} CPU-seconds: wins {share:.0%}", flush=True)

    games = arguments.games
    wins = wins_against_greedy(network, game, games, seed=20261229)
    low, high = interval(wins, games)
    print(f"won {wins / games:.1%} of {games:,} games against greedy ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
