"""Rules of thumb, good and bad, that the strategy guide makes a bot keep with the basic cast."""

from collections.abc import Callable
from functools import partial

from regalia.citadels.rules.pieces.names import CHARACTER_NAMES, NONE
from regalia.citadels.rules.play import cities, moves
from regalia.citadels.rules.play.draft import rank_named
from regalia.citadels.rules.play.player import Player
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.rng import mix
from regalia.parts.strategy import Habit

When = Callable[[Citadels], bool]
CAST = ("assassin", "thief", "magician", "king", "bishop", "merchant", "architect", "warlord")
_USUAL_TARGETS = ("king", "merchant", "architect")
_DEAR = 3


def _own(table: Citadels) -> Player:
    return table.seats[table.actor()]


def _anyway(table: Citadels) -> bool:
    return True


def _naming(verb: int, *characters: str) -> set[int]:
    return {moves.number(verb, CHARACTER_NAMES.index(name)) for name in characters}


def _with_verb(legal: list[int], verb: int) -> list[int]:
    return [move for move in legal if moves.verb(move) == verb]


def _among(legal: list[int], verb: int, kept: list[int]) -> list[int]:
    """Narrows the moves of one verb, and leaves the others as they are."""
    return [move for move in legal if move in kept or moves.verb(move) != verb] if kept else legal


def _never(barred: set[int], when: When = _anyway) -> Habit:
    return lambda table, legal: (
        legal
        if barred.isdisjoint(legal) or not when(table)
        else [move for move in legal if move not in barred]
    )


def _takes(*characters: str, when: When = _anyway) -> Habit:
    picks = _naming(moves.PICK, *characters)
    return lambda table, legal: [move for move in legal if move in picks and when(table)]


def _shuns(*characters: str, when: When = _anyway) -> Habit:
    return _never(_naming(moves.PICK, *characters), when)


def _targets(table: Citadels, legal: list[int], verb: int) -> list[int]:
    """The moves that name a character who neither lies face up nor is the mover's own."""
    futile = table.face_up | _own(table).ranks
    return [m for m in _with_verb(legal, verb) if not bits.has(futile, rank_named(table, m))]


def _names(verb: int, character: str) -> Habit:
    wanted = _naming(verb, character)
    return lambda table, legal: _among(
        legal, verb, [move for move in _targets(table, legal, verb) if move in wanted]
    )


def _names_any(verb: int) -> Habit:
    """It names a character at random, by numbers that everyone can see."""

    def allows(table: Citadels, legal: list[int]) -> list[int]:
        targets = _targets(table, legal, verb)
        if not targets:
            return legal
        key = mix(mix(table.round, table.face_up), sum(player.coins for player in table.seats))
        return _among(legal, verb, [targets[key % len(targets)]])

    return allows


def _paying_most(table: Citadels, player: Player, named: list[int]) -> list[int]:
    """Of moves that name characters, those with the player's best income, if two gold or more."""
    incomes = {}
    for move in named:
        colour = table.setup.cast[rank_named(table, move)].colour
        incomes[move] = 0 if colour == NONE else player.districts_of(colour)
    return [move for move, income in incomes.items() if 2 <= income == max(incomes.values())]


def _names_obvious(verb: int, standing: Callable[[Citadels, int], int]) -> Habit:
    """It names the character that would pay most to the rival who stands highest."""

    def allows(table: Citadels, legal: list[int]) -> list[int]:
        targets = _targets(table, legal, verb)
        if not targets:
            return legal
        rival = max(bits.members(table.rivals(table.actor())), key=partial(standing, table))
        return _among(legal, verb, _paying_most(table, table.seats[rival], targets))

    return allows


def _picks_late(table: Citadels) -> bool:
    return 2 * ((table.actor() - table.crown) % table.players) >= table.players


def _picks_early(table: Citadels) -> bool:
    return not _picks_late(table)


def _playable(table: Citadels) -> int:
    """How many different districts in the hand are not in the city yet."""
    return bits.size(_own(table).hand.kinds() & ~_own(table).city.kinds())


def _best_paid(table: Citadels, legal: list[int]) -> list[int]:
    return _paying_most(table, _own(table), _with_verb(legal, moves.PICK))


def _shun_best_paid(table: Citadels, legal: list[int]) -> list[int]:
    obvious = _best_paid(table, legal)
    return [move for move in legal if move not in obvious]


