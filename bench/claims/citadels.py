"""What each of Citadels' claims says, as a test of two replayed lines."""

from copy import copy

import regalia
from regalia import registry

_EDITIONS = registry.find("citadels").catalog()["editions"]
_ATTACKS = ("destroy", "armory", "seize", "exchange", "confiscate")


class Replay:
    def __init__(self, start: dict, seat: int, line: list[dict]) -> None:
        self.game = game = regalia.from_position(start, chance="manual")
        self.seat, self.first, self.start = seat, line[0]["move"].split(), game.view(seat)
        self.districts = _EDITIONS[game.options["edition"]]["districts"]
        # By its number in the line, the hands' sizes after each swap.
        self.sizes = {}
        for at, step in enumerate(line):
            assert game.to_move == step["seat"]
            game.play(step["move"])
            if step["move"].startswith("swap"):
                self.sizes[at] = [player["hand_size"] for player in game.view(None)["players"]]
        self.end, told = game.view(None), game.events(None)
        ends = [event["step"] for event in told if event["type"] in ("round", "game-over")]
        assert ends[-1] == len(line) - 1
        # A line ends with the round that its claim is about.
        self.all, self.next = told, [event for event in told if event["step"] > ends[0]]

    def told(self, *kinds: str, later: bool = False, **keys: object) -> list[dict]:
        events = self.next if later else self.all
        return [e for e in events if e["type"] in kinds and keys.items() <= e.items()]

    def player(self, seat: int | None = None) -> dict:
        return self.end["players"][self.seat if seat is None else seat]

    def holder(self, character: str, later: bool = False) -> int | None:
        shown = self.told("show", "victim", later=later, character=character)
        return shown[0]["seat"] if shown else None

    def stops(self, later: bool = False) -> list[tuple[int, int]]:
        """Who killed or bewitched whom, in the line's last round."""
        named = self.told("kill", "bewitch", later=later)
        pairs = [(event["seat"], self.holder(event["character"], later)) for event in named]
        return [pair for pair in pairs if pair[1] not in (None, pair[0])]

    def at_rivals(self, *kinds: str, later: bool = False, **keys: object) -> list[dict]:
        return [e for e in self.told(*kinds, later=later, **keys) if e["seat"] != e["target"]]

    def stolen(self, later: bool = False, **keys: object) -> int:
        return sum(e["count"] for e in self.at_rivals("theft", "blackmail", later=later, **keys))

    def swapped(self, **keys: object) -> int:
        """How many cards the swapper gained."""
        swaps = [(self.sizes[e["step"]], e) for e in self.told("swap", **keys)]
        return max((sizes[e["seat"]] - sizes[e["target"]] for sizes, e in swaps), default=0)

    def completes(self, seat: int) -> bool:
        return bool(self.told("complete", seat=seat))

    def is_lost(self) -> bool:
        return self.game.is_over and self.seat not in self.game.winners


def _more(own: Replay, other: Replay, key: str, seat: int | None = None) -> int:
    return own.player(seat)[key] - other.player(seat)[key]


def _more_for_no_less(own: Replay, other: Replay, key: str, count: int) -> bool:
    return _more(own, other, key) >= count and _more(own, other, "score") >= 0


def _rival_gains(own: Replay, other: Replay, rival: int, count: int) -> bool:
    return _more(own, other, "score", rival) + _more(own, other, "coins", rival) >= count


def _is_left(own: Replay, other: Replay, rival: int, character: str) -> bool:
    return other.first[1:] == [character] and own.holder(character) == rival


def _leads(own: Replay, rival: int) -> bool:
    scores = [player["score"] for player in own.start["players"]]
    others = [score for seat, score in enumerate(scores) if seat not in (own.seat, rival)]
    return bool(others) and scores[rival] > max(others)


def _wrecks(own: Replay, other: Replay, rival: int) -> bool:
    return bool(own.told(*_ATTACKS, seat=own.seat, target=rival))


