"""What Splendor's self-play shows about how to play, by table size."""

from collections import Counter
from collections.abc import Callable
from statistics import fmean

from regalia.core import bits
from regalia.core.intervals import Figure, mean_figure, share_figure
from regalia.core.rng import rng_from
from regalia.splendor.bots.evaluator import for_self_play
from regalia.splendor.bots.network import running
from regalia.splendor.learning.selfplay import SelfPlay
from regalia.splendor.rules.state import Splendor

_SIMULATIONS = 48
_BATCH = 256
_BEST_CARDS = 6
_LEAST_BUYERS = 30


def survey(task: tuple[int, int, int]) -> dict[str, object]:
    players, games, seed = task
    rng, played = rng_from(seed), []
    evaluator = for_self_play(running.shipped(running.Layout(players)), players, _BATCH)
    for done in range(0, games, _BATCH):
        tables = [Splendor(players, 15, False, False) for _ in range(min(_BATCH, games - done))]
        batch = SelfPlay([evaluator], tables, [0] * len(tables), _SIMULATIONS, rng)
        batch.noise = 0.0
        batch.run()
        played += [(game.table, list(game.reserves)) for game in batch.games]
    seats: Counter[int] = Counter()
    buyers: Counter[int] = Counter()
    winning_buyers: Counter[int] = Counter()
    for table, _ in played:
        winners = bits.members(table.winners())
        for seat, player in enumerate(table.seats):
            share = (seat in winners) / len(winners)
            seats.update({seat: share})
            buyers.update(player.cards())
            winning_buyers.update(dict.fromkeys(player.cards(), share))

    def of_winners(measure: Callable[[Splendor, list[int], int], int]) -> Figure:
        return mean_figure(
            [
                fmean(measure(table, reserves, seat) for seat in bits.members(table.winners()))
                for table, reserves in played
            ]
        )

    shares = {
        card: share_figure(winning_buyers[card], count)
        for card, count in buyers.items()
        if count >= _LEAST_BUYERS
    }
    best = sorted(shares, key=lambda card: -shares[card]["interval"][0])[:_BEST_CARDS]
    return {
        "seats": [share_figure(seats[seat], games) for seat in range(players)],
        "rounds": of_winners(lambda table, _, seat: table.round),
        "nobles": of_winners(lambda table, _, seat: bits.size(table.seats[seat].nobles)),
        "bought": of_winners(lambda table, _, seat: table.seats[seat].card_count),
        "reserves": of_winners(lambda _, reserves, seat: reserves[seat]),
        "cards": [{"card": card, "buyers": buyers[card], **shares[card]} for card in best],
    }
