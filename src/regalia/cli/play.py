"""`regalia play`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from regalia import factory, registry
from regalia.arena.entrant import read_entrant
from regalia.cli import common
from regalia.cli.common import console
from regalia.cli.replay import read_file
from regalia.cli.stopping import until_stopped
from regalia.core.errors import IllegalMove
from regalia.core.game import Game
from regalia.core.text import words

HUMAN = "human"
_HELP = "Type a move, or: moves (list them), undo, quit."


def play(
    game_name: common.GameName,
    seats: Annotated[
        list[str] | None,
        typer.Argument(help="human or a bot for each seat. Default: you against medium bots."),
    ] = None,
    players: Annotated[int | None, typer.Option(help="Seats not named get a medium bot.")] = None,
    option: common.GameOptions = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the deals.")] = None,
    save: Annotated[Path | None, typer.Option(help="Keep the record in this file.")] = None,
    resume: Annotated[Path | None, typer.Option(help="Go on from this record.")] = None,
) -> None:
    """Play in the terminal."""
    definition = registry.find(game_name)
    seats = seats or [HUMAN]
    if resume:
        game = factory.from_record(read_file(resume), seed)
        if game.name != definition.name or option or players not in (None, game.players):
            raise typer.BadParameter("the record fixes the game, its players and its options")
    else:
        count = players or (len(seats) if len(seats) > 1 else definition.default_players)
        game = factory.new(
            definition.name, count, seed, **common.read_options(game_name, count, option)
        )
    if len(seats) > game.players:
        raise typer.BadParameter(f"{len(seats)} seats are named for {game.players} players")
    if save and save.exists() and not (resume and save.samefile(resume)):
        raise typer.BadParameter(f"{save} exists; use --resume to go on from it")
    seats = [re.sub("^[^:]*", lambda name: name[0].lower(), seat) for seat in seats]
    seats += ["medium"] * (game.players - len(seats))
    _Sitting(game, seats, seed, save).run()


class _Sitting:
    def __init__(self, game: Game, seats: list[str], seed: int | None, save: Path | None):
        self.game = game
        self.save = save
        self.bots = {
            seat: read_entrant(name).make(None if seed is None else seed * 10 + seat)
            for seat, name in enumerate(seats)
            if name != HUMAN
        }
        self.humans = [seat for seat in range(game.players) if seat not in self.bots]
        self.record_names = [game.names[at] or f"{name} {at}" for at, name in enumerate(seats)]
        self.names = [common.as_text(name) for name in self.record_names]
        self.viewer = self.humans[0] if len(self.humans) == 1 else None
        self.told: dict[int | None, int] = {}

    def run(self) -> None:
        game = self.game
        console.print(f"[dim]{_HELP}[/]")
        with until_stopped():
            while (seat := game.to_move) is not None:
                self._keep_record()
                if seat in self.bots:
                    game.play(self.bots[seat].choose(game))
                    if len(self.humans) < 2:
                        self._tell()
                elif not self._human_turn(seat):
                    break
        self._keep_record()
        self._tell()
        if game.is_over:
            common.print_table(game, self.viewer, self.names)
        common.print_result(game, self.names)

    def _keep_record(self) -> None:
        if self.save:
            common.save_text(self.save, self.game.record(self.record_names))

    def _tell(self) -> None:
        played = len(self.game.history)
        since = min(self.told.get(self.viewer, 0), played)
        common.print_events(self.game, self.game.events(self.viewer, since), self.names)
        self.told[self.viewer] = played

    def _human_turn(self, seat: int) -> bool:
        """Asks the player for a move, and returns False if they quit."""
        try:
            if seat != self.viewer and console.is_terminal:
                console.clear()
                console.input(f"Pass the keyboard to {self.names[seat]}, then press Enter ")
            self.viewer = seat
            self._tell()
            common.print_table(self.game, seat, self.names)
            if len(self.game.legal_moves()) <= 12:
                self._list_moves()
            while True:
                typed = console.input(f"[bold]{self.names[seat]}>[/] ")
                if words(typed) in (["quit"], ["exit"], ["q"]):
                    return False
                if self._obey(seat, typed):
                    return True
        except (EOFError, KeyboardInterrupt):
            console.print()
            return False

    def _obey(self, seat: int, typed: str) -> bool:
        """Carries out a typed move or command, and returns whether the game changed."""
        try:
            match words(typed):
                case [] | ["help"] | ["?"]:
                    console.print(_HELP)
                case ["moves"]:
                    self._list_moves()
                case ["undo"]:
                    self._undo(seat)
                    return True
                case _:
                    self.game.play(typed)
                    return True
        except IllegalMove as error:
            console.print(f"[red]{common.as_text(str(error))}[/]")
        return False

    def _list_moves(self) -> None:
        console.print("[dim]Moves:[/] " + " | ".join(self.game.legal_moves()))

    def _undo(self, seat: int) -> None:
        trial, steps = self.game.copy(), 1
        while trial.last_mover != seat:
            trial.undo()
            steps += 1
        for _ in range(steps):
            self.game.undo()
        played = len(self.game.history)
        self.told = {viewer: min(told, played) for viewer, told in self.told.items()}
