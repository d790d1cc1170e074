"""The one file that holds all of a device's data. docs/formats.md describes it.

Importing adds to what the device has, and takes nothing from it. Importing twice changes nothing.
"""

import json
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, Field, ValidationError
from typing_extensions import TypedDict

from regalia.analysis import study_file
from regalia.core.errors import BadRecord
from regalia.core.text import decode
from regalia.device import documents, ratings, tables
from regalia.device.documents import KeptMistake, LogLine, Name, PractisedGame, Study
from regalia.device.store import Change, Kind
from regalia.host import tokens
from regalia.host.refusal import Refusal, bad_request
from regalia.host.schemas.study import ReviewPart
from regalia.host.study.recorded import key_up_to_verdict
from regalia.host.table.entries import Entry

T = TypeVar("T")
Id = Annotated[str, Field(pattern=r"^[a-z0-9/-]{1,100}$")]

VERSION = 1
_MOST_CHARACTERS = 200_000_000


class _Heading(BaseModel, defer_build=True):
    format: Literal["regalia-device"]
    version: int


class Export(_Heading):
    """Each of its fields but `pages` has the documents of one kind, by their ids."""

    log: dict[Id, list[LogLine]]
    name: dict[Id, Name]
    upload: dict[Id, str]
    study: dict[Id, Study]
    review: dict[Id, ReviewPart]
    practised: dict[Id, PractisedGame]
    mistake: dict[Id, KeptMistake]
    pages: dict[str, str]


class Imported(TypedDict):
    # How many were added, or brought up to date.
    games: int
    studies: int
    # How many games were left out, since their logs cannot be read.
    damaged: int
    # The pages store these themselves.
    pages: dict[str, str]


async def write(reader: Change, pages: dict[str, str]) -> str:
    """What is worked out from the logs is left out."""
    kinds = [name for name in Export.model_fields if name not in (*_Heading.model_fields, "pages")]
    stored = {name: await reader.all(Kind[object](name)) for name in kinds}
    return json.dumps({"format": "regalia-device", "version": VERSION, **stored, "pages": pages})


def read(file: bytes) -> Export:
    text = decode(file, _MOST_CHARACTERS, BadRecord)
    try:
        if (version := _Heading.model_validate_json(text).version) > VERSION:
            raise Refusal("newer-export", version=version)
        return Export.model_validate_json(text)
    except ValidationError as invalid:
        raise Refusal("not-an-export", reason=str(bad_request(invalid.errors()))) from None


async def merge(given: Export, change: Change) -> Imported:
    games = studies = damaged = 0
    # By the file's ids, those of the games and studies that had to be stored under new ones.
    renamed: dict[str, str] = {}
    for table_id, log in given.log.items():
        try:
            with change.all_or_nothing():
                games += await _merge_table(change, table_id, log, renamed)
        except Refusal as refusal:
            # One game that cannot be read must not cost the player all the others.
            if refusal.code != "table-damaged":
                raise
            damaged += 1
    for study_id, study in given.study.items():
        studies += await _merge_study(change, study_id, study)
    await _add_missing(change, documents.NAMES, given.name, {})
    await _add_missing(change, documents.UPLOADS, given.upload, {})
    early = {key_up_to_verdict(old): key_up_to_verdict(new) for old, new in renamed.items()}
    await _add_missing(change, documents.REVIEWS, given.review, renamed | early)
    await _add_missing(change, documents.PRACTISED_GAMES, given.practised, renamed)
    mistakes = {
        id: KeptMistake(**mistake | {"study": renamed.get(mistake["study"], mistake["study"])})
        for id, mistake in given.mistake.items()
    }
    await _add_missing(change, documents.MISTAKES, mistakes, renamed)
    return {"games": games, "studies": studies, "damaged": damaged, "pages": given.pages}


async def _merge_table(
    change: Change, table_id: str, log: list[LogLine], renamed: dict[str, str]
) -> bool:
    """Keeps the longer of two logs of one game. If it went on in both places, both are kept."""
    given, id = tables.play_of(log), table_id
    while (known_log := await change.get(documents.LOGS, id)) is not None:
        known = tables.play_of(known_log)
        if given == known[: len(given)]:
            return False
        if known == given[: len(known)]:
            break
        parting = next(line for line, other in zip(given, known, strict=False) if line != other)
        renamed[table_id] = id = tokens.id_from(tokens.hashed(id + parting))
    table = tables.from_log(id, log)
    entries = [Entry.read(*line) for line in log]
    change.put_text(documents.LOGS, id, tables.appended(None, entries))
    try:
        await tables.note_entries(change, table, entries)
        if rated := await change.get(documents.RATED_GAMES, id):
            ratings.check(rated)
    except Refusal:
        raise
    except Exception as error:
        # Once stored, a result that cannot be shown or rated would spoil every list of games.
        raise Refusal("table-damaged") from error
    return True


async def _merge_study(change: Change, study_id: str, study: Study) -> bool:
    """Nothing tells which of two texts of one study was made from the other, so both are kept."""
    for id in (study_id, tokens.id_from(tokens.hashed(study_id + study["text"]))):
        known = await change.get(documents.STUDIES, id)
        if known is None:
            study_file.read_study(study["text"])
            change.put(documents.STUDIES, id, study)
            return True
        if known["text"] == study["text"]:
            break
    return False


async def _add_missing(
    change: Change, kind: Kind[T], given: dict[str, T], renamed: dict[str, str]
) -> None:
    known = await change.all(kind)
    for given_id, document in given.items():
        game, slash, rest = given_id.partition("/")
        if (id := renamed.get(game, game) + slash + rest) not in known:
            change.put(kind, id, document)
