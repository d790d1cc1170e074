"""Can a Citadels bot be read? `python -m bench.reader BOT RIVAL STUDIED_GAMES GAMES`.

The rival studies the bot's drafts with every card face up. Then it meets four of the bot, and aims
its Assassin and Thief by what it learnt. Otherwise it plays as RIVAL.
"""

import json
import sys
from collections import Counter
from typing import Any

import numpy as np
import torch

import regalia
from regalia.arena.entrant import Entrant, read_entrant
from regalia.arena.statistics import share_figure

_FIRST_SEED = 78_000_000
_SEATS = 5
_WORLDS = 60
_CAST = regalia.new("citadels", _SEATS).options["characters"]
_INCOME_DISTRICTS = (
    ("manor", "castle", "palace"),
    ("temple", "church", "monastery", "cathedral"),
    ("tavern", "market", "trading-post", "docks", "harbor", "town-hall"),
    ("watchtower", "prison", "battlefield", "fortress"),
)
Json = dict[str, Any]


def _situation(view: Json, seat: int, pack: list[str]) -> list[float]:
    """The pack's flags come first. The rest is public."""
    players = view["players"]
    own, rivals = players[seat], players[:seat] + players[seat + 1 :]
    counts = [sum(card in colour for card in own["city"]) for colour in _INCOME_DISTRICTS]
    for key, scale in (("coins", 3), ("hand_size", 3), ("size", 4), ("score", 10)):
        counts += [own[key] / scale, max(rival[key] for rival in rivals) / scale]
    return [float(name in names) for names in (pack, view["face_up"]) for name in _CAST] + counts


class Habits:
    """The chance of each pick in a situation."""

    def __init__(self, situations: list[list[float]], picks: list[int]) -> None:
        inputs, wanted = torch.tensor(situations), torch.tensor(picks)
        layers = (torch.nn.Linear(inputs.shape[1], 32), torch.nn.Linear(32, len(_CAST)))
        self._network = torch.nn.Sequential(layers[0], torch.nn.ReLU(), layers[1])
        optimizer = torch.optim.AdamW(self._network.parameters(), 0.01, weight_decay=0.3)
        for _ in range(300):
            optimizer.zero_grad()
            torch.nn.functional.nll_loss(self.log_chances(inputs), wanted).backward()
            optimizer.step()

    def log_chances(self, situations: torch.Tensor) -> torch.Tensor:
        is_absent = situations[:, : len(_CAST)] == 0
        return self._network(situations).masked_fill(is_absent, -1e4).log_softmax(1)


def study(entrant: Entrant, games: int) -> tuple[list[list[float]], list[int]]:
    situations, picks = [], []
    for seed in range(_FIRST_SEED - games, _FIRST_SEED):
        game, bot = regalia.new("citadels", _SEATS, seed), entrant.make(seed)
        while (seat := game.to_move) is not None:
            move = bot.choose(game)
            if move.startswith("pick"):
                pack = [legal.split()[1] for legal in game.legal_moves()]
                situations.append(_situation(game.view(None), seat, pack))
                picks.append(_CAST.index(move.split()[1]))
            game.play(move)
    return situations, picks


def _drafts(world: Json, view: Json) -> list[tuple[int, str, list[float]]]:
    """Each rival's pick in that world, with the situation that it was made in."""
    gone = [*view["face_up"], *world["first_down"]]
    drafts = []
    for offset in range(_SEATS):
        seat = (view["crown"] + offset) % _SEATS
        (pick,) = world["players"][seat]["characters"]
        if seat != view["seat"]:
            drafts.append((seat, pick, _situation(view, seat, list(set(_CAST) - set(gone)))))
        gone.append(pick)
    return drafts


def aim(game: regalia.Game, habits: Habits, verb: str, seed: int) -> str:
    """Weighs the worlds that the seat cannot rule out, and names the likeliest rich victim."""
    view = game.view(game.to_move)
    worlds = [_drafts(regalia.from_view(view, seed + n).position(), view) for n in range(_WORLDS)]
    drafts = [draft for world in worlds for draft in world]
    with torch.no_grad():
        logs = habits.log_chances(torch.tensor([situation for _, _, situation in drafts])).numpy()
    picked = logs[np.arange(len(drafts)), [_CAST.index(pick) for _, pick, _ in drafts]]
    gains: Counter[str] = Counter()
    for world, weight in zip(worlds, np.exp(picked.reshape(_WORLDS, -1).sum(1)), strict=True):
        for seat, pick, _ in world:
            victim = view["players"][seat]
            prize = victim["coins"] if verb == "rob" else (4 + victim["score"]) ** 2
            gains[f"{verb} {pick}"] += weight * prize
    return max(
        (move for move in game.legal_moves() if move.startswith(verb)), key=gains.__getitem__
    )


def duel(entrant: Entrant, rival: Entrant, habits: Habits, games: int) -> Json:
    wins, hits = 0.0, []
    for number in range(games):
        seed, reader = _FIRST_SEED + number, number % _SEATS
        game = regalia.new("citadels", _SEATS, seed - reader)
        own, bot = rival.make(seed), entrant.make(seed + games)
        while (seat := game.to_move) is not None:
            move = (own if seat == reader else bot).choose(game)
            if seat == reader and move.split()[0] in ("kill", "rob"):
                move = aim(game, habits, move.split()[0], seed + len(game.history))
                players = game.position()["players"]
                hits.append(any(move.split()[1] in player["characters"] for player in players))
            game.play(move)
        wins += (reader in game.winners) / len(game.winners)
    return {"reader_wins": share_figure(wins, games), "hits": share_figure(sum(hits), len(hits))}


if __name__ == "__main__":
    torch.manual_seed(1)
    torch.set_num_threads(1)
    studied, playing = map(read_entrant, sys.argv[1:3])
    learnt = Habits(*study(studied, int(sys.argv[3])))
    print(json.dumps(duel(studied, playing, learnt, int(sys.argv[4]))))
