"""A small network for Citadels with two players and compact actions, which `batch_ppo.py` trains.

It rates only the legal actions. All of them share one layer, which is told what the action's
district or character means to each player.
"""

import torch
from torch import Tensor, nn

import regalia.envs
from regalia import registry

ENV = regalia.envs.batch("citadels", 1, actions="compact")
NAMES = ENV.observation_names
MOVES = [ENV.to_move_text(action).split() for action in range(len(ENV.move_numbers))]
PRINTED = registry.find("citadels").catalog()["editions"]["classic"]
COLOURS = ["yellow", "blue", "green", "red", "purple"]
CARDS = [move[1] for move in MOVES if move[0] == "build"]
CAST = [move[1] for move in MOVES if move[0] == "pick"]


def places(*names: str) -> Tensor:
    return torch.tensor([NAMES.index(name) for name in names])


def colours_of(names: list[str], printed: dict) -> Tensor:
    return torch.tensor([[float(printed[n]["colour"] == c) for c in COLOURS] for n in names])


def named_by_moves(names: list[str]) -> Tensor:
    """For each action, the index of the name that it ends with, or else -1."""
    return torch.tensor([names.index(move[-1]) if move[-1] in names else -1 for move in MOVES])


def kind_of(move: list[str]) -> list[str]:
    """Moves of one kind differ only in the seat and the district that they are aimed at."""
    return move[:2] if move[0] in ("use", "gather") or move[-1] in CAST else move[:1]


COST = torch.tensor([float(PRINTED["districts"][card]["cost"]) for card in CARDS])
CARD_COLOURS = colours_of(CARDS, PRINTED["districts"])
CAST_COLOURS = colours_of(CAST, PRINTED["characters"])
CARD, CHARACTER = named_by_moves(CARDS), named_by_moves(CAST)
AIM = torch.tensor([int(move[1]) if move[0] in ("destroy", "swap") else -1 for move in MOVES])
_KINDS = [kind_of(move) for move in MOVES]
KIND = torch.tensor([_KINDS.index(kind) for kind in _KINDS])

HAND = places(*(f"hand.{card}" for card in CARDS))
CITIES = torch.stack([places(*(f"seat_{s}.city.{card}" for card in CARDS)) for s in (0, 1)])
_HOLDINGS = ("coins", "hand_size", "city_size", "score", "has_crown", "completed", "characters")
HOLDINGS = torch.stack([places(*(f"seat_{s}.{name}" for name in _HOLDINGS)) for s in (0, 1)])
SCALES = torch.tensor([4, 4, 4, 15, 1, 2, 2])
_FACTS = ("holder", "was_in_pack", "struck", "is_robbed")
RANKS = torch.stack([places(*(f"rank_{r}.{fact}" for fact in _FACTS)) for r in range(1, 9)])
TURN = places("turn.gathered", "turn.took_income", "turn.builds", "turn.power_uses", "aside_size")
CALLED = NAMES.index("rank_called")


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.table = nn.Sequential(nn.Linear(91, 64), nn.ReLU(), nn.Linear(64, 64), nn.ReLU())
        self.context, self.lead = nn.Linear(64, 48), nn.Linear(64, 1)
        self.kind, self.about = nn.Embedding(len(MOVES), 2 * 48), nn.Linear(19, 48)
        nn.init.normal_(self.kind.weight, std=0.1)

    def forward(self, observations: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        """Logits, and each seat's share of the win."""
        seat = observations[:, 0].long()
        both = torch.stack([seat, 1 - seat], 1)

        def of_both(columns: Tensor) -> Tensor:
            """The mover's bytes, and then the rival's."""
            return observations.gather(1, columns[both].flatten(1)).unflatten(1, (2, -1)).float()

        # The table, from the mover's side.
        holdings, cities = of_both(HOLDINGS), of_both(CITIES)
        hand, ranks = observations[:, HAND].float(), observations[:, RANKS].float()
        coins, colours = holdings[:, 0, :1], cities @ CARD_COLOURS
        is_own, is_rivals = (ranks[..., 0] == both[:, at, None] + 1 for at in (0, 1))
        ranks = torch.stack([is_own, is_rivals, ranks[..., 1], ranks[..., 2:].sum(2)], 2)
        usable = hand.sign() * (1 - cities[:, 0].sign())
        # The dearest district that the mover could build now, after taking coins, and ever.
        within = [(usable * (coins + more >= COST) * COST).amax(1) / 3 for more in (0, 2, 99)]
        totals = torch.stack([*within, usable.sum(1) / 2, usable @ COST / 10], 1)
        lead = (holdings[:, 0] - holdings[:, 1]) / SCALES * 2
        called = nn.functional.one_hot(observations[:, CALLED].long(), 10)
        near_end = (holdings[..., 2:3] >= torch.tensor([5, 6, 7, 8])).flatten(1)
        table = [(holdings / SCALES).clamp(max=4).flatten(1), lead.clamp(-4, 4), totals, called]
        table += [colours.flatten(1) / 2, ranks.flatten(1), near_end, observations[:, TURN].sign()]
        table = self.table(torch.cat(table, 1))

        # Each legal action, with its district or character. One that names none has the index -1.
        row, action = masks.nonzero().T
        card, rank = CARD[action], CHARACTER[action]
        cost, own = COST[card], colours[row, 0]
        of_card = [cost / 3, (cost - coins[row, 0]).clamp(-4, 4) / 2, cost <= coins[row, 0]]
        of_card += [hand[row, card], cities[row, 0, card], CARD_COLOURS[card, 4]]
        of_card += [(CARD_COLOURS[card] * (own == 0)).sum(1), (CARD_COLOURS[card] * own).sum(1) / 2]
        of_card.append(cost / 3 - within[1][row])
        incomes = (colours[row] * CAST_COLOURS[rank, None]).sum(2) / 2
        of_rank = torch.cat([incomes, ranks[row, rank]], 1)
        of_card = torch.stack(of_card, 1) * (card >= 0)[:, None]
        others = [AIM[action] == seat[row], AIM[action] == 1 - seat[row], card >= 0, rank >= 0]
        about = torch.cat([of_card, of_rank * (rank >= 0)[:, None], torch.stack(others, 1)], 1)
        shift, weights = self.kind(KIND[action]).chunk(2, 1)
        hidden = (self.context(table)[row] + self.about(about) + shift).relu()
        logits = torch.full(masks.shape, -1e9).index_put((row, action), (hidden * weights).sum(1))
        first_seat = (self.lead(table) * (1 - 2 * seat[:, None])).sigmoid()
        return logits, torch.cat([first_seat, 1 - first_seat], 1)
