"""What is true of a Citadels playout, beside that of the other move in the same world.

Each fact says exactly what its template in `claims.py` does. Its worth prefers an idea, such as a
theft, to the bare gold that the idea brings. A fact names nothing that only one of the two moves
could lead to, such as the character picked, since its count after the other would say nothing.
"""

from collections.abc import Iterator

from regalia.citadels.rules import outlook
from regalia.citadels.rules.pieces.names import COLOUR
from regalia.citadels.rules.pieces.printed import EXTRA_SIZE
from regalia.citadels.rules.play import building, cities, scoring
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.study.stories import NAMING, Round
from regalia.citadels.study.stories import CitadelsStory as Story
from regalia.core import bits
from regalia.parts.claims import Fact

# By the index of a round: this round, or by the end of the next.
_WHEN = ("now", "next")
_MOST_COUNTED = 8
# In gold: a district that takes saving for, one that falls easily, and a theft hardly worth it.
_DEAR, _CHEAP, _PITTANCE = 4, 1, 1
# A city is an obvious target if no other is larger and it lacks at most this many districts.
_NEARLY_COMPLETE = 2


def facts(own: Story, other: Story) -> Iterator[Fact]:
    for at in range(len(own.rounds)):
        yield from _ending(own, other, at)
        yield from _growth(own, other, at)
    yield from _harm(own, other)
    yield from _aim(own, other)
    yield from _means(own, other)
    if len(own.rounds) > 1:
        yield from _next_round(own, other)
    if own.verb == other.verb == "keep":
        yield from keeping(own.start, own.seat, own.subject, other.subject)
    if (own.verb, own.subject, other.subject) == ("gather", "cards", "coins"):
        yield from _drawing(own.start, own.seat)
    for rival in bits.members(own.start.rivals(own.seat)):
        yield from _rivalry(own, other, rival)


def _counts(most: int, least: int = 1) -> range:
    return range(least, min(most, _MOST_COUNTED) + 1)


def _gain(own: Story, other: Story, seat: int, at: int = -1) -> float:
    """How much better off the seat is in the first story, at the end of one of its rounds."""
    return own.rounds[at].standing(seat) - other.rounds[at].standing(seat)


def _threat(table: Citadels, rival: int) -> float:
    """How much a rival matters: 1 for the strongest, and less for one who is far behind."""

    def strength(seat: int) -> int:
        return table.score(seat) + 2 * cities.city_size(table, seat) + table.seats[seat].coins

    strongest = max(map(strength, bits.members(table.rivals(table.actor()))))
    return max(0.1, 1 - (strongest - strength(rival)) / 10)


def _leads(table: Citadels, rival: int) -> bool:
    """Whether the mover has several rivals, and this one has more points than the others."""
    others = bits.members(table.rivals(table.actor()) & ~bits.only(rival))
    return bool(others) and all(table.score(seat) < table.score(rival) for seat in others)


def _completes(story: Story, seat: int, at: int) -> bool:
    return bits.has(story.rounds[at].end.completed & ~story.start.completed, seat)


def _ending(own: Story, other: Story, at: int) -> Iterator[Fact]:
    winners, when = own.rounds[at].winners, _WHEN[at]
    # A nearer end is easier to follow, and an end that comes either way explains nothing.
    weight = 1 - 0.1 * at
    if own.seat in winners:
        worth = weight * (own.seat not in other.rounds[-1].winners)
        yield Fact("wins-game", 5 * worth, {"when": when})
        if _completes(own, own.seat, at):
            yield Fact("finishes", 7 * worth, {"when": when})
            if not at and len(own.rounds[0].built) > 1:
                yield Fact("finishes-at-once", 8 * worth, {})
    elif winners:
        worth = weight * (not other.rounds[at].winners or own.seat in other.rounds[at].winners)
        yield Fact("loses-game", 3 * worth, {"when": when})
        if (
            not at
            and not own.start.completed
            and bits.has(own.rounds[0].end.completed_first, own.seat)
        ):
            yield Fact("ends-behind", 9 * worth, {})
        for rival in winners:
            if _completes(own, rival, at):
                yield Fact("rival-completes", 5 * worth, {"rival": rival, "when": when})


def _has_all_colours(table: Citadels, seat: int) -> bool:
    return scoring.colour_points(scoring.best_colours(table, seat)) > 0


def _cost(table: Citadels, name: str) -> int:
    return table.setup.cost[table.setup.edition.card_names.index(name)]


def _trade_off(own: Story, other: Story, name: str, at: int, worth: float) -> Iterator[Fact]:
    """What the mover did without, to build the district."""
    built, others_built = own.rounds[0].built, other.rounds[0].built
    if at and not built and _cost(own.start, name) >= _DEAR:
        yield Fact("saves-for", worth, {"district": name})
    elif not at and len(others_built) == 1 and others_built[0] in own.in_sight:
        cheaper = others_built[0]
        if _cost(own.start, cheaper) < _cost(own.start, name) and cheaper not in built:
            yield Fact("builds-dearer", 1.1 * worth, {"district": name, "rejected": cheaper})


