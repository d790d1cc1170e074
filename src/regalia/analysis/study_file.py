"""A study: a tree of variations with comments. Its file is a record, as docs/formats.md tells.

The record's moves are the main line, and all else is in comments that start with `#|`.
"""

import json
import re
from collections.abc import Iterator

from regalia import factory
from regalia.analysis.companion_file import is_followed
from regalia.analysis.schemas import StudyNode, StudyTree
from regalia.core.errors import BadRecord, RegaliaError, quoted
from regalia.core.game import Game
from regalia.core.record import Line, read_record
from regalia.core.state import CHANCE
from regalia.core.text import MAX_RECORD_SIZE, mended, plain, read_document, words

FORMAT = 1
MAX_MOVES = 3_000
MAX_COMMENT = 2_000
MAX_TITLE = 100
MAX_NESTING = 40
ROOT = -1
# Deeper variations are indented no further, which leaves half of a file's size for comments.
_MAX_INDENT = 8
_MARK = "#|"
_INVISIBLE = re.compile("^[\\s\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]+")


def is_position(text: str) -> bool:
    return plain(text.lstrip()[:200]).lstrip().startswith("{")


def open_game(source: str | bytes) -> Game:
    """Opens the text of a record, a study or a position, as a game with manual deals."""
    text = read_document(source, MAX_RECORD_SIZE, BadRecord)
    if is_position(text):
        return factory.from_position(text, chance="manual")
    try:
        return factory.from_record(text, chance="manual")
    except RegaliaError:
        if not is_followed(text):
            raise
    raise BadRecord("only-followed", "this holds only what one seat saw; open it in the companion")


def tree_of(game: Game) -> StudyTree:
    """The game as a study with one line."""
    replayed = game.rewound()
    start, nodes = replayed.record(game.names), list[StudyNode]()
    for at, move in enumerate(game.history):
        nodes.append(_played(replayed, at - 1, move))
    return {"game": game.name, "title": "", "start": start, "comment": "", "nodes": nodes}


def _played(game: Game, parent: int, move: str) -> StudyNode:
    seat = game.to_move
    game.play(move)
    return {"parent": parent, "move": game.move_text(move), "seat": seat or 0, "comment": ""}


def has_annotations(tree: StudyTree) -> bool:
    nodes = enumerate(tree["nodes"])
    is_plain = all(node["parent"] == at - 1 and not node["comment"] for at, node in nodes)
    return bool(tree["title"] or tree["comment"] or not is_plain)


def _checked_text(text: str, what: str, most: int) -> str:
    if len(text) > most:
        raise BadRecord("too-large", f"a {what} has at most {most} characters", limit=most)
    return text


def _check_size(moves: int, nesting: int) -> None:
    if moves > MAX_MOVES or nesting > MAX_NESTING:
        message = f"a study has at most {MAX_MOVES} moves, in variations {MAX_NESTING} deep"
        raise BadRecord("study-too-large", message, moves=MAX_MOVES, nesting=MAX_NESTING)


def write_study(tree: StudyTree) -> str:
    """Writes a study's file, and checks every move.

    Among the moves from one position, the first is the main one.
    """
    nodes = tree["nodes"]
    _check_size(len(nodes), 0)
    children: dict[int, list[int]] = {at: [] for at in range(ROOT, len(nodes))}
    for at, node in enumerate(nodes):
        if not ROOT <= node["parent"] < at:
            raise BadRecord("bad-record", f"the parent of move {at} does not come before it")
        children[node["parent"]].append(at)

    def comment(text: str, margin: str) -> list[str]:
        text = _checked_text(text, "comment", MAX_COMMENT)
        return [f"{margin}comment: {_write_text(text)}"] if text else []

    def line_from(game: Game, choices: list[int], depth: int) -> Iterator[str]:
        _check_size(0, depth)
        margin = f"{_MARK} " + "  " * min(depth, _MAX_INDENT)
        while choices:
            main, *others = choices
            before = game.copy() if others else game
            node = _played(game, ROOT, nodes[main]["move"])
            seat = "   " if node["seat"] == CHANCE else f"{node['seat']}: "
            yield (margin if depth else "") + seat + node["move"]
            yield from comment(nodes[main]["comment"], margin)
            for other in others:
                yield f"{margin}("
                yield from line_from(before.copy(), [other], depth + 1)
                yield f"{margin})"
            choices = children[main]

    start = factory.from_record(tree["start"], chance="manual")
    if start.history:
        raise BadRecord("bad-record", "a study's start is a record without moves")
    head = [start.record().split("\n\n")[0], "", f"{_MARK} study {FORMAT}"]
    if tree["title"]:
        head += [f"{_MARK} title: {_write_text(_checked_text(tree['title'], 'title', MAX_TITLE))}"]
    head += comment(tree["comment"], f"{_MARK} ")
    text = "\n".join([*head, *line_from(start, children[ROOT], 0)]) + "\n"
    if len(text) > MAX_RECORD_SIZE:
        message = f"a study's file has at most {MAX_RECORD_SIZE:,} characters; shorten its comments"
        raise BadRecord("study-too-long", message, limit=MAX_RECORD_SIZE)
    return text


