"""What is true of a Duel playout, beside that of the other move in the same world.

Each fact says exactly what its template in `claims.py` does. `jewels/study/facts.py` has those that
Splendor shares.
"""

from collections.abc import Iterator

from regalia.core import bits
from regalia.duel.rules.pieces import grid
from regalia.duel.rules.play import moves
from regalia.duel.rules.play.player import victory
from regalia.duel.study.stories import DuelStory as Story
from regalia.duel.study.stories import Step
from regalia.jewels import gems
from regalia.jewels.study.facts import card_worth, common_facts, gain, is_sooner
from regalia.parts.claims import Fact
from regalia.parts.reasons import Details

# The mover's turn, the rival's reply, and the mover's next turn.
_NOW, _REPLY, _NEXT = 0, 1, 2
_TAKABLE = [kind for kind in range(len(gems.KINDS)) if kind != gems.GOLD]
# Fewer points than this in one colour are no threat to win by it.
_COLOUR_RACE = 6


def facts(own: Story, other: Story) -> Iterator[Fact]:
    yield from common_facts(own, other, "bag")
    for seat in (own.seat, own.rival):
        yield from _races(own, other, seat)
    yield from _privileges(own, other)
    yield from _replenishing(own)
    yield from _board(own, other)
    yield from _denied_tokens(own, other)
    yield from _tokens(own, other)


def _royals_won(story: Story, seat: int) -> list[int]:
    return bits.members(story.end.seats[seat].royals & ~story.start.seats[seat].royals)


def _races(own: Story, other: Story, seat: int) -> Iterator[Fact]:
    """Crowns, royals, one colour and extra turns, for either player."""
    side = "" if seat == own.seat else "rival-"
    who: Details = {"rival": seat} if side else {}
    began, player, twin = (table.seats[seat] for table in (own.start, own.end, other.end))
    if victory(0, player.crowns, 0):
        yield Fact(f"{side}wins-by-crowns", 5.5, who)
    for colour in bits.members(player.winning_colours()):
        yield Fact(f"{side}wins-by-colour", 5.5, who | {"gem": gems.NAMES[colour]})
    for count in range(1, int(player.crowns - twin.crowns) + 1):
        # Crowns count for more as they near a win.
        worth = min(count, gain(own, other, seat)) * (0.5 + 0.08 * int(player.crowns))
        yield Fact(f"{side}more-crowns", worth, who | {"count": count})
    if won := _royals_won(own, seat):
        yield Fact(f"{side}royal", 3.5, who, {"royal": won[0]})
    for royal in set(won).intersection(_royals_won(other, own.rival)) if not side else ():
        yield Fact("royal-race", 1.5, {"rival": own.rival}, {"royal": royal})
    for colour in range(gems.COLOURS):
        had, has, others = (gems.count(at.colour_points, colour) for at in (began, player, twin))
        for count in range(max(_COLOUR_RACE, had + 1), has + 1):
            worth = 0.17 * int(count) * max(0, int(count - others))
            details: Details = {"gem": gems.NAMES[colour], "count": count}
            yield Fact(f"{side}colour-points", worth, who | details)
    if any(_goes_again(step) for step in own.steps_of(seat)):
        yield Fact(f"{side}extra-turn", min(1.6, 0.4 + gain(own, other, seat)), who)


def _goes_again(step: Step) -> bool:
    return step.after.turn > step.before.turn and step.after.seat == step.before.seat


def _gives_privilege(step: Step) -> bool:
    rival = 1 - step.before.seat
    return step.after.seats[rival].privileges > step.before.seats[rival].privileges


def _privileges(own: Story, other: Story) -> Iterator[Fact]:
    rival = own.rival
    if any(map(_gives_privilege, own.steps(_NOW))):
        yield Fact("gives-privilege", 0.45, {"rival": rival})
        spent = own.subjects(_REPLY, moves.PRIVILEGE)
        for card in own.subjects(_REPLY, moves.BUY)[:1] if spent else ():
            if card in own.in_sight and own.tables[_REPLY].seats[rival].shortfall(card) > 0:
                worth = card_worth(own, card, 0.5 + gain(own, other, rival))
                worth *= 1.6 * is_sooner(own, other, rival, card)
                yield Fact("privilege-pays", worth, {"rival": rival, "card": card})
    left, others_left = (story.tables[1].seats[own.seat].privileges for story in (own, other))
    if own.subjects(_NOW, moves.PRIVILEGE) and left < others_left:
        yield Fact("spends-privilege", 0.3, {})


def _replenishing(own: Story) -> Iterator[Fact]:
    who: Details = {"rival": own.rival}
    for code, turn in (("forces-refill", _REPLY), ("must-refill", _NEXT)):
        if any(step.move == moves.REPLENISH and _gives_privilege(step) for step in own.steps(turn)):
            yield Fact(code, 0.4, who)
    # The cells that still hold a token from the mover's replenishing.
    fresh = 0
    for at, step in enumerate(own.steps(_NOW)):
        fresh &= ~step.cells
        if step.move == moves.REPLENISH:
            filled = own.steps(_NOW)[at + 1].before.board.occupied()
            fresh |= filled & ~step.before.board.occupied()
    taken = fresh & own.emptied(_REPLY)
    for count in range(2, bits.size(taken) + 1):
        yield Fact("refills-for-rival", 0.25 * int(count), who | {"count": count})
    if taken & own.tables[_REPLY].board.cells_with(gems.PEARL):
        yield Fact("refills-pearl", 1.0, who)


