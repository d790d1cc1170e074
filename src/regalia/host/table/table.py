"""The state that a table's log adds up to. Entries are checked before they get here."""

from bisect import bisect_right
from dataclasses import replace
from typing import NamedTuple, assert_never

from regalia import factory, registry
from regalia.bots.levels import are_rated
from regalia.core.game import Game
from regalia.host.schemas.tables import Notice, NoticeType, TableInfo, TableStatus
from regalia.host.table import entries
from regalia.host.table.clock import DAY, Clock
from regalia.host.table.entries import Entry
from regalia.host.table.names import Names
from regalia.host.table.seat import Seat
from regalia.schemas import GameEvent, events_of


class Decision(NamedTuple):
    seat: int
    by_person: bool
    is_fair_to_undo: bool
    # Whether it is part of the same gesture as the decision before it.
    continues: bool
    # In milliseconds: how long it took, and what it added to the seat's clock.
    duration: int
    gain: int


class Table:
    def __init__(self, table_id: str, created: Entry) -> None:
        terms = created.step
        assert isinstance(terms, entries.Create)
        self.id = table_id
        self.game_name = terms.game
        self.asked_options = terms.asked_options
        self.options = terms.options
        self.seats = [Seat(**seat) for seat in terms.seats]
        self.invite_hash = terms.invite_hash
        self.host_hash = terms.host_hash
        self.host_guest = terms.host_guest
        self.host_keys = {terms.host_hash: ""} if terms.host_keys is None else {**terms.host_keys}
        self.tournament = terms.tournament
        self.wait_for_host = terms.wait_for_host
        self.listed = terms.listed
        self.wants_rating = terms.rated
        self.clock_terms = terms.clock
        self._is_standard = registry.find(self.game_name).is_standard(self.options)
        self._patience_days = terms.patience_days
        self.rematch_of = terms.rematch_of
        self.chat_id = terms.chat_of or table_id
        # Anyone can find the id of a listed table or a tournament's, so their chat is private.
        self.has_private_chat = terms.private_chat or terms.listed or bool(terms.tournament)
        self.declined: list[str] = []
        self.created_at = self.updated_at = self.turn_began = created.at
        self.version = self.position_version = 1
        self.status: TableStatus = "waiting"
        self.clock: Clock | None = None
        self.given_start = terms.start
        self.challenge = terms.challenge
        self.practice = self.given_start is not None and not self.challenge
        self.rematch: str | None = None
        self.verdict: entries.Verdict | None = None
        # While people play on for practice, this is the game as it stood at the verdict.
        self.game_at_verdict: Game | None = None
        self.is_deserted = False
        # A game is under way once every seat has moved. It is spoilt, and not rated, if someone
        # resigned before that, if a stand-in made a person's first move, or if a bot failed.
        self._is_under_way = self._is_spoilt = False
        self.decisions: list[Decision] = []
        self.move_keys: set[tuple[int, str]] = set()
        self.undo_version = 0
        # The seat of the person whom the game waits for, and the version that made it so.
        # Nobody is awaited after the verdict, so practice has no clock and sends no notices.
        self.awaited: int | None = None
        self.awaited_version = 0
        # A cache of `reports.table_info` for this version, which each move needs twice.
        self.info: TableInfo | None = None
        # The one thing here that does not come from the log. Whoever loads the table sets it.
        self.names: Names = {}
        self._game: Game | None = None
        # The version that brought each move of the game's history.
        self._step_versions: list[int] = []
        self._notices: list[Notice] = []

    @property
    def game(self) -> Game:
        assert self._game is not None
        return self._game

    @property
    def has_started(self) -> bool:
        return self._game is not None

    @property
    def history_length(self) -> int:
        return len(self._step_versions)

    @property
    def to_move(self) -> int | None:
        return self.game.to_move if self.status == "playing" else None

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_person]

    @property
    def sitters(self) -> list[str | None]:
        return [seat.sitter for seat in self.seats]

    @property
    def named_ids(self) -> set[str | None]:
        """The ids whose names the table shows, and the players who may have typed its labels."""
        return {*self.sitters, *self.players, *self.declined}

    @property
    def players(self) -> set[str]:
        """The guests who sit at the table, hold a seat there, or are its host."""
        seated = (guest for seat in self.seats for guest in (seat.guest, seat.holder))
        return {guest for guest in (self.host_guest, *seated) if guest}

    @property
    def is_decided(self) -> bool:
        """Whether the game has its result.

        The first release logged no verdict, so a game that is over counts too.
        """
        return self.verdict is not None or self.status == "over"

    def name_players(self, names: Names) -> None:
        self.names, self.info = names, None

    def may_return(self, seat: int) -> bool:
        absent = self.seats[seat]
        is_away = absent.status in ("left", "timed-out") and not absent.is_overdue
        has_time = not self.clock or self.is_decided or self.clock.allows_return(seat)
        is_on = self.status == "playing" and not self.tournament
        return is_away and has_time and is_on and not absent.has_stopped

    @property
    def is_paused(self) -> bool:
        """Whether the bots wait.

        They do while every person is away, as long as one can come back.
        """
        if self.to_move is None or any(seat.is_person and not seat.stand_in for seat in self.seats):
            return False
        is_awaited = any(map(self.may_return, range(len(self.seats))))
        return is_awaited and not self.seats[self.to_move].is_overdue

    @property
    def bot_to_move(self) -> str | None:
        mover = self.to_move
        bot = None if mover is None else self.seats[mover].playing_bot
        return None if bot is None or self.is_paused else bot

    @property
    def is_rated(self) -> bool:
        if self.verdict:
            return self.verdict.rated
        guests = [seat.guest for seat in self.people]
        are_distinct = None not in guests and len(set(guests)) == len(guests)
        has_people = bool(guests) or not self.has_started
        counts = not self.practice or any(seat.conceded for seat in self.seats)
        is_meant = self.wants_rating and counts and are_distinct and has_people
        # A game that ended before verdicts were logged was rated on those terms alone.
        return is_meant and (self.status == "over" or self._is_fit_to_rate)

    @property
    def _is_fit_to_rate(self) -> bool:
        has_unrated_bot = any(seat.bot for seat in self.seats) and not are_rated(self.game_name)
        return not self._is_spoilt and self._is_standard and not has_unrated_bot

    @property
    def is_at_stake(self) -> bool:
        """Whether the game's result would change ratings if it ended now."""
        return not self.verdict and self._is_under_way and self.is_rated and self._is_fit_to_rate

    @property
    def deserted_at(self) -> int | None:
        """When a rated game with no running clock is lost by those for whom it waits."""
        is_timed = self.clock and self.clock.running is not None
        if not self._patience_days or is_timed or self.bot_to_move or self.to_move is None:
            return None
        days = max(self._patience_days, (self.clock_terms or {}).get("days") or 0)
        return self.turn_began + days * DAY if self.is_at_stake else None

    @property
    def due_at(self) -> int | None:
        """When something must next happen without a request: a bot's move, or a deadline."""
        if self.bot_to_move:
            return self.updated_at
        return (self.clock and self.clock.deadline()) or self.deserted_at

    @property
    def alarm_at(self) -> int | None:
        """When to call `steps.overdue`. Nothing can become overdue while a bot is to move."""
        return None if self.bot_to_move else self.due_at

    def seat_of(self, token_hash: str | None) -> int | None:
        for index, seat in enumerate(self.seats):
            if token_hash in seat.keys:
                return index
        return None

    def is_host(self, token_hash: str | None) -> bool:
        return token_hash in self.host_keys

    def shows_chat_to(self, token_hash: str | None) -> bool:
        is_at_table = self.seat_of(token_hash) is not None or self.is_host(token_hash)
        return is_at_table or not self.has_private_chat

    def events_since(self, seat: int | None, version: int) -> list[GameEvent | Notice]:
        if not self.has_started:
            return []
        events: list[GameEvent | Notice] = []
        for event in events_of(self.game, seat, bisect_right(self._step_versions, version)):
            event["version"] = self._step_versions[event.pop("step")]
            events.append(event)
        notices = [notice for notice in self._notices if notice["version"] > version]
        return (
            sorted([*events, *notices], key=lambda event: event["version"]) if notices else events
        )

    def apply(self, entry: Entry) -> None:
        self.version += 1
        self.info = None
        step = entry.step
        if isinstance(step, entries.ClubStep):
            return self._apply_club(step)
        self.updated_at = entry.at
        if self.clock:
            self.clock.run(None, entry.at)
        if isinstance(step, entries.PlayStep):
            self._apply_play(step)
        elif isinstance(step, entries.SeatingStep):
            self._reseat(step)
        elif isinstance(step, entries.AbsenceStep):
            self._apply_absence(step)
        else:
            assert isinstance(step, entries.RatingStep)
            self._apply_rating(step)
        if self.status == "playing" and (self.game.is_over or self._is_abandoned()):
            self.status = "over"
        mover = self.to_move
        awaited = None if mover is None or self.verdict or self.seats[mover].playing_bot else mover
        if self.clock:
            self.clock.run(awaited, entry.at)
        if awaited != self.awaited or isinstance(step, entries.Claim):
            self.awaited, self.awaited_version = awaited, self.version
        return None

    def _is_abandoned(self) -> bool:
        # Nobody comes back from a time-out in a tournament, whose round must end.
        gone = ("resigned", "timed-out") if self.tournament else ("resigned",)
        staying = [seat for seat in self.seats if seat.status not in gone and not seat.has_stopped]
        if len(staying) == len(self.seats):
            return False
        return len(staying) == 1 or not any(seat.is_person for seat in staying)

    def _notice(self, kind: NoticeType, seat: int) -> Notice:
        self._notices.append({"type": kind, "seat": seat, "version": self.version})
        return self._notices[-1]

    def _play(self, moves: list[str]) -> None:
        for move in moves:
            self.game.play(move)
        self._step_versions += [self.version] * len(moves)
        self.position_version, self.turn_began = self.version, self.updated_at

    def _reseat(self, step: entries.SeatingStep) -> None:
        """Applies a change of seats.

        A rematch shares the earlier chat only while it is between the same people.
        """
        before = {seat.sitter for seat in self.people}
        self._apply_seating(step)
        if {seat.sitter for seat in self.people} != before:
            self.chat_id = self.id

    def _apply_seating(self, step: entries.SeatingStep) -> None:
        seats = self.seats
        match step:
            case entries.Join(seat, guest, token_hash, device, holder):
                seats[seat] = Seat(None, guest, token_hash, "present", moved_to=holder)
                seats[seat].hand_to(device)
                self.declined = [player for player in self.declined if player != guest]
            case entries.Reserve(seat, guest, token_hash):
                seats[seat] = Seat.kept_for(guest, token_hash)
                self.declined = [player for player in self.declined if player != guest]
            case entries.Accept(seat):
                seats[seat].status = "present"
            case entries.Vacate(seat, declined):
                if declined and (guest := seats[seat].guest):
                    self.declined.append(guest)
                seats[seat] = Seat()
            case entries.Arrange(order):
                self.seats = [seats[s] if isinstance(s, int) else Seat.for_bot(s) for s in order]
                self.asked_options, self.options = step.asked_options, step.options
                self._is_standard = registry.find(self.game_name).is_standard(self.options)
            case entries.Close():
                # A game that has its result keeps it.
                self.status = "over" if self.verdict else "closed"
            case entries.Transfer(seat, code_hash):
                seats[seat].transfer_hash = code_hash
            case entries.Claim(seat, token_hash, guest, device):
                claimed = seats[seat]
                claimed.token_hash, claimed.transfer_hash, claimed.moved_to = (
                    token_hash,
                    None,
                    guest,
                )
                claimed.hand_to(device)
            case entries.Rematch(table_id):
                self.rematch = table_id
            case _:
                assert_never(step)

    def _apply_club(self, step: entries.ClubStep) -> None:
        match step:
            case entries.Sit(seat, token_hash, device):
                keys = self.host_keys if seat is None else self.seats[seat].keys
                keys[token_hash] = device
            case entries.Revoke(guest, device):
                for keys in self.keys_of(guest):
                    for token_hash in [known for known in keys if device in (None, keys[known])]:
                        del keys[token_hash]
                for occupant in self.seats:
                    # The revoked device may have made a transfer link, which must stop working too.
                    occupant.transfer_hash = (
                        None if occupant.holder == guest else occupant.transfer_hash
                    )
            case entries.Blank():
                pass
            case entries.Annul():
                self.wants_rating = False
                self.verdict = self.verdict and replace(self.verdict, rated=False)
            case _:
                assert_never(step)

    def keys_of(self, guest: str) -> list[dict[str, str]]:
        """The token hashes of each seat that the player holds, and of the host if they are it."""
        held = [seat.keys for seat in self.seats if seat.holder == guest]
        return [*held, self.host_keys] if self.host_guest == guest else held

    def _apply_play(self, step: entries.PlayStep) -> None:
        match step:
            case entries.Start(first, record, moves):
                self._start(first, record, moves)
            case entries.Move(seat, moves, key, continues):
                self._move(seat, moves, key, continues)
            case entries.Undo(seat, decisions, practice):
                self._undo(seat, decisions, practice)
            case entries.Hint():
                self.practice = True
            case _:
                assert_never(step)

    def _start(self, first: int, record: str, moves: list[str]) -> None:
        self.seats = self.seats[first:] + self.seats[:first]
        self._game = factory.from_record(record, chance="manual")
        self._play(moves)
        self.clock = Clock(self.clock_terms, len(self.seats)) if self.clock_terms else None
        self.status = "playing"

    def _move(self, seat: int, moves: list[str], key: str | None, continues: bool) -> None:
        mover, duration, gain = self.seats[seat], self.updated_at - self.turn_began, 0
        by_person, mover.is_overdue = not mover.playing_bot, False
        self._play(moves)
        if by_person:
            mover.own_moves += 1
            mover.move_key = key
        else:
            mover.stand_in_moves += 1
        if key:
            self.move_keys.add((seat, key))
        if self.clock and self.game.to_move not in (seat, None):
            gain = self.clock.end_turn(seat, by_person)
        is_fair = self.game.undo_is_fair
        self.decisions.append(Decision(seat, by_person, is_fair, continues, duration, gain))
        if not self._is_under_way:
            self._is_spoilt |= mover.is_person and not mover.own_moves
            self._is_under_way = all(other.own_moves + other.stand_in_moves for other in self.seats)

    def _undo(self, seat: int, decisions: int, practice: bool) -> None:
        """Takes back the decisions and the time that they gained. Time that was used stays used."""
        for _ in range(decisions):
            self.game.undo()
            undone = self.decisions.pop()
            self.seats[undone.seat].own_moves -= undone.by_person
            self.seats[undone.seat].stand_in_moves -= not undone.by_person
            self.turn_began = self.updated_at - undone.duration
            if self.clock:
                self.clock.charge(undone.seat, undone.gain)
        del self._step_versions[len(self.game.history) :]
        self.practice |= practice
        self.position_version = self.undo_version = self.version
        self._notice("table-undo", seat)

    def _apply_absence(self, step: entries.AbsenceStep) -> None:
        occupant = self.seats[step.seat]
        match step:
            case entries.Leave(seat, overdue):
                occupant.status, occupant.is_overdue, occupant.away_since = (
                    "left",
                    overdue,
                    self.updated_at,
                )
                self._notice("table-leave", seat)
            case entries.Timeout(seat):
                occupant.status = "timed-out"
                self._notice("table-timeout", seat)
            case entries.Return(seat):
                self._welcome_back(seat)
            case entries.Resign(seat) if self.verdict:
                occupant.status, occupant.has_stopped = "left", True
                self._notice("table-stop", seat)
            case entries.Resign(seat):
                occupant.status, occupant.resigned_version = "resigned", self.version
                self._is_spoilt |= not self._is_under_way
                self._notice("table-resign", seat)
            case entries.Substitute(seat, bot, cause):
                occupant.substitute = bot
                self._is_spoilt |= not occupant.is_person
                self._notice("table-substitute", seat).update({"bot": bot, "cause": cause})
            case _:
                assert_never(step)

    def _welcome_back(self, seat: int) -> None:
        occupant = self.seats[seat]
        if self.clock and occupant.status == "timed-out":
            self.clock.welcome_back(seat)
        elif self.clock and seat == self.to_move and not self.is_paused:
            # Otherwise leaving and returning before the stand-in moves would stop the clock.
            self.clock.charge(seat, self.updated_at - max(occupant.away_since, self.turn_began))
        occupant.status = "present"
        self._notice("table-return", seat)

    def _apply_rating(self, step: entries.RatingStep) -> None:
        match step:
            case entries.Concede(seat, reason):
                self.seats[seat].conceded, self.seats[seat].conceded_version = reason, self.version
                self._notice("table-concede", seat)["reason"] = reason
            case entries.Desert():
                self.is_deserted = True
            case entries.Verdict():
                self.verdict = step
                if self.status == "playing":
                    self.practice, self.game_at_verdict = True, self.game.copy()
            case _:
                assert_never(step)


def rebuild(table_id: str, log: list[Entry]) -> Table:
    table = Table(table_id, log[0])
    for entry in log[1:]:
        table.apply(entry)
    return table