def _draws_below(cards: int) -> Habit:
    def allows(table: Citadels, legal: list[int]) -> list[int]:
        if moves.GATHER_CARDS not in legal:
            return legal
        barred = moves.GATHER_COINS if _playable(table) < cards else moves.GATHER_CARDS
        return [move for move in legal if move != barred]

    return allows


def _lacks(table: Citadels, seat: int) -> int:
    return cities.size_to_complete(table) - cities.city_size(table, seat)


def _is_near(table: Citadels) -> bool:
    return _lacks(table, table.actor()) == 1


def _always_build(table: Citadels, legal: list[int]) -> list[int]:
    return [move for move in legal if move != moves.END] if _with_verb(legal, moves.BUILD) else []


def _build_dear(table: Citadels, legal: list[int]) -> list[int]:
    """It builds nothing cheap until it lacks only two districts."""
    if _lacks(table, table.actor()) <= 2:
        return legal
    builds = _with_verb(legal, moves.BUILD)
    cheap = [move for move in builds if table.setup.cost[moves.argument(move)] < _DEAR]
    return [move for move in legal if move not in cheap]


def _build_by(choose: Callable[[list[int]], int], table: Citadels, legal: list[int]) -> list[int]:
    """It builds whenever it can, and the district whose cost `choose` gives."""
    costs = {m: table.setup.cost[moves.argument(m)] for m in _with_verb(legal, moves.BUILD)}
    kept = [move for move, cost in costs.items() if cost == choose([*costs.values()])]
    return _among(_always_build(table, legal), moves.BUILD, kept)


def _finish_at_once(table: Citadels, legal: list[int]) -> list[int]:
    return _always_build(table, legal) if _is_near(table) else legal


def _finish_ahead(table: Citadels, legal: list[int]) -> list[int]:
    """It does not complete the first city while a rival has more points."""
    seat = table.actor()
    if table.completed or not _is_near(table):
        return legal
    is_behind = any(table.score(rival) > table.score(seat) for rival in range(table.players))
    return [move for move in legal if not is_behind or moves.verb(move) != moves.BUILD]


def _always_destroy(table: Citadels, legal: list[int]) -> list[int]:
    attacks = [m for m in _with_verb(legal, moves.DESTROY) if moves.aimed_seat(m) != table.actor()]
    return attacks and [move for move in _among(legal, moves.DESTROY, attacks) if move != moves.END]


def _destroys_up_to(cost: int) -> Habit:
    return lambda table, legal: [
        move
        for move in legal
        if moves.verb(move) != moves.DESTROY or table.setup.cost[moves.argument(move)] <= cost
    ]


HABITS: dict[str, Habit] = {
    **{f"take-{name}": _takes(name) for name in CAST},
    **{f"kill-{name}": _names(moves.KILL, name) for name in ("thief", *_USUAL_TARGETS)},
    "kill-obvious": _names_obvious(moves.KILL, cities.city_size),
    "kill-any": _names_any(moves.KILL),
    **{f"rob-{name}": _names(moves.ROB, name) for name in ("magician", *_USUAL_TARGETS)},
    "rob-obvious": _names_obvious(moves.ROB, lambda table, seat: table.seats[seat].coins),
    "rob-any": _names_any(moves.ROB),
    "king-early": _takes("king", when=_picks_early),
    "no-king-early": _shuns("king", when=_picks_early),
    "king-late": _takes("king", when=_picks_late),
    "no-king-late": _shuns("king", when=_picks_late),
    "best-paid": _best_paid,
    "never-best-paid": _shun_best_paid,
    "never-draw": _draws_below(0),
    "draw-when-empty": _draws_below(1),
    "draw-below-three": _draws_below(3),
    "build-dearest": partial(_build_by, max),
    "build-cheapest": partial(_build_by, min),
    "save-up": _build_dear,
    "always-destroy": _always_destroy,
    "destroy-free": _destroys_up_to(1),
    "never-destroy": _destroys_up_to(0),
    "near-safe": _takes("assassin", "bishop", when=_is_near),
    "near-unsafe": _shuns("assassin", "bishop", when=_is_near),
    "finish-at-once": _finish_at_once,
    "finish-ahead": _finish_ahead,
}
