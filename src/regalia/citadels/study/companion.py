"""Follows a real table of Citadels from what one seat sees there. docs/study.md lists the entries.

The engine has no unknown cards, so one world that fits the entries is kept. When an entry does not
fit it, another is drawn from what the seat knows.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from functools import lru_cache
from itertools import chain
from typing import cast

from regalia.citadels.formats.refusals import refusal
from regalia.citadels.formats.schemas import CitadelsView
from regalia.citadels.formats.vocabulary import vocabulary_of
from regalia.citadels.rules.hidden.events import CitadelsEvent
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.study.worlds import Worlds, known_to, sights, step_name
from regalia.core import bits
from regalia.core.errors import BadPosition, IllegalMove, RegaliaError, quoted
from regalia.core.fields import Field
from regalia.core.game import Game, referee_of, true_state
from regalia.core.knowledge import move_as_seen
from regalia.core.record import Line
from regalia.core.rng import Rng
from regalia.core.state import CHANCE, legal_in
from regalia.core.text import MAX_MOVE_LENGTH, words
from regalia.parts.following import Question

ANSWERS = ("call", "pack", "characters", "drawn", "crowned", "gold", "score", "hand")
_SETS = ("pack", "characters")
# After these events, the table may look different in different worlds.
_REVEALING = {
    "show",
    "round",
    "game-over",
    "pack",
    "spy",
    "blackmail",
    "bluff",
    "theater",
    "recast",
}
# In these steps a rival has choices besides the secret ones, in some world.
_OPEN_STEPS = ("turn", "redraw", "spend", "build-at-once")
# How many worlds are sampled to list what may be entered, and to find one that fits an entry. The
# rarest thing that can be seen is one of about seventy, so each turns up many times.
_WORLDS_TO_ASK, _WORLDS_TO_FIT = 1_500, 4_000
# For entries before the last, this many worlds are enough to check that no answer was removed.
_WORLDS_TO_CHECK = 24
_ENTRIES_A_STRETCH = 16
# Of the engine's reasons for `not-now`, these rest on no secret.
_OPEN_REASONS = (
    *("called", "too-poor", "out-of-play", "marked", "empty-hand", "holds-crown", "not-richest"),
    *("beautified", "no-exchange", "own-city", "own-copy", "too-valuable", "nothing-to-give"),
)


class _Asking(Exception):
    def __init__(self, question: Question | None) -> None:
        self.question = question


class Follower:
    def __init__(self, start: Game, seat: int) -> None:
        self.game, self.seat = start, seat
        self.events: list[CitadelsEvent] = []
        # None while the seat has an ordinary move to make, and at the end.
        self.question: Question | None = None
        # The seat's own decisions: each one's line, the world before it, and its move.
        self.decisions: list[tuple[int, Game, str]] = []
        # The seat that made each entry.
        self.movers: list[int] = []
        self._entries: list[Line] = []
        self._is_last = True
        self._line = 0
        self._rng = Rng(1)

    def follow(self, entries: Sequence[Line], lists_moves: bool = True) -> "Follower":
        """A new follower that has also followed `entries`.

        A companion sends all its entries with each new one, so they are followed in stretches,
        which are cached.
        """
        follower, done = self, 0
        for at, entry in enumerate(entries):
            first_word = next(iter(words(entry.text[:MAX_MOVE_LENGTH])), "")
            if at - done >= _ENTRIES_A_STRETCH and first_word not in ANSWERS:
                further = _after_stretch(follower, tuple(entries[done:at]))
                # An answer is missing, which the rest will report at its line.
                if further.question:
                    break
                follower, done = further, at
        return follower.after(entries[done:], is_last=lists_moves)

    def after(self, entries: Sequence[Line], is_last: bool) -> "Follower":
        """A copy that has also followed `entries`. Unless `is_last` is set, it asks for no move."""
        twin = copy(self)
        twin.game, twin._rng, twin._is_last = self.game.copy(), Rng(self._rng.state), is_last
        twin.events, twin.decisions, twin.movers = [*self.events], [*self.decisions], [*self.movers]
        twin._read(entries)
        return twin

    def _read(self, entries: Sequence[Line]) -> None:
        self._entries = [
            Line(entry.number, " ".join(words(entry.text[: 5 * MAX_MOVE_LENGTH])))
            for entry in reversed(entries)
        ]
        try:
            while not self.game.is_over:
                self._step()
            if self._entries:
                self._take()
                raise IllegalMove("game-over", "the game is over")
        except _Asking as asking:
            self.question = asking.question
        except RegaliaError as error:
            error.details["game"] = self.game.name
            raise error.at_line(self._line) from None

    @property
    def _view(self) -> CitadelsView:
        return cast(CitadelsView, self.game.view(self.seat))

    @property
    def _table(self) -> Citadels:
        return cast(Citadels, true_state(self.game))

    def _take(self, mover: int = CHANCE) -> str:
        self.movers.append(mover)
        entry = self._entries.pop()
        self._line = entry.number
        return entry.text

    def _seen_moves(self, table: Citadels) -> dict[int, str]:
        return {move: self._as_seen(table, move) for move in legal_in(table)}

    def _as_seen(self, table: Citadels, move: int) -> str:
        return move_as_seen(table, move, self.game.move_text(move), self.seat)

    def _worlds(self, trusts_deck: bool = True) -> Worlds:
        return Worlds(known_to(self.game, self.seat, trusts_deck))

    def _step(self) -> None:
        table = self._table
        first, *others = set(self._seen_moves(table).values())
        if first.endswith("?") and not others and step_name(table) not in _OPEN_STEPS:
            return self._play(first)
        is_own = self.game.to_move == self.seat
        is_searching = step_name(table) == "search-deck"
        if not self._entries:
            asks = self._is_last and (is_searching or not is_own)
            raise _Asking(self._which_move() if asks else None)
        move = self._take(table.actor())
        if move.partition(" ")[0] in ANSWERS:
            raise IllegalMove("not-asked", f"{quoted(move)} answers a question that is not asked")
        move = move if move.endswith("?") else self.game.move_text(move)
        before = self.game.copy()
        self._play(move)
        if is_own and not is_searching:
            self.decisions.append((self._line, before, move))
        if is_searching:
            # The seat saw the real deck, and not this world's.
            self.game = self._worlds(trusts_deck=False).any_game()
        return None

    def _which_move(self) -> Question:
        tables = self._worlds(trusts_deck=False).tables(_WORLDS_TO_ASK)
        table, legal = self._table, sorted({move for world in tables for move in legal_in(world)})
        seen = (self._as_seen(table, move) for move in legal)
        kind = "deal" if self.game.to_move == CHANCE else "move"
        return {"kind": kind, "options": list(dict.fromkeys(seen)), "count": 1}

    def _made(self, table: Citadels, move: str) -> int | None:
        """A legal move in `table` that the seat would see as `move`, or None."""
        if not move.endswith("?"):
            number = self.game.move_number(move)
            return number if number in legal_in(table) else None
        fitting = [number for number, seen in self._seen_moves(table).items() if seen == move]
        return fitting[self._rng.below(len(fitting))] if fitting else None

    def _outcomes(
        self, tables: Iterator[Citadels], move: str, answers: dict[str, str]
    ) -> Iterator[tuple[Citadels, int, dict[str, str]]]:
        """Each world that allows the move and the answers, with what is then seen."""
        for table in tables:
            if (number := self._made(table, move)) is not None:
                (after := table.clone()).apply_unchecked(number)
                seen = sights(table, after, self.seat)
                if answers.items() <= seen.items():
                    yield table, number, seen

    def _fit(self, move: str, answers: dict[str, str]) -> int:
        """Changes to a world that allows the move and the answers, and gives the move there."""
        for _, number, _ in self._outcomes(iter([self._table]), move, answers):
            return number
        for trusts_deck in (True, False):
            worlds = self._worlds(trusts_deck)
            for table, number, _ in self._outcomes(worlds.tables(_WORLDS_TO_FIT), move, answers):
                self.game = worlds.game_at(table)
                return number
        if self.game.to_move == self.seat and not answers and not move.endswith("?"):
            # The engine says why not.
            self.game.copy().play(move)
        if self.game.to_move != CHANCE and not answers and not move.endswith("?"):
            self._refuse_openly(self.game.move_number(move))
        raise IllegalMove("does-not-fit", "this cannot be, after what was entered before it")

    def _refuse_openly(self, move: int) -> None:
        """Raises the engine's reason against a rival's move, if it has one that all can see."""
        for table in self._worlds(trusts_deck=False).tables(_WORLDS_TO_ASK):
            error = refusal(table, move)
            if error.code == "not-now":
                if error.details.get("why") in _OPEN_REASONS:
                    raise error
                return
            # The rival's hand is only a guess, so the reason is sought where it has the card.
            if error.code != "not-in-hand":
                raise error

    def _told(self, move: int) -> list[dict[str, object]]:
        return [event.told_to(self.seat) for event in referee_of(self.game).narrate(move)]

    def _play(self, move: str) -> None:
        number = self._fit(move, {})
        kinds = {event["type"] for event in self._told(number)}
        if kinds & {"see", "new-hand"}:
            self._see_hand(move)
            number = self._fit(move, {})
        if kinds & _REVEALING:
            number = self._fit(move, self._answers(move))
        self.events += cast(list[CitadelsEvent], self._told(number))
        self.game.play(number)

    def _see_hand(self, move: str) -> None:
        """Takes the entry that lists a rival's hand, when the move shows that hand to the seat.

        The rival is the move's target if the seat made the move, and otherwise the mover.
        """
        view, mover = self._view, self.game.to_move
        if mover != self.seat and not move.startswith("swap"):
            return
        holder = int(move.split()[1]) if mover == self.seat else cast(int, mover)
        count = view["players"][holder]["hand_size"]
        if len(view["players"][holder]["hand"]) == count:
            return
        setup = self._table.setup
        cards = [vocabulary_of(setup).card_names[card] for card in bits.members(setup.deck.kinds())]
        if not self._entries:
            raise _Asking({"kind": "hand", "options": cards, "count": count, "seat": holder})
        kind, *hand = self._take().split() or [""]
        if kind != "hand":
            raise _answer_due("hand")
        for trusts_deck in (True, False) if len(hand) == count else ():
            with suppress(BadPosition):
                known = known_to(self.game, self.seat, trusts_deck)
                seen = vocabulary_of(setup).read_cards(Field(hand, "hand", BadPosition))
                known.see_hand(holder, seen)
                self.game = Worlds(known).any_game()
                return
        raise IllegalMove("does-not-fit", f"seat {holder} cannot hold just these cards")

    def _answers(self, move: str) -> dict[str, str]:
        """Takes an entry for each thing that the move shows and that could not be foreseen."""
        worlds, answers = self._worlds(), dict[str, str]()
        while True:
            count = _WORLDS_TO_ASK if self._is_last and not self._entries else _WORLDS_TO_CHECK
            tables = chain([self._table], worlds.tables(count))
            seen = [sight for _, _, sight in self._outcomes(tables, move, answers)]
            keys = [key for key in dict.fromkeys(chain(*seen)) if key not in answers]
            entry = self._entries[-1].text if self._entries else ""
            if key := next((key for key in keys if entry.startswith(f"{key} ")), None):
                answer = self._take().removeprefix(key).split()
                answers[key] = " ".join(sorted(answer) if key in _SETS else answer)
                self._fit(move, answers)
                continue
            for key in keys:
                values = sorted({sight[key] for sight in seen if key in sight})
                if len(values) > 1 and self._entries:
                    self._take()
                    raise _answer_due(key)
                if len(values) > 1:
                    raise _Asking(self._question(key, values))
            return answers

    def _question(self, key: str, values: list[str]) -> Question:
        kind, *seat = key.split()
        if kind in _SETS:
            named = {name for value in values for name in value.split()}
            options = [name for name in self._view["options"]["characters"] if name in named]
            return {"kind": kind, "options": options, "count": len(values[0].split())}
        values.sort(key=lambda value: int(value) if value.isdecimal() else 0)
        question: Question = {
            "kind": kind,
            "options": [f"{key} {value}" for value in values],
            "count": 1,
        }
        return {**question, "seat": int(seat[0])} if seat else question


def _answer_due(key: str) -> IllegalMove:
    return IllegalMove("answer-due", f"an entry that starts with '{key}' is due first")


@lru_cache(maxsize=256)
def _after_stretch(follower: Follower, entries: tuple[Line, ...]) -> Follower:
    return follower.after(entries, is_last=False)
