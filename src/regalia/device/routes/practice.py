"""Learning from one's own mistakes, and how one's play changes over time."""

from regalia.device import ratings, tables
from regalia.device.calls import Call, route
from regalia.device.documents import (
    MISTAKES,
    PLAYER,
    PRACTISED_GAMES,
    REVIEWS,
    KeptMistake,
    PractisedGame,
)
from regalia.device.routes.study import recorded_game
from regalia.device.store import Change
from regalia.host.refusal import Refusal
from regalia.host.schemas import study as schemas
from regalia.host.study import practice, reviews, tasks
from regalia.host.study.practice import MOST_EXERCISES, MOST_GAMES, Figures, Mistake
from regalia.host.wall_clock import now


def _mistake(kept: KeptMistake) -> Mistake:
    return Mistake(kept["study"], kept["record"], kept["entry"], kept["streak"], kept["due_at"])


def _put(change: Change, game: str, mistake: Mistake) -> None:
    study, record, entry, streak, due_at = mistake
    kept = KeptMistake(
        study=study, game=game, record=record, entry=entry, streak=streak, due_at=due_at
    )
    change.put(MISTAKES, f"{study}/{mistake.frame}", kept)


@route("GET", "/practice")
async def get_progress(call: Call) -> schemas.Progress:
    reader = call.store.reader()
    summaries = (await tables.own_summaries(reader, is_over=True))[:MOST_GAMES][::-1]
    changes = (await ratings.history(reader)).changes
    after = {(table_id, moved["seat"]): moved["after"] for table_id, moved in changes.items()}
    reviewed = [
        practice.reviewed_game(
            id,
            game["game"],
            game["seat"],
            game["played_at"],
            Figures(game["moves"], game["loss"], game["kinds"]),
        )
        for id, game in (await reader.all(PRACTISED_GAMES)).items()
    ]
    reviewed = sorted(reviewed, key=lambda game: game["played_at"])[-MOST_GAMES:]
    due_dates = [mistake["due_at"] for mistake in (await reader.all(MISTAKES)).values()]
    finished = practice.finished_games(PLAYER.player, summaries, after)
    return practice.progress(finished, reviewed, due_dates, now())


@route("POST", "/practice/games")
async def add_game(call: Call) -> schemas.ExerciseList:
    body = call.body(schemas.OwnGame)
    played = await recorded_game(call, body.study)
    kept_as = practice.practice_id(played, body, PLAYER.player)
    stored = await call.store.reader().all(REVIEWS, f"{played.review_key}/")
    entries = reviews.whole(
        played, body.seat, lambda seen: stored.get(f"{played.review_key}/{seen}")
    )
    found = tasks.find_mistakes(played.record, body.seat, entries)

    async def add(change: Change) -> None:
        known = await change.get(PRACTISED_GAMES, kept_as)
        kept = [*map(_mistake, (await change.all(MISTAKES)).values())]
        update = practice.add_game(kept_as, found, known["seat"] if known else None, kept, now())
        if update.figures:
            moves, loss, kinds = update.figures
            played_at = known["played_at"] if known else played.played_at
            game = PractisedGame(
                game=found.game,
                seat=found.seat,
                played_at=played_at,
                moves=moves,
                loss=loss,
                kinds=kinds,
            )
            change.put(PRACTISED_GAMES, kept_as, game)
        for frame in update.dropped_frames:
            change.remove(MISTAKES, f"{kept_as}/{frame}")
        for mistake in update.moved:
            change.remove(MISTAKES, f"{mistake.study_id}/{mistake.frame}")
        for mistake in update.moved + update.added:
            _put(change, found.game, mistake._replace(study_id=kept_as))

    await call.store.change(add)
    return await _exercises(call.store.reader(), kept_as)


@route("GET", "/practice/mistakes")
async def list_exercises(call: Call) -> schemas.ExerciseList:
    return await _exercises(call.store.reader(), call.query.get("study"))


async def _exercises(reader: Change, study_id: str | None) -> schemas.ExerciseList:
    """All the mistakes of one game, or without `study_id` those that are due."""
    kept = (await reader.all(MISTAKES, f"{study_id}/" if study_id else "")).values()
    found = sorted(kept, key=lambda mistake: (mistake["study"], mistake["entry"]["frame"]))
    if not study_id:
        due = [one for one in found if one["due_at"] is not None and one["due_at"] <= now()]
        found = sorted(due, key=lambda mistake: mistake["due_at"] or 0)
    return {
        "exercises": [
            {"study": mistake["study"], "game": mistake["game"], "entry": mistake["entry"]}
            for mistake in found[:MOST_EXERCISES]
        ]
    }


@route("POST", "/practice/mistakes/{study_id}/{frame}")
async def try_again(call: Call) -> object:
    body, id = call.body(schemas.NewTry), f"{call.path['study_id']}/{call.number('frame')}"
    asked = await call.store.reader().get(MISTAKES, id)
    if asked is None:
        raise Refusal("not-found")
    tried = await call.think(tasks.retry, asked["record"], asked["entry"], body.moves)
    is_right = practice.answer_of(tried, body.gives_up)

    async def note_answer(change: Change) -> int | None:
        kept = await change.get(MISTAKES, id)
        if kept is None or is_right is None:
            return kept["due_at"] if kept else None
        after = _mistake(kept).after_answer(is_right, now())
        _put(change, kept["game"], after)
        return after.due_at

    return {**tried, "due_at": await call.store.change(note_answer)}
