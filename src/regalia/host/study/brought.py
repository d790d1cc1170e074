"""A finished game on its way from a device to a server, where it becomes an unrated table."""

from typing import NamedTuple

from regalia.analysis.given import open_record
from regalia.analysis.timeline import Decision, decisions
from regalia.core.game import Game, result_of
from regalia.host import tokens, user_text
from regalia.host.limits import Limits
from regalia.host.refusal import Refusal
from regalia.host.schemas.requests import PlayedGame
from regalia.host.study import recorded
from regalia.host.table import entries, waiting
from regalia.host.table.entries import Entry, Step
from regalia.host.table.names import Label
from regalia.host.table.seat import Seat
from regalia.host.table.table import Table, rebuild


class BroughtTable(NamedTuple):
    log: list[Entry]
    # The names of the other people who shared the device.
    labels: list[Label]


def played_game(table: Table, id: str, player: str) -> PlayedGame:
    """What a device sends of a table that has its result."""
    game = recorded.of_table(table)
    people = [at for at, seat in enumerate(table.seats) if seat.is_person]
    own = [at for at in people if table.seats[at].guest == player]
    return PlayedGame(
        id=id,
        record=game.record,
        seats=[seat.bot or "human" for seat in table.seats],
        own_seat=(own or people or [0])[0],
        foreign_moves=game.foreign_moves or {},
        ended_at=table.updated_at,
    )


def table_id_for(played: PlayedGame, player: str, secret: str) -> str:
    """Sending a game again gives the same id, so that it is not added twice."""
    return tokens.id_from(tokens.signed(secret, "brought", player, played.id))


def as_table(
    played: PlayedGame, table_id: str, player: str, limits: Limits, now: int
) -> BroughtTable:
    """Makes the log anew from the record, so that the engine checks every move."""
    game = open_record(played.record)
    result, frames = result_of(game), decisions(game)
    if result is None:
        raise Refusal("game-running")
    seats = _seats(played, game, player)
    inherited = sum(by == "earlier-game" for by in played.foreign_moves.values())
    opening: entries.Opening = {
        "record": game.rewound().record([None] * game.players),
        "moves": [move for frame in frames[: inherited + 1] for move in frame.moves],
    }
    terms = waiting.creation(
        game.name,
        seats,
        game.options,
        invite_hash=tokens.unknown_hash(),
        host_hash=tokens.unknown_hash(),
        wait_for_host=False,
        listed=False,
        rated=False,
        clock=None,
        start=opening if inherited else None,
    )
    steps: list[Step] = [terms, entries.Start(0, **opening)]
    for number, frame in enumerate(frames[inherited + 1 :], inherited + 1):
        steps += _move_steps(frame, seats, number in played.foreign_moves)
    forfeits = result["forfeits"]
    steps += [entries.Resign(at) for at, why in enumerate(forfeits) if why == "resigned"]
    steps += [
        entries.Verdict(result["places"], forfeits, False, result["scores"], result["reason"])
    ]
    if len(steps) > limits.log_entries:
        raise Refusal("table-log-full")
    log = [Entry(min(played.ended_at, now), step) for step in steps]
    if rebuild(table_id, log).status == "playing":
        log.append(Entry(log[-1].at, entries.Close()))
    labels = [
        Label(seat.sitter, table_id, name, player, is_own=False)
        for seat, given in zip(seats, game.names, strict=True)
        if seat.sitter and not seat.guest and (name := _name_that_fits(given, limits))
    ]
    return BroughtTable(log, labels)


def _name_that_fits(given: str | None, limits: Limits) -> str | None:
    """A server may allow shorter names than a device, and a played game's cannot be changed."""
    return user_text.read_name(given and given[: limits.name_length], limits)


def _seats(played: PlayedGame, game: Game, player: str) -> list[Seat]:
    bots = [waiting.read_bot(name) for name in played.seats]
    if len(bots) != game.players or played.own_seat >= len(bots) or bots[played.own_seat]:
        raise Refusal("bad-seats")
    seats = []
    for at, bot in enumerate(bots):
        # The player holds the seats of all who shared their device.
        guest, holder = (player, None) if at == played.own_seat else (None, player)
        person = Seat(None, guest, tokens.unknown_hash(), "present", moved_to=holder, given_keys={})
        seats.append(Seat.for_bot(bot) if bot else person)
    return seats


def _move_steps(frame: Decision, seats: list[Seat], is_by_stand_in: bool) -> list[Step]:
    assert frame.seat is not None
    move = entries.Move(frame.seat, frame.moves)
    if is_by_stand_in and seats[frame.seat].is_person:
        return [entries.Leave(frame.seat), move, entries.Return(frame.seat)]
    return [move]
