"""Which of a player's mistakes are kept for practice, when each is due, and their progress."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from regalia import registry
from regalia.analysis.practice import days_until_due
from regalia.analysis.review import totals
from regalia.analysis.schemas import Retry, ReviewEntry
from regalia.host.refusal import Refusal
from regalia.host.schemas.study import FinishedGame, OwnGame, Progress, ReviewedGame
from regalia.host.study.recorded import RecordedGame
from regalia.host.table import lists
from regalia.host.table.clock import DAY

# How many games the progress page shows, and how many exercises are listed at once.
MOST_GAMES = 200
MOST_EXERCISES = 30
# A mistake is due a little early, so that someone who practises each evening finds it there.
_EARLY = DAY // 6


class Findings(NamedTuple):
    """What one seat can learn from a reviewed game."""

    game: str
    seat: int
    entries: list[ReviewEntry]
    # By frame, the record that ends just before each mistake.
    records: dict[int, str]


class Figures(NamedTuple):
    """How well a seat played a game."""

    moves: int
    loss: float
    # How many mistakes there were of each kind.
    kinds: dict[str, int]


class Mistake(NamedTuple):
    study_id: str
    # The game's record up to just before the mistake.
    record: str
    entry: ReviewEntry
    # How many times in a row the player has put it right.
    streak: int
    # When the mistake is next asked. None once it is learnt.
    due_at: int | None

    @property
    def frame(self) -> int:
        return self.entry["frame"]

    def after_answer(self, is_right: bool, now: int) -> "Mistake":
        """The mistake's schedule after an answer.

        Only the first answer after it has come due counts.
        """
        if self.due_at is None or self.due_at > now:
            return self
        streak = self.streak + 1 if is_right else 0
        days = days_until_due(streak)
        due_at = None if days is None else now + days * DAY - _EARLY
        return self._replace(streak=streak, due_at=due_at)


class Update(NamedTuple):
    """What to store when a game is added to a player's practice."""

    # None if the game's figures are to stay as they are.
    figures: Figures | None
    added: list[Mistake]
    # Mistakes that are stored already, to be stored again with this game's id and these entries.
    # Each was under another id, such as that of the game's file, or its entry was provisional.
    moved: list[Mistake]
    # The frames of stored mistakes that turn out not to be the player's own moves, or to be no
    # mistakes once they are played out.
    dropped_frames: list[int]


def practice_id(game: RecordedGame, asked: OwnGame, player: str) -> str:
    """The id under which the game is kept, which is the same for a table and for its replay.

    A table's seat must be the player's. In a file, any seat may be.
    """
    is_theirs = asked.seat < len(game.owners) and player in game.owners[asked.seat]
    if game.table_id and not is_theirs:
        raise Refusal("not-yours")
    return game.table_id or asked.study


def add_game(
    study_id: str, found: Findings, known_seat: int | None, kept: Sequence[Mistake], now: int
) -> Update:
    """Works out what to store when a reviewed game is added to a player's practice.

    No mistake is stored twice, and the game keeps the figures of the seat that was added first.
    `kept` must hold the player's stored mistakes that have this id or one of the findings' records.
    """
    known = {mistake.frame: mistake for mistake in kept if mistake.study_id == study_id}
    twins = {(mistake.frame, mistake.record, mistake.entry["move"]): mistake for mistake in kept}
    added, moved = [], []
    for frame, record in found.records.items():
        entry = found.entries[frame]
        stored = known.get(frame) or twins.get((frame, record, entry["move"]))
        if stored is None:
            added.append(Mistake(study_id, record, entry, streak=0, due_at=now))
        elif "is_provisional" in stored.entry:
            moved.append(stored._replace(entry=entry))
        elif frame not in known:
            moved.append(stored)
    figures = _figures(found) if known_seat in (None, found.seat) else None
    foreign = [entry["frame"] for entry in found.entries if "played_by" in entry]
    cleared = [
        frame
        for frame, mistake in known.items()
        if "is_provisional" in mistake.entry
        and mistake.entry["seat"] == found.seat
        and frame not in found.records
    ]
    return Update(figures, added, moved, foreign + cleared)


def _figures(found: Findings) -> Figures:
    total = totals(found.entries, found.seat)
    kinds: Counter[str] = Counter(
        entry["critique"]["kind"]
        for entry in found.entries
        if "critique" in entry and entry["seat"] == found.seat
    )
    return Figures(total["moves"], total["loss"], dict(kinds))


def answer_of(tried: Retry, gives_up: bool) -> bool | None:
    """Whether the try was right, or None if the player has not answered yet."""
    if gives_up:
        return False
    return None if tried["status"] == "playing" else tried["status"] == "right"


def finished_games(
    player: str, summaries: Sequence[lists.StoredSummary], ratings: Mapping[tuple[str, int], int]
) -> list[FinishedGame]:
    """The player's games, for the progress page. Solo games have no review, and are left out.

    `ratings` has the rating after each rated game, by table and seat.
    """
    return [
        {
            "study": summary["id"],
            "game": summary["game"],
            "seat": seat,
            "played_at": summary["updated_at"],
            "rated_as": registry.find(summary["game"]).rated_as(summary["options"]),
            "rating": ratings.get((summary["id"], seat)),
        }
        for summary in summaries
        if len(summary["seats"]) > 1 and (seat := lists.rated_seat(summary, player)) is not None
    ]


def reviewed_game(
    study_id: str, game: str, seat: int, played_at: int, figures: Figures
) -> ReviewedGame:
    return {
        "study": study_id,
        "game": game,
        "seat": seat,
        "played_at": played_at,
        "moves": figures.moves,
        "loss_per_move": round(figures.loss / max(1, figures.moves), 4),
        "kinds": figures.kinds,
    }


def progress(
    finished: list[FinishedGame],
    reviewed: list[ReviewedGame],
    due_dates: Sequence[int | None],
    now: int,
) -> Progress:
    """The progress page's data. `due_dates` are those of all the player's mistakes."""
    later = [due_at for due_at in due_dates if due_at is not None and due_at > now]
    learnt = due_dates.count(None)
    return {
        "finished": finished,
        "reviewed": reviewed,
        "due": len(due_dates) - len(later) - learnt,
        "waiting": len(later),
        "learnt": learnt,
        "next_due_at": min(later, default=None),
    }