def _growth(own: Story, other: Story, at: int) -> Iterator[Fact]:
    seat, start, when = own.seat, own.start, _WHEN[at]
    end, twin = own.rounds[at].end, other.rounds[at].end
    lead, gain = int(end.score(seat) - twin.score(seat)), _gain(own, other, seat)
    for name in (name for past in own.rounds[: at + 1] for name in past.built):
        if name in own.in_sight:
            worth = min(lead, 1 + gain, _cost(start, name))
            # That a move builds the district which it builds is no news.
            worth *= 0.25 if (own.verb, own.subject) == ("build", name) else 1
            yield Fact("builds", 0.8 * worth, {"district": name, "when": when})
            yield from _trade_off(own, other, name, at, worth)
    for count in _counts(lead):
        yield Fact("scores", 0.45 * min(count, 1 + gain), {"count": count, "when": when})
    if _has_all_colours(end, seat) and not _has_all_colours(start, seat):
        yield Fact("all-colours", 4, {"when": when})
    for _, victim, name in (hit for past in own.rounds[: at + 1] for hit in past.attacks):
        if victim == seat:
            yield Fact("attacked", 3, {"when": when}, {"district": name})
            if name in own.in_sight and _cost(start, name) == _CHEAP:
                yield Fact("cheap-target", 4, {"district": name, "when": when})


def _stolen(past: Round, victim: int) -> int:
    return sum(gold for _, robbed, gold in past.thefts if robbed == victim)


def _harm(own: Story, other: Story) -> Iterator[Fact]:
    """What rivals do to the mover in this round."""
    now, seat = own.rounds[0], own.seat
    picked = {"character": own.subject} if own.verb == "pick" else {}
    for _, victim, name in now.stopped():
        if victim == seat:
            fate = "bewitched" if "bewitch" in now.named else "killed"
            yield Fact(fate, 8, {}, {"character": name})
    for count in _counts(_stolen(now, seat)):
        yield Fact("robbed", 1.5 + count, {"count": count}, picked)
    for rival, victim, cards in now.swaps:
        if victim == seat and cards > 0:
            yield Fact("hand-taken", 1 + cards, {}, {"rival": rival})


def _aim(own: Story, other: Story) -> Iterator[Fact]:
    """What the mover does to rivals in this round."""
    now, seat, start = own.rounds[0], own.seat, own.start
    gain = _gain(own, other, seat, 0)
    # A miss is a reason only between two targets, and costs what the other would have brought.
    forgone = (own.verb == other.verb in NAMING) * max(2.2, 1 - gain)
    for by, name in now.named.values():
        if by == seat and now.holders.get(name, seat) == seat:
            yield Fact("misses", forgone, {}, {"character": name})
    for by, rival, name in now.stopped():
        if by == seat:
            code = "stops-leader" if _leads(start, rival) else "stops-rival"
            yield Fact(code, 4 * _threat(start, rival), {"rival": rival}, {"character": name})
    loot = [(rival, gold) for by, rival, gold in now.thefts if by == seat]
    for count in _counts(sum(gold for _, gold in loot)):
        yield Fact("steals", 0.8 + 0.9 * count, {"count": count}, {"rival": loot[0][0]})
    for rival, gold in loot:
        if gold <= _PITTANCE:
            yield Fact("poor-victim", forgone, {}, {"rival": rival})
        if gold and now.end.score(rival) <= start.score(rival) < other.rounds[0].end.score(rival):
            lost = int(other.rounds[0].end.score(rival) - start.score(rival))
            yield Fact("theft-halts", (2 + lost) * _threat(start, rival), {"rival": rival})
        for count in _counts(gold, 2):
            worth = min(count, 1 + gain) * (0.9 + 0.6 * _threat(start, rival))
            yield Fact("steals-from", worth, {"rival": rival, "count": count})
    for by, rival, cards in now.swaps:
        for count in _counts(cards) if by == seat else ():
            yield Fact("takes-hand", 0.5 + 0.8 * count, {"count": count}, {"rival": rival})
    for by, rival, name in now.attacks:
        if by == seat:
            worth, district = 2.2 * _threat(start, rival), {"district": name}
            code = "wrecks-leader" if _leads(start, rival) else "wrecks"
            yield Fact(code, worth, {"rival": rival}, district)
            if _has_all_colours(start, rival) and not _has_all_colours(now.end, rival):
                yield Fact("breaks-colours", 2 * worth, {"rival": rival}, district)


