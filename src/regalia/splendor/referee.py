"""What the seats are told of each move. Splendor needs no memory beside its state."""

from typing import Any, final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.referee import Event, Referee
from regalia.splendor import gems, moves
from regalia.splendor.cards import LEVEL
from regalia.splendor.state import FINISHED, LAYING_CARDS, RESERVING_BLIND, ROW, Splendor


def _public(kind: str, **facts: Any) -> Event:
    return Event({"type": kind, **facts}, {})


@final
class SplendorReferee(Referee):
    def __init__(self, state: Splendor) -> None:
        super().__init__(state)
        self.table = state

    def copy(self) -> "SplendorReferee":
        return SplendorReferee(self.table.clone())

    def narrate(self, move: i64) -> list[Event]:
        before = self.table.clone()
        self.play(move)
        after = self.table
        seat = before.seat
        events = _deal_events(before, move) if move >= moves.DEAL else self._acts(before, move)
        for noble in bits.members(before.nobles & ~after.nobles):
            events.append(_public("noble", seat=seat, noble=noble))
        if after.phase == FINISHED:
            events.append(_public("game-over", winners=bits.members(after.winners())))
        elif after.target_reached() and not before.target_reached():
            events.append(_public("last-round", seat=seat))
        return events

    def _acts(self, before: Splendor, move: i64) -> list[Event]:
        seat = before.seat
        was, now = before.seats[seat], self.table.seats[seat]
        gained = now.tokens - was.tokens
        if now.bonuses != was.bonuses:
            card = before.buying or move - moves.BUY + 1
            source = "market" if before.slot_of(card) >= 0 else "reserved"
            payment = gems.present(-gained)
            return [_public("buy", seat=seat, card=card, source=source, payment=payment)]
        if move < moves.RESERVE:
            return [_public("take", seat=seat, tokens=gems.present(gained))]
        if move < moves.RESERVE_DECK:
            return [_public("reserve", seat=seat, card=move - moves.RESERVE + 1, gold=gained > 0)]
        if move < moves.BUY:
            level = move - moves.RESERVE_DECK + 1
            return [_public("reserve-deck", seat=seat, level=level, gold=gained > 0)]
        if moves.RETURN <= move < moves.NOBLE:
            return [_public("return", seat=seat, tokens=gems.present(-gained))]
        return [_public("pass", seat=seat)] if move == moves.PASS else []


def _deal_events(before: Splendor, move: i64) -> list[Event]:
    if move == moves.DEAL_UNKNOWN or before.phase == RESERVING_BLIND:
        drawn = None if move == moves.DEAL_UNKNOWN else int(move - moves.DEAL + 1)
        told = {"type": "draw", "seat": before.seat, "level": before.dealing_level() + 1}
        return [Event({**told, "card": None}, {before.seat: {"card": drawn}})]
    if move >= moves.DEAL_NOBLE:
        return [_public("deal-noble", noble=move - moves.DEAL_NOBLE + 1)]
    card = move - moves.DEAL + 1
    kind = "deal" if before.phase == LAYING_CARDS else "refill"
    return [_public(kind, card=card, level=LEVEL[card] + 1, column=before.slot % ROW)]
