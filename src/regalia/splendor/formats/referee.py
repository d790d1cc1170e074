"""What the seats are told of each move. Splendor needs no memory beside its state."""

from typing import Literal, final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.referee import Event, Referee
from regalia.splendor.formats.schemas import Drawn, SplendorEvent
from regalia.splendor.pieces import gems
from regalia.splendor.pieces.cards import LEVEL
from regalia.splendor.play import ending, moves
from regalia.splendor.play.phases import FINISHED, LAYING_CARDS, RESERVING_BLIND
from regalia.splendor.play.table import ROW
from regalia.splendor.state import Splendor


def _public(event: SplendorEvent) -> Event:
    return Event(event, {})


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
            events.append(_public({"type": "noble", "seat": seat, "noble": noble}))
        if after.phase == FINISHED:
            events.append(_public({"type": "game-over", "winners": bits.members(after.winners())}))
        elif ending.is_goal_reached(after) and not ending.is_goal_reached(before):
            events.append(_public({"type": "last-round", "seat": seat}))
        return events

    def _acts(self, before: Splendor, move: i64) -> list[Event]:
        seat = before.seat
        was, now = before.seats[seat], self.table.seats[seat]
        gained = now.tokens - was.tokens
        if now.card_count != was.card_count:
            card = before.buying or move - moves.BUY + 1
            source: Literal["market", "reserved"] = (
                "market" if before.slot_of(card) >= 0 else "reserved"
            )
            payment = gems.present(-gained)
            return [
                _public(
                    {
                        "type": "buy",
                        "seat": seat,
                        "card": card,
                        "source": source,
                        "payment": payment,
                    }
                )
            ]
        if move < moves.RESERVE:
            return [_public({"type": "take", "seat": seat, "tokens": gems.present(gained)})]
        if move < moves.RESERVE_DECK:
            return [
                _public(
                    {
                        "type": "reserve",
                        "seat": seat,
                        "card": move - moves.RESERVE + 1,
                        "gold": gained > 0,
                    }
                )
            ]
        if move < moves.BUY:
            level = move - moves.RESERVE_DECK + 1
            return [
                _public({"type": "reserve-deck", "seat": seat, "level": level, "gold": gained > 0})
            ]
        if moves.RETURN <= move < moves.NOBLE:
            return [_public({"type": "return", "seat": seat, "tokens": gems.present(-gained)})]
        return [_public({"type": "pass", "seat": seat})] if move == moves.PASS else []


def _deal_events(before: Splendor, move: i64) -> list[Event]:
    if move == moves.DEAL_UNKNOWN or before.phase == RESERVING_BLIND:
        drawn = None if move == moves.DEAL_UNKNOWN else int(move - moves.DEAL + 1)
        told: Drawn = {
            "type": "draw",
            "seat": before.seat,
            "level": before.dealing_deck() + 1,
            "card": None,
        }
        return [Event(told, {before.seat: {"card": drawn}})]
    if move >= moves.DEAL_NOBLE:
        return [_public({"type": "deal-noble", "noble": move - moves.DEAL_NOBLE + 1})]
    card = move - moves.DEAL + 1
    kind: Literal["deal", "refill"] = "deal" if before.phase == LAYING_CARDS else "refill"
    return [
        _public({"type": kind, "card": card, "level": LEVEL[card] + 1, "column": before.slot % ROW})
    ]
