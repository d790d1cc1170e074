"""Plays two Citadels lines on for a round or two, and notes what happened in each."""

from dataclasses import dataclass, field
from typing import Any, cast

from regalia.citadels.bots.evaluator import RoundEvaluator
from regalia.citadels.bots.playouts import RoundPlayout
from regalia.citadels.rules.hidden.determinizer import Determinizer
from regalia.citadels.rules.hidden.referee import CitadelsReferee, referee_in
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.state import legal_in
from regalia.parts.claims import Fact
from regalia.search.comparing import Search
from regalia.search.playouts import Playout, play_out

DRAFTING = ("pick", "discard", "offer")
NAMING = ("kill", "rob", "bewitch", "warrant", "threaten", "sign")
# The claims that look into the next round, besides those whose `when` is "next".
_ABOUT_NEXT_ROUND = ("obvious-target", "robbed-next", "idle-next", "saves-for")
_ATTACKS = ("destroy", "armory", "seize", "exchange", "confiscate")
# What a gold and a card in hand are worth, about in points.
_GOLD_WORTH, _CARD_WORTH = 0.7, 0.5


def rounds_after(move: str) -> int:
    """A pick or a guess shows its worth in this round. Most other moves prepare the next."""
    return 1 if move.split()[0] in (*DRAFTING, *NAMING) else 2


@dataclass
class Round:
    """What happened from the playout's start, or from the round's, to the round's end."""

    end: Citadels
    # How many of the playout's moves lead to that end.
    length: int = 0
    # By character, the seat that turned out to hold it.
    holders: dict[str, int] = field(default_factory=dict)
    # By `kill`, `bewitch` or `rob`: who did it, and to which character.
    named: dict[str, tuple[int, str]] = field(default_factory=dict)
    # Each is the seat that acted, the seat that suffered, and the gold, cards or district.
    thefts: list[tuple[int, int, int]] = field(default_factory=list)
    swaps: list[tuple[int, int, int]] = field(default_factory=list)
    attacks: list[tuple[int, int, str]] = field(default_factory=list)
    # The mover's.
    built: list[str] = field(default_factory=list)
    income: int = 0

    def note(self, event: dict[str, Any], mover: int) -> None:
        kind, seat = event["type"], event.get("seat", -1)
        if kind in ("show", "victim"):
            self.holders[event["character"]] = seat
        elif kind in ("kill", "bewitch", "rob"):
            self.named[kind] = seat, event["character"]
        elif kind in ("theft", "blackmail") and seat != event["target"]:
            self.thefts.append((seat, event["target"], event["count"]))
        elif kind == "swap":
            taker, giver = self.end.seats[seat], self.end.seats[event["target"]]
            self.swaps.append((seat, event["target"], taker.hand.size - giver.hand.size))
        elif kind in _ATTACKS and seat != event["target"]:
            self.attacks.append((seat, event["target"], event["card"]))
        elif kind == "build" and seat == mover:
            self.built.append(event["card"])
        elif kind in ("income", "income-cards") and seat == mover:
            self.income += event["count"]

    def stopped(self) -> list[tuple[int, int, str]]:
        """Who killed or bewitched whom, and as which character."""
        stops = [self.named[verb] for verb in ("kill", "bewitch") if verb in self.named]
        hits = [(by, self.holders[name], name) for by, name in stops if name in self.holders]
        return [hit for hit in hits if hit[0] != hit[1]]

    def standing(self, seat: int) -> float:
        """What the seat has at the end, about in points."""
        player, is_over = self.end.seats[seat], self.end.is_over
        means = _GOLD_WORTH * int(player.coins) + _CARD_WORTH * min(5, int(player.hand.size))
        return int(self.end.score(seat)) + (0 if is_over else means)

    @property
    def winners(self) -> list[int]:
        return bits.members(self.end.winners()) if self.end.is_over else []


class CitadelsStory:
    """One playout. A game that ends in the first round has that round's end twice."""

    def __init__(self, referee: CitadelsReferee, played: list[int], move: str, rounds: int) -> None:
        table = referee.table
        self.start, self.seat, self.moves = table.clone(), table.actor(), played
        self.verb, _, self.subject = move.partition(" ")
        # The districts that the mover holds or has just drawn.
        held = [*table.seats[self.seat].hand.cards(), *table.aside.cards()]
        self.in_sight = {table.setup.edition.card_names[card] for card in held}
        self.rounds = [Round(table)]
        for at, step in enumerate(played, 1):
            current, number = self.rounds[-1], table.round
            for event in referee.narrate(step):
                current.note(cast(dict[str, Any], event.public), self.seat)
            if table.round > number or table.is_over:
                current.end, current.length = table.clone(), at
                self.rounds.append(Round(table, at))
        del self.rounds[rounds:]

    def moves_for(self, fact: Fact) -> list[int]:
        is_later = fact.details.get("when") == "next" or fact.code in _ABOUT_NEXT_ROUND
        return self.moves[: self.rounds[is_later].length]


def referee_for(search: Search, world: Citadels) -> CitadelsReferee:
    return referee_in(world.clone(), cast(Determinizer, search.belief).information)


def _playout(
    search: Search, world: Citadels, line: list[int], rounds: int
) -> tuple[RoundPlayout, list[int]]:
    """A playout after the mover's first steps of the line, and those steps.

    The line's later moves are left out, since a rival who followed them would seem to know secrets.
    """
    playout, opening = RoundPlayout(world.clone()), []
    table = playout.table
    for move in line:
        if table.actor() != search.seat or table.round > world.round or move not in legal_in(table):
            break
        table.apply_unchecked(move)
        opening.append(move)
    playout.last_round, playout.hedged = world.round + rounds - 1, ~bits.only(search.seat)
    return playout, opening


def stories(
    search: Search, played: list[int], best: list[int], worlds: range
) -> tuple[list[CitadelsStory], list[CitadelsStory]]:
    rounds = rounds_after(search.game.move_text(played[0]))
    starts = [cast(Citadels, search.world(number)) for number in worlds] * 2
    lines = [played] * len(worlds) + [best] * len(worlds)
    begun = [_playout(search, *pair, rounds) for pair in zip(starts, lines, strict=True)]
    playouts: list[Playout] = [playout for playout, _ in begun]
    for playout, seed in zip(playouts, [*worlds, *worlds], strict=True):
        playout.reseed(seed)
    play_out(playouts, cast(RoundEvaluator, search.evaluator).policy)
    told = [
        CitadelsStory(
            referee_for(search, start),
            opening + playout.moves,
            search.game.move_text(opening[0]),
            rounds,
        )
        for start, (playout, opening) in zip(starts, begun, strict=True)
    ]
    return told[: len(worlds)], told[len(worlds) :]
