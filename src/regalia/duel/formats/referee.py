"""What the seats are told of each move. Duel needs no memory beside its state.

One move can carry out several steps that offer no choice, so most events are found by comparing
the table before the move with the table after it.
"""

from typing import Final, cast, final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.referee import Event, Referee
from regalia.core.state import CHANCE
from regalia.duel.formats.schemas import DuelCardLaid, DuelEvent, TakenFromBoard, TokenLaid
from regalia.duel.formats.turn_fields import write_slot_due
from regalia.duel.rules.pieces import grid
from regalia.duel.rules.pieces.cards import JOKERS, LEVEL
from regalia.duel.rules.play import moves, phases
from regalia.duel.rules.state import Duel
from regalia.jewels import gems
from regalia.jewels.schemas import GEMS

_TAKINGS: Final = {moves.TAKE: "take", moves.PRIVILEGE: "privilege", moves.GOLD: "gold"}


@final
class DuelReferee(Referee):
    def __init__(self, state: Duel) -> None:
        super().__init__(state)
        self.table = state

    def copy(self) -> "DuelReferee":
        return DuelReferee(self.table.clone())

    def has_secrets(self, seat: i64) -> bool:
        return self.table.seats[seat].blind != 0

    def narrate(self, move: i64) -> list[Event]:
        before = self.table.clone()
        self.play(move)
        after = self.table
        events = [_dealt(before, move)] if before.actor() == CHANCE else []
        told = _declared(before, move) + _cards_gained(before, after, move)
        told += _tokens_gained(before, after, move) + _privileges_gained(before, after)
        if after.phase == phases.FINISHED:
            told.append({"type": "game-over", "winners": bits.members(after.winners())})
        elif after.turn > before.turn and after.seat == before.seat:
            told.append({"type": "extra-turn", "seat": after.seat})
        return events + [Event(event, {}) for event in told]


def _dealt(before: Duel, move: i64) -> Event:
    verb, subject = moves.VERB[move], moves.SUBJECT[move]
    if verb == moves.DEAL_TOKEN:
        kind = "fill" if before.phase == phases.REPLENISHING else "deal-token"
        cell = grid.NAMES[before.board.next_gap()]
        return Event(
            cast(TokenLaid, {"type": kind, "cell": cell, "token": gems.KINDS[subject]}), {}
        )
    if before.phase == phases.RESERVING_BLIND:
        level = before.blind_deck + 1
        drawn: DuelEvent = {"type": "draw", "seat": before.seat, "level": level, "card": None}
        return Event(drawn, {before.seat: {"card": int(subject) if verb == moves.DEAL else None}})
    kind = "deal" if before.phase == phases.LAYING_CARDS else "refill"
    return Event(cast(DuelCardLaid, {"type": kind, "card": subject, **write_slot_due(before)}), {})


def _declared(before: Duel, move: i64) -> list[DuelEvent]:
    """The events that the move itself spells out."""
    seat, verb, subject = before.seat, moves.VERB[move], moves.SUBJECT[move]
    if verb == moves.RETURN:
        return [{"type": "return", "seat": seat, "tokens": gems.present(gems.one(subject))}]
    if verb == moves.RESERVE:
        return [{"type": "reserve", "seat": seat, "level": LEVEL[subject] + 1, "card": subject}]
    if verb == moves.RESERVE_DECK:
        return [{"type": "reserve-deck", "seat": seat, "level": subject + 1, "card": None}]
    if verb == moves.REPLENISH:
        return [{"type": "replenish", "seat": seat}]
    return [{"type": "pass", "seat": seat}] if verb == moves.PASS else []


def _cards_gained(before: Duel, after: Duel, move: i64) -> list[DuelEvent]:
    seat = before.seat
    was, now = before.player(), after.seats[seat]
    told: list[DuelEvent] = []
    if now.card_count() > was.card_count():
        card = before.buying or moves.SUBJECT[move]
        told.append(
            {
                "type": "buy",
                "seat": seat,
                "card": card,
                "source": "pyramid" if before.slot_of(card) >= 0 else "reserved",
                "payment": gems.present(after.bag - before.bag),
            }
        )
    for joker in JOKERS:
        colour = now.colour_of_joker(joker)
        if colour != was.colour_of_joker(joker):
            told.append({"type": "copy", "seat": seat, "card": joker, "gem": GEMS[colour]})
    for royal in bits.members(now.royals & ~was.royals):
        told.append({"type": "royal", "seat": seat, "royal": royal})
    return told


def _tokens_gained(before: Duel, after: Duel, move: i64) -> list[DuelEvent]:
    seat = before.seat
    if cells := before.board.occupied() & ~after.board.occupied():
        taken = {
            "type": _TAKINGS.get(moves.VERB[move], "gem"),
            "seat": seat,
            "cells": [grid.NAMES[cell] for cell in bits.members(cells)],
            "tokens": gems.present(before.board.tokens_on(cells)),
        }
        return [cast(TakenFromBoard, taken)]
    stolen = before.rival().tokens - after.seats[1 - seat].tokens
    return [{"type": "steal", "seat": seat, "tokens": gems.present(stolen)}] if stolen else []


def _privileges_gained(before: Duel, after: Duel) -> list[DuelEvent]:
    from_supply = before.privileges_in_supply() > 0
    return [
        {"type": "gain-privilege", "seat": seat, "source": "supply" if from_supply else "rival"}
        for seat in range(after.players)
        if after.seats[seat].privileges > before.seats[seat].privileges
    ]
