"""The slow parts of studying a game. They run in a worker, and take and give plain data."""

import base64
import secrets
from collections.abc import Generator, Iterator
from time import monotonic
from typing import TypeVar

from regalia import factory, registry
from regalia.analysis import (
    companion,
    companion_file,
    companion_text,
    draft,
    judgement,
    lessons,
    practice,
    review,
    study_file,
    timeline,
)
from regalia.analysis.board import scene
from regalia.analysis.given import open_record, set_up
from regalia.analysis.position import Analyser, analyse_position
from regalia.analysis.result import Analysis
from regalia.analysis.schemas import (
    Advice,
    BoardScene,
    DraftExercise,
    FollowedGame,
    FollowedTable,
    Frame,
    GivenRecord,
    ReadEntries,
    Retry,
    ReviewEntry,
    Setup,
    StudyTree,
)
from regalia.bots import levels
from regalia.core.errors import BadOption, IllegalMove
from regalia.core.fields import Field, read_seat
from regalia.core.game import Game, referee_of, result_of
from regalia.core.rng import rng_from
from regalia.host import tokens
from regalia.host.refusal import Refusal
from regalia.host.schemas import study
from regalia.host.study.practice import Findings
from regalia.host.table.waiting import Continuation, opening_of
from regalia.schemas import View

T = TypeVar("T")

_SECONDS_A_PART = 1.0
# An analysis stops after this long, however many nodes were asked for.
ANALYSIS_SECONDS = 3.0
_MOST_MISTAKES_A_GAME = 30


def write_record(record: GivenRecord) -> str:
    return open_record(record).record()


def bytes_of(file: str) -> bytes:
    try:
        return base64.b64decode(file, validate=True)
    except ValueError:
        raise Refusal("bad-request", field="file", reason="not base64") from None


def read_upload(upload: study.Upload) -> tuple[study.Uploaded, str]:
    """The answer, and the file in its standard form, which is to be stored under that id."""
    text = upload.record if isinstance(upload.record, str) else write_record(upload.record)
    file = text.encode() + bytes_of(upload.file)
    game, tree = study_file.open_game(file), study_file.read_study(file)
    is_annotated = study_file.has_annotations(tree)
    record = study_file.write_study(tree) if is_annotated else game.record()
    is_replay = not is_annotated and game.last_mover is not None
    return {"id": tokens.upload_id_for(record), "page": "replay" if is_replay else "board"}, record


def frames(record: str, seat: str | None, first: int) -> tuple[study.StudyFacts, list[Frame], int]:
    """A game's facts, about a second's worth of its frames, and how many it has in all."""
    game = open_record(record)
    viewer = seat if seat in (None, timeline.EVERYTHING) else read_seat(seat, game.players)
    part = list(_for_a_second(timeline.frames(game, viewer, first)))
    result = result_of(game)
    facts: study.StudyFacts = {
        "game": game.name,
        "options": game.options,
        "names": game.names,
        "is_over": game.is_over,
        "scores": game.scores,
        "winners": result["winners"] if result and game.is_over else [],
        "places": result["places"] if result and game.is_over else game.places,
        "result": result,
        "seats": [
            {"bot": name if name in levels.ALL_NAMES else None, "guest": None}
            for name in game.names
        ],
    }
    return facts, part, len(timeline.decisions(game))


def _for_a_second(items: Iterator[T]) -> Iterator[T]:
    """Stops about a second after the first item, so that long work lets other work in."""
    deadline = None
    for item in items:
        yield item
        deadline = deadline or monotonic() + _SECONDS_A_PART
        if monotonic() > deadline:
            return


def review_part(record: str, first: int, seat: str) -> study.ReviewPart:
    game = open_record(record)
    total = len(timeline.decisions(game))
    viewer = None if seat == timeline.EVERYTHING else read_seat(seat, game.players)
    first = Field(first, "first", BadOption).number(0, total - 1)
    entries = review.entries(game, first, viewer, is_quick=True)
    return {"entries": list(_for_a_second(entries)), "total": total}


