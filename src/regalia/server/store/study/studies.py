"""Reads and writes of uploaded records, their reviews, and the studies that players keep."""

from itertools import takewhile
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, delete, func, insert, select, update

from regalia.analysis.schemas import ReviewEntry, StudyTree
from regalia.host.refusal import Refusal
from regalia.host.schemas.study import ListedBoard, ReviewPart
from regalia.server.store.schema.study import boards, reviews, studies

MOST_BOARDS = 200


class KeptBoard(NamedTuple):
    player: str
    text: str
    version: int


def find_study(connection: Connection, study_id: str) -> str | None:
    columns = studies.c
    record: str | None = connection.scalar(select(columns.record).where(columns.id == study_id))
    return record


def add_study(connection: Connection, study_id: str, record: str, now: int) -> None:
    """One that is uploaded again counts as new, so that it does not expire at once."""
    known = update(studies).where(studies.c.id == study_id)
    if find_study(connection, study_id) is None:
        connection.execute(insert(studies), {"id": study_id, "record": record, "created_at": now})
    else:
        connection.execute(known.where(studies.c.created_at < now), {"created_at": now})


def find_review(
    connection: Connection, study_id: str, viewer: str, first: int
) -> ReviewPart | None:
    """The entries that are stored from `first` on, up to the first gap."""
    own = reviews.c
    query = select(reviews).where(
        own.study_id == study_id, own.viewer == viewer, own.frame >= first
    )
    rows = enumerate(connection.execute(query.order_by(own.frame)).all(), first)
    found = [row for _, row in takewhile(lambda pair: pair[1].frame == pair[0], rows)]
    if not found:
        return None
    return {"entries": [orjson.loads(row.entry) for row in found], "total": found[0].frames}


def add_review(
    connection: Connection, study_id: str, viewer: str, part: ReviewPart, now: int
) -> None:
    query = select(reviews.c.frame).where(
        reviews.c.study_id == study_id, reviews.c.viewer == viewer
    )
    known = set(connection.scalars(query))
    shared = {"study_id": study_id, "viewer": viewer, "frames": part["total"], "created_at": now}
    rows = [
        {**shared, "frame": entry["frame"], "entry": orjson.dumps(entry).decode()}
        for entry in part["entries"]
        if entry["frame"] not in known
    ]
    if rows:
        connection.execute(insert(reviews), rows)


def whole_review(connection: Connection, study_id: str, seat: int) -> list[ReviewEntry] | None:
    """One that judges the seat's moves."""
    for viewer in ("all", str(seat)):
        found = find_review(connection, study_id, viewer, 0)
        if found and len(found["entries"]) == found["total"]:
            return found["entries"]
    return None


def find_board(connection: Connection, board_id: str) -> KeptBoard | None:
    row = connection.execute(select(boards).where(boards.c.id == board_id)).first()
    return KeptBoard(row.player, row.text, row.version) if row else None


def list_boards(connection: Connection, player: str) -> list[ListedBoard]:
    own = boards.c
    query = select(own.id, own.game, own.title, own.updated_at).where(own.player == player)
    rows = connection.execute(query.order_by(own.updated_at.desc()))
    return [
        {"id": row.id, "game": row.game, "title": row.title, "updated_at": row.updated_at}
        for row in rows
    ]


def _content(tree: StudyTree, text: str, now: int) -> dict[str, object]:
    # PostgreSQL's text cannot hold a null character. The file has it escaped.
    title = tree["title"].replace("\0", "")
    return {"game": tree["game"], "title": title, "text": text, "updated_at": now}


def add_board(
    connection: Connection, board_id: str, player: str, tree: StudyTree, text: str, now: int
) -> None:
    kept = connection.execute(select(func.count()).where(boards.c.player == player)).scalar_one()
    if kept >= MOST_BOARDS:
        raise Refusal("too-many-studies", limit=MOST_BOARDS)
    identity = {"id": board_id, "player": player, "version": 1, "created_at": now}
    connection.execute(insert(boards), identity | _content(tree, text, now))


def _require_own(connection: Connection, board_id: str, player: str) -> KeptBoard:
    kept = find_board(connection, board_id)
    if kept is None:
        raise Refusal("study-not-found")
    if kept.player != player:
        raise Refusal("not-yours")
    return kept


def change_board(
    connection: Connection,
    board_id: str,
    player: str,
    version: int,
    tree: StudyTree,
    text: str,
    now: int,
) -> int:
    """Gives the new version. A retry of a change that was made changes nothing."""
    kept = _require_own(connection, board_id, player)
    if kept.text == text:
        return kept.version
    current = update(boards).where(boards.c.id == board_id, boards.c.version == version)
    changed = _content(tree, text, now) | {"version": version + 1}
    if not connection.execute(current, changed).rowcount:
        raise Refusal("study-changed", version=kept.version)
    return version + 1


def delete_board(connection: Connection, board_id: str, player: str) -> None:
    _require_own(connection, board_id, player)
    connection.execute(delete(boards).where(boards.c.id == board_id))
