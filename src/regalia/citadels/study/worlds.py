"""The worlds that a seat at a real table cannot rule out, and how each would look to it."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from regalia.citadels.definition import DEFINITION
from regalia.citadels.formats.schemas import CitadelsView, KnownCard
from regalia.citadels.formats.view import read_view
from regalia.citadels.formats.vocabulary import vocabulary_of
from regalia.citadels.rules.hidden.referee import referee_in
from regalia.citadels.rules.play.hooks import step_of
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.rules.play.tasks import number_of, seat_of, target_of
from regalia.core.errors import BadPosition
from regalia.core.fields import Field
from regalia.core.game import Game, begin
from regalia.core.rng import Rng, key_from

# The verbs whose card or character only their own player sees.
_OWN_SECRETS = (
    *("pick", "discard", "keep", "sign", "offer"),
    *("redraw", "spend", "use laboratory", "use museum"),
)
_DRAWS = ("draw", "draw-aside")


class Worlds:
    def __init__(self, view: CitadelsView) -> None:
        self._belief = read_view(Field(view, "view", BadPosition))

    def tables(self, count: int) -> Iterator[Citadels]:
        """Always the same ones. Each is overwritten by the next."""
        belief, rng = self._belief, Rng(1)
        table = cast(Citadels, belief.known.clone())
        for _ in range(count):
            belief.sample_into(table, rng)
            yield table

    def game_at(self, table: Citadels) -> Game:
        return begin(
            DEFINITION,
            referee_in(table.clone(), self._belief.information),
            False,
            key_from(1),
            True,
        )


def without_the_deck(view: CitadelsView) -> CitadelsView:
    """People shuffle and restack a real deck in ways of their own, so its order may be wrong."""
    known = [own for own in view["memory"]["cards"] if "deck" not in own["in"]]
    known = [own for own in known if "buried" not in own]
    return {**view, "memory": {**view["memory"], "cards": known}}


def with_hand(view: CitadelsView, seat: int, hand: list[str]) -> CitadelsView:
    """As it is once that seat's whole hand has been seen."""
    unmatched = Counter(hand)
    known: list[KnownCard] = [{"card": card, "in": [seat]} for card in hand]
    for own in sorted(view["memory"]["cards"], key=lambda own: len(own["in"]) + ("buried" in own)):
        if seat in own["in"] and unmatched[own["card"]]:
            unmatched[own["card"]] -= 1
        else:
            known.append({**own, "in": [place for place in own["in"] if place != seat]})
    return {**view, "memory": {**view["memory"], "cards": known}}


def step_name(table: Citadels) -> str:
    return step_of(table.agenda.last()).name


def as_seen(table: Citadels, move: str, seat: int) -> str:
    """The move, with `?` for a card or character that the seat would not see."""
    verb, _, subject = move.rpartition(" ")
    task = table.agenda.last()
    if (verb == "deal" and step_name(table) in _DRAWS) or verb in _OWN_SECRETS:
        is_seen = seat == seat_of(task)
    elif verb in ("deal", "give", "take") and subject not in ("coin", "card"):
        is_seen = seat in (seat_of(task), target_of(task))
    else:
        is_seen = verb != "deal down"
    return move if is_seen else f"{verb} ?"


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
