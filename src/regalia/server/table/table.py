"""The state that a table's log adds up to. Entries are checked before they get here."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Any, NamedTuple

import regalia
from regalia.core.rules import Json
from regalia.server.table.clock import Clock
from regalia.server.table.seat import Seat


class Entry(NamedTuple):
    """One line of the log. Its version is its place there, from 1."""

    kind: str
    at: int
    data: Json


@dataclass(frozen=True)
class Decision:
    seat: int
    by_person: bool
    is_fair_to_undo: bool
    # It is part of the same gesture as the decision before it.
    continues: bool


class Table:
    def __init__(self, table_id: str, created: Entry) -> None:
        terms = created.data
        self.id = table_id
        self.game_name: str = terms["game"]
        # Options as they were asked for are kept, to resolve again for other seats or a rematch.
        self.asked_options: Json = terms["asked_options"]
        self.options: Json = terms["options"]
        self.seats = [Seat(**seat) for seat in terms["seats"]]
        self.invite_hash: str = terms["invite_hash"]
        self.host_hash: str = terms["host_hash"]
        self.wait_for_host: bool = terms["wait_for_host"]
        self.listed: bool = terms["listed"]
        self.wants_rating: bool = terms["rated"]
        self.clock_terms: Json | None = terms["clock"]
        self.created_at = self.updated_at = self.turn_began = created.at
        self.version = self.position_version = 1
        self.status = "waiting"
        self.clock: Clock | None = None
        # A table that plays on from another game has its opening ready, and is practice.
        self.given_start: Json | None = terms.get("start")
        self.practice = self.given_start is not None
        self.rematch: str | None = None
        self.decisions: list[Decision] = []
        self.move_keys: set[tuple[int, str]] = set()
        self.undo_version = 0
        self._game: regalia.Game | None = None
        # The version that brought each move of the game's history.
        self._step_versions: list[int] = []
        self._notices: list[Json] = []

    @property
    def game(self) -> regalia.Game:
        assert self._game is not None
        return self._game

    @property
    def has_started(self) -> bool:
        return self._game is not None

    @property
    def to_move(self) -> int | None:
        return self.game.to_move if self.status == "playing" else None

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_person]

    @property
    def is_paused(self) -> bool:
        """Bots wait while every person is away."""
        is_anyone_away = False
        for seat in self.seats:
            if seat.is_person:
                if not seat.stand_in:
                    return False
                is_anyone_away = True
        return is_anyone_away and self.status == "playing"

    @property
    def bot_to_move(self) -> str | None:
        mover = self.to_move
        bot = None if mover is None else self.seats[mover].playing_bot
        return None if bot is None or self.is_paused else bot

    @property
    def is_rated(self) -> bool:
        guests = [seat.guest for seat in self.people]
        are_distinct = None not in guests and len(set(guests)) == len(guests)
        has_people = bool(guests) or not self.has_started
        return self.wants_rating and not self.practice and are_distinct and has_people

    @property
    def due_at(self) -> int | None:
        """When the server must next act by itself."""
        if self.bot_to_move:
            return self.updated_at
        return self.clock.deadline() if self.clock else None

    def seat_of(self, token_hash: str | None) -> int | None:
        for index, seat in enumerate(self.seats):
            if token_hash is not None and seat.token_hash == token_hash:
                return index
        return None

    def events_since(self, seat: int | None, version: int) -> list[Json]:
        if not self.has_started:
            return []
        events = self.game.events(seat, bisect_right(self._step_versions, version))
        for event in events:
            event["version"] = self._step_versions[event.pop("step")]
        notices = [notice for notice in self._notices if notice["version"] > version]
        return sorted(events + notices, key=lambda event: event["version"]) if notices else events

    def apply(self, entry: Entry) -> None:
        self.version += 1
        self.updated_at = entry.at
        mover = self.to_move
        if self.clock:
            self.clock.run(None, entry.at)
        getattr(self, f"_on_{entry.kind}")(**entry.data)
        if self.status == "playing" and (self.game.is_over or self._is_abandoned()):
            self.status = "over"
        next_mover = self.to_move
        if self.position_version == self.version:
            self.turn_began = entry.at
        if self.clock and next_mover is not None:
            if entry.kind == "move" and mover is not None and mover != next_mover:
                self.clock.end_turn(mover)
            self.clock.run(None if self.seats[next_mover].playing_bot else next_mover, entry.at)

    def _is_abandoned(self) -> bool:
        staying = [seat for seat in self.seats if seat.status != "resigned"]
        if len(staying) == len(self.seats):
            return False
        return len(staying) == 1 or not any(seat.is_person for seat in staying)

    def _notice(self, kind: str, seat: int) -> None:
        self._notices.append({"type": f"table-{kind}", "seat": seat, "version": self.version})

    def _play(self, moves: list[str]) -> None:
        for move in moves:
            self.game.play(move)
        self._step_versions += [self.version] * len(moves)
        self.position_version = self.version

    def _on_join(self, seat: int, **person: Any) -> None:
        self.seats[seat] = Seat(**person, status="present")

    def _on_accept(self, seat: int) -> None:
        self.seats[seat].status = "present"

    def _on_vacate(self, seat: int) -> None:
        self.seats[seat] = Seat()

    def _on_arrange(
        self, seats: list[int | str | None], asked_options: Json, options: Json
    ) -> None:
        self.seats = [self.seats[s] if isinstance(s, int) else Seat.for_bot(s) for s in seats]
        self.asked_options, self.options = asked_options, options

    def _on_close(self) -> None:
        self.status = "closed"

    def _on_start(self, first: int, record: str, moves: list[str]) -> None:
        self.seats = self.seats[first:] + self.seats[:first]
        self._game = regalia.from_record(record, chance="manual")
        self._play(moves)
        self.clock = Clock(self.clock_terms, len(self.seats)) if self.clock_terms else None
        self.status = "playing"

    def _on_move(
        self, seat: int, moves: list[str], key: str | None = None, continues: bool = False
    ) -> None:
        mover = self.seats[seat]
        self._play(moves)
        if mover.playing_bot:
            mover.stand_in_moves += 1
        else:
            mover.own_moves += 1
            mover.move_key = key
        if key:
            self.move_keys.add((seat, key))
        self.decisions.append(
            Decision(seat, not mover.playing_bot, self.game.undo_is_fair, continues)
        )

    def _on_undo(self, seat: int, decisions: int, practice: bool) -> None:
        for _ in range(decisions):
            self.game.undo()
            self.decisions.pop()
        del self._step_versions[len(self.game.history) :]
        self.practice |= practice
        self.position_version = self.undo_version = self.version
        self._notice("undo", seat)

    def _on_hint(self) -> None:
        self.practice = True

    def _on_resign(self, seat: int) -> None:
        self.seats[seat].status = "resigned"
        self._notice("resign", seat)

    def _on_leave(self, seat: int) -> None:
        self.seats[seat].status = "left"
        self._notice("leave", seat)

    def _on_timeout(self, seat: int) -> None:
        self.seats[seat].status = "timed-out"
        self._notice("timeout", seat)

    def _on_return(self, seat: int) -> None:
        self.seats[seat].status = "present"
        if self.clock:
            self.clock.welcome_back(seat)
        if seat == self.to_move:
            self.turn_began = self.updated_at
        self._notice("return", seat)

    def _on_transfer(self, seat: int, code_hash: str) -> None:
        self.seats[seat].transfer_hash = code_hash

    def _on_claim(self, seat: int, token_hash: str) -> None:
        self.seats[seat].token_hash = token_hash
        self.seats[seat].transfer_hash = None

    def _on_rematch(self, table_id: str) -> None:
        self.rematch = table_id


def rebuild(table_id: str, log: list[Entry]) -> Table:
    table = Table(table_id, log[0])
    for entry in log[1:]:
        table.apply(entry)
    return table