def _untouched(story: Story) -> int:
    """The cells whose tokens the mover leaves on the board in the first turn."""
    return story.start.board.occupied() & ~story.emptied(_NOW)


def _board(own: Story, other: Story) -> Iterator[Fact]:
    who: Details = {"rival": own.rival}
    board, harm = own.start.board, -gain(own, other, own.rival)
    for cell in bits.members(board.cells_with(gems.PEARL) & _untouched(own) & own.emptied(_REPLY)):
        yield Fact("leaves-pearl", 0.7, who, {"cell": grid.NAMES[cell]})
    for line in other.subjects(_REPLY, moves.TAKE):
        cells, names = grid.LINE_CELLS[line], [grid.NAMES[cell] for cell in grid.LINES[line]]
        if len(names) == 3 and not cells & ~_untouched(other) and cells & own.emptied(_NOW):
            ends = {"first": names[0], "last": names[-1]}
            worth = 0.3 + 0.4 * min(1.0, harm)
            yield Fact("breaks-line", worth, who | {"line": " ".join(names)}, ends)
    gold = board.cells_with(gems.GOLD)
    if gold and not gold & _untouched(own) and not own.tables[_REPLY].board.cells_with(gems.GOLD):
        reserves, others = (story.subjects(_REPLY, moves.GOLD) for story in (own, other))
        if others and not reserves:
            cell_name = grid.NAMES[bits.lowest(gold)]
            yield Fact("last-gold", 0.6 + 0.5 * min(2.0, harm), who, {"cell": cell_name})


def _denied_tokens(own: Story, other: Story) -> Iterator[Fact]:
    """The mover takes from the board, or steals, what the rival needs for a card."""
    rival, began = own.rival, own.start.seats[own.rival]
    for card, turn in other.gained[rival].items():
        if card not in own.in_sight or own.could_have(rival, card, turn + 1, since=1):
            continue
        # A card that the mover takes is kept from the rival by that, and not by tokens.
        worth = card_worth(own, card, -gain(own, other, rival)) * (card not in own.taken[own.seat])
        for kind in _TAKABLE:
            details: Details = {"rival": rival, "gem": gems.KINDS[kind], "card": card}
            held = own.held(kind, rival)
            if held < min(other.held(kind, rival), gems.count(began.due(card), kind)):
                yield Fact("steal-holds-up", 1.6 * worth, details)
            cells = own.start.board.cells_with(kind)
            left, others_left = (bits.size(cells & _untouched(story)) for story in (own, other))
            if left < others_left and (lacking := gems.count(began.lacking(card), kind)):
                taken = grid.NAMES[bits.lowest(cells & own.emptied(_NOW))]
                yield Fact(
                    "holds-up", worth * (1.6 if left < lacking else 0.8), details, {"cell": taken}
                )


def _tokens(own: Story, other: Story) -> Iterator[Fact]:
    seat, gained = own.seat, gain(own, other, own.seat)
    if moves.VERB[own.moves[0]] in (moves.PRIVILEGE, moves.REPLENISH):
        for card in own.in_sight.intersection(own.subjects(_NOW, moves.BUY)):
            worth = 1.3 * card_worth(own, card, gained) * is_sooner(own, other, seat, card)
            yield Fact("this-turn", worth, {"card": card})
    spent = 0
    for card, paid in own.payments():
        spent += paid
        for kind in _TAKABLE if card in own.in_sight else ():
            if min(own.held(kind), gems.count(paid, kind)) > other.held(kind):
                worth = card_worth(own, card, gained) * is_sooner(own, other, seat, card)
                worth *= 1.3 if kind == gems.PEARL else 1.1
                yield Fact("token-pays", worth, {"gem": gems.KINDS[kind], "card": card})
    player, twin = (story.tables[1].seats[seat] for story in (own, other))
    if player.card_count() >= twin.card_count() and player.privileges >= twin.privileges:
        for count in range(1, gems.total(player.tokens) - gems.total(twin.tokens) + 1):
            worth = 0.2 * int(count) * (player.card_count() == twin.card_count())
            yield Fact("more-tokens", worth, {"count": count})
    first, others_first = own.steps(_NOW)[0], other.steps(_NOW)[0]
    if first.verb == moves.TAKE and not own.returned[0] and not own.winners:
        shared = others_first.before.board.tokens_on(others_first.cells)
        for cell in bits.members(first.cells):
            kind, source = own.start.board.kind_at(cell), f"cell-{grid.NAMES[cell]}"
            if not gems.count(spent, kind):
                worth = 0.3 * (not gems.count(shared, kind))
                yield Fact("idle-gem", worth, {"gem": gems.KINDS[kind]}, {"source": source})
    for step in own.steps_of(own.rival):
        had, has = (
            gems.count(at.seats[seat].tokens, gems.PEARL) for at in (step.before, step.after)
        )
        if has < had:
            yield Fact("loses-pearl", 0.6, {"rival": own.rival})
