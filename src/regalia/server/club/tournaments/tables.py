"""What a tournament does at its tables: it makes them, and deals with those who are not there."""

from typing import NamedTuple

from regalia.host import tokens
from regalia.host.table import upkeep, verdict, waiting
from regalia.host.table.entries import Entry, Step
from regalia.host.table.seat import Seat
from regalia.host.table.table import Table
from regalia.host.wall_clock import now
from regalia.server.club.tournaments.pairing import Group
from regalia.server.schemas.tournaments import EntrantStatus, Pairing, StoredTournament
from regalia.server.store.club.pairings import OpenPairing
from regalia.server.store.play.changes import Change, table_change

Places = list[int | None]


def _lay_table(tournament: StoredTournament, players: list[str]) -> Change:
    terms = tournament.terms
    seats = [Seat.kept_for(player, tokens.unknown_hash()) for player in players]
    created = Entry(
        now(),
        waiting.creation(
            terms["game"],
            seats,
            terms["options"],
            invite_hash=tokens.unknown_hash(),
            host_hash=tokens.unknown_hash(),
            wait_for_host=False,
            listed=False,
            rated=terms["rated"],
            clock=terms["clock"],
            tournament=tournament.id,
        ),
    )
    return table_change(Table(tokens.new_id(), created), [created], just_ended=False)


def lay_round(
    tournament: StoredTournament, groups: list[Group]
) -> tuple[list[Pairing], list[Change]]:
    playing = {entrant.id for entrant in tournament.entrants if entrant.status == "playing"}
    deadline = now() + 1000 * tournament.terms["wait_seconds"]
    paired: list[Pairing] = []
    tables = []
    for group in groups:
        pairing = Pairing(
            round=tournament.round + 1, table=None, players=group, places=None, deadline=None
        )
        if len(playing.intersection(group)) > 1:
            tables.append(_lay_table(tournament, group))
            pairing["table"], pairing["deadline"] = tables[-1].table_id, deadline
        else:
            pairing["places"] = [1 if player in playing else None for player in group]
        paired.append(pairing)
    return paired, tables


def stand_up(table: Table, player: str) -> list[Step]:
    """Takes a withdrawing player from a waiting table, so the game cannot start with them."""
    has_come = any(seat.guest == player and seat.status == "present" for seat in table.seats)
    return upkeep.expel(table, player) if has_come and table.status == "waiting" else []


class RollCall(NamedTuple):
    """An open pairing, and what its tournament knows of its players."""

    pairing: OpenPairing
    # The statuses of those who are not playing.
    gone: dict[str, EntrantStatus]
    # The time for coming to the table is up.
    is_late: bool

    @property
    def is_called_off(self) -> bool:
        return self.pairing.tournament_status == "cancelled"

    def _has_come(self, seat: Seat) -> bool:
        return seat.status != "invited" and self.gone.get(seat.guest or "") != "removed"

    def _is_expected(self, seat: Seat) -> bool:
        return seat.status == "invited" and seat.guest not in self.gone

    def steps(self, table: Table) -> list[Step]:
        """The steps that deal with missing players.

        The table goes on without those who will not play, or closes if too few are left.
        """
        if table.status != "waiting":
            return []
        waits_on = not self.is_late and any(map(self._is_expected, table.seats))
        # Nobody waits for a player who has withdrawn, but they may come while others are awaited.
        kept: list[int | str] = [
            index
            for index, seat in enumerate(table.seats)
            if self._has_come(seat) or (waits_on and self.gone.get(seat.guest or "") != "removed")
        ]
        if len(kept) < 2 or self.is_called_off:
            return upkeep.close(table)
        is_whole = len(kept) == len(table.seats)
        return [] if is_whole else waiting.arrange(table, table.version, kept, None)

    def absentees(self, table: Table) -> list[str]:
        """The players who did not come in time.

        Nobody has missed a table that was closed while there was still time to come.
        """
        was_closed_late = table.status == "closed" and table.updated_at >= self.pairing.deadline
        is_up = was_closed_late or (table.status == "waiting" and self.is_late)
        missing = [seat.guest or "" for seat in table.seats if self._is_expected(seat)]
        return missing if is_up and not self.is_called_off else []

    def places_if_closed(self, table: Table) -> Places | None:
        """The places for a table that closed with no result.

        All who were still in the game tie for first.
        """
        if verdict.result(table) or self.is_called_off:
            return None
        absentees = self.absentees(table)
        place_of = {
            seat.guest: 2 if seat.status in ("resigned", "timed-out") else 1
            for seat in table.seats
            if self._has_come(seat) or (self._is_expected(seat) and seat.guest not in absentees)
        }
        return [place_of.get(player) for player in self.pairing.players]

    def places_if_lost(self) -> Places | None:
        """The places for a table that is damaged or deleted.

        All tie for first, except players who are removed or absent.
        """
        if self.is_called_off:
            return None
        is_out = [self.gone.get(player) in ("removed", "absent") for player in self.pairing.players]
        return [None if out else 1 for out in is_out]
