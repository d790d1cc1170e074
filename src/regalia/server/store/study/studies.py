"""Reads and writes of the studies that players keep."""

from sqlalchemy import Connection, delete, func, insert, select, update

from regalia.analysis.schemas import StudyTree
from regalia.host.refusal import Refusal
from regalia.host.schemas.study import ListedBoard
from regalia.host.study import kept
from regalia.host.study.kept import KeptStudy
from regalia.server.store.schema.study import studies


def find(connection: Connection, study_id: str) -> KeptStudy | None:
    row = connection.execute(select(studies).where(studies.c.id == study_id)).first()
    return KeptStudy(row.player, row.text, row.version) if row else None


def of_player(connection: Connection, player: str) -> list[ListedBoard]:
    query = select(*studies.c["id", "game", "title", "updated_at"])
    query = query.where(studies.c.player == player).order_by(studies.c.updated_at.desc())
    return [
        {"id": row.id, "game": row.game, "title": row.title, "updated_at": row.updated_at}
        for row in connection.execute(query)
    ]


def _row(study: KeptStudy, tree: StudyTree, now: int) -> dict[str, object]:
    # PostgreSQL's text cannot hold a null character. The file has it escaped.
    title = tree["title"].replace("\0", "")
    return study._asdict() | {"game": tree["game"], "title": title, "updated_at": now}


def add(connection: Connection, study_id: str, study: KeptStudy, tree: StudyTree, now: int) -> None:
    counting = select(func.count()).where(studies.c.player == study.player)
    kept.require_room(connection.execute(counting).scalar_one())
    row = {"id": study_id, "created_at": now} | _row(study, tree, now)
    connection.execute(insert(studies), row)


def change(
    connection: Connection, study_id: str, edited: KeptStudy, tree: StudyTree, now: int
) -> int:
    """Stores a change to a study, and returns the new version.

    `edited` has the new text, and the version on which it was based.
    """
    before = kept.require_own(find(connection, study_id), edited.player)
    after = kept.changed(before, edited.version, edited.text)
    if after != before:
        # Another process may have changed it since it was read.
        unchanged = update(studies).filter_by(id=study_id, version=before.version)
        if not connection.execute(unchanged, _row(after, tree, now)).rowcount:
            raise Refusal("study-changed", version=before.version)
    return after.version


def remove(connection: Connection, study_id: str, player: str) -> None:
    kept.require_own(find(connection, study_id), player)
    connection.execute(delete(studies).where(studies.c.id == study_id))