def _write_text(text: str) -> str:
    """Writes free text as a JSON string, and escapes whatever an editor might take for a line's
    end.
    """
    written = json.dumps(text, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufeff]", lambda match: f"\\u{ord(match[0]):04x}", written)


def _read_text(text: str) -> str:
    """Reads a JSON string, or bare text, since a person may leave the quotes out."""
    text = text.strip().strip("\u200e\u200f").strip()
    try:
        read = json.loads(text) if text.startswith('"') else text
    except ValueError:
        return text
    return mended(str(read))


def read_study(source: str | bytes) -> StudyTree:
    """Reads a study's file into a tree. A record or a position gives a study with one line."""
    text = read_document(source, MAX_RECORD_SIZE, BadRecord)
    game = open_game(text)
    marked = [
        Line(number, bare.removeprefix(_MARK))
        for number, raw in enumerate(text.split("\n"), 1)
        if (bare := _INVISIBLE.sub("", raw)).startswith(_MARK)
    ]
    # Without this first line, they are a record's own comments.
    match words(marked[0].text[:40].replace(":", " ")) if marked else []:
        case ["study", version] if version == str(FORMAT):
            pass
        case ["study", version] if version.isdecimal():
            message = f"study format {quoted(version)} is unknown; a newer Regalia may read it"
            raise BadRecord("bad-record", message).at_line(marked[0].number)
        case _:
            return tree_of(game)
    reader, main = _Reader(game), read_record(text).moves
    for line in sorted([*marked[1:], *main], key=lambda entry: entry.number):
        try:
            reader.read(line, is_main=line in main[reader.main_moves : reader.main_moves + 1])
        except RegaliaError as error:
            error.details["game"] = game.name
            raise error.at_line(line.number) from None
    if reader.opened:
        raise BadRecord("bad-record", "this variation is never closed").at_line(
            reader.opened[-1][0]
        )
    return reader.tree


class _Reader:
    def __init__(self, game: Game) -> None:
        self.tree: StudyTree = {**tree_of(game), "nodes": []}
        self.main_moves = 0
        # For each open variation: its line, and the node to go back to.
        self.opened: list[tuple[int, int]] = []
        self._games = {ROOT: game.rewound()}
        self._node = ROOT
        self._has_moved = False
        # Comments at the head of a variation wait here for its first move.
        self._leading: list[str] = []

    def read(self, line: Line, is_main: bool) -> None:
        head, *rest = re.split("[:：]", line.text, maxsplit=1)
        key = plain(head).strip().lower()
        if is_main:
            if self.opened:
                raise BadRecord("bad-record", f"a move in a variation starts with {_MARK}")
            self.main_moves += 1
            self._play(line.text)
        elif key == "title" and rest:
            self.tree["title"] = _checked_text(_read_text(rest[0]), "title", MAX_TITLE)
        elif key == "comment" and rest:
            self._leading.append(_read_text(rest[0]))
            if self._has_moved or not self.opened:
                self._place_comments()
        elif key == "(":
            if not self._has_moved:
                raise BadRecord("bad-record", "a variation follows the move that it replaces")
            self.opened.append((line.number, self._node))
            self._node, self._has_moved = self.tree["nodes"][self._node]["parent"], False
        elif key == ")":
            if not self.opened:
                raise BadRecord("bad-record", "no variation is open")
            self._node, self._has_moved = self.opened.pop()[1], True
            self._place_comments()
        elif key and not self.opened:
            raise BadRecord("bad-record", f"{quoted(line.text.strip())} is outside any variation")
        elif key:
            self._play((rest[0] if rest and key.isdecimal() else line.text).partition("#")[0])

    def _play(self, move: str) -> None:
        nodes, game = self.tree["nodes"], self._games[self._node].copy()
        nodes.append(_played(game, self._node, move))
        _check_size(len(nodes), len(self.opened))
        self._node, self._has_moved = len(nodes) - 1, True
        self._games[self._node] = game
        self._place_comments()

    def _place_comments(self) -> None:
        about = self.tree if self._node == ROOT else self.tree["nodes"][self._node]
        whole = "\n".join(filter(None, [about["comment"], *self._leading]))
        about["comment"], self._leading = _checked_text(whole, "comment", MAX_COMMENT), []
