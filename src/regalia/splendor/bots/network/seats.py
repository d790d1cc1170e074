"""Puts the seats in order: the mover, the one rival that is studied closely, and the others.

A search compares the searcher's moves, but after each of them another seat is the mover. So the
studied rival is then the searcher, which lets the network see what the move changed.
"""

from typing import final

from mypy_extensions import i64

from regalia.core.packing import byte_at
from regalia.search.networks.words import byte_in
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.state import Splendor


def _seat_at(table: Splendor, distance: i64) -> i64:
    seat = table.seat + distance
    return seat if seat < table.players else seat - table.players


def _distance_to_leader(table: Splendor) -> i64:
    """How many turns after the mover the rival with the most points plays."""
    leader: i64 = 1
    for other in range(2, table.players):
        if table.seats[_seat_at(table, other)].points > table.seats[_seat_at(table, leader)].points:
            leader = other
    return leader


@final
class SeatOrder:
    def __init__(self, studies_searcher: bool) -> None:
        # False for a network trained as an older design. It always studies the leader, and sees
        # the seats in playing order.
        self.studies_searcher = studies_searcher
        # Byte k is the seat in place k.
        self.seats: i64 = 0
        # The rival's place, and how many turns after the mover it plays.
        self.rival_place: i64 = 1
        self.rival_distance: i64 = 1

    def follow(self, table: Splendor, searcher: i64) -> None:
        """Orders the seats for this table.

        If the searcher is the mover, or nobody, the studied rival is the one with the most points.
        """
        if self.studies_searcher and 0 <= searcher != table.seat:
            distance = searcher - table.seat
            self.rival_distance = distance if distance > 0 else distance + table.players
        else:
            self.rival_distance = _distance_to_leader(table)
        self.rival_place = 1 if self.studies_searcher else self.rival_distance
        self.seats = table.seat | byte_at(self.rival_place, _seat_at(table, self.rival_distance))
        place: i64 = 1
        for distance in range(1, table.players):
            if distance != self.rival_distance:
                place += i64(place == self.rival_place)
                self.seats |= byte_at(place, _seat_at(table, distance))
                place += 1

    def seat(self, place: i64) -> i64:
        return byte_in(self.seats, place)

    def player(self, table: Splendor, place: i64) -> Player:
        return table.seats[self.seat(place)]
