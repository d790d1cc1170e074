"""`Game`, the public class that checks its input. docs/python.md describes it."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, cast, final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.dealer import Dealer
from regalia.core.definition import GameDefinition
from regalia.core.errors import BadOption, BadPosition, IllegalMove
from regalia.core.fields import Field
from regalia.core.intlist import IntList
from regalia.core.record import check_text, write_record
from regalia.core.referee import Event, Referee
from regalia.core.replay import Replay
from regalia.core.result import Result, result_lines, result_on_board
from regalia.core.rng import key_from, rng_from
from regalia.core.rollouts import Rollouts, roll_out
from regalia.core.schemas import Aids
from regalia.core.state import CHANCE, OVER, State

# To a user's program, views and the like are plain JSON data, which it indexes freely.
Json = dict[str, Any]


def is_manual(chance: object) -> bool:
    return Field(chance, "chance", BadOption).name(("auto", "manual"), "auto") == "manual"


@final
class Game:
    """A game in progress. `regalia.new` and the `regalia.from_…` functions make one."""

    def __init__(
        self,
        definition: GameDefinition,
        origin: Referee,
        from_start: bool,
        key: bytes,
        manual: bool,
    ) -> None:
        notation = definition.notation(origin.state)
        self._definition = definition
        self._notation = notation
        self._texts = notation.texts
        self._numbers = notation.numbers
        self._is_deal = notation.is_deal
        # The game before its first move. Nothing is played on it, so copies share it.
        self._origin = origin
        self._from_start = from_start
        self._manual = manual
        self._referee = origin.copy()
        self._dealer = Dealer(key, {})
        self._history = IntList()
        self._last_mover: i64 = CHANCE
        self._legal = IntList()
        self._legal_is_current = False
        self._names: list[str | None] = []
        self._stopped: str | None = None
        # A result that the moves alone do not give. It lasts until the next move or undo.
        self._declared: Result | None = None
        # Events cost time and memory, so a second referee tells them only once they are asked for.
        self._narrator: Referee | None = None
        self._told: list[list[Event]] = []

    @property
    def name(self) -> str:
        """The name of the game, as `regalia.new` takes it."""
        return self._definition.name

    @property
    def players(self) -> int:
        """How many seats there are."""
        return self._referee.state.players

    @property
    def options(self) -> Json:
        """Every option, with its value."""
        return cast(Json, self._definition.options(self._referee.state))

    @property
    def names(self) -> list[str | None]:
        """The players' names, where a record gave them."""
        return self._names + [None] * (self.players - len(self._names))

    @property
    def to_move(self) -> int | None:
        """A seat from 0, `regalia.CHANCE`, or None once over."""
        actor = self._referee.state.actor()
        return None if actor == OVER else int(actor)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._referee.state.actor() == OVER

    @property
    def scores(self) -> list[int]:
        """By seat. Until the end they count only what is public."""
        return [self._referee.state.score(seat) for seat in range(self.players)]

    @property
    def winners(self) -> list[int]:
        """The seats that share the win; empty until the end."""
        return bits.members(self._referee.state.winners()) if self.is_over else []

    @property
    def places(self) -> list[int]:
        """Each seat's place from 1, as the game stands. Seats that tie share one."""
        standings = [int(self._referee.state.standing(seat)) for seat in range(self.players)]
        return [1 + len([s for s in standings if s > standing]) for standing in standings]

    @property
    def result(self) -> Json | None:
        """Who won, counting the forfeits that a record gave. None while it is undecided."""
        return cast(Json | None, deepcopy(result_of(self)))

    @property
    def history(self) -> list[str]:
        """Every move so far, secret ones and deals included."""
        return [self._texts[move] for move in self._history.to_list()]

    @property
    def last_mover(self) -> int | None:
        """The seat whose move `undo` would take back."""
        return None if self._last_mover == CHANCE else int(self._last_mover)

    @property
    def undo_is_fair(self) -> bool:
        """Whether the last player's move has shown nothing that was hidden."""
        if self._last_mover == CHANCE or self._referee.revealed:
            return False
        return not self._is_deal[self._history.last()]

    def legal_moves(self) -> list[str]:
        """The text of each move that may be played now."""
        legal = self._legal_now()
        texts = self._texts
        return [texts[legal.items[index]] for index in range(legal.count)]

    def legal_numbers(self) -> list[int]:
        """The legal moves' numbers, in rising order."""
        return sorted(self._legal_now().to_list())

    def move_number(self, move: Any) -> int:
        """The number of a move, given as text or as a number."""
        number = self._numbers.get(move) if isinstance(move, str) else None
        return self._notation.read(move) if number is None else number

    def move_text(self, move: Any) -> str:
        """The standard text of a move's number, or of a move as someone typed it."""
        return self._texts[self.move_number(move)]

    def chance_outcomes(self) -> list[tuple[str, float]]:
        """Each deal with its probability; empty unless chance is to move."""
        state = self._referee.state
        moves = self._legal_now().to_list() if state.actor() == CHANCE else []
        total = sum([int(state.chance_weight(move)) for move in moves])
        return [(self._texts[move], int(state.chance_weight(move)) / total) for move in moves]

    def play(self, move: Any) -> None:
        """Plays a move, as text or by number. IllegalMove says why not, and nothing changes."""
        number: i64 = self.move_number(move)
        state = self._referee.state
        if self._legal_now().find(number) < 0 and not state.accepts_unlisted(number):
            if self.is_over:
                raise IllegalMove("game-over", "the game is over")
            raise self._definition.refusal(state, number)
        self._stopped = None
        self._declared = None
        self._apply(number)
        self._deal()

    def undo(self) -> None:
        """Takes back the last player's move, and the deals that followed it."""
        if self._last_mover == CHANCE:
            raise IllegalMove("nothing-to-undo", "there is no move to take back")
        kept = self._history.to_list()
        while self._is_deal[kept.pop()]:
            pass
        self._referee = self._origin.copy()
        self._dealer = Dealer(self._dealer.key, {})
        self._history.count = 0
        self._last_mover = CHANCE
        self._legal_is_current = False
        self._stopped = None
        self._declared = None
        self._narrator = None
        self._told = []
        for move in kept:
            self._apply(move)

    def view(self, seat: Any) -> Json:
        """What the seat knows, as JSON-ready data. None is a spectator."""
        return cast(Json, self._definition.view(self._referee, self._read_seat(seat)))

    def events(self, seat: Any, since: Any = 0) -> list[Json]:
        """What the seat was told, from `history[since]` on. `step` is the move's index there."""
        viewer = self._read_seat(seat)
        start = Field(since, "since", BadOption).number(0, self._history.count)
        if self._narrator is None:
            self._narrator = self._origin.copy()
        while len(self._told) < self._history.count:
            self._told.append(self._narrator.narrate(self._history.items[len(self._told)]))
        return [
            {**event.told_to(viewer), "step": step}
            for step in range(start, len(self._told))
            for event in self._told[step]
        ]

    def position(self) -> Json:
        """The whole truth, as JSON-ready data."""
        return cast(Json, self._definition.position(self._referee))

    def position_hash(self) -> int:
        """63 bits that are equal for equal positions, on every machine."""
        return self._referee.state.fingerprint()

    def record(self, names: Any = None, stopped: Any = None) -> str:
        """The whole game as text. `stopped` says why it ended early."""
        names = self.names if names is None else names
        given = Field(names, "names", BadOption).items(self.players, self.players)
        revision = int(self._origin.state.revision)
        facts: Json = {"game": self.name, "rules": revision, "players": self.players}
        if not self._from_start:
            facts["position"] = self._definition.position(self._origin)
        state = self._origin.state.clone()
        moves: list[tuple[int, str]] = []
        for move in self._history.to_list():
            moves.append((state.actor(), self._texts[move]))
            state.apply_unchecked(move)
        reason = self._stopped if stopped is None else check_text(stopped) or self._stopped
        ending = result_lines(result_of(self), self, reason)
        if reason:
            ending["stopped"] = check_text(reason)
        checked = [None if name.is_absent else check_text(name.value) for name in given]
        return write_record(facts, self.options, checked, moves, ending)

    def copy(self, seed: Any = None, chance: Any = None) -> "Game":
        """A game with the same past and, unless given a seed, the same future deals."""
        key = self._dealer.key if seed is None else key_from(seed)
        manual = self._manual if chance is None else is_manual(chance)
        twin = Game(self._definition, self._origin, self._from_start, key, manual)
        twin._referee = self._referee.copy()
        twin._dealer.drawn.update(self._dealer.drawn)
        twin._history.copy_from(self._history)
        twin._last_mover = self._last_mover
        twin._names = self._names
        twin._stopped = self._stopped
        twin._declared = self._declared
        twin._deal()
        return twin

    def rewound(self) -> "Game":
        """This game before its first move, waiting for chance: `history` replays on it."""
        return Game(self._definition, self._origin, self._from_start, self._dealer.key, True)

    def sample(self, seat: Any, seed: Any = None) -> "Game":
        """A whole game that the seat could not tell from this one, with fresh deals."""
        viewer = self._read_seat(seat)
        referee = self._referee.sample(self.players if viewer is None else viewer, rng_from(seed))
        return begin(self._definition, referee, False, key_from(seed), self._manual)

    def rollouts(self, games: Any, seed: Any = None) -> Rollouts:
        """Plays uniformly random games from here, and leaves this one as it is."""
        count = Field(games, "games", BadOption).number(0, 10**12)
        return roll_out(self._referee.state, count, rng_from(seed))

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self._definition, self.record(), self._dealer.key, self._manual)

    def __repr__(self) -> str:
        status = "over" if self.is_over else f"to_move={self.to_move}"
        return f"<Game {self.name}, {self.players} players, {status}>"

    def __str__(self) -> str:
        """The table as a spectator sees it."""
        # Rich loads only now, which keeps `import regalia` quick.
        from regalia.core import pictures

        return pictures.as_text(pictures.draw(self._definition, self.view(None), self.names))

    def _repr_html_(self) -> str:
        from regalia.core import pictures

        return pictures.as_html(pictures.draw(self._definition, self.view(None), self.names))

    def _read_seat(self, seat: object) -> int | None:
        return None if seat is None else Field(seat, "seat", BadOption).number(0, self.players - 1)

    def _legal_now(self) -> IntList:
        if not self._legal_is_current:
            self._referee.state.list_moves(self._legal)
            self._legal_is_current = True
        return self._legal

    def _apply(self, move: i64) -> None:
        state = self._referee.state
        actor = state.actor()
        if actor == CHANCE:
            self._dealer.count_draw(state)
        else:
            self._last_mover = actor
        self._referee.play(move)
        self._history.add(move)
        self._legal_is_current = False

    def _deal(self) -> None:
        state = self._referee.state
        while not self._manual and state.actor() == CHANCE:
            self._apply(self._dealer.choose(state, self._legal_now()))


