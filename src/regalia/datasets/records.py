"""Turns records into a dataset's shards."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from regalia import factory, registry
from regalia.arena.sources import are_older, checksum
from regalia.bots.searching import Finding
from regalia.core.errors import BadOption, BadRecord, RegaliaError
from regalia.core.game import Game, result_of, true_state
from regalia.core.result import win_shares
from regalia.core.seeds import seed_from
from regalia.core.state import CHANCE, State
from regalia.core.text import MAX_RECORD_SIZE
from regalia.datasets.shard import CHECKSUM, PlayedGame, ShardWriter, describe

SHARD_GAMES = 64


@dataclass(frozen=True)
class Conversion:
    game: str
    players: int
    # The first record's. All must have the observation and the actions that these give.
    options: dict[str, Any]
    source: Path
    is_sparse: bool = False
    # The checksum of all the records.
    checksum: str = ""

    def sample(self) -> State:
        return true_state(factory.new(self.game, self.players, 0, **self.options))

    def terms(self) -> dict[str, Any]:
        shared = describe(self.game, self.sample(), self.is_sparse)
        return shared | {"source": "records", CHECKSUM: self.checksum}


def list_records(source: Path) -> list[str]:
    """The files in the folder and below it, by their paths from there."""
    if not source.is_dir():
        raise BadOption("bad-value", f"{source} is not a folder", field="records")
    paths = (path.relative_to(source) for path in source.rglob("*") if path.is_file())
    return sorted(path.as_posix() for path in paths if not any(p[0] == "." for p in path.parts))


def records_checksum(source: Path, names: list[str]) -> str:
    """A checksum of the files' names and contents."""
    return f"{seed_from(names, checksum(source / name for name in names)):016x}"


def were_the_same(source: Path, names: list[str], kept: dict[str, Any], moment: int) -> bool:
    """Whether the records are unchanged since version 0.1.0 read them.

    That version stored only a hash of their names and sizes.
    """
    sizes = seed_from([(name, (source / name).stat().st_size) for name in names])
    is_alike = kept.get("records_checksum") == f"{sizes:016x}"
    return is_alike and are_older((source / name for name in names), moment)


def _read(path: Path) -> Game:
    with path.open("rb") as file:
        # This reads enough bytes to tell whether the file is past the limit, in any encoding.
        game = factory.from_record(file.read(4 * MAX_RECORD_SIZE + 5), chance="manual")
    if not game.is_over:
        raise BadRecord("bad-value", "the game is unfinished")
    if game.players == 1:
        raise BadRecord("bad-value", "it is a solo game")
    return game


def plan(source: Path, names: Iterable[str], game: str | None, players: int | None) -> Conversion:
    """Takes the dataset's game, table size and options from the first finished game that fits."""
    first_reason = ""
    for name in names:
        try:
            found = _read(source / name)
        except (RegaliaError, OSError) as error:
            first_reason = first_reason or f" ({name}: {error})"
            continue
        if game in (None, found.name) and players in (None, found.players):
            return Conversion(found.name, found.players, found.options, source)
    message = f"{source} holds no record of a finished game that fits{first_reason}"
    raise BadOption("bad-value", message, field="records")


def _spaces(game: str, state: State) -> tuple[int, int]:
    return registry.find(game).observer(state).words, registry.find(game).notation(state).actions


def _replay(
    run: Conversion, sample: State, writer: ShardWriter, path: Path, number: int
) -> PlayedGame:
    game = _read(path)
    state = true_state(game.rewound())
    if (game.name, game.players) != (run.game, run.players):
        found, wanted = f"{game.name} for {game.players}", f"{run.game} for {run.players}"
        raise BadRecord("bad-value", f"it is of {found}, and the dataset of {wanted}")
    if _spaces(game.name, state) != _spaces(game.name, sample):
        raise BadRecord("bad-value", "its options give other columns than the first record's")
    observer, examples = registry.find(game.name).observer(state), []
    for move in map(game.move_number, game.history):
        if state.actor() != CHANCE:
            observer.note(state)
            examples.append(writer.example(observer, state, Finding(move, {move: 1.0}, None)))
        state.apply_unchecked(move)
    result = result_of(game)
    assert result is not None
    return PlayedGame(number, examples, win_shares(result["winners"], game.players))


def convert_shard(run: Conversion, task: tuple[range, list[str]]) -> tuple[range, bytes]:
    """Turns some records into one shard.

    A file that cannot be used is left out, and the shard's metadata says why.
    """
    (numbers, names), sample = task, run.sample()
    writer, games, skipped = ShardWriter(run.game, sample, run.is_sparse), [], {}
    for number, name in zip(numbers, names, strict=True):
        try:
            games.append(_replay(run, sample, writer, run.source / name, number))
        except (RegaliaError, OSError) as error:
            skipped[name] = str(error)
    facts = {"first_game": numbers.start, "games": len(numbers), "files": names}
    return numbers, writer.write(games, run.terms() | facts | {"skipped": skipped})
