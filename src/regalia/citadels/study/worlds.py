"""The worlds that a seat at a real table cannot rule out, and how each would look to it."""

from collections.abc import Iterator
from typing import cast

from regalia.citadels.definition import DEFINITION
from regalia.citadels.formats.vocabulary import vocabulary_of
from regalia.citadels.rules.hidden.information_set import InformationSet
from regalia.citadels.rules.hidden.referee import CitadelsReferee, belief_from, referee_in
from regalia.citadels.rules.play.hooks import step_of
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.rules.play.tasks import number_of
from regalia.core.game import Game, begin, live_referee
from regalia.core.rng import Rng, key_from

_DRAWS = ("draw", "draw-aside")


class Worlds:
    """The tables that agree with what the seat knows."""

    def __init__(self, known: InformationSet) -> None:
        self._belief = belief_from(known)

    def tables(self, count: int) -> Iterator[Citadels]:
        """Yields `count` sampled tables.

        They are the same on every call, and each overwrites the one before.
        """
        belief, rng = self._belief, Rng(1)
        table = cast(Citadels, belief.known.clone())
        for _ in range(count):
            belief.sample_into(table, rng)
            yield table

    def game_at(self, table: Citadels) -> Game:
        referee = referee_in(table.clone(), self._belief.information)
        return begin(DEFINITION, referee, False, key_from(1), True)

    def any_game(self) -> Game:
        return self.game_at(next(self.tables(1)))


def known_to(game: Game, seat: int, trusts_deck: bool = True) -> InformationSet:
    """A copy of what the seat knows.

    Without `trusts_deck` it forgets the deck's order, since people restack a real deck in their own
    ways.
    """
    known = cast(CitadelsReferee, live_referee(game)).known_to(seat)
    known.detach()
    if not trusts_deck:
        known.forget_deck()
    return known


def step_name(table: Citadels) -> str:
    return step_of(table.agenda.last()).name


def sights(before: Citadels, after: Citadels, seat: int) -> dict[str, str]:
    """What the seat sees after a move and could not foresee, by the question that it answers."""
    words, seen = vocabulary_of(after.setup), {}
    if after.is_over or after.round != before.round:
        seen["call"] = "none"
    elif after.rank != before.rank:
        seen["call"] = f"{after.holder(after.rank)} {words.character(after.rank)}"
    if after.pack and after.actor() == seat:
        seen["pack"] = " ".join(sorted(words.characters(after.pack)))
    if after.round == before.round:
        seen["characters"] = " ".join(sorted(words.characters(after.seats[seat].ranks)))
    is_drawing = not after.is_over and step_name(after) in _DRAWS
    seen["drawn"] = str(number_of(after.agenda.last()) if is_drawing else 0)
    seen["crowned"] = str(after.crown)
    for at, player in enumerate(after.seats):
        seen[f"gold {at}"] = str(player.coins)
        if after.is_over:
            seen[f"score {at}"] = str(after.score(at))
    return seen
