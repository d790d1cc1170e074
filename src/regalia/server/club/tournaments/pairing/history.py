"""What the rounds so far mean for the next one."""

from collections import Counter, defaultdict
from itertools import combinations

from regalia.server.schemas.tournaments import StoredTournament

# A table's players in playing order. One alone has a bye.
Group = list[str]


class History:
    def __init__(self, tournament: StoredTournament) -> None:
        # These three are in the order of the seeds.
        self.entrants = [entrant.id for entrant in tournament.entrants]
        self.founders = [entrant.id for entrant in tournament.entrants if entrant.first_round == 1]
        self.playing = [
            entrant.id for entrant in tournament.entrants if entrant.status == "playing"
        ]
        self.rounds: list[list[Group]] = [[] for _ in range(tournament.round)]
        # Byes and wins by default.
        self.free_points: Counter[str] = Counter()
        # For each game that a player really played: their seat, and the size of the table.
        self.seats: dict[str, list[tuple[int, int]]] = defaultdict(list)
        self._paired: Counter[tuple[str, ...]] = Counter()
        self._played: Counter[tuple[str, ...]] = Counter()
        for pairing in tournament.pairings:
            players = pairing["players"]
            self.rounds[pairing["round"] - 1].append(players)
            self._paired.update(combinations(sorted(players), 2))
            places = zip(players, pairing["places"] or [], strict=False)
            came = [player for player, place in places if place]
            self._played.update(combinations(sorted(came), 2))
            if len(came) == 1:
                self.free_points.update(came)
                continue
            for seat, player in enumerate(came):
                self.seats[player].append((seat, len(came)))

    def times_paired(self, one: str, other: str) -> int:
        """How often the two were paired, counting games to which one of them did not come."""
        return self._paired[min(one, other), max(one, other)]

    def times_played(self, one: str, other: str) -> int:
        return self._played[min(one, other), max(one, other)]

    def rounds_missed(self, player: str) -> int:
        """The rounds in which they played no game, for whatever reason."""
        return len(self.rounds) - len(self.seats[player])
