"""Player aids: facts derived from a view, so that the web pages need not know any rule."""

from regalia.citadels.formats.move_aids import no_choices, write_choices
from regalia.citadels.formats.reachability import why_unreachable
from regalia.citadels.formats.schemas import Built, CitadelsAids, CityAid, TieBreak, TurnAid
from regalia.citadels.rules.hidden.referee import CitadelsReferee
from regalia.citadels.rules.pieces.names import BEAUTIFIED, COLOUR, COLOUR_NAMES, NONE, PURPLE
from regalia.citadels.rules.play import building, cities, hooks, scoring, turn
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.intlist import IntList


def write_aids(referee: CitadelsReferee, seat: int | None, may_move: bool) -> CitadelsAids:
    table = referee.table
    choices = write_choices(referee) if may_move else no_choices()
    return {
        "cities": [_city(table, owner) for owner in range(table.players)],
        "prices": {} if seat is None else _prices(table, seat),
        "turn": _turn(table),
        "tie_break": _tie_break(table) if table.is_over else None,
        "impossible": why_unreachable(table),
        **choices,
    }


def _prices(table: Citadels, seat: int) -> dict[str, int]:
    """The price of building each card in the seat's hand. The Secret Vault cannot be built."""
    names, cards = table.setup.edition.card_names, table.seats[seat].hand.cards()
    return {
        names[card]: building.price(table, seat, card) for card in cards if table.setup.cost[card]
    }


def _city(table: Citadels, seat: int) -> CityAid:
    """Describes each district in the seat's city, and at the end any card that scores in hand."""
    player, names = table.seats[seat], table.setup.edition.card_names
    colours, districts = scoring.best_colours(table, seat), list[Built]()
    for card in bits.members(player.city.kinds()):
        for copy in range(player.city.count(card)):
            is_beautified = copy < player.beautified.count(card)
            differs = is_beautified and player.has_plain(card)
            districts.append(
                {
                    "card": names[card],
                    "piece": f"{names[card]} beautified" if differs else names[card],
                    "counts_as": COLOUR_NAMES[_scored_colour(table, seat, card, colours)],
                    "is_beautified": is_beautified,
                    "value": cities.value(table, seat, card + BEAUTIFIED * is_beautified),
                    "bonus": hooks.district(table, card).points(table, seat, colours),
                }
            )
    shown = player.hand.cards() if table.is_over else []
    in_hand = {names[card]: hooks.district(table, card).points_in_hand() for card in shown}
    return {"districts": districts, "in_hand": {c: won for c, won in in_hand.items() if won}}


def _scored_colour(table: Citadels, seat: int, card: int, colours: int) -> int:
    """The colour as which a district scores, given the city's best colour counts in `colours`.

    The Haunted City's is the colour of which the score counts more districts than are built.
    """
    if hooks.district(table, card).takes_any_colour(table):
        for colour in range(PURPLE):
            if scoring.count_of(colours, colour) > table.seats[seat].districts_of(colour):
                return colour
    return COLOUR[card]


def _turn(table: Citadels) -> TurnAid | None:
    """What the called character has done and may still do. All of it is public."""
    if table.is_over or not bits.has(table.shown, table.rank):
        return None
    character, done = hooks.called(table), table.turn
    uses = IntList()
    if not done.is_closed:
        character.list_power(table, uses)
    marks = {
        1: table.killed or table.bewitched or table.warrants.real,
        2: table.robbed or table.threats.real,
    }
    has_used_power = bool(done.power_uses or marks.get(table.rank))
    only_gathers = table.played_by(table.rank) != table.seat or character.name == "witch"
    has_income = character.colour != NONE and not only_gathers
    return {
        "has_gathered": done.gathered,
        "builds": done.builds,
        "build_limit": 0 if only_gathers else character.build_limit,
        "income": turn.income_due(table) if has_income else None,
        "has_taken_income": done.took_income,
        "has_used_power": has_used_power,
        "may_use_power": uses.count > 0 and not only_gathers,
    }


def _tie_break(table: Citadels) -> TieBreak | None:
    """Which tie-break separated the seats with the top score, and each seat's value in it."""
    scores = [table.score(seat) for seat in range(table.players)]
    tied = [seat for seat, score in enumerate(scores) if score == max(scores)]
    if len(tied) == bits.size(table.winners()):
        return None
    if table.setup.edition.ties_go_to_rank:
        shown = [bits.members(table.seats[seat].ranks & table.shown) for seat in tied]
        return {"by": "rank", "seats": tied, "figures": [max(ranks, default=0) for ranks in shown]}
    values = [scoring.district_points(table, seat) for seat in tied]
    if values.count(max(values)) == bits.size(table.winners()):
        return {"by": "districts", "seats": tied, "figures": values}
    level = [seat for seat, value in zip(tied, values, strict=True) if value == max(values)]
    return {"by": "coins", "seats": level, "figures": [table.seats[s].coins for s in level]}
