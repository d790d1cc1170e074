"""The part of migration 6 that rewrites each table's log, summary and chat."""

import hmac
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import orjson

from regalia import factory
from regalia.core.errors import RegaliaError
from regalia.host import tokens
from regalia.server.store.migrations.sql import Json, run

_PART = 1000
_SEATING = (
    "'create', 'join', 'reserve', 'vacate', 'arrange', 'start', 'rename', 'verdict', 'resign'"
)


def convert_tables() -> None:
    converter = _Converter()
    for part in _parts():
        converter.convert(part)
    converter.keep_rematches_private()


def _read(text: str) -> Json:
    """Parses a row's JSON. A damaged row gives {}, so that it does not stop the upgrade."""
    try:
        return {**orjson.loads(text)}
    except (ValueError, TypeError):
        return {}


def _text(data: Json) -> str:
    return orjson.dumps(data).decode()


@dataclass
class _Stored:
    """One table's rows."""

    id: str
    summary: Json
    due_at: int | None
    log: list[Any] = field(default_factory=list)
    chat: list[Any] = field(default_factory=list)


def _parts() -> Iterator[list[_Stored]]:
    paged = f"SELECT id, summary, due_at FROM tables WHERE id > :last ORDER BY id LIMIT {_PART}"
    last = ""
    while rows := run(paged, {"last": last}):
        part = {row.id: _Stored(row.id, _read(row.summary), row.due_at) for row in rows}
        ends, last = {"first": rows[0].id, "last": rows[-1].id}, rows[-1].id
        within = "table_id BETWEEN :first AND :last"
        log = f"SELECT * FROM entries WHERE {within} AND kind IN ({_SEATING}) ORDER BY version"
        for row in run(log, ends):
            if row.table_id in part:
                part[row.table_id].log.append(row)
        for row in run(f"SELECT table_id, number, message FROM chat WHERE {within}", ends):
            if row.table_id in part:
                part[row.table_id].chat.append(row)
        yield list(part.values())


def _replay_id(key: str, table_id: str) -> str:
    """The id that profiles gave the table's replay. Links and practice hold it."""

    def signed(*context: str) -> bytes:
        return hmac.digest(key.encode(), "\n".join(context).encode(), "sha256")

    tag = signed("replay", table_id).hex()[:16]
    masked = zip(table_id.ljust(12).encode(), signed("mask", tag), strict=False)
    return tag + bytes(letter ^ mask for letter, mask in masked).hex()


