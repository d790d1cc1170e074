"""A gauntlet: one bot meets each opponent of a rating protocol."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256

from regalia.arena.entrant import Entrant
from regalia.arena.match import Fixture, Match
from regalia.bots.games import toolkit_for
from regalia.core.errors import BadOption
from regalia.core.seeds import seed_from
from regalia.search.protocol import Opponent, RatingProtocol

SEATS = 2


def find_protocol(game: str, version: int | None) -> RatingProtocol:
    """That version of the game's protocol, or else the newest."""
    known = {protocol.version: protocol for protocol in toolkit_for(game).protocols}
    protocol = known.get(max(known, default=0) if version is None else version)
    if protocol is None:
        listed = ", ".join(map(str, known)) or "none"
        message = f"there is no such rating protocol; {game} has {listed}"
        raise BadOption("bad-value", message, field="protocol")
    if sha256(protocol.network.read_bytes()).hexdigest() != protocol.network_sha256:
        message = f"{protocol.network} is not the protocol's network; install Regalia again"
        raise BadOption("bad-value", message, field="protocol")
    return protocol


def seat_opponent(protocol: RatingProtocol, opponent: Opponent) -> Entrant:
    level = opponent.level
    network = str(protocol.network) if level and not level.is_scripted else None
    label = f"protocol-{protocol.version}/{opponent.name}"
    return Entrant(label, "master" if level else opponent.name, None, None, network, level=level)


@dataclass(frozen=True)
class Gauntlet:
    game: str
    bot: Entrant
    protocol: RatingProtocol
    keep_records: bool = False

    @property
    def entrants(self) -> list[Entrant]:
        """The rated bot, and then its opponents."""
        opponents = self.protocol.opponents
        return [self.bot, *(seat_opponent(self.protocol, opponent) for opponent in opponents)]

    @property
    def total(self) -> int:
        return self.protocol.games * len(self.protocol.opponents)

    def fixtures(self) -> Iterator[Fixture]:
        """Yields the games deal by deal. Every bot that is rated gets the same deals."""
        matches = [self._match(opponent) for opponent in self.entrants[1:]]
        for first in range(0, self.protocol.games, SEATS):
            for match in matches:
                for number in range(first, first + SEATS):
                    yield Fixture(match, number)

    def _match(self, opponent: Entrant) -> Match:
        protocol, seated = self.protocol, [self.bot, opponent]
        seed, options = seed_from(protocol.seed, opponent.label) % 10**9, dict(protocol.options)
        return Match(self.game, seated, options, protocol.games, seed, self.keep_records)