def _breaks_colours(own: Replay, other: Replay, rival: int) -> bool:
    had, has = (view["players"][rival]["points"]["colours"] for view in (own.start, own.end))
    return _wrecks(own, other, rival) and had > has


def _halts(own: Replay, other: Replay, rival: int) -> bool:
    before = own.start["players"][rival]["score"]
    is_halted = own.player(rival)["score"] <= before < other.player(rival)["score"]
    return is_halted and own.stolen(seat=own.seat, target=rival) > 0


def _built(own: Replay, later: bool = False) -> list[str]:
    return [event["card"] for event in own.told("build", later=later, seat=own.seat)]


def _builds_dearer(own: Replay, other: Replay, district: str, rejected: str) -> bool:
    is_dearer = own.districts[district]["cost"] > own.districts[rejected]["cost"]
    built = _built(own)
    return is_dearer and district in built and rejected not in built and _built(other) == [rejected]


def _draws_needlessly(own: Replay, other: Replay, count: int) -> bool:
    player = _before(own)
    lacking = [name for name in {*player["hand"]} - {*player["city"]} if _lacks(own, name) > 0]
    return own.first == ["gather", "cards"] and len(lacking) == count


def _stops_finisher(own: Replay, other: Replay, rival: int, when: str) -> bool:
    this_round = copy(own)
    this_round.all = own.all[: len(own.all) - len(own.next)]
    aim = {"seat": own.seat, "target": rival}
    is_struck = (
        (own.seat, rival) in this_round.stops()
        or this_round.told(*_ATTACKS, "swap", **aim)
        or this_round.stolen(**aim)
    )
    return is_struck and other.completes(rival) and not own.completes(rival)


def _is_obvious_target(own: Replay, other: Replay, size: int) -> bool:
    sizes = [player["size"] for player in own.start["players"]]
    is_built = "build" in (own.first[0], other.first[0]) and sizes[own.seat] + 1 == size
    is_stopped = any(victim == own.seat for _, victim in own.stops(later=True))
    is_hit = is_stopped or own.at_rivals(*_ATTACKS, later=True, target=own.seat)
    return is_built and size >= max(sizes) and is_hit


def _misses(own: Replay, other: Replay) -> bool:
    named = own.told("kill", "bewitch", "rob", seat=own.seat)
    return any(own.holder(event["character"]) in (None, own.seat) for event in named)


def _keeps(own: Replay, district: str) -> dict:
    """The district's printed facts, if the line's first move keeps it."""
    return own.districts[district] if own.first == ["keep", district] else {}


def _before(own: Replay) -> dict:
    return own.start["players"][own.seat]


def _points(own: Replay, district: str) -> int:
    more = {"dragon-gate": 2, "university": 2, "secret-vault": 3}
    return (own.districts[district]["cost"] or 0) + more.get(district, 0)


def _lacks(own: Replay, district: str) -> int:
    """How much gold the mover lacks for the district at the start."""
    printed, player = own.districts[district], _before(own)
    discount = printed["colour"] == "purple" and "factory" in player["city"]
    return (printed["cost"] or 0) - discount - player["coins"]


def _keeps_colour(own: Replay, other: Replay, district: str) -> bool:
    colours = {own.districts[name]["colour"] for name in _before(own)["city"]}
    return _keeps(own, district) and own.districts[district]["colour"] not in colours