class _Converter:
    """Rewrites the tables a part at a time, gathering each part's rows by their statement."""

    def __init__(self) -> None:
        self._names = {row.id: row.name for row in run("SELECT id, name FROM guests")}
        self._being_renamed = {
            row[0] for row in run("SELECT subject FROM chores WHERE kind = 'rename'")
        }
        keys = run("SELECT value FROM server_keys WHERE name = 'signing'")
        self._key = keys[0][0] if keys else tokens.new_token()
        self._public: set[str] = set()
        self._rematches: dict[str, Json] = {}
        self._rows: dict[str, list[Json]] = {}

    def _write(self, sql: str, **values: object) -> None:
        self._rows.setdefault(sql, []).append(values)

    def convert(self, part: list[_Stored]) -> None:
        for table in part:
            try:
                self._convert(table)
            except (LookupError, TypeError, ValueError, AttributeError, RegaliaError):
                # Its log or its summary is damaged. It is left out of the lists.
                self._write("UPDATE tables SET summary = '{}' WHERE id = :id", id=table.id)
        self._flush()

    def _flush(self) -> None:
        rows, self._rows = self._rows, {}
        for sql, values in rows.items():
            run(sql, values)

    def _convert(self, table: _Stored) -> None:
        seats: list[Json] = []
        # The seats after each entry, with its time.
        seatings: list[tuple[int, list[Json]]] = []
        terms: Json = {}
        verdict: Json = {}
        stopped: list[int] = []
        for entry in table.log:
            data = self._take_names(entry, _read(entry.data))
            seats = _reseated(seats, entry.kind, data)
            seatings.append((entry.at, seats))
            if entry.kind == "create":
                terms = data
            elif entry.kind == "verdict":
                verdict = data | {"at": entry.at, "version": entry.version}
            elif entry.kind == "resign" and verdict:
                stopped.append(data["seat"])
        for row in table.chat:
            self._convert_line(row, seatings)
        if terms["listed"] or terms.get("tournament"):
            self._public.add(table.id)
        if terms.get("rematch_of"):
            self._rematches[table.id] = terms
        self._convert_summary(table, terms, seats)
        if verdict:
            self._settle(table, verdict, stopped)
        if table.summary["result"]:
            replay = _replay_id(self._key, table.id)
            self._write("INSERT INTO replays VALUES (:id, :table)", id=replay, table=table.id)
        self._write(
            "UPDATE tables SET status = :status, due_at = :due_at, summary = :summary"
            " WHERE id = :id",
            status=table.summary["status"],
            due_at=table.due_at,
            summary=_text(table.summary),
            id=table.id,
        )

    def _take_names(self, entry: Any, data: Json) -> Json:
        """Takes the names out of an entry. One that is not its player's own becomes a label."""
        if entry.kind not in ("create", "join", "reserve", "rename") or not data:
            return data
        kind, data = ("blank", {}) if entry.kind == "rename" else (entry.kind, data)
        for seat in data.get("seats", [data]):
            name, guest = seat.pop("name", None), seat.get("guest")
            is_label = name != self._names.get(guest, name) and guest not in self._being_renamed
            if name and (is_label or not guest):
                # A rematch can be deleted, while the game before it stays and shares the label.
                self._write(
                    "INSERT INTO labels VALUES (:sitter,"
                    " COALESCE((SELECT id FROM tables WHERE id = :earlier), :table),"
                    " :name, :author, :is_own) ON CONFLICT DO NOTHING",
                    sitter=seat["token_hash"],
                    earlier=data.get("rematch_of", ""),
                    table=entry.table_id,
                    name=name,
                    author=guest,
                    is_own=True,
                )
        self._rewrite(entry.table_id, entry.version, kind, data)
        return data

    def _rewrite(self, table_id: str, version: int, kind: str, data: Json) -> None:
        self._write(
            "UPDATE entries SET kind = :kind, data = :data"
            " WHERE table_id = :table AND version = :version",
            kind=kind,
            data=_text(data),
            table=table_id,
            version=version,
        )

    def _convert_line(self, row: Any, seatings: list[tuple[int, list[Json]]]) -> None:
        """A line held its seat's number, so its writer is whoever sat there at the time."""
        line = _read(row.message)
        if not line:
            return
        earlier = [seats for at, seats in seatings if at <= line["at"]] or [seatings[0][1]]
        sitters = (seats[line["seat"]] for seats in reversed(earlier) if line["seat"] < len(seats))
        seat = next((seat for seat in sitters if seat.get("token_hash")), {})
        guest = line.get("guest", seat.get("guest"))
        is_erased = guest and guest not in self._names
        self._write(
            "UPDATE chat SET sitter = :sitter, guest = :guest, holder = :guest, key = :key,"
            " text = :text, at = :at WHERE table_id = :table AND number = :number",
            sitter=seat.get("token_hash"),
            guest=None if is_erased else guest,
            key=None if is_erased else line.get("key"),
            text="" if is_erased else line["text"],
            at=line["at"],
            table=row.table_id,
            number=row.number,
        )

    def _convert_summary(self, table: _Stored, terms: Json, seats: list[Json]) -> None:
        summary, host = table.summary, terms.get("host_guest")
        for shown, seat in zip(summary["seats"], seats, strict=True):
            added = {"holder": shown["guest"], "conceded": None, "may_return": False}
            shown.update(added | shown | {"name": None, "sitter": seat.get("token_hash")})
        is_full = all(seat["status"] == "present" for seat in summary["seats"])
        summary |= {
            "host": host,
            "awaits_host": summary["status"] == "waiting" and is_full,
            "declined": [],
            "deadline": table.due_at if _awaits_person(summary) else None,
        }
        if result := summary["result"]:
            resigned = [seat["status"] == "resigned" for seat in summary["seats"]]
            result.setdefault("forfeits", ["resigned" if did else None for did in resigned])
        if host and summary["status"] in ("waiting", "playing"):
            self._seat(table.id, host, False, summary["updated_at"])

    def _seat(self, table_id: str, guest: str, is_over: bool, at: int) -> None:
        self._write(
            "INSERT INTO sittings VALUES (:table, :guest, :is_over, :key) ON CONFLICT DO NOTHING",
            table=table_id,
            guest=guest,
            is_over=is_over,
            key=f"{at:015}-{table_id}",
        )

    def _settle(self, table: _Stored, verdict: Json, stopped: list[int]) -> None:
        """Writes the verdict's result into the summary.

        A game whose verdict came before its end had no result there, or a different one.
        """
        summary, places, forfeits = table.summary, verdict["places"], verdict["forfeits"]
        shown = summary["result"]
        is_resigned = set(forfeits) <= {"resigned", None}
        is_finished = shown and shown["reason"] == "finished"
        summary["result"] = {
            "winners": [seat for seat, place in enumerate(places) if place == 1],
            "scores": shown["scores"] if shown else _scores(table.id),
            "places": places,
            "forfeits": forfeits,
            "reason": "finished" if is_finished else "resigned" if is_resigned else "forfeit",
        }
        for seat in stopped:
            summary["seats"][seat]["status"] = "left"
        if shown:
            return
        # The result would otherwise follow the board while people play on.
        logged = {key: summary["result"][key] for key in ("places", "forfeits", "scores", "reason")}
        self._rewrite(table.id, verdict["version"], "verdict", logged | {"rated": verdict["rated"]})
        if _awaits_person(summary):
            summary["deadline"] = table.due_at = None
        summary["status"] = "over" if summary["status"] == "closed" else summary["status"]
        # The rows that were gathered so far include the host's, which must go with the others.
        self._flush()
        for name in ("sittings", "unfinished"):
            run(f"DELETE FROM {name} WHERE table_id = :id", {"id": table.id})
        guests = {seat[role] for seat in summary["seats"] for role in ("guest", "holder")}
        for guest in filter(None, guests):
            self._seat(table.id, guest, True, verdict["at"])
        self._count_meetings(summary["seats"], places)

    def _count_meetings(self, seats: list[Json], places: list[int]) -> None:
        players = [seat["guest"] or f"bot:{seat['bot']}" for seat in seats]
        for guest, place in zip(players, places, strict=True):
            for rival, other in zip(players, places, strict=True):
                if guest in self._names and guest != rival:
                    self._write(
                        "INSERT INTO rivalries VALUES (:guest, :rival, 1, :won, :lost)"
                        " ON CONFLICT (guest, rival) DO UPDATE SET games = rivalries.games + 1,"
                        " wins = rivalries.wins + :won, losses = rivalries.losses + :lost",
                        guest=guest,
                        rival=rival,
                        won=int(place < other),
                        lost=int(place > other),
                    )

    def keep_rematches_private(self) -> None:
        """Anyone can follow a listed table or a tournament's to its rematches."""
        for table_id, terms in self._rematches.items():
            first = table_id
            while first in self._rematches:
                first = self._rematches[first]["rematch_of"]
            if first in self._public:
                self._rewrite(table_id, 1, "create", terms | {"private_chat": True})
        self._flush()


def _reseated(seats: list[Json], kind: str, data: Json) -> list[Json]:
    match kind:
        case "create":
            return list(data["seats"])
        case "join" | "reserve" | "vacate":
            sitter = {} if kind == "vacate" else data
            return [sitter if index == data["seat"] else seat for index, seat in enumerate(seats)]
        case "arrange":
            return [seats[kept] if isinstance(kept, int) else {} for kept in data["seats"]]
        case "start":
            return seats[data["first"] :] + seats[: data["first"]]
    return seats


def _awaits_person(summary: Json) -> bool:
    mover = None if summary["to_move"] is None else summary["seats"][summary["to_move"]]
    return mover is not None and not mover["bot"] and not mover["stand_in"]


def _scores(table_id: str) -> list[int]:
    """The game's scores after the moves in the table's log."""
    played = "SELECT kind, data FROM entries WHERE kind IN ('start', 'move', 'undo')"
    log = run(f"{played} AND table_id = :id ORDER BY version", {"id": table_id})
    game = factory.from_record(_read(log[0].data)["record"], chance="manual")
    for entry in log:
        data = _read(entry.data)
        for move in data.get("moves", []):
            game.play(move)
        for _ in range(data.get("decisions", 0)):
            game.undo()
    return game.scores