def begin(
    definition: GameDefinition, origin: Referee, from_start: bool, key: bytes, manual: bool
) -> Game:
    game = Game(definition, origin, from_start, key, manual)
    game._deal()
    return game


def imagine(definition: GameDefinition, view: object, seed: object, manual: bool) -> Game:
    referee = definition.imagine(Field(view, "view", BadPosition), rng_from(seed))
    return begin(definition, referee, False, key_from(seed), manual)


def aids_of(game: Game, seat: int | None, may_move: bool) -> Aids:
    """The player aids that go with the seat's view."""
    return game._definition.aids(game._referee, seat, may_move)


def result_of(game: Game) -> Result | None:
    return game._declared or result_on_board(game)


def declare(game: Game, result: Result | None) -> Game:
    """A copy of the game with this result, which its record will then give."""
    twin = game.copy()
    twin._declared = result
    return twin


def true_state(game: Game) -> State:
    """A copy of the state, with all its secrets."""
    return game._referee.state.clone()


def live_referee(game: Game) -> Referee:
    """The game's own referee and not a copy, so nothing may be played on it."""
    return game._referee


def referee_of(game: Game) -> Referee:
    """A copy of the state with its seats' memory, to play on without a game's checks."""
    return game._referee.copy()


def replayed(
    record: object, find_game: Callable[[object], GameDefinition], key: bytes, manual: bool
) -> Game:
    replay = Replay(record, find_game)
    game = begin(replay.definition, replay.origin, replay.is_from_start, key, True)
    replay.play_into(game)
    game._names, game._stopped = replay.names(), replay.why_stopped()
    game._declared = replay.result(game)
    return game.copy(chance="manual" if manual else "auto")


def _unpickle(definition: GameDefinition, record: str, key: bytes, manual: bool) -> Game:
    """Stored pickles name this function."""
    return replayed(record, lambda name: definition, key, manual)