CHECKS = {
    "wins-game": lambda a, b, when: a.seat in a.game.winners,
    "finishes": lambda a, b, when: a.seat in a.game.winners and a.completes(a.seat),
    "finishes-at-once": lambda a, b: (
        a.seat in a.game.winners and a.completes(a.seat) and len(_built(a)) > 1
    ),
    "builds": lambda a, b, district, when: a.told("build", seat=a.seat, card=district),
    "builds-several": lambda a, b, count: len(a.told("build", seat=a.seat)) >= count,
    "scores": lambda a, b, count, when: _more(a, b, "score") >= count,
    "all-colours": lambda a, b, when: a.player()["points"]["colours"],
    "stops-leader": lambda a, b, rival: (a.seat, rival) in a.stops() and _leads(a, rival),
    "stops-rival": lambda a, b, rival: (a.seat, rival) in a.stops(),
    "stops-finisher": _stops_finisher,
    "steals": lambda a, b, count: a.stolen(seat=a.seat) >= count,
    "steals-from": lambda a, b, rival, count: a.stolen(seat=a.seat, target=rival) >= count,
    "takes-hand": lambda a, b, count: a.swapped(seat=a.seat) >= count,
    "wrecks": _wrecks,
    "wrecks-leader": lambda a, b, rival: _wrecks(a, b, rival) and _leads(a, rival),
    "breaks-colours": _breaks_colours,
    "theft-halts": _halts,
    "poor-victim": lambda a, b: any(
        event["count"] <= 1 for event in a.at_rivals("theft", "blackmail", seat=a.seat)
    ),
    "builds-dearer": _builds_dearer,
    "saves-for": lambda a, b, district: (
        district in _built(a) and _built(a) == _built(a, later=True)
    ),
    "needless-draw": _draws_needlessly,
    "earns": lambda a, b, count: (
        sum(event["count"] for event in a.told("income", "income-cards", seat=a.seat)) >= count
    ),
    "crowned": lambda a, b: a.end["crown"] == a.seat and not a.game.is_over,
    "richer": lambda a, b, count: _more_for_no_less(a, b, "coins", count),
    "fuller-hand": lambda a, b, count: _more_for_no_less(a, b, "hand_size", count),
    "keeps-colour": _keeps_colour,
    "loses-game": lambda a, b, when: a.is_lost(),
    "ends-behind": lambda a, b: a.is_lost() and a.seat in a.end["completed_first"],
    "rival-completes": lambda a, b, rival, when: (
        a.is_lost() and rival in a.game.winners and a.completes(rival)
    ),
    "killed": lambda a, b: a.told("kill") and a.seat in dict(a.stops()).values(),
    "bewitched": lambda a, b: a.told("bewitch") and a.seat in dict(a.stops()).values(),
    "robbed": lambda a, b, count: a.stolen(target=a.seat) >= count,
    "robbed-next": lambda a, b, count: a.stolen(later=True, target=a.seat) >= count,
    "hand-taken": lambda a, b: a.swapped(target=a.seat) > 0,
    "attacked": lambda a, b, when: a.at_rivals(*_ATTACKS, target=a.seat),
    "cheap-target": lambda a, b, district, when: (
        a.districts[district]["cost"] == 1 and a.at_rivals(*_ATTACKS, target=a.seat, card=district)
    ),
    "obvious-target": _is_obvious_target,
    "misses": _misses,
    "idle-now": lambda a, b: not a.told("build", seat=a.seat),
    "idle-next": lambda a, b: a.next and not a.told("build", later=True, seat=a.seat),
    "empty-hand": lambda a, b: not a.player()["hand_size"],
    "leaves-character": lambda a, b, rival, character, count: (
        _is_left(a, b, rival, character) and _rival_gains(a, b, rival, count)
    ),
    "leaves-finisher": lambda a, b, rival, character: (
        _is_left(a, b, rival, character) and a.completes(rival) and not b.completes(rival)
    ),
    "feeds-rival": _rival_gains,
    "keeps-repeat": lambda a, b, district: (
        _keeps(a, district) and district in _before(a)["city"] + _before(a)["hand"]
    ),
    "keeps-less": lambda a, b, district, count: (
        _keeps(a, district) and _points(a, b.first[1]) - _points(a, district) == count
    ),
    "keeps-dear": lambda a, b, district, count: (
        _keeps(a, district) and _lacks(a, district) == count
    ),
}
