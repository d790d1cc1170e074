"""Whole tournaments on paper, with random results, and what can be said of their pairings."""

import random
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations

from regalia.server.club.tournaments.pairing import next_round
from regalia.server.schemas.tournaments import Entrant, StoredTournament


def entrant(number, first_round=1):
    return Entrant(f"p{number:03}", f"Player {number}", first_round, 1500, "playing")


def new(count, system="swiss", size=2, rounds=None):
    terms = {"system": system, "table_size": size, "rounds": rounds}
    entrants = [entrant(number) for number in range(count)]
    return StoredTournament("id", "p000", "Cup", terms, "running", 0, 0, 0, entrants, [])


def with_round(tournament, *games):
    """Each game is its players and their places."""
    number = tournament.round + 1
    paired = [{"round": number, "players": players, "places": places} for players, places in games]
    return replace(tournament, round=number, pairings=tournament.pairings + paired)


def with_latecomers(tournament, count=1):
    first = len(tournament.entrants)
    late = [entrant(first + number, tournament.round + 1) for number in range(count)]
    return replace(tournament, entrants=tournament.entrants + late)


def with_status(tournament, status, *ids):
    entrants = [
        one._replace(status=status) if one.id in ids else one for one in tournament.entrants
    ]
    return replace(tournament, entrants=entrants)


def playing(tournament):
    return [one.id for one in tournament.entrants if one.status == "playing"]


def play(tournament, seed=1, until=None):
    """Plays to the end, or to the end of that round."""
    rng = random.Random(seed)
    while tournament.round != until and (groups := next_round(tournament)):
        seated, present = [player for group in groups for player in group], playing(tournament)
        assert len(seated) == len(set(seated))
        assert set(present) <= set(seated)
        games = []
        for group in groups:
            is_draw = rng.random() < 0.1 or not set(group) <= set(present)
            places = (
                [1] * len(group) if is_draw else rng.sample(range(1, len(group) + 1), len(group))
            )
            came = zip(group, places, strict=True)
            games.append((group, [place if player in present else None for player, place in came]))
        tournament = with_round(tournament, *games)
    return tournament


def meetings(tournament):
    groups = (sorted(pairing["players"]) for pairing in tournament.pairings)
    return Counter(pair for group in groups for pair in combinations(group, 2))


def byes(tournament):
    return [
        pairing["players"][0] for pairing in tournament.pairings if len(pairing["players"]) == 1
    ]


def seats(tournament):
    """Each player's seats in the games that were played, as a text such as "0110"."""
    had = defaultdict(str)
    for pairing in tournament.pairings:
        if len(pairing["players"]) > 1 and all(pairing["places"]):
            for seat, player in enumerate(pairing["players"]):
                had[player] += str(seat)
    return list(had.values())


def breaks_a_seat_rule(had):
    balances = [had[:games].count("0") - had[:games].count("1") for games in range(len(had) + 1)]
    return "000" in had or "111" in had or max(map(abs, balances)) > 2


def fewest_rounds_left(tournament):
    """For a round-robin of pairs. No schedule is shorter, by counting within sets of players."""
    met, present = meetings(tournament), set(playing(tournament))
    ids = [one.id for one in tournament.entrants]
    games = [pair for pair in combinations(ids, 2) if pair not in met and present & set(pair)]
    to_play = Counter(player for game in games for player in game)
    busiest = [player for player, _ in to_play.most_common()]
    sizes = range(3, len(busiest) + 1, 2)
    if len(busiest) > 11:
        odd_sets = [set(busiest[:size]) for size in sizes]
    else:
        odd_sets = [set(some) for size in sizes for some in combinations(busiest, size)]
    within = [
        -(-sum(some.issuperset(game) for game in games) // (len(some) // 2)) for some in odd_sets
    ]
    return max([0, *to_play.values(), *within])
