"""Sums a seat's game up: where it turned, how much was luck, and one thing to practise."""

from collections import defaultdict
from collections.abc import Iterator

from regalia.analysis.schemas import Focus, Fortune, ReviewEntry, ReviewSummary, TurningPoint
from regalia.core.counting import counted

# A smaller change of a seat's chance turns no game, and less luck than this is none to speak of.
_LEAST_SWING, _LEAST_LUCK = 0.08, 0.05
_TOPICS = {
    "aiming": "choosing a target",
    "board": "what a move leaves on the board",
    "bonuses": "buying cards that pay for others",
    "building": "what to build, and when",
    "colour": "the race in one colour",
    "crown": "taking the crown",
    "crowns": "the race for crowns and royals",
    "defence": "watching what a rival threatens",
    "denial": "denying a rival what they need",
    "draft": "picking a character",
    "economy": "gathering gold and cards",
    "finishing": "finishing the game",
    "hand": "keeping the right cards",
    "last-district": "timing the last district",
    "nobles": "the race for the nobles",
    "planning": "the long plan",
    "privileges": "giving and spending privileges",
    "resources": "gathering gold and cards",
    "safety": "not being an obvious target",
    "targeting": "choosing a target",
    "tempo": "scoring without losing a turn",
    "threats": "watching what a rival threatens",
    "tokens": "handling tokens and reserves",
}


def _swings(entries: list[ReviewEntry], at: int, seat: int) -> Iterator[TurningPoint]:
    """What one frame's move and its deals each did to the seat's chance."""
    entry, frame = entries[at], entries[at]["frame"]
    luck = entry["luck"][seat]
    yield {"frame": frame, "cause": "deal", "seat": None, "swing": luck}
    if "seat" not in entry:
        return
    mover = entry["seat"]
    if mover == seat:
        yield {"frame": frame, "cause": "own-move", "seat": seat, "swing": -entry["loss"]}
        return
    before = entries[at - 1]["chances"]
    swing = entry["chances"][seat] - luck - before[seat]
    # With one rival, all that they give away goes to the seat, and their loss is the surer figure.
    if len(before) == 2 and (entry["loss"] or swing > 0):
        swing = entry["loss"]
    yield {"frame": frame, "cause": "rival-move", "seat": mover, "swing": round(swing, 4)}


def _turning_point(entries: list[ReviewEntry], seat: int) -> TurningPoint | None:
    """The largest swing toward the game's outcome that was not undone later."""
    chances = [entry["chances"][seat] for entry in entries]
    # A game that is given up or broken off about where it began has not turned.
    if 0 < chances[-1] < 1 and abs(chances[-1] - chances[0]) < _LEAST_SWING:
        return None
    sign = 1 if chances[-1] > chances[0] else -1
    lasting, furthest_back = [], sign * chances[-1]
    for at in reversed(range(1, len(entries))):
        for point in _swings(entries, at, seat):
            # A swing is undone once the chance is back beyond where it stood, by a clear margin.
            if furthest_back > sign * chances[at - 1] - _LEAST_SWING:
                lasting.append(point)
        furthest_back = min(furthest_back, sign * chances[at])
    largest = max(lasting, key=lambda point: sign * point["swing"], default=None)
    return largest if largest and sign * largest["swing"] >= _LEAST_SWING else None


def topic_of(entry: ReviewEntry) -> str | None:
    """What a player would practise to avoid the entry's move, if it is criticised."""
    critique = entry.get("critique") or entry.get("setback")
    return critique["why"].get("theme", critique["kind"]) if critique else None


def _focus(moves: list[ReviewEntry]) -> Focus | None:
    """The topic that cost the most chance. Without one, the topic with the most setbacks."""
    criticised = [entry for entry in moves if "critique" in entry]
    by_topic = defaultdict[str, list[ReviewEntry]](list)
    for entry in criticised or moves:
        if topic := topic_of(entry):
            by_topic[topic].append(entry)

    def cost(topic: str) -> float:
        return sum(entry["loss"] if criticised else 1 for entry in by_topic[topic])

    if not by_topic:
        return None
    topic = max(by_topic, key=cost)
    return {"topic": topic, "frames": [entry["frame"] for entry in by_topic[topic]]}


def _turn_text(point: TurningPoint | None) -> str:
    if point is None:
        return "No one moment turned the game."
    cause = {"deal": "the deal", "own-move": "your move"}.get(
        point["cause"], f"seat {point['seat']}'s move"
    )
    verb = "gave" if point["swing"] > 0 else "cost"
    swing = abs(point["swing"])
    return f"The game turned at move {point['frame']}, where {cause} {verb} you {swing:.0%}."


def _luck_text(fortune: Fortune, luck: float, loss: float) -> str:
    """The sum of the losses often passes 100%, which would puzzle, so it is only compared."""
    if fortune == "even":
        return "Luck was about even."
    side, verb = ("with", "gave") if fortune == "good" else ("against", "cost")
    moves = "more than your own moves lost" if abs(luck) > loss else "but your own moves lost more"
    return f"Luck was {side} you: in all, the deals {verb} you {abs(luck):.0%}, {moves}."


def _focus_text(focus: Focus | None) -> str:
    if focus is None:
        return "None of your moves stands out as one to practise."
    frames = focus["frames"]
    where = counted(len(frames), "move").partition(" ")[2]
    return f"Practise {_TOPICS[focus['topic']]}: see {where} {', '.join(map(str, frames))}."


def summary(entries: list[ReviewEntry], seat: int) -> ReviewSummary:
    """`entries` are a review's, from frame 0. The text speaks to the seat's player."""
    moves = [entry for entry in entries if entry.get("seat") == seat]
    luck = round(sum(entry["luck"][seat] for entry in entries), 4)
    loss = round(sum(entry["loss"] for entry in moves), 4)
    fortune: Fortune = "even" if abs(luck) < _LEAST_LUCK else "good" if luck > 0 else "bad"
    point, focus = _turning_point(entries, seat), _focus(moves)
    return {
        "seat": seat,
        "turning_point": point,
        "fortune": fortune,
        "luck": luck,
        "loss": loss,
        "focus": focus,
        "text": [_turn_text(point), _luck_text(fortune, luck, loss), _focus_text(focus)],
    }


def summaries(entries: list[ReviewEntry], viewer: int | None) -> list[ReviewSummary]:
    """For each seat with a judged move. A viewer gets only their own, as rivals' have gaps."""
    movers = {entry["seat"] for entry in entries if "seat" in entry}
    return [summary(entries, seat) for seat in sorted(movers) if viewer in (None, seat)]
