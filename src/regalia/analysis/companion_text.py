"""Reads what is typed or pasted into a companion, as far as it fits the table."""

from dataclasses import dataclass, replace

from regalia import registry
from regalia.analysis.companion import first_follower
from regalia.analysis.games import analyst_for
from regalia.analysis.given import moves_of, open_record, open_start
from regalia.analysis.notes import MAX_ENTRY_LENGTH, MAX_PLAYER_NAME, Note, NoteReader, name_key
from regalia.analysis.schemas import ReadEntries, StartAndMoves
from regalia.core.errors import BadOption, BadRecord, IllegalMove, RegaliaError, quoted
from regalia.core.fields import Field, read_seat
from regalia.core.game import Game, true_state
from regalia.core.record import Line
from regalia.core.state import CHANCE
from regalia.core.text import decode, mended, words
from regalia.parts.following import Follower, Spoken

MAX_TEXT = 100_000
_ONESELF = ("i", "me", "you", "من", "شما", "אני")
# A record's lines that hold no move. The table's own set-up and result count instead.
_HEADINGS = ("rules", "option", "scores", "winners", "places", "forfeit", "ending", "stopped")


@dataclass(frozen=True)
class _Table:
    game: Game
    # Where only what one seat saw is entered: the follower before the first entry, and all entries.
    follower: Follower | None = None
    lines: tuple[Line, ...] = ()
    is_asking: bool = False

    def after(self, moves: list[str]) -> "_Table":
        if self.follower is None:
            game = self.game.copy()
            for move in moves:
                game.play(move)
            return replace(self, game=game)
        lines = (*self.lines, *(Line(*line) for line in enumerate(moves, len(self.lines) + 1)))
        followed = self.follower.follow(lines, lists_moves=False)
        return _Table(followed.game, self.follower, lines, followed.question is not None)


def read_entries(
    record: StartAndMoves, seat: int, text: str, names: list[str | None], completion: str = ""
) -> ReadEntries:
    """Reads `text` on from the record's end, and stops before the first entry that is wrong.

    `completion` stands for the first entry, if that is only a part of one.
    """
    text = mended(decode(text, MAX_TEXT, BadRecord))
    reader = _Reader(record, seat, names)
    for note in reader.notes.notes(text):
        try:
            if not reader.take_heading(note):
                reader.take(note, completion)
                completion = ""
        except RegaliaError as error:
            return reader.stopped(note, error, text)
    reader.add_implied(Spoken([], None))
    return {"entries": reader.entries, "names": reader.names, "rest": "", "fault": None}


class _Reader:
    def __init__(self, record: StartAndMoves, seat: int, names: list[str | None]) -> None:
        start = open_start(record["start"])
        analyst = analyst_for(start.name)
        if analyst.scribe is None:
            raise BadRecord("bad-record", f"{start.name} takes no typed entries")
        self._scribe, self._seat = analyst.scribe, read_seat(seat, start.players)
        if analyst.follower is None:
            self._table = _Table(open_record(record))
        else:
            self._table = _Table(start, first_follower(start.record(), seat)).after(
                moves_of(record)
            )
        verbs = registry.find(start.name).notation(true_state(start)).verbs
        self.notes = NoteReader({*verbs, *self._scribe.answers}, self._scribe.lists, start.players)
        self.notes.names.update(_ONESELF)
        self.entries: list[list[str]] = []
        self.names: list[str | None] = [None] * start.players
        for at, name in enumerate(Field(names, "names", BadOption).items(start.players)):
            self._name(at, name.value or "")
        # The player whose entry is being read, or CHANCE.
        self._actor = CHANCE

    def _name(self, seat: int, name: str) -> None:
        if key := name_key(name := mended(name).strip()[:MAX_PLAYER_NAME]):
            self.names[seat] = name
            self.notes.names.add(key)

    @property
    def _seats(self) -> dict[str, int]:
        return {name_key(name): seat for seat, name in enumerate(self.names) if name}

    def take_heading(self, note: Note) -> bool:
        """Takes a line of a record's head or result, and returns whether the note was one."""
        game, self._actor = self._table.game, CHANCE
        match words(note.label), note.words:
            case [], ["regalia", "record", _]:
                pass
            case ["game"], given if given != [game.name]:
                raise self._other_table()
            case ["players"], [count] if count.isdecimal():
                if count != str(game.players):
                    raise self._other_table()
            case ["players"], _:
                names = [
                    name for name in note.text.replace(" and ", ",").split(",") if name.strip()
                ]
                if len(names) != game.players:
                    raise self._other_table()
                for seat, name in enumerate(names):
                    self._name(seat, name)
            case ["name", number], _:
                self._name(read_seat(number, game.players), note.text.strip('"'))
            case [heading, *_], _ if heading in ("game", *_HEADINGS):
                pass
            case _:
                return False
        return True

    def _other_table(self) -> BadRecord:
        game = self._table.game
        message = f"this table is for {game.players} players of {game.name}"
        return BadRecord("other-table", message, count=game.players)

    def take(self, note: Note, completion: str) -> None:
        key = name_key(note.label)
        named = int(key) if key.isdecimal() else self._seats.get(key)
        spoken = Spoken(note.words, self._seat if named is None and key in _ONESELF else named)
        self._actor = self._mover()
        if len(note.text) >= MAX_ENTRY_LENGTH:
            message = f"an entry has at most {MAX_ENTRY_LENGTH} characters"
            raise IllegalMove("too-large", message, limit=MAX_ENTRY_LENGTH)
        try:
            moves = self._scribe.spell(self._table.game, spoken, self._seats)
        except IllegalMove:
            if not completion:
                self.add_implied(spoken)
                self._actor = self._mover()
                raise
            completed = spoken._replace(words=words(completion))
            moves = self._scribe.spell(self._table.game, completed, self._seats)
        self.add_implied(spoken._replace(words=moves[0].split()))
        self._actor = actor = self._scribe.actor(moves[0], self._mover())
        if 0 <= actor < len(self.names) and key and spoken.seat != actor:
            # A new name goes to the player who acts, unless they have another.
            if spoken.seat is not None or self.names[actor]:
                message = f"this is for seat {actor} to do, and not for {quoted(note.label)}"
                raise IllegalMove("wrong-player", message, label=note.label)
            self._name(actor, note.label)
        self._table = self._table.after(moves)
        self.entries.append(moves)

    def _mover(self) -> int:
        mover = self._table.game.to_move
        return CHANCE if mover is None or self._table.is_asking else mover

    def add_implied(self, following: Spoken) -> None:
        table = self._table
        if table.is_asking or not (move := self._scribe.implied(table.game, following, self._seat)):
            return
        self._table = table.after([move])
        if self.entries:
            self.entries[-1].append(move)
        else:
            self.entries.append([move])

    def stopped(self, note: Note, error: RegaliaError, text: str) -> ReadEntries:
        error.details.pop("line", None)
        is_a_player = 0 <= self._actor < len(self.names)
        return {
            "entries": self.entries,
            "names": self.names,
            "rest": text[note.start :].lstrip(),
            "fault": {
                "code": error.code,
                "details": error.details,
                "message": error.message,
                "line": note.line,
                "entry": note.text,
                "seat": self._actor if is_a_player else None,
            },
        }
