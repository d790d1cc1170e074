"""The draft, for every table size."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import NONE, ROYAL_RANK
from regalia.citadels.rules.play import hooks, moves
from regalia.citadels.rules.play.hooks import Step
from regalia.citadels.rules.play.listener import FACE_DOWN, FIRST_DOWN, NOBODY
from regalia.citadels.rules.play.table import Table
from regalia.citadels.rules.play.tasks import seat_of
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng


def rank_named(table: Table, move: i64) -> i64:
    return table.setup.rank_of[moves.argument(move)]


def characters_each(players: i64) -> i64:
    return 2 if players < 4 else 1


def leave_pack(table: Table, rank: i64, owner: i64, seen_by: i64) -> None:
    table.pack ^= bits.only(rank)
    table.note_drafted(rank, owner)
    if owner == FIRST_DOWN:
        table.first_down |= bits.only(rank)
    elif owner == FACE_DOWN:
        table.face_down |= bits.only(rank)
    else:
        table.seats[owner].ranks |= bits.only(rank)
    if table.listener is not None:
        table.listener.rank_left_pack(rank, owner, seen_by)


@final
class LayDown(Step):
    def __init__(self, name: str, owner: i64) -> None:
        super().__init__(name, True)
        self.owner = owner

    def start(self, table: Table, task: i64) -> bool:
        return table.pack != 0

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        table.offer_ranks(out, moves.DEAL_DOWN, table.pack)

    def random_outcome(self, table: Table, task: i64, rng: Rng) -> i64:
        return moves.number(moves.DEAL_DOWN, table.setup.number_of[rng.member(table.pack)])

    def apply(self, table: Table, task: i64, move: i64) -> None:
        leave_pack(table, rank_named(table, move), self.owner, NOBODY)


@final
class LayUp(Step):
    def start(self, table: Table, task: i64) -> bool:
        return table.pack & ~bits.only(ROYAL_RANK) != 0

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        table.offer_ranks(out, moves.DEAL_UP, table.pack & ~bits.only(ROYAL_RANK))

    def apply(self, table: Table, task: i64, move: i64) -> None:
        rank = rank_named(table, move)
        table.pack ^= bits.only(rank)
        table.face_up |= bits.only(rank)
        table.tell("face-up", NONE, rank=rank)
        if table.listener is not None:
            table.listener.ranks_told()


@final
class Choose(Step):
    """The seat keeps a character from the pack, or lays one face down."""

    def __init__(self, name: str, verb: i64) -> None:
        super().__init__(name)
        self.verb = verb

    def start(self, table: Table, task: i64) -> bool:
        if table.first_down and bits.size(table.pack) == 1:
            table.pack |= table.first_down
            table.first_down = 0
            if table.listener is not None:
                table.listener.first_down_returned()
        if table.listener is not None:
            table.listener.pack_seen(seat_of(task))
        return table.pack != 0

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        table.offer_ranks(out, self.verb, table.pack)

    def random_outcome(self, table: Table, task: i64, rng: Rng) -> i64:
        return moves.number(self.verb, table.setup.number_of[rng.member(table.pack)])

    def apply(self, table: Table, task: i64, move: i64) -> None:
        seat, rank = seat_of(task), rank_named(table, move)
        table.tell(self.name, seat, rank=rank, seen_by=bits.only(seat))
        leave_pack(table, rank, seat if self.verb == moves.PICK else FACE_DOWN, bits.only(seat))


@final
class CloseDraft(Step):
    """The last picker lays the leftover card face down."""

    def start(self, table: Table, task: i64) -> bool:
        while table.pack:
            leave_pack(table, bits.lowest(table.pack), FACE_DOWN, NOBODY)
        for seat in range(table.players):
            purple = table.seats[seat].purple()
            while purple:
                hooks.district(table, bits.lowest(purple)).after_draft(table, seat)
                purple = bits.without_lowest(purple)
        return False


@final
class OpenDraft(Step):
    def start(self, table: Table, task: i64) -> bool:
        clear_round(table)
        table.tell("round", table.crown, count=table.round)
        if table.listener is not None:
            table.listener.draft_began()
        # The agenda is a stack, so the draft is planned from its end.
        players, ranks = table.players, table.setup.last_rank
        table.push(CLOSE_DRAFT, 0)
        for pick in range(players * characters_each(players) - 1, -1, -1):
            seat = table.next_seat(table.crown, pick)
            if players == 2 and (pick == 1 or pick == 2):
                table.push(DISCARD, seat)
            table.push(PICK, seat)
            if players == 3 and ranks == 9 and pick == 3:
                table.push(LAY_DOWN, 0)
        if table.setup.edition.face_up_first:
            table.push(LAY_FIRST_DOWN, 0)
        for _ in range(ranks - players - 2 if players >= 4 else i64(0)):
            table.push(LAY_UP, 0)
        if not table.setup.edition.face_up_first:
            table.push(LAY_FIRST_DOWN, 0)
        return False


def clear_round(table: Table) -> None:
    for player in table.seats:
        player.ranks = 0
    table.pack = table.setup.all_ranks
    table.face_up = 0
    table.first_down = 0
    table.face_down = 0
    table.shown = 0
    table.drafted = 0
    table.drafters = 0
    table.rank = 0
    table.killed = 0
    table.robbed = 0
    table.bewitched = 0
    table.offered = 0
    table.untaxed_builders = 0
    table.seat = 0
    table.warrants.clear()
    table.threats.clear()
    table.turn.clear()


LAY_FIRST_DOWN: Final = LayDown("lay-first-down", FIRST_DOWN)
LAY_DOWN: Final = LayDown("lay-down", FACE_DOWN)
LAY_UP: Final = LayUp("lay-up", True)
PICK: Final = Choose("pick", moves.PICK)
DISCARD: Final = Choose("discard", moves.DISCARD)
CLOSE_DRAFT: Final = CloseDraft("close-draft")
OPEN_DRAFT: Final = OpenDraft("open-draft")
