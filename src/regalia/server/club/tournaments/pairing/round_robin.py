"""A round-robin at tables of two, in the fewest rounds whoever comes late or leaves.

Players are numbered by their seeds. Whoever has left is still paired with those who stay, so that
all their rivals get the same point.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, islice
from math import ceil

from regalia.server.club.tournaments.pairing import look_ahead, matching
from regalia.server.club.tournaments.pairing.history import Group, History
from regalia.server.club.tournaments.pairing.look_ahead import Outlook
from regalia.server.club.tournaments.pairing.matching import Costs, Pair
from regalia.server.club.tournaments.pairing.seats import SeatRecord

_CANDIDATES = 8


def games_left(history: History) -> list[Pair]:
    playing = set(history.playing)
    return [
        (one, other)
        for (one, first), (other, second) in combinations(enumerate(history.entrants), 2)
        if not history.times_paired(first, second) and (first in playing or second in playing)
    ]


def _games_of_each(games: list[Pair]) -> Counter[int]:
    return Counter(player for game in games for player in game)


def least_rounds(games: list[Pair]) -> int:
    """A player has one game a round, and of an odd number one must rest."""
    to_play = _games_of_each(games)
    return max(*to_play.values(), ceil(len(games) / (len(to_play) // 2))) if games else 0


def _in_playing_order(pair: Pair) -> Pair:
    """Orders a pair by the parity of its sum.

    Everyone then starts half of their games, and alternates under the circle method.
    """
    low, high = sorted(pair)
    return (low, high) if (low + high) % 2 else (high, low)


def _on_the_circle(history: History, games: list[Pair]) -> list[Pair] | None:
    """The circle method's next round, if that method ends as soon as any could."""
    founders = len(history.founders)
    # With two gone, those who stay can finish sooner by meeting each other first.
    if len(history.entrants) > founders or len(history.playing) < founders - 1:
        return None
    circle = founders + founders % 2 - 1
    rounds: dict[int, list[Pair]] = {}
    for one, other in games:
        # A pair's round is the sum of its numbers. The player outside the circle meets the one whom
        # that sum would pair with themselves.
        total = 2 * one if other == circle else one + other
        rounds.setdefault(total % circle, []).append((one, other))
    return rounds[min(rounds)] if len(rounds) == least_rounds(games) else None


def _candidates(costs: Costs, gone: set[int]) -> Iterator[list[Pair]]:
    """Yields possible rounds: first some with the most real games, and then those with the most of
    any kind.
    """
    real = {game: cost for game, cost in costs.items() if gone.isdisjoint(game)}
    for found in islice(matching.cheapest_first(real), _CANDIDATES // 2 if gone else 0):
        busy = {player for game in found for player in game}
        yield found + matching.cheapest(
            {game: costs[game] for game in costs if busy.isdisjoint(game)}
        )
    yield from matching.cheapest_first(costs)


def _planned(history: History, games: list[Pair]) -> list[Pair]:
    """Wins by default come last, where they take no time and the loser may yet come back."""
    to_play, players = _games_of_each(games), history.entrants
    gone = {at for at, player in enumerate(players) if player not in history.playing}
    claims = [SeatRecord.of(history, player).claim for player in players]

    def cost(game: Pair, rounds: int) -> int:
        first, second = _in_playing_order(game)
        can_wait = sum(to_play[player] < rounds for player in game)
        unmet_claims = min(0, claims[first]) ** 2 + max(0, claims[second]) ** 2
        return matching.in_order(can_wait, not gone.isdisjoint(game), unmet_claims)

    rounds = least_rounds(games)
    while True:
        rests = [rounds - to_play[player] for player in range(len(players))]
        candidates = _candidates({game: cost(game, rounds) for game in games}, gone)
        outlook = Outlook.of(rounds, games, rests, {})
        if found := look_ahead.safe_round(outlook, candidates, _CANDIDATES):
            return found
        rounds += 1


def pairs(history: History) -> list[Group]:
    games = games_left(history)
    found = _on_the_circle(history, games) or _planned(history, games)
    groups = [[history.entrants[at] for at in _in_playing_order(pair)] for pair in found]
    paired = {player for group in groups for player in group}
    return groups + [[player] for player in history.playing if player not in paired]