def find_mistakes(record: str, seat: int, entries: list[ReviewEntry]) -> Findings:
    """Picks the seat's worst mistakes from a whole review."""
    game = open_record(record)
    seat = read_seat(seat, game.players)
    mistakes = [entry for entry in entries if "critique" in entry and entry["seat"] == seat]
    worst = sorted(mistakes, key=lambda entry: -entry["loss"])[:_MOST_MISTAKES_A_GAME]
    worst_frames = [entry["frame"] for entry in worst]
    records = {frame: timeline.game_at(game, frame - 1).record() for frame in worst_frames}
    return Findings(game.name, seat, entries, records)


def retry(record: str, mistake: ReviewEntry, moves: list[str]) -> Retry:
    return practice.retry(open_record(record), mistake, moves)


def opening(record: str, frame: int) -> Continuation:
    """What a table needs to play on from a frame, with any unknown card drawn."""
    game = timeline.game_at(open_record(record), frame)
    if game.is_over:
        raise IllegalMove("game-over", "the game is over")
    whole = referee_of(game)
    whole.state.fill_unknowns(rng_from(None))
    if whole.state.fingerprint() != game.position_hash():
        game = factory.from_position(registry.find(game.name).position(whole))
    game = game.copy(seed=secrets.randbits(256), chance="auto")
    return Continuation(game.name, game.players, game.options, opening_of(game))


def lesson(name: str) -> study.Lesson:
    return {"frames": lessons.frames(name)}


def hint(view: View) -> Advice:
    return judgement.advise(factory.from_view(view))


def _game_to_analyse(query: study.AnalysisQuery) -> Game:
    if query.position is None:
        return open_record(query.record or "")
    return factory.from_position(query.position, chance="manual")


def analyse(query: study.AnalysisQuery) -> Analysis:
    return analyse_position(_game_to_analyse(query), query.nodes, ANALYSIS_SECONDS, query.seed)


def analyse_in_slices(query: study.AnalysisQuery) -> Generator[None, None, Analysis]:
    """The same as `analyse`, for a worker that cannot be interrupted from outside."""
    game = _game_to_analyse(query)
    if game.is_over:
        return analyse(query)
    analyser = Analyser(game, ANALYSIS_SECONDS, query.seed)
    yield from analyser.slices(query.nodes)
    return analyser.result()


def board_scene(query: study.SceneQuery) -> BoardScene:
    return scene(open_record(query.record), query.moves, query.draw, query.shows_all)


def board_start(query: study.BoardStart) -> StudyTree:
    if query.position is not None:
        return study_file.tree_of(factory.from_position(query.position, chance="manual"))
    setup: Setup = {"game": query.game, "players": query.players, "options": query.options}
    return study_file.tree_of(set_up(setup, rng_from(None)))


def write_study(tree: StudyTree) -> tuple[str, str]:
    """Returns the name of the study's game, and the text of its file."""
    return open_record(tree["start"]).name, study_file.write_study(tree)


def follow(table: study.RealTable) -> FollowedTable:
    read = companion.follow_observed if table.observed else companion.follow_record
    return read(table.record, table.seat, table.advise)


def read_entries(typed: study.TypedEntries) -> ReadEntries:
    return companion_text.read_entries(
        typed.record, typed.seat, typed.text, typed.names, typed.completion
    )


def read_followed(given: study.GivenFile) -> FollowedGame:
    return companion_file.read_followed(bytes_of(given.file))


def review_observed(table: study.ObservedTable) -> study.OwnReviewPart:
    judged, total = companion.review_observed(table.record, table.seat, table.first)
    part = list(_for_a_second(judged))
    done = min(total, table.first + len(part))
    return {"mistakes": [mistake for mistake in part if mistake], "done": done, "total": total}


def draft_exercise(query: study.DraftQuery) -> DraftExercise:
    return draft.exercise(query.players, query.edition, query.preset, query.seed)
