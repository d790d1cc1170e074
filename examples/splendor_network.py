"""A small network for Splendor with two players, which the other examples train.

All cards share their layers, and so do all colours, so it learns from few games.
"""

import torch
from torch import Tensor, nn

import regalia

MOVES = [regalia.new("splendor").move_text(action).split() for action in range(238)]
GEMS = ("white", "blue", "green", "red", "black")
# Four rows for each colour. They mark the actions that take one gem of it, take two, return one
# and keep one.
ABOUT_GEMS = torch.tensor(
    [
        [move[0] == verb and move.count(gem) == count for move in MOVES]
        for gem in GEMS
        for verb, count in (("take", 1), ("take", 2), ("return", 1), ("keep", 1))
    ]
).float()
RESERVE, BUY = MOVES.index(["reserve", "1"]), MOVES.index(["buy", "1"])


def layers(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, 32), nn.ReLU(), nn.Linear(32, outputs))


def prospects(cards: Tensor, tokens: Tensor, owned: Tensor, nobles: Tensor) -> list[Tensor]:
    """What a player lacks for each card, and what the card would bring them."""
    due = (cards[..., :5] - owned[:, None, :5]).relu()
    lacking = (due - tokens[:, None, :5]).relu()
    short = (lacking.sum(2) - tokens[:, 5:6]).relu()
    to_noble = (nobles - owned[:, None, :5]).relu()
    nearness = 0.7 ** to_noble.sum(2, keepdim=True) * nobles.amax(2, keepdim=True).sign()
    wanted = (nearness * to_noble.sign()).sum(1)
    bonus = (cards[..., 5:6] == torch.arange(1, 6)).float()
    facts = [short / 3, short.sign(), lacking.amax(2) / 3, due.sum(2) / 5]
    facts += [(cards[..., 6] + owned[:, 5:6] - 14).clamp(0, 1), (bonus * wanted[:, None]).sum(2)]
    facts += [(bonus * owned[:, None, :5]).sum(2) / 3]
    totals = [tokens[:, :5].sum(1) / 5, tokens[:, 5] / 2, owned[:, :5].sum(1) / 5, owned[:, 5] / 5]
    totals.append(nearness.amax((1, 2)))
    return [torch.stack(facts, 2), torch.stack(totals, 1), lacking, wanted]


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.card, self.table, self.gem = layers(17, 16), layers(46, 32), layers(20, 4)
        self.card_context, self.gem_context = nn.Linear(32, 16), nn.Linear(32, 8)
        self.card_moves, self.other_moves = nn.Linear(16, 6), nn.Linear(32, 238)
        self.lead = layers(32, 1)
        # Two flags for each of the 18 cards: reserved by the mover, and reserved by the rival.
        self.register_buffer("places", torch.eye(3)[[0] * 12 + [1] * 3 + [2] * 3, 1:])

    def forward(self, observations: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        """Logits, and each seat's share of the win. docs/research.md gives the rows."""
        rows = observations.float().unflatten(1, (30, 8))
        seat, bank, nobles = rows[:, 0, :1], rows[:, 1, :6], rows[:, 3:6, :5]
        cards = torch.cat([rows[:, 8:20], rows[:, 22:25], rows[:, 27:30]], 1)
        mover, mover_totals, lacking, wanted = prospects(cards, rows[:, 20], rows[:, 21], nobles)
        rival, rival_totals, _, _ = prospects(cards, rows[:, 25], rows[:, 26], nobles)
        is_seen, places = cards[..., 5:6].sign(), self.places.expand(rows.shape[0], -1, -1)
        card = self.card(torch.cat([mover, rival, cards[..., 6:7] / 3, places], 2)) * is_seen
        moment = [seat, rows[:, 0, 2:3].sign(), bank[:, 5:] / 3, bank[:, :5].sum(1, True) / 10]
        pooled = [card.amax(1), card.mean(1)]
        table = self.table(torch.cat([mover_totals, rival_totals, *moment, *pooled], 1)).relu()

        by_card = self.card_moves((card + self.card_context(table)[:, None]).relu())
        attention = (by_card[..., 2:] + 9 * is_seen).softmax(1).transpose(1, 2)
        gems = [bank[:, :5] / 2, rows[:, 20, :5] / 2, rows[:, 21, :5] / 3, wanted]
        gems = [torch.stack(gems, 1), attention @ lacking / 2, attention @ lacking.sign()]
        gems.append(self.gem_context(table)[..., None].expand(-1, -1, 5))
        logits = self.gem(torch.cat(gems, 1).transpose(1, 2)).flatten(1) @ ABOUT_GEMS
        logits = logits + 0.1 * self.other_moves(table)
        ids = (cards[..., 7] - 1).clamp(0, 89).long()
        for first, kind in ((RESERVE, 0), (BUY, 1)):
            logits = logits.scatter_add(1, first + ids, by_card[..., kind] * is_seen[..., 0])
        first_seat = (self.lead(table) * (1 - 2 * seat)).sigmoid()
        return logits.masked_fill(~masks, -1e9), torch.cat([first_seat, 1 - first_seat], 1)
