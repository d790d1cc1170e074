"""Districts that act at a moment of their own, most by making their owner an offer."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import MAX_CARDS
from regalia.citadels.rules.play import cities, drawing, moves
from regalia.citadels.rules.play.draft import rank_named
from regalia.citadels.rules.play.hooks import District, Step
from regalia.citadels.rules.play.listener import ASIDE, DECK, EVERYONE
from regalia.citadels.rules.play.moves import offer_each
from regalia.citadels.rules.play.table import Table
from regalia.citadels.rules.play.tasks import number_of, seat_of, target_of
from regalia.core import bits
from regalia.core.intlist import IntList


class Offer(Step):
    """The owner uses the district or declines."""

    def __init__(self, name: str, move: i64, names_piece: bool = False) -> None:
        super().__init__(name, names_piece=names_piece)
        self.move = move

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        out.add(self.move)
        out.add(moves.DECLINE)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        if move != moves.DECLINE:
            self.accept(table, task)

    def accept(self, table: Table, task: i64) -> None:
        raise NotImplementedError


@final
class Graveyard(District):
    """Buys, for a coin, what another player's Warlord has just destroyed."""

    def on_warlord_attack(self, table: Table, owner: i64, card: i64) -> None:
        if owner != table.seat:
            table.push(RECOVER, owner, 0, card)


@final
class Recover(Offer):
    def start(self, table: Table, task: i64) -> bool:
        is_there = number_of(task) < MAX_CARDS and table.aside.has(number_of(task))
        return is_there and table.seats[seat_of(task)].coins > 0

    def accept(self, table: Table, task: i64) -> None:
        table.seats[seat_of(task)].coins -= 1
        table.move_card(number_of(task), ASIDE, seat_of(task), EVERYONE)
        table.tell("graveyard", seat_of(task), card=number_of(task))


@final
class Lighthouse(District):
    """When built, finds any card in the deck, which is then shuffled."""

    def on_built(self, table: Table, seat: i64) -> None:
        table.push(LIGHT, seat)


@final
class Light(Offer):
    def start(self, table: Table, task: i64) -> bool:
        return table.deck_size() > 0

    def accept(self, table: Table, task: i64) -> None:
        table.tell("lighthouse", seat_of(task))
        table.shuffle_deck()
        table.push(SEARCH, seat_of(task))


@final
class Search(Step):
    def start(self, table: Table, task: i64) -> bool:
        table.show_cards(DECK, seat_of(task))
        return table.deck.size > 0

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        offer_each(out, moves.KEEP, table.deck.kinds())

    def apply(self, table: Table, task: i64, move: i64) -> None:
        drawing.keep(table, seat_of(task), moves.argument(move), DECK)


@final
class BellTower(District):
    """When built, may be rung: cities are then complete at seven."""

    def on_built(self, table: Table, seat: i64) -> None:
        table.push(RING, seat)

    def on_destroyed(self, table: Table) -> None:
        if not table.completed:
            table.bell_rung = False


@final
class Ring(Offer):
    def start(self, table: Table, task: i64) -> bool:
        return not table.bell_rung

    def accept(self, table: Table, task: i64) -> None:
        table.bell_rung = True
        table.tell("bell-tower", seat_of(task))
        cities.note_completions(table)


@final
class PoorHouse(District):
    """Gives a coin to an empty stash at the turn's end."""

    def on_turn_end(self, table: Table) -> None:
        if not table.player().coins:
            table.gain(table.seat, 1, "poor-house")


@final
class Park(District):
    """Offers two cards to an empty hand at the turn's end."""

    def on_turn_end(self, table: Table) -> None:
        table.push(STROLL, table.seat)


@final
class Stroll(Offer):
    def start(self, table: Table, task: i64) -> bool:
        return not table.seats[seat_of(task)].hand.size and table.deck_size() > 0

    def accept(self, table: Table, task: i64) -> None:
        table.tell("park", seat_of(task))
        drawing.draw(table, seat_of(task), 2)


@final
class Theater(District):
    """After each draft, may swap a character with a rival's, sight unseen."""

    def after_draft(self, table: Table, owner: i64) -> None:
        table.push(STAGE, owner)


def _can_swap(table: Table, seat: i64, other: i64) -> bool:
    has_ranks = table.seats[seat].ranks != 0 and table.seats[other].ranks != 0
    return seat != other and has_ranks and not table.rank


@final
class Stage(Step):
    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        offer_each(out, moves.USE_THEATER, table.rivals(seat_of(task)))
        out.add(moves.DECLINE)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        if move != moves.DECLINE:
            table.push(CAST_OFF, seat_of(task), moves.argument(move))


@final
class CastOff(Step):
    """With two characters, the owner chooses which one to give."""

    def start(self, table: Table, task: i64) -> bool:
        seat, other = seat_of(task), target_of(task)
        if not _can_swap(table, seat, other):
            return False
        if bits.size(table.seats[seat].ranks) > 1:
            return True
        given = bits.lowest(table.seats[seat].ranks)
        _swap(table, seat, given, other, bits.lowest(table.seats[other].ranks))
        return False

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        table.offer_ranks(out, moves.OFFER, table.seats[seat_of(task)].ranks)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        # Everyone sees the tasks, so this secret choice is kept in a field of the table.
        table.offered = rank_named(table, move)
        table.push(RECAST, seat_of(task), target_of(task))


@final
class Recast(Step):
    """One of the rival's two characters comes back, at random."""

    def start(self, table: Table, task: i64) -> bool:
        is_offered = bits.has(table.seats[seat_of(task)].ranks, table.offered)
        return is_offered and _can_swap(table, seat_of(task), target_of(task))

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        table.offer_ranks(out, moves.DEAL_CHARACTER, table.seats[target_of(task)].ranks)

    def apply(self, table: Table, task: i64, move: i64) -> None:
        _swap(table, seat_of(task), table.offered, target_of(task), rank_named(table, move))
        table.offered = 0


def _swap(table: Table, seat: i64, given: i64, other: i64, received: i64) -> None:
    exchanged = bits.only(given) | bits.only(received)
    table.seats[seat].ranks ^= exchanged
    table.seats[other].ranks ^= exchanged
    both = bits.only(seat) | bits.only(other)
    table.tell("theater", seat, other)
    table.tell("recast", seat, rank=received, seen_by=both)
    table.tell("recast", other, rank=given, seen_by=both)
    if table.listener is not None:
        table.listener.ranks_swapped(seat, given, other, received)


RECOVER: Final = Recover("graveyard", moves.USE_GRAVEYARD, names_piece=True)
LIGHT: Final = Light("lighthouse", moves.USE_LIGHTHOUSE)
SEARCH: Final = Search("search-deck", shows_cards=True)
RING: Final = Ring("bell-tower", moves.USE_BELL_TOWER)
STROLL: Final = Stroll("park", moves.USE_PARK)
STAGE: Final = Stage("theater")
CAST_OFF: Final = CastOff("offer")
RECAST: Final = Recast("recast", True)
