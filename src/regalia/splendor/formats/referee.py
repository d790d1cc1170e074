"""What the seats are told of each move. Splendor needs no memory beside its state."""

from typing import cast, final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.referee import Event, Referee
from regalia.core.state import CHANCE
from regalia.jewels import gems
from regalia.jewels.schemas import GEMS
from regalia.splendor.formats.piece_fields import write_deck
from regalia.splendor.formats.schemas import Bought, CardLaid, Drawn, ReservedBlind, SplendorEvent
from regalia.splendor.rules.expansions import strongholds
from regalia.splendor.rules.play import ending, moves
from regalia.splendor.rules.play.phases import FINISHED, LAYING_CARDS, RESERVING_BLIND
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import ROW
from regalia.splendor.rules.state import Splendor


def _public(event: SplendorEvent) -> Event:
    return Event(event, {})


@final
class SplendorReferee(Referee):
    def __init__(self, state: Splendor) -> None:
        super().__init__(state)
        self.table = state

    def copy(self) -> "SplendorReferee":
        return SplendorReferee(self.table.clone())

    def has_secrets(self, seat: i64) -> bool:
        return self.table.seats[seat].blind != 0

    def narrate(self, move: i64) -> list[Event]:
        before = self.table.clone()
        self.play(move)
        after = self.table
        seat = before.seat
        is_deal = before.actor() == CHANCE
        events = [_dealt(before, move)] if is_deal else []
        told = [] if is_deal else _acts(before, after, move)
        told += _turn_ends(before.seats[seat], after.seats[seat], seat)
        if after.phase == FINISHED:
            told.append({"type": "game-over", "winners": bits.members(after.winners())})
        elif ending.is_goal_reached(after) and not ending.is_goal_reached(before):
            told.append({"type": "last-round", "seat": seat})
        return events + [_public(event) for event in told]


def _acts(before: Splendor, after: Splendor, move: i64) -> list[SplendorEvent]:
    seat, verb, subject = before.seat, moves.VERB[move], moves.SUBJECT[move]
    gained = after.seats[seat].tokens - before.seats[seat].tokens
    if verb == moves.TAKE:
        return [{"type": "take", "seat": seat, "tokens": gems.present(gained)}]
    if verb == moves.RETURN:
        return [{"type": "return", "seat": seat, "tokens": gems.present(-gained)}]
    if verb == moves.RESERVE:
        return [{"type": "reserve", "seat": seat, "card": subject, "gold": gained > 0}]
    if verb == moves.RESERVE_DECK:
        facts = {"type": "reserve-deck", "seat": seat, **write_deck(subject), "gold": gained > 0}
        return [cast(ReservedBlind, facts)]
    if verb == moves.PASS:
        return [{"type": "pass", "seat": seat}]
    if verb == moves.BUY or before.buying:
        return _purchase(before, after, before.buying or subject)
    if verb == moves.CONQUER:
        card = strongholds.besieged_card(before, before.player())
        return [{"type": "conquer", "seat": seat, "card": card}, *_purchase(before, after, card)]
    return _steps(before, move)


def _purchase(before: Splendor, after: Splendor, card: i64) -> list[SplendorEvent]:
    """The events of a purchase. There are none until the card is paid for."""
    if after.buying:
        return []
    was, now = before.player(), after.seats[before.seat]
    bought: Bought = {
        "type": "buy",
        "seat": before.seat,
        "card": card,
        "source": "market" if before.slot_of(card) >= 0 else "reserved",
        "payment": gems.present(was.tokens - now.tokens),
    }
    if now.card_count <= was.card_count:
        bought["discarded"] = sorted(set(was.cards()) - set(now.cards()))
    return [bought]


def _steps(before: Splendor, move: i64) -> list[SplendorEvent]:
    """The choices that the expansions add."""
    seat, verb, subject = before.seat, moves.VERB[move], moves.SUBJECT[move]
    if verb == moves.GEM:
        return [{"type": "gem", "seat": seat, "tokens": gems.present(gems.one(subject))}]
    if verb == moves.COPY:
        return [{"type": "copy", "seat": seat, "card": before.effect, "gem": GEMS[subject]}]
    if verb == moves.FREE:
        return [{"type": "free", "seat": seat, "card": subject}]
    if verb == moves.CLAIM:
        return [{"type": "claim", "seat": seat, "noble": subject}]
    if verb == moves.PLACE:
        return [{"type": "place", "seat": seat, "card": subject}]
    if verb == moves.MOVE:
        origin, goal = moves.origin_of(move), moves.goal_of(move)
        return [{"type": "move", "seat": seat, "origin": origin, "card": goal}]
    if verb == moves.REMOVE:
        owner = strongholds.occupier(before, before.slot_of(subject))
        return [{"type": "remove", "seat": seat, "card": subject, "owner": owner}]
    return [{"type": "decline", "seat": seat}] if verb == moves.DECLINE else []


def _turn_ends(was: Player, now: Player, seat: i64) -> list[SplendorEvent]:
    told: list[SplendorEvent] = []
    for noble in bits.members(now.nobles & ~was.nobles):
        told.append({"type": "noble", "seat": seat, "noble": noble})
    for post in bits.members(now.posts & ~was.posts):
        told.append({"type": "post", "seat": seat, "post": post})
    if now.city != was.city:
        told.append({"type": "city", "seat": seat, "city": now.city})
    return told


def _dealt(before: Splendor, move: i64) -> Event:
    verb, subject = moves.VERB[move], moves.SUBJECT[move]
    if verb == moves.DEAL_NOBLE:
        return _public({"type": "deal-noble", "noble": subject})
    if verb == moves.DEAL_CITY:
        return _public({"type": "deal-city", "city": subject})
    deck = write_deck(before.dealing_deck())
    if before.phase == RESERVING_BLIND:
        told = cast(Drawn, {"type": "draw", "seat": before.seat, **deck, "card": None})
        return Event(told, {before.seat: {"card": int(subject) if verb == moves.DEAL else None}})
    kind = "deal" if before.phase == LAYING_CARDS else "refill"
    laid = {"type": kind, "card": subject, **deck, "column": before.slot % ROW}
    return _public(cast(CardLaid, laid))
