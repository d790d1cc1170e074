"""Where a release's database deliberately reads otherwise today than it did then.

The frozen readings never change. A deliberate change adds a function here, whose docstring says
why. It edits the `readings` that `club.readings` gave then, and may look up ids in `kept`.
Prefer stating the new value to dropping the old one. A failed test prints each difference with
its path, such as `hinted.result.reason`, which `places` takes as it is printed.
"""

from fnmatch import fnmatchcase

_CORRECTIONS = []


def correction(*releases):
    """Marks a function of `(readings, kept)` as a correction for these releases, or for all."""

    def note(function):
        _CORRECTIONS.append((releases, function))
        return function

    return note


def corrected(release, readings, kept):
    for releases, function in _CORRECTIONS:
        if not releases or release in releases:
            function(readings, kept)
    return readings


def _walk(data, path):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        inner = f"{path}.{key}" if path else key
        yield inner, data, key
        if isinstance(data[key], dict | list):
            yield from _walk(data[key], inner)


def places(readings, pattern):
    """Each `(container, key)` whose path fits. A star stands for any text, dots included."""
    pattern = pattern.replace("[", ".").replace("]", "").removeprefix(".")
    found = [place for path, *place in _walk(readings, "") if fnmatchcase(path, pattern)]
    assert found, f"no reading is at {pattern}"
    return found


def replace(readings, pattern, new):
    """`new` is the value, or a function of the old one."""
    for container, key in places(readings, pattern):
        container[key] = new(container[key]) if callable(new) else new


def drop(readings, pattern):
    """Stops comparing these fields."""
    for container, key in reversed(places(readings, pattern)):
        del container[key]


def _lost_by(forfeit, loser):
    """The result of a game of two that one seat forfeited before anybody had scored."""
    return {
        "winners": [1 - loser],
        "scores": [0, 0],
        "places": [1 + (seat == loser) for seat in range(2)],
        "forfeits": [forfeit if seat == loser else None for seat in range(2)],
        "reason": "forfeit",
    }


@correction("94994e0")
def a_verdict_is_the_result(readings, kept):
    """A game whose verdict came before its end had no result, and stayed among the running."""
    decided = {"won-on-time": "time", "closed-after-verdict": "time", "deserted": "absence"}
    for name, forfeit in decided.items():
        readings[name]["result"] = _lost_by(forfeit, 1)
    readings["closed-after-verdict"] |= {"status": "over", "is_over": True}
    readings["practice"]["result"] = _lost_by("help", 0)
    for name in ("practice", "won-on-time", "deserted"):
        del readings["unfinished"][name]
    for person, rival, count in (("Ann", "Bob", "wins"), ("Bob", "Ann", "losses")):
        lists = readings["people"][person]
        for name in ("won-on-time", "deserted"):
            lists["over"][name] = lists["active"].pop(name) | {"result": readings[name]["result"]}
        lists["profile"]["rivals"][kept["people"][rival]["id"]][count] += len(decided)
    _, active, over = readings["guest 0"]
    (practice,) = [t for t in active["tables"] if t["id"] == kept["tables"]["practice"]["id"]]
    active["tables"].remove(practice)
    over["tables"].insert(0, practice | {"result": readings["practice"]["result"]})


@correction("94994e0")
def resigning_after_the_verdict_changes_no_result(readings, kept):
    """Ann had won on time, and was shown as having resigned too."""
    name = "won-on-time-then-resigned"
    shown = [readings[name], *(readings["people"][who]["over"][name] for who in ("Ann", "Bob"))]
    replays = readings["people"]["Ann"]["replays"].values()
    shown += [table for table in replays if table["result"]["forfeits"] == ["resigned", "time"]]
    for table in shown:
        table["seats"][0]["status"], table["result"] = "left", _lost_by("time", 1)
    readings[name]["events"][22]["type"] = "table-stop"
    ending = "scores: 0 0\nwinners: 0\nplaces: 1 2\nending: forfeit\nforfeit 1: time\n"
    replace(
        readings, f"{name}.record", lambda old: old.replace("stopped: resigned by seat 0\n", ending)
    )


@correction("94994e0")
def a_record_gives_the_tables_winner(readings, kept):
    """Ann took a hint and then won on points, and the record said that she had won."""
    ending = "winners: 1\nplaces: 2 1\nending: finished\nforfeit 0: help\n"
    replace(readings, "hinted.record", lambda old: old.replace("winners: 0\n", ending))


@correction("94994e0")
def a_line_follows_its_writer(readings, kept):
    """The seats were reordered after these lines were written."""
    replace(readings, "reordered.messages.0.seat", 1)
    replace(readings, "reordered.messages.1.seat", 2)


@correction("94994e0")
def a_replay_knows_its_players(readings, kept):
    """A replay that was opened from a profile was read as a file, which names no player."""
    for seat, name in zip(readings["replay"]["seats"], ("Cem", "Ann"), strict=True):
        seat["guest"] = kept["people"][name]["id"]


def _without_bots(board):
    return [row for row in board["players"] if not row["bot"]]


@correction()
def a_bots_rating_is_its_measured_elo(readings, kept):
    """Bots had ratings of their own. Now the levels near the settled players are listed."""
    for board in readings["leaders"]:
        board["players"] = _without_bots(board)
    if "people" in kept:
        # Bob has 1582 and Ann 1423.
        fixed = {"name": None, "games": 0, "wins": 0, "provisional": False}
        for at, level, rating in ((0, "level-8", 1620), (2, "level-7", 1490)):
            row = fixed | {"id": f"bot:{level}", "bot": level, "rating": rating}
            readings["leaders"][0]["players"].insert(at, row)


@correction("94994e0")
def aids_are_not_promised(readings, kept):
    """The docs say that a field named `aids` may change in any release."""
    drop(readings, "*.aids")
