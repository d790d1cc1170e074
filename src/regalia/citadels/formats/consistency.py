"""Refuses a table in mid-round whose parts contradict each other."""

from regalia.citadels.rules.pieces.names import DISTRICT_NAMES, NONE, ROYAL_RANK
from regalia.citadels.rules.play.draft import characters_each
from regalia.citadels.rules.play.hooks import step_of
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.rules.play.tasks import seat_of
from regalia.core import bits
from regalia.core.fields import Field

_DRAFT_STEPS = {"lay-first-down", "lay-down", "lay-up", "pick", "discard", "close-draft"}
_MARKED = "a character is marked"
_MUSEUM = DISTRICT_NAMES.index("museum")
_HOLDS_ASIDE = {"bury", "redraw", "build-at-once", "spend"}


def check_table(table: Citadels, where: Field) -> None:
    fault = _round_fault(table) or _agenda_fault(table)
    if fault:
        details = {"why": "unmarked"} if fault.startswith(_MARKED) else {}
        raise where.refuse(f"is impossible: {fault}", **details)
    _check_characters(table, where)


def _round_fault(table: Citadels) -> str | None:
    held = sum(player.ranks for player in table.seats)
    called = bits.only(table.rank + 1) - 2
    if table.shown & ~(held & called):
        return "a character is shown that nobody holds, or that has not been called"
    if held & called & ~table.shown & ~bits.only(table.killed):
        return "a character was called and is held, yet is neither shown nor killed"
    if bits.has(table.face_up, ROYAL_RANK):
        return "rank 4 lies face up"
    marks = [(1, bits.only(table.killed)), (1, bits.only(table.bewitched))]
    marks += [(2, bits.only(table.robbed)), (1, table.warrants.ranks), (2, table.threats.ranks)]
    for rank, marked in marks:
        if marked > 1 and (table.played_by(rank) == NONE or marked & bits.only(rank + 1) - 1):
            return f"{_MARKED}, but not by a rank {rank} who could have done it"
    if table.tucked.size and not any(player.city.has(_MUSEUM) for player in table.seats):
        return "cards are tucked under a museum that is in no city"
    return None


def _agenda_fault(table: Citadels) -> str | None:
    tasks = table.agenda.to_list()
    steps = [step_of(task).name for task in tasks]
    if table.is_over and steps:
        return "the game is over, yet the agenda is not empty"
    if table.aside.size and not _HOLDS_ASIDE.intersection(steps):
        return "cards lie aside, and no step will take them"
    if table.site != NONE and "finish-building" not in steps:
        return "a district lies on the site, and no step will build it"
    if table.pack and ("close-draft" not in steps or table.rank):
        return "there is a pack, but no draft"
    if steps.count("open-draft") + steps.count("next-round") + steps.count("close-draft") > 1:
        return "the agenda holds more than one round"
    if table.rank and _DRAFT_STEPS.intersection(steps):
        return "the draft goes on after a rank was called"
    if steps.count("lay-first-down") + bits.size(table.first_down) > 1:
        return "two characters are the first face down"
    return None


def _check_characters(table: Citadels, where: Field) -> None:
    tasks = table.agenda.to_list()
    steps = [step_of(task).name for task in tasks]
    if "open-draft" in steps:
        return
    for seat, player in enumerate(table.seats):
        picks = sum(
            name == "pick" and seat_of(task) == seat
            for name, task in zip(steps, tasks, strict=True)
        )
        each, held = characters_each(table.players), bits.size(player.ranks) + picks
        if held != each:
            reason = f"is impossible: seat {seat} must have {each} of the characters, not {held}"
            raise where.refuse(reason, why="characters", seat=seat, count=each)
