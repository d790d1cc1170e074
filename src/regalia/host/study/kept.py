"""The studies that players keep and change. Whoever has a study's id may read it."""

from typing import NamedTuple

from regalia.analysis.schemas import StudyTree
from regalia.host import tokens
from regalia.host.refusal import Refusal

MOST_STUDIES = 200
FIRST_VERSION = 1


class KeptStudy(NamedTuple):
    player: str
    # The study's file.
    text: str
    version: int

    def version_for(self, reader: str | None) -> int | None:
        """The study's version, if the reader is its owner.

        Anyone else gets None, and saves their changes as a new study.
        """
        return self.version if reader == self.player else None


def new_id(player: str, key: str | None) -> str:
    """An id for a new study.

    A retry with the same key gets the same id, and so finds the study that it made.
    """
    return tokens.token_for(key, "study", player)[:16] if key else tokens.new_id()


def has_words(tree: StudyTree) -> bool:
    return bool(tree["title"] or tree["comment"] or any(node["comment"] for node in tree["nodes"]))


def require_room(kept_count: int) -> None:
    if kept_count >= MOST_STUDIES:
        raise Refusal("too-many-studies", limit=MOST_STUDIES)


def require_found(study: KeptStudy | None) -> KeptStudy:
    if study is None:
        raise Refusal("study-not-found")
    return study


def require_own(study: KeptStudy | None, player: str) -> KeptStudy:
    study = require_found(study)
    if study.player != player:
        raise Refusal("not-yours")
    return study


def changed(study: KeptStudy, version: int, text: str) -> KeptStudy:
    """The study after a change to `version` of it. A retry of the last change changes nothing."""
    if text == study.text:
        return study
    if version != study.version:
        raise Refusal("study-changed", version=study.version)
    return KeptStudy(study.player, text, version + 1)