def _means(own: Story, other: Story) -> Iterator[Fact]:
    """The mover's gold, cards and crown by this round's end."""
    seat, now, twin = own.seat, own.rounds[0], other.rounds[0]
    player, double = now.end.seats[seat], twin.end.seats[seat]
    gain = _gain(own, other, seat, 0)
    for count in _counts(now.income, 2):
        worth = 0.9 * min(now.income - twin.income, count, 0.5 + gain)
        yield Fact("earns", worth + 0.02 * count, {"count": count})
    for count in _counts(len(now.built), 2):
        yield Fact("builds-several", min(1.3 * count, 1.5 + gain), {"count": count})
    if not now.built:
        yield Fact("idle-now", 1.3 * (own.verb != "end"), {})
    if now.end.is_over:
        return
    if now.end.crown == seat:
        yield Fact(
            "crowned", 1.3, {}, {"crown": own.start.crown} if own.start.crown != seat else {}
        )
    if not player.hand.size:
        yield Fact("empty-hand", 1.2, {})
    # Gold that the other move turns into points, or takes as cards, is a price and not a gain.
    if now.end.score(seat) >= twin.end.score(seat) and own.verb != "gather":
        for count in _counts(player.coins - double.coins):
            yield Fact("richer", 0.4 * count, {"count": count})
        for count in _counts(player.hand.size - double.hand.size):
            yield Fact("fuller-hand", 0.4 * count, {"count": count})


def _is_hit(past: Round, seat: int) -> bool:
    return any(victim == seat for _, victim, _ in [*past.stopped(), *past.attacks])


def _exposed_size(story: Story) -> int:
    """The city's size after the move, if that is a build which makes it an obvious target."""
    start, seat = story.start, story.seat
    if story.verb != "build":
        return 0
    card = start.setup.edition.card_names.index(story.subject)
    size = cities.city_size(start, seat) + 1 + start.setup.districts[card].traits[EXTRA_SIZE]
    is_near = 0 < cities.size_to_complete(start) - size <= _NEARLY_COMPLETE
    is_largest = all(cities.city_size(start, at) <= size for at in range(start.players))
    return size if is_near and is_largest else 0


def _next_round(own: Story, other: Story) -> Iterator[Fact]:
    if own.rounds[0].end.is_over:
        return
    later, seat = own.rounds[1], own.seat
    size, others_size = _exposed_size(own), _exposed_size(other)
    # The size is that of whichever move builds, so that both count towards the same claim.
    if size != others_size and _is_hit(later, seat):
        yield Fact("obvious-target", 9 if size else 0, {"size": size or others_size})
    for count in _counts(_stolen(later, seat), 3):
        yield Fact("robbed-next", 1 + count, {"count": count})
    if not later.built:
        yield Fact("idle-next", 1.5 * (_gain(own, other, seat) < 1), {})


def _rivalry(own: Story, other: Story, rival: int) -> Iterator[Fact]:
    now, twin, seat = own.rounds[0], other.rounds[0], own.seat
    hits = [*now.stopped(), *now.attacks, *now.swaps, *(hit for hit in now.thefts if hit[2])]
    if any(hit[:2] == (seat, rival) for hit in hits):
        for at in range(len(own.rounds)):
            if _completes(other, rival, at) and not _completes(own, rival, at):
                yield Fact("stops-finisher", 9 - at, {"rival": rival, "when": _WHEN[at]})
    more = (now.end.score(rival) + now.end.seats[rival].coins) - (
        twin.end.score(rival) + twin.end.seats[rival].coins
    )
    weight = _threat(own.start, rival)
    is_left = other.verb in ("pick", "discard") and now.holders.get(other.subject) == rival
    left: dict[str, int | str] = {"rival": rival, "character": other.subject}
    if is_left and _completes(own, rival, 0) and not _completes(other, rival, 0):
        yield Fact("leaves-finisher", 9, left)
    for count in _counts(more):
        yield Fact("feeds-rival", 0.35 * weight * count, {"rival": rival, "count": count})
        if is_left:
            yield Fact("leaves-character", 0.8 * weight * count, {**left, "count": count})


def _drawing(table: Citadels, seat: int) -> Iterator[Fact]:
    player = table.seats[seat]
    unbuilt = bits.members(player.hand.kinds() & ~player.city.kinds())
    if count := sum(building.price(table, seat, card) > player.coins for card in unbuilt):
        yield Fact("needless-draw", 0.8 * count - 0.5, {"count": count})


def keeping(table: Citadels, seat: int, kept_name: str, other_name: str) -> Iterator[Fact]:
    """What is true of keeping one drawn district in place of another, whatever follows."""
    kept, other = (table.setup.edition.card_names.index(name) for name in (kept_name, other_name))
    player, named = table.seats[seat], {"district": kept_name}
    if outlook.would_be_spare(table, seat, kept):
        yield Fact("keeps-repeat", 5 * (not outlook.would_be_spare(table, seat, other)), {**named})
        return
    points, other_points = (outlook.printed_points(table, card) for card in (kept, other))
    price, other_price = (building.price(table, seat, card) for card in (kept, other))
    if points < other_points:
        yield Fact("keeps-less", 0.7, {**named, "count": other_points - points})
    if price > player.coins:
        yield Fact(
            "keeps-dear", 0.7 * (price > other_price), {**named, "count": price - player.coins}
        )
    if not player.districts_of(COLOUR[kept]):
        yield Fact("keeps-colour", 0.8 * (player.districts_of(COLOUR[other]) > 0), {**named})
